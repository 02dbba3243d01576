"""The hyphen-separated fields of an opening bracket, which `# global.Entity` names."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote

from corefeat.document import Link

DEFAULT_FIELDS = "eid-etype-head-other"
_IDS = ("eid", "grp")
_RENAMED = {"etype": "type", "entity": "type", "head": "head", "other": "other"}
_LINKS: dict[str, Link] = {"pred": "predication", "dx": "deixis"}


class Details(NamedTuple):
    """All that a bracket says, but for the entity's id."""

    link: Link
    head: str
    """Which of the mention's nodes is its head, counted from 1. It may be empty."""
    attributes: Mapping[str, str]


def id_field(fields: str) -> int | None:
    return next((at for at, name in enumerate(_split(fields)) if name.lower() in _IDS), None)


def are_ids_local(fields: str) -> bool:
    """A `GRP` holds within its document, and an `eid` within the whole file."""
    return "grp" in _split(fields.lower())


def _split(fields: str) -> list[str]:
    return [each.strip() for each in fields.split("-")]


@lru_cache(2**4)
def _names(fields: str) -> list[str]:
    return [_RENAMED.get(each.lower(), each) for each in _split(fields) if each.lower() not in _IDS]


@lru_cache(2**15)
def details(fields: str, values: str) -> Details:
    """`values` lacks the id. Hyphens beyond the last field are part of it."""
    names = _names(fields)
    found = dict(zip(names, values.split("-", len(names) - 1), strict=False))
    head = found.pop("head", "")
    if other := found.pop("other", ""):
        found |= dict(each.partition(":")[::2] for each in other.split(","))
    kind, _, subtype = found.get("CorefType", "").partition(".")
    link = _LINKS.get(kind, "identity")
    if not subtype and (kind == "ident" or kind in _LINKS):  # the link says as much
        del found["CorefType"]
    if "%" in values or "" in found.values():
        found = {unquote(key): unquote(value) for key, value in found.items() if value}
    return Details(link, head, found)
