"""Confidence intervals of single scores, from resampling documents."""

from collections.abc import Iterator, Sequence

import numpy as np

from corefeat.arrays import Floats, Ints
from corefeat.inference.estimates import DRAWS, Estimate, Score, t_quantile
from corefeat.inference.resampling import percentiles, resampled_scores

MIN_DOCUMENTS = 9
"""With fewer, resamples show too little of how documents vary, and no interval is given.

It is the fewest for which the coverage has been simulated; see docs/statistics.md.
"""
_FEW_DOCUMENTS = 12

# A test set often lacks a corpus's few long documents, and then understates its own error. These
# constants were fitted to AnCora and GUM; benchmarks/calibration.py measures what they give.
_ALLOWANCES = 0.16, 0.25
"""The shares by which the lower and upper margins grow. Long documents mostly score higher."""
_MANY_DOCUMENTS = 100
"""Beyond this effective number of documents, the allowances shrink in proportion."""
_SKEW_WEIGHT = 0.3
_LONG_DOCUMENT_GAP = 0.4
"""How far a long document's score may be from the rest's, in units of sqrt(score (1 - score))."""
_SHIFTS = {"blanc_recall": 0.12, "blanc_precision": -0.05}
"""As shares of the width. BLANC counts pairs, so the longest chains bias it most."""

UNSEEN = 3.7
"""The 97.5% Poisson limit of a count of zero: so many errors or hits may be missing by chance."""


def bootstrap(
    counts: Floats | Ints,
    sizes: Ints,
    score: Score,
    seed: int,
    draws: int = DRAWS,
    *,
    least: float = 0,
    times: int = 1,
    metrics: Sequence[str] = (),
    other_sizes: Ints | None = None,
) -> Estimate:
    """Scores between `least` and 1, with 95% intervals.

    Each end is the furthest of three: the bootstrap's percentile, the jackknife's bound, and the
    score with a few more errors or hits, which matters near 0 and 1.

    Each document is counted so many `times`. `metrics` names the scores. `other_sizes` are those
    of the corpus's unscored documents, which show whether the scored ones lack long ones.
    """
    total = counts.sum(axis=0)
    value = score(total)
    if len(counts) < MIN_DOCUMENTS:
        return Estimate.alone(value)
    jackknife = jackknife_interval(counts, sizes, score, *_ALLOWANCES)
    if other_sizes is not None:
        gap = _LONG_DOCUMENT_GAP * np.sqrt(value * (1 - value))
        jackknife = jackknife.widened(gap * _lacking_share(sizes / times, other_sizes))
    shift = (jackknife.high - jackknife.low) * ([_SHIFTS.get(name, 0) for name in metrics] or 0)
    low, high = percentiles(resampled_scores(counts, score, seed, draws))
    low, high = outer_ends(low, high, jackknife.low + shift, jackknife.high + shift, least, 1)
    fall, rise = sensitivity(total, score, UNSEEN * times * np.eye(total.shape[-1]))
    low, high = np.minimum(low, value - fall), np.maximum(high, value + rise)
    return Estimate(value, low, high).clipped(least)


def outer_ends(
    low: Floats, high: Floats, other_low: Floats, other_high: Floats, floor: float, ceiling: float
) -> tuple[Floats, Floats]:
    """An interval extended to hold another, but at most halfway to a limit that it is clear of."""
    lowest = np.where(low > floor, (low + floor) / 2, -np.inf)
    highest = np.where(high < ceiling, (high + ceiling) / 2, np.inf)
    return np.clip(other_low, lowest, low), np.clip(other_high, high, highest)


def _lacking_share(sizes: Floats, other_sizes: Ints) -> float:
    """The weight of one more document, whose size is what these lack of the corpus's typical one.

    The typical size is the size-weighted mean.
    """
    own, whole = (
        _ratio((each**2).sum(), each.sum()) for each in (sizes, np.append(sizes, other_sizes))
    )
    return float((whole - own) / (whole - own + sizes.sum())) if whole > own else 0


def jackknife_interval(
    counts: Floats | Ints,
    sizes: Ints,
    score: Score,
    allowance_below: Floats | float,
    allowance_above: Floats | float,
) -> Estimate:
    """A t-interval, which leans to the side on which the most influential documents lie.

    Its degrees of freedom are few if a few documents have most of the size or of the variance.
    """
    total, documents = counts.sum(axis=0), effective_number(sizes)
    value = score(total)
    influences = np.nan_to_num(value - score(total - counts))
    squares = influences**2
    variance = squares.sum(axis=0)
    degrees = np.minimum(documents - 1, 2 * effective_number(squares)).clip(min=1)
    margin = t_quantile(degrees) * np.sqrt((1 - 1 / len(counts)) * variance)
    lean = _SKEW_WEIGHT * _ratio((squares * influences).sum(axis=0), variance**1.5)
    weight = _MANY_DOCUMENTS / max(float(documents), _MANY_DOCUMENTS)
    return Estimate(
        value,
        value - margin * (1 + weight * allowance_below - lean),
        value + margin * (1 + weight * allowance_above + lean),
    )


def sensitivity(total: Floats | Ints, score: Score, additions: Floats) -> tuple[Floats, Floats]:
    """The most that a score falls, and rises, when one row of `additions` joins its counts."""
    added = np.moveaxis(total[..., None, :] + additions, -2, 0)
    changes = np.nan_to_num(score(added) - score(total))
    return -changes.min(axis=0, initial=0), changes.max(axis=0, initial=0)


def roughness_notes(documents: int) -> Iterator[str]:
    if MIN_DOCUMENTS <= documents < _FEW_DOCUMENTS:
        yield (
            f"The intervals rest on only {documents} documents. They are rough, and say nothing "
            "of kinds of text that these lack."
        )


def effective_number(sizes: Floats | Ints) -> Floats:
    """How many of equal size would be as informative as these, along the first axis (Kish)."""
    sizes = sizes.astype(np.float64)
    return _ratio(sizes.sum(axis=0) ** 2, (sizes**2).sum(axis=0))


def _ratio(above: Floats, below: Floats) -> Floats:
    """Zero where there is nothing to divide by."""
    return above / np.where(below > 0, below, np.inf)
