"""The model file: a zip of `model.json` and of what each part of the resolver learned."""

import json
import sys
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from pydantic import ValidationError

from corefeat.errors import FileError
from corefeat.experiments.fields import SettingError
from corefeat.files import is_standard_output, is_stream, write_files
from corefeat.guard import Inputs, check_output
from corefeat.resolving.card import Card

FORMAT = 2
MAX_UNPACKED_BYTES = 2 * 2**30

_HEADER = "model.json"
_KIND = "corefeat resolver"
_MAX_HEADER_BYTES = 2**24
_UNIX = 3
_ZIP_FAULTS = (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)


def write_model(file: Path, card: Card, parts: Mapping[str, bytes]) -> None:
    """The bytes depend on neither the time nor the machine."""
    check_destination(file)
    about = card.model_dump(mode="json")
    header = {"kind": _KIND, "format": FORMAT, "checksum": _checksum(about, parts), **about}
    contents = {_HEADER: json.dumps(header, indent=1).encode(), **dict(sorted(parts.items()))}
    _require_room(file, sum(map(len, contents.values())))
    with ZipFile(packed := BytesIO(), "w") as archive:  # on a pipe, the bytes would differ
        for name, content in contents.items():
            entry = ZipInfo(name)
            entry.create_system, entry.external_attr = _UNIX, 0o644 << 16
            archive.writestr(entry, content, ZIP_DEFLATED)
    write_files({file: packed.getvalue()})


def read_model(file: Path) -> tuple[Card, dict[str, bytes]]:
    with _opened(file) as (archive, header):
        if type(version := header.pop("format", None)) is int and version > FORMAT:
            cause = f"this model has format {version}, and this corefeat reads up to {FORMAT}"
            raise FileError(file, f"{cause}; upgrade corefeat")
        # Format 2 only added fields to the card, which have defaults.
        if type(version) is not int or version < 1:
            raise damaged(file, "its format is unknown")
        checksum = header.pop("checksum", None)
        try:
            card = Card.model_validate(header)
        except ValidationError as failure:
            raise damaged(file, SettingError.of(failure)) from None
        _require_room(file, sum(entry.file_size for entry in archive.infolist()))
        entries = (each for each in archive.infolist() if not each.is_dir())
        parts = {each.filename: _unpacked(archive, each) for each in entries}
    del parts[_HEADER]
    if checksum != _checksum(header, parts):
        raise damaged(file, "it was changed after training")
    return card, parts


def _checksum(about: Mapping[str, Any], parts: Mapping[str, bytes]) -> str:
    """A zip's own do not outlast repacking, and an altered model would answer wrongly."""
    digests = {name: sha256(content).hexdigest() for name, content in parts.items()}
    return sha256(json.dumps([about, digests], sort_keys=True).encode()).hexdigest()


def check_destination(file: Path) -> None:
    """Refuse a place that cannot be written, or that holds anything but a model."""
    check_output(file, Inputs(), is_model=True)
    if is_standard_output(file) and sys.stdout.isatty():
        raise FileError(file, "a model is no text for a terminal; redirect it, or name a file")
    if not is_stream(file) and file.exists() and not is_model(file):
        raise FileError(file, "this file is not a model, so it is kept; name another to write")


def damaged(file: Path, why: object) -> FileError:
    reason = str(why).partition("\n")[0][:200]
    return FileError(file, f"this model is damaged ({reason}); copy or train it again")


def is_model(file: Path) -> bool:
    try:
        with _opened(file):
            return True
    except FileError:
        return False


@contextmanager
def _opened(file: Path) -> Iterator[tuple[ZipFile, dict[str, Any]]]:
    """The archive and its header. Faults in unpacking, then or later, are the file's."""
    foreign = FileError(file, "this is not a model that `corefeat train` wrote")
    if not file.is_file():
        raise foreign if file.exists() else FileError(file, "no such model file")
    with file.open("rb") as stream:
        # The header is the first entry, so even a stump of a model shows its name.
        is_ours = stream.read(30 + len(_HEADER)).endswith(_HEADER.encode())
        try:
            with ZipFile(stream) as archive:
                if _HEADER not in archive.namelist():
                    raise BadZipFile(f"it lacks {_HEADER}")
                if (entry := archive.getinfo(_HEADER)).file_size > _MAX_HEADER_BYTES:
                    raise foreign
                header = json.loads(_unpacked(archive, entry))
                if not isinstance(header, dict) or header.pop("kind", None) != _KIND:
                    raise foreign
                is_ours = True
                yield archive, header
        except FileError:
            raise
        except _ZIP_FAULTS as error:
            raise damaged(file, "it is cut short or altered") if is_ours else foreign from error


def _unpacked(archive: ZipFile, entry: ZipInfo) -> bytes:
    """No more than the size that the entry declares, which only these two methods can promise."""
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadZipFile(f"{entry.filename} is packed by another method")
    with archive.open(entry) as stream:
        return stream.read(entry.file_size)


def _require_room(file: Path, size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        limit = f"a model may unpack to at most {MAX_UNPACKED_BYTES / 2**30:g} GB"
        raise FileError(file, f"{limit}, and this one has {size / 2**30:.1f}")
