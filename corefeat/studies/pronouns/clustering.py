"""Clustering by EM, in a mixture whose features are independent within a cluster, as Weka's is."""

from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.special import logsumexp, softmax

from corefeat.arrays import Floats, Ints, offsets_of
from corefeat.studies.pronouns.contexts import Symbols
from corefeat.studies.pronouns.validation import BLOCKS

MOST_CLUSTERS = 12
_STARTS, _MOST_STEPS, _SMOOTHING, _TOLERANCE = 3, 100, 1.0, 1e-4


class _Mixture(NamedTuple):
    log_shares: Floats
    log_chances: Floats
    """By value and cluster."""

    def joint(self, rows: Any) -> Floats:
        return np.asarray(rows @ self.log_chances + self.log_shares)

    def likelihood(self, rows: Any) -> float:
        return float(logsumexp(self.joint(rows), axis=1).sum())


def cluster(symbols: Symbols, folds: Ints, seed: int) -> Ints:
    """Each instance's cluster. Clusters are added while the likelihood of held-out folds rises."""
    rows, blocks, count, best = symbols.one_hot, folds % BLOCKS, 0, -np.inf
    while count < MOST_CLUSTERS:
        held_out = sum(
            _fit(rows[blocks != each], symbols.sizes, count + 1, seed).likelihood(
                rows[blocks == each]
            )
            for each in np.unique(blocks)
        )
        if held_out <= best:
            break
        count, best = count + 1, held_out
    return np.asarray(_fit(rows, symbols.sizes, count, seed).joint(rows).argmax(axis=1))


def _fit(rows: Any, sizes: Ints, count: int, seed: int) -> _Mixture:
    random = np.random.default_rng(seed)
    starts = (random.dirichlet(np.ones(count), rows.shape[0]) for _ in range(_STARTS))
    return max((_climb(rows, sizes, each) for each in starts), key=lambda m: m.likelihood(rows))


def _climb(rows: Any, sizes: Ints, memberships: Floats) -> _Mixture:
    columns, starts = rows.T, offsets_of(sizes)[:-1]
    for _ in range(_MOST_STEPS):
        counts, members = columns @ memberships + _SMOOTHING, memberships.sum(axis=0) + _SMOOTHING
        totals = np.add.reduceat(counts, starts).repeat(sizes, axis=0)
        mixture = _Mixture(np.log(members / members.sum()), np.log(counts / totals))
        before, memberships = memberships, softmax(mixture.joint(rows), axis=1)
        if abs(memberships - before).mean() < _TOLERANCE:
            break
    return mixture


def classes_to_clusters(clusters: Ints, labels: Ints) -> tuple[float, list[int]]:
    """The share that is right, and the classes found, when each class gets at most one cluster."""
    counts = np.zeros((labels.max() + 1, clusters.max() + 1), np.int64)
    np.add.at(counts, (labels, clusters), 1)
    classes, partners = linear_sum_assignment(counts, maximize=True)
    right = counts[classes, partners]
    return float(right.sum() / len(labels)), classes[right > 0].tolist()
