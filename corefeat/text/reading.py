"""Text files and standard input as a corpus, which is parsed as it is read."""

import os
import re
import sys
from collections.abc import Iterator, Mapping
from itertools import chain
from pathlib import Path
from typing import TypeGuard

from corefeat.annotation.loading import PipelineChoice
from corefeat.corpus import CorpusSource, ReadingOptions, files_below, numbering
from corefeat.document import Corpus, Document
from corefeat.errors import CorefeatError, FileError
from corefeat.files import MAX_TEXT_BYTES, StrPath, as_path, check_size, decoding
from corefeat.formats import FORMATS, Readers
from corefeat.formats.drafts import Draft
from corefeat.formats.drafts.building import Builder
from corefeat.formats.loading import skipping
from corefeat.inputs import corpus_inputs, inputs_of
from corefeat.languages import UNDETERMINED
from corefeat.portions import portions
from corefeat.progress import log, progress
from corefeat.text.cleaning import Cleaned
from corefeat.text.language import opening_of, other_language, pipeline_for
from corefeat.text.parsing import Parser

TEXT = "text"
"""The name that `--format` has for it."""
STANDARD_INPUT = "-"
SUFFIXES = (".txt", ".text", ".md")

_CHARACTERS_IN_A_STAGE = 1_000_000
_BINARY = re.compile(r"\0|\A%PDF-")


def is_text(
    given: Corpus | StrPath, readers: Readers, reading: ReadingOptions
) -> TypeGuard[StrPath]:
    """Whether this is plain text: said to be, or named as such and in no corpus format."""
    format = reading.get("format")
    if isinstance(given, Corpus):
        return False
    if format or given == STANDARD_INPUT:
        if given == STANDARD_INPUT and (format or TEXT).casefold() != TEXT:
            raise FileError("standard input", f"it is read as plain text; give {format} in a file")
        return (format or TEXT).casefold() == TEXT
    path, formats = as_path(given), readers.formats.values()
    if given == "" or not path.is_dir():
        if not path.is_file() or any(f.claims(path) or f.recognises(path) for f in formats):
            return False
        if path.suffix.lower() not in ("", *SUFFIXES):
            cause = f"this is neither a corpus that corefeat reads nor a {SUFFIXES[0]} file"
            raise FileError(path, f"{cause}; if it is plain text, give --format {TEXT}")
        return True
    files = files_below(path).values()
    texts = sum(map(_is_named_as_text, files))
    claimed = sum(any(each.claims(file) for each in formats) for file in files)
    if 0 < claimed <= texts:
        log.warning(f"{path} is read as a corpus. For its text files, give --format {TEXT}.")
    return texts > 0 and not claimed


def _is_named_as_text(file: Path) -> bool:
    return file.suffix.lower() in SUFFIXES


def open_texts(
    given: StrPath,
    pipeline: PipelineChoice,
    readers: Readers,
    reading: ReadingOptions,
    language: str = UNDETERMINED,
) -> CorpusSource:
    """Each file is a document. `language` is that of the model that they are read for."""
    if reading.get("profile"):
        log.warning("Plain text is not PALinkA XML, so the profile is not used for it.")
    path = None if given == STANDARD_INPUT else as_path(given)
    texts, others = _text_files(path, readers) if path else ({}, [])
    files: Mapping[str, Path | None] = texts or {"stdin": None}
    loader = _Loader(files, pipeline, reading, language)
    places = {name: file.absolute() for name, file in texts.items()}
    outline = Corpus(Path(given).name, (), other_files=others, skipped=loader.skipped, files=places)
    # Where no file is named as text, any new one would be read.
    endings = SUFFIXES if all(map(_is_named_as_text, texts.values())) else ("",)
    inputs = corpus_inputs(texts.values(), path, readers, endings)
    inputs |= inputs_of(plugins=readers, **reading)
    load = numbering(loader.load, files)
    return CorpusSource(outline, list(files), load, reading.get("documents"), inputs)


def _text_files(path: Path, readers: Readers) -> tuple[dict[str, Path], list[str]]:
    """Those named as text or, if there are none, all but those of corpora; and the others."""
    if not path.is_dir():
        return {os.fsencode(path.name).decode(errors="replace"): path}, []
    files, formats = files_below(path), readers.formats.values()
    texts = {name: file for name, file in files.items() if _is_named_as_text(file)} or {
        name: file for name, file in files.items() if not any(f.claims(file) for f in formats)
    }
    if not texts:
        raise FileError(path, f"this folder holds no {SUFFIXES[0]} files")
    return texts, [name for name in files if name not in texts]


def read_typed(file: Path | None, encoding: str | None) -> str:
    """Every character of a file or of standard input, with its BOM and line ends as they are."""
    name = file or "standard input"
    if file:
        check_size(name, file.stat().st_size)
    content = file.read_bytes() if file else sys.stdin.buffer.read(MAX_TEXT_BYTES + 1)
    check_size(name, len(content))
    with decoding(name, encoding):
        text = content.decode(encoding or "utf-8")
    if _BINARY.search(text):
        cause = "this is a binary file, or UTF-16; save it as UTF-8 text, or see --encoding"
        raise FileError(name, cause)
    return text


class _Loader:
    def __init__(
        self,
        files: Mapping[str, Path | None],
        pipeline: PipelineChoice,
        reading: ReadingOptions,
        language: str,
    ) -> None:
        self._files, self._pipeline, self._reading = files, pipeline, reading
        self._language = language
        self._piped: dict[str, str] = {}
        """What cannot be read twice."""
        self.skipped: dict[str, str] = {}

    def load(self, names: list[str]) -> Iterator[Document]:
        """Every file is checked before the first is parsed, which takes far longer."""
        openings, sizes, declared = {}, {}, self._reading.get("language")
        skips_foreign = self._reading.get("skip_invalid") and not declared
        for name in names:
            with skipping(self.skipped, name, self._reading):
                text = self._read(name)
                if skips_foreign and (shown := other_language(opening_of(text), self._language)):
                    raise FileError(name, f"this text seems to be in {shown}")
                openings[name], sizes[name] = opening_of(text), len(text)
        if not openings:
            raise CorefeatError(f"nothing could be read; {self.skipped[names[0]]}")
        texts = chain(openings.values(), map(self._read, openings))
        if self._pipeline is None and not any(Cleaned(each).text.strip() for each in texts):
            # No word shows a language, and none needs a parser.
            yield from (Builder(self._language).build(Draft(), name) for name in openings)
            return
        parser = Parser(pipeline_for(openings, self._pipeline, declared, self._language))
        for some in portions(sizes, sizes.__getitem__, _CHARACTERS_IN_A_STAGE):
            stage = f"Parsing {some[0]}" + f" and {len(some) - 1:,} more" * (len(some) > 1)
            with progress(stage, sum(sizes[name] for name in some)) as advance:
                parsed = [parser.parse(self._read(name), name, advance) for name in some]
            yield from parsed

    def _read(self, name: str) -> str:
        if name in self._piped:
            return self._piped[name]
        text = read_typed(file := self._files[name], self._reading.get("encoding"))
        if not (file and file.is_file()):
            self._piped[name] = text
            self._refuse_corpus(file or "standard input", text)
        return text

    def _refuse_corpus(self, name: StrPath, text: str) -> None:
        """A pipe cannot be looked at before it is taken for plain text."""
        content = text.encode(errors="replace")
        found = next((each for each in FORMATS.values() if each.opens(content)), None)
        if found and not self._reading.get("format"):
            cause = f"this seems to be {found.description}, which must be given as a file"
            raise FileError(name, f"{cause}; if it is plain text, give --format {TEXT}")
