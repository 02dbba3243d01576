"""Finding the documents in a format's files, and reading those that are wanted."""

import gc
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TypedDict

from corefeat.document import Document
from corefeat.errors import CorefeatError, FileError
from corefeat.files import StrPath
from corefeat.formats import Format
from corefeat.formats.drafts import Draft, Entry, Source
from corefeat.formats.drafts.building import Builder, check
from corefeat.languages.guessing import count_words, guess_language
from corefeat.progress import progress
from corefeat.reports.labels import counted

_WORDS_TO_GUESS_FROM = 2000


class FileOptions(TypedDict, total=False):
    format: str | None
    """The format's name. By default the files' names and first lines tell."""
    language: str | None
    """A language code, overriding the one that the files declare or that their words show."""
    encoding: str | None
    """An encoding, overriding UTF-8 or the one that the files declare."""
    profile: StrPath | None
    """For PALinkA: `markable`, `dad`, or a file that names the elements and attributes."""
    skip_invalid: bool
    """Pass over invalid documents, and list them."""


class Loader:
    def __init__(self, format_: Format, files: Mapping[str, Path], options: FileOptions) -> None:
        self._format, self._files, self._options = format_, files, options
        self.skipped: dict[str, str] = {}
        self._entries = {} if format_.read_all else self._index()
        self.names = sorted(files if format_.read_all else [*self._entries, *self.skipped])

    def load(self, names: list[str]) -> Iterator[Document]:
        """The documents, but for any that are skipped."""
        with (
            progress(f"Reading {counted(len(names), 'document')}", len(names)) as advance,
            _no_collection(),
        ):
            if self._format.read_all:
                for document in self._in_bulk(names):
                    yield replace(document, language=self._language(document.language))
                    advance(1)
                return
            drafts = {}
            for name in (each for each in names if each in self._entries):
                with self._skipping(name):
                    _, source, entry = self._entries[name]
                    check(draft := entry.read(), source)
                    drafts[name] = draft
                advance(0.6)
            builders: dict[str, Builder] = {}
            guess = _guess([each for each in drafts.values() if not each.language])
            for name in list(drafts):
                draft = drafts.pop(name)
                if (language := self._language(draft.language or guess)) not in builders:
                    builders[language] = Builder(language)
                yield builders[language].build(draft, name, self._entries[name][0])
                advance(0.4)

    def origins(self) -> dict[str, tuple[Path, str]]:
        """Each document's file, and its id there, which is empty if it has none."""
        whole = {name: (self._files[name], "") for name in self.names if name in self._files}
        found = self._entries.items()
        return whole | {name: (source.path, entry.name) for name, (_, source, entry) in found}

    def _in_bulk(self, names: list[str]) -> Iterator[Document]:
        assert self._format.read_all
        # A fault ends a batch, so skipping takes one file at a time.
        for some in ([each] for each in names) if self._options.get("skip_invalid") else [names]:
            with self._skipping(some[0]):
                files = {name: self._files[name] for name in some}
                yield from self._format.read_all(files, self._options.get("encoding"))

    def _index(self) -> dict[str, tuple[str, Source, Entry]]:
        """A document goes by its id; without one, by its file; and if others share it, by both."""
        assert self._format.entries
        found: list[tuple[str, Source, Entry]] = []
        for file, path in self._files.items():
            source = Source(path, self._options.get("encoding"), self._options.get("profile"))
            with self._skipping(file):
                if not (entries := list(self._format.entries(source))):
                    raise source.error(f"there is no {self._format.description} document here")
                found += [(file, source, each) for each in entries]
        in_corpus = Counter(entry.name or file for file, _, entry in found)
        in_file: Counter[tuple[str, str]] = Counter()
        index = {}
        for file, source, entry in found:
            name = entry.name or file
            if in_corpus[name] > 1:
                in_file[file, name] += 1
                number = in_file[file, name]
                name = f"{file}#{entry.name or number}"
                if entry.name and number > 1:
                    name += f"#{number}"
            index[name] = file, source, entry
        return index

    def _skipping(self, name: str) -> AbstractContextManager[None]:
        return skipping(self.skipped, name, self._options)

    def _language(self, declared: str) -> str:
        return language_of(self._options.get("language") or declared)


@contextmanager
def skipping(skipped: dict[str, str], name: str, options: FileOptions) -> Iterator[None]:
    """If the options say so, note a document's fault and go on."""
    try:
        yield
    except FileError as error:
        if not options.get("skip_invalid"):
            raise
        # A report is passed on, so it does not say where on this machine the corpus is.
        skipped[name] = str(FileError(Path(error.path).name, error.cause, error.line))


def language_of(tag: str) -> str:
    """The language of a tag such as es-ES."""
    if not (found := re.fullmatch(r"([a-z]{2,3})(?:[-_]\w+)*", tag.lower())):
        raise CorefeatError(f"{tag!r} is not a language code; give --language one such as es")
    return found[1]


@contextmanager
def _no_collection() -> Iterator[None]:
    """Reading makes millions of tuples and no cycles, and looking for some takes a fifth longer."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _guess(drafts: list[Draft]) -> str:
    forms = (token.form for each in drafts for token in each.tokens[:_WORDS_TO_GUESS_FROM])
    return guess_language(count_words(forms)) if drafts else ""
