"""Reading an experiment file: shared settings at the top, and a section for each runner."""

import re
import tomllib
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, cast

from pydantic import ValidationError

from corefeat.comparison.compare import Compare
from corefeat.corpus import corpus_names
from corefeat.errors import FileError, suggest
from corefeat.experiments.ablation import Ablate
from corefeat.experiments.cross_validation import CrossValidate
from corefeat.experiments.evaluation import Evaluate
from corefeat.experiments.fields import SettingError
from corefeat.experiments.layers import CompareLayers
from corefeat.experiments.learning_curve import Curve
from corefeat.experiments.plan import Runnable, SplitPlan
from corefeat.experiments.sample_selection import CompareSamples
from corefeat.experiments.selection import Select
from corefeat.experiments.tuning import Tune
from corefeat.files import WORDNETS, as_path, data_folder, read_text
from corefeat.progress import log
from corefeat.studies.pronouns.pair_feature import PronounFeature
from corefeat.studies.pronouns.plan import Pronouns
from corefeat.studies.reading.observations import HALVES
from corefeat.studies.reading.plan import ReadingPlan

FORMAT_VERSION = 1
MOST_BYTES = 2**20
PLANS: dict[str, type[Runnable[Any]]] = {
    each.command: each
    for each in (
        *(Evaluate, CompareSamples, Ablate, Select, CrossValidate, Curve, Tune),
        *(Compare, CompareLayers),
        *(Pronouns, PronounFeature, ReadingPlan),
    )
}

_OF_THE_COMMAND = {"out", "overwrite", "jobs", "scheduler"}
_SHARED = {each.name for each in fields(SplitPlan)} - _OF_THE_COMMAND
_PATHS = {"wordnet", "split", "documents", "plugins", "folds", "profile", "pipeline"}
_PATHS |= {"second_documents", "times", "zones", "surprisal"}
_CORPORA = {"corpus", "test", "second"}
_DATA = re.compile(r"\$(COREFEAT_DATA\b|\{COREFEAT_DATA\})[/\\]?")
_NAME = re.compile(r"\w[\w-]{0,63}")


@dataclass(frozen=True)
class Place:
    """Where a section is in the file, for errors."""

    label: str
    keys: frozenset[str]

    def of(self, error: SettingError) -> str:
        """The key is named where the file has it, in this section or at the top."""
        is_shared = error.key.partition(".")[0] in _SHARED - self.keys
        return str(error) if is_shared else f"{self.label} {error}"


@dataclass(frozen=True)
class Section:
    name: str
    title: str
    plan: Runnable[Any]
    place: Place


@dataclass(frozen=True)
class ExperimentFile:
    title: str
    sections: list[Section]


def read_experiment(path: Path) -> ExperimentFile:
    if path.stat().st_size > MOST_BYTES:
        raise FileError(path, f"an experiment file has at most {MOST_BYTES:,} bytes")
    try:
        top = _lower_keys(tomllib.loads(read_text(path)))
        return _understand(top, path)
    except tomllib.TOMLDecodeError as error:
        raise FileError(path, f"invalid TOML: {error}") from error
    except RecursionError as error:
        raise FileError(path, "invalid TOML: it is nested too deeply") from error
    except SettingError as error:
        raise FileError(path, str(error)) from error


def _understand(top: dict[str, Any], path: Path) -> ExperimentFile:
    if top.get("format_version", FORMAT_VERSION) != FORMAT_VERSION:
        cause = f"this corefeat reads version {FORMAT_VERSION}; a later one needs an upgrade"
        raise SettingError("format_version", cause)
    _check_keys(top, {*_SHARED, *PLANS, "title", "format_version"}, "")
    shared = {key: value for key, value in top.items() if key in _SHARED}
    sections: dict[str, Section] = {}
    unused = set(shared)
    for command in (key for key in top if key in PLANS):
        is_array = isinstance(top[command], list)
        for number, table in enumerate(top[command] if is_array else [top[command]], 1):
            label = f"[[{command}]] number {number}," if is_array else f"[{command}]"
            if not isinstance(table, dict):
                raise SettingError(command, f"this must be a section, written [{command}]")
            default = command if number == 1 else f"{command}-{number}"
            own = _lower_keys(table)
            inherited = _inherited(PLANS[command], own, shared)
            unused -= inherited.keys()
            section = _section(PLANS[command], own, inherited, default, label, path)
            if sections.setdefault(section.name.casefold(), section) is not section:
                raise SettingError(f"{label} name", f"another section is named {section.name}")
    if not sections:
        raise SettingError("", f"there is nothing to run; add a section: {', '.join(PLANS)}")
    for key in sorted(unused):
        log.warning("%s: no section takes the %s at the top, so it has no effect.", path, key)
    return ExperimentFile(_text(top, "title", path.stem, ""), list(sections.values()))


def _inherited(
    kind: type[Runnable[Any]], table: dict[str, Any], shared: dict[str, Any]
) -> dict[str, Any]:
    """The top's settings that a section takes: not those that its own settings rule out."""
    top, own = ({k: str(v).casefold() for k, v in each.items()} for each in (shared, table))
    learner, is_half = top.get("learner", "memory"), top.get("test_on") in HALVES
    rules = [
        (own.get("learner", learner) != learner, {"k", "params"}),
        (own.get("learner") == "ranker" != learner, {"sample", "by_anaphor"}),
        (own.get("metric") == "f1", {"decoder", "threshold", "key", "singletons"}),
        ("test" in own, {"split", "test_on"}),
        ("split" in own, {"test"}),
        # Reading times are tested on a half, and all else on a part of a split.
        (is_half != (kind is ReadingPlan), {"test_on"}),
    ]
    taken = _keys(kind).difference(*(keys for applies, keys in rules if applies))
    return {key: value for key, value in shared.items() if key in taken}


def _section(
    kind: type[Runnable[Any]],
    table: dict[str, Any],
    shared: dict[str, Any],
    default_name: str,
    label: str,
    path: Path,
) -> Section:
    _check_keys(table, {*_keys(kind), "name", "title"}, f"{label} ")
    name, title = _text(table, "name", default_name, label), _text(table, "title", "", label)
    if not _NAME.fullmatch(name):
        raise SettingError(f"{label} name", "it names a folder: use letters, digits, - and _")
    inherited, own = (each.get("params", {}) for each in (shared, table))
    if isinstance(inherited, dict) and isinstance(own, dict):
        # A section's k wins over the top's, whichever way either is written.
        shared = {key: each for key, each in shared.items() if key != "k" or "k" not in own}
        inherited = {key: each for key, each in inherited.items() if key != "k" or "k" not in table}
        table = table | {"params": inherited | own} if own else table
        if "params" in shared:
            shared["params"] = inherited
    settings = {
        key: _resolved(key, value, path.parent)
        for key, value in (shared | table).items()
        if key in _keys(kind)
    }
    if kind is ReadingPlan and "times" not in settings:
        raise SettingError(f"{label} times", "it is missing; name a table of reading times")
    if kind is not ReadingPlan and "corpus" not in settings:
        raise SettingError("corpus", "it is missing; give it at the top, or in each section")
    place = Place(label, frozenset(table))
    try:
        return Section(name, title, kind(**settings), place)
    except ValidationError as failure:
        raise SettingError("", place.of(SettingError.of(failure))) from None


def _keys(kind: type[Runnable[Any]]) -> set[str]:
    return {each.name for each in fields(cast("Any", kind))} - _OF_THE_COMMAND


def _check_keys(table: dict[str, Any], known: set[str], prefix: str) -> None:
    for key in (each for each in table if each not in known):
        if key in _OF_THE_COMMAND:
            raise SettingError(prefix + key, f"give this to the command, as --{key}")
        hint = suggest(key, sorted(known)) or f" The keys here are {', '.join(sorted(known))}."
        raise SettingError(prefix + key, f"unknown key.{hint}")


def _lower_keys(table: dict[str, Any]) -> dict[str, Any]:
    """Keys may be spelled as the command's options are, and in any letter case."""
    lowered: dict[str, Any] = {}
    for key, value in table.items():
        if (plain := re.sub("^plugin$", "plugins", key.lower().replace("-", "_"))) in lowered:
            raise SettingError(key, "it is given twice")
        lowered[plain] = value
    return lowered


def _text(table: dict[str, Any], key: str, default: str, label: str) -> str:
    if not isinstance(value := table.get(key, default), str):
        raise SettingError(f"{label} {key}".strip(), f"expected text; got {value!r}")
    return value


def _resolved(key: str, value: Any, folder: Path) -> Any:
    """Paths start at the file's folder, or at $COREFEAT_DATA. A corpus may be a name instead."""
    if key == "surprisal" and isinstance(value, dict):
        return {name: _resolved(key, each, folder) for name, each in value.items()}
    if key in ("plugins", "corpus", "surprisal") and isinstance(value, list):
        return [_resolved(key, each, folder) for each in value]
    if key not in _PATHS | _CORPORA or not isinstance(value, str) or not value:
        return value
    if start := _DATA.match(value):
        return data_folder() / value[start.end() :]
    path = folder / as_path(value)
    is_name = (
        key in ("profile", "pipeline")
        or (key in _CORPORA and value.casefold() in corpus_names())
        or (key == "wordnet" and value.casefold() == WORDNETS)
        or (key == "folds" and value.isdecimal())
    )
    return value if is_name and not path.exists() else path
