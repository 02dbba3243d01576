"""One round of choosing: trees that score candidates, beside "no antecedent", which scores 0."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Self

import lightgbm
import numpy as np
from scipy.sparse import csr_array

from corefeat.arrays import Flags, Floats, Ints, offsets_of
from corefeat.memory.jit import compiled
from corefeat.progress import Advance
from corefeat.ranking.table import Candidates

MOST_SYMBOLS = 48
"""Trees tell only a feature's commonest symbols apart; the lexicon speaks for the rest."""

_SETTINGS = {
    "verbosity": -1,
    "deterministic": True,
    "force_col_wise": True,
    "max_bin": 63,
    "feature_pre_filter": False,
    "feature_fraction": 0.3,
    "min_sum_hessian_in_leaf": 2,
    "lambda_l2": 20,
    "max_delta_step": 3,
}
_BLOCK = 2**15


@dataclass(frozen=True, eq=False)
class Choice:
    booster: lightgbm.Booster
    names: list[str]

    @classmethod
    def fit(
        cls, pairs: Candidates, start: Floats, settings: Mapping[str, Any], advance: Advance
    ) -> Self:
        """The trees learn what to add to `start`. Any right antecedent is as good as another."""
        names, params = list(pairs.columns), {**_SETTINGS, **settings}
        rounds = params.pop("rounds")
        data = lightgbm.Dataset(
            _matrix(pairs, names),
            label=pairs.coreferent,
            init_score=start,
            categorical_feature=list(map(names.index, pairs.symbolic)),
            params=params,
        )
        params["objective"] = lambda scores, _: slopes(scores, pairs.bounds, pairs.coreferent)
        booster = lightgbm.train(params, data, rounds, callbacks=[lambda _: advance(1)])
        return cls(booster, names)

    def scores(self, pairs: Candidates, threads: int) -> Floats:
        """What the trees add to each candidate's log-odds against no antecedent."""
        return np.concatenate([np.empty(0), *self._predictions(pairs, threads)])

    def contributions(self, pairs: Candidates, threads: int) -> Floats:
        """A column for each feature: how far its splits move the score along each pair's paths.

        LightGBM's Shapley values would take far longer.
        """
        width = len(self.names)
        moves, first_leaves = _moves(self.booster.dump_model()["tree_info"], width)
        parts = [np.empty((0, width))]
        for leaves in self._predictions(pairs, threads, pred_leaf=True):
            places = (leaves.reshape(len(leaves), -1) + first_leaves).ravel()
            starts = np.arange(len(leaves) + 1) * len(first_leaves)
            reached = csr_array(
                (np.ones(len(places)), places, starts), (len(leaves), moves.shape[0])
            )
            parts.append((reached @ moves).toarray())
        return np.concatenate(parts)

    def text(self) -> str:
        """Without the training's settings, among which is the number of threads."""
        return self.booster.model_to_string().partition("\nfeature_importances:")[0]

    def _predictions(self, pairs: Candidates, threads: int, **options: Any) -> Iterator[Any]:
        for start in range(0, len(pairs), _BLOCK):
            matrix = _matrix(pairs, self.names, slice(start, start + _BLOCK))
            yield self.booster.predict(matrix, num_threads=threads, **options)


def _matrix(pairs: Candidates, names: list[str], rows: slice = slice(None)) -> Any:
    matrix = np.empty((len(pairs.m2[rows]), len(names)), np.float32, "F")
    for at, name in enumerate(names):
        column = pairs.columns[name][rows]
        if name in pairs.symbolic:
            column = np.where((column < 0) | (column > MOST_SYMBOLS), MOST_SYMBOLS, column)
        matrix[:, at] = column
    return matrix


def _moves(trees: list[dict[str, Any]], width: int) -> tuple[Any, Ints]:
    """A row for each leaf, with what each feature adds on the way there; and each tree's first."""
    first_leaves = offsets_of(np.array([each["num_leaves"] for each in trees]))
    moves = np.zeros((first_leaves[-1], width), np.float32)
    for tree, first in zip(trees, first_leaves, strict=False):
        waiting = [(tree["tree_structure"], np.zeros(width, np.float32))]
        while waiting:
            node, path = waiting.pop()
            if "split_feature" not in node:
                moves[first + node.get("leaf_index", 0)] = path
                continue
            for child in (node["left_child"], node["right_child"]):
                onward = path.copy()
                value = child.get("internal_value", child.get("leaf_value"))
                onward[node["split_feature"]] += value - node["internal_value"]
                waiting.append((child, onward))
    return csr_array(moves), first_leaves[:-1]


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
