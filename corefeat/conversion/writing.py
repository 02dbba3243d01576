"""The target formats, and writing documents to one file."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias

from corefeat.conversion import conll2012, conllu, jsonlines
from corefeat.conversion.tally import Tally
from corefeat.document import Document
from corefeat.errors import FileError, choose
from corefeat.files import StrPath, as_path, atomic
from corefeat.formats import FORMATS
from corefeat.progress import Advance, progress

Writer: TypeAlias = Callable[[Iterable[Document], Tally], Iterator[str]]
"""Yields the text of each document."""

WRITERS: dict[str, Writer] = {
    "conllu": conllu.texts,
    "conll2012": conll2012.texts,
    "jsonlines": jsonlines.texts,
}
_EXTENSIONS = {
    "conllu": (".conllu",),
    "conll2012": (".conll", "_conll"),
    "jsonlines": (".jsonl", ".jsonlines", ".ndjson"),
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
        lines = [
            f"Wrote {self.documents:,} documents, {self.mentions:,} mentions and "
            f"{self.entities:,} entities as {FORMATS[self.format].description}: {self.file}"
        ]
        if self.losses:
            lines += ["Left out or changed:"]
            lines += [f"{count:>10,}  {what}" for what, count in self.losses.items()]
        lines += [f"Skipped {name}: {fault}" for name, fault in self.skipped.items()]
        return "\n".join(lines)


def target_of(file: Path, to: str | None) -> str:
    """The format that `to` names, or else the file's extension."""
    if to is not None:
        return choose("target format", to, WRITERS)
    for name, extensions in _EXTENSIONS.items():
        if file.name.lower().endswith(extensions):
            return name
    cause = f"name a .conllu, .conll or .jsonl file, or give --to {'|'.join(WRITERS)}"
    raise FileError(file, cause)


def write_documents(
    documents: Sequence[Document], output: StrPath, to: str | None = None
) -> Conversion:
    """Write the documents with their `mentions`. The file appears whole or not at all."""
    file = as_path(output)
    to = target_of(file, to)
    with progress(f"Writing {len(documents):,} documents", len(documents)) as advance:
        return write_stream(documents, file, to, advance)


def write_stream(
    documents: Iterable[Document], file: Path, to: str, advance: Advance = lambda _: None
) -> Conversion:
    """Write each document as it comes. `to` is a key of `WRITERS`."""
    tally, count = Tally(), 0
    with atomic(file) as scratch, scratch.open("w", encoding="utf-8", newline="\n") as stream:
        for text in WRITERS[to](documents, tally):
            stream.write(text)
            count += 1
            advance(1)
    return Conversion(file, to, count, tally.mentions, tally.entities, tally.losses)
