"""The corpora or genres that are compared, each with its own train and test documents."""

import os
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from corefeat.corpus import CorpusSource
from corefeat.document import Document
from corefeat.errors import CorefeatError, suggest
from corefeat.experiments.fields import SettingError
from corefeat.experiments.splits import Split, split_corpus, whole_corpus
from corefeat.overlap import first_shared

MOST_SIDES = 40


def corpus_sides(
    sources: Sequence[CorpusSource], test_on: str, seed: int, with_dev: bool
) -> dict[str, Split]:
    """A corpus keeps its own split. One without is left whole, to be cross-validated."""
    splits = [
        split_corpus(each, None, None, test_on, seed, with_dev)
        if each.outline.split
        else whole_corpus(each)
        for each in sources
    ]
    names, sides = Counter(each.corpus.name for each in splits), {}
    for number, split in enumerate(splits, 1):
        name = split.corpus.name
        sides[f"{name} ({number})" if names[name] > 1 else name] = split
    if twins := first_shared({name: each.corpus.documents for name, each in sides.items()}):
        (first, one), (second, other) = twins
        raise CorefeatError(
            f"{one} in {first} and {other} in {second} are one text, so a model would be tested on "
            "what it was trained on; compare each with other corpora"
        )
    return sides


def genre_sides(source: CorpusSource, groups: Mapping[str, Sequence[str]]) -> dict[str, Split]:
    """Every genre is cross-validated, since a split leaves too few test documents of each."""
    whole = whole_corpus(source)
    members: dict[str, list[Document]] = {}
    folders = _subfolders(whole.corpus.files)
    for document in whole.train:
        members.setdefault(genre_of(document, folders.get(document.name, "")), []).append(document)
    if "" in members:
        example = members[""][0].name
        raise CorefeatError(f"{example} has no genre; keep each genre in a folder of its own")
    groups = groups or {genre: [genre] for genre in sorted(members)}
    seen: set[str] = set()
    for name, genres in groups.items():
        for genre in map(str.casefold, genres):
            if genre not in members:
                hint = suggest(genre, members) or f" It has {', '.join(sorted(members))}."
                raise SettingError(f"genres.{name}", f"the corpus has no genre {genre!r}.{hint}")
            if genre in seen:
                raise SettingError(f"genres.{name}", f"{genre} is in two groups")
            seen.add(genre)
    sides = {
        name: [each for genre in genres for each in members[genre.casefold()]]
        for name, genres in groups.items()
    }
    if twins := first_shared(sides):
        (first, one), (second, other) = twins
        raise CorefeatError(f"the text of {other} is in both {first} (as {one}) and {second}")
    return {name: replace(whole, train=each, test=each) for name, each in sides.items()}


def genre_of(document: Document, subfolder: str = "") -> str:
    """What the corpus says or, failing that, the folder in the document's name or of its file."""
    folder = re.match(r"([^/#]+)/", document.name)
    return (document.genre or (folder[1] if folder else subfolder)).casefold()


def _subfolders(files: Mapping[str, Path]) -> dict[str, str]:
    """By document, the first folder of its path below the one that holds all the files."""
    root = os.path.commonpath([each.parent for each in files.values()]) if files else ""
    return {name: "".join(each.parent.relative_to(root).parts[:1]) for name, each in files.items()}
