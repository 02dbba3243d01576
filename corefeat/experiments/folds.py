"""Dividing documents into folds, and reading folds that an earlier run saved."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from corefeat.arrays import Ints
from corefeat.document import Corpus, Document
from corefeat.errors import CorefeatError, FileError
from corefeat.experiments.splits import random_ranks
from corefeat.lists import read_list
from corefeat.overlap import ONE_TEXT, grouping, text_numbers

_FOLD_ORDERS = 3
"""Keeps the orders that make folds apart from those that make splits."""


def random_folds(documents: Sequence[Document], count: int, repeats: int, seed: int) -> Ints:
    """For each repeat and document, its fold from 0. Documents of one text share a fold."""
    ranks = np.stack([random_ranks(documents, seed, _FOLD_ORDERS, each) for each in range(repeats)])
    if (texts := ranks.max() + 1) < count:
        raise CorefeatError(
            f"{count} folds need as many documents, and there are {texts}{grouping(documents)}"
        )
    return ranks % count


def saved_folds(folder: Path, documents: Sequence[Document], corpus: Corpus) -> Ints:
    """A folder has a list for each fold, or a folder of such lists for each repeat."""
    if not folder.is_dir():
        raise FileError(folder, "folds are a number, or a folder with a .txt list for each fold")
    lists = [_lists_in(each) for each in (folder, *sorted(folder.iterdir())) if each.is_dir()]
    repeats = [_read_repeat(files, documents, corpus) for files in lists if files]
    if not repeats:
        raise FileError(folder, "this folder holds no .txt lists of documents")
    return np.stack(repeats)


def _lists_in(folder: Path) -> list[Path]:
    files = (each for each in folder.iterdir() if each.suffix.lower() == ".txt")
    visible = (each for each in files if not each.name.startswith("."))
    return sorted(visible, key=lambda each: (len(each.stem), each.stem.lower()))  # 2 before 10


def _read_repeat(files: list[Path], documents: Sequence[Document], corpus: Corpus) -> Ints:
    known = [*(each.name for each in corpus), *corpus.unread, *corpus.skipped]
    fold_of: dict[str, int] = {}
    for fold, file in enumerate(files):
        for name, line in read_list(file, known, corpus).items():
            if fold_of.setdefault(name, fold) != fold:
                raise FileError(file, f"{name} is in {files[fold_of[name]].name} too", line)
    folder = files[0].parent
    first_of_text: dict[int, str] = {}
    for document, text in zip(documents, text_numbers(documents), strict=True):
        if document.name not in fold_of:
            raise FileError(folder, f"no fold holds {document.name}")
        twin = first_of_text.setdefault(text, document.name)
        if fold_of[twin] != fold_of[document.name]:
            cause = f"{twin} and {document.name} are one text, in two folds. {ONE_TEXT}"
            raise FileError(folder, cause)
    folds = np.array([fold_of[document.name] for document in documents])
    if len(files) < 2 or len(set(folds)) < len(files):
        raise FileError(folder, "there must be two folds or more, each with an annotated document")
    return folds
