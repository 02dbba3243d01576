"""A document in plain lists, as a reader fills it. Positions count tokens from 0."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from corefeat.document import Edge, Lines, Link, Token
from corefeat.errors import FileError
from corefeat.files import StrPath, read_text
from corefeat.formats.drafts.notation import Nodes

_PLACES_KEPT = 5


class Marked(NamedTuple):
    """An annotated mention, from `start` up to `end`. A zero mention ends where it starts."""

    start: int
    end: int
    entity: str
    link: Link = "identity"
    head: int | None = None
    """By default the syntax tells. A zero mention must give the word that governs it."""
    parts: Sequence[tuple[int, int]] = ()
    attributes: Mapping[str, str] | None = None


@dataclass
class Draft:
    tokens: list[Token] = field(default_factory=list)
    """An untagged word is `Token(form, form)`."""
    sentence_ends: list[int] = field(default_factory=list)
    mentions: list[Marked] = field(default_factory=list)
    governors: list[int] = field(default_factory=list)
    """As in `Document`, with content words as heads. Empty if there is no syntax."""
    relations: list[str] = field(default_factory=list)
    noun_phrases: list[tuple[int, int]] | None = None
    """From a constituency tree, pronouns and possessives too. By default, from the governors."""
    speakers: list[str] = field(default_factory=list)
    edges: list[Edge] = field(default_factory=list)
    split_antecedents: dict[str, list[str]] = field(default_factory=dict)
    name: str = ""
    """For a user's reader that finds several documents in a file."""
    language: str = ""
    """By default it is told from the words."""
    genre: str = ""
    oddities: Counter[str] = field(default_factory=Counter)
    sentence_lines: list[int] = field(default_factory=list)
    """Where each sentence starts in the file, for errors."""
    text: str = ""
    """What it was read from, for the corpus's fingerprint. By default, the draft's own content."""
    nodes: Nodes | None = None
    is_flat: bool = False
    """The format has no way to write a zero, or a mention with a gap."""
    zones: list[int] = field(default_factory=list, repr=False)  # the repr is a fingerprint
    conllu: Lines | None = field(default=None, repr=False)
    is_part: bool = field(default=False, repr=False)
    """As in `Document`."""
    token_lines: Sequence[int] = field(default=(), repr=False)
    """The line of each token, where that says more than `sentence_lines`."""
    oddity_lines: dict[str, list[tuple[int, str]]] = field(default_factory=dict, repr=False)
    """Filled by `note`: the first lines of each oddity, each with its detail."""
    harmless: set[str] = field(default_factory=set, repr=False)
    """Filled by `count_harmless`."""
    predictions: Callable[[], "Draft"] | None = field(default=None, repr=False)
    """Reads the document again with the mentions that a system predicted, if the file has both."""
    dropped_rows: dict[int, int] = field(default_factory=dict, repr=False)
    """As in `Notated`."""

    def note(self, kind: str, line: int | None = None, count: int = 1, detail: str = "") -> None:
        """Count something that was left unread or guessed. Every command tells the user."""
        self.oddities[kind] += count
        if count and len(lines := self.oddity_lines.setdefault(kind, [])) < _PLACES_KEPT:
            lines.append((line or 0, detail))

    def count_harmless(self, kind: str, count: int = 1) -> None:
        """Count an oddity that loses nothing. Only `stats` shows it."""
        self.oddities[kind] += count
        self.harmless.add(kind)

    def line_of(self, position: int) -> int | None:
        """The line of a token or, failing that, of its sentence or document."""
        lines = self.token_lines or self.sentence_lines
        at = position if self.token_lines else bisect_right(self.sentence_ends, position)
        return lines[min(at, len(lines) - 1)] if lines else None


class Entry(NamedTuple):
    """A document that has been found, and is read only if it is wanted."""

    name: str
    """Its id in the file. Without one, it is named after the file."""
    read: Callable[[], Draft]


@dataclass(frozen=True)
class Source:
    """A file, with what the user said about it."""

    path: Path
    encoding: str | None = None
    profile: StrPath | None = None
    """A PALinkA profile's name or path."""

    def text(self) -> str:
        """Accents are composed, so that they compare equal however they were typed."""
        return normalize("NFC", read_text(self.path, self.encoding))

    def error(self, cause: str, line: int | None = None) -> FileError:
        return FileError(self.path, cause, line)
