"""Entities, for the corpora that link mentions one to one."""

from collections import defaultdict
from collections.abc import Callable

from corefeat.document import Edge, Link
from corefeat.formats.drafts import Draft


def join_links(draft: Draft, kind_of: Callable[[Edge], Link | None]) -> None:
    """Give the draft's mentions the entities that its edges imply.

    `kind_of` tells what an edge means. None, as for bridging, joins nothing.
    """
    leaders = list(range(len(draft.mentions)))

    def leader(at: int) -> int:
        while leaders[at] != at:
            leaders[at] = leaders[leaders[at]]
            at = leaders[at]
        return at

    identical, others = _sorted_out(draft, kind_of)
    splits = {at: parts for at, parts in identical.items() if _is_split(draft, at, parts)}
    in_chain: set[int] = set()
    for anaphor, antecedents in identical.items():
        for antecedent in () if anaphor in splits else antecedents:
            leaders[leader(anaphor)] = leader(antecedent)
            in_chain |= {anaphor, antecedent}

    chains, links = set(map(leader, in_chain)), dict[int, Link]()
    for anaphor, antecedent, kind in others:
        links |= {at: kind for at in (anaphor, antecedent) if at not in in_chain}
        # Joining two chains would pair mentions that nobody called identical.
        loose, fixed = sorted(map(leader, (anaphor, antecedent)), key=chains.__contains__)
        if loose not in chains:
            leaders[loose] = fixed

    names: dict[int, str] = {}
    entities = [names.setdefault(leader(at), f"e{len(names) + 1}") for at in range(len(leaders))]
    draft.mentions = [
        mention._replace(entity=entities[at], link=links.get(at, "identity"))
        for at, mention in enumerate(draft.mentions)
    ]
    for anaphor, antecedents in splits.items():
        parts = dict.fromkeys(entities[at] for at in antecedents)
        parts.pop(entities[anaphor], None)
        if parts:
            draft.split_antecedents[entities[anaphor]] = list(parts)


def _sorted_out(
    draft: Draft, kind_of: Callable[[Edge], Link | None]
) -> tuple[dict[int, list[int]], list[tuple[int, int, Link]]]:
    """Each anaphor's identical antecedents, and the links of the other kinds."""
    identical = defaultdict(list)
    others: list[tuple[int, int, Link]] = []
    for edge in draft.edges:
        anaphor, antecedent, _ = edge
        if anaphor == antecedent:
            draft.count_harmless("a link from a mention to itself")
        elif (kind := kind_of(edge)) == "identity":
            identical[anaphor].append(antecedent)
        elif kind:
            others.append((anaphor, antecedent, kind))
    return {at: _outermost(draft, each) for at, each in identical.items()}, others


def _outermost(draft: Draft, antecedents: list[int]) -> list[int]:
    """Links to a coordination and to its conjuncts all mean the coordination."""
    spans = [draft.mentions[at] for at in antecedents]
    extent = min(each.start for each in spans), max(each.end for each in spans)
    return [at for at in antecedents if draft.mentions[at][:2] == extent][:1] or antecedents


def _is_split(draft: Draft, anaphor: int, antecedents: list[int]) -> bool:
    """An anaphor with several antecedents stands for them together, unless it is singular."""
    head = draft.mentions[anaphor].head
    is_singular = head is not None and draft.tokens[head].number == "singular"
    return len(set(antecedents)) > 1 and not is_singular
