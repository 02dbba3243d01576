"""The feature table of some pairs."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from corefeat.features.definition import Feature
from corefeat.mentions.table import Mentions
from corefeat.pairs.sampling import Pairs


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


def _narrowed(numbers: Any) -> Any:
    widest = max(-int(numbers.min(initial=0)), int(numbers.max(initial=0)) + 1)
    return numbers.astype(np.min_scalar_type(-widest))
