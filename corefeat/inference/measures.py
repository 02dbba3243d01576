"""What a run counts in each document, and the metric that it is judged by."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, TypeAlias

import numpy as np
from numpy.typing import NDArray

from corefeat.arrays import Floats
from corefeat.chains import metrics as chains
from corefeat.inference import pair_scores as pairs
from corefeat.inference.estimates import Score

Counts: TypeAlias = NDArray[Any]
"""Whole numbers for pairs. Some counts of chains are fractions."""


@dataclass(frozen=True)
class Measure(ABC):
    key: str
    """The metric that is optimised, and named in findings."""

    of_chains: ClassVar[bool]
    counts: ClassVar[Sequence[str]]
    metrics: ClassVar[Sequence[str]]
    unit: ClassVar[str]
    """What `size` counts."""

    @abstractmethod
    def score(self, counts: Counts) -> Floats:
        """All its `metrics` from sums of its `counts`, along the last axis."""

    @abstractmethod
    def size(self, counts: Counts) -> Counts:
        """How much there is to find."""

    @abstractmethod
    def links_made(self, counts: Counts) -> Counts: ...

    @abstractmethod
    def about(self, totals: Counts, times: int) -> dict[str, Counts]:
        """What to know of a test set beside its scores, if it was counted so many `times`."""

    @property
    @abstractmethod
    def shown(self) -> Sequence[str]:
        """The metrics that the key consists of, and then the key."""

    @property
    def tested(self) -> Sequence[str]:
        """The metrics whose differences are tested. The key is the last."""
        return self.shown

    def scorer(self, names: Sequence[str]) -> Score:
        places = [self.metrics.index(name) for name in names]
        return lambda counts: self.score(counts)[..., places]

    def value(self, counts: Counts) -> float:
        """The key metric of all the counts together."""
        return float(self.scorer([self.key])(counts.reshape(-1, len(self.counts)).sum(axis=0))[0])


class _Pairs(Measure):
    of_chains, counts, metrics, unit = False, pairs.OUTCOMES, pairs.METRICS, "coreferent pairs"

    def score(self, counts: Counts) -> Floats:
        return pairs.pair_scores(counts)

    def size(self, counts: Counts) -> Counts:
        return np.asarray(counts[..., 2:].sum(axis=-1))

    def links_made(self, counts: Counts) -> Counts:
        return np.asarray(counts[..., 1::2].sum(axis=-1))

    def about(self, totals: Counts, times: int) -> dict[str, Counts]:
        count = totals.sum(axis=-1)
        share = self.size(totals) / np.where(count > 0, count, np.nan)
        return {"pairs": count // times, "positive_share": share}

    @property
    def shown(self) -> Sequence[str]:
        return self.metrics


class _Chains(Measure):
    of_chains, counts, metrics, unit = True, chains.COUNTS, chains.METRICS, "mentions"

    def score(self, counts: Counts) -> Floats:
        """Where the key is empty, as in a subset without documents, there is no score."""
        return np.where(self.size(counts)[..., None] > 0, chains.chain_scores(counts), np.nan)

    def size(self, counts: Counts) -> Counts:
        return counts[..., self.counts.index("key_mentions")]

    def links_made(self, counts: Counts) -> Counts:
        return counts[..., self.counts.index("response_links")]

    def about(self, totals: Counts, times: int) -> dict[str, Counts]:
        return {
            name: totals[..., self.counts.index(f"key_{name}")].astype(np.int64) // times
            for name in ("mentions", "entities")
        }

    @property
    def shown(self) -> Sequence[str]:
        if self.key == "conll":
            return "muc", "bcub", "ceafe", "conll"
        return f"{self.key}_precision", f"{self.key}_recall", self.key

    @property
    def tested(self) -> Sequence[str]:
        """CoNLL's parts move together, so testing them too would only cost power."""
        return [self.key] if self.key == "conll" else self.shown


MEASURES: dict[str, Measure] = {
    "f1": _Pairs("f1"),
    **{key: _Chains(key) for key in ("conll", "muc", "bcub", "ceafm", "ceafe", "blanc", "lea")},
}
CHAINS = "chains"
"""The one test set of a chain metric."""
