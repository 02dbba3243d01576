"""A feature: its description, and the checked computation of its column."""

import re
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
import pandas as pd

from corefeat.errors import CorefeatError
from corefeat.features.values import Column, as_floats, as_labels, kinds_in
from corefeat.mentions.columns import Labels
from corefeat.mentions.table import Mentions

Values: TypeAlias = tuple[str, ...] | type[int] | type[float] | None
"""The possible symbols; a numeric type; or None for symbols that are not known in advance."""

VALUE_KINDS = {int: "whole numbers", float: "numbers", None: "any symbols"}
_FRACTION = re.compile(r"-?(\d+[./][\de+-]+|\de-\d+|inf)")
PAPER_GROUPS = ("classical", "language-specific", "corpus-specific", "novel")
LAYERS = {
    "lemmas": "lemmas",
    "pos": "parts of speech",
    "morphology": "gender and number",
    "syntax": "syntactic trees",
    "functions": "grammatical functions",
    "names": "named entities",
    "senses": "word senses",
    "wordnet": "a WordNet",
}


@dataclass(frozen=True)
class Feature:
    name: str
    group: str
    definition: str
    why: str
    values: Values
    needs: tuple[str, ...]
    """The keys of `LAYERS` without which the feature is constant or limited."""
    function: Callable[[Any, Any], Any]
    vectorized: bool
    floats_are_symbols: bool = False
    """Only for a model of format 1, which took undeclared floats for symbols."""

    def __reduce__(self) -> tuple[Any, ...]:
        from corefeat.features.pickling import reduce_feature  # it needs the registry

        return reduce_feature(self)

    def __call__(self, m1: Any, m2: Any) -> Any:
        """Call the function that was decorated."""
        return self.function(m1, m2)

    @property
    def is_built_in(self) -> bool:
        return str(getattr(self.function, "__module__", "")).startswith(f"{__package__}.")

    @property
    def is_extended(self) -> bool:
        """Built in, but not one of the paper's, and so used only when it is asked for."""
        return self.is_built_in and self.group not in PAPER_GROUPS

    @property
    def is_undeclared(self) -> bool:
        """A user's, without `values`: only its results can tell whether it is a number."""
        return self.values is None and not self.is_built_in

    @property
    def values_text(self) -> str:
        if isinstance(self.values, tuple):
            return ", ".join(self.values)
        return VALUE_KINDS[self.values]

    def compute(self, m1: Mentions, m2: Mentions) -> Column:
        """The feature's value for each of some pairs, as symbols or numbers."""
        result = self.raw_values(m1, m2)
        if isinstance(self.values, type):
            return self._numbers(result)
        column = as_labels(result)
        if self.is_undeclared and not self.floats_are_symbols:
            self._refuse_floats(result, column)
        if self.values is None or tuple(column.categories) == self.values:
            return column
        declared = column.set_categories(self.values)
        if (is_stray := declared.isna()).any():
            stray = column[int(is_stray.argmax())]
            raise CorefeatError(
                f"feature {self.name} gave {stray!r}, not one of {self.values_text}"
            )
        return declared

    def raw_values(self, m1: Mentions, m2: Mentions) -> Any:
        """What the function returns for some pairs, before it is converted."""
        try:
            if self.vectorized:
                result = self.function(m1, m2)
            else:
                result = list(map(self.function, m1.records, m2.records))
        except Exception as error:  # a user's code can raise anything
            raise CorefeatError(f"feature {self.name} failed: {locate(error, self)}") from error
        if not _is_column(result, len(m1)):
            raise CorefeatError(f"feature {self.name} must return one value for each pair")
        return result

    def _refuse_floats(self, result: Any, column: Labels) -> None:
        """As symbols, floats would hardly ever match. A whole one is spelled as an integer."""
        if any(map(_FRACTION.fullmatch, column.categories.tolist())) and float in kinds_in(result):
            raise CorefeatError(
                f"feature {self.name} gave floats among other values. To use it as a number, "
                "declare values=float and return None where it does not apply; to use it as "
                "symbols, return strings"
            )

    def _numbers(self, result: Any) -> Column:
        """A missing float is NaN. Integers with a missing value are a nullable array."""
        if self.values is int and type(result) is np.ndarray and result.dtype.kind in "biu":
            return result.astype(int, copy=False)
        try:
            numbers = as_floats(result)
        except (TypeError, ValueError, OverflowError) as error:
            cause = f"gave something other than {self.values_text}: {error}"
            raise CorefeatError(f"feature {self.name} {cause}") from error
        if np.isinf(numbers).any():
            advice = "return a finite number there, or None for a missing value"
            raise CorefeatError(f"feature {self.name} gave an infinity; {advice}")
        if self.values is float:
            return numbers
        if (numbers % 1 > 0).any():
            cause = "gave something other than whole numbers; declare values=float"
            raise CorefeatError(f"feature {self.name} {cause}")
        is_missing = np.isnan(numbers)
        if not is_missing.any():  # from `result`, since a float cannot hold every large integer
            is_exact = np.asarray(result).dtype.kind in "iu"
            return np.asarray(result if is_exact else numbers).astype(int)
        return pd.arrays.IntegerArray(np.where(is_missing, 0, numbers).astype(int), is_missing)


def _is_column(result: Any, length: int) -> bool:
    if isinstance(result, list | tuple | range):
        return len(result) == length and not {list, np.ndarray} & set(map(type, result))
    return bool(getattr(result, "shape", None) == (length,))


def locate(error: Exception, source: Feature | str) -> str:
    """An exception, with the last line that it passed in a feature's or a plug-in's file."""
    code = getattr(getattr(source, "function", None), "__code__", None)
    file = code.co_filename if code else source
    frames = [each for each in traceback.extract_tb(error.__traceback__) if each.filename == file]
    place = f"{file}, line {frames[-1].lineno}: " if frames else ""
    return f"{place}{type(error).__name__}: {error}"
