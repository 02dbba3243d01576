"""Candidate pairs as the ranker holds them: named columns of numbers, grouped by anaphor."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
import pandas as pd

from corefeat.arrays import Flags, Ints
from corefeat.document import UNKNOWN
from corefeat.features.batch import Batch
from corefeat.features.registry import stem_of


@dataclass(frozen=True, eq=False)
class Candidates:
    columns: Mapping[str, Any]
    """Numbers, or for symbols their places in a vocabulary, and -1 for an unknown one."""
    symbolic: Mapping[str, str]
    """The name of the vocabulary of each column of symbols."""
    m1: Ints
    m2: Ints
    document: Ints
    coreferent: Flags

    @classmethod
    def joined(cls, parts: Iterable[Self]) -> Self:
        parts = list(parts)
        columns = {
            name: np.concatenate([each.columns[name] for each in parts])
            for name in parts[0].columns
        }
        arrays = zip(*((p.m1, p.m2, p.document, p.coreferent) for p in parts), strict=True)
        return cls(columns, parts[0].symbolic, *map(np.concatenate, arrays))

    def __len__(self) -> int:
        return len(self.m2)

    @cached_property
    def bounds(self) -> Ints:
        """Where each anaphor's candidates start, and then where the last one's end."""
        return np.flatnonzero(np.diff(self.m2, prepend=-1, append=-1))[: len(self) + 1]

    def take(self, rows: Ints) -> Self:
        columns = {name: each[rows] for name, each in self.columns.items()}
        arrays: tuple[Any, ...] = (self.m1, self.m2, self.document, self.coreferent)
        return type(self)(columns, self.symbolic, *(each[rows] for each in arrays))

    def with_columns(self, columns: Mapping[str, Any], **symbolic: str) -> Self:
        return replace(
            self, columns={**self.columns, **columns}, symbolic={**self.symbolic, **symbolic}
        )

    def folds(self, count: int) -> Ints:
        """Each pair's fold. The documents take turns."""
        turns = np.cumsum(np.bincount(self.document) > 0) - 1
        folds: Ints = turns[self.document] % count
        return folds


@dataclass(frozen=True)
class Vocabularies:
    """The symbols of each feature, commonest first. X_m1 and X_m2 share theirs, under X."""

    symbols: Mapping[str, Sequence[str]]

    @classmethod
    def of(cls, batches: Iterable[Batch]) -> Self:
        counts: dict[str, list[pd.Series[int]]] = {}
        for batch in batches:
            for name, column in batch.values.select_dtypes("category").items():
                found = np.bincount(column.cat.codes, minlength=len(column.cat.categories))
                seen = pd.Series(found, column.cat.categories)[found > 0]
                counts.setdefault(stem_of(str(name)), []).append(seen)
        totals = {stem: pd.concat(each).groupby(level=0).sum() for stem, each in counts.items()}
        return cls(
            {
                stem: each.sort_values(ascending=False, kind="stable").index.tolist()
                for stem, each in totals.items()
            }
        )

    @cached_property
    def _indexes(self) -> dict[str, "pd.Index[str]"]:
        return {stem: pd.Index(list(each)) for stem, each in self.symbols.items()}

    def encode(self, batch: Batch) -> Candidates:
        columns, symbolic = {}, {}
        for name, column in batch.values.items():
            if isinstance(column.dtype, pd.CategoricalDtype):
                stem = symbolic[str(name)] = stem_of(str(name))
                index = self._indexes[stem]
                places = index.get_indexer(column.cat.categories)
                values = places.astype(np.min_scalar_type(-len(index) - 1)).take(column.cat.codes)
            else:
                values = column.to_numpy()
            columns[str(name)] = values
        return Candidates(columns, symbolic, batch.m1, batch.m2, batch.documents, batch.coreferent)

    def decode(self, name: str, pairs: Candidates) -> Any:
        """A column as people read it."""
        if name not in pairs.symbolic:
            return pairs.columns[name]
        symbols = np.array([*self.symbols[pairs.symbolic[name]], UNKNOWN], object)
        return pd.Categorical(symbols[pairs.columns[name]])
