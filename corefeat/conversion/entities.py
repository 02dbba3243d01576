"""CorefUD's `Entity`, `SplitAnte` and `Bridge` attributes."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping

from corefeat.conversion.brackets import Bracket, marks, nested
from corefeat.conversion.layout import Layout
from corefeat.conversion.tally import Tally, split_antecedents
from corefeat.document import Annotation, Link, Mention

_COREF_TYPES = {"predication": "pred", "deixis": "dx"}
_RESERVED = re.compile(r"[-()|=,:%\s\x00-\x1f]")
_RESERVED_IN_VALUES = re.compile(r"[-()|=,%\s\x00-\x1f]")
_RESERVED_IN_KINDS = re.compile(r"[|=,:<\x00-\x1f]")


def entity_columns(
    layer: Annotation, layout: Layout, new_id: Callable[[], str], tally: Tally
) -> dict[int, list[str]]:
    """What each node has in MISC, by its place."""
    mentions = list(layer)
    brackets = nested(_brackets(mentions, layout, tally), tally, may_touch=True)
    openers = [each for each in brackets if each.part == 0]
    ids = {entity: new_id() for entity in tally.number(each.entity for each in openers)}
    types = _entity_types(openers, layer, tally)
    parts: dict[int, list[Bracket]] = defaultdict(list)
    for each in brackets:
        parts[each.mention].append(each)

    def labelled(bracket: Bracket) -> tuple[Bracket, str, str]:
        at, own = bracket.mention, parts[bracket.mention]
        eid = ids[bracket.entity] + (f"[{bracket.part + 1}/{len(own)}]" if len(own) > 1 else "")
        head = _head_number(layout.place(layout.nodes.heads[at]), own)
        other = _other(mentions[at].link, layer.attributes.get(at, {}))
        return bracket, f"{eid}-{types.get(bracket.entity, '')}-{head}-{other}".rstrip("-"), eid

    misc = {at: [f"Entity={''.join(each)}"] for at, each in marks(map(labelled, brackets)).items()}
    for at, links in _split_links(layer, openers, ids, tally).items():
        misc[at].append(f"SplitAnte={','.join(links)}")
    for at, links in _bridges(layer, openers, ids, tally).items():
        misc[at].insert(0, f"Bridge={','.join(links)}")
    tally.lose_edges(layer)
    return misc


def _brackets(mentions: list[Mention], layout: Layout, tally: Tally) -> Iterator[Bracket]:
    """Nothing says whose part a bracket is, so an entity has one gapped mention open at a time."""
    busy_until: dict[str, int] = {}
    for at in sorted(range(len(mentions)), key=lambda at: mentions[at].span):
        runs, entity = layout.runs(at), mentions[at].entity
        if len(runs) > 1 and runs[0][0] > busy_until.get(entity, -1):
            busy_until[entity] = runs[-1][1]
        elif len(runs) > 1:
            runs = [(runs[0][0], runs[-1][1])]
            tally.lose(
                "discontinuous mentions that overlap another of their entity, "
                "written with gaps filled"
            )
        for part, (first, last) in enumerate(runs):
            yield Bracket(first, last, entity, at, part)


def _head_number(head: int, parts: list[Bracket]) -> int:
    """Counted from 1 over the mention's nodes, empty ones included."""
    before = 0
    for each in parts:
        if each.first <= head <= each.last:
            return before + head - each.first + 1
        before += each.last - each.first + 1
    return 1


def _entity_types(openers: list[Bracket], layer: Annotation, tally: Tally) -> dict[str, str]:
    types: dict[str, str] = {}
    for each in openers:
        if own := _escaped(layer.attributes.get(each.mention, {}).get("type", "")):
            is_other = types.setdefault(each.entity, own) != own
            tally.lose("mentions' types, replaced by the first in their entity", is_other)
    return types


def _other(link: Link, attributes: Mapping[str, str]) -> str:
    fields = {name: value for name, value in attributes.items() if name not in ("type", "bridge")}
    # A finer label, such as pred.definit, stays.
    if link != "identity" and not fields.get("CorefType", "").startswith(_COREF_TYPES[link]):
        fields["CorefType"] = _COREF_TYPES[link]
    return ",".join(
        _escaped(name, _RESERVED) + (f":{_escaped(value)}" if value else "")
        for name, value in sorted(fields.items())
    )


def _escaped(text: str, reserved: re.Pattern[str] = _RESERVED_IN_VALUES) -> str:
    return reserved.sub(lambda found: "".join(f"%{byte:02X}" for byte in found[0].encode()), text)


def _split_links(
    layer: Annotation, openers: list[Bracket], ids: dict[str, str], tally: Tally
) -> dict[int, list[str]]:
    """They go where the entity is first mentioned, and need two parts that have mentions."""
    first_places = {each.entity: each.first for each in reversed(openers)}
    links: dict[int, list[str]] = defaultdict(list)
    for whole, parts in split_antecedents(layer).items():
        named = {ids[each] for each in parts if each in ids and each != whole}
        present = sorted(named, key=lambda each: (len(each), each))  # e9 before e10
        if whole in ids and len(present) > 1:
            links[first_places[whole]] += [f"{each}<{ids[whole]}" for each in present]
            absent = len(set(parts)) - len(present)
            tally.lose("parts of split antecedents that have no mention, left out", absent)
        else:
            tally.lose("split antecedents without two mentioned parts, left out")
    return links


def _bridges(
    layer: Annotation, openers: list[Bracket], ids: dict[str, str], tally: Tally
) -> dict[int, list[str]]:
    """A mention's `bridge` attribute lists entities, each perhaps with `:kind`."""
    links: dict[int, list[str]] = defaultdict(list)
    for each in openers:
        for link in layer.attributes.get(each.mention, {}).get("bridge", "").split():
            antecedent, colon, kind = link.partition(":")
            if antecedent in ids and antecedent != each.entity:
                pair = f"{ids[antecedent]}<{ids[each.entity]}"
                links[each.first].append(pair + colon + _escaped(kind, _RESERVED_IN_KINDS))
            else:
                tally.lose("bridging links that reach no other entity, left out")
    return links
