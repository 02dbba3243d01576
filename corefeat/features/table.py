"""The feature table of some pairs."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from corefeat.features.definition import Feature
from corefeat.features.values import kinds_in
from corefeat.mentions.table import Mentions
from corefeat.pairs.sampling import Pairs, Sample

_PAIRS_TRIED = 4096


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


def _narrowed(numbers: Any) -> Any:
    if not isinstance(numbers, np.ndarray):  # some are missing
        return numbers
    widest = max(-int(numbers.min(initial=0)), int(numbers.max(initial=0)) + 1)
    return numbers.astype(np.min_scalar_type(-widest))
