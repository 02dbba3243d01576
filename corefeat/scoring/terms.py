"""The terms in which a key's document and a response's are compared, whatever their formats."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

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
    ours, theirs = _nodes(key), _nodes(response)
    if ours and theirs and rules.are_corefud:
        by_heads = rules.match == "head" and bool(ours.heads and theirs.heads)
        return _as_nodes(key, ours, by_heads), _as_nodes(response, theirs, by_heads)
    if ours and theirs and ours.dependencies.keys() == theirs.dependencies.keys():
        return _as_words(key, ours), _as_words(response, theirs)
    gold, found = _as_words(key), _as_words(response)
    if is_flat(key) or is_flat(response):
        gold, found = gold._replace(parts={}), found._replace(parts={})
    if rules.match == "head" and is_flat(response) and _has_tree(key):
        found = found._replace(heads=_heads_in_tree(response, key))
    return gold, found


def _nodes(document: Document) -> Nodes | None:
    return document.mentions.nodes if isinstance(document.mentions, Notated) else None


def _as_words(document: Document, nodes: Nodes | None = None) -> Terms:
    """A mention is either words or a zero, and a zero depends on the verb that agrees with it.

    Without `nodes`, a zero is the empty node that converting would give it.
    """
    bounds, matrix = [0, *document.sentence_ends.tolist()], document.mentions.spans.matrix
    empty: dict[int, tuple[Empty, ...]] = {}
    dependencies, seen = {}, Counter[tuple[int, bool]]()
    for at in np.flatnonzero(matrix[:, 0] == matrix[:, 1]).tolist():
        position, _, verb, _ = matrix[at].tolist()
        after = bisect_right(bounds, verb)
        start, end = bounds[after - 1 : after + 1]
        place = min(max(position, start), end), position <= start
        seen[place] += 1
        empty[at] = nodes.members[at] if nodes else (Empty(*place, seen[place]),)
        dependencies[at] = frozenset([(verb, "")])
    heads = {at: members[0] for at, members in empty.items()}
    return Terms(document, document.mentions.parts, empty, heads, dependencies)


def _as_nodes(document: Document, nodes: Nodes, heads_distinguish: bool) -> Terms:
    """As CorefUD's scorer sees them: a mention can hold both words and empty nodes."""
    heads = {**_as_words(document, nodes).heads, **nodes.heads}
    zeros = {at: nodes.dependencies[head] for at, head in heads.items() if isinstance(head, Empty)}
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
