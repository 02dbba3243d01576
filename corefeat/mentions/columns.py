"""Kinds of column in the mention table, besides NumPy's arrays."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Self, TypeAlias

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse

from corefeat.arrays import Flags, Ints, expand
from corefeat.memory.jit import compiled

if TYPE_CHECKING:
    Labels: TypeAlias = pd.Categorical[str]
else:
    Labels = pd.Categorical

_LARGE_SET = 64


def labels(strings: Any) -> Labels:
    """A list or an Arrow array of strings, as a categorical."""
    encoded = pc.dictionary_encode(pa.array(strings, pa.large_string()))
    return coded(encoded.indices.to_numpy(), encoded.dictionary.to_pandas())


def coded(codes: Any, categories: Any) -> Labels:
    return pd.Categorical.from_codes(codes, pd.Index(categories), validate=False)


def first_that_holds(
    categories: Sequence[str], *cases: tuple[Flags, str | Labels], otherwise: str | Labels
) -> Labels:
    """For each row, the value of the first case whose condition is true there."""

    def codes(value: str | Labels) -> Any:
        if isinstance(value, str):
            return categories.index(value)
        return value.set_categories(list(categories)).codes

    choices = [codes(value) for _, value in cases]
    return coded(np.select([holds for holds, _ in cases], choices, codes(otherwise)), categories)


@dataclass(frozen=True)
class Sets:
    """A set of strings, or of numbers, for each mention."""

    matrix: Any
    """A sparse matrix with a row for each set, and a column for each member. Rows are sorted."""
    members: Any
    rows: Ints

    @classmethod
    def of(cls, owners: Ints, strings: Any, count: int) -> Self:
        """`count` sets: each of a list or Arrow array of strings joins the one `owners` names."""
        encoded = pc.dictionary_encode(pa.array(strings, pa.string()))
        shape = (count, len(encoded.dictionary))
        matrix = _incidence(owners, encoded.indices.to_numpy(), shape)
        return cls(matrix, encoded.dictionary, np.arange(count))

    @classmethod
    def of_numbers(cls, owners: Ints, numbers: Ints, count: int) -> Self:
        members = pa.array(np.arange(numbers.max(initial=0) + 1))
        return cls(_incidence(owners, numbers, (count, len(members))), members, np.arange(count))

    def unions(self, owners: Ints, count: int) -> Self:
        """`count` new sets: each set here joins the one that `owners` names."""
        matrix = _incidence(owners, self.rows, (count, self.matrix.shape[0])) @ self.matrix
        matrix.sort_indices()
        return replace(self, matrix=matrix, rows=np.arange(count))

    def take(self, indices: Ints) -> Self:
        return replace(self, rows=self.rows.take(indices))

    def entries(self) -> tuple[Ints, Ints]:
        """Every member of every set: whose it is, and its number among `members`."""
        starts = self.matrix.indptr.astype(np.int64)
        owners, places = expand(starts[self.rows], np.diff(starts)[self.rows])
        return owners, self.matrix.indices[places].astype(np.int64)

    @property
    def sizes(self) -> Ints:
        return np.asarray(np.diff(self.matrix.indptr), np.int64)[self.rows]

    def shared(self, other: Self) -> Ints:
        """How many members each set shares with its counterpart."""
        if other.members is not self.members:
            raise ValueError("only sets from the same column can be compared")
        left, right = (
            (each.matrix.indptr, each.matrix.indices, each.rows) for each in (self, other)
        )
        return _shared(*left, *right, len(self.members))

    def overlaps(self, other: Self) -> Flags:
        """Whether each set shares a member with its counterpart."""
        return self.shared(other) > 0

    def contains(self, values: Labels) -> Flags:
        """Whether each set has its counterpart in `values` as a member."""
        columns = pc.index_in(pa.array(values.categories, pa.string()), self.members)
        columns = columns.fill_null(-1).to_numpy()[values.codes]
        known = np.flatnonzero(columns >= 0)
        found = np.zeros(len(columns), np.bool_)
        if len(known):
            found[known] = self.matrix[self.rows[known], columns[known]]
        return found

    def tolist(self) -> list[frozenset[str]]:
        members = self.members.to_numpy(zero_copy_only=False)[self.matrix.indices]
        sets = [frozenset(each) for each in np.split(members, self.matrix.indptr[1:-1])]
        return [sets[row] for row in self.rows]


def _incidence(rows: Ints, columns: Ints, shape: tuple[int, int]) -> Any:
    places = rows.astype(np.int32), columns.astype(np.int32)
    return sparse.csr_array((np.ones(len(rows), bool), places), shape)


@compiled
def _shared(
    left_starts: Ints,
    left_members: Ints,
    left_rows: Ints,
    right_starts: Ints,
    right_members: Ints,
    right_rows: Ints,
    size: int,
) -> Ints:
    """Pairs come grouped by their right mention, so its members are marked once for them all.

    A much larger left set, which may be in the pairs of every later mention, is searched instead.
    """
    counts = np.zeros(len(left_rows), np.int64)
    marks = np.full(size, -1, np.int32)
    for pair in range(len(left_rows)):
        left, right = left_rows[pair], right_rows[pair]
        if pair == 0 or right != right_rows[pair - 1]:
            for place in range(right_starts[right], right_starts[right + 1]):
                marks[right_members[place]] = right
        first, end = left_starts[left], left_starts[left + 1]
        if end - first > _LARGE_SET * (right_starts[right + 1] - right_starts[right]):
            for place in range(right_starts[right], right_starts[right + 1]):
                found = first + np.searchsorted(left_members[first:end], right_members[place])
                counts[pair] += found < end and left_members[found] == right_members[place]
        else:
            for place in range(first, end):
                counts[pair] += marks[left_members[place]] == right
    return counts
