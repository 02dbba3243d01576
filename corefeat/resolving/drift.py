"""Noticing, while resolving, that a plug-in's feature gives values unlike those of training.

This finds what a signature cannot: a change in the data that a feature looks up, and any change
under a model of format 1, which has no signatures.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd

from corefeat.document import UNKNOWN
from corefeat.features.batch import Batch
from corefeat.features.definition import Feature
from corefeat.features.registry import stem_of
from corefeat.learners.linking import PairLinker

_FEWEST_PAIRS = 50
_MOST_SYMBOLS = 20
"""A feature with more, such as a word, has new ones in every text."""


class Drift:
    """Counts how often each plug-in's feature has a value that training did not show."""

    def __init__(self, features: Sequence[Feature], linker: Any) -> None:
        names = [each.name for each in features if not each.is_built_in]
        known = {name: _training_values(linker, name) for name in names}
        self._known = {name: values for name, values in known.items() if len(values)}
        self._given: Counter[str] = Counter()
        self._new: Counter[str] = Counter()

    def watch(self, batches: Iterable[Batch]) -> Iterator[Batch]:
        for batch in batches:
            for name, known in self._known.items():
                column = batch.values[name]
                if isinstance(column.dtype, pd.CategoricalDtype):
                    given = column[column != UNKNOWN]
                    is_known = given.isin(known)
                else:
                    given = column.dropna()
                    is_known = given.between(known.min(), known.max())
                self._given[name] += len(given)
                self._new[name] += len(given) - int(is_known.sum())
            yield batch

    def notes(self) -> Iterator[str]:
        for name, given in self._given.items():
            if given >= _FEWEST_PAIRS and self._new[name] > given / 2:
                yield (
                    f"{self._new[name] / given:.0%} of the values of the feature {name} are unlike "
                    "those that the model was trained on. If its plug-in or its data changed, "
                    "restore them or train again."
                )


def _training_values(linker: Any, name: str) -> Any:
    """A feature's few symbols, or numbers that span its range. It is empty if neither is known."""
    if isinstance(linker, PairLinker):
        values = np.asarray(linker.training.values[name].dropna().unique())
    elif (symbols := linker.parts_.vocabularies.symbols.get(stem_of(name))) is not None:
        values = np.array(symbols, object)
    else:
        values = linker.parts_.sifter.finite_edges(name)
    return values[:0] if values.dtype == object and len(values) > _MOST_SYMBOLS else values
