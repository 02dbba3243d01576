"""The check of every output, made before a command starts its work."""

import json
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from corefeat.errors import FileError
from corefeat.files import check_writable, is_stream, real_path

RUN_RECORD = "run.json"
CORPUS = "part of the corpus"
_ZIP_SIGNATURE = b"PK\x03\x04"


class InputFolder(NamedTuple):
    """A folder that is searched for input, so that a new file in it can become input too."""

    path: Path
    role: str
    endings: tuple[str, ...]
    """How the paths of the files that are read end, in lower case."""
    depth: int | None = None
    """How many levels are searched; by default all."""

    def takes(self, file: Path) -> bool:
        """Both paths must be absolute."""
        if not file.is_relative_to(self.path):
            return False
        parts = file.relative_to(self.path).parts
        is_searched = self.depth is None or len(parts) <= self.depth
        is_visible = not any(each.startswith(".") for each in parts)
        return is_searched and is_visible and file.as_posix().lower().endswith(self.endings)

    def files(self) -> list[Path]:
        patterns = ["*/" * level + "*" for level in range(self.depth)] if self.depth else ["**/*"]
        return [file for each in patterns for file in self.path.glob(each) if self.takes(file)]


@dataclass(frozen=True)
class Inputs:
    """What a command reads."""

    files: Mapping[Path, str] = field(default_factory=dict)
    """Each with its role, such as "the model"."""
    folders: tuple[InputFolder, ...] = ()

    @classmethod
    def of(cls, role: str, files: Iterable[Path]) -> "Inputs":
        return cls(dict.fromkeys(map(Path.absolute, files), role))

    def __or__(self, other: "Inputs") -> "Inputs":
        return Inputs({**other.files, **self.files}, self.folders + other.folders)

    def role_of(self, file: Path) -> str | None:
        """What this file is to the command, under whatever name it is read."""
        if not file.is_file():
            return None
        status = file.stat()
        same = (
            role
            for each, role in self.files.items()
            if each.exists() and os.path.samestat(each.stat(), status)
        )
        return next(same, None)

    def check(self, output: Path) -> None:
        """Refuse to replace an input, or to write a file that would be read as input next time."""
        if role := self.role_of(output):
            raise FileError(output, f"this file is {role}, so it is kept; name another to write")
        places = (real_path(output), real_path(output.parent) / output.name)
        for folder in self.folders:
            if any(map(folder.takes, places)):
                cause = f"a file written here would be read as {folder.role} from then on"
                raise FileError(output, f"{cause}; write it outside {folder.path}")


def check_output(output: Path, inputs: Inputs, *, is_model: bool = False) -> None:
    """Refuse an output that cannot be written, or that would damage an input, a run or a model.

    An output that `is_model` may replace another model.
    """
    check_writable(output)
    if is_stream(output) and not output.is_file():
        return
    if output.exists() and not inputs.role_of(output):
        if not is_model and _is_archive(output):
            cause = "this file is a model or another zip archive, so it is kept"
            raise FileError(output, f"{cause}; name another to write")
        if run := _run_holding(real_path(output)):
            raise FileError(output, f"this file belongs to the run in {run}; name another to write")
    inputs.check(output)


def run_record(folder: Path) -> dict[str, Any]:
    """The record of the run in this folder. Empty if there is none, or it is another program's."""
    try:
        record = json.loads((folder / RUN_RECORD).read_bytes())
        is_ours = "corefeat" in record["versions"] and isinstance(record["files"], list)
    except (OSError, ValueError, TypeError, KeyError, RecursionError):
        return {}
    return dict(record) if is_ours else {}


def run_files(folder: Path) -> set[str]:
    """The files that a run made in this folder, by their relative names."""
    record = run_record(folder)
    return {RUN_RECORD, *map(str, record["files"])} if record else set()


def _run_holding(file: Path) -> Path | None:
    runs = (each for each in file.parents if file.relative_to(each).as_posix() in run_files(each))
    return next(runs, None)


def _is_archive(file: Path) -> bool:
    with file.open("rb") as stream:
        return stream.read(len(_ZIP_SIGNATURE)) == _ZIP_SIGNATURE
