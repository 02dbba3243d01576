"""Answers that need no training."""

import numpy as np

from corefeat.arrays import Ints
from corefeat.chains.baselines import BASELINES
from corefeat.experiments.study import Study
from corefeat.features.batch import Batch
from corefeat.features.classical import head_match
from corefeat.inference.measures import Counts
from corefeat.inference.pair_scores import OUTCOMES
from corefeat.mentions.table import KINDS
from corefeat.pairs.sampling import sample_pairs


def count_baselines(study: Study) -> dict[str, Counts]:
    """Each baseline's outcomes by document, test set and kind of anaphor."""
    data, design, seed = study.data("test"), study.design, study.plan.seed
    if study.measure.of_chains:
        answers = {name: baseline(data.mentions) for name, baseline in BASELINES.items()}
        return {
            name: study.key("test").count(each)[:, None, None] for name, each in answers.items()
        }

    def count(name: str) -> Ints:
        total = np.zeros((2, len(data.documents), len(KINDS), len(OUTCOMES)), np.int64)
        for pairs in sample_pairs(data, name, seed, design.window).batches():
            batch = Batch.of([head_match], data.mentions, pairs)
            answers = (batch.values.iloc[:, 0].eq("true").to_numpy(), np.ones(pairs.size, bool))
            total += np.stack([batch.outcomes(each, len(data.documents)) for each in answers])
        return total

    counts = np.stack([count(name) for name in design.test_sets], axis=2)
    return dict(zip(("head_match", "always_yes"), counts, strict=True))
