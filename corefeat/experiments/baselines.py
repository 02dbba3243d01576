"""Answers that need no training."""

import numpy as np

from corefeat.arrays import Ints
from corefeat.experiments.design import Design
from corefeat.features.batch import Batch
from corefeat.features.classical import head_match
from corefeat.inference.pair_scores import OUTCOMES
from corefeat.mentions.build import MentionedDocuments
from corefeat.mentions.table import KINDS
from corefeat.pairs.sampling import sample_pairs


def count_baselines(data: MentionedDocuments, design: Design, seed: int) -> dict[str, Ints]:
    """Each baseline's outcomes by document, test set and kind of anaphor."""

    def count(name: str) -> Ints:
        total = np.zeros((2, len(data.documents), len(KINDS), len(OUTCOMES)), np.int64)
        for pairs in sample_pairs(data, name, seed, design.window).batches():
            batch = Batch.of([head_match], data.mentions, pairs)
            answers = (batch.values.iloc[:, 0].eq("true").to_numpy(), np.ones(pairs.size, bool))
            total += np.stack([batch.outcomes(each, len(data.documents)) for each in answers])
        return total

    counts = np.stack([count(name) for name in design.test_sets], axis=2)
    return dict(zip(("head_match", "always_yes"), counts, strict=True))
