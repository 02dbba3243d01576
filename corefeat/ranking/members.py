"""What an entity's mentions so far say of it, beyond the one that is the candidate."""

import numpy as np

from corefeat.arrays import Flags, Ints
from corefeat.document import UNKNOWN
from corefeat.ranking.table import Candidates, Vocabularies

_COUNTED = ("GENDER", "NUMBER", "PERSON", "KIND", "PRONOUN", "FUNCTION")
"""Closed classes only: a head that training never saw has no symbol to compare."""
_INHERITED = {"NE": "null", "GENDER": UNKNOWN, "NUMBER": UNKNOWN, "PRONOUN": UNKNOWN}
"""Features whose latest value an entity keeps, each with the value that says nothing."""


def member_features(pairs: Candidates, entity: Ints, vocabularies: Vocabularies) -> Candidates:
    """Only from those features of single mentions that the pairs have, as symbols."""
    members = _Members(pairs, entity)
    for stem in filter(members.knows, _COUNTED):
        counts = members.having(members.values(stem), pairs.columns[f"{stem}_m2"])
        pairs = pairs.with_columns({f"ENTITY_SAME_{stem}": counts.astype(np.int32)})
    for stem in filter(members.knows, _INHERITED):
        symbols, values = vocabularies.symbols[stem], members.values(stem)
        nothing = symbols.index(_INHERITED[stem]) if _INHERITED[stem] in symbols else -1
        latest = members.latest(values, values != nothing).astype(np.int32)
        pairs = pairs.with_columns({f"ENTITY_{stem}": latest}, **{f"ENTITY_{stem}": stem})
    return pairs


class _Members:
    """For each pair, the mentions that m1's entity has before m2."""

    def __init__(self, pairs: Candidates, entity: Ints) -> None:
        self._pairs, self._entity, self._count = pairs, entity, len(entity)
        self._own = entity[pairs.m1]

    def knows(self, stem: str) -> bool:
        return {f"{stem}_m1", f"{stem}_m2"} <= self._pairs.symbolic.keys()

    def values(self, stem: str) -> Ints:
        """A feature of single mentions, by row of the mention table."""
        pairs, values = self._pairs, np.full(self._count, -1)
        values[pairs.m1], values[pairs.m2] = (
            pairs.columns[f"{stem}_m1"],
            pairs.columns[f"{stem}_m2"],
        )
        return values

    def latest(self, values: Ints, counts: Flags) -> Ints:
        """The value of the latest of them that counts, or -1."""
        rows, start, end = self._among(np.where(counts, self._entity, -1), self._own)
        return np.where(end > start, values[rows[end - 1]], -1)

    def having(self, values: Ints, wanted: Ints) -> Ints:
        """How many of them have the value that the pair wants."""
        width = values.max(initial=0) + 2
        kinds, numbers = np.unique(self._entity * width + values + 1, return_inverse=True)
        sought = self._own * width + wanted + 1
        number = np.searchsorted(kinds, sought)
        _, start, end = self._among(numbers, number)
        return np.where((np.append(kinds, -1)[number] == sought) & (wanted >= 0), end - start, 0)

    def _among(self, groups: Ints, sought: Ints) -> tuple[Ints, Ints, Ints]:
        """The mentions in order of group, and where each pair's own group lies, up to m2."""
        rows = np.argsort(groups, kind="stable")
        keys = groups[rows] * self._count + rows
        first = sought * self._count
        return rows, np.searchsorted(keys, first), np.searchsorted(keys, first + self._pairs.m2)
