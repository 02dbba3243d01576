"""From a document's lines to sentences of equally wide rows."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from corefeat.formats.drafts import Source

NOTHING = frozenset({"", "-", "_", "*"})
_FIXED_COLUMNS = 12
_HASH_AS_WORD = re.compile(r"# +(?:-|\(\d[()|\d]*|\d+\)[()|\d]*) *")
_CELL = re.compile(r"[^ \t]+")


class Table(NamedTuple):
    """A sentence."""

    lines: list[int]
    columns: list[Sequence[str]]

    def values(self, column: int | None) -> Sequence[str]:
        """A column's cells, with the empty string for nothing. None stands for a missing column."""
        if column is None or NOTHING.issuperset(cells := self.columns[column]):
            return [""] * len(self.lines)
        return ["" if cell in NOTHING else cell for cell in cells]

    def rows(self, start: int, end: int) -> "Table":
        return Table(self.lines[start:end], [each[start:end] for each in self.columns])


def cells_of(sentences: Sequence[Table], column: int) -> list[str]:
    """A column, through the whole document."""
    return list(chain.from_iterable(each.columns[column] for each in sentences))


def lines_of(sentences: Sequence[Table]) -> list[int]:
    return list(chain.from_iterable(each.lines for each in sentences))


def tables(text: str, first_line: int, source: Source) -> list[Table]:
    sentences = list(_sentences(text, first_line))
    every = [line for _, lines in sentences for line in lines]
    # A tab that ends a line is a stray blank, unless it makes the line as wide as the others.
    is_even = len({line.count("\t") for line in every}) == 1
    blanks = " " if is_even and not all(each.rstrip(" ")[-1] == "\t" for each in every) else " \t"
    found = [
        _table(numbers, [line.rstrip(blanks) for line in lines], source)
        for numbers, lines in sentences
    ]
    # Only the columns of predicates' arguments, after the fixed ones, vary by sentence.
    for table in found:
        width, expected = len(table.columns), len(found[0].columns)
        if min(width, _FIXED_COLUMNS) != min(expected, _FIXED_COLUMNS):
            cause = f"expected {expected} columns, as in the first sentence, but found {width}"
            raise source.error(cause, table.lines[0])
    return found


def _sentences(text: str, first_line: int) -> Iterator[tuple[list[int], list[str]]]:
    numbers: list[int] = []
    lines: list[str] = []
    for number, line in enumerate([*text.split("\n"), ""], first_line):
        if not line or line.isspace():
            if lines:
                yield numbers, lines
                numbers, lines = [], []
        elif line[0] != "#" or "\t" in line.rstrip() or _HASH_AS_WORD.fullmatch(line):
            numbers.append(number)
            lines.append(line)


def _table(numbers: list[int], lines: list[str], source: Source) -> Table:
    """Tabs part the columns where they can, since then a cell may be empty or hold a space."""
    rows = _tabbed(lines) or list(map(_CELL.findall, lines))
    widths = list(map(len, rows))
    if len(set(widths)) > 1:
        usual = max(dict.fromkeys(widths), key=widths.count)
        at = next(at for at, width in enumerate(widths) if width != usual)
        raise source.error(f"expected {usual} columns, but found {widths[at]}", numbers[at])
    return Table(numbers, list(zip(*rows, strict=True)))


def _tabbed(lines: list[str]) -> list[list[str]]:
    """Empty unless tabs give rows of one width."""
    rows = [
        [cell.strip() for cell in line.split("\t")] if " " in line else line.split("\t")
        for line in lines
    ]
    width = max(map(len, rows))
    if all(len(row) < width or row[-1] not in ("-", "_") for row in rows):
        # "No mention" is an empty last cell here, which an editor may have trimmed.
        rows = [[*row, ""] if len(row) < width and row[-1] == "_" else row for row in rows]
    if width < 2 or any(len(row) != width or " " in row[-1] for row in rows):
        return []
    return rows
