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
from corefeat.files import StrPath, as_path, write_files

FORMAT_VERSION = 1
RECORD = "run.json"
_LIBRARIES = ("numpy", "pandas", "numba", "scikit-learn", "imbalanced-learn", "lxml", "wn")
_ADVICE = "Choose another folder, or pass --overwrite"


class RunFolder:
    """A rerun that changes no file is let through. Anything else needs `overwrite`."""

    def __init__(self, path: StrPath, overwrite: bool) -> None:
        self.path, self.overwrite = as_path(path), overwrite
        if self.path.exists() and not self.path.is_dir():
            raise FileError(self.path, "this is a file; a run needs a folder")

    def check(self, record: Mapping[str, Any]) -> None:
        """Refuse early, if what is known of the record so far shows that this is another run."""
        may_clash = (self.path / RECORD).exists() and not self.overwrite
        if may_clash and not _is_within(record, self._record()):
            raise FileError(self.path, f"this folder holds another run. {_ADVICE}")

    def save(self, record: Mapping[str, Any], files: Mapping[str, str | bytes]) -> None:
        versions = {"corefeat": __version__, "python": python_version()}
        versions |= {library: version(library) for library in _LIBRARIES}
        whole = {"format": FORMAT_VERSION, **record, "versions": versions, "files": sorted(files)}
        files = {**files, RECORD: json.dumps(whole, indent=2, ensure_ascii=False) + "\n"}
        contents = {
            name: each.encode() if isinstance(each, str) else each for name, each in files.items()
        }
        for name, content in contents.items():
            file = self.path / name
            if not self.overwrite and file.exists() and file.read_bytes() != content:
                cause = f"this folder holds another run, or other work: {name} would change"
                raise FileError(self.path, f"{cause}. {_ADVICE}")
        stale = self._files_of_earlier_run() - contents.keys()
        write_files({self.path / name: content for name, content in contents.items()})
        for name in stale:
            (self.path / name).unlink()

    def _files_of_earlier_run(self) -> set[str]:
        listed = self._record().get("files")
        if not isinstance(listed, list):
            return set()
        # Only what is really inside the folder, whatever an edited record may say.
        inside = (file.relative_to(self.path).as_posix() for file in self.path.rglob("*.*"))
        return {name for name in inside if name in listed}

    def _record(self) -> dict[str, Any]:
        try:
            return dict(json.loads((self.path / RECORD).read_bytes()))
        except (OSError, ValueError, TypeError):
            return {}


def _is_within(part: Any, whole: Any) -> bool:
    if isinstance(part, Mapping) and isinstance(whole, Mapping):
        return all(key in whole and _is_within(each, whole[key]) for key, each in part.items())
    return bool(part == whole)


def csv_text(table: pd.DataFrame, separator: str = ",") -> str:
    safe = table.map(lambda cell: for_spreadsheet(cell) if isinstance(cell, str) else cell)
    return safe.rename(columns=for_spreadsheet).to_csv(
        sep=separator, index=False, float_format="%.6f", lineterminator="\n"
    )
