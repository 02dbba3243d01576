"""Confidence intervals from resampling documents, since pairs within one are not independent."""

import warnings
from collections.abc import Iterator

import numpy as np

from corefeat.arrays import Floats, Ints
from corefeat.inference.estimates import (
    CONFIDENCE,
    DRAWS,
    Estimate,
    Score,
    portions,
    t_quantile,
    weighted_sums,
)

MIN_DOCUMENTS = 9
"""With fewer, resamples show too little of how documents vary, and no interval is given.

It is the fewest for which the coverage has been simulated; see docs/statistics.md.
"""
_FEW_DOCUMENTS = 12


def bootstrap(counts: Ints, sizes: Ints, score: Score, seed: int, draws: int = DRAWS) -> Estimate:
    """Percentile intervals, each stretched to the width of the jackknife's t-interval.

    Plain percentiles are too narrow where documents are few or of very different `sizes`.
    """
    value = score(counts.sum(axis=0))
    if len(counts) < MIN_DOCUMENTS:
        return Estimate(value, np.full_like(value, np.nan), np.full_like(value, np.nan))
    resampled = np.concatenate([score(sums) for sums in _resampled_sums(counts, seed, draws)])
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "All-NaN slice")  # a score that is never defined
        low, high = np.nanquantile(resampled, [(1 - CONFIDENCE) / 2, (1 + CONFIDENCE) / 2], axis=0)
    stretch = _ratio(_jackknife_width(counts, sizes, score, value), high - low).clip(min=1)
    return Estimate(value, value + (low - value) * stretch, value + (high - value) * stretch)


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


def _jackknife_width(counts: Ints, sizes: Ints, score: Score, value: Floats) -> Floats:
    """Its degrees of freedom are few if a few documents have most of the size or variance."""
    shifts = np.nan_to_num(score(counts.sum(axis=0) - counts) - value) ** 2
    error = np.sqrt((1 - 1 / len(counts)) * shifts.sum(axis=0))
    degrees = np.minimum(effective_number(sizes) - 1, 2 * effective_number(shifts)).clip(min=1)
    return np.asarray(2 * error * t_quantile(degrees))


def _ratio(above: Floats, below: Floats) -> Floats:
    """Zero where there is nothing to divide by."""
    return above / np.where(below > 0, below, np.inf)


def _resampled_sums(counts: Ints, seed: int, draws: int) -> Iterator[Floats]:
    documents, random = len(counts), np.random.default_rng(seed)
    for size in portions(draws, counts):
        drawn = random.integers(documents, size=(size, documents))
        drawn += np.arange(size)[:, None] * documents
        times = np.bincount(drawn.ravel(), minlength=drawn.size).reshape(drawn.shape)
        yield weighted_sums(times, counts)
