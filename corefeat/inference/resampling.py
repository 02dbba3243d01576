"""Scores of resampled documents. Pairs within a document are not independent, so it is the unit."""

from collections.abc import Iterator

import numpy as np

from corefeat.arrays import Flags, Floats, Ints
from corefeat.inference.estimates import CONFIDENCE, Score, Spread

_DRAWS_AT_ONCE, _CELLS_AT_ONCE = 1000, 2**21


def resampled_scores(counts: Floats | Ints, score: Score, seed: int, draws: int) -> Floats:
    """Of as many documents, drawn with replacement."""
    random, documents, scores = np.random.default_rng(seed), len(counts), []
    for numbers in _batches(draws, documents):
        drawn = random.integers(documents, size=(len(numbers), documents))
        drawn += (numbers - numbers[0]) * documents
        times = np.bincount(drawn.ravel(), minlength=drawn.size).reshape(drawn.shape)
        scores.append(_weighted_scores(times, counts, score))
    return np.concatenate(scores)


def half_scores(
    counts: Floats | Ints, score: Score, seed: int, draws: int, spread: Spread | None = None
) -> Iterator[Floats]:
    """Batches of scores, of subsets that take each document with probability 1/2.

    If there are at most `draws` subsets, each is taken once. The first is always the empty one.
    With a `spread`, each score also gets the chance variation of training.
    """
    random, documents = np.random.default_rng(seed), len(counts)
    total = min(draws, 2**documents)
    for numbers in _batches(total, documents):
        if total == 2**documents:
            taken = (numbers >> np.arange(documents)) % 2 == 1
        else:
            taken = random.integers(2, size=(len(numbers), documents), dtype=bool) & (numbers > 0)
        scores = _weighted_scores(taken, counts, score)
        if spread:
            noise = random.standard_t(spread.degrees, len(numbers))
            scores = scores + np.multiply.outer(noise, spread.deviation)
        yield scores


def percentiles(scores: Floats) -> tuple[Floats, Floats]:
    """The ends of the middle 95%, along the first axis. An undefined score is beyond both."""
    tail = int(np.ceil(len(scores) * round(1 - CONFIDENCE, 10) / 2)) - 1
    low, high = (
        np.partition(np.where(np.isnan(scores), -np.inf, sign * scores), tail, axis=0)[tail]
        for sign in (1, -1)
    )
    return low, -high


def _batches(draws: int, documents: int) -> Iterator[Ints]:
    """The draws' numbers, in columns so short that few draws are in memory at once."""
    step = max(1, min(_DRAWS_AT_ONCE, _CELLS_AT_ONCE // documents))
    return (np.arange(start, min(start + step, draws))[:, None] for start in range(0, draws, step))


def _weighted_scores(weights: Ints | Flags, counts: Floats | Ints, score: Score) -> Floats:
    """Counts are multiples of one power of two, so no thread count changes their sums."""
    sums = np.tensordot(weights.astype(np.float64), np.asarray(counts, np.float64), axes=1)
    with np.errstate(invalid="ignore"):  # a draw may hold nothing to score
        return score(sums)
