"""Scored links between mentions: what a model hands to a decoder."""

from typing import NamedTuple

from corefeat.arrays import Floats, Ints


class Links(NamedTuple):
    """Rows of the mention table, ordered by `m2` and then by `m1`, the earlier mention."""

    m1: Ints
    m2: Ints
    score: Floats
    """From 0 to 1: how likely the two are to corefer."""
