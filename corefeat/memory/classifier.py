"""The memory-based learner as a scikit-learn classifier."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import fields
from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import (
    assert_all_finite,
    check_array,
    check_is_fitted,
    column_or_1d,
    validate_data,
)

from corefeat.memory.columns import Column, encode
from corefeat.memory.explanation import neighbours
from corefeat.memory.jit import in_threads, thread_count
from corefeat.memory.learner import Learner
from corefeat.memory.leave_one_out import leave_one_out
from corefeat.memory.rows import Array
from corefeat.memory.settings import Settings, positions_of


class MemoryBasedClassifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """Classification by the k nearest distances, for symbolic data, with TiMBL's answers.

    X may hold strings, categoricals and numbers. A missing cell is a value of its own, and a value
    that training lacked matches nothing. The order of rows and columns never changes a prediction.

    Args:
        k: How many distances vote. Every training row at one of the k smallest does.
        metric: `overlap`, `numeric`, `mvdm`, `jeffrey`, `jensen_shannon`, `levenshtein`, `dice` or
            `ignore`. One name, a name for each feature, or a mapping from features' names or
            positions, where the key `"*"` sets the others (by default, overlap).
        weighting: `gain_ratio`, `info_gain`, `chi_squared`, `shared_variance` or `none`; or the
            weights themselves, given in the same ways.
        voting: `majority`, `inverse_distance`, `inverse_linear` or `exponential`.
        algorithm: `ib1` searches for neighbours. `igtree` follows the heaviest features as far as
            they match, and heeds neither k nor voting.
        frequency_threshold: Under `mvdm`, `jeffrey` and `jensen_shannon`, a value seen less often
            than this falls back to overlap.
        decay: An exponential vote weighs exp(-decay * distance ** decay_power).
        decay_power: See `decay`.
        n_jobs: How many threads work; by default one for each core.

    Attributes:
        classes_: The classes, sorted.
        feature_weights_: Each feature's weight.
        feature_statistics_: A table of each feature's metric, values, statistics and weight.
    """

    classes_: Array
    feature_weights_: Array
    feature_statistics_: pd.DataFrame
    _learner: Learner
    _is_named: bool

    def __init__(
        self,
        k: int = 5,
        *,
        metric: str | Sequence[str] | Mapping[Any, str] = "overlap",
        weighting: str | Sequence[float] | Mapping[Any, float] = "gain_ratio",
        voting: str = "majority",
        algorithm: str = "ib1",
        frequency_threshold: int = 1,
        decay: float = 1.0,
        decay_power: float = 1.0,
        n_jobs: int | None = None,
    ) -> None:
        self.k = k
        self.metric = metric
        self.weighting = weighting
        self.voting = voting
        self.algorithm = algorithm
        self.frequency_threshold = frequency_threshold
        self.decay = decay
        self.decay_power = decay_power
        self.n_jobs = n_jobs

    def fit(self, X: Any, y: Any) -> Self:
        settings = Settings(**{each.name: getattr(self, each.name) for each in fields(Settings)})
        validate_data(self, X := _as_table(X), y, skip_check_array=True)
        self.classes_, labels = _encode_classes(y, len(X))
        names = X.columns.tolist() if isinstance(X, pd.DataFrame) else list(range(X.shape[1]))
        self._learner = learner = Learner(settings, names, self._encode(X), labels, self._threads)
        self._is_named = isinstance(X, pd.DataFrame)
        self.feature_weights_ = learner.weights.copy()
        self.feature_statistics_ = learner.feature_statistics()
        return self

    def predict(self, X: Any) -> Array:
        columns = self._columns(X)
        return self.classes_.take(self._learner.classify(columns, self._threads, False).winner)

    def predict_proba(self, X: Any) -> Array:
        """Each class's share of the vote that decided. In a tie, the winner's is a hair larger."""
        columns = self._columns(X)
        return self._learner.classify(columns, self._threads, with_votes=True).shares

    def neighbors(self, X: Any) -> pd.DataFrame:
        """The training rows that voted for each prediction.

        The columns are `query` and `row` (positions in X and in the training data), `rank` (1 for
        the smallest distance), `distance`, `label`, and `differences` (the features that differ).
        """
        columns = self._columns(X)
        table = neighbours(self._learner, columns, self._threads)
        table.insert(4, "label", self.classes_[self._learner.labels[table["row"]]])
        return table

    def predict_leave_one_out(self, *, relearn: bool = True) -> Array:
        """Classify each training row without itself.

        With `relearn`, the row is also kept out of the weights and metrics, as in TiMBL. Without
        it they stay those of all the rows, as with TiMBL's `--sloppy`.
        """
        check_is_fitted(self)
        return self.classes_.take(
            leave_one_out(self._learner, relearn, self._threads, False).winner
        )

    def predict_subsets(self, X: Any, subsets: Iterable[Iterable[Hashable]]) -> Array:
        """A row of predictions for each subset of the features, the same as refitting on it."""
        winners = self._under_subsets(X, subsets, with_votes=False)
        return self.classes_.take(winners)

    def predict_proba_subsets(self, X: Any, subsets: Iterable[Iterable[Hashable]]) -> Array:
        """For each subset of the features, what `predict_proba` gives after refitting on it."""
        return self._under_subsets(X, subsets, with_votes=True)

    def _under_subsets(
        self, X: Any, subsets: Iterable[Iterable[Hashable]], with_votes: bool
    ) -> Array:
        columns, learner = self._columns(X), self._learner
        positions = [
            np.intersect1d(positions_of(each, learner.names), learner.features) for each in subsets
        ]
        if not all(map(len, positions)):
            raise ValueError("each subset needs a feature that is not ignored")
        return learner.classify_subsets(columns, positions, self._threads, with_votes)

    def predict_for_k(self, X: Any, ks: Iterable[int]) -> Array:
        """A row of predictions for each k, the same as refitting with it."""
        columns = self._columns(X)
        return self.classes_.take(self._learner.classify_for_k(columns, list(ks), self._threads))

    @property
    def _threads(self) -> int:
        return thread_count(self.n_jobs)

    def _columns(self, X: Any) -> list[Column]:
        check_is_fitted(self)
        X, names = _as_table(X), self._learner.names
        if isinstance(X, pd.DataFrame) and set(X.columns) == set(names):
            X = X[names] if X.columns.tolist() != names else X
        validate_data(self, X, reset=False, skip_check_array=True)
        # scikit-learn checks names only where they are strings.
        if isinstance(X, pd.DataFrame) and self._is_named and X.columns.tolist() != names:
            raise ValueError(f"X has the columns {X.columns.tolist()}, but training had {names}")
        return self._encode(X)

    def _encode(self, X: pd.DataFrame | Array) -> list[Column]:
        columns = [cells for _, cells in X.items()] if isinstance(X, pd.DataFrame) else list(X.T)
        return in_threads(encode, columns, self._threads if len(X) > 10_000 else 1)

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "_learner")

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string = tags.input_tags.categorical = tags.input_tags.allow_nan = True
        # Under overlap, continuous values say nothing of each other.
        tags.classifier_tags.poor_score = self.metric != "numeric"
        return tags


def _as_table(X: Any) -> pd.DataFrame | Array:
    if isinstance(X, pd.DataFrame):
        if X.empty:
            raise ValueError(f"X is empty: it has {X.shape[0]} rows and {X.shape[1]} columns")
        if X.columns.has_duplicates:
            raise ValueError(f"X has two columns named {X.columns[X.columns.duplicated()][0]!r}")
        return X
    if isinstance(X, list | tuple):
        sizes = [len(row) if np.ndim(row) else 0 for row in X[:1]]
        for number, row in enumerate(X if any(sizes) else ()):
            if len(row) != sizes[0]:
                raise ValueError(f"row {number} has {len(row)} values, but row 0 has {sizes[0]}")
        X = np.array(X, dtype=object)  # NumPy would otherwise turn numbers beside text into text
    table: Array = check_array(X, dtype=None, ensure_all_finite=False)
    return table


def _encode_classes(y: Any, rows: int) -> tuple[Array, Array]:
    if isinstance(y, list | tuple) and np.ndim(y) == 1:
        y = pd.Series(y)  # NumPy would turn a missing class beside text into the class "nan"
    elif not isinstance(y, pd.Series):
        y = column_or_1d(y, warn=True)
    if len(y) != rows:
        raise ValueError(f"X has {rows} rows, but y has {len(y)}")
    labels, classes = pd.factorize(y)
    if labels.min() < 0:
        raise ValueError(f"y contains NaN: row {labels.argmin()} has no class")
    classes = np.asarray(pd.Index(classes).infer_objects())
    assert_all_finite(classes, input_name="y")
    check_classification_targets(np.tile(classes, 2))  # once each would draw a warning
    classes, ranks = np.unique(classes, return_inverse=True)
    return classes, ranks[labels]
