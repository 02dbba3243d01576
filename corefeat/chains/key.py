"""What a response over a mention table is scored against."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from corefeat.arrays import Floats, Ints
from corefeat.chains.metrics import count_chains
from corefeat.mentions.build import MentionedDocuments


@dataclass(frozen=True, eq=False)
class Key:
    """The gold entities of the table's mentions. It is small enough to send to a worker.

    Under predicted mentions, one that is not annotated has the entity -1, and the annotated
    mentions that the table lacks follow its own.
    """

    document: Ints
    entities: Ints
    documents: int
    singletons: bool
    answers_singletons: bool = True
    scored: Sequence[int] | None = None
    """The documents that count; by default all."""

    @classmethod
    def of(cls, data: MentionedDocuments, singletons: bool) -> "Key":
        document, gold = data.mentions.document_index, data.gold
        entities = gold.entities
        if data.is_predicted:
            document = np.append(document, gold.unfound[:, 0])
            entities = np.append(np.where(gold.is_annotated, entities, -1), gold.unfound[:, 1])
        return cls(document, entities, len(data.documents), singletons, data.has_singletons)

    def within(self, documents: Sequence[int] | None) -> "Key":
        """The other documents' counts are then zero."""
        return replace(self, scored=documents)

    def count(self, entities: Ints) -> Floats:
        """A row of `COUNTS` for each document, from an entity for each row of the table."""
        if not self.answers_singletons:
            entities = np.where(np.bincount(entities)[entities] > 1, entities, -1)
        entities = np.pad(entities, (0, len(self.entities) - len(entities)), constant_values=-1)
        rows = slice(None) if self.scored is None else np.isin(self.document, self.scored)
        sides = self.document[rows], self.entities[rows], entities[rows]
        return count_chains(*sides, self.documents, self.singletons)
