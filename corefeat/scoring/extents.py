"""The mentions of a key and a response, described in the same terms whatever their formats."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from corefeat.document import Document
from corefeat.formats.drafts.notation import Dependencies, Empty, Node, Nodes, Notated
from corefeat.scoring.rules import Rules


class Extent(NamedTuple):
    """Two mentions with the same extent match exactly."""

    ranges: tuple[tuple[int, int], ...]
    empty: tuple[Empty, ...]
    head: Node | None = None
    """Where heads are matched and both files declare them."""

    @property
    def nodes(self) -> set[Node]:
        return {*self.empty, *(at for start, end in self.ranges for at in range(start, end))}

    @property
    def size(self) -> int:
        return len(self.empty) + sum([end - start for start, end in self.ranges])


class Scored(NamedTuple):
    """A mention, as it is scored."""

    extent: Extent
    head: Node
    entity: int
    """Entities are numbered in the order in which the reference scorer meets them."""
    dependencies: Dependencies
    """Those of a head that is an empty node."""

    @property
    def is_zero(self) -> bool:
        return isinstance(self.head, Empty)


def is_flat(document: Document) -> bool:
    return isinstance(document.mentions, Notated) and document.mentions.is_flat


def described(key: Document, response: Document, rules: Rules) -> Iterator[list[Scored]]:
    """The key's mentions, and then the response's."""
    sides = key, response
    written = [
        each.mentions.nodes if isinstance(each.mentions, Notated) else None for each in sides
    ]
    first, second = written
    has_gaps = not any(map(is_flat, sides))
    for document, nodes in zip(sides, written, strict=True):
        if first and second and nodes and rules.are_corefud:
            with_heads = rules.match == "head" and bool(first.heads and second.heads)
            yield _as_nodes(document, nodes, with_heads)
        elif first and second and nodes and first.dependencies.keys() == second.dependencies.keys():
            yield _as_words(document, has_gaps, nodes.members)
        else:
            yield _as_words(document, has_gaps, _zeros_in_order(document))


def _as_words(
    document: Document, has_gaps: bool, zeros: Mapping[int, tuple[Empty, ...]]
) -> list[Scored]:
    """A mention is either words or a zero, and a zero depends on the verb that agrees with it."""
    layer, none = document.mentions, Dependencies()
    parts = layer.parts if has_gaps else {}
    return [
        Scored(Extent(tuple(parts.get(at, [(start, end)])), ()), head, entity, none)
        if start < end
        else Scored(Extent((), zeros[at]), zeros[at][0], entity, frozenset([(head, "")]))
        for at, ((start, end, head, _), entity) in enumerate(
            zip(layer.spans.matrix.tolist(), _entity_numbers(document), strict=True)
        )
    ]


def _as_nodes(document: Document, nodes: Nodes, with_heads: bool) -> list[Scored]:
    """As CorefUD's scorer sees them: a mention can hold both words and empty nodes."""
    mentions = []
    for at, (extent, head, entity, _) in enumerate(_as_words(document, True, nodes.members)):
        head = nodes.heads.get(at, head)
        extent = Extent(extent.ranges, nodes.members.get(at, ()), head if with_heads else None)
        dependencies = nodes.dependencies[head] if isinstance(head, Empty) else frozenset()
        mentions.append(Scored(extent, head, entity, dependencies))
    return mentions


def _zeros_in_order(document: Document) -> dict[int, tuple[Empty, ...]]:
    """Each zero as the empty node that CoNLL-U would give it, in its verb's sentence."""
    bounds, matrix = [0, *document.sentence_ends.tolist()], document.mentions.spans.matrix
    zeros: dict[int, tuple[Empty, ...]] = {}
    seen = Counter[tuple[int, bool]]()
    for at in (matrix[:, 0] == matrix[:, 1]).nonzero()[0].tolist():
        position, _, head, _ = matrix[at].tolist()
        after = bisect_right(bounds, head)
        start, end = bounds[after - 1 : after + 1]
        place = min(max(position, start), end), position <= start
        seen[place] += 1
        zeros[at] = (Empty(*place, seen[place]),)
    return zeros


def _entity_numbers(document: Document) -> list[int]:
    """By first mention. On one word, mentions of that word alone come before longer ones."""
    starts, ends = document.mentions.spans.matrix[:, :2].T
    codes = document.mentions.entities.codes
    order = (2 * starts + (ends - starts > 1)).argsort(kind="stable")
    numbers = {code: at for at, code in enumerate(dict.fromkeys(codes[order].tolist()))}
    return [numbers[code] for code in codes.tolist()]
