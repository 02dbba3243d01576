"""Loading users' features and readers, from Python files and from installed packages."""

import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.metadata import entry_points
from os import PathLike
from pathlib import Path
from threading import RLock
from types import ModuleType
from typing import Any

from corefeat.errors import CorefeatError, FileError
from corefeat.features.definition import Feature, locate
from corefeat.features.registry import CURRENT_FEATURES
from corefeat.files import StrPath, as_path
from corefeat.formats import CURRENT_FORMATS, Format, Readers

ENTRY_POINT_GROUP = "corefeat.features"

_LOADING = RLock()
"""A plug-in is in `sys.modules` while it runs, and two threads' files may share a name."""


@dataclass(frozen=True, eq=False)
class LoadedPlugins(Readers):
    """All the features and formats that one call can use."""

    features: Mapping[str, Feature]


def load_plugins(files: StrPath | Iterable[StrPath] | None) -> LoadedPlugins:
    """Run these files, leaving the registries as they are.

    Pass the result on in place of the files, so that they run only once.
    """
    if isinstance(files, LoadedPlugins):
        return files
    given = map(as_path, [files] if isinstance(files, str | PathLike) else files or ())
    paths = list({path.resolve(): path for path in given}.values())
    with _LOADING:
        _load_installed()
        with _private_registries() as (features, formats):
            for path in paths:
                _run_file(path)
    return LoadedPlugins(paths, formats, features)


def available_features(files: StrPath | Iterable[StrPath] = ()) -> dict[str, Feature]:
    """The registered features, with those of the installed plug-ins and of these files."""
    return dict(load_plugins(files).features)


@contextmanager
def _private_registries() -> Iterator[tuple[dict[str, Feature], dict[str, Format]]]:
    """In this thread, the decorators fill copies of the registries."""
    features, formats = CURRENT_FEATURES.get().copy(), CURRENT_FORMATS.get().copy()
    tokens = CURRENT_FEATURES.set(features), CURRENT_FORMATS.set(formats)
    try:
        yield features, formats
    finally:
        CURRENT_FEATURES.reset(tokens[0])
        CURRENT_FORMATS.reset(tokens[1])


def _load_installed() -> None:
    """What an installed plug-in defines is registered for good, unless it fails."""
    for entry_point in sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda each: each.name):
        with _private_registries() as (features, formats):
            before = features.copy(), formats.copy()
            try:
                entry_point.load()
            except Exception as error:  # a user's code can raise anything
                cause = f"installed plug-in {entry_point.value} failed: {error}"
                raise CorefeatError(cause) from error
        CURRENT_FEATURES.get().update(_added(features, before[0]))
        CURRENT_FORMATS.get().update(_added(formats, before[1]))


def _added(now: Mapping[str, Any], before: Mapping[str, Any]) -> dict[str, Any]:
    return {key: each for key, each in now.items() if each is not before.get(key)}


def _run_file(path: Path) -> None:
    if not path.is_file():
        raise FileError(path, "no such plug-in file")
    features, formats = CURRENT_FEATURES.get(), CURRENT_FORMATS.get()
    before, imported = (features.copy(), formats.copy()), set(sys.modules)
    name = f"corefeat_plugin_{path.stem}"
    module = sys.modules[name] = ModuleType(name)  # dataclasses look their module up there
    module.__file__ = str(path)
    try:
        exec(compile(path.read_bytes(), str(path), "exec"), vars(module))
    except SyntaxError as error:
        raise FileError(path, f"invalid Python: {error.msg}", error.lineno) from error
    except Exception as error:
        raise CorefeatError(f"plug-in failed: {locate(error, str(path))}") from error
    finally:
        sys.modules.pop(name, None)  # so that its functions reach a cluster by value, not by name
        added = [*_added(features, before[0]).values(), *_added(formats, before[1]).values()]
        # A module that the file imports for its definitions must run again for the next call.
        for home in {getattr(each.function, "__module__", "") for each in added} - imported:
            sys.modules.pop(home, None)
    if not added:
        raise FileError(path, "this plug-in defines no feature or reader; see corefeat.feature")
