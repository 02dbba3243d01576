"""Finished trials, saved as they end, so that a stopped run need not repeat them."""

import json
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import BadZipFile
from zlib import error as DamagedStream  # noqa: N812

import numpy as np

import corefeat
from corefeat.files import write_files
from corefeat.trials.trial import Trial, TrialResult

FOLDER = ".finished"
_OWN_NAME = re.compile(r"\.?[0-9a-f]{16}-.*\.(npz|partial)$")
_LIBRARIES = ("numpy", "scipy", "pandas", "scikit-learn", "imbalanced-learn", "lightgbm")


class Checkpoints:
    """Without a run folder, they last as long as the process."""

    def __init__(self, run_folder: Path | None) -> None:
        self._folder = run_folder and run_folder / FOLDER
        self._known: dict[str, TrialResult] = {}
        self.resumed = 0

    def find(self, trial: Trial) -> TrialResult | None:
        if trial.key not in self._known and (saved := _load(self._file(trial, trial.key))):
            self._known[trial.key] = TrialResult(**saved)
            self.resumed += 1
        return self._known.get(trial.key)

    def keep(self, trial: Trial, result: TrialResult) -> None:
        self._known[trial.key] = result
        _save(self._file(trial, trial.key), result._asdict())

    def beside(self, trial: Trial, context: str, make: Callable[[], Any]) -> Any:
        """JSON data that follows from a trial's model and from some `context`, made only once."""
        file = self._file(trial, sha256(f"{trial.key}{context}".encode()).hexdigest())
        if not (saved := _load(file)):
            saved = {"json": np.frombuffer(json.dumps(make()).encode(), np.uint8)}
            _save(file, saved)
        return json.loads(saved["json"].tobytes())

    def discard(self) -> None:
        """Remove the checkpoints, and their folder unless it holds something else."""
        if self._folder:
            with suppress(OSError):
                for file in list(self._folder.iterdir()):
                    if _OWN_NAME.match(file.name):
                        file.unlink()
                self._folder.rmdir()

    def _file(self, trial: Trial, key: str) -> Path | None:
        if not self._folder or not trial.learner.is_reproducible:
            return None
        return self._folder / f"{_code_digest()}-{key[:32]}.npz"


def _load(file: Path | None) -> dict[str, Any]:
    """A zip archive has checksums, so a damaged file is only work to do again."""
    if file:
        faults = (OSError, ValueError, EOFError, TypeError, BadZipFile, DamagedStream)
        with suppress(*faults), np.load(BytesIO(file.read_bytes())) as saved:
            return dict(saved)
    return {}


def _save(file: Path | None, arrays: Mapping[str, Any]) -> None:
    if file:
        np.savez_compressed(buffer := BytesIO(), allow_pickle=False, **arrays)
        write_files({file: buffer.getvalue()})


@cache
def _code_digest() -> str:
    """An install from git can change without a new version number, so the source itself counts."""
    sources = sorted(Path(corefeat.__file__).parent.rglob("*.py"))
    versions = " ".join([corefeat.__version__, *map(version, _LIBRARIES)])
    return sha256(b"".join([versions.encode(), *map(Path.read_bytes, sources)])).hexdigest()[:16]
