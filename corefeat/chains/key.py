"""What chains over a mention table are scored against, by the scorer's own matching."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from corefeat.arrays import Flags, Floats, Ints
from corefeat.chains.metrics import count_chains
from corefeat.conversion.chains import crossing_pairs, uncrossed, with_chains
from corefeat.document import Document
from corefeat.mentions.build import MentionedDocuments
from corefeat.mentions.policies import FEW_SINGLETONS, singleton_share
from corefeat.scoring.matching import Matching
from corefeat.scoring.rules import REFERENCE, Rules
from corefeat.scoring.sides import Side, sides_of
from corefeat.scoring.terms import common_terms, is_flat

ANNOTATION, POLICY = "annotation", "policy"
KEYS = {
    ANNOTATION: "the corpus's own annotation, and only exact spans match",
    POLICY: "the annotated entities over the policy's mentions, each other mention standing alone",
}

_STRAY_SINGLETONS = 0.05


def default_key(policy: str) -> str:
    """The SemEval-2010 task was scored over its own mentions."""
    return POLICY if policy == "semeval" else ANNOTATION


def keeps_singletons(documents: Sequence[Document], policy: str, key: str) -> bool:
    """Whether a mention that is linked to no other belongs in the answer for this corpus."""
    if key == POLICY:
        return True
    if policy != "annotated":
        return singleton_share(documents) >= FEW_SINGLETONS
    # These mentions are the corpus's own, so a few marked singletons are enough.
    codes = (each.mentions.entities.codes for each in documents)
    sizes = np.concatenate([np.unique(each, return_counts=True)[1] for each in codes])
    return bool((sizes == 1).sum() > _STRAY_SINGLETONS * len(sizes))


def key_documents(data: MentionedDocuments, key: str) -> Sequence[Document]:
    if key == ANNOTATION:
        return data.documents
    return with_chains(data.documents, data.mentions, data.gold.entities, data.policy, is_gold=True)


@dataclass(frozen=True, eq=False)
class Key:
    """Gives what `score` would for the written chains. It is small enough to send to a worker."""

    gold: Side
    found: Side
    """The mentions of the table, each an entity of its own."""
    rows: Ints
    """The row of each of those in the table."""
    crossing: Ints
    """The pairs of rows that cannot be written in one entity."""
    documents: int
    rules: Rules
    keeps_singletons: bool

    @classmethod
    def of(
        cls, data: MentionedDocuments, key: str, scores_singletons: bool, keeps_singletons: bool
    ) -> Self:
        rows, gold = np.arange(len(data.mentions)), key_documents(data, key)
        rules = REFERENCE._replace(singletons=scores_singletons)
        if any(map(is_flat, gold)):
            rules = rules._replace(zeros="ignore")
        found = with_chains(data.documents, data.mentions, rows, data.policy)
        terms = (common_terms(*each, rules) for each in zip(gold, found, strict=True))
        sides = sides_of(*zip(*terms, strict=True))
        crossing = crossing_pairs(data.documents, data.mentions, data.policy)
        return cls(*sides, rows, crossing, len(gold), rules, keeps_singletons)

    def within(self, documents: Sequence[int] | None) -> Self:
        """The other documents' counts are then zero."""
        if documents is None:
            return self
        ours, theirs = (np.isin(each.document, documents) for each in (self.gold, self.found))
        gold, found = _some(self.gold, ours), _some(self.found, theirs)
        return replace(self, gold=gold, found=found, rows=self.rows[theirs])

    def count(self, entities: Ints) -> Floats:
        """A row of `COUNTS` for each document, from an entity for each row of the table."""
        entities = uncrossed(entities, self.crossing)[self.rows]
        sizes = np.bincount(entities)
        # Of two entities with one span, the scorer prefers the one that it meets first.
        first_met = np.full(len(sizes), np.iinfo(np.int64).max)
        np.minimum.at(first_met, entities, self.found.entity)
        response = self.found._replace(entity=first_met[entities])
        if not self.keeps_singletons:
            response = _some(response, sizes[entities] > 1)
        return count_chains(*Matching(self.gold, response, self.rules).entities(), self.documents)


def _some(side: Side, is_kept: Flags) -> Side:
    places = np.cumsum(is_kept) - 1
    fields = side._asdict()
    for name, values in fields.items():
        if name in ("ranges", "dependencies"):  # their first column is a mention
            fields[name] = kept = values[is_kept[values[:, 0]]]
            kept[:, 0] = places[kept[:, 0]]
        else:
            fields[name] = values[is_kept]
    return Side(**fields)
