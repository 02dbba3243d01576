"""Mentions and chains, from the edges that the treebank draws between words."""

from typing import NamedTuple

import numpy as np

from corefeat.document import Edge, Link
from corefeat.formats.cdt.shape import top_down
from corefeat.formats.drafts import Draft, Marked
from corefeat.formats.drafts.noun_phrases import noun_phrases
from corefeat.formats.links import join_links

_INSIDE_A_PHRASE = ("flat", "compound", "det", "nummod")


class _Phrase(NamedTuple):
    start: int
    end: int
    head: int


def add_coreference(draft: Draft, links: list[Edge], referents: list[int]) -> None:
    """`links` join positions of words, and `referents` give the content word that each means."""
    if all(each.label == "ref" for each in links):
        # Relative pronouns were linked with the syntax, in texts never annotated for coreference.
        draft.count_harmless("a relative's link in a text without coreference", len(links))
        return
    phrases = _Phrases(draft)
    heads = [
        Edge(phrases.head_of(referents[one]), phrases.head_of(referents[other]), label)
        for one, other, label in links
    ]
    # An anaphor may have an edge to each conjunct of its antecedent.
    to_conjuncts = {
        (one, draft.governors[other]) for one, other, _ in heads if draft.relations[other] == "conj"
    }
    pairs = [
        (phrases.of(one, other), phrases.of(other, one, (one, other) in to_conjuncts), label)
        for one, other, label in heads
    ]
    found = sorted({each for pair in pairs for each in pair[:2]}, key=_reading_order)
    positions = {phrase: at for at, phrase in enumerate(found)}
    draft.mentions = [Marked(start, end, "", head=head) for start, end, head in found]
    draft.edges = [Edge(positions[one], positions[other], label) for one, other, label in pairs]
    join_links(draft, _kind)


def _reading_order(phrase: _Phrase) -> tuple[int, int, int]:
    return phrase.start, -phrase.end, phrase.head


def _kind(edge: Edge) -> Link | None:
    if edge.label.startswith("assoc"):
        return None
    return "deixis" if edge.label.startswith("coref-res") else "identity"


class _Phrases:
    """The phrase that each word heads: its noun phrase if it has one, and else its subtree."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        size = len(draft.tokens)
        order, depths = top_down(draft.governors)[0], [0] * size
        for at in order:
            depths[at] = depths[draft.governors[at]] + (draft.governors[at] != at)
        self._first, self._last = list(range(size)), list(range(size))
        for at in reversed(order):
            if draft.relations[at] not in ("punct", "cc"):
                above = draft.governors[at]
                self._first[above] = min(self._first[above], self._first[at])
                self._last[above] = max(self._last[above], self._last[at])

        self._plain: dict[int, _Phrase] = {}
        self._coordinated: dict[int, _Phrase] = {}
        found = noun_phrases(draft.tokens, draft.governors, draft.relations, np.array(depths))
        for phrase in map(_Phrase._make, found):
            (self._coordinated if phrase.head in self._plain else self._plain)[phrase.head] = phrase

    def head_of(self, word: int) -> int:
        """An edge on a first name, a title or a determiner means the whole phrase."""
        while word not in self._plain and self._draft.relations[word] in _INSIDE_A_PHRASE:
            word = self._draft.governors[word]
        return word

    def of(self, head: int, partner: int, means_all: bool = False) -> _Phrase:
        """`partner` is the head at the other end of the edge."""
        if head in self._coordinated and (means_all or self._means_all(head, partner)):
            return self._coordinated[head]
        return self._plain.get(head) or _Phrase(self._first[head], self._last[head] + 1, head)

    def _means_all(self, head: int, partner: int) -> bool:
        """An edge on a first conjunct may mean that one or all; the number of its partner tells."""
        own, other = self._draft.tokens[head], self._draft.tokens[partner]
        if partner in self._coordinated or other.word_type == "relative":
            return True
        number = other.possessor_number if other.word_type == "possessive" else other.number
        return number == "plural" and (other.pos == "PRON" or own.number != "plural")
