"""Pair tables as CSV, Parquet, ARFF and C4.5, written a batch at a time."""

import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any, NamedTuple, TypeAlias

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet

from corefeat.arrays import Flags
from corefeat.delimited import symbols, write_rows
from corefeat.document import UNKNOWN
from corefeat.errors import CorefeatError, FileError
from corefeat.escaping import for_arff, for_c45, for_csv
from corefeat.features.definition import Feature
from corefeat.features.values import BOOLEAN, TERNARY, as_labels
from corefeat.files import is_read_only, is_stream, writing
from corefeat.pairs.columns import LABEL

Escape: TypeAlias = Callable[[str], str]
Domains: TypeAlias = dict[str, dict[str, None] | None]
"""Each column's symbols in order of appearance, or None for a numeric column."""

_CLASSES = f"{', '.join(BOOLEAN)}."
"""The first line of a C4.5 names file."""


class Batch(NamedTuple):
    ids: pd.DataFrame
    features: pd.DataFrame
    coreferent: Flags
    definitions: Sequence[Feature]

    def labelled(self) -> pd.DataFrame:
        return self.features.assign(**{LABEL: as_labels(self.coreferent)})


def boolean_types(features: Sequence[Feature], table: pd.DataFrame) -> dict[str, str]:
    """The pandas type of each column of truth values. It is nullable unless `?` is ruled out."""
    types = {}
    for feature in (each for each in features if not isinstance(each.values, type)):
        values = set(table[feature.name].cat.categories)
        if values <= set(TERNARY) and not values.isdisjoint(BOOLEAN):
            may_be_unknown = feature.values is None or UNKNOWN in values
            types[feature.name] = "boolean" if may_be_unknown else "bool"
    return types


def with_booleans(table: pd.DataFrame, types: Mapping[str, str]) -> pd.DataFrame:
    columns: dict[Any, Any] = dict(table.items())
    for name, dtype in types.items():
        if others := set(table[name].cat.categories) - set(TERNARY):
            cause = f"feature {name} gave {min(others)!r} after only true and false"
            raise CorefeatError(f"{cause}; declare its `values`")
        is_true, is_unknown = ((table[name] == each).to_numpy() for each in ("true", UNKNOWN))
        columns[name] = is_true if dtype == "bool" else pd.arrays.BooleanArray(is_true, is_unknown)
    return pd.DataFrame(columns, copy=False)


def writer_for(path: Path) -> Callable[[Path, Iterator[Batch]], None]:
    """The function that writes this kind of file. A stream's default is CSV."""
    if path.suffix.lower() not in _WRITERS and not is_stream(path):
        raise FileError(path, f"the extension must name a format: {', '.join(_WRITERS)}")
    return _WRITERS.get(path.suffix.lower(), _write_csv)


def files_of(path: Path) -> list[Path]:
    """This output, and the files that are written beside it."""
    if writer_for(path) is _write_c45:
        names = path.with_suffix(".names")
        if names.is_file() and not names.read_bytes().startswith(f"{_CLASSES}\n".encode()):
            raise FileError(names, "this describes another table, and would be overwritten")
        return [path, names, _ids_beside(path)]
    return [path, _ids_beside(path)] if writer_for(path) is _write_arff else [path]


def _write_csv(path: Path, batches: Iterator[Batch]) -> None:
    with writing(path) as file:
        for number, batch in enumerate(batches):
            _append_csv(file, pd.concat([batch.ids, batch.labelled()], axis=1), number == 0)


def _write_parquet(path: Path, batches: Iterator[Batch]) -> None:
    first = next(batches)
    types = boolean_types(first.definitions, first.features)
    # Any batch may be the first to lack a whole number, so a user's are nullable from the start.
    counts = {f.name: "Int64" for f in first.definitions if f.values is int and not f.is_built_in}

    def frame(batch: Batch) -> pd.DataFrame:
        features = with_booleans(batch.features, types).astype(counts)
        return pd.concat([batch.ids, features], axis=1).assign(**{LABEL: batch.coreferent})

    # With this metadata, pandas reads a column with nulls as nullable, and not as objects.
    metadata = pa.Schema.from_pandas(frame(first).head(0), preserve_index=False).metadata
    frames = map(frame, chain([first], batches))
    tables = (pa.table({n: _to_arrow(f[n], str) for n in f}, metadata=metadata) for f in frames)
    table = next(tables)
    with writing(path) as file, pyarrow.parquet.ParquetWriter(file, table.schema) as writer:
        for each in chain([table], tables):
            writer.write_table(each)


def _write_arff(path: Path, batches: Iterator[Batch]) -> None:
    # The header lists every value, so it can be written only after the rows.
    with (
        writing(path) as file,
        writing(_ids_beside(path)) as ids,
        TemporaryFile(dir=None if is_read_only(path.parent) else path.parent) as rows,
    ):
        domains = _write_rows_and_ids(rows, ids, batches, for_arff)
        lines = ["@relation coreference_pairs", ""]
        for name, values in domains.items():
            kind = "numeric" if values is None else f"{{{','.join(map(for_arff, values))}}}"
            lines.append(f"@attribute {for_arff(name)} {kind}")
        file.write("\n".join([*lines, "", "@data", ""]).encode())
        rows.seek(0)
        shutil.copyfileobj(rows, file)


def _write_c45(path: Path, batches: Iterator[Batch]) -> None:
    with (
        writing(path) as file,
        writing(path.with_suffix(".names")) as names,
        writing(_ids_beside(path)) as ids,
    ):
        domains = _write_rows_and_ids(file, ids, batches, for_c45)
        del domains[LABEL]
        lines = [_CLASSES, ""]
        for name, values in domains.items():
            kind = "continuous" if values is None else ", ".join(map(for_c45, values))
            lines.append(f"{for_c45(name)}: {kind}.")
        names.write("\n".join([*lines, ""]).encode())


def _ids_beside(path: Path) -> Path:
    """Learners take every column of these formats as a feature, so ids get their own file."""
    return path.with_name(f"{path.name}.ids.csv")


def _write_rows_and_ids(
    file: IO[bytes], ids: IO[bytes], batches: Iterator[Batch], escape: Escape
) -> Domains:
    domains: Domains = {}
    for number, batch in enumerate(batches):
        frame = batch.labelled()
        _append_rows(file, frame, escape, missing="?")
        _append_csv(ids, batch.ids, number == 0)
        for name, dtype in frame.dtypes.items():
            is_symbolic = isinstance(dtype, pd.CategoricalDtype)
            values = dict.fromkeys(dtype.categories) if is_symbolic else None
            domains[str(name)] = values and (domains.get(str(name)) or {}) | values
    return domains


def _append_csv(file: IO[bytes], frame: pd.DataFrame, with_header: bool) -> None:
    if with_header:
        file.write(f"{','.join(map(for_csv, frame.columns))}\n".encode())
    _append_rows(file, frame, for_csv, missing="")


def _append_rows(file: IO[bytes], frame: pd.DataFrame, escape: Escape, missing: str) -> None:
    """`missing` is what the format writes for a missing number."""
    columns = (_to_arrow(frame[name], escape) for name in frame)
    cells = [pc.fill_null(c.cast(pa.string()), missing) if c.null_count else c for c in columns]
    write_rows(file, cells, ",")


def _to_arrow(column: "pd.Series[Any]", escape: Escape) -> Any:
    if isinstance(column.dtype, pd.CategoricalDtype):
        return symbols(column.cat.codes.to_numpy(), column.cat.categories, escape)
    return pa.array(column, from_pandas=True)


_WRITERS = {
    ".csv": _write_csv,
    ".parquet": _write_parquet,
    ".arff": _write_arff,
    **dict.fromkeys([".data", ".test", ".train", ".c45"], _write_c45),
}
