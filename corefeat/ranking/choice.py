"""One round of choosing: trees that score candidates, beside "no antecedent", which scores 0."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from corefeat.arrays import Flags, Floats, Ints
from corefeat.learners.openmp import openmp_threads
from corefeat.memory.jit import compiled, in_threads
from corefeat.progress import Advance
from corefeat.ranking.forest import BINS, Forest
from corefeat.ranking.table import Candidates

MOST_SYMBOLS = 48
"""Trees tell only a feature's commonest symbols apart; the lexicon speaks for the rest."""

_SETTINGS = {
    "verbosity": -1,
    "deterministic": True,
    "force_col_wise": True,
    "max_bin": BINS + 1,
    "feature_pre_filter": False,
    "feature_fraction": 0.2,
    "min_sum_hessian_in_leaf": 2,
    "lambda_l2": 40,
    "cat_l2": 50,
    "cat_smooth": 50,
    "max_delta_step": 3,
}
FOLDS = 3
_BLOCK = 2**15
_VALUES_TO_BIN_BY = 50_000
_LARGEST = np.finfo(np.float32).max


@dataclass(frozen=True, eq=False)
class Choice:
    edges: Mapping[str, Any]
    """For each column that varied: the top of each bin but the last, or None for symbols."""
    forest: Forest

    @classmethod
    def fit(
        cls, pairs: Candidates, start: Floats, settings: Mapping[str, Any], advance: Advance
    ) -> Self:
        """The trees learn what to add to `start`. Any right antecedent is as good as another."""
        import lightgbm

        params = {**_SETTINGS, **settings}
        rounds = params.pop("rounds")
        params["num_threads"] = openmp_threads(settings["num_threads"])
        edges = {
            name: None if name in pairs.symbolic else _edges(column)
            for name, column in pairs.columns.items()
            if (column != column[0]).any() and not np.isnan(column).all()
        }
        if not edges:
            return cls(edges, Forest.of([]))
        data = lightgbm.Dataset(
            _binned(pairs, edges, slice(None)).T.astype(np.float32),
            label=pairs.coreferent,
            init_score=start,
            categorical_feature=[at for at, each in enumerate(edges.values()) if each is None],
            params=params,
        )
        params["objective"] = lambda scores, _: slopes(scores, pairs.bounds, pairs.coreferent)
        booster = lightgbm.train(params, data, rounds, callbacks=[lambda _: advance(1)])
        return cls(edges, Forest.of(booster.dump_model()["tree_info"]))

    def scores(self, pairs: Candidates, threads: int) -> Floats:
        """What the trees add to each candidate's log-odds against no antecedent."""
        return self._in_blocks(self.forest.scores, pairs, threads)

    def contributions(self, pairs: Candidates, threads: int) -> Floats:
        """The same, split among the columns, less what the trees' roots give to every pair."""
        return self._in_blocks(self.forest.contributions, pairs, threads)

    def finite_edges(self, name: str) -> Any:
        """Numbers that span nearly all of a column's training values, if it varied."""
        edges = self.edges.get(name)
        return np.empty(0) if edges is None else edges[edges > -_LARGEST]

    def _in_blocks(self, work: Any, pairs: Candidates, threads: int) -> Floats:
        blocks = (slice(at, at + _BLOCK) for at in range(0, max(1, len(pairs)), _BLOCK))
        return np.concatenate(
            in_threads(lambda rows: work(_binned(pairs, self.edges, rows)), blocks, threads)
        )


def cross_fitted(
    pairs: Candidates, start: Floats, settings: Mapping[str, Any], advance: Advance
) -> tuple[list[Choice], Floats]:
    """What comes next learns from mistakes, so each pair is scored by trees that never saw it."""
    choices, scores, folds = [], start.copy(), pairs.folds(FOLDS)
    for fold in range(FOLDS):
        seen, unseen = np.flatnonzero(folds != fold), np.flatnonzero(folds == fold)
        if len(seen):
            choices.append(Choice.fit(pairs.take(seen), start[seen], settings, advance))
            scores[unseen] += choices[-1].scores(pairs.take(unseen), settings["num_threads"])
    return choices, scores


def mean_scores(choices: Sequence[Choice], pairs: Candidates, threads: int) -> Floats:
    """What cross-fitted trees add for pairs that none of them saw."""
    return np.asarray(np.mean([each.scores(pairs, threads) for each in choices], axis=0))


def _edges(column: Any) -> Any:
    """A bin for each value if they are few, or else bins of about equally many pairs.

    If values are missing, the first bin is theirs alone, since NaN exceeds no edge.
    """
    known = column[~np.isnan(column)] if column.dtype.kind == "f" else column
    lowest = np.array([-_LARGEST] if len(known) < len(column) else [], np.float32)
    some = known[:: 1 + len(known) // _VALUES_TO_BIN_BY].astype(np.float32)
    values, bins = np.unique(some := some[np.isfinite(some)]), BINS - len(lowest)
    if len(values) >= bins:
        values = np.unique(np.quantile(some, np.arange(1, bins) / bins, method="lower"))
    return np.concatenate([lowest, values])


def _binned(pairs: Candidates, edges: Mapping[str, Any], rows: slice) -> Any:
    bins = np.empty((len(edges), len(pairs.m2[rows])), np.uint8)
    for target, (name, highest) in zip(bins, edges.items(), strict=True):
        column = pairs.columns[name][rows]
        if highest is None:
            # Read without a sign, the -1 of an unknown symbol is among the rare ones.
            target[:] = np.minimum(column.view(f"u{column.itemsize}"), MOST_SYMBOLS)
        else:
            _count_exceeded(column.astype(np.float32), highest, target)
    return bins


@compiled
def _count_exceeded(values: Any, edges: Any, counts: Any) -> None:
    """With so few edges, comparing with all is quicker than a search. NaN exceeds none."""
    counts[:] = 0
    for edge in edges:
        for at in range(len(values)):
            counts[at] += values[at] > edge


@compiled
def probabilities(scores: Floats, bounds: Ints) -> Floats:
    """What an anaphor's candidates leave of 1 is the chance that it has no antecedent."""
    shares = np.empty(len(scores))
    for group in range(len(bounds) - 1):
        start, end = bounds[group], bounds[group + 1]
        highest = max(0.0, scores[start:end].max())
        total = np.exp(-highest)
        for at in range(start, end):
            shares[at] = np.exp(scores[at] - highest)
            total += shares[at]
        for at in range(start, end):
            shares[at] /= total
    return shares


@compiled
def slopes(scores: Floats, bounds: Ints, coreferent: Flags) -> tuple[Floats, Floats]:
    """The gradient and curvature of -log of the probability of the right choices together."""
    shares = probabilities(scores, bounds)
    gradient = shares.copy()
    for group in range(len(bounds) - 1):
        right = 1e-300
        for at in range(bounds[group], bounds[group + 1]):
            right += shares[at] * coreferent[at]
        for at in range(bounds[group], bounds[group + 1]):
            gradient[at] -= shares[at] * coreferent[at] / right
    return gradient, shares * (1 - shares)
