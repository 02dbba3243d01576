"""The files and folders that a command reads, which its outputs must leave alone."""

import os
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Any

from corefeat.files import as_path, real_path, wordnet_path
from corefeat.formats import Readers
from corefeat.guard import CORPUS, InputFolder, Inputs
from corefeat.lists import PARTS

_INPUT_FILES = {
    "documents": "the list of documents",
    "second_documents": "the list of documents",
    "model": "the model",
    "plugins": "a plug-in",
    "profile": "the profile",
    "times": "the table of times",
    "zones": "the table of zones",
    "surprisal": "a table of surprisal",
    "experiment": "the experiment file",
}
_INPUT_FOLDERS = {
    "split": ("part of the split", tuple(f"/{part}.txt" for part in PARTS), 1),
    "folds": ("one of the folds", (".txt",), 2),
    "wordnet": ("part of the WordNet", (".xml", ".gz", ".xz", ".tgz", ".tar", ".tab"), None),
    "pipeline": ("part of the spaCy model", ("",), None),
}


def corpus_inputs(
    files: Collection[Path],
    folder: Path | None = None,
    readers: Readers | None = None,
    endings: Iterable[str] = (),
) -> Inputs:
    """A corpus's files and, if it is a folder, the new files there that would be read with them.

    Those are files with these `endings`, or with any format's.
    """
    inputs = Inputs.of("the corpus, or part of it", files)
    if not (folder and readers and folder.is_dir()):
        return inputs
    claimed = (ending for each in readers.formats.values() for ending in each.suffixes)
    endings = (*endings, *claimed)
    root = real_path(folder)
    parents = map(real_path, {file.parent for file in files})
    roots = [root, *(each for each in parents if not each.is_relative_to(root))]  # linked folders
    return Inputs(inputs.files, tuple(InputFolder(each, CORPUS, endings) for each in roots))


def inputs_of(**settings: Any) -> Inputs:
    """The files and folders, other than corpora, that a command's settings name."""
    inputs = Inputs()
    for key, value in settings.items():
        if key not in _INPUT_FILES | _INPUT_FOLDERS:
            continue
        if key in ("plugins", "surprisal") and not isinstance(value, str | os.PathLike):
            given = value.values() if isinstance(value, Mapping) else value or ()
        else:
            given = [value]
        paths = [as_path(each) for each in given if isinstance(each, str | os.PathLike)]
        if key in _INPUT_FILES:
            inputs |= Inputs.of(_INPUT_FILES[key], paths)
        elif paths:
            path = wordnet_path(paths[0]) if key == "wordnet" else paths[0]
            folder = InputFolder(real_path(path), *_INPUT_FOLDERS[key])
            files = Inputs.of(folder.role, folder.files() if path.is_dir() else [path]).files
            inputs |= Inputs(files, (folder,) if path.is_dir() else ())
    return inputs
