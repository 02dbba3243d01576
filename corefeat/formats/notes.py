"""Notes on what reading a corpus left out or guessed, for reports and for standard error."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import PurePosixPath

from corefeat.document import Corpus, Document, Place
from corefeat.progress import log
from corefeat.reports.labels import counted, some_of

_PLACES_SHOWN = 2
_DOCUMENTATION = re.compile(
    r"(?:readme|licen[cs]e|copying|copyright|citation|changelog)(?![a-z])", re.IGNORECASE
)


def reading_notes(corpus: Corpus) -> list[str]:
    """A sentence for each skipped document, each kind of flaw, and the files that were not read."""
    flaws = _Flaws()
    for document in corpus:
        flaws.add(document)
    return list(_notes(corpus.name, corpus.skipped, flaws, corpus.other_files))


class ReadingLog:
    """Logs a corpus's notes. A document that is read again adds none."""

    def __init__(self) -> None:
        self._seen: set[str] = set()
        self._logged: set[str] = set()

    def watch(self, documents: Iterable[Document], outline: Corpus) -> Iterator[Document]:
        """Yield the documents, and log the notes after the last one.

        `outline` is their corpus. Its `skipped` may grow while they are read.
        """
        flaws = _Flaws()
        for document in documents:
            if document.name not in self._seen:
                self._seen.add(document.name)
                flaws.add(document)
            yield document
        for note in _notes(outline.name, outline.skipped, flaws, outline.other_files):
            if note not in self._logged:
                self._logged.add(note)
                log.warning(note)


class _Flaws:
    """How often each kind of flaw was met, and its first places."""

    def __init__(self) -> None:
        self.counts = Counter[str]()
        self.places = defaultdict[str, list[Place]](list)

    def add(self, document: Document) -> None:
        for kind, places in document.oddity_places.items():
            self.counts[kind] += document.oddities.get(kind, len(places))
            first = sorted({*self.places[kind], *places})
            self.places[kind] = first[:_PLACES_SHOWN]


def _notes(
    corpus: str, skipped: Mapping[str, str], flaws: _Flaws, other_files: Sequence[str]
) -> Iterator[str]:
    for name, fault in skipped.items():
        yield f"Skipped as invalid: {name} ({fault})."
    for kind, count in flaws.counts.items():
        places = flaws.places[kind]
        where = f"{'first ' if count > len(places) else ''}at {' and '.join(map(str, places))}"
        times = "" if count == 1 else f" {count:,} times,"
        yield f"Unread or guessed in {corpus}: {kind},{times} {where}."
    if files := [each for each in other_files if not _is_documentation(each)]:
        yield f"Not read in {corpus}: {counted(len(files), 'other file')} ({some_of(files)})."


def _is_documentation(file: str) -> bool:
    return bool(_DOCUMENTATION.match(PurePosixPath(file).name))
