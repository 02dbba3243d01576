"""A feature: its description, and the checked computation of its column."""

import traceback
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np

from corefeat.errors import CorefeatError
from corefeat.features.values import Column, as_labels
from corefeat.mentions.table import Mentions

Values: TypeAlias = tuple[str, ...] | type[int] | type[float] | None
"""The possible symbols; a numeric type; or None for symbols that are not known in advance."""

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
    def values_text(self) -> str:
        if isinstance(self.values, tuple):
            return ", ".join(self.values)
        return {int: "whole numbers", float: "numbers", None: "any symbols"}[self.values]

    def compute(self, m1: Mentions, m2: Mentions) -> Column:
        """The feature's value for each of some pairs, as symbols or numbers."""
        try:
            if self.vectorized:
                result = self.function(m1, m2)
            else:
                result = list(map(self.function, m1.records, m2.records))
        except Exception as error:  # a user's code can raise anything
            raise CorefeatError(f"feature {self.name} failed: {locate(error, self)}") from error
        if not _is_column(result, len(m1)):
            raise CorefeatError(f"feature {self.name} must return one value for each pair")
        if isinstance(self.values, type):
            return self._numbers(result, self.values)
        column = as_labels(result)
        if self.values is None or tuple(column.categories) == self.values:
            return column
        declared = column.set_categories(self.values)
        if (is_stray := declared.isna()).any():
            stray = column[int(is_stray.argmax())]
            raise CorefeatError(
                f"feature {self.name} gave {stray!r}, not one of {self.values_text}"
            )
        return declared

    def _numbers(self, result: Any, kind: type) -> Column:
        numbers = np.asarray(result)
        kinds = "biu" if kind is int else "biuf"
        fits = (numbers.ndim == 1 and numbers.dtype.kind in kinds) or not len(numbers)
        if not fits or np.ma.is_masked(result) or not np.isfinite(numbers).all():
            raise CorefeatError(
                f"feature {self.name} gave something other than {self.values_text}; "
                "leave out `values` if it does not always apply"
            )
        return numbers.astype(kind, copy=False)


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
