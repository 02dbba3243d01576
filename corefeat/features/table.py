"""The feature table of some pairs."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from corefeat.document import UNKNOWN
from corefeat.features.definition import Feature
from corefeat.features.values import kinds_in
from corefeat.mentions.table import Mentions
from corefeat.pairs.sampling import Pairs, Sample

_PAIRS_TRIED = 4096
_INTEGER = re.compile(r"-?[0-9]{1,18}")


def feature_table(
    features: Sequence[Feature], mentions: Mentions, pairs: Pairs, compact: bool = False
) -> pd.DataFrame:
    """One row a pair and one column a feature: categoricals, or numbers.

    A `compact` table keeps whole numbers in the narrowest type that holds them.
    """
    m1, m2 = mentions.take(pairs.m1), mentions.take(pairs.m2)
    columns = ((each, each.compute(m1, m2)) for each in features)
    return pd.DataFrame(
        {
            each.name: _narrowed(column) if compact and each.values is int else column
            for each, column in columns
        },
        copy=False,
    )


def with_inferred_values(
    features: Sequence[Feature], mentions: Mentions, sample: Sample
) -> list[Feature]:
    """Declare `values=float` for each user's feature that declares nothing and gives floats.

    This is decided once, on the training pairs, so that all batches and test sets agree.
    """
    return [
        replace(each, values=float)
        if each.is_undeclared and _gives_floats(each, mentions, sample)
        else each
        for each in features
    ]


def _gives_floats(feature: Feature, mentions: Mentions, sample: Sample) -> bool:
    """Some pairs of each batch are tried, and all of them if those have only missing values."""
    for pairs in sample.batches():
        for step in (1 + pairs.size // _PAIRS_TRIED, 1):
            m1, m2 = mentions.take(pairs.m1[::step]), mentions.take(pairs.m2[::step])
            if kinds := kinds_in(feature.raw_values(m1, m2)):
                break
        if kinds - {int}:
            return str not in kinds
    return False


def with_integers(
    table: pd.DataFrame, features: Sequence[Feature], mentions: Mentions, pairs: Pairs
) -> pd.DataFrame:
    """Where a user's feature gave integers as its symbols, put them in place of their spellings."""
    for feature in (f for f in features if not f.is_built_in and not isinstance(f.values, type)):
        column = table[feature.name]
        symbols = column.cat.categories.tolist()
        if not all(each == UNKNOWN or _INTEGER.fullmatch(each) for each in symbols):
            continue
        known = np.flatnonzero(column != UNKNOWN)[:_PAIRS_TRIED]
        m1, m2 = mentions.take(pairs.m1[known]), mentions.take(pairs.m2[known])
        if len(known) and kinds_in(feature.raw_values(m1, m2)) == {int}:
            integers = pd.array(
                [None if each == UNKNOWN else int(each) for each in symbols], "Int64"
            )
            integers = integers[column.cat.codes.to_numpy()]
            table[feature.name] = integers if integers.isna().any() else integers.to_numpy(int)
    return table


def _narrowed(numbers: Any) -> Any:
    if not isinstance(numbers, np.ndarray):  # some are missing
        return numbers
    widest = max(-int(numbers.min(initial=0)), int(numbers.max(initial=0)) + 1)
    return numbers.astype(np.min_scalar_type(-widest))
