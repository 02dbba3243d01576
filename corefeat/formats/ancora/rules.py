"""Head rules: which child heads an AnCora phrase, and how the others depend on it.

Content words head their phrases, as in Universal Dependencies. A noun phrase inside a
prepositional phrase therefore heads it, and so takes its function.
"""

import numpy as np

# Each phrase's possible heads, best first; the tags in one string rank alike.
_CLAUSE = ("grup.verb", "infinitiu gerundi participi", "S sentence", "sn")
_VERBAL = ("v infinitiu gerundi grup.verb",)
_ADJECTIVAL = ("grup.a a s.a sa",)
_ADVERBIAL = ("grup.adv r sadv",)
_HEADS = {
    "sn": ("grup.nom sn", "n p w", "relatiu", "z d spec"),
    "grup.nom": ("n p w grup.nom", "z", "relatiu sn", "s.a sa grup.a a", "d spec"),
    "relatiu": ("p",),
    "spec": ("d z spec",),
    "sp": ("sn sp S grup.nom relatiu infinitiu",),
    **dict.fromkeys(["sentence", "S", "inc"], _CLAUSE),
    **dict.fromkeys(["grup.verb", "infinitiu", "gerundi"], _VERBAL),
    **dict.fromkeys(["s.a", "sa", "grup.a"], _ADJECTIVAL),
    **dict.fromkeys(["sadv", "grup.adv"], _ADVERBIAL),
}
_LAST_RESORTS = ("prep s conj c neg", "f")

_RELATIONS = {
    "f": "punct",
    "conj": "cc",
    "c": "mark",
    "z": "nummod",
    "v": "aux",
    **dict.fromkeys(["prep", "s"], "case"),
    **dict.fromkeys(["d", "spec"], "det"),
    **dict.fromkeys(["r", "sadv", "neg"], "advmod"),
    **dict.fromkeys(["morfema.pronominal", "morfema.verbal"], "expl"),
}
_NOMINALS = ("sn", "grup.nom", "relatiu")
RELATIONS_TO_NOMINALS = {
    **_RELATIONS,
    "sp": "nmod",
    "S": "acl",
    "relatiu": "det",
    "v": "dep",
    **dict.fromkeys(["a", "s.a", "sa", "grup.a"], "amod"),
    **dict.fromkeys(["sn", "grup.nom"], "appos"),
}
FUNCTIONS = {
    "suj": "nsubj",
    "cd": "obj",
    "ci": "iobj",
    "cc": "obl",
    "creg": "obl:arg",
    "cag": "obl:agent",
    "ao": "obl:sent",
    "atr": "xcomp:attr",
    "cpred": "xcomp",
    "voc": "vocative",
}


def _rank(phrase: str, child: str) -> int:
    """Lower is likelier to be the head. Tags that no rule names come before the last resorts."""
    order = (*_HEADS.get(phrase, ()), None, *_LAST_RESORTS)
    named = (rank for rank, tags in enumerate(order) if tags and child in tags.split())
    return next(named, order.index(None))


def _relation(phrase: str, child: str) -> str:
    return (RELATIONS_TO_NOMINALS if phrase in _NOMINALS else _RELATIONS).get(child, "dep")


# The same rules as tables, indexed by the number of a phrase's tag and then of its child's.
_CHILDREN = {tag for ranks in _HEADS.values() for tags in ranks for tag in tags.split()}
_TAGS = ["other", *sorted({*_HEADS, *_CHILDREN, *RELATIONS_TO_NOMINALS})]
TAG = {tag: number for number, tag in enumerate(_TAGS)}
RELATIONS = sorted({"root", "conj", "aux", *RELATIONS_TO_NOMINALS.values(), *FUNCTIONS.values()})
RELATION = {name: number for number, name in enumerate(RELATIONS)}
RELATION_BY_FUNCTION = {function: RELATION[name] for function, name in FUNCTIONS.items()}
RELATION_BY_TAGS = np.array([[RELATION[_relation(up, down)] for down in TAG] for up in TAG])
RANK_BY_TAGS = np.array([[_rank(up, down) for down in TAG] for up in TAG])
HEAD_COMES_LAST = np.array([_HEADS.get(tag) is _VERBAL for tag in TAG])
"""The lexical verb follows its auxiliaries. Elsewhere the first of equals is the head."""
