"""A training and a test table, checked against each other and divided into features and class."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal

import numpy as np

from corefeat.errors import FileError
from corefeat.memory.columns import Column
from corefeat.pairs.columns import ID_COLUMNS
from corefeat.progress import log
from corefeat.tables.reading import TableFile, respelled

_DECIMAL_COMMA = re.compile(r"[+-]?\d*,(\d+)(?:[eE][+-]?\d+)?")


@dataclass(frozen=True)
class Task:
    """In both tables the class is the last column."""

    train: TableFile
    test: TableFile

    @property
    def names(self) -> list[str] | list[int]:
        """The features' names, or else their numbers from 1."""
        return self.train.names[:-1] if self.train.names else [*range(1, len(self.train.columns))]


def make_task(train: TableFile, test: TableFile, class_column: int | None) -> Task:
    if train.names is None and _may_start_with_header(train):
        if test.names is None and test.size > 1 and sorted(train.row(0)) == sorted(test.row(0)):
            log.warning("The first row of %s is taken for a header", train.path)
            train, test = train.with_header(), test.with_header()
        else:
            log.warning(
                "The first row of %s is learned from, though it is like a header", train.path
            )
    _check_header(train)
    _check_header(test)
    train, test = _without_ids(train), _without_ids(test)
    test = _aligned(test, train)
    if train.format != test.format and {train.format, test.format} & {"parquet", "csv"}:
        test = replace(test, columns=list(map(_spelled_alike, test.columns, train.columns)))

    width = len(train.columns)
    target = width - 1 if class_column is None else class_column - 1
    if not 0 <= target < width:
        raise FileError(train.path, f"the class cannot be column {class_column} of {width}")
    order = [*(at for at in range(width) if at != target), target]
    train, test = train.select(order), test.select(order)
    _check_classes(train)
    _check_classes(test)
    if set(test.columns[-1].values).isdisjoint(train.columns[-1].values):
        log.warning("No class of %s occurs in %s", test.path, train.path)
    return Task(train, test)


def _may_start_with_header(table: TableFile) -> bool:
    """Whether the first row's values occur nowhere else, though classes do recur."""
    classes_recur = len(table.columns[-1].values) < table.size
    return classes_recur and all(
        np.count_nonzero(codes == codes[0]) == 1 for codes, _ in table.columns[::-1]
    )


def _check_classes(table: TableFile) -> None:
    codes, values = table.columns[-1]
    if table.format == "csv" and table.names and table.names[-1] in values:
        cause = "the first row is not a header, since its class recurs; give -F C4.5 to read it"
        raise FileError(table.path, cause, 1)
    faults = {
        "this row has no class": values == "",
        "this row's class has a line break; is a quote left open?": np.array(
            ["\n" in each for each in values]
        ),
    }
    for cause, is_faulty in faults.items():
        if (rows := is_faulty.take(codes)).any():
            raise table.error(int(rows.argmax()), cause)


def _spelled_alike(test: Column, train: Column) -> Column:
    """Formats differ in how they spell truth values, numbers and missing values."""

    def meaning(text: str) -> object:
        if text in ("", "?"):
            return None
        with suppress(ValueError):
            return Decimal(text) if float(text) == float(text) else text
        return text.lower() if text.lower() in ("true", "false") else text

    spellings = {meaning(value): value for value in sorted(train.values)}
    known = set(train.values)
    return respelled(
        test, lambda text: text if text in known else spellings.get(meaning(text), text)
    )


def _without_ids(table: TableFile) -> TableFile:
    if not table.names or not set(ID_COLUMNS) <= set(table.names):
        return table
    log.warning("The id columns of %s, a table of pairs, are not used as features", table.path)
    return table.select([at for at, name in enumerate(table.names) if name not in ID_COLUMNS])


def _check_header(table: TableFile) -> None:
    if not (names := table.names):
        return
    if "" in names:
        raise FileError(
            table.path, f"column {names.index('') + 1} has no name; is it a saved index?"
        )
    ((commonest, count),) = Counter(names).most_common(1)
    if count > 1:
        raise FileError(table.path, f"two columns are named {commonest!r}")


def _aligned(test: TableFile, train: TableFile) -> TableFile:
    """The test table with its columns in the training table's order."""
    if train.names and test.names:
        for spell in (str, str.casefold):
            place = {spell(name): at for at, name in enumerate(test.names)}
            if sorted(map(spell, train.names)) == sorted(place) and len(place) == len(test.names):
                return test.select([place[spell(name)] for name in train.names])
        lacking = [name for name in train.names if name not in test.names]
        extra = [name for name in test.names if name not in train.names]
        differences = {"lacks": lacking, "adds": extra}
        parts = (f"{verb} {', '.join(names)}" for verb, names in differences.items() if names)
        raise FileError(test.path, f"unlike {train.path}, this {' and '.join(parts)}")
    if len(test.columns) != len(train.columns):
        raise test.error(
            0, f"this has {len(test.columns)} columns, but {train.path} has {len(train.columns)}"
        )
    return test


def with_decimal_points(task: Task, numeric: list[int]) -> Task:
    """Read 1,5 as 1.5 in numeric columns, unless 1,500 might as well be fifteen hundred."""

    def converted(table: TableFile) -> TableFile:
        columns = list(table.columns)
        for at in numeric:
            values = columns[at].values
            matches = (_DECIMAL_COMMA.fullmatch(value) for value in values if "," in value)
            is_clear = any(found and len(found[1]) != 3 for found in matches)
            if is_clear and not any("." in value for value in values):
                columns[at] = respelled(columns[at], lambda text: text.replace(",", "."))
        return replace(table, columns=columns)

    return Task(converted(task.train), converted(task.test))
