"""The feature table of a sample of pairs, known by a hash of its content."""

from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from typing import Any, Literal, TypeAlias

import joblib
import numpy as np
import pandas as pd

from corefeat.chains.key import Key
from corefeat.features.batch import Batch
from corefeat.features.definition import Feature
from corefeat.mentions.build import MentionedDocuments
from corefeat.pairs.sampling import Sample
from corefeat.progress import progress

MOST_PAIRS_KEPT = 2**21
"""A larger test table is made afresh, a batch at a time, whenever it is needed."""

Holding: TypeAlias = Literal["joined", "kept", "if small"]
"""Whether a table stays in memory: as one batch, as the batches that it was made in, or perhaps."""


class PairTable:
    def __init__(
        self,
        features: Sequence[Feature],
        data: MentionedDocuments,
        key: Key | None,
        sample: Sample,
        holding: Holding,
    ) -> None:
        """Only a table whose chains are scored needs a `key`."""
        self.documents, mentions = len(data.documents), data.mentions
        self.size, self.positives = sample.size, sample.positives
        self._key, self.kinds = key, mentions.kind.codes
        if holding != "if small":
            sample.require_room()
        is_kept = holding != "if small" or sample.size <= MOST_PAIRS_KEPT
        self._recipe = None if is_kept else (features, mentions, sample)
        self._kept: list[Batch] = []
        digest = sha256(joblib.hash((key, self.documents, self.kinds, holding)).encode())
        with progress(f"Features of {self.size:,} pairs ({sample.name})", self.size) as advance:
            for pairs in sample.batches():
                batch = Batch.of(features, mentions, pairs)
                for part in _contents(batch):
                    digest.update(part)
                self._kept += [batch] if is_kept else []
                advance(pairs.size)
        if holding == "joined":
            self._kept = [Batch.joined(self._kept)]
        self.digest = digest.hexdigest()
        """It covers the values themselves, so no change of corpus or of plug-in escapes it."""

    @property
    def key(self) -> Key:
        assert self._key
        return self._key

    def __iter__(self) -> Iterator[Batch]:
        if self._recipe is None:
            return iter(self._kept)
        features, mentions, sample = self._recipe
        return (Batch.of(features, mentions, pairs) for pairs in sample.batches())

    def columns(self) -> Iterable["pd.Series[Any]"]:
        """Each feature's values. Only one column at a time is joined."""
        bare = [each.take(np.arange(0)) for each in self._kept]
        for name in self._kept[0].values:
            parts = zip(bare, self._kept, strict=True)
            yield Batch.joined([b._replace(values=k.values[[name]]) for b, k in parts]).values[name]


def _contents(batch: Batch) -> Iterable[bytes]:
    yield from (each.tobytes() for each in batch[1:])
    for name, column in batch.values.items():
        is_symbolic = isinstance(column.dtype, pd.CategoricalDtype)
        yield ascii(
            (name, column.cat.categories.tolist() if is_symbolic else column.dtype)
        ).encode()
        yield (column.cat.codes if is_symbolic else column).to_numpy().tobytes()
