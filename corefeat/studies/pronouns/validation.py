"""Cross-validation of many settings, with the best one chosen apart for each fold."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations
from typing import NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

from corefeat.arrays import Flags, Floats, Ints
from corefeat.progress import progress
from corefeat.studies.pronouns.classifiers import Setting, Task, majority
from corefeat.studies.pronouns.contexts import Context, Symbols
from corefeat.studies.pronouns.measures import tally, weighted_f1

BLOCKS = 5
"""For choosing, the folds are grouped in so many blocks."""


class Validated(NamedTuple):
    """One repeat."""

    folds: Ints
    predicted: Ints
    """By setting and instance, from the model that was trained on the other folds."""
    merits: Floats
    """By setting and fold: weighted F1 in a cross-validation that the fold has no part in."""

    def chosen(self, allowed: Flags) -> Ints:
        """For each fold, the best of some settings. The first wins a tie."""
        return np.asarray(np.where(allowed[:, None], self.merits, -1).argmax(axis=0))

    def nested(self, allowed: Flags) -> Ints:
        return self.predicted[self.chosen(allowed)[self.folds], np.arange(len(self.folds))]


def validate(
    settings: Sequence[Setting],
    symbols: Mapping[Context, Symbols],
    labels: Ints,
    folds: Ints,
    seed: int,
    threads: int,
    label: str = "Cross-validating",
) -> Validated:
    """`folds` has each instance's fold. There are three or more."""

    def attempt(setting: Setting) -> tuple[Ints, Floats]:
        return _attempt(setting, symbols[setting.context], labels, folds, seed)

    results = []
    with (
        progress(f"{label} {len(settings)} settings", len(settings)) as advance,
        threadpool_limits(1),
        ThreadPoolExecutor(threads) as pool,
    ):
        for result in pool.map(attempt, settings):
            results.append(result)
            advance(1)
    predicted, merits = map(np.stack, zip(*results, strict=True))
    return Validated(folds, predicted, merits)


def _attempt(
    setting: Setting, symbols: Symbols, labels: Ints, folds: Ints, seed: int
) -> tuple[Ints, Floats]:
    def without(is_out: Flags) -> Ints:
        predicted = np.zeros_like(labels)
        predicted[is_out] = setting.predict(Task(symbols, ~is_out, labels[~is_out], is_out, seed))
        return predicted

    count, classes, blocks = folds.max() + 1, labels.max() + 1, folds % BLOCKS
    predicted = np.sum([without(folds == each) for each in range(count)], axis=0)
    # A model that lacks two blocks scores each on behalf of the other, so ten fits serve all folds.
    inner = np.zeros((blocks.max() + 1, 3 * classes), np.int64)
    for one, other in combinations(range(len(inner)), 2):
        counts = tally(blocks, labels, without((blocks == one) | (blocks == other)), classes)
        inner[[one, other]] += counts[[other, one]]
    return predicted, weighted_f1(inner)[np.arange(count) % BLOCKS]


def baseline(labels: Ints, folds: Ints) -> Ints:
    """The commonest class of the other folds, as Weka's ZeroR predicts."""
    return np.array([majority(labels[folds != each]) for each in range(folds.max() + 1)])[folds]
