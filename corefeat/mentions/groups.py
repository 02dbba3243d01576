"""Counting, within each document, the rows that have the same value."""

from typing import Any

import numpy as np
import pandas as pd

from corefeat.arrays import Ints, offsets_of


class Groups:
    def __init__(self, document: Ints, codes: Any) -> None:
        self._numbers, _ = pd.factorize(document * (int(codes.max(initial=0)) + 1) + codes)
        self._sizes = np.bincount(self._numbers)

    @property
    def sizes(self) -> Ints:
        """For each row, how many have its value."""
        return self._sizes[self._numbers]

    @property
    def ranks(self) -> Ints:
        """For each row, how many earlier ones have its value."""
        ranks = np.empty(len(self._numbers), np.int64)
        ranks[np.argsort(self._numbers, kind="stable")] = np.arange(len(ranks))
        return ranks - offsets_of(self._sizes)[self._numbers]
