"""Reading the brackets of `Entity=`, and the links of `SplitAnte=` and `Bridge=`."""

import re
from collections import defaultdict
from urllib.parse import unquote

from corefeat.formats.conllu.fields import details, id_field
from corefeat.formats.conllu.mentions import Coreference, NodeMention
from corefeat.formats.conllu.table import Table

# In another letter case, or without its mark, a key may mean something else: `entity=B-PER`.
ITEM = re.compile(
    r"\|(?=[EeSsBb])(Entity|(?i:entity)(?==[^|]*[()])|(?i:SplitAnte|Split|Bridge)(?==[^|]*<))"
    r"=([^|]*)"
)
BRACKET = re.compile(r"(\(?)([^()]+)(\)?)|.")
_PART = re.compile(r"([^[]+)\[([0-9]{1,6})/([0-9]{1,6})\]")


def read_brackets(table: Table, fields: str) -> Coreference:
    return _Brackets(table, fields).read()


class _Brackets:
    def __init__(self, table: Table, fields: str) -> None:
        self._table, self._fields, self._id_field = table, fields, id_field(fields)
        self._mentions: list[NodeMention] = []
        self._open: defaultdict[str, list[NodeMention]] = defaultdict(list)
        """By id, with the part's number if there is one. An entity can nest in itself."""
        self._awaited: defaultdict[str, list[NodeMention]] = defaultdict(list)
        """Discontinuous mentions, by the id of their next part."""

    def read(self) -> Coreference:
        links = []
        misc = self._table.misc
        for node in [
            at for at, each in enumerate(misc) if "ntity=" in each or "<" in each or "TY=" in each
        ]:
            for key, value in ITEM.findall("|" + misc[node]):
                if key[0] in "Ee":
                    self._read_brackets(value, node)
                else:
                    links += [(node, key, each) for each in value.split(",")]
        for stacks, fault in ((self._open, "is never closed"), (self._awaited, "never comes")):
            for label, stack in stacks.items():
                if stack:
                    cause = f"the mention {label[:40]} {fault}"
                    raise self._table.error(cause, stack[0].parts[-1][0])
        return Coreference(self._mentions, links)

    def _read_brackets(self, value: str, node: int) -> None:
        if (at := self._id_field) is None:
            raise self._table.error("# global.Entity names no eid or GRP field", node)
        for opens, content, closes in BRACKET.findall(value):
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

    def _start(self, label: str, rest: str, node: int) -> NodeMention:
        part = _PART.fullmatch(label) if label[-1] == "]" else None
        if part and part[2] != "1":
            if not self._awaited[label]:
                raise self._table.error(f"{label[:40]} does not follow the part before it", node)
            mention = self._awaited[label].pop()
            mention.parts.append([node, node + 1])
            return mention
        entity = part[1] if part else label
        mention = NodeMention(
            unquote(entity) if "%" in entity else entity,
            details(self._fields, rest),
            [[node, node + 1]],
        )
        self._mentions.append(mention)
        return mention
