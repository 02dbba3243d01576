"""What a learner is told of each pronoun: a window of words, lemmas and tags, or its syntax."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy.sparse import csr_matrix

from corefeat.arrays import Ints, offsets_of
from corefeat.document import Document, Token
from corefeat.errors import CorefeatError
from corefeat.escaping import for_arff
from corefeat.studies.pronouns.instances import Pronoun, written
from corefeat.studies.pronouns.syntax import Parse

WORDS, SYNTAX = "words", "syntax"
_LAYERS = {
    WORDS: ("word",),
    "lemmas": ("word", "lemma"),
    "tags": ("word", "tag"),
    "both": ("word", "lemma", "tag"),
}
INPUTS = (*_LAYERS, SYNTAX)
MOST_WORDS = 10

_READERS: dict[str, Callable[[Token], str]] = {
    "word": written,
    "lemma": lambda token: token.lemma.casefold(),
    "tag": lambda token: token.tag or token.pos,
}
_OUTSIDE = "<none>"


class Window(NamedTuple):
    before: int
    after: int

    @classmethod
    def of(cls, text: Any) -> "Window":
        found = re.fullmatch(r"([0-9]{1,2})\+([0-9]{1,2})", str(text))
        if not found or max(map(int, found.groups())) > MOST_WORDS:
            raise CorefeatError(
                f"a window is the words before and after, as in 1+2, at most {MOST_WORDS} on "
                f"each side; got {text!r}"
            )
        return cls(int(found[1]), int(found[2]))

    def __str__(self) -> str:
        return f"{self.before}+{self.after}"


PAPER_WINDOWS = tuple(map(Window.of, ["1+2", "1+3", "2+2", "2+3", "2+4", "3+5"]))
ENRICHED_WINDOW = Window(1, 3)


class Context(NamedTuple):
    input: str
    window: Window | None = None

    def __str__(self) -> str:
        return f"{self.input} {self.window}" if self.window else self.input

    def rows(
        self, documents: Sequence[Document], pronouns: Iterable[Pronoun]
    ) -> list[dict[str, str]]:
        rows = []
        for number, own in groupby(pronouns, key=lambda each: each.document):
            document, positions = documents[number], [each.position for each in own]
            if self.window:
                rows += [_window(document, at, self.window, self.input) for at in positions]
            else:
                rows += map(Parse(document).features, positions)
        return rows


def contexts_of(inputs: Sequence[str], windows: Sequence[Window] | None) -> list[Context]:
    """Without `windows`, the paper's design: six for words, and one where more is added."""

    def tried(name: str) -> Sequence[Window | None]:
        usual = PAPER_WINDOWS if name == WORDS else [ENRICHED_WINDOW]
        return [None] if name == SYNTAX else windows or usual

    return list(dict.fromkeys(Context(name, each) for name in inputs for each in tried(name)))


def _window(document: Document, at: int, window: Window, name: str) -> dict[str, str]:
    """It runs across sentences, as a reader's eye does."""
    tokens = document.tokens
    return {
        f"{layer}{offset:+}": (
            _READERS[layer](tokens[at + offset]) if 0 <= at + offset < len(tokens) else _OUTSIDE
        )
        for layer in _LAYERS[name]
        for offset in range(-window.before, window.after + 1)
    }


class Symbols:
    """A table of symbols, in the forms that learners take."""

    def __init__(self, rows: Sequence[dict[str, str]]) -> None:
        table = pd.DataFrame(rows)
        columns = [pd.factorize(table[name], sort=True)[0] for name in table]
        self.codes: Ints = np.stack(columns, axis=1)
        self.sizes: Ints = self.codes.max(axis=0) + 1

    @cached_property
    def one_hot(self) -> Any:
        cells = (self.codes + offsets_of(self.sizes)[:-1]).ravel()
        starts = np.arange(0, cells.size + 1, len(self.sizes))
        return csr_matrix((np.ones(cells.size, np.float32), cells, starts))


def arff(rows: Sequence[dict[str, str]], functions: Sequence[str]) -> str:
    """The function is the last attribute, which Weka takes as the class."""
    table = pd.DataFrame(rows).assign(function=list(functions)).map(for_arff)
    attributes = [
        f"@attribute {for_arff(name)} {{{','.join(sorted(set(table[name])))}}}"
        for name in table.columns
    ]
    data = map(",".join, table.itertuples(index=False))
    return "\n".join(["@relation pronoun_functions", "", *attributes, "", "@data", *data, ""])
