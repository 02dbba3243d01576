"""Evening out the classes of a training table, with imbalanced-learn's samplers."""

from typing import Any

import numpy as np
import pandas as pd
from imblearn.over_sampling import SMOTEN, RandomOverSampler
from imblearn.under_sampling import RandomUnderSampler

from corefeat.arrays import Flags, Ints
from corefeat.errors import CorefeatError

SMOTEN_BLOCK = 400
"""SMOTEN holds all distances between rows of the smaller class, so it gets at most so many."""
_SMOTEN_NEIGHBOURS = 5
_FLOAT_BINS = 20


def resample(
    name: str, values: pd.DataFrame, coreferent: Flags, seed: int
) -> tuple[pd.DataFrame, Flags]:
    random = np.random.RandomState(np.random.MT19937(seed))
    if name == "smoten":
        return _smoten(values, coreferent, random)
    sampler = {"undersample": RandomUnderSampler, "oversample": RandomOverSampler}[name]
    rows, labels = sampler(random_state=random).fit_resample(
        np.arange(len(values))[:, None], coreferent
    )
    return values.take(rows[:, 0]), labels


def _smoten(
    values: pd.DataFrame, coreferent: Flags, random: np.random.RandomState
) -> tuple[pd.DataFrame, Flags]:
    """SMOTEN within random blocks of rows, each with its share of both classes."""
    classes = [random.permutation(np.flatnonzero(coreferent == each)) for each in (False, True)]
    if (fewest := min(map(len, classes))) <= _SMOTEN_NEIGHBOURS:
        raise CorefeatError(f"SMOTEN needs more than {_SMOTEN_NEIGHBOURS} pairs of each class")
    codes = np.column_stack([_codes(column) for _, column in values.items()])
    sampler = SMOTEN(k_neighbors=_SMOTEN_NEIGHBOURS, random_state=random)
    smaller = min(classes, key=len)
    stand_ins = [
        _median_rows(values[name], codes[:, at], smaller) for at, name in enumerate(values)
    ]

    def fill(parts: tuple[Ints, ...]) -> tuple[Ints, Flags]:
        """For each cell of the filled block, the row whose value it takes."""
        rows = np.sort(np.concatenate(parts))
        block, labels = sampler.fit_resample(codes[rows], coreferent[rows])
        sources = np.column_stack([each[block[:, at]] for at, each in enumerate(stand_ins)])
        sources[: len(rows)] = rows[:, None]  # the given rows come first
        return sources, labels

    blocks = zip(
        *(np.array_split(each, -(-fewest // SMOTEN_BLOCK)) for each in classes), strict=True
    )
    sources, labels = map(np.concatenate, zip(*map(fill, blocks), strict=True))
    columns = {name: values[name].array.take(sources[:, at]) for at, name in enumerate(values)}
    return pd.DataFrame(columns), labels


def _codes(column: "pd.Series[Any]") -> Any:
    """SMOTEN takes only symbols, so floats are put in bins. Missing is a value of its own."""
    if column.dtype.kind == "f":
        column = (column.rank(method="min") - 1) * _FLOAT_BINS // max(1, column.count())
    return pd.factorize(column, sort=True, use_na_sentinel=False)[0].astype(np.int32)


def _median_rows(column: "pd.Series[Any]", codes: Ints, rows: Ints) -> Any:
    """For each code, the one of `rows` that has the median value among those with that code."""
    if column.dtype.kind == "f":
        rows = rows[np.argsort(column.to_numpy()[rows])]
    rows = rows[np.argsort(codes[rows], kind="stable")]
    present, starts, counts = np.unique(codes[rows], return_index=True, return_counts=True)
    medians = np.zeros(codes.max() + 1, np.int32)
    medians[present] = rows[starts + counts // 2]
    return medians
