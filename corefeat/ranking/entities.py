"""The entities that one pass builds, as features for the next."""

from typing import Any

import numpy as np

from corefeat.arrays import Floats, Ints
from corefeat.memory.jit import compiled
from corefeat.ranking.choice import probabilities
from corefeat.ranking.table import Candidates

_MEASURES = (
    *("PAIR_PROBABILITY", "PAIR_RANK", "BEST_PROBABILITY", "ANAPHORICITY_m2", "ANAPHORICITY_m1"),
    *("ENTITY_PROBABILITY", "RIVAL_PROBABILITY", "ENTITY_BEST", "ENTITY_SIZE", "ENTITY_DIST"),
    *("ENTITY_AGE", "ENTITY_RANK", "FOLLOWERS_m1", "FOLLOWERS_m2"),
)


@compiled
def build_entities(m1: Ints, m2: Ints, bounds: Ints, shares: Floats) -> tuple[Ints, Floats]:
    """Left to right, each mention joins the entity whose mentions together are likeliest.

    Gives each mention's first mention, and each pair's `_MEASURES` as they stood at its turn.
    """
    count = m2[-1] + 1 if len(m2) else 0
    entity, latest = np.arange(count), np.arange(count)
    size, anaphoricity = np.ones(count), np.zeros(count)
    mass, best = np.zeros(count), np.zeros(count)
    measures = np.zeros((len(m2), 14))
    for group in range(len(bounds) - 1):
        start, end = bounds[group], bounds[group + 1]
        anaphor, winner = m2[start], entity[m1[start]]
        for at in range(start, end):
            own = entity[m1[at]]
            mass[own] += shares[at]
            best[own] = max(best[own], shares[at])
            anaphoricity[anaphor] += shares[at]
            winner = own if mass[own] >= mass[winner] else winner
        for at in range(start, end):
            own, row = entity[m1[at]], measures[at]
            for other in range(start, end):
                rival = entity[m1[other]]
                row[1] += shares[other] > shares[at]
                row[2] = max(row[2], shares[other])
                row[6] = max(row[6], mass[rival] * (rival != own))
                row[11] += latest[rival] > latest[own] and latest[rival] == m1[other]
            row[0], row[3], row[4] = shares[at], anaphoricity[anaphor], anaphoricity[m1[at]]
            row[5], row[7], row[8] = mass[own], best[own], size[own]
            row[9], row[10] = anaphor - latest[own], anaphor - own
        if mass[winner] > max(0.3, 1 - anaphoricity[anaphor]):
            entity[anaphor], latest[winner] = winner, anaphor
            size[winner] += 1
        for at in range(start, end):
            mass[entity[m1[at]]] = best[entity[m1[at]]] = 0
    followers = np.zeros(count)
    for at in range(len(m2) - 1, -1, -1):
        followers[m1[at]] += shares[at] * (1 + followers[m2[at]])
    for at in range(len(m2)):
        measures[at, 12] = followers[m1[at]] - shares[at] * (1 + followers[m2[at]])
        measures[at, 13] = followers[m2[at]]
    return entity, measures


def link_scores(pairs: Candidates, scores: Floats) -> Floats:
    """An entity's likeliest mention gets the whole entity's probability, and the others less."""
    shares = probabilities(scores, pairs.bounds)
    measures = build_entities(pairs.m1, pairs.m2, pairs.bounds, shares)[1]
    own, whole, best = (
        measures[:, _MEASURES.index(each)]
        for each in ("PAIR_PROBABILITY", "ENTITY_PROBABILITY", "ENTITY_BEST")
    )
    return np.asarray((whole * own / best.clip(min=1e-300)).clip(max=1))


def entity_features(pairs: Candidates, scores: Floats) -> Candidates:
    entities = Entities(pairs, probabilities(scores, pairs.bounds))
    return pairs.with_columns(entities.measures)


class Entities:
    """Each pair's m1 seen as its entity, with the mentions that it has before m2."""

    def __init__(self, pairs: Candidates, shares: Floats) -> None:
        self._pairs = pairs
        self._entity, measures = build_entities(pairs.m1, pairs.m2, pairs.bounds, shares)
        self.measures = dict(zip(_MEASURES, measures.astype(np.float32).T, strict=True))
        self._count = len(self._entity)

    def of_mentions(self, stem: str) -> Any:
        """A feature of single mentions, by row of the mention table."""
        pairs, values = self._pairs, np.full(self._count, -1)
        values[pairs.m1], values[pairs.m2] = (
            pairs.columns[f"{stem}_{side}"] for side in ("m1", "m2")
        )
        return values

    def last(self, values: Ints, counts: Any) -> Ints:
        """The value of the entity's latest mention that counts, or -1."""
        rows = np.flatnonzero(counts)
        keys = np.sort(self._entity[rows] * self._count + rows)
        entity = self._entity[self._pairs.m1]
        found = np.append(keys, -1)[
            np.searchsorted(keys, entity * self._count + self._pairs.m2) - 1
        ]
        return np.where(
            found // max(1, self._count) == entity, values[found % max(1, self._count)], -1
        )

    def first(self, values: Ints) -> Ints:
        return values[self._entity[self._pairs.m1]]

    def having(self, values: Ints, wanted: Ints) -> Ints:
        """How many of the entity's mentions have the value that each pair wants."""
        width = values.max(initial=0) + 2
        kinds, numbers = np.unique(self._entity * width + values + 1, return_inverse=True)
        keys = np.sort(numbers * self._count + np.arange(self._count))
        sought = self._entity[self._pairs.m1] * width + wanted + 1
        number = np.searchsorted(kinds, sought)
        end, start = (
            np.searchsorted(keys, number * self._count + at) for at in (self._pairs.m2, 0)
        )
        return np.where((np.append(kinds, -1)[number] == sought) & (wanted >= 0), end - start, 0)
