"""Reading users' text files, writing atomically, and the places where data lives."""

import os
import secrets
import shutil
import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, TypeAlias

from platformdirs import user_cache_path

from corefeat.errors import CorefeatError, FileError

StrPath: TypeAlias = str | os.PathLike[str]

MAX_TEXT_BYTES = 2**30
STANDARD_OUTPUT = Path("-")
WORDNETS = "wordnet"
"""The name under which WordNets are fetched, and by which `--wordnet` finds them."""


def as_path(path: StrPath) -> Path:
    """A path as a user gave it, in Python too, where no shell expands `~`."""
    return Path(os.path.expanduser(path))  # noqa: PTH111  (Path's raises for an unknown user)


def cache_folder() -> Path:
    """The user's cache: imported WordNets and named corpora."""
    return user_cache_path("corefeat", appauthor=False)


def data_folder() -> Path:
    """Where named corpora are."""
    return Path(os.environ.get("COREFEAT_DATA") or cache_folder())


def wordnet_path(given: StrPath) -> Path:
    """`wordnet` stands for the fetched WordNets, unless something here has that name."""
    path = as_path(given)
    is_name = str(given).casefold() == WORDNETS and not path.exists()
    return data_folder() / WORDNETS if is_name else path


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


def real_path(path: Path) -> Path:
    """Absolute and without links. Unlike `Path.resolve`, it does not raise for a loop of links."""
    return Path(os.path.realpath(path))


def is_standard_output(path: Path) -> bool:
    """Whether this is `-`, or another name for standard output, such as /dev/stdout."""
    with suppress(OSError):
        return path == STANDARD_OUTPUT or os.path.samestat(path.stat(), os.fstat(1))
    return False


def is_stream(path: Path) -> bool:
    """Whether this is standard output, a pipe or a device."""
    return is_standard_output(path) or (path.exists() and not path.is_file() and not path.is_dir())


def check_writable(path: Path) -> None:
    if is_standard_output(path):
        return
    if path.is_dir():
        raise FileError(path, "this is a folder; name a file to write")
    if path.exists():
        if is_read_only(path):
            raise FileError(path, "this file is read-only; name another to write")
        return
    if (target := real_path(path)).is_symlink():
        raise FileError(path, "this link leads to itself; name another file to write")
    folder = next(each for each in target.parents if os.path.lexists(each))
    if not folder.is_dir() or is_read_only(folder):
        raise FileError(path, f"{folder} is not a folder that can be written to")


def is_read_only(path: Path) -> bool:
    """The mode counts too, because `os.access` allows root everything."""
    if sys.platform == "win32" and path.is_dir():
        return False  # there the flag only marks a customised folder, such as Documents
    return not path.stat().st_mode & 0o222 or not os.access(path, os.W_OK)


@contextmanager
def writing(path: Path) -> Iterator[IO[bytes]]:
    """Open an output. A file changes only if the block succeeds, and keeps its links and mode.

    Standard output, a pipe or a device is written to directly.
    """
    check_writable(path)
    if is_standard_output(path):
        if not hasattr(sys.stdout, "buffer"):
            raise FileError(path, "standard output takes only text here; name a file to write")
        sys.stdout.flush()
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
    elif is_stream(path):
        with path.open("wb") as stream:
            yield stream
    else:
        target = real_path(path)
        with (_replacing if _can_be_replaced(target) else _rewriting)(target) as stream:
            yield stream


def _can_be_replaced(file: Path) -> bool:
    """Whether a new file can take its place with no loss of hard links, owner or group."""
    if not file.exists():
        return True
    status = file.stat()
    if status.st_nlink > 1 or is_read_only(file.parent):
        return False
    if sys.platform == "win32" or os.geteuid() == 0:
        return True
    return status.st_uid == os.geteuid() and status.st_gid in (os.getegid(), *os.getgroups())


@contextmanager
def _replacing(file: Path) -> Iterator[IO[bytes]]:
    """Write a scratch file beside this one, and rename it. Until then an old file's is private."""
    file.parent.mkdir(parents=True, exist_ok=True)
    scratch = file.with_name(f".{file.name[:40]}.{secrets.token_hex(6)}.partial")
    mode = 0o600 if file.exists() else 0o666
    try:
        with open(scratch, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as stream:
            yield stream
        if file.exists():
            if sys.platform != "win32":
                with suppress(PermissionError):  # some file systems have no owners
                    os.chown(scratch, file.stat().st_uid, file.stat().st_gid)
            shutil.copystat(file, scratch)  # the mode and the access control list
            os.utime(scratch)
        scratch.replace(file)
    finally:
        scratch.unlink(missing_ok=True)


@contextmanager
def _rewriting(file: Path) -> Iterator[IO[bytes]]:
    """Collect the whole content, and only then copy it into the file."""
    with TemporaryFile(dir=None if is_read_only(file.parent) else file.parent) as content:
        yield content
        content.seek(0)
        with file.open("wb") as stream:
            shutil.copyfileobj(content, stream)


def write_files(contents: Mapping[Path, bytes]) -> None:
    """If one fails, none changes."""
    with ExitStack() as staged:
        for path, content in contents.items():
            stream = staged.enter_context(writing(path))
            stream.write(content)
            stream.flush()
