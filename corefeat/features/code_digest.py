"""A hash of what a function does, which comments, layout and the names of variables leave alone."""

import dis
import re
import sys
import sysconfig
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from hashlib import sha256
from inspect import unwrap
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from corefeat.features.definition import Feature

INTERPRETER = sys.implementation.cache_tag
"""The hash is of bytecode, so it can be compared only under the same version of Python."""

_LIBRARIES = tuple(sysconfig.get_path(each) for each in ("stdlib", "purelib", "platlib"))
_PATH = re.compile(r".*/.*|\w:\\.*|.*\w\.[a-z]{2,7}")
_DOCUMENT_COLUMNS = {"document", "document_name"}
_MUTATIONS = {"STORE_SUBSCR", "STORE_GLOBAL", "STORE_DEREF", "STORE_ATTR"}
_MUTATORS = {"add", "append", "extend", "setdefault", "update", "pop"}


class Code:
    """A user's function, with the user's own functions and the constants that it refers to."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._package = _package_of(unwrap(function))
        self._instructions: list[tuple[str, object]] = []
        self._values: list[tuple[str, object]] = []
        self._changed: set[str] = set()
        self._visited: dict[int, object] = {}
        self._visit("", function, ())

    @property
    def reads_document(self) -> bool:
        """Whether it asks which document a mention is in, as a look-up in one's own data does."""
        return any(argument in _DOCUMENT_COLUMNS for _, argument in self._instructions)

    @property
    def digest(self) -> str:
        """It leaves out paths, caches, and the collections that `data_digest` covers."""
        return self._hash([self._instructions, self._constants(are_data=False)])

    @property
    def data_digest(self) -> str:
        """Of the collections that may rightly change: data by document, or a hidden cache."""
        return self._hash(self._constants(are_data=True))

    def _constants(self, are_data: bool) -> list[str]:
        reads_document, has_state = self.reads_document, bool(self._changed)

        def is_data(value: object) -> bool:
            return _is_collection(value) and (
                reads_document or (has_state and isinstance(value, dict))
            )

        return [
            _spelled(value)
            for name, value in self._values
            if name not in self._changed and is_data(value) == are_data
        ]

    @staticmethod
    def _hash(parts: object) -> str:
        return sha256(ascii(parts).encode()).hexdigest()[:32]

    def _visit(self, name: str, value: Any, attributes: tuple[str, ...]) -> None:
        """`attributes` are the names that the referring code may look up on the value."""
        if isinstance(value, str | int | float | re.Pattern) or _is_collection(value):
            self._values.append((name, value))
        elif id(value) not in self._visited:
            self._visited[id(value)] = value
            if isinstance(value, FunctionType) and self._is_own(value):
                attributes = tuple(self._read(value.__code__))
            for inner_name, inner in self._references(value, attributes):
                self._visit(inner_name, inner, attributes)

    def _references(self, value: Any, names: tuple[str, ...]) -> Iterator[tuple[str, object]]:
        if isinstance(value, partial):
            yield from (("", each) for each in (value.func, *value.args, *value.keywords.values()))
        elif isinstance(value, MethodType):
            yield from (("", value.__func__), ("", value.__self__))
        elif isinstance(value, FunctionType) and self._is_own(value):
            defaults = (*(value.__defaults__ or ()), *(value.__kwdefaults__ or {}).values())
            yield from (("", each) for each in defaults)
            for name, cell in zip(value.__code__.co_freevars, value.__closure__ or (), strict=True):
                with suppress(ValueError):  # the variable has no value yet
                    yield name, cell.cell_contents
            yield from ((each, value.__globals__.get(each)) for each in names)
        elif "__wrapped__" in (members := dict(getattr(value, "__dict__", {}))):
            yield "", members["__wrapped__"]  # behind a library's decorator, such as a cache
        elif isinstance(value, Feature):
            yield "", value.function
        elif self._is_own(value):  # a module, a class or an instance
            members = {**vars(type(value)), **members}
            yield from ((each, members.get(each)) for each in ("__call__", *names))

    def _read(self, code: CodeType) -> Iterator[str]:
        """Note the instructions, and yield the global and attribute names that they use."""
        steps = [s for s in dis.get_instructions(code) if s.opname not in ("NOP", "EXTENDED_ARG")]
        offsets = [each.offset for each in steps]
        self._changed |= _changed_names(steps)
        for step in steps:
            argument: object = step.arg
            if isinstance(step.argval, CodeType):
                argument = None
                yield from self._read(step.argval)
            elif step.opcode in dis.hasconst:
                argument = _spelled(step.argval)
            elif step.opcode in dis.hasjrel:
                argument = bisect_left(offsets, step.argval)
            elif step.opcode in dis.hasname or step.opname == "STORE_DEREF":
                yield (argument := str(step.argval))
            self._instructions.append((step.opname, argument))

    def _is_own(self, value: Any) -> bool:
        """Whether it is the user's code, and not that of corefeat or another library."""
        package = _package_of(value)
        if package == self._package:
            return True
        file = getattr(sys.modules.get(package), "__file__", None)
        return package != "corefeat" and file is not None and not file.startswith(_LIBRARIES)


def _changed_names(steps: list[dis.Instruction]) -> set[str]:
    """The names of what the code changes, as in `cache[key] = value` or `self.seen.add(key)`.

    All the instructions of such a target start at one place in the source.
    """
    names = defaultdict(set)
    for step in steps:
        if step.positions and isinstance(step.argval, str) and step.opcode not in dis.hasconst:
            names[step.positions.lineno, step.positions.col_offset].add(step.argval)
    changes = (
        each.positions
        for each in steps
        if each.opname in _MUTATIONS or (each.opcode in dis.hasname and each.argval in _MUTATORS)
    )
    return {name for each in changes if each for name in names[each.lineno, each.col_offset]}


def _package_of(value: Any) -> str:
    value = value.func if isinstance(value, partial) else value
    if isinstance(value, ModuleType):
        return value.__name__.partition(".")[0]
    owner = value if isinstance(value, FunctionType | MethodType | type) else type(value)
    return str(owner.__module__).partition(".")[0]


def _is_collection(value: object) -> bool:
    return isinstance(value, tuple | list | set | frozenset | dict)


def _spelled(value: Any, depth: int = 3) -> str:
    """A constant as text that is the same in every process. Anything else is empty."""
    if isinstance(value, str):
        return "" if _PATH.fullmatch(value) else str(value)
    if isinstance(value, re.Pattern):
        return ascii((value.pattern, value.flags))
    if isinstance(value, int | float | bytes | None):
        return str(value)
    if not _is_collection(value) or not depth:
        return ""
    items = [
        _spelled(each, depth - 1) for each in (value.items() if isinstance(value, dict) else value)
    ]
    return ascii(items if isinstance(value, tuple | list) else sorted(items))
