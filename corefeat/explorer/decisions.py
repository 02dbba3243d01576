"""What a resolver decided for each mention, and whether that was right."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from corefeat.arrays import Floats, Ints
from corefeat.chains.links import Links
from corefeat.features.batch import Batch

ERRORS = {
    "false anaphor": "The mention starts a new entity, but was linked to an earlier one.",
    "wrong entity": "The mention has an antecedent, but was linked into another entity.",
    "missed link": "The mention has an antecedent among its candidates, but was not linked.",
    "missed, no candidate": "The mention was not linked, and no right antecedent was a candidate.",
}
OUTCOMES = ERRORS | {
    "right link": "The mention was linked into its own entity.",
    "new entity": "The mention starts a new entity, and was rightly not linked.",
}
NONE = -1


class Decisions(NamedTuple):
    """Arrays by mention."""

    outcome: Ints
    """A position among `OUTCOMES`."""
    linked: Ints
    """The antecedent that it was linked to. Of several, the best-scored wrong one, if any is."""
    right: Ints
    """Where the decision is wrong, the best-scored right antecedent among the candidates."""

    @property
    def errors(self) -> Ints:
        return np.flatnonzero(self.outcome < len(ERRORS))


def judge(entities: Ints, right_candidates: Links, chosen: Links) -> Decisions:
    """`entities` holds the row of each mention's gold entity's first mention."""
    count = len(entities)
    is_wrong = entities[chosen.m1] != entities[chosen.m2]
    linked = _best_antecedents(chosen, count)
    wrongly_linked = _best_antecedents(chosen.take(is_wrong), count)
    right = _best_antecedents(right_candidates, count)
    is_first = entities == np.arange(count)
    cases = {
        "false anaphor": is_first & (linked != NONE),
        "new entity": is_first,
        "wrong entity": wrongly_linked != NONE,
        "right link": linked != NONE,
        "missed link": right != NONE,
        "missed, no candidate": right == NONE,
    }
    outcome = np.select(list(cases.values()), list(map(list(OUTCOMES).index, cases)))
    return Decisions(
        outcome,
        np.where(wrongly_linked != NONE, wrongly_linked, linked),
        np.where(outcome < len(ERRORS), right, NONE),
    )


def candidates_at_stake(
    batches: Iterable[Batch], entities: Ints, links: Links, chosen: Links
) -> tuple[Batch, Links]:
    """In one pass: the chosen pairs with each mention's best right one, and those right ones."""
    kept, rights = [], []
    for batch in batches:
        rows = np.flatnonzero(entities[batch.m1] == entities[batch.m2])
        m1, m2 = batch.m1[rows], batch.m2[rows]
        right = Links(m1, m2, scores_of(links, m1, m2))
        best = _best_places(right)
        is_kept = places_of(chosen, batch.m1, batch.m2) != NONE
        is_kept[rows[best]] = True
        kept.append(batch.take(np.flatnonzero(is_kept)))
        rights.append(right.take(best))
    return Batch.joined(kept), Links.joined(rights)


def places_of(pairs: Links | Batch, m1: Ints, m2: Ints) -> Ints:
    """Where each of some pairs is among others, or `NONE`. `m2` is in order."""
    start, end = np.searchsorted(pairs.m2, [m2[0], m2[-1] + 1]) if len(m2) else (0, 0)
    keys, wanted = _keys(pairs.m1[start:end], pairs.m2[start:end]), _keys(m1, m2)
    places = np.searchsorted(keys, wanted)
    return np.where(np.append(keys, NONE)[places] == wanted, start + places, NONE)


def scores_of(links: Links, m1: Ints, m2: Ints) -> Floats:
    """NaN for a candidate that the model dropped without a score."""
    places, scores = places_of(links, m1, m2), np.full(len(m1), np.nan)
    scores[places != NONE] = links.score[places[places != NONE]]
    return scores


def _keys(m1: Ints, m2: Ints) -> Ints:
    return (m2.astype(np.int64) << 32) + m1


def _best_places(links: Links) -> Ints:
    """Of each mention's links, the best-scored; of equals, the closest."""
    order = np.lexsort((links.m1, np.nan_to_num(links.score, nan=-1), links.m2))
    return order.compress(np.diff(links.m2[order], append=NONE) != 0)


def _best_antecedents(links: Links, count: int) -> Ints:
    antecedents, best = np.full(count, NONE), _best_places(links)
    antecedents[links.m2[best]] = links.m1[best]
    return antecedents
