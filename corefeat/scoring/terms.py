"""The terms in which a key's document and a response's are compared, whatever their formats."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from corefeat.conversion.layout import Layout, clause_of, main_link, parent_of_zero
from corefeat.conversion.lines import has_read_mentions
from corefeat.conversion.tally import Tally
from corefeat.document import Document
from corefeat.formats.drafts.notation import Dependencies, Empty, Node, Nodes, Notated
from corefeat.scoring.rules import Rules


class Terms(NamedTuple):
    """A document, and where its mentions are more than their spans say, by their numbers."""

    document: Document
    parts: Mapping[int, Sequence[tuple[int, int]]]
    empty: Mapping[int, tuple[Empty, ...]]
    heads: Mapping[int, Node]
    dependencies: Mapping[int, Dependencies]
    """Those of each zero, which is a mention headed by an empty node."""
    heads_distinguish: bool = False
    """Two mentions of the same nodes differ if their heads do."""


def is_flat(document: Document) -> bool:
    return isinstance(document.mentions, Notated) and document.mentions.is_flat


def common_terms(key: Document, response: Document, rules: Rules) -> tuple[Terms, Terms]:
    """A document that was changed in memory is taken as it would be written."""
    ours = _nodes(key, key.conllu is not None)
    theirs = _nodes(response, response.conllu is not None or bool(ours and not is_flat(response)))
    by_first_word = rules.corefud and not has_heads_in_tree(key, response)
    if ours and theirs and rules.are_corefud:
        are_declared = by_first_word or bool(ours.heads and theirs.heads)
        by_heads = rules.match == "head" and are_declared
        gold = _as_nodes(key, ours, key, rules._replace(corefud=by_first_word), by_heads)
        return gold, _as_nodes(response, theirs, key, rules, by_heads)
    by_id = bool(ours and theirs and ours.dependencies.keys() <= theirs.dependencies.keys())
    gold, found = _as_words(key, ours, key, by_id), _as_words(response, theirs, key, by_id)
    if by_first_word:
        gold, found = _with_first_words(gold), _with_first_words(found)
    if is_flat(key) or is_flat(response):
        gold, found = gold._replace(parts={}), found._replace(parts={})
    if rules.match == "head" and is_flat(response) and _has_tree(key):
        found = found._replace(heads=_heads_in_tree(response, key))
    return gold, found


def headless(document: Document) -> list[int]:
    """The mentions of several words for which a CoNLL-U file declares no head."""
    if not (nodes := _read_nodes(document)):
        return []
    starts, ends = document.mentions.spans.matrix.T[:2]
    return [at for at in np.flatnonzero(ends - starts > 1).tolist() if at not in nodes.heads]


def has_heads_in_tree(key: Document, response: Document) -> bool:
    """Whether the key's heads come from its tree, even under CorefUD's rules.

    The shared tasks' keys are given heads in that way. Taking first words for a key such as GUM
    would make a right response wrong for declaring its own.
    """
    fields = key.conllu.fields.lower() if key.conllu else "head"
    lacks_field = "head" not in map(str.strip, fields.split("-"))
    return lacks_field and bool(headless(key)) and _has_tree(key) and not headless(response)


def _read_nodes(document: Document) -> Nodes | None:
    layer = document.mentions
    return layer.nodes if isinstance(layer, Notated) and has_read_mentions(document) else None


def _nodes(document: Document, is_conllu: bool) -> Nodes | None:
    return (_read_nodes(document) or Layout(document, Tally()).nodes) if is_conllu else None


def _as_words(document: Document, nodes: Nodes | None, key: Document, by_id: bool) -> Terms:
    """A mention is either words or a zero, and a zero depends on the head of its clause.

    Unless `by_id`, a zero's node is known by its rank among the zero mentions in its place.
    """
    bounds, matrix = [0, *key.sentence_ends.tolist()], document.mentions.spans.matrix
    zeros = np.flatnonzero(matrix[:, 0] == matrix[:, 1]).tolist()
    empty: dict[int, tuple[Empty, ...]] = {}
    dependencies, seen = {}, Counter[tuple[int, bool]]()
    for at in sorted(zeros, key=nodes.members.__getitem__) if nodes else zeros:
        position, _, verb, _ = matrix[at].tolist()
        parent, is_subject = parent_of_zero(document, verb), True
        if nodes:
            node = head if isinstance(head := nodes.heads.get(at), Empty) else nodes.members[at][0]
            position = node.words_before
            beside = position if node.opens_sentence else position - 1
            parent, is_subject = main_link(nodes.dependencies[node]) or (beside, True)
        after = bisect_right(bounds, parent)
        start, end = bounds[after - 1 : after + 1]
        place = min(max(position, start), end), position <= start
        seen[place] += 1
        empty[at] = nodes.members[at] if nodes and by_id else (Empty(*place, seen[place]),)
        link = clause_of(key, parent, is_subject), "nsubj" if is_subject else ""
        dependencies[at] = frozenset([link])
    heads = {at: members[0] for at, members in empty.items()}
    return Terms(document, document.mentions.parts, empty, heads, dependencies)


def _with_first_words(terms: Terms) -> Terms:
    starts = terms.document.mentions.spans.matrix[:, 0].tolist()
    firsts: dict[int, Node] = {at: starts[at] for at in headless(terms.document)}
    return terms._replace(heads={**terms.heads, **firsts})


def _as_nodes(
    document: Document, nodes: Nodes, key: Document, rules: Rules, heads_distinguish: bool
) -> Terms:
    """As CorefUD's scorer sees them: a mention can hold both words and empty nodes."""
    words = _as_words(document, nodes, key, by_id=True)
    heads = dict(_with_first_words(words).heads if rules.corefud else words.heads)
    if rules.corefud:
        starts = document.mentions.spans.matrix[:, 0].tolist()
        heads |= {
            at: own[0] for at, own in nodes.members.items() if own[0].words_before <= starts[at]
        }
    heads |= nodes.heads
    zeros = {at: nodes.dependencies[head] for at, head in heads.items() if isinstance(head, Empty)}
    if rules.zeros == "verb":
        zeros |= words.dependencies
    return Terms(document, document.mentions.parts, nodes.members, heads, zeros, heads_distinguish)


def _has_tree(document: Document) -> bool:
    return bool((document.governors != np.arange(len(document.tokens))).any())


def _heads_in_tree(response: Document, key: Document) -> dict[int, Node]:
    """Each span's first word that the key attaches outside it, which beats a guess from words."""
    above, is_mark = key.governors.tolist(), [each.pos == "PUNCT" for each in key.tokens]
    heads: dict[int, Node] = {}
    for number, span in enumerate(response.mentions.spans):
        words = range(span.start, span.end)
        tops = (at for at in words if above[at] == at or above[at] not in words)
        heads[number] = min(tops, key=is_mark.__getitem__)
    return heads
