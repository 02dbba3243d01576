"""Finding a corpus, by path or by the name of its manifest, and reading it."""

import os
import re
import tomllib
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any, TypeAlias, Unpack

from corefeat.document import Corpus, Document
from corefeat.errors import CorefeatError, FileError, choose
from corefeat.files import StrPath, as_path, bundled_corpora, cache_folder
from corefeat.formats.choosing import choose_format
from corefeat.formats.loading import FileOptions, Loader
from corefeat.lists import PARTS, read_list, read_split
from corefeat.progress import log

WORDNETS = "wordnet"
"""The name under which WordNets are fetched, and by which `--wordnet` finds them."""

_GENERIC_FOLDERS = {"xml", "conll", "conllu", "coref", "dep", "data"}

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
    prepare_reading(plugins, options)
    if isinstance(corpus, Corpus):
        if any(value for key, value in options.items() if key != "documents"):
            raise CorefeatError("give format, language and the like to read_corpus")
        loaded = {document.name: document for document in corpus}
        return CorpusSource(
            corpus, loaded.keys(), partial(map, loaded.__getitem__), options.get("documents")
        )

    path, outline, declared = _locate(corpus)
    options["format"] = options.get("format") or declared.get("format")
    options["language"] = options.get("language") or declared.get("language")
    options["profile"] = options.get("profile") or declared.get("profile")
    files = files_below(path) if path.is_dir() else {path.name: path}
    format_ = choose_format(path, files.values(), options.get("format"))
    own = {name: file for name, file in files.items() if file == path or format_.claims(file)}
    if not own:
        raise FileError(path, f"this folder holds no {format_.suffixes[0]} files")
    stems = {file.with_suffix("") for file in own.values()}
    used = {
        name: file
        for name, file in files.items()
        if name in own
        or (file.suffix.lower() in format_.companions and file.with_suffix("") in stems)
    }
    others = [name for name in files if name not in used]
    loader = Loader(format_, own, options)
    outline = replace(outline, other_files=others, skipped=loader.skipped)
    load = numbering(loader.load, loader.names)
    return CorpusSource(outline, loader.names, load, options.get("documents"), used.values())


def numbering(load: Load, names: Iterable[str]) -> Load:
    """Give each document its place among all the names, whichever of them are loaded."""
    places = {name: place for place, name in enumerate(sorted(names))}
    return lambda some: (replace(each, number=places[each.name]) for each in load(some))


def prepare_reading(plugins: Plugins, options: ReadingOptions) -> None:
    """Check the options' names, and register the plug-ins' readers."""
    if unknown := options.keys() - ReadingOptions.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    if plugins or entry_points(group="corefeat.features"):
        from corefeat.features.plugins import available_features  # it needs pandas

        available_features(plugins or ())


def log_skipped(corpus: Corpus) -> None:
    """For the commands that write no report to list them in."""
    for name, fault in corpus.skipped.items():
        log.warning("Skipped %s: %s", name, fault)


@dataclass(frozen=True)
class CorpusSource:
    """A corpus whose documents are known by name, so that a run reads only those it needs."""

    outline: Corpus
    names: Collection[str]
    load: Load
    listing: StrPath | Collection[str] | None
    files: Collection[Path] = ()

    @cached_property
    def listed(self) -> set[str]:
        """The documents that the user's list names, or all."""
        if self.listing is None:
            return set(self.names)
        return set(read_list(self.listing, self.names))

    def parts(self, folder: StrPath, *needed: str) -> dict[str, list[str]]:
        """The documents in each part of a split, less those that the user's list leaves out."""
        lists = read_split(as_path(folder), [*self.names, *self.outline.unread], needed)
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

    def protect_from(self, output: Path) -> None:
        """Refuse to write over one of the corpus's files, under whatever name."""
        if output.is_file() and any(map(output.samefile, self.files)):
            raise FileError(output, "this file is the corpus, or part of it; name another to write")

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

    def read(self, only: Collection[str] | None = None) -> Corpus:
        documents = list(self.load(names := self.chosen(only)))
        wanted, skipped = set(names), self.skipped_of(names)
        _require_one_language(documents)
        unread = [*self.outline.unread, *(name for name in self.names if name not in wanted)]
        return replace(self.outline, documents=documents, unread=unread, skipped=skipped)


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


def data_folder() -> Path:
    """Where named corpora are."""
    return Path(os.environ.get("COREFEAT_DATA") or cache_folder())


def manifest_files() -> dict[str, Path]:
    """By name: that of each corpus, and that of the WordNets."""
    return {file.parent.name: file for file in bundled_corpora().glob("*/manifest.toml")}


def corpus_names() -> set[str]:
    return manifest_files().keys() - {WORDNETS}


def named_corpus(name: str) -> tuple[Path, Corpus, Mapping[str, Any]]:
    """The path that a manifest gives, its corpus without the documents, and the manifest."""
    if name not in (names := corpus_names()):
        named = ", ".join(sorted(names))
        raise FileError(name, f"no such file or folder, nor a named corpus ({named})")
    manifest = tomllib.loads((file := manifest_files()[name]).read_text(encoding="utf-8"))
    path = (bundled_corpora() if manifest.get("bundled") else data_folder()) / manifest["folder"]
    if not path.exists():
        raise FileError(path, f"{name} is not here. {manifest['obtain']}")
    split = file.with_name("split")
    outline = Corpus(name, (), split if split.is_dir() else None, manifest.get("caveat", ""))
    return path, outline, manifest


def files_below(folder: Path) -> dict[str, Path]:
    """The visible files under a folder, but for those of run folders, sorted by relative name."""

    def refuse(error: OSError) -> None:
        raise error

    files = {}
    for parent, subfolders, names in os.walk(folder, onerror=refuse, followlinks=True):
        here = Path(parent).resolve()
        subfolders[:] = [
            name
            for name in subfolders
            if not name.startswith(".")
            and not here.is_relative_to((here / name).resolve())  # a link that leads back up
            and not (here / name / "run.json").exists()
        ]
        for file in (Path(parent, name) for name in names if not name.startswith(".")):
            if re.search("[\ud800-\udfff]", relative := file.relative_to(folder).as_posix()):
                raise FileError(
                    folder, f"the name {os.fsencode(relative)!r} is not UTF-8; rename it"
                )
            files[relative] = file
    if not files:
        raise FileError(folder, "this folder is empty")
    return dict(sorted(files.items()))


def _require_one_language(documents: list[Document]) -> None:
    examples = {document.language: document.name for document in documents}
    if len(examples) > 1:
        found = " and ".join(f"{language} ({name})" for language, name in examples.items())
        raise CorefeatError(f"the corpus mixes languages: {found}. Read each apart")
