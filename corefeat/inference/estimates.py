"""What the methods of inference share."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import numpy as np
from scipy.special import stdtrit

from corefeat.arrays import Floats, Ints

CONFIDENCE = 0.95
SIGNIFICANCE = 0.05
DRAWS = 10_000

Score: TypeAlias = Callable[[Floats | Ints], Floats]


class Estimate(NamedTuple):
    value: Floats
    low: Floats
    high: Floats

    @classmethod
    def alone(cls, value: Floats) -> "Estimate":
        """Without an interval."""
        return cls(value, np.full_like(value, np.nan), np.full_like(value, np.nan))

    def clipped(self, least: float) -> "Estimate":
        """With bounds that a score between `least` and 1 can have."""
        return Estimate(self.value, self.low.clip(min=least), self.high.clip(max=1))

    def widened(self, margin: Floats) -> "Estimate":
        """With the margin of an independent source of error added in quadrature."""
        value, low, high = self
        return Estimate(
            value, value - np.hypot(value - low, margin), value + np.hypot(high - value, margin)
        )


class Spread(NamedTuple):
    """How much some scores vary between repeats of an experiment."""

    deviation: Floats
    degrees: int

    @classmethod
    def of(cls, replicates: Floats) -> "Spread":
        """A score that some repeat lacks gets no deviation, and so no interval."""
        return cls(replicates.std(axis=0, ddof=1), len(replicates) - 1)

    @property
    def margin(self) -> Floats:
        return t_quantile(self.degrees) * self.deviation


def t_quantile(degrees: Floats | int) -> Floats:
    """How many standard errors an interval reaches to either side."""
    return np.asarray(stdtrit(degrees, (1 + CONFIDENCE) / 2))


def difference_of(score: Score) -> Score:
    """For two systems' counts side by side on the last axis, the first's score less the other's."""

    def difference(counts: Floats | Ints) -> Floats:
        half = counts.shape[-1] // 2
        return score(counts[..., :half]) - score(counts[..., half:])

    return difference
