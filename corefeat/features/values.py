"""What a feature may return, and its conversion to a column of the feature table."""

from decimal import Decimal
from numbers import Integral, Real
from typing import Any, TypeAlias

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from corefeat.arrays import Flags, Floats
from corefeat.document import UNKNOWN
from corefeat.mentions.columns import Labels, coded, labels

Column: TypeAlias = "Labels | NDArray[Any] | pd.arrays.IntegerArray"

BOOLEAN = ("true", "false")
TERNARY = (*BOOLEAN, UNKNOWN)
_BOOLEAN_INDEX, _TERNARY_INDEX = pd.Index(BOOLEAN), pd.Index(TERNARY)
_SPELLED = {"true": 1, "false": 0, UNKNOWN: np.nan}


def only_where(applies: Flags, values: Any) -> Column:
    """`values` where `applies` is true. Elsewhere a symbol is `?`, and a float is NaN."""
    if isinstance(values, np.ndarray) and values.dtype == np.bool_ and not np.ma.isMA(values):
        return coded(np.maximum(~values, np.logical_not(applies) * np.int8(2)), _TERNARY_INDEX)
    if not isinstance(values, pd.Categorical) and kinds_in(values) in ({float}, {float, int}):
        return np.where(applies, as_floats(values), np.nan)
    column = as_labels(values)
    if UNKNOWN not in column.categories:
        column = column.add_categories([UNKNOWN])
    (unknown,) = column.categories.get_indexer(pd.Index([UNKNOWN]))
    return coded(np.where(applies, column.codes, unknown), column.categories)


def as_labels(values: Any) -> Labels:
    """Any values as symbols. Truth values become true and false, and missing ones `?`."""
    if isinstance(values, np.ndarray) and values.dtype == np.bool_:
        return coded((~values).view(np.int8), _BOOLEAN_INDEX)
    if isinstance(values, pd.Categorical):
        if values.categories.inferred_type == "string" and not values.isna().any():
            return values
    elif isinstance(values, np.ma.MaskedArray):
        return as_labels(only_where(~np.ma.getmaskarray(values), values.data))
    elif isinstance(values, list | tuple | range):
        return labels(list(map(_spell, values)))
    codes, distinct = pd.factorize(values, use_na_sentinel=False)
    return labels(list(map(_spell, distinct))).take(codes)


def as_floats(values: Any) -> Floats:
    """Numbers and truth values as floats, and missing ones as NaN. A symbol raises ValueError."""
    if isinstance(values, pd.Categorical):  # as `only_where` makes of integers and truth values
        spelled = [_SPELLED.get(each, each) for each in values.categories.tolist()]
        return np.array([*spelled, np.nan], np.float64).take(values.codes)
    if isinstance(values, np.ma.MaskedArray):
        return as_floats(np.where(np.ma.getmaskarray(values), np.nan, values.data))
    if isinstance(values, pd.Series):
        return as_floats(values.array)
    if not isinstance(values, list | tuple) and np.asarray(values).dtype.kind in "biuf":
        return np.asarray(values, np.float64)
    return np.array([each if type(each) is float else _float(each) for each in values], np.float64)


def kinds_in(values: Any) -> set[type]:
    """Which of `float`, `int` and `str` (any symbol) occur. Missing values do not count."""
    if isinstance(values, np.ma.MaskedArray):
        values = values.compressed()
    if isinstance(getattr(values, "dtype", None), pd.CategoricalDtype):
        values = pd.Categorical(values).unique().tolist()
    elif not isinstance(values, list | tuple | range):
        values = pd.Series(values)
        if values.dtype.kind in "biuf":  # all are of one type
            values = values.dropna()[:1]
        values = values.tolist()
    types = {type(each) for each in values if not _is_missing(each)}
    return set(map(_kind_of, types))


def _kind_of(kind: type) -> type:
    if issubclass(kind, Integral | np.bool_):
        return int
    return float if issubclass(kind, Real | Decimal) else str


def _is_missing(value: object) -> bool:
    if isinstance(value, str):
        return value == UNKNOWN
    return value is None or value is pd.NA or bool(value != value)


def _float(value: Any) -> float:
    if _is_missing(value):
        return np.nan
    if _kind_of(type(value)) is str:
        raise ValueError(f"{value!r} is not a number")
    return float(value)


def _spell(value: object) -> str:
    if isinstance(value, bool | np.bool_):
        return "true" if value else "false"
    if _is_missing(value):
        return UNKNOWN
    # 3 and 3.0 are one value, whichever type a batch of pairs happened to give it.
    is_whole = isinstance(value, float | np.floating) and float(value).is_integer()
    return str(int(value)) if is_whole else str(value)  # type: ignore[call-overload]
