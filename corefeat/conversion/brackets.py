"""Mentions as brackets on words, which both CoNLL formats use."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from corefeat.conversion.tally import Tally


class Bracket(NamedTuple):
    """A mention, or a part of one, from its first word to its last."""

    first: int
    last: int
    entity: str
    mention: int
    part: int = 0


def nested(brackets: Iterable[Bracket], tally: Tally, *, may_touch: bool) -> list[Bracket]:
    """The brackets in opening order, less each mention that crosses an earlier one of its entity.

    A closing bracket ends its entity's latest open one, so crossing mentions would be read as two
    that nobody annotated. `may_touch` is whether one can open on the word where another closes.
    """
    ordered = sorted(brackets, key=lambda each: (each.first, -each.last, each.mention))
    open_ends: dict[str, list[int]] = defaultdict(list)
    crossing = set()
    for each in ordered:
        if each.mention in crossing:
            continue
        ends = open_ends[each.entity]
        while ends and ends[-1] < each.first + may_touch:
            ends.pop()
        if ends and ends[-1] < each.last:
            crossing.add(each.mention)
        else:
            ends.append(each.last)
    tally.lose("mentions that cross another of their entity, left out", len(crossing))
    return [each for each in ordered if each.mention not in crossing]


def marks(brackets: Iterable[tuple[Bracket, str, str]]) -> dict[int, list[str]]:
    """What to write on each word, given each bracket with its opening and its closing label."""
    opening: dict[int, list[str]] = defaultdict(list)
    closing: dict[int, list[str]] = defaultdict(list)
    for each, label, closing_label in brackets:
        opening[each.first].append(f"({label}" + ")" * (each.first == each.last))
        if each.first < each.last:
            closing[each.last].append(f"{closing_label})")
    written = {at: closes[::-1] for at, closes in closing.items()}
    for at, opens in opening.items():
        if at not in written:
            written[at] = opens
        elif all(each.endswith(")") for each in opens):
            written[at][:0] = opens  # one-word mentions lie inside those that close here
        else:
            written[at] += opens
    return written
