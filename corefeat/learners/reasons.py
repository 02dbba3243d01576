"""Why a linker gave some pairs their scores."""

from collections.abc import Iterable, Iterator
from copy import copy
from typing import Any, NamedTuple, TypeAlias

import numpy as np
import pandas as pd
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.tree import DecisionTreeClassifier

from corefeat.arrays import Flags, Floats, Ints
from corefeat.features.batch import Batch
from corefeat.learners.encoding import Indicators, Rates
from corefeat.learners.linking import Linker, PairLinker
from corefeat.memory.classifier import MemoryBasedClassifier

NEAREST = 3
_QUERIES_AT_ONCE = 512
"""Thousands of training pairs can vote on one query, and all are listed before any is dropped."""


class Contributions(NamedTuple):
    """A row for each pair, all NaN where the model did not weigh it."""

    amounts: pd.DataFrame
    """How far each feature moves the score from a base that all of a model's pairs share."""
    scale: str
    """`log-odds` or `probability`."""
    own_values: pd.DataFrame
    """The values of the features that the model works out itself."""


class Neighbours(NamedTuple):
    nearest: pd.DataFrame
    """Each pair's `NEAREST` voters, and the nearest of either label if it is not among those.

    The columns are `query`, `distance`, `label`, `differences`, and `row`: the voter's place in
    `training`, or -1 if the model learned from a resampled table.
    """
    voters: Ints
    """For each pair, how many training pairs voted against it and how many for it."""
    training: Batch


Reasons: TypeAlias = Contributions | Neighbours | None


def find_reasons(linker: Linker, pairs: Batch, batches: Iterable[Batch], threads: int) -> Reasons:
    """None for a model that gives no reasons. `pairs` are some of those in the `batches`."""
    if not len(pairs.m2):
        return None
    if hasattr(linker, "contributions"):
        own_values, amounts = linker.contributions(batches, pairs.m1, pairs.m2, threads)
        return Contributions(amounts, "log-odds", own_values)
    if not isinstance(linker, PairLinker):
        return None
    shares = zip(linker.models, linker.shares(pairs), linker.shares(linker.training), strict=True)
    parts = [part for part in shares if len(part[1]) and not isinstance(part[0], bool)]
    if not parts:
        return None
    model = parts[0][0]
    if isinstance(model, MemoryBasedClassifier) and model.algorithm == "ib1":
        return _neighbours(parts, pairs.values, linker.training, threads)
    if not _is_additive(model):
        return None
    amounts = np.full(pairs.values.shape, np.nan, np.float32)
    for model, rows, _ in parts:
        amounts[rows] = _amounts(model, pairs.values.take(rows))
    scale = "probability" if isinstance(model[-1], DecisionTreeClassifier) else "log-odds"
    return Contributions(pd.DataFrame(amounts, columns=pairs.values.columns), scale, pd.DataFrame())


def _neighbours(
    parts: list[tuple[Any, Ints, Ints]], values: pd.DataFrame, training: Batch, threads: int
) -> Neighbours:
    pieces, voters = [], np.zeros((len(values), 2), np.int64)
    for model, rows, learned in parts:
        model = copy(model).set_params(n_jobs=threads)
        is_resampled = not np.array_equal(model._learner.labels, training.coreferent[learned])
        for queries in np.array_split(rows, 1 + len(rows) // _QUERIES_AT_ONCE):
            found = model.neighbors(values.take(queries))
            found["query"] = queries[found["query"]]
            np.add.at(voters, (found["query"], found["label"].astype(int)), 1)
            is_near = found.groupby("query").cumcount() < NEAREST
            found = found[is_near | ~found.duplicated(["query", "label"])]
            pieces.append(found.assign(row=-1 if is_resampled else learned[found["row"]]))
    nearest = pd.concat(pieces).sort_values("query", kind="stable", ignore_index=True)
    return Neighbours(nearest.drop(columns="rank"), voters, training)


def _is_additive(model: Any) -> bool:
    """Whether it is one of our encoders before a classifier whose score can be taken apart."""
    steps = [step for _, step in getattr(model, "steps", ())]
    if len(steps) != 2 or not isinstance(steps[0], Indicators | Rates):
        return False
    if type(steps[1]) is HistGradientBoostingClassifier:
        return steps[1].is_categorical_ is None
    return type(steps[1]) in (LogisticRegression, DecisionTreeClassifier)


def _amounts(model: Any, values: pd.DataFrame) -> Floats:
    encoder, classifier = model
    encoded, owners = encoder.transform(values), np.arange(values.shape[1])
    if isinstance(encoder, Indicators):
        owners = owners.repeat([encoder.width(name) for name in values])
    amounts = np.zeros(values.shape)
    if isinstance(classifier, LogisticRegression):
        weights = np.zeros((len(owners), values.shape[1]))
        weights[np.arange(len(owners)), owners] = classifier.coef_[0]
        return np.asarray(encoded @ weights)
    for tree in _trees(classifier):
        for rows, columns, steps in tree.steps(encoded):
            amounts[rows, owners[columns]] += steps
    return amounts


class _Tree(NamedTuple):
    """Arrays by node, in which the root is first and a node comes before its children."""

    is_leaf: Flags
    column: Ints
    threshold: Floats
    left: Ints
    right: Ints
    missing_goes_left: Any
    mean: Floats
    """The tree's mean answer for the training pairs that reach the node."""

    def steps(self, encoded: Floats) -> Iterator[tuple[Ints, Ints, Floats]]:
        """Level by level: the rows that go on, the column that sends each, the mean's change."""
        rows, nodes = np.arange(len(encoded)), np.zeros(len(encoded), np.int64)
        while (goes_on := ~self.is_leaf[nodes]).any():
            rows, nodes = rows[goes_on], nodes[goes_on]
            values = encoded[rows, self.column[nodes]]
            is_low = values <= self.threshold[nodes]
            goes_left = np.where(np.isnan(values), self.missing_goes_left[nodes], is_low)
            children = np.where(goes_left, self.left[nodes], self.right[nodes])
            yield rows, self.column[nodes], self.mean[children] - self.mean[nodes]
            nodes = children


def _trees(classifier: Any) -> Iterator[_Tree]:
    if isinstance(classifier, DecisionTreeClassifier):
        tree = classifier.tree_
        left, right = tree.children_left, tree.children_right
        splits = tree.feature, tree.threshold, left, right, tree.missing_go_to_left
        yield _Tree(left < 0, *splits, tree.value[:, 0, 1])
        return
    # scikit-learn has no public way to a boosted ensemble's trees.
    for (predictor,) in classifier._predictors:
        nodes = predictor.nodes
        is_leaf, mean = nodes["is_leaf"].astype(bool), nodes["value"].copy()
        for node in np.flatnonzero(~is_leaf)[::-1]:
            children = [nodes["left"][node], nodes["right"][node]]
            mean[node] = np.average(mean[children], weights=nodes["count"][children])
        names = ("feature_idx", "num_threshold", "left", "right", "missing_go_to_left")
        yield _Tree._make([is_leaf, *(nodes[name] for name in names), mean])
