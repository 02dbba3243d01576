"""All the mentions of a key, and of a response, as arrays in one numbering."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np

from corefeat.arrays import Flags, Ints, Vocabulary, offsets_of
from corefeat.formats.drafts.notation import Empty, Node
from corefeat.scoring.terms import Terms


class Side(NamedTuple):
    """Words are numbered through all documents, and empty nodes after them."""

    document: Ints
    entity: Ints
    """Numbered in the order in which the reference scorer meets them."""
    extent: Ints
    """Mentions with the same number match exactly."""
    head: Ints
    is_zero: Flags
    place: Ints
    """The mention's rank by its start, and then by its end."""
    ranges: Ints
    """Rows of a mention, its first node and the one after its last. Each mention has some."""
    dependencies: Ints
    """Rows of a zero, a parent, and a number for that parent with its relation."""

    @property
    def sizes(self) -> Ints:
        mention, start, end = self.ranges.T
        return np.bincount(mention, end - start, len(self.entity)).astype(np.int64)


def sides_of(key: Sequence[Terms], response: Sequence[Terms]) -> tuple[Side, Side]:
    numbering = _Numbering(offsets_of(np.array([len(each.document.tokens) for each in key])))
    (gold, ours), (found, theirs) = numbering.side(key), numbering.side(response)
    identities = np.concatenate([ours, theirs])
    order = np.lexsort(identities.T)
    extents = np.empty_like(order)
    extents[order] = np.diff(identities[order], axis=0, prepend=-1).any(axis=1).cumsum()
    return gold._replace(extent=extents[: len(ours)]), found._replace(extent=extents[len(ours) :])


class _Numbering:
    def __init__(self, starts: Ints) -> None:
        self._starts: list[int] = starts.tolist()
        self._numbers = Vocabulary[Hashable]()

    def _node(self, document: int, node: Node) -> int:
        if isinstance(node, Empty):
            return self._starts[-1] + self._numbers[document, node]
        return self._starts[document] + node

    def side(self, documents: Sequence[Terms]) -> tuple[Side, Ints]:
        """The side, still without extents, and the rows of numbers that decide them."""
        layers = [each.document.mentions for each in documents]
        sizes = np.array([len(each) for each in layers])
        firsts, document = offsets_of(sizes).tolist(), np.repeat(np.arange(len(sizes)), sizes)
        spans = np.concatenate([each.spans.matrix[:, :3] for each in layers])
        start, end, head = spans.T + np.array(self._starts)[document]
        shape, is_zero = np.full(len(spans), -1), np.zeros(len(spans), bool)
        is_whole = start < end
        ranges: list[tuple[int, int, int]] = []
        dependencies = []
        for at, (terms, first) in enumerate(zip(documents, firsts, strict=False)):
            for mention in terms.parts.keys() | terms.empty.keys():
                parts = terms.parts.get(mention, ())
                own = [(self._node(at, a), self._node(at, b)) for a, b in parts]
                own += [(n := self._node(at, each), n + 1) for each in terms.empty.get(mention, ())]
                ranges += [(first + mention, *each) for each in own]
                shape[first + mention] = self._numbers[tuple(own)]
                is_whole[first + mention] &= not parts
            for mention, node in terms.heads.items():
                head[first + mention] = self._node(at, node)
            for mention, links in terms.dependencies.items():
                is_zero[first + mention] = True
                for node, relation in sorted(links, key=str):
                    parent = self._node(at, node)
                    dependencies.append((first + mention, parent, self._numbers[parent, relation]))

        whole = np.column_stack([np.arange(len(spans)), start, end])[is_whole]
        codes = np.concatenate(
            [each.entities.codes * len(layers) + at for at, each in enumerate(layers)]
        )
        side = Side(
            document,
            _as_first_met(codes, start, end),
            shape,
            head,
            is_zero,
            np.lexsort((end, start)).argsort(),
            np.concatenate([whole, np.array(ranges, np.int64).reshape(-1, 3)]),
            np.array(dependencies, np.int64).reshape(-1, 3),
        )
        by_head = np.array([each.heads_distinguish for each in documents])[document]
        return side, np.column_stack([*((start, end) * is_whole), shape, head * by_head])


def _as_first_met(entities: Ints, start: Ints, end: Ints) -> Ints:
    """On one word, mentions of that word alone come before longer ones."""
    order = np.argsort(2 * start + (end - start > 1), kind="stable")
    _, first, inverse = np.unique(entities[order], return_index=True, return_inverse=True)
    return first[inverse][order.argsort()]
