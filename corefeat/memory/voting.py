"""From the neighbours' classes to a decision, by TiMBL's rules."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from corefeat.memory.rows import Array
from corefeat.memory.settings import Settings

_EPSILON = 2.0**-52


class Tally(NamedTuple):
    distances: Array
    """For each query, its smallest distances in order, padded with infinity."""
    counts: Array
    """For each query, distance and class, how many training rows there are."""
    exact: Array
    """For each query and class, the rows that equal the query on every feature, if asked for."""

    def take(self, queries: Array) -> "Tally":
        return Tally(*(each[queries] for each in self))


class Decision(NamedTuple):
    winner: Array
    votes: Array
    distance: Array
    """To the nearest training row."""
    is_tied: Array
    """Whether the first vote was tied."""
    reach: Array
    """How many distances voted: k, or one more where that broke a tie."""

    @property
    def shares(self) -> Array:
        """Each class's share of the votes. In a tie, the winner's is a hair larger."""
        winner = self.winner
        shares: Array = self.votes / self.votes.sum(axis=1, keepdims=True)
        overtaken = np.flatnonzero(shares.argmax(axis=1) != winner)
        shares[overtaken, winner[overtaken]] = np.nextafter(shares[overtaken].max(axis=1), 1)
        return shares

    def keeping_votes(self, wanted: bool) -> "Decision":
        """Votes take a number for each class and query, so they are kept only if wanted."""
        return self if wanted else self._replace(votes=np.empty((len(self.votes), 0)))


def decide(
    tally: Tally, settings: Settings, widen: Callable[[Array], Tally], class_frequencies: Array
) -> Decision:
    """Vote among the k smallest distances. `widen` tallies some queries again with one more."""
    k = settings.k
    # Linear weights can add up to equal votes from different counts, but for rounding.
    margin = 1e-9 if settings.voting == "inverse_linear" else _EPSILON
    votes = _votes(tally, k, settings)
    if k == 1:
        votes = np.where(tally.exact.any(axis=1, keepdims=True), tally.exact, votes)
    winner, is_tied = elect(votes, class_frequencies, margin)
    reach = np.full(len(votes), k)
    if len(tied := np.flatnonzero(is_tied)):
        second_votes = _votes(widen(tied), k + 1, settings)
        second_winner, is_still_tied = elect(second_votes, np.ones(1), margin)
        settled = tied[~is_still_tied]
        winner[settled], votes[settled] = (
            second_winner[~is_still_tied],
            second_votes[~is_still_tied],
        )
        reach[settled] += 1
    return Decision(winner, votes, tally.distances[:, 0], is_tied, reach)


def elect(votes: Array, class_frequencies: Array, margin: float = _EPSILON) -> tuple[Array, Array]:
    """The winners, and which were tied. A tie goes to the more frequent class, then by name."""
    # Reducing over a short last axis is slow, so the classes go first.
    by_class = np.ascontiguousarray(votes.T)
    is_best = (by_class.max(axis=0) - by_class < margin) & (by_class > 0)
    winner = (is_best * np.atleast_2d(class_frequencies).T).argmax(axis=0)
    return winner, is_best.sum(axis=0) > 1


def _votes(tally: Tally, k: int, settings: Settings) -> Array:
    weights = _distance_weights(tally.distances[:, :k], settings)
    votes = np.zeros(tally.exact.shape)
    # Every class is summed in the same order, so equal counts give exactly equal votes.
    for rank in range(weights.shape[1]):
        votes += tally.counts[:, rank] * weights[:, rank, None]
    return votes


def _distance_weights(distances: Array, settings: Settings) -> Array:
    if settings.voting == "majority":
        return np.ones(distances.shape)
    nearest = distances[:, :1]
    distances = np.where(np.isfinite(distances), distances, nearest)  # padding holds no rows
    weights: Array
    if settings.voting == "inverse_distance":
        weights = 1 / (distances + _EPSILON)
    elif settings.voting == "inverse_linear":
        furthest = distances.max(axis=1, keepdims=True)
        spread = furthest - nearest
        weights = np.divide(
            furthest - distances, spread, np.ones(distances.shape), where=spread > 0
        )
    else:
        weights = np.exp(-settings.decay * distances**settings.decay_power)
        weights[weights == 0] = _EPSILON
    return weights
