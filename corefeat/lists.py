"""Lists of document names, as given to `--documents` and kept in a split."""

import os
import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cached_property
from itertools import combinations
from os import PathLike
from pathlib import Path, PurePosixPath
from unicodedata import normalize

from corefeat.document import Corpus
from corefeat.errors import FileError, suggest
from corefeat.files import StrPath, as_path, read_text, real_path

PARTS = ("train", "dev", "test")


def read_split(
    folder: Path, known: Collection[str], needed: Iterable[str], corpus: Corpus
) -> dict[str, list[str]]:
    """The documents of each part that a split has. No document may be in two."""
    if not folder.is_dir():
        raise FileError(folder, "a split is a folder with train.txt, test.txt and perhaps dev.txt")
    present = {file.name.lower(): file for file in folder.iterdir()}
    files = {part: present[f"{part}.txt"] for part in PARTS if f"{part}.txt" in present}
    lists = {part: read_list(file, known, corpus) for part, file in files.items()}
    for part in needed:
        if not lists.get(part):
            raise FileError(folder, f"this split has no {part}.txt, or it names no documents")
    for first, second in combinations(lists, 2):
        for name, line in lists[second].items():
            if name in lists[first]:
                raise FileError(files[second], f"{name} is in both {first} and {second}", line)
    return {part: sorted(listed) for part, listed in lists.items()}


def read_list(
    listing: StrPath | Iterable[str], known: Iterable[str], corpus: Corpus | None = None
) -> dict[str, int]:
    """The known documents that a file or a list names, each with the line that names it.

    The name of one of the `corpus`'s files stands for all the documents in that file.
    """
    if isinstance(listing, str | PathLike):
        path = as_path(listing)
        lines: Iterable[str] = read_text(path).splitlines()
    else:
        path, lines = Path("documents"), listing
    names = set(known)
    by_spelling = defaultdict(list)
    for name in sorted(names):
        for spelling in _spellings(name):
            by_spelling[spelling].append(name)

    files = _FileIndex(Corpus("", ()) if corpus is None else corpus, names)
    listed: dict[str, int] = {}
    for number, line in enumerate(lines, 1):
        # Spreadsheets pad even a single column with separators and quotes.
        entry = line if line in names else line.strip().rstrip(",;\t ").strip('"')
        matches = [entry] if entry in names else by_spelling.get(_loosen(entry), [])
        if len(matches) == 1:
            listed.setdefault(matches[0], number)
        elif not matches and (not entry or entry.startswith("#")):
            continue
        elif len(found := files.named(entry)) == 1:
            for name in files.documents[found[0]]:
                listed.setdefault(name, number)
        elif matches or found:
            meanings = " or ".join(matches or map(files.shown, found))
            raise FileError(path, f"{entry!r} could be {meanings}", number)
        elif not files.is_other(entry):
            cause = f"the corpus has no document {entry!r}.{suggest(entry, names)}"
            raise FileError(path, cause, number)
    return listed


class _FileIndex:
    """A corpus's files, by the names that `ls` and `find` give them from any folder."""

    def __init__(self, corpus: Corpus, known: Collection[str]) -> None:
        self._corpus, self._known = corpus, known

    @cached_property
    def documents(self) -> dict[Path, list[str]]:
        documents = defaultdict(list)
        for name, file in self._corpus.files.items():
            if name in self._known:
                documents[file].append(name)
        return documents

    @cached_property
    def _by_tail(self) -> dict[str, list[Path]]:
        by_tail = defaultdict(list)
        for file in self.documents:
            paths = (file, real_path(file))
            tails = {Path(*each.parts[at:]) for each in paths for at in range(len(each.parts))}
            for spelling in {each for tail in tails for each in _spellings(str(tail))}:
                by_tail[spelling].append(file)
        return by_tail

    @cached_property
    def _other_names(self) -> set[str]:
        return {PurePosixPath(_loosen(each)).name for each in self._corpus.other_files}

    @cached_property
    def _root(self) -> str:
        return os.path.commonpath([file.parent for file in self.documents])

    def shown(self, file: Path) -> str:
        return file.relative_to(self._root).as_posix()

    def named(self, entry: str) -> list[Path]:
        """The files whose paths end so. A path from the corpus's own folder wins."""
        tail = re.sub(r"^(\.\.?/)+", "", str(PurePosixPath(_loosen(entry))))
        found = self._by_tail.get(tail, [])
        return [each for each in found if tail in _spellings(self.shown(each))] or found

    def is_other(self, entry: str) -> bool:
        """Whether this names a file beside the documents, such as a README, which `ls` lists."""
        return PurePosixPath(_loosen(entry)).name in self._other_names


def _loosen(name: str) -> str:
    return normalize("NFC", name).casefold().replace("\\", "/").removeprefix("./")


def _spellings(name: str) -> set[str]:
    """A name may be written without its extensions."""
    path = PurePosixPath(_loosen(name))
    return {str(path), str(path.with_suffix("")), str(path.with_suffix("").with_suffix(""))}
