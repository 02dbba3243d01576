"""One document's lines as columns. A node is a word or an empty node; only words are tokens."""

import re
from array import array
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain
from operator import sub
from typing import NamedTuple, TypeVar

from corefeat.errors import FileError
from corefeat.formats.conllu.comments import value_of
from corefeat.formats.drafts import Source

_OTHER_LINE = re.compile(r"\n(?![0-9]+\t)(.*)")
_TRAILING_BLANK = re.compile(r"\n(?<=[^\S\n]\n)")
_RANGE_OR_EMPTY = re.compile(r"[0-9]+([-.])[0-9]+")
_COREFERENCE_KEY = re.compile(r"(?:^|\|)(Entity=|coref_chains=|ClusterId)")
ABSENT, INVALID = -1, -2

Value = TypeVar("Value")


class Columns(NamedTuple):
    ids: Sequence[str]
    forms: Sequence[str]
    lemmas: Sequence[str]
    parts_of_speech: Sequence[str]
    tags: Sequence[str]
    features: Sequence[str]
    heads: Sequence[str]
    relations: Sequence[str]
    enhanced: Sequence[str]
    misc: Sequence[str]


_WIDTH = len(Columns._fields)


class EmptyNode(NamedTuple):
    id: str
    sentence: int
    line: int
    enhanced: str
    misc: str


@lru_cache(2**12)
def number(text: str) -> int:
    """A count of words, or a negative value."""
    if text.isascii() and text.isdigit() and len(text) < 10:
        return int(text)
    return ABSENT if text == "_" else INVALID


@lru_cache(2**10)
def _id(count: int) -> str:
    return f"\n{count}"


class Table:
    """Python visits only the lines that are not words. The words are split and checked in bulk."""

    def __init__(self, source: Source, text: str, first_line: int) -> None:
        """`text` starts with the line break that ends `first_line`."""
        self.source, self._first_line = source, first_line
        self.sentence_ends: list[int] = []
        self.sentence_lines: list[int] = []
        self.speakers: list[str] = []
        self.word_lines = array("i")
        self.comments = ""
        """All of them, each after a line break."""
        self.empty_nodes: dict[int, EmptyNode] = {}
        if _TRAILING_BLANK.search(text + "\n"):
            text = "\n".join(map(str.rstrip, text.split("\n")))
        pieces = _OTHER_LINE.split(text + "\n")
        self._read_other_lines(pieces[::2], pieces[1::2])
        self.columns = self._columns("".join(pieces[::2]))
        empty = self.empty_nodes
        self.misc = self._by_node(self.columns.misc, [each.misc for each in empty.values()])
        before_empty = [node - count for count, node in enumerate(empty)]
        self.positions = self._by_node(range(len(self.columns.ids) + 1), before_empty)
        """For each node, and for the end, how many words come before it."""

    def _read_other_lines(self, runs_of_words: list[str], others: list[str]) -> None:
        words = done = 0
        blocks, block = [], ""
        for at, (run, line) in enumerate(
            zip(runs_of_words, others, strict=False), self._first_line + 1
        ):
            if run:
                if words == done:
                    self.sentence_lines.append(at + words)
                self.word_lines.extend(range(at + words, at + (words := words + run.count("\n"))))
            if not line:
                if words > done:
                    self.sentence_ends.append(done := words)
                    self.speakers.append(value_of("speaker", block))
                    blocks.append(block)
                    block = ""
            elif line[0] != "#":
                self._add_other_row(line.split("\t"), at + words, words)
            else:
                block += "\n" + line
        self.comments = "".join([*blocks, block])
        if not words:
            raise self.source.error("this document has no words", self._first_line + 1)

    def _add_other_row(self, row: list[str], line: int, words: int) -> None:
        if len(row) != _WIDTH:
            raise self._wrong_width(len(row), line)
        if not (found := _RANGE_OR_EMPTY.fullmatch(row[0])):
            raise self.source.error(f"{row[0][:20]!r} is not an id such as 8, 8-9 or 8.1", line)
        if found[1] == ".":
            node = EmptyNode(row[0], len(self.sentence_ends), line, row[8], row[9])
            self.empty_nodes[words + len(self.empty_nodes)] = node
        elif key := _COREFERENCE_KEY.search(row[9]):
            raise self.source.error(f"{key[1]} belongs on the words, not on their range", line)

    def _columns(self, rows: str) -> Columns:
        # Each id keeps its line break, so that a row of the wrong width shows in the ids.
        cells = rows.replace("\n", "\t\n").split("\t")
        sizes = list(map(sub, self.sentence_ends, [0, *self.sentence_ends]))
        ids = list(map(_id, range(1, max(sizes) + 1)))
        expected = list(chain.from_iterable(ids[:size] for size in sizes))
        if len(cells) != 1 + _WIDTH * len(expected) or cells[1::_WIDTH] != expected:
            listed = rows.split("\n")[1:]
            for line, row, wanted in zip(self.word_lines, listed, expected, strict=True):
                if len(found := row.split("\t")) != _WIDTH:
                    raise self._wrong_width(len(found), line)
                if found[0] != wanted[1:]:
                    hint = "; put a blank line between sentences" * (found[0] == "1")
                    cause = f"expected the word id {wanted[1:]}, and found {found[0][:20]}{hint}"
                    raise self.source.error(cause, line)
        return Columns(*(cells[column::_WIDTH] for column in range(1, _WIDTH + 1)))

    def _wrong_width(self, width: int, line: int) -> FileError:
        cause = f"expected {_WIDTH} columns separated by tabs, and found {width}"
        if width > _WIDTH:
            cause += "; coreference is read from Entity= in MISC, not from a further column"
        return self.source.error(cause, line)

    def _by_node(self, of_words: Sequence[Value], of_empty: Iterable[Value]) -> list[Value]:
        values: list[Value] = []
        done = 0
        for count, (node, value) in enumerate(zip(self.empty_nodes, of_empty, strict=True)):
            values += of_words[done : node - count]
            values.append(value)
            done = node - count
        values += of_words[done:]
        return values

    def line_of(self, node: int) -> int:
        empty = self.empty_nodes.get(node)
        return empty.line if empty else self.word_lines[self.positions[node]]

    def error(self, cause: str, node: int) -> FileError:
        return self.source.error(cause, self.line_of(node))
