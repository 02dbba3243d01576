"""Pickling a feature, for another process.

pickle finds a function by its name, and here that name belongs to the `Feature` or to nothing.
"""

import sys
from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from inspect import unwrap
from pickle import PicklingError
from typing import Any

import cloudpickle  # type: ignore[import-untyped]

from corefeat.features.definition import Feature
from corefeat.features.plugins import available_features
from corefeat.features.registry import BUILT_IN, key_of


def reduce_feature(feature: Feature) -> tuple[Callable[..., Feature], tuple[Any, ...]]:
    """A built-in feature goes by name, and a user's by value, so that no file is needed.

    One that refers to something unpicklable, such as a connection or a cached function, is defined
    again by running its file.
    """
    if feature.is_built_in:
        return _built_in, (feature.name,)
    fields = {name: each for name, each in vars(feature).items() if name != "function"}
    try:
        return _by_value, (cloudpickle.dumps(feature.function), fields)
    except (PicklingError, TypeError, AttributeError) as error:
        home = getattr(unwrap(feature.function), "__globals__", {})
        if "__file__" not in home:
            raise PicklingError(f"feature {feature.name} cannot be pickled: {error}") from error
        module = home["__name__"] if home["__name__"] in sys.modules else None
        return _by_source, (module, home["__file__"], fields)


def _built_in(name: str) -> Feature:
    return next(each for each in BUILT_IN if each.name == name)


def _by_value(function: bytes, fields: dict[str, Any]) -> Feature:
    return Feature(function=cloudpickle.loads(function), **fields)


def _by_source(module: str | None, file: str, fields: dict[str, Any]) -> Feature:
    if module:
        import_module(module)
    return replace(available_features(() if module else file)[key_of(fields["name"])], **fields)
