"""Which words are instances, and the function of each: as annotated, or derived from links."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pandas as pd

from corefeat.arrays import Ints
from corefeat.document import Document, Token
from corefeat.errors import CorefeatError

FORMS = {"da": ("det", "dette"), "en": ("it", "this", "that")}
DERIVED = ABSTRACT, INDIVIDUAL, CATAPHOR, UNLINKED = (
    "abstract",
    "individual",
    "cataphor",
    "unlinked",
)

_REINFORCERS = {"her", "der"}


class Pronoun(NamedTuple):
    document: int
    position: int


@dataclass(frozen=True, eq=False)
class Instances:
    documents: Sequence[Document]
    pronouns: Sequence[Pronoun]
    functions: Sequence[str]
    are_derived: bool
    unlabelled: int
    """Pronouns that are left out, since a corpus that annotates functions gives them none."""

    @classmethod
    def of(cls, documents: Sequence[Document]) -> "Instances":
        labelled = list(map(annotated_functions, documents))
        are_derived, unlabelled = not any(labelled), 0
        if are_derived:
            labelled = list(map(derived_functions, documents))
        else:
            pairs = zip(documents, labelled, strict=True)
            unlabelled = sum(len(set(find_pronouns(each)) - own.keys()) for each, own in pairs)
        found = {Pronoun(d, at): own[at] for d, own in enumerate(labelled) for at in sorted(own)}
        if not found:
            forms = ", ".join(forms_of(documents[0]))
            raise CorefeatError(
                f"no word is tagged as one of the pronouns {forms}; "
                "if the corpus has no tags, `corefeat annotate` adds them"
            )
        return cls(documents, list(found), list(found.values()), are_derived, unlabelled)

    @property
    def classes(self) -> list[str]:
        """The commonest first."""
        functions = list(self.functions)
        return sorted(set(functions), key=lambda name: (-functions.count(name), name))

    @property
    def owners(self) -> Ints:
        """The document of each."""
        return np.array([each.document for each in self.pronouns])

    def table(self) -> pd.DataFrame:
        rows = [
            (self.documents[d].name, at, written(self.documents[d].tokens[at]), function)
            for (d, at), function in zip(self.pronouns, self.functions, strict=True)
        ]
        return pd.DataFrame(rows, columns=["document", "token", "pronoun", "function"])


def forms_of(document: Document) -> tuple[str, ...]:
    if document.language not in FORMS:
        raise CorefeatError(
            "the study knows the neuter pronouns of Danish (da) and English (en), and the "
            f"language of {document.name} is {document.language}"
        )
    return FORMS[document.language]


def written(token: Token) -> str:
    """In lower case, with a mark before a stressed word."""
    return "ˈ" * token.is_stressed + token.form.casefold()


def find_pronouns(document: Document) -> list[int]:
    """By their forms and tags, and never by the coreference annotation."""
    forms = forms_of(document)
    return [
        at
        for at, token in enumerate(document.tokens)
        if token.form.casefold() in forms and token.pos == "PRON" and _stands_alone(token)
    ]


def _stands_alone(token: Token) -> bool:
    # PAROLE calls the article a demonstrative pronoun, even without a noun, as in "det samme".
    is_article = token.tag.startswith("PD") and written(token) == "det"
    return token.word_type != "relative" and not is_article


def annotated_functions(document: Document) -> dict[int, str]:
    """By position. Spoken Danish has "det her" and "det der" too."""
    forms, spans, found = forms_of(document), list(document.mentions.spans), {}
    for mention, attributes in document.mentions.attributes.items():
        words = document.text(spans[mention]).casefold().split() if "function" in attributes else []
        if words and words[0] in forms and set(words[1:]) <= _REINFORCERS:
            found[spans[mention].start] = attributes["function"]
    return found


def derived_functions(document: Document) -> dict[int, str]:
    linked = _by_edges(document) if document.mentions.edges else _by_chains(document)
    return {at: linked.get(_head(document, at), UNLINKED) for at in find_pronouns(document)}


def _head(document: Document, at: int) -> int:
    """In "det er der ingen tvivl om", the pronoun hangs on the noun, whose mention has its link."""
    return int(document.governors[at]) if document.relations[at] == "det" else at


def _by_edges(document: Document) -> dict[int, str]:
    """A pronoun's first link decides. Bridging and a relative's link do not count."""
    mentions, found = list(document.mentions), dict[int, str]()
    for edge in document.mentions.edges:
        anaphor, antecedent = mentions[edge.anaphor], mentions[edge.antecedent]
        is_deixis = edge.label.startswith("coref-res") or antecedent.link == "deixis"
        if edge.label == "ref" or not (is_deixis or anaphor.entity == antecedent.entity):
            continue
        is_forward = antecedent.span.head > anaphor.span.head
        function = CATAPHOR if is_forward else ABSTRACT if is_deixis else INDIVIDUAL
        found.setdefault(anaphor.span.head, function)
    return found


def _by_chains(document: Document) -> dict[int, str]:
    """The mention before a pronoun in its chain decides."""
    deictic = {each.span for each in document.mentions if each.link == "deixis"}
    found = {}
    for chain in document.mentions.chains():
        found |= {chain[0].head: CATAPHOR} if len(chain) > 1 else {}
        for before, span in pairwise(chain):
            is_clause = document.tokens[before.head].pos in ("VERB", "AUX")
            found[span.head] = ABSTRACT if is_clause or span in deictic else INDIVIDUAL
    return found
