"""From paired documents to the counts behind every score."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from corefeat.arrays import Floats, Ints
from corefeat.chains import metrics
from corefeat.document import Document
from corefeat.scoring.matching import Matching
from corefeat.scoring.rules import Rules
from corefeat.scoring.sides import sides_of
from corefeat.scoring.terms import common_terms

# Spans that differ can still overlap, which the chain metrics cannot see.
COUNTS = (*metrics.COUNTS, "key_nodes", "response_nodes", "shared_nodes")
METRICS = (*metrics.METRICS, *(f"mention_overlap{each}" for each in metrics.MEASURES.values()))


class Counted(NamedTuple):
    counts: Floats
    """A row of `COUNTS` for each document."""
    oddities: Counter[str]
    """By their description, in which {} stands for the response."""


def count(key: Sequence[Document], response: Sequence[Document], rules: Rules) -> Counted:
    pairs = list(zip(key, response, strict=True))
    gold, found = sides_of(*zip(*(common_terms(*each, rules) for each in pairs), strict=True))
    matching = Matching(gold, found, rules)
    chains = metrics.count_chains(*matching.entities(), len(key))
    overlap = Matching(gold, found, rules).overlap(len(key))
    oddities = {
        "Documents with other words in {}": sum(a.text_digest != b.text_digest for a, b in pairs),
        "Repeats of a key mention, left out of {}": matching.repeats,
        "Repeated spans in the key": len(gold.extent) - len(np.unique(gold.extent)),
    }
    return Counted(np.hstack([chains, overlap]), +Counter(oddities))


def scores_of(counts: Floats | Ints) -> Floats:
    """`METRICS` from sums of `COUNTS`, along the last axis."""
    chains, nodes = np.split(counts.astype(np.float64), [len(metrics.COUNTS)], axis=-1)
    by_side = np.moveaxis(nodes, -1, 0)
    overlap = np.moveaxis(metrics.with_f1(by_side[2], by_side[:2]), 0, -1)
    return np.concatenate([metrics.chain_scores(chains), overlap], axis=-1)
