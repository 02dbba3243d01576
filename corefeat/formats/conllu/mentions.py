"""From mentions as ranges of nodes, in whatever notation, to a draft's mentions over words."""

from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from itertools import starmap
from urllib.parse import unquote

from corefeat.formats.conllu.fields import Details
from corefeat.formats.conllu.table import Table, number
from corefeat.formats.conllu.zeros import Zeros, empty_nodes
from corefeat.formats.drafts import Draft, Marked
from corefeat.formats.drafts.notation import Nodes


@dataclass(slots=True)
class NodeMention:
    entity: str
    details: Details
    parts: list[list[int]]
    """The first node of each part, and the one after its last."""


@dataclass
class Coreference:
    mentions: list[NodeMention] = field(default_factory=list)
    links: list[tuple[int, str, str]] = field(default_factory=list)
    """Each is a node, `Bridge` or `SplitAnte`, and `antecedent<entity`."""


def add_mentions(table: Table, draft: Draft, coreference: Coreference) -> None:
    _Converter(table, draft).add(coreference)


class _Converter:
    def __init__(self, table: Table, draft: Draft) -> None:
        self._table, self._draft, self._positions = table, draft, table.positions
        self._empty = empty_nodes(table)
        self._nodes = draft.nodes = Nodes(dict(self._empty.values()))

    def add(self, coreference: Coreference) -> None:
        self._draft.mentions = list(starmap(self._marked, enumerate(coreference.mentions)))
        if coreference.links:
            self._add_links(coreference)

    def _marked(self, at: int, mention: NodeMention) -> Marked:
        link, _, attributes = mention.details
        position, (first, after) = self._positions, mention.parts[0]
        start, end = position[first], position[after]
        if after - first == end - start == len(mention.parts) == 1:  # a short cut for one word
            return Marked(start, end, mention.entity, link, start, (), attributes)
        ranges: list[tuple[int, int]] = []
        for first, after in mention.parts:
            start, end = position[first], position[after]
            if ranges and start <= ranges[-1][1]:
                ranges[-1] = ranges[-1][0], end
            elif start < end:
                ranges.append((start, end))
        head = self._declared_head(mention)
        self._keep_nodes(at, mention, head)
        if not ranges:
            governor = self._zeros.head(mention.parts[0][0] if head is None else head)
            return Marked(start, start, mention.entity, link, governor, (), attributes)
        start, end, ends = ranges[0][0], ranges[-1][1], self._draft.sentence_ends
        if end > ends[bisect_right(ends, start)]:
            self._draft.count_harmless("a mention across sentences")
        parts = ranges if len(ranges) > 1 else ()
        if head is not None and head not in self._table.empty_nodes:
            head = position[head]
        else:
            head = self._highest(ranges) if parts else None
        return Marked(start, end, mention.entity, link, head, parts, attributes)

    def _keep_nodes(self, at: int, mention: NodeMention, head: int | None) -> None:
        position, empty = self._positions, self._empty
        if head is not None:
            self._nodes.heads[at] = empty[head][0] if head in empty else position[head]
        for first, after in mention.parts:
            if after - first > position[after] - position[first]:
                inside = (empty[node][0] for node in range(first, after) if node in empty)
                self._nodes.members[at] = (*self._nodes.members.get(at, ()), *inside)

    def _declared_head(self, mention: NodeMention) -> int | None:
        """The node that the `head` field names."""
        if not mention.details.head:
            return None
        count = number(mention.details.head)
        for first, after in mention.parts:
            if 0 < count <= after - first:
                return first + count - 1
            count -= after - first
        line = self._table.line_of(mention.parts[0][0])
        self._draft.note("a head field that names no word of its mention", line)
        return None

    def _highest(self, ranges: list[tuple[int, int]]) -> int:
        """The first word that depends on no other of these. A word in a gap is never the head."""
        words = dict.fromkeys(at for start, end in ranges for at in range(start, end))
        tokens, above = self._draft.tokens, self._draft.governors
        return min(
            words,
            key=lambda at: (
                tokens[at].pos == "PUNCT",
                bool(above) and above[at] != at and above[at] in words,
            ),
        )

    @cached_property
    def _zeros(self) -> Zeros:
        return Zeros(self._table, self._draft)

    def _add_links(self, coreference: Coreference) -> None:
        """Neither kind is identity. Each is `antecedent<entity`, and a bridge may add `:kind`."""
        mentions = self._draft.mentions
        firsts = {each.entity: at for at, each in reversed(list(enumerate(mentions)))}
        opened = {(m.parts[0][0], m.entity): at for at, m in enumerate(coreference.mentions)}
        for node, key, link in coreference.links:
            pair, colon, kind = link.partition(":")
            antecedent, entity = map(unquote, pair.partition("<")[::2])
            if antecedent not in firsts or entity not in firsts:
                cause = f"{key}={link[:40]} does not join two entities of this document"
                raise self._table.error(cause, node)
            if key.lower() == "bridge":
                at = opened.get((node, entity), firsts[entity])
                known = dict(mentions[at].attributes or {})
                known["bridge"] = f"{known.get('bridge', '')} {antecedent}{colon}{kind}".lstrip()
                mentions[at] = mentions[at]._replace(attributes=known)
            elif antecedent not in (parts := self._draft.split_antecedents.setdefault(entity, [])):
                parts.append(antecedent)
