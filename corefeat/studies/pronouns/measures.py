"""Scores of several classes, as functions of counts by document, and the corrected t-test."""

import numpy as np
from scipy.special import stdtr

from corefeat.arrays import Floats, Ints

WEIGHTED = ("weighted_precision", "weighted_recall", "weighted_f1")
PER_CLASS = ("precision", "recall", "f1")


def tally(groups: Ints, truth: Ints, predicted: Ints, classes: int) -> Ints:
    """For each group: every class's hits, then its predictions, then its members."""
    counts = np.zeros((groups.max() + 1, 3, classes), np.int64)
    np.add.at(counts[:, 0], (groups, truth), truth == predicted)
    np.add.at(counts[:, 1], (groups, predicted), 1)
    np.add.at(counts[:, 2], (groups, truth), 1)
    return counts.reshape(len(counts), -1)


def class_scores(counts: Floats | Ints) -> Floats:
    """By class and `PER_CLASS`. A class that is never predicted has precision 0, as in Weka."""
    hits, predicted, members = np.split(counts, 3, axis=-1)
    totals = np.stack([predicted, members, (predicted + members) / 2], axis=-1)
    # Intervals try a few more hits, which cannot outnumber a class's predictions or members.
    return np.asarray(np.minimum(hits[..., None], totals) / np.where(totals > 0, totals, 1))


def weighted_scores(counts: Floats | Ints) -> Floats:
    """The classes' scores, weighted by their sizes. Weighted recall is accuracy."""
    members = np.split(counts, 3, axis=-1)[2][..., None]
    return np.asarray((class_scores(counts) * members).sum(axis=-2) / members.sum(axis=-2))


def weighted_f1(counts: Floats | Ints) -> Floats:
    return weighted_scores(counts)[..., -1]


def kappas(counts: Floats | Ints) -> Floats:
    """Cohen's kappa over all classes, then for each against the rest. Undefined is NaN."""
    hits, second, first = np.split(counts, 3, axis=-1)
    total = first.sum(axis=-1, keepdims=True)
    # Disagreements, as they are and as chance would have them; both times the total.
    seen, expected = total * (first + second - 2 * hits), first * (total - second)
    expected = expected + second * (total - first)
    seen, expected = (
        np.concatenate([each.sum(axis=-1, keepdims=True), each], axis=-1)
        for each in (seen, expected)
    )
    return np.asarray(1 - seen / np.where(expected > 0, expected, np.nan))


def corrected_t_test(differences: Floats, folds: int) -> tuple[float, float]:
    """The t and two-sided p of Nadeau and Bengio, from a difference in each fold of each repeat.

    Folds share training data, so the variance grows by the ratio of test to training size.
    """
    mean, count = float(differences.mean()), differences.size
    error = float(np.sqrt(differences.var(ddof=1) * (1 / count + 1 / (folds - 1))))
    t = mean / error if error else float(np.copysign(np.inf, mean)) if mean else 0.0
    return t, float(2 * stdtr(count - 1, -abs(t)))
