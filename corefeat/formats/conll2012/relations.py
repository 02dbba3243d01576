"""SemEval-2010's dependencies as Universal Dependencies, in which content words are the heads."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from corefeat.document import Token
from corefeat.formats.ancora.rules import FUNCTIONS, RELATIONS_TO_NOMINALS

_NOMINAL = ("NOUN", "PROPN", "PRON", "NUM")
_MODIFIERS = {"DET": "det", "NUM": "nummod", "ADJ": "amod", "ADV": "advmod", "VERB": "acl"}
_OF_NOUNS_ONLY = {"nmod": "obl", "acl": "advcl", "appos": "dep"}


class Scheme(NamedTuple):
    relations: Mapping[str, str]
    """For each label, its relation. That of a plain modifier is empty: its word tells."""
    function_words: Mapping[str, str]
    """For the label of a function word's complement, the function word's new relation to it."""

    def knows(self, label: str) -> bool:
        return _bare(label) in self.relations or label in self.function_words


# AnCora labels a word with its function or, without one, with the category of its phrase.
ANCORA = Scheme(
    {
        **RELATIONS_TO_NOMINALS,
        **FUNCTIONS,
        **dict.fromkeys(["sentence", "et", "inc", "infinitiu", "gerundi", "participi"], "dep"),
        **dict.fromkeys(["n", "p", "w", "spec"], ""),
        **{"coord": "cc", "conj": "mark", "v": "aux", "mod": "advmod"},
        **{"pass": "expl:pass", "impers": "expl:impers"},
    },
    {},
)
# The labels of the CoNLL-2008 shared task.
ENGLISH = Scheme(
    {
        **{"SBJ": "nsubj", "OBJ": "obj", "PRD": "xcomp:attr", "OPRD": "xcomp", "LGS": "obl:agent"},
        **{"APPO": "appos", "COORD": "conj", "P": "punct", "SUFFIX": "case", "VOC": "vocative"},
        **dict.fromkeys(["NAME", "TITLE", "POSTHON", "HMOD", "HYPH"], "flat"),
        **dict.fromkeys(["ADV", "TMP", "LOC", "DIR", "MNR", "PRP", "EXT", "DTV", "BNF"], "obl"),
        **dict.fromkeys(["ROOT", "DEP", "PRN", "PRT", "EXTR", "GAP", "PUT"], "dep"),
        **dict.fromkeys(["NMOD", "AMOD"], ""),
    },
    {"PMOD": "case", "SUB": "mark", "IM": "mark", "VC": "aux", "CONJ": "cc"},
)


def as_universal(
    tokens: Sequence[Token], heads: Sequence[int], labels: Sequence[str], scheme: Scheme
) -> tuple[list[int], list[str]]:
    """Each word's governor and relation. As in `heads`, a root is its own governor."""
    complements: dict[int, int] = {}
    for at, head in enumerate(heads):
        is_object = tokens[head].pos == "ADP" and tokens[at].pos not in ("PUNCT", "CCONJ")
        if head < at and (labels[at] in scheme.function_words or (is_object and scheme is ANCORA)):
            complements.setdefault(head, at)
    # A chain such as "will have left" gives its place in the tree to its last word.
    content, top = list(range(len(heads))), list(range(len(heads)))
    for word in sorted(complements, reverse=True):
        content[word] = content[complements[word]]
        top[content[word]] = word

    governors, relations = [], []
    for at, word in enumerate(top):
        if at in complements:
            governor, relation = (
                content[at],
                scheme.function_words.get(labels[complements[at]], "case"),
            )
        elif (governor := content[heads[word]]) == at:
            relation = "root"
        else:
            relation = scheme.relations.get(_bare(labels[word]), "dep")
            relation = _refined(relation, tokens, at, governor, has_marker=word != at)
        governors.append(governor)
        relations.append(relation)
    if scheme is ANCORA:
        _mark_conjuncts(tokens, governors, relations)
    for at, governor in enumerate(governors):
        if relations[at] == relations[governor] == "conj":
            governors[at] = governors[governor]
        elif tokens[at].tag == "POS" and relations[governor] == "compound":
            relations[governor] = "nmod:poss"
    return governors, relations


def _bare(label: str) -> str:
    return label.partition("-")[0]


def _refined(relation: str, tokens: Sequence[Token], at: int, above: int, has_marker: bool) -> str:
    """Some labels serve under nouns and under verbs, or for modifiers of any kind."""
    token, is_under_noun = tokens[at], tokens[above].pos in _NOMINAL
    if not relation or (relation in ("obl", "appos") and token.pos not in _NOMINAL):
        if token.word_type == "possessive" and token.pos == "PRON":
            return "nmod:poss"
        is_compound = at < above and not has_marker
        if token.pos in _NOMINAL and has_marker:
            relation = "nmod"
        elif is_compound and token.pos == "VERB":
            relation = "amod"
        else:
            relation = _MODIFIERS.get(token.pos, "compound" if is_compound else "nmod")
    if is_under_noun:
        return "nmod" if relation == "obl" else relation
    return _OF_NOUNS_ONLY.get(relation, relation) if tokens[above].pos == "VERB" else relation


def _mark_conjuncts(tokens: Sequence[Token], governors: list[int], relations: list[str]) -> None:
    """In AnCora, conjunctions and later conjuncts all depend on the first conjunct."""
    waiting: set[int] = set()
    earlier: dict[int, list[int]] = {}
    for at, first in enumerate(governors):
        if first >= at or relations[at] == "punct":
            continue
        if relations[at] == "cc":
            waiting.add(first)
        elif first in waiting:
            waiting.remove(first)
            # In "A, B and C", B has the label that C has.
            for each in earlier.pop(first, []):
                if relations[each] == relations[at] and tokens[each].pos == tokens[first].pos:
                    relations[each] = "conj"
            relations[at] = "conj"
        else:
            earlier.setdefault(first, []).append(at)
