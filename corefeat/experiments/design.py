"""Which pairs a run trains and tests on, where the user has not said."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from corefeat.inference.measures import CHAINS
from corefeat.mentions.build import MentionedDocuments
from corefeat.pairs.candidates import CANDIDATE_WINDOW
from corefeat.pairs.sampling import MOST_POSITIVE_SHARE, closest_links, sample_pairs

USUAL_WINDOW = 50
CHAIN_SAMPLE = "candidates"
"""What a model of chains trains on by default. docs/chains.md compares the choices."""
WINDOW_NOTE = "A mention is paired only with the"
_THE_PAPERS = ("representative", "balanced")


class Design(NamedTuple):
    sample: str
    window: int | None
    test_sets: Sequence[str]
    crowding: float | None = None
    """The share of positives that ruled the paper's sample out, if it did."""

    def notes(self, test: MentionedDocuments) -> Iterator[str]:
        if self.crowding:
            yield (
                f"The paper's sample would be {self.crowding:.0%} coreferent here, since chains "
                f"are long. So the pairs are all those within {self.window} mentions."
            )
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


def choose_design(
    train: MentionedDocuments, sample: str | None, window: int | None, test_sets: Sequence[str]
) -> Design:
    """Positives grow with the square of a chain's length, while the paper's negatives stay five."""
    if CHAINS in test_sets:
        return Design(sample or CHAIN_SAMPLE, window or CANDIDATE_WINDOW, test_sets)
    paper = sample_pairs(train, "representative", 0)
    share = paper.positives / max(1, paper.size)
    if share > MOST_POSITIVE_SHARE and sample not in _THE_PAPERS:
        return Design(sample or "all", window or USUAL_WINDOW, ["all"], share)
    return Design(sample or "representative", window, test_sets)
