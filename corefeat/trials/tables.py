"""The feature table of a sample of pairs, known by a hash of its content."""

from collections.abc import Iterable, Sequence
from hashlib import sha256

import pandas as pd

from corefeat.features.batch import Batch
from corefeat.features.definition import Feature
from corefeat.mentions.table import Mentions
from corefeat.pairs.sampling import Sample
from corefeat.progress import progress

MOST_PAIRS_KEPT = 2**21
"""A larger test table is made afresh, a batch at a time, whenever it is needed."""


class PairTable:
    def __init__(
        self,
        features: Sequence[Feature],
        mentions: Mentions,
        documents: int,
        sample: Sample,
        in_one_batch: bool,
    ) -> None:
        self.documents, self.size, self.positives = documents, sample.size, sample.positives
        if in_one_batch:
            sample.require_room()
        is_kept = in_one_batch or sample.size <= MOST_PAIRS_KEPT
        self._recipe = None if is_kept else (features, mentions, sample)
        self._kept: list[Batch] = []
        digest = sha256(b"%d %d" % (documents, in_one_batch))
        with progress(f"Features of {self.size:,} pairs ({sample.name})", self.size) as advance:
            for pairs in sample.batches():
                batch = Batch.of(features, mentions, pairs)
                for part in _contents(batch):
                    digest.update(part)
                self._kept += [batch] if is_kept else []
                advance(pairs.size)
        if in_one_batch:
            self._kept = [Batch.joined(self._kept)]
        self.digest = digest.hexdigest()
        """It covers the values themselves, so no change of corpus or of plug-in escapes it."""

    def batches(self) -> Iterable[Batch]:
        if self._recipe is None:
            return self._kept
        features, mentions, sample = self._recipe
        return (Batch.of(features, mentions, pairs) for pairs in sample.batches())


def _contents(batch: Batch) -> Iterable[bytes]:
    yield from (batch.coreferent.tobytes(), batch.cells.tobytes())
    for name, column in batch.values.items():
        is_symbolic = isinstance(column.dtype, pd.CategoricalDtype)
        yield ascii(
            (name, column.cat.categories.tolist() if is_symbolic else column.dtype)
        ).encode()
        yield (column.cat.codes if is_symbolic else column).to_numpy().tobytes()
