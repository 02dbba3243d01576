"""Feature tables as numbers, for the learners that cannot take symbols.

scikit-learn's encoders would turn every cell into a Python object; these work on the codes.
"""

from typing import Any, NamedTuple, Self

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.compose import ColumnTransformer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, OrdinalEncoder, TargetEncoder
from sklearn.utils import get_tags

from corefeat.arrays import Flags, Floats
from corefeat.memory.classifier import MemoryBasedClassifier

_TAKE_SYMBOLS = (
    *(MemoryBasedClassifier, ColumnTransformer),
    *(OneHotEncoder, OrdinalEncoder, TargetEncoder),
)
_PRIOR_PAIRS = 20
_LARGEST = 1e30
"""Trees work in single precision, where a much larger number is infinite."""


def with_encoder(estimator: Any, is_tree: bool) -> Any:
    if symbolic_step(estimator) is not None:
        return estimator
    if is_tree:
        return make_pipeline(Rates(), estimator)
    # Trees split several times slower on sparse columns, and scalers cannot centre them.
    is_linear = type(estimator).__module__.startswith("sklearn.linear_model")
    return make_pipeline(Indicators(is_linear and get_tags(estimator).input_tags.sparse), estimator)


def symbolic_step(estimator: Any) -> Any:
    """The step that the table would meet first, if that step takes symbols; else None."""
    if isinstance(estimator, _TAKE_SYMBOLS):
        return estimator
    steps = [
        step for _, step in getattr(estimator, "steps", ()) if not hasattr(step, "fit_resample")
    ]
    inner = steps[0] if steps else getattr(estimator, "estimator", None)
    return None if inner is None else symbolic_step(inner)


def _looked_up(column: "pd.Series[Any]", table: "pd.Series[Any]", unseen: float) -> Any:
    return table.reindex(column.cat.categories, fill_value=unseen).to_numpy()[column.cat.codes]


class Rates(TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """Each symbol as its share of coreferent pairs, so that one split can part any two sets.

    A missing number stays NaN, and the trees learn which way to send it.
    """

    def fit(self, X: pd.DataFrame, y: Flags) -> Self:
        self.prior_, self.rates_ = float(y.mean()), {}
        self.is_empty_ = X.isna().all().to_numpy()
        for name, column in X.select_dtypes("category").items():
            symbols = column.cat.categories
            pairs, hits = (np.bincount(column.cat.codes, w, len(symbols)) for w in (None, y))
            rates = (hits + _PRIOR_PAIRS * self.prior_) / (pairs + _PRIOR_PAIRS)
            self.rates_[name] = pd.Series(rates, symbols)
        return self

    def transform(self, X: pd.DataFrame) -> Any:
        columns = [
            _looked_up(column, self.rates_[name], self.prior_)
            if name in self.rates_
            else _floats(column).clip(-_LARGEST, _LARGEST).astype(np.float32)
            for name, column in X.items()
        ]
        matrix = np.array(columns, np.float32)
        matrix[self.is_empty_] = 0  # boosting cannot bin a column that has no number
        return matrix.T


class Indicators(TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """A column for each symbol but a feature's commonest. Numbers are scaled to 0..1 by logs.

    A missing number becomes the training mean. If training had any, a further column marks them.
    """

    def __init__(self, is_sparse: bool) -> None:
        self.is_sparse = is_sparse

    def fit(self, X: pd.DataFrame, y: Any = None) -> Self:
        self.places_, self.ranges_ = {}, {}
        for name, column in X.items():
            if isinstance(column.dtype, pd.CategoricalDtype):
                counts = column.value_counts(sort=False).rename(str).sort_index()
                others = counts.index[(counts > 0) & (counts.index != counts.idxmax())]
                self.places_[name] = pd.Series(range(len(others)), others)
            else:
                self.ranges_[name] = _Range.of(_logs(column))
        return self

    def width(self, name: Any) -> int:
        """How many columns a feature becomes."""
        if name in self.ranges_:
            return 2 if self.ranges_[name].has_missing else 1
        return max(1, len(self.places_[name]))

    def transform(self, X: pd.DataFrame) -> Any:
        matrix = sparse.hstack([self._block(name, column) for name, column in X.items()], "csc")
        return matrix.tocsr() if self.is_sparse else matrix.astype(np.float32).toarray()

    def _block(self, name: Any, column: "pd.Series[Any]") -> Any:
        if name in self.ranges_:
            known, logs = self.ranges_[name], _logs(column)
            scaled = ((np.nan_to_num(logs, nan=known.mean) - known.least) / known.extent).clip(0, 1)
            columns = [scaled, np.isnan(logs)] if known.has_missing else [scaled]
            return sparse.csc_matrix(np.column_stack(columns))
        places = _looked_up(column, self.places_[name], -1)
        rows, width = np.flatnonzero(places >= 0), self.width(name)
        return sparse.csc_matrix((np.ones(len(rows)), (rows, places[rows])), (len(column), width))


class _Range(NamedTuple):
    least: float
    extent: float
    mean: float
    has_missing: bool

    @classmethod
    def of(cls, numbers: Floats) -> Self:
        known = numbers[~np.isnan(numbers)]
        if not len(known):
            return cls(0, np.inf, 0, False)  # every number is then scaled to 0
        return cls(known.min(), np.ptp(known) or 1, known.mean(), len(known) < len(numbers))


def _floats(column: "pd.Series[Any]") -> Floats:
    return column.to_numpy(np.float64, na_value=np.nan)


def _logs(column: "pd.Series[Any]") -> Floats:
    numbers = _floats(column)
    return np.asarray(np.sign(numbers) * np.log1p(abs(numbers)))
