"""Some pairs with their feature values, as learners take them."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from pandas.api.types import union_categoricals

from corefeat.arrays import Flags, Ints
from corefeat.features.definition import Feature
from corefeat.features.table import feature_table
from corefeat.inference.pair_scores import OUTCOMES, count_outcomes
from corefeat.mentions.table import KINDS, Mentions
from corefeat.pairs.sampling import Pairs


class Batch(NamedTuple):
    """It holds all of an anaphor's pairs or none, ordered by `m2` and then by `m1`."""

    values: pd.DataFrame
    coreferent: Flags
    cells: Ints
    """Each pair's document and kind of anaphor, as one number."""
    m1: Ints
    m2: Ints

    @classmethod
    def of(cls, features: Sequence[Feature], mentions: Mentions, pairs: Pairs) -> "Batch":
        cells = mentions.document_index[pairs.m2] * len(KINDS) + mentions.kind.codes[pairs.m2]
        values = feature_table(features, mentions, pairs, compact=True)
        return cls(values, pairs.coreferent, cells, pairs.m1, pairs.m2)

    @classmethod
    def joined(cls, batches: Sequence["Batch"]) -> "Batch":
        """Features take several times their own memory to work out, so they are joined after."""
        columns: dict[Any, Any] = {}
        for name in batches[0].values:
            parts = [each.values[name] for each in batches]
            is_symbolic = isinstance(parts[0].dtype, pd.CategoricalDtype)
            columns[name] = (
                union_categoricals(parts) if is_symbolic else pd.concat(parts, ignore_index=True)
            )
        arrays = map(np.concatenate, zip(*(each[1:] for each in batches), strict=True))
        return cls(pd.DataFrame(columns, copy=False), *arrays)

    @property
    def documents(self) -> Ints:
        return self.cells // len(KINDS)

    def take(self, rows: Ints) -> "Batch":
        arrays = (self.coreferent[rows], self.cells[rows], self.m1[rows], self.m2[rows])
        return Batch(self.values.take(rows), *arrays)

    def within(self, documents: Sequence[int] | None) -> "Batch":
        if documents is None:
            return self
        return self.take(np.flatnonzero(np.isin(self.documents, documents)))

    def outcomes(self, predicted: Flags, documents: int) -> Ints:
        """By document and kind of anaphor."""
        counts = count_outcomes(self.cells, documents * len(KINDS), self.coreferent, predicted)
        return counts.reshape(documents, len(KINDS), len(OUTCOMES))
