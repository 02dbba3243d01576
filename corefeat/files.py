"""Reading users' text files, writing atomically, and the places where data lives."""

import os
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TypeAlias

from platformdirs import user_cache_path

from corefeat.errors import CorefeatError, FileError

StrPath: TypeAlias = str | os.PathLike[str]

MAX_TEXT_BYTES = 2**30


def as_path(path: StrPath) -> Path:
    """A path as a user gave it, in Python too, where no shell expands `~`."""
    return Path(os.path.expanduser(path))  # noqa: PTH111  (Path's raises for an unknown user)


def cache_folder() -> Path:
    """The user's cache: imported WordNets and named corpora."""
    return user_cache_path("corefeat", appauthor=False)


def bundled_corpora() -> Path:
    """The `corpora` folder, which is inside the package in a wheel and beside it in a checkout."""
    package = Path(__file__).parent
    return package / "corpora" if (package / "corpora").is_dir() else package.parent / "corpora"


def read_text(path: Path, encoding: str | None = None) -> str:
    """The text of a file, by default UTF-8, without a BOM and with plain line ends."""
    check_size(path, path.stat().st_size)
    with decoding(path, encoding):
        return path.read_text(encoding=encoding or "utf-8").removeprefix("\ufeff")


def check_size(path: StrPath, size: int) -> None:
    if size > MAX_TEXT_BYTES:
        raise FileError(path, f"a text file may be at most {MAX_TEXT_BYTES // 2**30} GB")


@contextmanager
def decoding(path: StrPath, encoding: str | None) -> Iterator[None]:
    """Word a failure to decode this file for the user."""
    try:
        yield
    except LookupError as error:
        raise CorefeatError(f"unknown encoding {encoding!r}") from error
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        cause = f"this is not {encoding or 'UTF-8'} text; save it as UTF-8, or see --encoding"
        raise FileError(path, cause, line) from error


@contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """Yield a scratch path that replaces `path` only if the block succeeds."""
    if path.is_dir():
        raise FileError(path, "this is a folder; name a file to write")
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        yield scratch
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def write_files(contents: Mapping[Path, bytes]) -> None:
    """If one fails, none changes."""
    with ExitStack() as staged:
        for path, content in contents.items():
            staged.enter_context(atomic(path)).write_bytes(content)
