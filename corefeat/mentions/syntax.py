"""Where each mention stands in its sentence's tree, for features of binding and position."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

import numpy as np

from corefeat.arrays import Flags, Ints
from corefeat.document import UNKNOWN
from corefeat.mentions.columns import Labels, Sets, labels
from corefeat.mentions.rows import Table
from corefeat.mentions.tokens import ABSENT, Tokens

if TYPE_CHECKING:
    from corefeat.mentions.grammar import Grammar

_MOST_ANCESTORS = 40


@dataclass(frozen=True, eq=False, repr=False)
class Syntax(Table):
    """Positions count within the document, and are -1 where there is no such token."""

    relation: Labels
    preposition: Labels
    governor: Ints
    governor_lemma: Labels
    governor_pos: Labels
    ancestors: Sets

    clause: Ints
    outer_clause: Ints
    clause_relation: Labels
    clause_verb: Labels
    clause_host: Ints
    clause_depth: Ints
    nouns_above: Ints

    has_apposition: Flags
    has_clause: Flags
    has_adjective: Flags
    has_complement: Flags

    @classmethod
    def of(cls, grammar: "Grammar") -> Self:
        phrases = grammar.phrases
        tokens, head = phrases.tokens, phrases.head
        is_root = tokens.governor == np.arange(len(tokens.governor))
        above = np.append(np.where(is_root, ABSENT, tokens.governor), ABSENT)
        # A dropped subject, like a clitic, depends on the verb that is given as its head.
        in_verb = grammar.head == ABSENT
        is_auxiliary = tokens.related_as("aux", "cop")[head]
        # Universal Dependencies make a predicate head its clause; it stands beside its subject.
        copula = _dependent(tokens, "cop")[grammar.head]
        governor = np.where((in_verb & ~is_auxiliary) | (copula != ABSENT), head, above[head])
        governing_word = np.where(copula != ABSENT, copula, governor)
        owners, ancestors = _paths(above, governor)

        def lowest(chosen: Flags, skipping: int = 0) -> Ints:
            """For each phrase, the nearest of its ancestors that is chosen, or a later one."""
            whose, found = owners[chosen[ancestors]], ancestors[chosen[ancestors]]
            is_wanted = np.arange(len(whose)) - np.searchsorted(whose, whose) == skipping
            positions = np.full(phrases.count, ABSENT)
            positions[whose[is_wanted]] = found[is_wanted]
            return positions

        def local(positions: Ints) -> Ints:
            return np.where(positions == ABSENT, ABSENT, positions - phrases.origin)

        def has(*relations: str) -> Flags:
            found: Flags = phrases.first_dependent(tokens.related_as(*relations)) != ABSENT
            return found

        is_clause = tokens.has("pos", "VERB") | tokens.governs("cop", "nsubj") | is_root
        is_clause |= tokens.related_as("acl")
        clause, relative = lowest(is_clause), lowest(tokens.related_as("acl"))
        is_noun = np.append(tokens.has("pos", "NOUN", "PROPN"), False)
        below_clause = _running(owners, is_clause[ancestors].astype(np.int64)) == 0
        return cls(
            relation=_relations(tokens, grammar.head),
            preposition=tokens.field("folded_lemma", _dependent(tokens, "case")[grammar.head]),
            governor=local(governor),
            governor_lemma=tokens.field("folded_lemma", governing_word),
            governor_pos=tokens.field("pos", governing_word),
            ancestors=Sets.of_numbers(owners, ancestors, phrases.count),
            clause=local(clause),
            outer_clause=local(lowest(is_clause, 1)),
            clause_relation=_relations(tokens, clause),
            clause_verb=tokens.field("folded_lemma", clause),
            clause_host=local(above[relative]),
            clause_depth=np.bincount(owners[is_clause[ancestors]], minlength=phrases.count),
            nouns_above=np.bincount(
                owners[below_clause & is_noun[ancestors]], minlength=phrases.count
            ),
            has_apposition=has("appos"),
            has_clause=has("acl"),
            has_adjective=has("amod", "compound"),
            has_complement=has("nmod"),
        )


def _paths(above: Ints, lowest: Ints) -> tuple[Ints, Ints]:
    """Each path's number with each of its tokens, path by path and from the lowest up."""
    owners, steps = np.arange(len(lowest)), []
    for _ in range(_MOST_ANCESTORS):
        owners, lowest = owners[lowest != ABSENT], lowest[lowest != ABSENT]
        steps.append((owners, lowest))
        lowest = above[lowest]
    owners, positions = map(np.concatenate, zip(*steps, strict=True))
    order = np.argsort(owners, kind="stable")
    return owners[order], positions[order]


def _running(owners: Ints, amounts: Ints) -> Ints:
    """Running totals, which start again with each owner."""
    totals = np.cumsum(amounts)
    return np.asarray(totals - (totals - amounts)[np.searchsorted(owners, owners)])


def _relations(tokens: Tokens, positions: Ints) -> Labels:
    names = labels([*tokens.relation.categories, UNKNOWN])
    return names[np.append(tokens.relation.codes, -1)[positions]]


def _dependent(tokens: Tokens, relation: str) -> Ints:
    """Each token's last dependent with a relation, be it outside the mention, and `ABSENT`'s."""
    dependents = np.full(len(tokens.governor) + 1, ABSENT)
    found = np.flatnonzero(tokens.related_as(relation))
    np.maximum.at(dependents, tokens.governor[found], found)
    return dependents
