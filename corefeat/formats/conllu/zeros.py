"""Where empty nodes stand, and the words that govern them."""

from functools import lru_cache
from itertools import compress

from corefeat.formats.conllu.table import Table, number
from corefeat.formats.drafts import Draft
from corefeat.formats.drafts.notation import Dependencies, Empty, Node


@lru_cache(2**10)
def _is_auxiliary(relation: str) -> bool:
    return relation.startswith(("aux", "cop"))


def empty_nodes(table: Table) -> dict[int, tuple[Empty, Dependencies]]:
    """By their numbers among all nodes."""
    starts, found, last = [0, *table.sentence_ends], {}, Empty(-1, False, 0)
    for node, empty in table.empty_nodes.items():
        if empty.sentence == len(table.sentence_ends):
            raise table.error("this empty node is in a sentence with no words", node)
        start, end = starts[empty.sentence : empty.sentence + 2]
        place = _as_empty(empty.id, start)
        if place.words_before != table.positions[node] or place <= last:
            raise table.error(f"the empty node {empty.id[:20]} is out of order", node)
        links = [each.partition(":") for each in empty.enhanced.split("|") if ":" in each]
        for id_, _, _ in links:
            if number(id_) > end - start:
                raise table.error(f"the head {id_!r} in DEPS is no word of this sentence", node)
        found[node] = place, frozenset((_node(id_, start), relation) for id_, _, relation in links)
        last = place
    return found


def empty_at(words_before: int, id_: str) -> Empty:
    """The empty node with that ID, which comes after so many of the document's words."""
    return _as_empty(id_, 0)._replace(words_before=words_before)


def _node(id_: str, sentence_start: int) -> Node:
    """The root counts as the empty node 0.0."""
    return sentence_start + number(id_) - 1 if number(id_) > 0 else _as_empty(id_, sentence_start)


def _as_empty(id_: str, sentence_start: int) -> Empty:
    word, _, fraction = id_.partition(".")
    return Empty(sentence_start + number(word), number(word) == 0, number(fraction or "0"))


class Zeros:
    def __init__(self, table: Table, draft: Draft) -> None:
        self._table, self._draft = table, draft
        auxiliaries = compress(range(len(draft.tokens)), map(_is_auxiliary, draft.relations))
        self._auxiliary = {
            draft.governors[at]: at
            for at in reversed(list(auxiliaries))
            if draft.tokens[at].is_finite
        }

    def _agreeing(self, word: int) -> int:
        """The finite verb of a word's group, as in "ha visto", "es alta" and "sigue luchando"."""
        tokens, relations = self._draft.tokens, self._draft.relations
        is_controlled = relations and relations[word] == "xcomp"
        for at in (word, self._draft.governors[word]) if is_controlled else (word,):
            if tokens[at].is_finite:
                return at
            if at in self._auxiliary:
                return self._auxiliary[at]
        return word

    def head(self, node: int) -> int:
        """The governor in DEPS or, for a subject, the finite verb that agrees with it."""
        empty, ends = self._table.empty_nodes[node], self._table.sentence_ends
        start, end = ends[empty.sentence - 1] if empty.sentence else 0, ends[empty.sentence]
        for dependency in empty.enhanced.split("|"):
            governor, colon, relation = dependency.partition(":")
            if colon and number(governor) > 0:
                word = start + number(governor) - 1
                return self._agreeing(word) if relation.startswith("nsubj") else word
        self._draft.note("a zero mention that no word governs", empty.line)
        return min(self._table.positions[node], end - 1)
