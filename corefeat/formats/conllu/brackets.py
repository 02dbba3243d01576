"""From the brackets of `Entity=`, and from `SplitAnte=` and `Bridge=`, to mentions."""

import re
from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import starmap
from urllib.parse import unquote

from corefeat.formats.conllu.fields import Details, details, id_field
from corefeat.formats.conllu.table import Table, number
from corefeat.formats.conllu.zeros import Zeros, empty_nodes
from corefeat.formats.drafts import Draft, Marked
from corefeat.formats.drafts.notation import Nodes

_ITEM = re.compile(r"\|(Entity|SplitAnte|Split|Bridge)=([^|]*)")
_BRACKET = re.compile(r"(\(?)([^()]+)(\)?)|.")
_PART = re.compile(r"([^[]+)\[([0-9]{1,6})/([0-9]{1,6})\]")


@dataclass(slots=True)
class _Mention:
    entity: str
    details: Details
    parts: list[list[int]]
    """The first node of each part, and the one after its last."""


class Brackets:
    def __init__(self, table: Table, draft: Draft, fields: str) -> None:
        self._table, self._draft, self._fields = table, draft, fields
        self._id_field = id_field(fields)
        self._positions = table.positions
        self._mentions: list[_Mention] = []
        self._open: defaultdict[str, list[_Mention]] = defaultdict(list)
        """By id, with the part's number if there is one. An entity can nest in itself."""
        self._awaited: defaultdict[str, list[_Mention]] = defaultdict(list)
        """Discontinuous mentions, by the id of their next part."""
        self._empty = empty_nodes(table)
        self._nodes = draft.nodes = Nodes(dict(self._empty.values()))

    def read(self) -> None:
        links = []
        misc = self._table.misc
        for node in [at for at, each in enumerate(misc) if "<" in each or "Entity=" in each]:
            for key, value in _ITEM.findall("|" + misc[node]):
                if key == "Entity":
                    self._read_brackets(value, node)
                else:
                    links += [(node, key, each) for each in value.split(",")]
        for stacks, fault in ((self._open, "is never closed"), (self._awaited, "never comes")):
            for label, stack in stacks.items():
                if stack:
                    cause = f"the mention {label[:40]} {fault}"
                    raise self._table.error(cause, stack[0].parts[-1][0])
        self._draft.mentions = list(starmap(self._marked, enumerate(self._mentions)))
        if links:
            self._add_links(links)

    def _read_brackets(self, value: str, node: int) -> None:
        if (at := self._id_field) is None:
            raise self._table.error("# global.Entity names no eid or GRP field", node)
        for opens, content, closes in _BRACKET.findall(value):
            label, _, rest = content.partition("-")
            if at and len(values := content.split("-")) > at:
                label, rest = values.pop(at), "-".join(values)
            if not label or not (opens or closes):
                cause = f"Entity={value[:40]} is not brackets with ids, such as (e1 or e1)"
                raise self._table.error(cause, node)
            if opens:
                mention = self._start(label, rest, node)
                if closes and label[-1] != "]":
                    continue
                self._open[label].append(mention)
            if closes:
                if not self._open[label]:
                    cause = f"the mention {label[:40]} is closed, but was never opened"
                    raise self._table.error(cause, node)
                mention = self._open[label].pop()
                mention.parts[-1][1] = node + 1
                if label[-1] == "]" and (part := _PART.fullmatch(label)) and part[2] != part[3]:
                    self._awaited[f"{part[1]}[{int(part[2]) + 1}/{part[3]}]"].append(mention)

    def _start(self, label: str, rest: str, node: int) -> _Mention:
        part = _PART.fullmatch(label) if label[-1] == "]" else None
        if part and part[2] != "1":
            if not self._awaited[label]:
                raise self._table.error(f"{label[:40]} does not follow the part before it", node)
            mention = self._awaited[label].pop()
            mention.parts.append([node, node + 1])
            return mention
        entity = part[1] if part else label
        mention = _Mention(
            unquote(entity) if "%" in entity else entity,
            details(self._fields, rest),
            [[node, node + 1]],
        )
        self._mentions.append(mention)
        return mention

    def _marked(self, at: int, mention: _Mention) -> Marked:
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
            self._draft.oddities["a mention across sentences"] += 1
        parts = ranges if len(ranges) > 1 else ()
        if head is not None and head not in self._table.empty_nodes:
            head = position[head]
        else:
            head = self._highest(ranges) if parts else None
        return Marked(start, end, mention.entity, link, head, parts, attributes)

    def _keep_nodes(self, at: int, mention: _Mention, head: int | None) -> None:
        position, empty = self._positions, self._empty
        if head is not None:
            self._nodes.heads[at] = empty[head][0] if head in empty else position[head]
        for first, after in mention.parts:
            if after - first > position[after] - position[first]:
                inside = (empty[node][0] for node in range(first, after) if node in empty)
                self._nodes.members[at] = (*self._nodes.members.get(at, ()), *inside)

    def _declared_head(self, mention: _Mention) -> int | None:
        """The node that the `head` field names."""
        if not mention.details.head:
            return None
        count = number(mention.details.head)
        for first, after in mention.parts:
            if 0 < count <= after - first:
                return first + count - 1
            count -= after - first
        self._draft.oddities["a head field that names no word of its mention"] += 1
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

    def _add_links(self, links: list[tuple[int, str, str]]) -> None:
        """Neither kind is identity. Each is `antecedent<entity`, and a bridge may add `:kind`."""
        mentions = self._draft.mentions
        firsts = {each.entity: at for at, each in reversed(list(enumerate(mentions)))}
        opened = {(each.parts[0][0], each.entity): at for at, each in enumerate(self._mentions)}
        for node, key, link in links:
            pair, colon, kind = link.partition(":")
            antecedent, entity = map(unquote, pair.partition("<")[::2])
            if antecedent not in firsts or entity not in firsts:
                cause = f"{key}={link[:40]} does not join two entities of this document"
                raise self._table.error(cause, node)
            if key == "Bridge":
                at = opened.get((node, entity), firsts[entity])
                known = dict(mentions[at].attributes or {})
                known["bridge"] = f"{known.get('bridge', '')} {antecedent}{colon}{kind}".lstrip()
                mentions[at] = mentions[at]._replace(attributes=known)
            elif antecedent not in (parts := self._draft.split_antecedents.setdefault(entity, [])):
                parts.append(antecedent)
