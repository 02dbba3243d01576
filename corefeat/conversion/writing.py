"""The target formats, and writing documents to one file."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias

from corefeat.conversion import conll2012, conllu, html, jsonlines
from corefeat.conversion.tally import Tally
from corefeat.document import Document
from corefeat.errors import FileError, choose
from corefeat.files import StrPath, as_path, is_stream, writing
from corefeat.formats import FORMATS
from corefeat.progress import Advance, progress
from corefeat.reports.labels import counted

Writer: TypeAlias = Callable[[Iterable[Document], Tally], Iterator[str]]
"""Yields the file's text, a document at a time."""

WRITERS: dict[str, Writer] = {
    "conllu": conllu.texts,
    "conll2012": conll2012.texts,
    "jsonlines": jsonlines.texts,
    "html": html.texts,
}
_EXTENSIONS = {
    "conllu": (".conllu",),
    "conll2012": (".conll", "_conll"),
    "jsonlines": (".jsonl", ".jsonlines", ".ndjson"),
    "html": (".html", ".htm"),
}


@dataclass(frozen=True)
class Conversion:
    """What was written, and what was not."""

    file: Path
    format: str
    documents: int
    mentions: int
    entities: int
    losses: dict[str, int]
    """How often each thing was left out or changed."""
    skipped: Mapping[str, str] = field(default_factory=dict)
    """Invalid documents that were passed over on request, each with its fault."""

    def __str__(self) -> str:
        described = FORMATS[self.format].description if self.format in FORMATS else "a web page"
        lines = [
            f"Wrote {counted(self.documents, 'document')}, {counted(self.mentions, 'mention')} and "
            f"{counted(self.entities, 'entity', 'entities')} as {described}: {self.file}"
        ]
        if self.losses:
            lines += ["Left out or changed:"]
            lines += [f"{count:>10,}  {what}" for what, count in self.losses.items()]
        return "\n".join(lines)


def target_of(file: Path, to: str | None) -> str:
    """The format that `to` names, or else the file's extension. A stream's default is CoNLL-U."""
    if to is not None:
        return choose("target format", to, WRITERS)
    for name, extensions in _EXTENSIONS.items():
        if file.name.lower().endswith(extensions):
            return name
    if is_stream(file):
        return "conllu"
    cause = f"name a .conllu, .conll, .jsonl or .html file, or give --to {'|'.join(WRITERS)}"
    raise FileError(file, cause)


def write_documents(
    documents: Sequence[Document], output: StrPath, to: str | None = None
) -> Conversion:
    """Write the documents with their `mentions`. The file appears whole or not at all."""
    file = as_path(output)
    to = target_of(file, to)
    with progress(f"Writing {counted(len(documents), 'document')}", len(documents)) as advance:
        return write_stream(documents, file, to, advance)


def write_stream(
    documents: Iterable[Document], file: Path, to: str, advance: Advance = lambda _: None
) -> Conversion:
    """Write each document as it comes. `to` is a key of `WRITERS`."""
    tally, count = Tally(), 0

    def writable() -> Iterator[Document]:
        nonlocal count
        for document in documents:
            if len(document.tokens):
                count += 1
                yield document
            else:
                tally.lose("texts without words, left out")
            advance(1)

    with writing(file) as stream:
        stream.writelines(map(str.encode, WRITERS[to](writable(), tally)))
    return Conversion(file, to, count, tally.mentions, tally.entities, tally.losses)
