"""Finding a corpus, by path or by the name of its manifest, and reading it."""

import os
import re
import sys
import tomllib
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from importlib.metadata import entry_points
from itertools import combinations
from pathlib import Path
from typing import Any, TypeAlias, Unpack

from corefeat.document import Corpus, Document
from corefeat.errors import CorefeatError, FileError, choose
from corefeat.files import (
    WORDNETS,
    StrPath,
    as_path,
    bundled_corpora,
    data_folder,
)
from corefeat.formats import CURRENT_FORMATS, Readers
from corefeat.formats.choosing import choose_format, files_in_format
from corefeat.formats.loading import FileOptions, Loader
from corefeat.formats.notes import ReadingLog
from corefeat.guard import RUN_RECORD, Inputs, check_output, run_files
from corefeat.inputs import corpus_inputs, inputs_of
from corefeat.lists import PARTS, read_list, read_split
from corefeat.progress import log

_GENERIC_FOLDERS = {"xml", "conll", "conllu", "coref", "dep", "data"}
_WRITTEN_FORMATS = ("conllu", "conll2012", "jsonlines")

Plugins: TypeAlias = StrPath | Iterable[StrPath] | None
"""Python files that add features or readers."""
Load: TypeAlias = Callable[[list[str]], Iterator[Document]]


class ReadingOptions(FileOptions, total=False):
    """How to read a corpus. Every function that takes a corpus takes these."""

    documents: StrPath | Collection[str] | None
    """The documents to read: their names, or a file with one name a line."""


def read_corpus(
    path: StrPath, *, plugins: Plugins = None, **options: Unpack[ReadingOptions]
) -> Corpus:
    """Read a file, a folder with its subfolders, or the corpus that a manifest names."""
    return open_corpus(path, plugins=plugins, **options).read()


def open_corpus(
    corpus: Corpus | StrPath, *, plugins: Plugins = None, **options: Unpack[ReadingOptions]
) -> "CorpusSource":
    """Find a corpus's documents without reading them yet. Installed plug-ins' readers count too."""
    readers = prepare_reading(plugins, options)
    inputs = inputs_of(plugins=readers, **options)
    if isinstance(corpus, Corpus):
        if any(value for key, value in options.items() if key != "documents"):
            raise CorefeatError("give format, language and the like to read_corpus")
        loaded = {document.name: document for document in corpus}
        inputs |= corpus_inputs(corpus.files.values()) | inputs_of(split=corpus.split)
        load: Load = partial(map, loaded.__getitem__)
        if len({each.number for each in corpus}) < len(loaded):  # they were read apart
            load = numbering(load, loaded)
        listing = options.get("documents")
        return CorpusSource(corpus, loaded.keys(), load, listing, inputs, reading_log=None)

    path, outline, declared = _locate(corpus)
    has_own_profile = bool(options.get("profile"))
    options["format"] = options.get("format") or declared.get("format")
    options["language"] = options.get("language") or declared.get("language")
    options["profile"] = options.get("profile") or declared.get("profile")
    files = files_below(path) if path.is_dir() else {path.name: path}
    format_ = choose_format(path, files.values(), options.get("format"), readers.formats)
    if has_own_profile and format_ is not readers.formats["palinka"]:
        log.warning("%s is not PALinkA XML, so the profile is not used for it.", outline.name)
    if options.get("encoding") and format_.function:
        log.warning(
            "The %s reader opens its files itself, so the encoding is not used.",
            format_.description,
        )
    own = files_in_format(path, files, format_, readers.formats.values())
    stems = {file.with_suffix("") for file in own.values()}
    used = {
        name: file
        for name, file in files.items()
        if name in own
        or (file.suffix.lower() in format_.companions and file.with_suffix("") in stems)
    }
    loader = Loader(format_, own, options)
    origins = loader.origins()
    outline = replace(
        outline,
        other_files=[name for name in files if name not in used],
        skipped=loader.skipped,
        files={name: file.absolute() for name, (file, _) in origins.items()},
    )
    # Where no file has the format's extension, a new one of any name might be read.
    endings = format_.companions if any(map(format_.claims, own.values())) else [""]
    inputs |= corpus_inputs(used.values(), path, readers, endings)
    inputs |= inputs_of(split=outline.split)
    load = numbering(loader.load, loader.names)
    may_hold_output = any(format_ is readers.formats[each] for each in _WRITTEN_FORMATS)
    ids = {name: id_ for name, (_, id_) in origins.items()} if may_hold_output else {}
    return CorpusSource(outline, loader.names, load, options.get("documents"), inputs, ids)


def numbering(load: Load, names: Iterable[str]) -> Load:
    """Give each document its place among all the names, whichever of them are loaded."""
    places = {name: place for place, name in enumerate(sorted(names))}
    return lambda some: (replace(each, number=places[each.name]) for each in load(some))


def prepare_reading(plugins: Plugins, options: ReadingOptions) -> Readers:
    """Check the options, and load the plug-ins. Pass the result on in place of `plugins`."""
    if unknown := options.keys() - ReadingOptions.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    if profile := options.get("profile"):
        from corefeat.formats.palinka.profile import load_profile  # it needs pydantic

        load_profile(profile)
    if isinstance(plugins, Readers):
        return plugins
    if plugins or entry_points(group="corefeat.features"):
        from corefeat.features.plugins import load_plugins  # it needs pandas

        return load_plugins(plugins)
    return Readers((), CURRENT_FORMATS.get().copy())


@dataclass(frozen=True)
class CorpusSource:
    """A corpus whose documents are known by name, so that a run reads only those it needs."""

    outline: Corpus
    names: Collection[str]
    load: Load
    listing: StrPath | Collection[str] | None
    inputs: Inputs = field(default_factory=Inputs)
    ids: Mapping[str, str] = field(default_factory=dict)
    """In a format that systems write, each document's id in its file, which may be empty."""
    reading_log: ReadingLog | None = field(default_factory=ReadingLog)
    """None for a corpus that was read before, and had its notes logged then."""

    @cached_property
    def listed(self) -> set[str]:
        """The documents that the user's list names, or all."""
        if self.listing is None:
            return set(self.names)
        return set(read_list(self.listing, self.names, self.outline))

    def parts(self, folder: StrPath, *needed: str) -> dict[str, list[str]]:
        """The documents in each part of a split, less those that the user's list leaves out."""
        known = [*self.names, *self.outline.unread]
        lists = read_split(as_path(folder), known, needed, self.outline)
        parts = {
            part: [each for each in names if each in self.listed] for part, names in lists.items()
        }
        for part in needed:
            if not parts[part]:
                raise CorefeatError(f"none of the chosen documents is in the split's {part} part")
        return parts

    def part(self, split: StrPath | None, part: str | None) -> list[str] | None:
        """The documents in a part of that split or of the corpus's own. None stands for all."""
        if part and (folder := split or self.outline.split):
            part = choose("part", part, PARTS)
            return self.parts(folder, part)[part]
        if part or split:
            raise CorefeatError("to take part of a corpus, name both the split and the part")
        return None

    def protect_from(self, output: Path, *, is_model: bool = False, **settings: Any) -> None:
        """Check an output against this corpus and the inputs that the other `settings` name."""
        check_output(output, self.inputs | inputs_of(**settings), is_model=is_model)

    def chosen(self, only: Collection[str] | None) -> list[str]:
        """These names or else the listed ones, in the order of reading."""
        if not (names := self.listed if only is None else set(only)):
            raise CorefeatError(f"{self.listing} names no documents")
        return sorted(names)

    def skipped_of(self, names: Collection[str]) -> dict[str, str]:
        """After loading these, the invalid ones with their faults. Not all may be."""
        wanted = set(names)
        skipped = {name: why for name, why in self.outline.skipped.items() if name in wanted}
        if len(skipped) == len(wanted):
            raise CorefeatError(f"nothing could be read; {next(iter(skipped.values()))}")
        return skipped

    def stream(self, names: list[str], load: Load | None = None) -> Iterator[Document]:
        """These documents, and then notes on what was left unread. `load` replaces its own."""
        documents = (load or self.load)(names)
        if self.reading_log:
            documents = self.reading_log.watch(documents, self.outline)
        yield from documents
        self.skipped_of(names)  # if that is all of them, no file must appear

    def read(self, only: Collection[str] | None = None) -> Corpus:
        documents = list(self.stream(names := self.chosen(only)))
        self._require_one_annotation(documents)
        wanted, skipped = set(names), self.skipped_of(names)
        _require_one_language(documents)
        unread = [*self.outline.unread, *(name for name in self.names if name not in wanted)]
        return replace(self.outline, documents=documents, unread=unread, skipped=skipped)

    def _require_one_annotation(self, documents: Iterable[Document]) -> None:
        """A system's output that was left beside its input must not be read as more gold."""
        if len(self.ids) < 2:
            return
        copies = defaultdict(list)
        for document in documents:
            copies[document.text_digest].append(document)
        repeated = [each for each in copies.values() if len(each) > 1]
        in_several_files = (
            each for each in repeated if len({self.outline.files[one.name] for one in each}) > 1
        )
        for first, second in (pair for each in in_several_files for pair in combinations(each, 2)):
            ids = {self.ids[first.name], self.ids[second.name]}
            files = {self.outline.files[first.name], self.outline.files[second.name]}
            is_one_document = len(files) == 2 and (len(ids) == 1 or "" in ids)
            if is_one_document and _chains(first) != _chains(second):
                raise CorefeatError(
                    f"{first.name} and {second.name} are one document with different coreference. "
                    "If one is a system's output, move it out of the corpus's folder; otherwise "
                    "leave one out with --documents"
                )
        if repeated:
            (first, second, *_), count = repeated[0], sum(len(each) - 1 for each in repeated)
            log.warning(
                f"Documents of {self.outline.name} that repeat another's words: {count:,}, "
                f"such as {first.name} and {second.name}. If one is a system's output, move it out."
            )


def _chains(document: Document) -> set[frozenset[tuple[int, int]]]:
    return {frozenset((s.start, s.end) for s in chain) for chain in document.mentions.chains()}


def _locate(corpus: StrPath) -> tuple[Path, Corpus, Mapping[str, Any]]:
    """The path, the corpus without its documents, and its manifest. A path wins over a name."""
    path = as_path(corpus)
    if corpus != "" and path.exists():
        place = path.resolve()
        # A folder named for its format, such as ancora-es/xml, says little without its parent.
        is_generic = place.name in _GENERIC_FOLDERS
        return (
            path,
            Corpus(f"{place.parent.name}/{place.name}" if is_generic else place.name, ()),
            {},
        )
    return named_corpus(str(corpus))


def manifest_files() -> dict[str, Path]:
    """By name: that of each corpus, and that of the WordNets."""
    return {file.parent.name: file for file in bundled_corpora().glob("*/manifest.toml")}


def corpus_names() -> set[str]:
    return manifest_files().keys() - {WORDNETS}


def named_corpus(name: str) -> tuple[Path, Corpus, Mapping[str, Any]]:
    """The path that a manifest gives, its corpus without the documents, and the manifest."""
    if name.casefold() not in (names := corpus_names()):
        named = ", ".join(sorted(names))
        raise FileError(name, f"no such file or folder, nor a named corpus ({named})")
    name = name.casefold()
    manifest = tomllib.loads((file := manifest_files()[name]).read_text(encoding="utf-8"))
    path = (bundled_corpora() if manifest.get("bundled") else data_folder()) / manifest["folder"]
    if not path.exists():
        raise FileError(path, f"{name} is not here. {manifest['obtain']}")
    split = file.with_name("split")
    outline = Corpus(name, (), split if split.is_dir() else None, manifest.get("caveat", ""))
    return path, outline, manifest


def files_below(folder: Path) -> dict[str, Path]:
    """The visible files under a folder, but for those that runs made, sorted by relative name."""

    def refuse(error: OSError) -> None:
        raise error

    files, of_runs = {}, set()
    for parent, subfolders, names in os.walk(folder, onerror=refuse, followlinks=True):
        here = Path(parent).resolve()
        subfolders[:] = [
            name
            for name in subfolders
            if not name.startswith(".")
            and not here.is_relative_to((here / name).resolve())  # a link that leads back up
        ]
        if RUN_RECORD in names:
            of_runs |= {Path(parent, name) for name in run_files(here)}
        visible = (Path(parent, name) for name in names if not name.startswith("."))
        for file in (each for each in visible if each not in of_runs):
            if re.search("[\ud800-\udfff]", relative := file.relative_to(folder).as_posix()):
                encoding = sys.getfilesystemencoding().upper()
                cause = f"the name {os.fsencode(relative)!r} is not {encoding}"
                raise FileError(folder, f"{cause}; rename it, or change the locale")
            files[relative] = file
    if not files:
        cause = "this folder holds only a run's results" if of_runs else "this folder is empty"
        raise FileError(folder, cause)
    return dict(sorted(files.items()))


def _require_one_language(documents: list[Document]) -> None:
    examples = {document.language: document.name for document in documents}
    if len(examples) > 1:
        found = " and ".join(f"{language} ({name})" for language, name in examples.items())
        raise CorefeatError(f"the corpus mixes languages: {found}. Read each apart")
