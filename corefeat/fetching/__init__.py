"""Getting the public corpora that the manifests describe."""

import shutil
from itertools import compress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from corefeat.corpus import manifest_files
from corefeat.errors import CorefeatError, FileError
from corefeat.fetching.manifests import Manifest, manifest_of
from corefeat.fetching.repositories import copy_files
from corefeat.files import (
    StrPath,
    as_path,
    bundled_corpora,
    check_writable,
    data_folder,
    is_read_only,
    real_path,
)
from corefeat.progress import log


class Holding(NamedTuple):
    name: str
    title: str
    is_present: bool
    can_be_fetched: bool


def holdings(to: StrPath | None = None) -> list[Holding]:
    """Every named corpus, and whether its folder has anything in it."""
    return [
        Holding(each.name, each.title, _is_taken(_folder_of(each, to)), bool(each.repository))
        for each in map(manifest_of, sorted(manifest_files()))
    ]


def fetch(
    name: str, *, to: StrPath | None = None, origin: StrPath | None = None, force: bool = False
) -> Path:
    """Get a named corpus, or the WordNets, and return the folder.

    `to` stands in for the data folder, and `origin` is a mirror's path or URL. With `force`, a
    folder that holds something else is replaced.
    """
    manifest = manifest_of(name)
    wanted = [manifest, *map(manifest_of, manifest.also)]
    folders = [_folder_of(each, to) for each in wanted]
    # Every refusal comes before the first download.
    needs = [_is_needed(each, at, force) for each, at in zip(wanted, folders, strict=True)]
    mirror = None if origin is None else _place(origin)
    for folder in compress(folders, needs):
        _check_replaceable(folder, mirror)
    for each, folder, is_needed in zip(wanted, folders, needs, strict=True):
        if is_needed:
            _install(each, real_path(folder), mirror)
        log.info("%s is %s in %s", each.name, "now" if is_needed else "already", folder)
        log.info("  Licence: %s", each.licence)
        if each.citation:
            log.info("  Please cite: %s", each.citation)
    if to is not None and as_path(to).resolve() != data_folder().resolve():
        log.info("To use it by name, set COREFEAT_DATA to %s", as_path(to).resolve())
    return folders[0]


def _folder_of(manifest: Manifest, to: StrPath | None) -> Path:
    if manifest.is_bundled:
        return bundled_corpora() / manifest.folder
    return (data_folder() if to is None else as_path(to)) / manifest.folder


def _is_taken(folder: Path) -> bool:
    return folder.is_dir() and any(folder.iterdir())


def _is_needed(manifest: Manifest, folder: Path, force: bool) -> bool:
    if folder.exists() and not folder.is_dir():
        raise FileError(folder, f"{manifest.name} belongs here, but this is a file; move it away")
    if not _is_taken(folder):
        if not manifest.repository:
            raise FileError(folder, f"corefeat cannot fetch {manifest.name}. {manifest.obtain}")
        return True
    if (fault := manifest.fault_in(folder)) and not force:
        cause = f"this is not {manifest.name} as corefeat fetches it: {fault}"
        raise FileError(folder, f"{cause}. Give --force to replace the folder, or --to another")
    return bool(fault)


def _check_replaceable(folder: Path, mirror: str | None) -> None:
    target = real_path(folder)
    check_writable(target.with_name(f".{target.name}.partial"))
    if target.exists() and is_read_only(target):
        raise FileError(folder, "this folder is read-only; give --to another")
    if folder.is_symlink() and _is_taken(folder):
        cause = f"this is a link to {target}, whose files are kept"
        raise FileError(folder, f"{cause}; remove the link, or give --to another folder")
    if mirror and Path(mirror).is_relative_to(target):
        raise FileError(folder, "this folder holds the origin, so it is kept; give --to another")


def _place(origin: StrPath) -> str:
    """A URL as it is, git's host:path among them; a path in full."""
    path = as_path(origin)
    if origin != "" and path.exists():
        return str(path.resolve())
    if ":" not in str(origin):
        raise FileError(origin, "the origin is neither a folder nor a URL")
    return str(origin)


def _install(manifest: Manifest, folder: Path, mirror: str | None) -> None:
    """Stage the files beside their folder, so that one rename puts them all there."""
    assert manifest.repository

    def place_of(url: str) -> str:
        if mirror and manifest.lexicons:  # several origins, which a mirror keeps side by side
            return f"{mirror.rstrip('/')}/{url.rpartition('/')[2]}"
        return mirror or url

    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(".partial", f".{folder.name}.", folder.parent) as scratch:
        store, staged, old = (Path(scratch, each).absolute() for each in ("git", "new", "old"))
        staged.mkdir()
        url = place_of(manifest.repository.url)
        copy_files(manifest.repository, url, store, staged)
        for lexicon in manifest.lexicons:
            from corefeat.fetching.lexicons import download  # wn is slow to import

            download(lexicon, place_of(lexicon.url), staged)
        if fault := manifest.fault_in(staged):
            raise CorefeatError(f"{url} did not give {manifest.name}: {fault}. Nothing was kept")
        try:
            if folder.exists():
                shutil.copymode(folder, staged)
                folder.rename(old)
            staged.rename(folder)
        finally:
            if old.exists() and not folder.exists():
                old.rename(folder)
