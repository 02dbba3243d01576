"""Pairing the mentions of a key and a response one to one."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence, Set
from itertools import starmap
from typing import NamedTuple, TypeAlias

import numpy as np

from corefeat.chains.assignment import best_edges
from corefeat.errors import CorefeatError
from corefeat.scoring.extents import Extent, Scored
from corefeat.scoring.rules import Rules

MOST_CANDIDATES = 1_000_000
"""Pairs of mentions that could match in one document. Real ones have a few for each mention."""

_Traits: TypeAlias = Callable[[Scored], Iterable[Hashable]]
_Likeness: TypeAlias = Callable[[Scored, Scored], float]

_RELATION_WEIGHT = 10
_TIE_BREAK = 2.0**-36


class Matched(NamedTuple):
    rows: list[tuple[int, int]]
    """For each mention, its entity in the key and in the response, or -1."""
    repeats: int
    """The response's further copies of a key mention, which are left out."""
    overlap: tuple[int, int, int]
    """The nodes in the key's mentions, in the response's, and the most that a pairing shares."""


def match_mentions(key: list[Scored], response: list[Scored], rules: Rules) -> Matched:
    """First zeros by their dependencies, then equal extents, and then what else the rules allow."""
    key, response = _counted(key, rules), _counted(response, rules)
    matching = _Matching(key, response)
    if rules.zeros == "dependent":
        matching.take_best(_parents, _parents, _same_dependencies)
    repeats = matching.take_equal()
    if rules.match == "head":
        matching.take_best(_head, _head, _coverage)
    elif rules.match == "partial":
        matching.take_best(_head, _nodes, _coverage_from_inside)
    missed = [(each.entity, -1) for each in matching.key]
    invented = [(-1, each.entity) for each in matching.response]
    return Matched(matching.rows + missed + invented, repeats, _overlap(key, response))


def _overlap(key: list[Scored], response: list[Scored]) -> tuple[int, int, int]:
    """It has a pairing of its own, whatever the rules. Equal extents are always best paired."""
    examples = {each.extent: each for each in (*key, *response)}
    ours, theirs = (Counter(each.extent for each in side) for side in (key, response))
    unequal = [[examples[each] for each in c.elements()] for c in (ours - theirs, theirs - ours)]
    key_size, missed, invented = (sum(each.extent.size for each in s) for s in (key, *unequal))
    pairs = _Matching(*unequal).take_best(_nodes, _nodes, _in_common)
    equal = key_size - missed
    return key_size, equal + invented, equal + sum(starmap(_in_common, pairs))


def _counted(mentions: list[Scored], rules: Rules) -> list[Scored]:
    """Singletons go before any matching, so that none takes another mention's partner."""
    if rules.zeros == "ignore":
        mentions = [each for each in mentions if not each.is_zero]
    if rules.are_corefud:
        mentions = list({(each.entity, each.extent): each for each in mentions}.values())
    if not rules.singletons:
        sizes = Counter(each.entity for each in mentions)
        mentions = [each for each in mentions if sizes[each.entity] > 1]
    return mentions


class _Matching:
    """`key` and `response` hold the mentions that have no partner yet."""

    def __init__(self, key: list[Scored], response: list[Scored]) -> None:
        self.key, self.response = key, response
        self.rows: list[tuple[int, int]] = []

    def take_equal(self) -> int:
        """Returns how many repeats were dropped: the earliest entity keeps a key mention."""
        copies = Counter(each.extent for each in self.key)
        single = {each.extent: each for each in self.key if copies[each.extent] == 1}
        left = []
        for each in sorted(self.response, key=lambda each: each.entity):
            if partner := single.pop(each.extent, None):
                self.rows.append((partner.entity, each.entity))
            else:
                left.append(each)
        self.response = left
        self.key = [each for each in self.key if copies[each.extent] > 1 or each.extent in single]
        # Where the key itself repeats a span, each copy goes to the entity most like its own.
        shared = Counter(self.rows)
        self.take_best(
            _extent, _extent, lambda ours, theirs: 1 + shared[ours.entity, theirs.entity]
        )
        before = len(self.response)
        self.response = [each for each in self.response if each.extent not in copies]
        return before - len(self.response)

    def take_best(
        self, of_key: _Traits, of_response: _Traits, likeness: _Likeness
    ) -> list[tuple[Scored, Scored]]:
        """Of mentions that share a trait, pair those with the greatest total likeness."""
        key, response = (sorted(side, key=_place) for side in (self.key, self.response))
        edges: list[tuple[int, int, float]] = []
        rows, columns = Counter[int](), Counter[int]()
        for row, column in _sharing(key, response, of_key, of_response):
            if (weight := likeness(key[row], response[column])) > 0:
                # Of equally good partners, the earliest wins.
                edges.append((row, column, weight - _TIE_BREAK * max(rows[row], columns[column])))
                rows[row] += 1
                columns[column] += 1
        if not edges:
            return []
        pairs = dict(edges[at][:2] for at in best_edges(*map(np.array, zip(*edges, strict=True))))
        partners = [(key[row], response[column]) for row, column in pairs.items()]
        self.rows += [(ours.entity, theirs.entity) for ours, theirs in partners]
        taken = set(pairs.values())
        self.key = [each for at, each in enumerate(key) if at not in pairs]
        self.response = [each for at, each in enumerate(response) if at not in taken]
        return partners


def _sharing(
    key: Sequence[Scored], response: Sequence[Scored], of_key: _Traits, of_response: _Traits
) -> list[tuple[int, int]]:
    index = defaultdict(list)
    for row, each in enumerate(key):
        for trait in of_key(each):
            index[trait].append(row)
    pairs: list[tuple[int, int]] = []
    for column, each in enumerate(response):
        rows = {row for trait in of_response(each) for row in index.get(trait, ())}
        pairs += [(row, column) for row in sorted(rows)]
        if len(pairs) > MOST_CANDIDATES:
            raise CorefeatError(f"more than {MOST_CANDIDATES:,} pairs of mentions could match")
    return pairs


def _place(mention: Scored) -> tuple[int, int, Extent]:
    ranges, empty, _ = mention.extent
    start, end = (ranges[0][0], ranges[-1][1]) if ranges else (empty[0].words_before,) * 2
    return start, end, Extent(ranges, empty)


def _extent(mention: Scored) -> Iterable[Hashable]:
    return [mention.extent]


def _head(mention: Scored) -> Iterable[Hashable]:
    return [mention.head]


def _nodes(mention: Scored) -> Iterable[Hashable]:
    return mention.extent.nodes


def _parents(mention: Scored) -> Set[Hashable]:
    return {parent for parent, _ in mention.dependencies}


def _in_common(key: Scored, response: Scored) -> int:
    return len(key.extent.nodes & response.extent.nodes)


def _coverage(key: Scored, response: Scored) -> float:
    return _in_common(key, response) / key.extent.size


def _coverage_from_inside(key: Scored, response: Scored) -> float:
    return _coverage(key, response) if response.extent.nodes <= key.extent.nodes else 0


def _same_dependencies(key: Scored, response: Scored) -> float:
    with_relations = _dice(key.dependencies, response.dependencies)
    return _RELATION_WEIGHT * with_relations + _dice(_parents(key), _parents(response))


def _dice(first: Set[Hashable], second: Set[Hashable]) -> float:
    return 2 * len(first & second) / (len(first) + len(second))
