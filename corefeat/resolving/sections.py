"""Linking a very long document a section at a time, since a linker holds all that it is given."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise

from corefeat.chains.links import Links
from corefeat.features.batch import Batch
from corefeat.learners.linking import Linker

MOST_MENTIONS_AT_ONCE = 40_000
_STEPS_IN_A_SECTION = 5


def links_by_section(linker: Linker, batches: Iterable[Batch], threads: int) -> Links:
    """There must be two batches or more. Candidates still reach back to the document's start.

    Neighbouring sections share a batch, and each gives the links of the nearer half of that, so
    the linker sees what comes before and after every mention.
    """
    steps, parts, cuts = pairwise(batches), [], [0]

    def section(first: tuple[Batch, Batch]) -> Iterator[Batch]:
        yield first[0]
        for _, last in chain([first], islice(steps, _STEPS_IN_A_SECTION - 1)):
            yield last
        cuts.append(last.m2[len(last.m2) // 2])

    for step in steps:
        parts.append(linker.links(section(step), threads))
    cuts[-1] = parts[-1].m2[-1] + 1
    bounded = zip(parts, pairwise(cuts), strict=True)
    return Links.joined(each.take((a <= each.m2) & (each.m2 < b)) for each, (a, b) in bounded)
