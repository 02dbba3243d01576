"""What the mention table and its parts share: taking rows, as columns or as records."""

from collections import namedtuple
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, ClassVar, Self, cast

import numpy as np

from corefeat.arrays import Ints
from corefeat.errors import suggest


@dataclass(frozen=True, eq=False, repr=False)
class Table:
    parts: ClassVar[tuple[str, ...]] = ()
    """The attributes that are tables themselves, with the same rows."""

    @classmethod
    def columns(cls) -> list[str]:
        return [each.name for each in fields(cls) if not each.name.startswith("_")]

    def __len__(self) -> int:
        return len(getattr(self, self.columns()[0]))

    def take(self, indices: Ints) -> Self:
        """Some rows. Each column is gathered when it is first asked for."""
        return cast("Self", _Rows(self, indices))

    @cached_property
    def records(self) -> list[Any]:
        """Each row as a named tuple of plain values, for features that take one pair."""
        plain = namedtuple("Mention", [*self.columns(), "row"])  # type: ignore[misc]
        parts = {
            name: property(lambda record, name=name: getattr(self, name).records[record.row])  # type: ignore[misc]
            for name in self.parts
        }
        record: Any = type("Mention", (plain,), {"__slots__": (), **parts})
        columns = (getattr(self, name).tolist() for name in self.columns())
        return list(map(record._make, zip(*columns, range(len(self)), strict=True)))

    def __getstate__(self) -> dict[str, Any]:
        """The records' class exists only here, so a cluster's workers make their own."""
        return {name: value for name, value in vars(self).items() if name != "records"}


class _Rows:
    def __init__(self, table: Table, indices: Ints) -> None:
        self._table, self._indices = table, indices

    def __len__(self) -> int:
        return len(self._indices)

    @cached_property
    def records(self) -> list[Any]:
        return list(map(self._table.records.__getitem__, self._indices.tolist()))

    def __getattr__(self, name: str) -> Any:
        if name not in (known := [*self._table.columns(), *self._table.parts]):
            raise AttributeError(f"mentions have no column {name!r}.{suggest(name, known)}")
        column = getattr(self._table, name)
        if isinstance(column, np.ndarray):
            column = column.take(self._indices, axis=0)
            column.flags.writeable = False  # the next feature gets the same array
        else:
            column = column.take(self._indices)
        setattr(self, name, column)
        return column
