"""Choosing features by name, by group and by exclusion."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import NamedTuple, TypeAlias

from corefeat.errors import CorefeatError, suggest
from corefeat.features.definition import PAPER_GROUPS, Feature
from corefeat.features.plugins import available_features
from corefeat.features.registry import key_of, stem_of
from corefeat.files import StrPath

Selection: TypeAlias = str | Feature | Iterable[str | Feature] | None

SOON = (
    *("SENT_DIST", "PRON_m1", "PRON_m2", "STR_MATCH", "DEF_NP", "DEM_NP", "NUMBER_AGR"),
    *("SEMCLASS", "GENDER_MASCFEM", "PROPER_NAME", "ALIAS", "APPOSITIVE"),
)


class NamedSet(NamedTuple):
    description: str
    holds: Callable[[Feature], bool]


SETS = {
    "paper": NamedSet("of Recasens and Hovy (2009)", lambda each: each.group in PAPER_GROUPS),
    "extended": NamedSet("built in, the paper's among them", lambda each: each.is_built_in),
    "soon": NamedSet("of Soon, Ng and Lim (2001)", lambda each: each.name in SOON),
}


def list_features(
    selection: Selection = None, plugins: StrPath | Iterable[StrPath] = ()
) -> list[Feature]:
    """The features that a selection names, in the registry's order.

    A selection lists names and groups, such as `"classical,VERB_MATCH,-COUNT"`. A leading hyphen
    excludes, `COUNT` stands for `COUNT_m1` and `COUNT_m2`. `paper` is the paper's 47, and `all`,
    the default, is those and the user's. `extended` is every built-in one, and `soon` the twelve
    of Soon, Ng and Lim (2001).
    """
    return choose_features(selection, available_features(plugins).values())


def choose_features(
    selection: Selection, features: Collection[Feature], place: str = ""
) -> list[Feature]:
    """With a `place`, which an error names, they are a run's features, and `all` is all those."""
    terms = terms_of(selection)
    included = [term for term in terms if not term.startswith("-")] or (["all"] if terms else [])
    excluded = [term[1:] for term in terms if term.startswith("-")]
    names = _names_of(included, features, place) - _names_of(excluded, features, place)
    if not names:
        raise CorefeatError("this selection leaves no features")
    return [each for each in features if each.name in names]


def terms_of(selection: Selection) -> list[str]:
    items = [selection] if isinstance(selection, str | Feature) else selection
    return [
        term
        for item in (["all"] if items is None else items)
        for term in re.findall(r"[^\s,;]+", item if isinstance(item, str) else item.name)
    ]


def _names_of(terms: list[str], features: Iterable[Feature], place: str) -> set[str]:
    """What a term means among the paper's and the user's features comes first."""
    usual: dict[str, set[str]] = defaultdict(set)
    further: dict[str, set[str]] = defaultdict(set)
    for each in features:
        for term in (each.name, each.group, stem_of(each.name)):
            (further if each.is_extended else usual)[term].add(each.name)
        if place or not each.is_extended:
            usual["all"].add(each.name)
        for term, named in SETS.items():
            if named.holds(each):
                (usual if term == "paper" else further)[term].add(each.name)
    by_key = _by_key(further) | _by_key(usual)
    for term in terms:
        if key_of(term) not in by_key:
            hint = suggest(term, [*further, *usual]) or " `corefeat features` lists them."
            raise CorefeatError(f"unknown feature or group {term!r}{place and ' '}{place}.{hint}")
    return {name for term in terms for name in by_key[key_of(term)]}


def _by_key(meanings: Mapping[str, set[str]]) -> dict[str, set[str]]:
    by_key: dict[str, set[str]] = {}
    for term, names in meanings.items():
        by_key.setdefault(key_of(term), set()).update(names)
    return by_key
