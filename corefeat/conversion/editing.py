"""Changing some cells and comments of a document's CoNLL-U lines, and leaving the rest alone."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Collection

from corefeat.formats.conllu.comments import PATTERNS
from corefeat.formats.conllu.zeros import empty_at
from corefeat.formats.drafts.notation import Empty

LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL, DEPS = range(2, 9)
_SPELLINGS = {
    "newdoc": "newdoc id",
    "fields": "global.Entity",
    "language": "meta::lang",
    "genre": "meta::genre",
    "speaker": "speaker",
}


class Editor:
    """Lines go by their index, which insertions do not change."""

    def __init__(self, text: str) -> None:
        self._lines = text.strip("\n").split("\n")
        self._inserted: defaultdict[int, list[str]] = defaultdict(list)
        """By the line that they follow."""
        self._removed: set[int] = set()
        self.words: list[int] = []
        self.empty: dict[Empty, int] = {}
        self._comments: list[tuple[int, int]] = []
        """For each sentence, the first line of its comments and its first row."""
        self._first_rows: dict[int, int] = {}
        """Of each sentence, by its first word."""
        start, first_row, done = 0, None, 0
        for at, line in enumerate(self._lines):
            id_, tab, _ = line.partition("\t")
            if first_row is not None and tab and id_.isdigit():  # a short cut for most lines
                self.words.append(at)
            elif not line.strip():
                if len(self.words) > done:
                    start, first_row, done = at + 1, None, len(self.words)
            elif tab and not id_.startswith("#"):
                if first_row is None:
                    first_row = self._first_rows[done] = at
                    self._comments.append((start, at))
                if id_.isdigit():
                    self.words.append(at)
                elif "." in id_:
                    self.empty[empty_at(len(self.words), id_)] = at

    def nodes(self) -> list[int]:
        """The lines of the words and of the empty nodes that were there from the start."""
        return sorted([*self.words, *self.empty.values()])

    def cells(self, line: int) -> list[str]:
        return self._lines[line].rstrip().split("\t")

    def set_cells(self, line: int, first_column: int, *values: str) -> None:
        cells = self.cells(line)
        cells[first_column : first_column + len(values)] = values
        self._lines[line] = "\t".join(cells)

    def misc(self, line: int) -> list[str]:
        cell = self._lines[line].rstrip().rpartition("\t")[2]
        return [] if cell == "_" else cell.split("|")

    def remove_from_misc(self, line: int, items: Collection[str]) -> None:
        if items:
            self._set_misc(line, [each for each in self.misc(line) if each not in items])

    def add_to_misc(self, line: int, new: list[str]) -> None:
        """An alphabetical list stays alphabetical."""
        if items := self.misc(line):
            for item in new:
                items.insert(bisect(items, item), item)
        self._set_misc(line, items or new)

    def _set_misc(self, line: int, items: list[str]) -> None:
        others = self._lines[line].rstrip().rpartition("\t")[0]
        self._lines[line] = f"{others}\t{'|'.join(items) or '_'}"

    def add_empty_node(self, node: Empty, row: str) -> None:
        """It follows the other empty nodes of its place. `row` is all but the ID."""
        if node.opens_sentence:
            word, after = "0", self._first_rows[node.words_before] - 1
        else:
            after = self.words[node.words_before - 1]
            word = self.cells(after)[0]
        earlier = (self.empty.get(node._replace(number=each), -1) for each in range(node.number))
        self._inserted[max(after, *earlier)].append(f"{word}.{node.number}\t{row}")

    def set_comment(self, key: str, value: str, sentence: int | None = None) -> None:
        """For a sentence, or else for the document. An empty value removes the comment."""
        start, first_row = self._comments[sentence or 0]
        found = self._find(key, start, len(self._lines) if sentence is None else first_row)
        comment = f"# {_SPELLINGS[key]} = {value}"
        if not value:
            self._removed.update(found)
        elif found:
            for at in found[:1] if key == "newdoc" else found:
                self._lines[at] = comment
        elif sentence is None:
            self._inserted[max(self._find("newdoc", 0, first_row), default=-1)].append(comment)
        else:
            self._inserted[first_row - 1].append(comment)

    def _find(self, key: str, start: int, end: int) -> list[int]:
        lines, pattern = self._lines, PATTERNS[key]
        return [
            at
            for at in range(start, end)
            if lines[at][:1] == "#" and pattern.match("\n" + lines[at])
        ]

    def text(self) -> str:
        lines: list[str | None] = list(self._lines)
        for at in self._removed:
            lines[at] = None
        for at in sorted(self._inserted, reverse=True):
            lines[at + 1 : at + 1] = self._inserted[at]
        return "\n".join([each for each in lines if each is not None]) + "\n\n"
