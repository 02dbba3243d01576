"""The corpus formats that can be read, by name."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TypeAlias

from corefeat.document import LINKS, Document, Token
from corefeat.errors import CorefeatError, FileError
from corefeat.formats.drafts import Draft, Entry, Marked, Source

Reader: TypeAlias = Callable[[Path], Iterable[Draft]]

_OPENING_BYTES = 2**16
_BEGIN_DOCUMENT = r"(?i:#[ \t]*begin[ \t_-]*document)"


@dataclass(frozen=True)
class Format:
    description: str
    suffixes: Sequence[str]
    """How its files' names end, in lower case."""
    opening: str
    """A pattern that the first lines of its files match."""
    entries: Callable[[Source], Iterable[Entry]] | None = None
    read_all: Callable[[Mapping[str, Path], str | None], Iterator[Document]] | None = None
    """In place of `entries`, for a format with one document a file that is read in bulk."""
    companions: Sequence[str] = ()
    """The suffixes of other files that belong to a document."""
    function: Reader | None = None
    """A user's reader."""

    def claims(self, file: Path) -> bool:
        return file.name.lower().endswith(tuple(self.suffixes))

    def recognises(self, file: Path) -> bool:
        with file.open("rb") as stream:
            return self.opens(stream.read(_OPENING_BYTES))

    def opens(self, content: bytes) -> bool:
        # Without its zero bytes, UTF-16 shows its markup too.
        opening = content[:_OPENING_BYTES].replace(b"\0", b"").decode("latin-1")
        return bool(self.opening and re.search(self.opening, opening, re.MULTILINE))


def _late(module: str, function: str = "entries") -> Callable[..., Iterator]:  # type: ignore[type-arg]
    """A reader is imported only if its format is met."""
    return lambda *arguments: getattr(import_module(f"{__name__}.{module}"), function)(*arguments)


# Where formats share a suffix, the first that recognises the file wins, and otherwise the last.
FORMATS = {
    "ancora": Format("AnCora XML", [".xml"], r"<article[\s>/]", read_all=_late("ancora", "read")),
    "cdt": Format("Copenhagen Dependency Treebank", [".tag"], r'^<W .*\bin="', _late("cdt")),
    "palinka": Format("PALinkA XML", [".xml"], r"<(?i:w)[\s>]", _late("palinka")),
    # Many corpora have some other .tsv file beside them, so that suffix alone claims nothing.
    # It comes before CoNLL-U, whose rows can look like its own.
    "links": Format(
        "a table of head-word links", [".links.tsv"], r"(?i)\bante[_ -]tok\b", _late("head_links")
    ),
    "conllu": Format(
        "CoNLL-U",
        [".conllu", ".conll"],
        rf"\A(?![\s\S]*{_BEGIN_DOCUMENT})[\s\S]*?"
        r"^(?:\xef\xbb\xbf)?(?:# *(?:newdoc|sent_id|global\.Entity)|1(?:\t[^\t\n]*){5}\t[\d_]+\t)",
        _late("conllu"),
    ),
    "conll2012": Format(
        "CoNLL-2012", [".conll", "_conll", "_skel"], _BEGIN_DOCUMENT, _late("conll2012")
    ),
    "ontonotes": Format(
        "OntoNotes",
        [".coref"],
        r"(?i)<DOC\s+DOCNO\s*=",
        _late("ontonotes"),
        companions=[".parse", ".name", ".speaker"],
    ),
    "jsonlines": Format(
        "jsonlines", [".jsonl", ".jsonlines", ".ndjson"], r'^\W*\{.*"sentences"', _late("jsonlines")
    ),
}
_BUILT_IN = frozenset(FORMATS)
CURRENT_FORMATS = ContextVar("formats", default=FORMATS)
"""Where `reader` registers. While a plug-in runs, it is a copy for that call alone."""


@dataclass(frozen=True, eq=False)
class Readers:
    """The formats that one call can read. It can be passed on in place of its plug-in files."""

    files: Sequence[Path]
    formats: Mapping[str, Format]

    def __iter__(self) -> Iterator[Path]:
        return iter(self.files)


def reader(name: str, suffixes: str | Iterable[str]) -> Callable[[Reader], Reader]:
    """Register a function that takes a file's path and yields a `Draft` for each document."""
    endings = [each.lower() for each in ([suffixes] if isinstance(suffixes, str) else suffixes)]
    if name.casefold() in _BUILT_IN:
        raise CorefeatError(f"there is already a format named {name}")

    def register(function: Reader) -> Reader:
        entries = partial(_entries_of, name, function)
        CURRENT_FORMATS.get()[name.casefold()] = Format(
            name, endings, "", entries, function=function
        )
        return function

    return register


def _entries_of(name: str, function: Reader, source: Source) -> list[Entry]:
    try:
        drafts = list(map(_checked, function(source.path)))
        return [Entry(each.name, partial(_given, each)) for each in drafts]
    except FileError:
        raise
    except Exception as error:  # a user's code can raise anything
        raise source.error(f"the {name} reader failed: {type(error).__name__}: {error}") from error


def _checked(draft: Draft) -> Draft:
    """The slips that a user's reader is likely to make, beyond those of any file."""
    size, sentences = len(draft.tokens), max(1, len(draft.sentence_ends))
    if not all(
        isinstance(t, Token) and isinstance(t.form, str) and isinstance(t.lemma, str)
        for t in draft.tokens
    ):
        raise TypeError("each token must be a corefeat.Token whose form and lemma are text")
    for mention in draft.mentions:
        if not isinstance(mention, Marked) or mention.link not in LINKS:
            raise TypeError(f"each mention must be a corefeat.Marked with a link among {LINKS}")
        if mention.start == mention.end and mention.head is None:
            raise ValueError("a mention's end is exclusive, and a zero mention needs a head")
    if not all(0 <= start < end <= size for start, end in draft.noun_phrases or ()):
        raise ValueError("a noun phrase is empty, or lies outside the text")
    if len(draft.speakers) not in (0, sentences):
        raise ValueError("there must be one speaker for each sentence, or none")
    return draft


def _given(draft: Draft) -> Draft:
    return draft
