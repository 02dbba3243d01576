"""Scored links between mentions: what a model hands to a decoder."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from corefeat.arrays import Flags, Floats, Ints


class Links(NamedTuple):
    """Rows of the mention table, ordered by `m2` and then by `m1`, the earlier mention."""

    m1: Ints
    m2: Ints
    score: Floats
    """From 0 to 1: how likely the two are to corefer."""

    def take(self, rows: Ints | Flags) -> "Links":
        return Links(self.m1[rows], self.m2[rows], self.score[rows])

    @classmethod
    def joined(cls, parts: Iterable["Links"]) -> "Links":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))
