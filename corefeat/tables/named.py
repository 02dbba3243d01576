"""A table whose columns are found by their names, and read as text or numbers."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from corefeat.arrays import Flags, Floats, Ints
from corefeat.errors import FileError
from corefeat.files import check_size
from corefeat.memory.rows import Array
from corefeat.tables.layout import format_by_name
from corefeat.tables.reading import read_table

_MISSING = ["", "_", "na", "n/a", "#n/a", "nan", "none", "null"]
_LONE_QUOTE = re.compile(rb'"(?:(?<=\t")[^"\t\n]*[\t\n]|(?<=\n")[^"\t\n]*\t)')
_FORMATTED = re.compile(r"\d{1,9}[.,]0+|\d[.,]\d+[Ee]\+0\d")
_LARGEST = 1e15


class NamedTable:
    """Names match in any letter case, and with spaces for underscores."""

    def __init__(self, path: Path, encoding: str | None = None) -> None:
        check_size(path, path.stat().st_size)
        if format_by_name(path) == "parquet":
            self._file = read_table(path, "parquet", None, 1, None)
        elif _LONE_QUOTE.search(_content(path, encoding)):  # it is a word's, so nothing is quoted
            self._file = read_table(path, "tabbed", encoding, 1, None).with_header()
        else:
            self._file = read_table(path, "csv", encoding, 1, None)
        self.path, self.size, self.error = path, self._file.size, self._file.error
        self.names = [plain_name(name) for name in self._file.names or ()]

    def find(self, *spellings: str) -> str | None:
        """The first of these that names a column."""
        return next((each for each in spellings if each in self.names), None)

    def require(self, wanted: Mapping[str, Sequence[str]]) -> list[str]:
        """For each wanted column, which of its spellings the table has."""
        found = {name: self.find(name, *others) for name, others in wanted.items()}
        if missing := [" or ".join([name, *wanted[name]]) for name in found if not found[name]]:
            has = ", ".join(self._file.names or ())
            raise FileError(self.path, f"no column {', and no '.join(missing)}; there are {has}")
        return list(filter(None, found.values()))

    def text(self, name: str) -> Array:
        codes, values = self._column(name)
        return values[codes]

    def labels(self, name: str) -> Array:
        """Names of things, which may not be empty. A spreadsheet's 6.0 is 6."""
        codes, values = self._column(name)
        self.refuse((values == "")[codes], name, "is empty")
        return np.array(list(map(_label, values)), object)[codes]

    def numbers(self, name: str, may_be_missing: bool = False) -> Floats:
        """With a decimal point or comma. A missing one is NaN."""
        codes, values = self._column(name)
        cells = pd.Series(values, dtype=str)
        marks = "[,.]" if self._file.separator == ";" else ","
        is_grouped = cells.str.fullmatch(rf"[1-9]\d{{0,2}}{marks}\d{{3}}").to_numpy(bool)
        is_whole = cells.str.fullmatch(r"\d+").to_numpy(bool)
        is_missing = cells.str.lower().isin(_MISSING).to_numpy()
        if (is_grouped | is_whole | is_missing).all() and is_whole.any():
            self.refuse(is_grouped[codes], name, "may hold thousands; save it without separators")
        spelled = cells.str.replace(",", ".").str.replace("−", "-")
        numbers = pd.to_numeric(spelled, errors="coerce").to_numpy(float)
        is_excused = is_missing & may_be_missing
        self.refuse((~(np.abs(numbers) < _LARGEST) & ~is_excused)[codes], name, "is not a number")
        return np.asarray(numbers[codes])

    def whole_numbers(self, name: str) -> Ints:
        numbers = self.numbers(name)
        self.refuse(numbers % 1 != 0, name, "is not a whole number")
        return numbers.astype(np.int64)

    def refuse(self, is_bad: Flags, name: str, cause: str) -> None:
        """Fail at the first bad row, if there is one."""
        if is_bad.any():
            row = int(is_bad.argmax())
            raise self.error(row, f"{name} {self.text(name)[row]!r} {cause}")

    def _column(self, name: str) -> tuple[Array, Array]:
        if self.names.count(name) > 1:
            raise FileError(self.path, f"two columns are named {name}")
        return self._file.columns[self.names.index(name)]


def _content(path: Path, encoding: str | None) -> bytes:
    """Most of these tables have no option for their encoding, so the error names none."""
    content = path.read_bytes()
    try:
        content.decode("latin-1" if encoding else "utf-8")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise FileError(path, "this is not UTF-8 text; save it as UTF-8", line) from error
    return content


def _label(cell: str) -> str:
    number = float(cell.replace(",", ".")) if _FORMATTED.fullmatch(cell) else None
    return f"{number:.0f}" if number is not None and number.is_integer() else cell


def plain_name(name: str) -> str:
    return re.sub(r"[\s-]+", "_", name.strip().casefold())
