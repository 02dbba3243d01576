"""Whether two systems' scores differ: a paired test with its interval, and Holm's correction."""

from typing import NamedTuple

import numpy as np

from corefeat.arrays import Floats, Ints
from corefeat.inference.bootstrap import (
    MIN_DOCUMENTS,
    UNSEEN,
    jackknife_interval,
    outer_ends,
    sensitivity,
)
from corefeat.inference.estimates import DRAWS, Estimate, Score, Spread, difference_of
from corefeat.inference.resampling import half_scores, percentiles

_DRAWS_PER_TEST, _MOST_DRAWS = 800, 10**6
"""Then Holm's smallest level is still 20 draws, and a verdict seldom turns on their luck."""
_ENOUGH_REVERSALS = 50
"""A p-value that rests on this many draws is exact enough."""
_ALLOWANCE = 0.33
"""The share by which the far margin of a real difference grows.

The long documents that a test set may lack mostly enlarge a difference.
"""


class Difference(NamedTuple):
    estimate: Estimate
    p: Floats


def paired_test(
    first: Floats | Ints,
    second: Floats | Ints,
    sizes: Ints,
    score: Score,
    seed: int,
    draws: int = DRAWS,
    *,
    spread: Spread | None = None,
    times: int = 1,
    family: int = 1,
) -> Difference:
    """The first system's scores less the second's, with 95% intervals and two-sided p-values.

    p is twice the share of random halves of the documents in which the difference vanishes or is
    reversed (after Hartigan, 1969). Each system keeps its own counts, so this tests whether the
    scores are equal, however unlike the systems. An interval excludes zero just when p < 0.05.

    Small p-values get enough further draws for a correction over a `family` of so many tests.
    `spread` is the variation of training, and each document is counted so many `times`.
    """
    counts: Floats = np.concatenate([first, second], axis=-1, dtype=np.float64)
    total, difference = counts.sum(axis=0), difference_of(score)
    value = difference(total)
    # A system that makes few links may lack errors by luck, which no resample shows. So the
    # difference must survive one more error or hit in both. That leaves like systems as they are.
    fall, rise = sensitivity(total, difference, times * np.tile(np.eye(first.shape[-1]), 2))
    sign, doubt = np.sign(value), np.where(value > 0, fall, rise)

    halves = np.concatenate(list(half_scores(counts, difference, seed, draws, spread)))
    reversals = _reversals(halves, sign, doubt)
    p = np.array(2 * reversals / len(halves))
    is_rough = reversals < _ENOUGH_REVERSALS
    more = min(_DRAWS_PER_TEST * family, _MOST_DRAWS, 2 ** len(counts))
    if more > len(halves) and is_rough.any():
        rows = is_rough.reshape(*total.shape[:-1], -1).any(axis=-1)
        own = spread and Spread(spread.deviation[rows], spread.degrees)
        batches = half_scores(counts[:, rows], difference, seed, more, own)
        finer = 2 * sum(_reversals(each, sign[rows], doubt[rows]) for each in batches) / more
        p[rows] = np.where(is_rough[rows], finer, p[rows])
    p = np.where(np.isnan(value), np.nan, p.clip(max=1))
    if len(counts) < MIN_DOCUMENTS:
        return Difference(Estimate.alone(value), p)

    low, high = percentiles(halves)
    low, high = low - fall, high + rise
    allowances = (np.where(is_real, _ALLOWANCE, 0) for is_real in (high < 0, low > 0))
    jackknife = jackknife_interval(counts, sizes, difference, *allowances)
    if spread:
        jackknife = jackknife.widened(spread.margin)
    # Systems that seldom disagree may by chance never do so in one metric.
    unseen = sensitivity(total, difference, UNSEEN * times * np.eye(total.shape[-1]))
    is_same = (first == second).all(axis=(0, -1))
    is_same = np.expand_dims(is_same, tuple(range(is_same.ndim, value.ndim)))
    below, above = np.where(is_same, 0, unseen)
    wider = np.minimum(jackknife.low, value - below), np.maximum(jackknife.high, value + above)
    low, high = outer_ends(low, high, *wider, floor=0, ceiling=0)
    return Difference(Estimate(value, low, high).clipped(-1), p)


def _reversals(halves: Floats, sign: Floats, doubt: Floats) -> Ints:
    """A half in which a score is undefined counts against the finding."""
    return np.asarray(len(halves) - (sign * halves > doubt).sum(axis=0))


def holm(p: Floats) -> Floats:
    """P-values that keep the chance of any false discovery among them within the level."""
    tested = np.count_nonzero(~np.isnan(p))
    order, adjusted = np.argsort(p, axis=None)[:tested], np.full(p.shape, np.nan)
    adjusted.flat[order] = np.maximum.accumulate(p.flat[order] * np.arange(tested, 0, -1))
    return adjusted.clip(max=1)
