"""Pairing the mentions of a key and a response one to one."""

from typing import TypeAlias

import numpy as np

from corefeat.arrays import Flags, Floats, Ints, expand
from corefeat.chains.assignment import best_edges, best_totals
from corefeat.errors import CorefeatError
from corefeat.scoring.rules import Rules
from corefeat.scoring.sides import Side

MOST_COMPARISONS = 20_000_000
"""Of one word in two mentions, among those that do not match exactly."""

_Traits: TypeAlias = tuple[Ints, Ints]
"""Mentions, each beside one thing that it has, such as a node."""

_RELATION_WEIGHT = 10
_TIE_BREAK = 2.0**-36


class Matching:
    """Its steps each pair some of the mentions that are still free."""

    def __init__(self, key: Side, response: Side, rules: Rules) -> None:
        self._key, self._response, self._rules = key, response, rules
        self._free = _counted(key, rules), _counted(response, rules)
        self._rows = self._columns = np.zeros(0, np.int64)
        self.repeats = np.zeros(0, np.int64)
        """The response's further copies of a key mention, which are left out."""

    def entities(self) -> tuple[Ints, Ints, Ints]:
        """For each mention, its document and its entities in the key and the response, or -1."""
        if self._rules.zeros == "dependent":
            self._pair_zeros()
        elif self._rules.zeros == "verb":
            self._pair_zeros_by_verb()
        self._pair_equals()
        if self._rules.match != "exact":
            self._pair_by_heads()
        key, response, (missed, invented) = self._key, self._response, self._free
        ours = np.r_[self._rows, np.flatnonzero(missed)]
        theirs = np.r_[response.entity[self._columns], np.full(missed.sum(), -1)]
        return (
            np.r_[key.document[ours], response.document[invented]],
            np.r_[key.entity[ours], np.full(invented.sum(), -1)],
            np.r_[theirs, response.entity[invented]],
        )

    def overlap(self, documents: int) -> Floats:
        """By document, the nodes in each side's mentions, and the most that any pairing shares."""
        self._pair_equals()  # no pairing gains by parting them
        key, response = self._key, self._response
        rows, columns, common = self._common_nodes()
        shared = best_totals(rows, columns, common, key.document[rows], documents)
        sizes = [
            np.bincount(side.document[free], side.sizes[free], documents)
            for side, free in zip((key, response), self._free, strict=True)
        ]
        equal = np.bincount(key.document[self._rows], key.sizes[self._rows], documents)
        return np.column_stack([each + equal for each in (*sizes, shared)])

    def _pair_zeros(self) -> None:
        """By the F1 of their parents and, with far more weight, of their labelled dependencies."""
        pairs, weights = [], []
        for column, weight in ((1, 1), (2, _RELATION_WEIGHT)):
            ours, theirs = (
                np.unique(side.dependencies[:, [0, column]], axis=0).T
                for side in (self._key, self._response)
            )
            rows, columns, common = self._sharing((ours[0], ours[1]), (theirs[0], theirs[1]))
            sizes = np.bincount(ours[0])[rows] + np.bincount(theirs[0])[columns]
            pairs.append(np.stack([rows, columns]))
            weights.append(weight * 2 * common / sizes)
        (rows, columns), pair = np.unique(np.hstack(pairs), axis=1, return_inverse=True)
        totals = np.bincount(pair.ravel(), np.concatenate(weights)).astype(np.float64)
        self._pair_best(rows, columns, totals)

    def _pair_zeros_by_verb(self) -> None:
        """Of a verb's several zeros, subjects go together first, and then those in one place."""
        key, response = self._key, self._response
        (ours, our_verbs, our_links), (theirs, their_verbs, their_links) = (
            side.dependencies.T for side in (key, response)
        )
        rows, columns, _ = self._sharing((ours, our_verbs), (theirs, their_verbs))
        if len(rows):
            a, b, _ = self._sharing((ours, our_links), (theirs, their_links))
            width = len(response.entity)
            is_alike = np.isin(rows * width + columns, a * width + b)
            is_in_place = key.extent[rows] == response.extent[columns]
            self._pair_best(rows, columns, 4.0 + 2 * is_alike + is_in_place)

    def _pair_equals(self) -> None:
        """As in the reference scorer, the earliest entity keeps a key mention that several have."""
        key, response = self._key, self._response
        ours, theirs = map(np.flatnonzero, self._free)
        copies = np.bincount(key.extent[ours], minlength=response.extent.max(initial=0) + 1)
        theirs = theirs[np.argsort(response.entity[theirs], kind="stable")]
        theirs = theirs[np.unique(response.extent[theirs], return_index=True)[1]]
        ours = ours[copies[key.extent[ours]] == 1]
        _, a, b = np.intersect1d(key.extent[ours], response.extent[theirs], True, True)
        self._pair(ours[a], theirs[b])

        # Where the key itself repeats a span, each copy goes to the entity most like its own.
        rows, columns, _ = self._sharing(_each(key.extent), _each(response.extent))
        width = len(response.entity)
        known = np.sort(key.entity[self._rows] * width + response.entity[self._columns])
        asked = key.entity[rows] * width + response.entity[columns]
        shared = known.searchsorted(asked, "right") - known.searchsorted(asked)
        self._pair_best(rows, columns, (1 + shared).astype(np.float64))
        is_repeat = self._free[1] & (copies[response.extent] > 0)
        self._free[1][is_repeat] = False
        self.repeats = np.flatnonzero(is_repeat)

    def _pair_by_heads(self) -> None:
        """Of the mentions that the rules let match, those that cover most of the key's."""
        key, response = self._key, self._response
        rows, columns, common = self._common_nodes()
        if self._rules.match == "head":
            fits = key.head[rows] == response.head[columns]
        else:
            width = len(response.entity)
            a, b, _ = self._sharing(_each(key.head), _nodes(response, self._free[1]))
            fits = np.isin(rows * width + columns, a * width + b)
            fits &= common == response.sizes[columns]
        self._pair_best(rows[fits], columns[fits], (common / key.sizes[rows])[fits])

    def _common_nodes(self) -> tuple[Ints, Ints, Floats]:
        return self._sharing(*map(_nodes, (self._key, self._response), self._free))

    def _sharing(self, key: _Traits, response: _Traits) -> tuple[Ints, Ints, Floats]:
        """The pairs of free mentions that share some traits, and how many."""
        (rows, ours), (columns, theirs) = (
            (mentions[free[mentions]], traits[free[mentions]])
            for (mentions, traits), free in zip((key, response), self._free, strict=True)
        )
        order = np.argsort(theirs)
        first, after = (theirs[order].searchsorted(ours, side) for side in ("left", "right"))
        owners, places = _members(first, after)
        width = max(len(self._response.entity), 1)
        pairs, common = np.unique(rows[owners] * width + columns[order[places]], return_counts=True)
        return pairs // width, pairs % width, common.astype(np.float64)

    def _pair_best(self, rows: Ints, columns: Ints, weights: Floats) -> None:
        """For the greatest total weight. Of equally good partners, the earliest wins."""
        ours, theirs = self._key.place[rows], self._response.place[columns]
        lateness = np.maximum(_ranks(rows, theirs), _ranks(columns, ours))
        chosen = best_edges(rows, columns, weights - _TIE_BREAK * lateness)
        self._pair(rows[chosen], columns[chosen])

    def _pair(self, rows: Ints, columns: Ints) -> None:
        self._rows, self._columns = np.r_[self._rows, rows], np.r_[self._columns, columns]
        self._free[0][rows] = self._free[1][columns] = False


def _counted(side: Side, rules: Rules) -> Flags:
    """Singletons go before any matching, so that none takes another mention's partner."""
    kept = ~(side.is_zero & (rules.zeros == "ignore"))
    if rules.are_corefud:
        kept &= _ranks(side.extent * len(kept) + side.entity, side.place) == 0
    if not rules.singletons:
        kept &= np.bincount(side.entity, kept)[side.entity] > 1
    return kept


def _each(values: Ints) -> _Traits:
    return np.arange(len(values)), values


def _nodes(side: Side, wanted: Flags) -> _Traits:
    mentions, start, end = side.ranges[wanted[side.ranges[:, 0]]].T
    owners, nodes = _members(start, end)
    return mentions[owners], nodes


def _members(starts: Ints, ends: Ints) -> tuple[Ints, Ints]:
    if (ends - starts).sum() > MOST_COMPARISONS:
        raise CorefeatError(
            f"so many mentions overlap that matching needs over {MOST_COMPARISONS:,} comparisons"
        )
    return expand(starts, ends - starts)


def _ranks(groups: Ints, values: Ints) -> Ints:
    """Each value's rank within its group, from 0."""
    order = np.lexsort((values, groups))
    return (np.arange(len(order)) - groups[order].searchsorted(groups[order]))[order.argsort()]
