"""What a response over a mention table is scored against."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from corefeat.arrays import Floats, Ints
from corefeat.chains.metrics import count_chains
from corefeat.mentions.build import MentionedDocuments


@dataclass(frozen=True, eq=False)
class Key:
    """The gold entities of the table's mentions. It is small enough to send to a worker."""

    document: Ints
    entities: Ints
    documents: int
    singletons: bool
    scored: Sequence[int] | None = None
    """The documents that count; by default all."""

    @classmethod
    def of(cls, data: MentionedDocuments, singletons: bool) -> "Key":
        return cls(data.mentions.document, data.gold.entities, len(data.documents), singletons)

    def within(self, documents: Sequence[int] | None) -> "Key":
        """The other documents' counts are then zero."""
        return replace(self, scored=documents)

    def count(self, entities: Ints) -> Floats:
        """A row of `COUNTS` for each document, from an entity for each row of the table."""
        rows = slice(None) if self.scored is None else np.isin(self.document, self.scored)
        sides = self.document[rows], self.entities[rows], entities[rows]
        return count_chains(*sides, self.documents, self.singletons)
