"""The kinds of value that settings take, and errors that name the setting at fault."""

import os
import re
from collections.abc import Callable, Collection, Iterable, Sequence
from numbers import Integral
from typing import Annotated, Any, TypeAlias

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, ValidationError

from corefeat.annotation.layers import chosen_layers
from corefeat.document import Corpus
from corefeat.errors import CorefeatError, choose
from corefeat.features.definition import Feature
from corefeat.features.selection import Selection
from corefeat.files import StrPath


def one_of(what: str, known: Collection[str]) -> AfterValidator:
    return AfterValidator(lambda name: choose(what, name, known))


def instance_of(what: str, *kinds: type) -> PlainValidator:
    """Pydantic would report each member of a union apart."""

    def check(value: Any) -> Any:
        if not isinstance(value, kinds):
            raise CorefeatError(f"expected {what}; got {value!r}")
        return value

    return PlainValidator(check)


def listed(value: Any) -> Any:
    """A list may be given as one item, or as text with commas."""
    if isinstance(value, str):
        return re.findall(r"[^\s,;]+", value)
    return list(value) if isinstance(value, Iterable) else [value]


def _plain(value: Any) -> Any:
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else value


def _several(what: str, *kinds: type) -> Callable[[Any], Any]:
    def check(value: Any) -> Any:
        items = [value] if isinstance(value, kinds) else listed(value)
        if isinstance(value, dict) or not all(isinstance(each, kinds) for each in items):
            raise CorefeatError(f"expected {what}; got {value!r}")
        return items

    return check


def _documents(value: Any) -> Any:
    return value if isinstance(value, str | os.PathLike) else _several("names", str)(value)


Whole: TypeAlias = Annotated[int, Field(strict=True), BeforeValidator(_plain)]
Count: TypeAlias = Annotated[Whole, Field(ge=1)]
Flag: TypeAlias = Annotated[bool, Field(strict=True)]
Place: TypeAlias = Annotated[StrPath, instance_of("a path", str, os.PathLike)]
Places: TypeAlias = Annotated[
    StrPath | Iterable[StrPath], PlainValidator(_several("paths", str, os.PathLike))
]
CorpusName: TypeAlias = Annotated[
    Corpus | StrPath, instance_of("a corpus's path or name", Corpus, str, os.PathLike)
]
DocumentList: TypeAlias = Annotated[StrPath | Collection[str], PlainValidator(_documents)]
FeatureNames: TypeAlias = Annotated[
    Selection, PlainValidator(_several("names of features", str, Feature))
]
Layers: TypeAlias = Annotated[Sequence[str], BeforeValidator(listed), AfterValidator(chosen_layers)]


class SettingError(CorefeatError):
    """A fault in one setting."""

    def __init__(self, key: str, cause: str) -> None:
        super().__init__(key, cause)
        self.key, self.cause = key, cause

    def __str__(self) -> str:
        return f"{self.key}: {self.cause}" if self.key else self.cause

    @classmethod
    def of(cls, failure: ValidationError) -> "SettingError":
        first = failure.errors()[0]
        inner = first.get("ctx", {}).get("error")
        if isinstance(inner, SettingError):
            return inner
        key = ".".join(each for each in first["loc"] if isinstance(each, str))
        message = first["msg"].removeprefix("Input ")
        return cls(key, str(inner) if inner else f"{message}; got {first['input']!r}")
