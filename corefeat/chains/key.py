"""What a response over a mention table is scored against."""

from dataclasses import dataclass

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

    @classmethod
    def of(cls, data: MentionedDocuments, singletons: bool) -> "Key":
        return cls(data.mentions.document, data.gold.entities, len(data.documents), singletons)

    def count(self, entities: Ints) -> Floats:
        """A row of `COUNTS` for each document, from an entity for each row of the table."""
        return count_chains(self.document, self.entities, entities, self.documents, self.singletons)
