"""The folder that holds a run's results, and the care not to overwrite another's."""

import json
from collections.abc import Mapping
from importlib.metadata import version
from platform import python_version
from typing import Any

import pandas as pd

from corefeat import __version__
from corefeat.errors import FileError
from corefeat.escaping import for_spreadsheet
from corefeat.files import (
    STANDARD_OUTPUT,
    StrPath,
    as_path,
    check_writable,
    is_read_only,
    write_files,
)
from corefeat.guard import CORPUS, RUN_RECORD, Inputs, run_files, run_record
from corefeat.progress import log

FORMAT_VERSION = 1
_LIBRARIES = ("numpy", "pandas", "numba", "scikit-learn", "imbalanced-learn", "lxml", "wn")
_ADVICE = "Choose another folder, or pass --overwrite"


class RunFolder:
    """A rerun that changes no file is let through. Anything else needs `overwrite`.

    Even then, only files that the earlier run made are replaced, and none that this run reads.
    """

    def __init__(self, path: StrPath, overwrite: bool) -> None:
        self.path, self.overwrite = as_path(path), overwrite
        if self.path == STANDARD_OUTPUT:
            raise FileError(self.path, "this is standard output; a run needs a folder")
        if self.path.exists() and not self.path.is_dir():
            raise FileError(self.path, "this is a file; a run needs a folder")

    def check(self, record: Mapping[str, Any]) -> None:
        """Refuse early, if what is known of the record so far shows that this is another run."""
        if not (self.path / RUN_RECORD).exists():
            check_writable(self.path / RUN_RECORD)
        elif not (earlier := run_record(self.path)):
            raise self._foreign(RUN_RECORD)
        elif not self.overwrite and not _is_within(record, earlier):
            raise FileError(self.path, f"this folder holds another run. {_ADVICE}")

    def check_files(self, planned: Mapping[str, bytes | None], inputs: Inputs) -> None:
        """Refuse to change these files, unless that is allowed. None is a content not yet known."""
        made = run_files(self.path)
        # A corpus is read without the files of any run in its folder.
        inputs = Inputs(inputs.files, tuple(each for each in inputs.folders if each.role != CORPUS))
        for name, content in planned.items():
            file = self.path / name
            if content is None and name in made:
                if self.overwrite:
                    check_writable(file)
            elif not self._holds(name, content):
                inputs.check(file)
                if file.exists() and name not in made:
                    raise self._foreign(name)
                if file.exists() and not self.overwrite:
                    cause = f"this folder holds another run: {name} would change"
                    raise FileError(self.path, f"{cause}. {_ADVICE}")
                check_writable(file)

    def save(
        self, record: Mapping[str, Any], files: Mapping[str, str | bytes], inputs: Inputs
    ) -> None:
        contents = {
            name: each.encode() if isinstance(each, str) else each for name, each in files.items()
        }
        made = run_files(self.path)
        # A user's file that happens to be right already stays the user's.
        own = sorted(name for name in files if name in made or not (self.path / name).exists())
        versions = {"corefeat": __version__, "python": python_version()}
        versions |= {library: version(library) for library in _LIBRARIES}
        whole = {"format": FORMAT_VERSION, **record, "versions": versions, "files": own}
        contents[RUN_RECORD] = (json.dumps(whole, indent=2, ensure_ascii=False) + "\n").encode()
        self.check_files(contents, inputs)
        changed = {name: each for name, each in contents.items() if not self._holds(name, each)}
        write_files({self.path / name: content for name, content in changed.items()})
        self._remove(made - contents.keys(), inputs)

    def _holds(self, name: str, content: bytes | None) -> bool:
        return (self.path / name).is_file() and (self.path / name).read_bytes() == content

    def _foreign(self, name: str) -> FileError:
        cause = "no run made this file, so it is kept, even with --overwrite"
        return FileError(self.path / name, f"{cause}. Move it, or choose another folder")

    def _remove(self, stale: set[str], inputs: Inputs) -> None:
        """Only what is really inside the folder, whatever an edited record may say."""
        for file in list(self.path.rglob("*.*")) if stale else ():
            if file.relative_to(self.path).as_posix() in stale and file.is_file():
                if inputs.role_of(file) or file.is_symlink() or is_read_only(file):
                    log.warning("%s belongs to the earlier run, and is kept.", file)
                else:
                    file.unlink()


def _is_within(part: Any, whole: Any) -> bool:
    if isinstance(part, Mapping) and isinstance(whole, Mapping):
        return all(key in whole and _is_within(each, whole[key]) for key, each in part.items())
    return bool(part == whole)


def _p_value(p: float) -> str:
    """Six decimals would write a small one as 0."""
    return f"{p:.2e}" if p < 1e-4 else f"{p:.6f}"


def csv_text(table: pd.DataFrame, separator: str = ",") -> str:
    safe = table.map(lambda cell: for_spreadsheet(cell) if isinstance(cell, str) else cell)
    for name in table.select_dtypes(float).filter(regex="^p(_|$)"):
        safe[name] = table[name].map(_p_value, na_action="ignore")
    return safe.rename(columns=for_spreadsheet).to_csv(
        sep=separator, index=False, float_format="%.6f", lineterminator="\n"
    )
