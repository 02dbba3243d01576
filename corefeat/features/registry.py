"""The registry, and the decorators that fill it."""

import inspect
import re
from collections.abc import Callable, Iterable
from contextvars import ContextVar
from typing import Any, TypeAlias, overload

from corefeat.errors import CorefeatError, choose
from corefeat.features.definition import LAYERS, PAPER_GROUPS, Feature, Values
from corefeat.features.values import BOOLEAN, as_labels
from corefeat.mentions.table import Mentions
from corefeat.pairs.columns import ID_COLUMNS, LABEL

PairFunction: TypeAlias = Callable[[Any, Any], Any]

REGISTRY: dict[str, Feature] = {}
"""Features by `key_of` their name, in the order of the paper's tables and then of registration."""
CURRENT_FEATURES = ContextVar("features", default=REGISTRY)
"""Where `feature` registers. While a plug-in runs, it is a copy for that call alone."""
BUILT_IN: list[Feature] = []
"""Whatever users have put in their place."""

# A selection must be able to name a feature, and an exported table to hold it beside its ids.
_VALID_NAME = re.compile(r"[^\s,;-][^\s,;]*")
_RESERVED = {"all", "paper", LABEL, *ID_COLUMNS}


def key_of(name: str) -> str:
    """Letter case does not matter in a name, nor the difference between - and _."""
    return name.casefold().replace("-", "_")


def stem_of(name: str) -> str:
    """COUNT, for COUNT_m1 and COUNT_m2."""
    return re.sub("_m[12]$", "", name)


@overload
def feature(function: PairFunction, /) -> Feature: ...
@overload
def feature(
    *,
    name: str | None = None,
    group: str = "custom",
    values: Iterable[object] | type[bool] | Values = None,
    needs: Iterable[str] = (),
    vectorized: bool = False,
    replace: bool = False,
) -> Callable[[PairFunction], Feature]: ...
def feature(
    function: PairFunction | None = None,
    /,
    *,
    name: str | None = None,
    group: str = "custom",
    values: Iterable[object] | type[bool] | Values = None,
    needs: Iterable[str] = (),
    vectorized: bool = False,
    replace: bool = False,
) -> Feature | Callable[[PairFunction], Feature]:
    """Register a function of two mentions, the earlier one first, as a feature.

    The docstring's first paragraph defines the feature, and the rest says why it matters.

    Args:
        name: The feature's name; by default the function's.
        group: A name by which `--features` selects it with others.
        values: The possible symbols, or `bool`, `int` or `float`. By default, any symbols.
        needs: The annotation layers that it reads, so that reports can say when one is missing.
        vectorized: The function takes whole columns of mentions and returns an array.
        replace: Take the place of an added feature of the same name, as a notebook cell must.
    """

    layers = [needs] if isinstance(needs, str) else list(needs)

    def register(function: PairFunction) -> Feature:
        definition, _, why = (inspect.getdoc(function) or "").partition("\n\n")
        new = Feature(
            name=name or function.__name__,
            group=group,
            definition=" ".join(definition.split()),
            why=" ".join(why.split()),
            values=_declared(values),
            needs=tuple(choose("layer", layer, LAYERS) for layer in layers),
            function=function,
            vectorized=vectorized,
        )
        _check_name(new, replace)
        registry = CURRENT_FEATURES.get()
        registry.pop(key_of(new.name), None)
        registry[key_of(new.name)] = new
        BUILT_IN.extend([new] if new.is_built_in else [])
        return new

    if isinstance(function, str):
        raise CorefeatError(f"give a feature's name by keyword: @feature(name={function!r})")
    return register(function) if function else register


def _declared(values: Iterable[object] | type[bool] | Values) -> Values:
    if values is bool:
        return BOOLEAN
    if values is None or values is int or values is float:
        return values
    if isinstance(values, type | str):
        raise CorefeatError("`values` takes a list of symbols, bool, int or float")
    return tuple(as_labels(list(values)).categories)


def _check_name(new: Feature, replace: bool) -> None:
    """A user's feature may have the name of an extended one, and then takes its place."""
    key, registered = key_of(new.name), CURRENT_FEATURES.get().copy()
    taken = {k: each for k, each in registered.items() if not each.is_extended}
    groups = {key_of(each.group) for each in (*taken.values(), new)}
    stems = {stem_of(other) for other in taken if stem_of(other) != other}
    if not _VALID_NAME.fullmatch(new.name):
        raise CorefeatError(f"feature name {new.name!r} has a space, a comma or a leading hyphen")
    if key in _RESERVED | groups | stems:
        raise CorefeatError(f"a feature cannot be named {new.name!r}: a group or column is")
    if key_of(new.group) in map(key_of, PAPER_GROUPS) and not new.is_built_in:
        raise CorefeatError(f"the group {new.group} is the paper's; give {new.name} another")
    if key in taken and taken[key].is_built_in:
        raise CorefeatError(f"there is already a feature named {taken[key].name}")
    if key in taken and not replace:
        advice = "to redefine it, pass replace=True"
        raise CorefeatError(f"there is already a feature named {taken[key].name}; {advice}")


class Group:
    """Decorators for a group of vectorised features."""

    def __init__(self, name: str) -> None:
        self.name = name

    def pair(self, name: str, values: Values, *needs: str) -> Callable[[PairFunction], Feature]:
        return feature(name=name, group=self.name, values=values, needs=needs, vectorized=True)

    def each(
        self, name: str, values: Values, *needs: str
    ) -> Callable[[Callable[[Mentions], Any]], None]:
        """Register a property of one mention twice, as NAME_m1 and NAME_m2."""

        def register(function: Callable[[Mentions], Any]) -> None:
            sides = {"m1": lambda m1, _: function(m1), "m2": lambda _, m2: function(m2)}
            for side, of_side in sides.items():
                of_side.__doc__ = (function.__doc__ or "").format(m=side)
                self.pair(f"{name}_{side}", values, *needs)(of_side)

        return register
