"""Which pairs a run trains and tests on, where the user has not said."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from corefeat.inference.measures import CHAINS
from corefeat.mentions.build import MentionedDocuments
from corefeat.pairs.candidates import CANDIDATE_WINDOW
from corefeat.pairs.sampling import MOST_POSITIVE_SHARE, closest_links, sample_pairs

USUAL_WINDOW = 50
MOST_PAIRS_A_MENTION = 1000
"""Beyond this average, as in documents of 2,000 mentions, a window is the default."""
CHAIN_SAMPLE = "candidates"
"""What a model of chains trains on by default. docs/chains.md compares the choices."""
WINDOW_NOTE = "A mention is paired only with the"
_THE_PAPERS = ("representative", "balanced")


class Design(NamedTuple):
    sample: str
    window: int | None
    test_sets: Sequence[str]
    reason: str = ""
    """Why it departs from the paper's, if the data made it."""

    def notes(self, test: MentionedDocuments) -> Iterator[str]:
        if self.reason:
            yield self.reason
        if CHAINS in self.test_sets:
            yield self._reach(test)
        elif self.window:
            m1, m2 = closest_links(test)
            yield (
                f"{WINDOW_NOTE} {self.window} before it. That cuts "
                f"{np.mean(m2 - m1 > self.window):.1%} of the links to a closest antecedent, and "
                "recall does not count pairs outside the window."
            )

    def _reach(self, test: MentionedDocuments) -> str:
        batches = sample_pairs(test, "candidates", 0, self.window).batches()
        reached = sum(len(np.unique(each.m2[each.coreferent])) for each in batches)
        return (
            f"A mention's candidates are the {self.window} before it, and far ones that share a "
            f"word. They hold no antecedent for {1 - reached / len(closest_links(test)[1]):.1%} of "
            "the mentions that have one, which counts against recall."
        )


def chain_design(sample: str | None, window: int | None) -> Design:
    return Design(sample or CHAIN_SAMPLE, window or CANDIDATE_WINDOW, [CHAINS])


def pair_design(
    corpora: Sequence[MentionedDocuments],
    parts: Sequence[MentionedDocuments],
    sample: str | None,
    window: int | None,
    test_sets: Sequence[str],
) -> Design:
    """`corpora` has a part of each corpus in the run, and `parts` has every part.

    Positives grow with the square of a chain's length, while the paper's negatives stay five.
    All pairs grow with the square of a document's length.
    """
    papers = (sample_pairs(each, "representative", 0) for each in corpora)
    share = max(each.positives / max(1, each.size) for each in papers)
    if share > MOST_POSITIVE_SHARE and sample not in _THE_PAPERS:
        window = window or USUAL_WINDOW
        reason = (
            f"The paper's sample would be {share:.0%} coreferent here, since chains are long. "
            f"So the pairs are all those within {window} mentions."
        )
        return Design(sample or "all", window, ["all"], reason)
    reach = max(each.mentions.position.sum() / max(1, len(each.mentions)) for each in parts)
    if reach > MOST_PAIRS_A_MENTION and not window:
        reason = (
            f"Documents are so long that a mention has {reach:,.0f} before it on average. "
            f"So the pairs are those within {USUAL_WINDOW} mentions; --window sets another number."
        )
        return Design(sample or "representative", USUAL_WINDOW, test_sets, reason)
    return Design(sample or "representative", window, test_sets)
