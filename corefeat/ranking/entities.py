"""The entities that one pass builds, as features for the next."""

from typing import Any

import numpy as np

from corefeat.arrays import Floats, Ints
from corefeat.memory.jit import compiled
from corefeat.ranking.choice import probabilities
from corefeat.ranking.members import member_features
from corefeat.ranking.table import Candidates, Vocabularies

_LEAST_TO_JOIN = 0.3
_STANDING = (
    *("PAIR_RANK", "BEST_PROBABILITY", "RIVAL_PROBABILITY", "ENTITY_RANK", "ENTITY_LISTED"),
    *("ENTITY_WORST", "ENTITY_BEST", "ENTITY_SIZE", "ENTITY_DIST"),
)


def link_scores(pairs: Candidates, scores: Floats) -> Floats:
    """An entity's likeliest mention gets the whole entity's probability, and the others less."""
    shares = probabilities(scores, pairs.bounds)
    _, whole, best = _build(pairs.m1, pairs.m2, pairs.bounds, shares)
    return np.asarray((whole * shares / best.clip(min=1e-300)).clip(max=1))


def with_entities(pairs: Candidates, scores: Floats, vocabularies: Vocabularies) -> Candidates:
    """Each pair's m1 is seen as its entity, with the mentions that it has before m2."""
    m1, m2, bounds = pairs.m1, pairs.m2, pairs.bounds
    shares = probabilities(scores, bounds)
    entity, whole, _ = _build(m1, m2, bounds, shares)
    anaphoricity = np.bincount(m2, shares, len(entity))
    followers = _followers(m1, m2, shares, len(entity))
    measures = {
        "PAIR_SCORE": scores,
        "PAIR_PROBABILITY": shares,
        "ENTITY_PROBABILITY": whole,
        "ENTITY_AGE": m2 - entity[m1],
        "ANAPHORICITY_m1": anaphoricity[m1],
        "ANAPHORICITY_m2": anaphoricity[m2],
        "FOLLOWERS_m1": followers[m1] - shares * (1 + followers[m2]),
        "FOLLOWERS_m2": followers[m2],
        "COMMON_FOLLOWER": _common_followers(m1, m2, bounds, scores, entity),
        **dict(zip(_STANDING, _standing(m1, m2, bounds, scores, whole, entity), strict=True)),
    }
    columns = {name: each.astype(np.float32) for name, each in measures.items()}
    return member_features(pairs, entity, vocabularies).with_columns(columns)


@compiled
def _build(m1: Ints, m2: Ints, bounds: Ints, shares: Floats) -> tuple[Ints, Floats, Floats]:
    """Left to right, each mention joins the entity whose mentions together are likeliest.

    Gives each mention's first mention, and for each pair the sum and the highest of the
    probabilities of its entity's candidates.
    """
    entity = np.arange(m2[-1] + 1 if len(m2) else 0)
    whole, best = np.zeros(len(m2)), np.zeros(len(m2))
    for group in range(len(bounds) - 1):
        start, end = bounds[group], bounds[group + 1]
        winner, none = start, 1.0
        for at in range(start, end):
            for other in range(start, end):
                if entity[m1[other]] == entity[m1[at]]:
                    whole[at] += shares[other]
                    best[at] = max(best[at], shares[other])
            winner = at if whole[at] >= whole[winner] else winner
            none -= shares[at]
        if whole[winner] > max(_LEAST_TO_JOIN, none):
            entity[m2[start]] = entity[m1[winner]]
    return entity, whole, best


@compiled
def _standing(m1: Ints, m2: Ints, bounds: Ints, scores: Floats, whole: Floats, entity: Ints) -> Any:
    """A row for each of `_STANDING`: how each pair stands among its anaphor's candidates."""
    measures = np.empty((9, len(m2)), np.float32)
    size, latest, passed = np.zeros(len(entity)), np.arange(len(entity)), 0
    for group in range(len(bounds) - 1):
        start, end = bounds[group], bounds[group + 1]
        for mention in range(passed, m2[start]):
            size[entity[mention]] += 1
            latest[entity[mention]] = mention
        passed = m2[start]
        for at in range(start, end):
            own = entity[m1[at]]
            better = newer = listed = likeliest = rival = 0.0
            worst = best = scores[at]
            for other in range(start, end):
                theirs = entity[m1[other]]
                better += scores[other] > scores[at]
                likeliest = max(likeliest, whole[other])
                newer += latest[theirs] > latest[own] and latest[theirs] == m1[other]
                if theirs == own:
                    listed += 1
                    worst, best = min(worst, scores[other]), max(best, scores[other])
                else:
                    rival = max(rival, whole[other])
            distance = float(passed - latest[own])
            row = (better, likeliest, rival, newer, listed, worst, best, size[own], distance)
            for measure, value in enumerate(row):
                measures[measure, at] = value
    return measures


@compiled
def _followers(m1: Ints, m2: Ints, shares: Floats, count: int) -> Floats:
    """How many later mentions are expected to lead back to each mention."""
    followers = np.zeros(count)
    for at in range(len(m2) - 1, -1, -1):
        followers[m1[at]] += shares[at] * (1 + followers[m2[at]])
    return followers


@compiled
def _common_followers(m1: Ints, m2: Ints, bounds: Ints, scores: Floats, entity: Ints) -> Floats:
    """The highest score that one later mention gives both to m2 and to m1's entity."""
    found = np.full(len(m2), -99.0)
    for group in range(len(bounds) - 1):
        for later in range(bounds[group] + 1, bounds[group + 1]):
            start, end = np.searchsorted(m2, m1[later]), np.searchsorted(m2, m1[later] + 1)
            for earlier in range(bounds[group], later):
                for at in range(start, end):
                    if entity[m1[at]] == entity[m1[earlier]]:
                        found[at] = max(found[at], min(scores[earlier], scores[later]))
    return found
