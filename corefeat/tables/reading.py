"""Table files as columns of codes: C4.5, Columns, tab-separated, ARFF, CSV and Parquet."""

import codecs
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, TypeAlias
from unicodedata import normalize

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from corefeat.arrays import Vocabulary
from corefeat.errors import CorefeatError, FileError
from corefeat.memory.columns import Column, spelling
from corefeat.memory.jit import in_threads
from corefeat.memory.rows import Array
from corefeat.progress import log
from corefeat.tables.layout import Layout, find_layout, format_by_name

MAX_FILE_BYTES = 8 * 2**30
_MAX_ROW_BYTES = 16 * 2**20
_BLOCK_BYTES = 2 * 2**20

_Piece: TypeAlias = tuple[Array, Any]
"""Part of a column: indices into an Arrow array of values."""


@dataclass(frozen=True)
class TableFile:
    """Every cell is text, without the spaces around it."""

    path: Path
    format: str
    separator: str
    names: list[str] | None
    columns: list[Column]
    line_of: Callable[[int], int] | None
    """The line of a row. It reads the file again, so it is for error messages only."""

    @property
    def size(self) -> int:
        return len(self.columns[0].codes)

    def row(self, index: int) -> list[str]:
        return [column.values[column.codes[index]] for column in self.columns]

    def select(self, positions: list[int]) -> "TableFile":
        names = self.names and [self.names[at] for at in positions]
        return replace(self, names=names, columns=[self.columns[at] for at in positions])

    def with_header(self) -> "TableFile":
        """The table whose first row is its header."""
        line_of = self.line_of
        return replace(
            self,
            names=self.row(0),
            columns=[column.take(slice(1, None)) for column in self.columns],
            line_of=line_of and (lambda row: line_of(row + 1)),
        )

    def error(self, row: int, cause: str) -> FileError:
        if self.line_of is None:
            return FileError(self.path, f"row {row + 1}: {cause}")
        return FileError(self.path, cause, self.line_of(row))


def read_table(
    path: Path, format_: str | None, encoding: str | None, threads: int, like: TableFile | None
) -> TableFile:
    """`like` is the training table, if this is the test table."""
    if path.stat().st_size > MAX_FILE_BYTES:
        raise FileError(path, f"a table may be at most {MAX_FILE_BYTES // 2**30} GB")
    format_ = format_ or format_by_name(path)
    if format_ == "parquet":
        table = _parquet(path, threads)
    else:
        expected = (like.separator, len(like.columns)) if like else None
        table = _text(
            lambda: find_layout(path, _content(path, encoding), format_, expected), threads
        )
    pa.default_memory_pool().release_unused()

    table = _without_padding(table)
    if not table.columns or not table.size:
        raise FileError(path, "this table is empty")
    if len(table.columns) < 2:
        raise table.error(0, "a row needs a feature and a class, but there is one column")
    if table.format in ("c4.5", "arff"):  # a row of these may end in a full stop
        last = respelled(table.columns[-1], lambda cell: cell.removesuffix(".").rstrip() or cell)
        table = replace(table, columns=[*table.columns[:-1], last])
    return table


def _without_padding(table: TableFile) -> TableFile:
    """Spreadsheets save rows and columns that were once touched, though they hold nothing."""
    filled = [at for at, column in enumerate(table.columns) if any(column.values)]
    if table.names:
        table = table.select([at for at, name in enumerate(table.names) if name or at in filled])
    else:  # only places tell these columns apart, so only those at the end can go
        table = table.select(list(range(max(filled, default=-1) + 1)))
    if table.columns and all("" in column.values for column in table.columns):
        is_filled = np.logical_or.reduce([(c.values != "").take(c.codes) for c in table.columns])
        table = replace(table, columns=[column.take(is_filled) for column in table.columns])
    return table


def respelled(column: Column, spell: Callable[[Any], str]) -> Column:
    """A column under new spellings. Values that are then the same become one."""
    numbers: Vocabulary[str] = Vocabulary()
    merged = [numbers[spell(value)] for value in column.values.tolist()]
    codes = np.array(merged, np.min_scalar_type(len(numbers))).take(column.codes)
    return Column(codes, np.array(numbers.listed, object))


def _text(read: Callable[[], Layout], threads: int) -> TableFile:
    layout = read()
    path = layout.path
    if layout.titles:
        log.warning("%s: the text above the header, on line %d, is not read", path, layout.skip)
    if next(layout.records(), None) is None:
        raise FileError(path, "this table is empty")
    try:
        blocks = in_threads(partial(_parse, layout), _blocks(layout), threads)
    except (pa.ArrowInvalid, UnicodeDecodeError) as error:
        raise _first_fault(layout) or FileError(path, f"unreadable table ({error})") from error

    columns = in_threads(
        lambda at: _joined([each[at] for each in blocks], _clean), range(layout.width), threads
    )
    kept = None if path.is_file() else layout  # a pipe cannot be read again

    def line_of(row: int) -> int:
        return next(islice((kept or read()).records(), row, None))[0]

    return TableFile(path, layout.format, layout.separator, layout.names, columns, line_of)


def _content(path: Path, encoding: str | None) -> bytes:
    content = path.read_bytes()
    if encoding:
        try:
            content = content.decode(encoding).encode()
        except LookupError as error:
            raise CorefeatError(f"unknown encoding {encoding!r}") from error
        except UnicodeError as error:
            raise FileError(path, f"this is not {encoding} text ({error})") from error
    if b"\0" in content[:4096]:
        raise FileError(path, "this is not UTF-8 text; if it is text, name its --encoding", 1)
    return content.removeprefix(codecs.BOM_UTF8)


def _blocks(layout: Layout) -> Iterator[slice]:
    """Runs of whole rows. Parsing them one by one takes a fraction of the memory."""
    content, start = layout.content, 0
    for _ in range(layout.skip):
        start = content.index(b"\n", start) + 1
    size = len(content) if _may_break_lines(layout) else _BLOCK_BYTES
    while start < len(content):
        end = content.find(b"\n", start + size) + 1 or len(content)
        yield slice(start, end)
        start = end


def _may_break_lines(layout: Layout) -> bool:
    return layout.format == "csv" and b'"' in layout.content


def _parse(layout: Layout, block: slice) -> list[_Piece]:
    names = [str(number) for number in range(layout.width)]
    str(memoryview(layout.content)[block], "utf-8")  # Arrow cannot report a bad row with bad bytes
    size = min(block.stop - block.start + 1, _MAX_ROW_BYTES)
    parsed = pyarrow.csv.read_csv(
        pa.py_buffer(layout.content)[block],
        pyarrow.csv.ReadOptions(use_threads=False, column_names=names, block_size=size),
        pyarrow.csv.ParseOptions(
            delimiter=layout.separator,
            quote_char=layout.quote or False,
            escape_char=layout.escape or False,
            newlines_in_values=_may_break_lines(layout),
            invalid_row_handler=lambda row: "skip" if layout.is_blank(row.text) else "error",
        ),
        pyarrow.csv.ConvertOptions(
            column_types=dict.fromkeys(names, pa.dictionary(pa.int32(), pa.string()))
        ),
    )
    return [_piece(cells) for cells in parsed.columns]


def _first_fault(layout: Layout) -> FileError | None:
    for line, cells in layout.records():
        if len(cells) != layout.width:
            others = "the header has" if layout.names else "the other rows have"
            cause = f"this row has {len(cells)} values, but {others} {layout.width}"
            return FileError(layout.path, cause, line)
    return None


def _clean(cell: str) -> str:
    return normalize("NFC", cell).strip()


def _piece(cells: Any) -> _Piece:
    if not pa.types.is_dictionary(cells.type):
        cells = pc.dictionary_encode(cells)
    whole = cells.chunk(0) if cells.num_chunks == 1 else cells.combine_chunks()
    indices, values = whole.indices, whole.dictionary
    if whole.null_count:
        indices = indices.fill_null(len(values))
        values = pa.concat_arrays([values, pa.nulls(1, values.type)])
    return indices.to_numpy().astype(np.min_scalar_type(len(values))), values


def _joined(pieces: list[_Piece], spell: Callable[[Any], str]) -> Column:
    """Pieces of a column, end to end. Each distinct value is spelled once."""
    indices, values = zip(*pieces, strict=True)
    distinct = pc.dictionary_encode(pa.concat_arrays(values), null_encoding="encode")
    found = np.fromiter(distinct.dictionary.to_pylist(), object)
    codes, spelled = respelled(Column(distinct.indices.to_numpy(), found), spell)
    by_piece = zip(np.split(codes, np.cumsum(list(map(len, values)))), indices, strict=False)
    return Column(np.concatenate([own.take(each) for own, each in by_piece]), spelled)


def _parquet(path: Path, threads: int) -> TableFile:
    from pyarrow import parquet

    def spell(value: object) -> str:
        if isinstance(value, bool):
            return str(value).lower()
        return "" if value != value else _clean(spelling(value))

    def column(at: int) -> Column:
        cells = parsed.column(at)
        if pa.types.is_boolean(cells.type) and cells.null_count:  # text tables spell these ?
            cells = cells.cast(pa.string()).fill_null("?")
        return _joined([_piece(cells)], spell)

    try:
        names = parquet.read_schema(path).names
        parsed = parquet.ParquetFile(path, read_dictionary=names).read()
        index = (parsed.schema.pandas_metadata or {}).get("index_columns", [])
        kept = [at for at, name in enumerate(names) if name not in index]
        columns = in_threads(column, kept, threads)
    except (pa.ArrowException, OSError) as error:
        raise FileError(path, f"not a Parquet table of plain values ({error})") from error
    return TableFile(path, "parquet", ",", [names[at] for at in kept], columns, None)
