"""Coreference that MISC holds in another notation than `Entity=`: Stanza's and CorefUD 0.x's."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator

from corefeat.formats.conllu.brackets import ITEM
from corefeat.formats.conllu.fields import DEFAULT_FIELDS, Details, details
from corefeat.formats.conllu.mentions import Coreference, NodeMention
from corefeat.formats.conllu.table import Table

_OLD_KEYS = "ClusterId|ClusterType|MentionSpan|MentionMisc|Bridging|SplitAnte"
_OLD_ITEM = re.compile(rf"\|({_OLD_KEYS})(\[[0-9]+\])?=([^|]*)")
_OLD_RANGE = re.compile(r"([0-9.]+)(?:-([0-9.]+))?")
_STANZA_ITEM = re.compile(r"\|coref_chains=([^|]*)")
_STANZA_MARK = re.compile(r"(unit|start|middle|end)-(?:repr-)?id([0-9]+)")
_TELLING_KEY = (
    r"(?:coref|antecedent|(?:cluster|chain)[_-]?id)[^|=]*="
    r"|(?:(?:cluster|chain|mention)s?=|entities=|entity:)(?=[^|]*[()])"
)
_BARE_BRACKET = r"(?:\([0-9]+\)?|[0-9]+\))(?![^|])"
_ANY_NOTATION = re.compile(rf"\|(?=[AaCcEeMm(0-9])((?i:{_TELLING_KEY})|{_BARE_BRACKET})")
"""A key that names coreference, or one of CoNLL-2012's brackets without a key."""
_NO_DETAILS = Details("identity", "", {})


def is_coreference(item: str) -> bool:
    """Whether an item of MISC is coreference annotation, in any notation."""
    return any(each.match("|" + item) for each in (ITEM, _OLD_ITEM, _ANY_NOTATION))


def read_other_notation(table: Table) -> Coreference | None:
    """None if the document has `Entity=` or no coreference. An unknown notation is an error."""
    misc = "|" + "|".join(table.misc)
    if not (keys := list(dict.fromkeys(_ANY_NOTATION.findall(misc)))):
        return None
    known = {_name(key): key for key in reversed(keys) if _name(key) in _READERS}
    has_brackets = any(key[0] in "Ee" for key, _ in ITEM.findall(misc))
    if len(known) + has_brackets > 1:
        names = [f"{name}=" for name in known] + (["Entity="] if has_brackets else [])
        cause = f"coreference is given both as {names[0]} and as {names[1]}; remove one of them"
        raise table.error(cause, _first_with(table, next(iter(known.values()))))
    if known:
        return _READERS[next(iter(known))](table)
    if has_brackets:
        return None
    raise table.error(
        f"{keys[0][:40]} in MISC is coreference in a notation that corefeat does not read; "
        "write it as Entity=, or remove it",
        _first_with(table, keys[0]),
    )


def _name(key: str) -> str:
    return key.removesuffix("=").partition("[")[0]


def _first_with(table: Table, key: str) -> int:
    return next(node for node, each in enumerate(table.misc) if f"|{key}" in f"|{each}")


def _read_stanza(table: Table) -> Coreference:
    """Each word of a mention has a mark, such as `start-repr-id0`, `middle-id0` or `end-id0`."""
    found = Coreference()
    unfinished: defaultdict[str, list[NodeMention]] = defaultdict(list)
    for node, misc in enumerate(table.misc):
        marks = []
        for value in _STANZA_ITEM.findall("|" + misc):
            for each in value.split(","):
                if not (mark := _STANZA_MARK.fullmatch(each)):
                    cause = f"coref_chains={each[:40]} is not a mark of Stanza's, such as unit-id0"
                    raise table.error(cause, node)
                marks.append((mark[1], mark[2]))
        # A mention that ends here started on an earlier word.
        for kind, entity in sorted(marks, key=lambda mark: mark[0] != "end"):
            if kind in ("unit", "start"):
                found.mentions.append(NodeMention(entity, _NO_DETAILS, [[node, node + 1]]))
                if kind == "start":
                    unfinished[entity].append(found.mentions[-1])
            elif not unfinished[entity]:
                raise table.error(f"{kind}-id{entity} follows no start-id{entity}", node)
            elif kind == "end":
                unfinished[entity].pop().parts[0][1] = node + 1
    for entity, stack in unfinished.items():
        if stack:
            raise table.error(f"start-id{entity} has no end-id{entity}", stack[0].parts[0][0])
    return found


def _read_old_corefud(table: Table) -> Coreference:
    """A mention stands on its head. Several on one node are numbered, as in `ClusterId[2]`."""
    found = Coreference()
    for nodes in _sentences(table):
        for node in nodes.values():
            mentions: defaultdict[str, dict[str, str]] = defaultdict(dict)
            for key, index, value in _OLD_ITEM.findall("|" + table.misc[node]):
                mentions[index][key] = value
            for index, values in mentions.items():
                if not values.get("ClusterId"):
                    raise table.error(f"{next(iter(values))}{index} has no ClusterId{index}", node)
                _add_old_mention(found, values, _old_parts(table, values, nodes, node), node)
    found.mentions.sort(key=lambda each: (each.parts[0][0], -each.parts[-1][1]))
    return found


def _sentences(table: Table) -> Iterator[dict[str, int]]:
    """The nodes of each sentence, by their IDs."""
    nodes: dict[str, int] = {}
    ends = set(table.sentence_ends)
    for node in range(len(table.misc)):
        empty, position = table.empty_nodes.get(node), table.positions[node]
        id_ = empty.id if empty else table.columns.ids[position].strip()
        opens = id_.startswith("0.") or (id_ == "1" and position in ends)
        if opens and "1" in nodes:
            yield nodes
            nodes = {}
        nodes[id_] = node
    yield nodes


def _old_parts(
    table: Table, values: dict[str, str], nodes: dict[str, int], head: int
) -> list[list[int]]:
    if not (span := values.get("MentionSpan")):
        return [[head, head + 1]]
    parts = []
    for each in span.split(","):
        ids = _OLD_RANGE.fullmatch(each)
        first, last = (nodes.get(ids[1]), nodes.get(ids[2] or ids[1])) if ids else (None, None)
        if first is None or last is None or first > last:
            raise table.error(f"MentionSpan={span[:40]} names no words of this sentence", head)
        parts.append([first, last + 1])
    return sorted(parts)


def _add_old_mention(
    found: Coreference, values: dict[str, str], parts: list[list[int]], head: int
) -> None:
    entity = values["ClusterId"]
    members = [node for first, after in parts for node in range(first, after)]
    rank = members.index(head) + 1 if head in members else 1
    kind = values.get("ClusterType", "").replace("-", "%2D")
    other = values.get("MentionMisc", "").replace(" ", ",")
    found.mentions.append(
        NodeMention(entity, details(DEFAULT_FIELDS, f"{kind}-{rank}-{other}"), parts)
    )
    for key, name in (("Bridging", "Bridge"), ("SplitAnte", "SplitAnte")):
        for link in filter(None, re.split("[,+]", values.get(key, ""))):
            antecedent, colon, relation = link.partition(":")
            found.links.append((parts[0][0], name, f"{antecedent}<{entity}{colon}{relation}"))


_READERS: dict[str, Callable[[Table], Coreference]] = {
    "coref_chains": _read_stanza,
    "ClusterId": _read_old_corefud,
}
