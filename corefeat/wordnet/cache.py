"""Importing a folder of WordNets once, and loading it from the user's cache after that."""

import json
import zlib
from contextlib import suppress
from hashlib import sha256
from io import BytesIO
from pathlib import Path

import pyarrow as pa

from corefeat.errors import FileError
from corefeat.files import StrPath, cache_folder, wordnet_path, write_files
from corefeat.progress import log
from corefeat.wordnet.lexicon import WordNet

_CACHE_LAYOUT = 3
_CHECKSUM_BYTES = 4
_SOURCE_ENDINGS = (".xml", ".gz", ".xz", ".tgz", ".tar", "ili-map-pwn16.tab")


def load_wordnet(path: StrPath, language: str) -> WordNet:
    """A language's WordNet, from a WN-LMF file or a folder of them, packed or not."""
    path = wordnet_path(path)
    if not path.exists():
        raise FileError(path, "no such WordNet file or folder")
    files = _sources(path) if path.is_dir() else [path]
    stamps = list(map(_stamp, files))
    key = sha256(json.dumps([_CACHE_LAYOUT, language, stamps]).encode()).hexdigest()[:24]
    cached = cache_folder() / "imported-wordnets" / f"{language}-{key}.arrow"
    with suppress(OSError, pa.ArrowException):  # not imported yet, or damaged since
        content = memoryview(cached.read_bytes())
        table, checksum = content[:-_CHECKSUM_BYTES], content[-_CHECKSUM_BYTES:]
        if checksum == _checksum(table):  # Arrow itself trusts the offsets that it reads
            return WordNet(pa.ipc.open_file(table).read_all())
    wordnet = _import(path, files, language)
    try:
        write_files({cached: _serialised(wordnet)})
    except (OSError, FileError) as error:
        log.warning("The WordNet could not be cached, so each run will import it: %s", error)
    return wordnet


def _stamp(file: Path) -> tuple[str, int, int, int]:
    """Copying and unpacking can keep a file's time of modification, but not its time of change."""
    status = file.stat()
    return str(file.resolve()), status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _serialised(wordnet: WordNet) -> bytes:
    sink = BytesIO()
    with pa.ipc.new_file(sink, wordnet.table.schema) as file:
        file.write(wordnet.table)
    return sink.getvalue() + _checksum(sink.getbuffer())


def _checksum(content: memoryview) -> bytes:
    return zlib.crc32(content).to_bytes(_CHECKSUM_BYTES)


def _sources(folder: Path) -> list[Path]:
    return sorted(
        file
        for file in folder.rglob("[!.]*")
        if file.name.lower().endswith(_SOURCE_ENDINGS) and file.is_file()
    )


def _import(path: Path, files: list[Path], language: str) -> WordNet:
    from corefeat.wordnet.importing import Import

    imported = Import(files)
    if language not in imported.lexicons:
        found = ", ".join(sorted(imported.lexicons)) or "no WN-LMF files"
        raise FileError(path, f"no WordNet for the corpus's language ({language}); found {found}")
    wordnet = imported.wordnet(language)
    if not wordnet.has("hypernyms"):
        cause = f"the {language} WordNet borrows its hypernyms from the English one; add that too"
        raise FileError(path, cause)
    return wordnet
