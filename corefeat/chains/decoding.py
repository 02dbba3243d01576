"""From scored links to entities, and the thresholds that do it best."""

from functools import cache
from typing import NamedTuple

import numpy as np

from corefeat.arrays import Ints
from corefeat.chains.anaphors import ANAPHOR_TYPES, anaphor_types
from corefeat.chains.key import Key
from corefeat.chains.links import Links
from corefeat.chains.metrics import METRICS, chain_scores

DECODERS = {
    "closest": "each mention joins the closest antecedent that reaches the threshold",
    "best": "each mention joins its likeliest antecedent, if that reaches the threshold",
    "merge": "every pair that reaches the threshold is joined",
}
THRESHOLDS = (0.01, 0.02, *(step / 20 for step in range(1, 20)), 0.98, 0.99)


class Decoding(NamedTuple):
    decoder: str
    thresholds: tuple[float, ...]
    """The least score of a link, for each of `ANAPHOR_TYPES`."""

    @classmethod
    def at(cls, decoder: str, threshold: float) -> "Decoding":
        return cls(decoder, (threshold,) * len(ANAPHOR_TYPES))


def chosen_links(links: Links, kinds: Ints, decoding: Decoding) -> Links:
    """Of equally likely antecedents, the closest is the best. `kinds` has a code a mention."""
    least = np.take(decoding.thresholds, anaphor_types(kinds))
    links = links.take(links.score >= least[links.m2])
    if decoding.decoder == "merge":
        return links
    if decoding.decoder == "best":
        highest = np.zeros(len(kinds), links.score.dtype)
        np.maximum.at(highest, links.m2, links.score)
        links = links.take(links.score == highest[links.m2])
    return links.take(np.diff(links.m2, append=-1) != 0)


def entities_of(chosen: Links, count: int) -> Ints:
    """For each of `count` mentions, the row of its entity's first mention."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    graph = coo_array((np.ones(len(chosen.m1), bool), chosen[:2]), shape=(count, count))
    components = connected_components(graph, directed=False)[1]
    entities: Ints = np.unique(components, return_index=True)[1].take(components)
    return entities


def decode(links: Links, kinds: Ints, decoding: Decoding) -> Ints:
    return entities_of(chosen_links(links, kinds, decoding), len(kinds))


def choose_decoding(
    links: Links,
    kinds: Ints,
    key: Key,
    decoder: str,
    metric: str = "conll",
    by_anaphor: bool = False,
) -> Decoding:
    """The one of `THRESHOLDS` that scores best against the key.

    Of equals, the nearest to a half wins. By anaphor, each type's is then tuned in turn.
    """
    # Whatever the threshold, only a mention's likeliest link can be the best.
    weeding = Decoding.at("best" if decoder == "best" else "merge", THRESHOLDS[0])
    links = chosen_links(links, kinds, weeding)

    @cache
    def score(thresholds: tuple[float, ...]) -> float:
        counts = key.count(decode(links, kinds, Decoding(decoder, thresholds)))
        return float(chain_scores(counts.sum(axis=0))[METRICS.index(metric)])

    grid = sorted(THRESHOLDS, key=lambda each: abs(each - 0.5))
    best = max((Decoding.at(decoder, each).thresholds for each in grid), key=score)
    for at in range(len(best) if by_anaphor else 0):
        best = max([best, *((*best[:at], each, *best[at + 1 :]) for each in grid)], key=score)
    return Decoding(decoder, best)
