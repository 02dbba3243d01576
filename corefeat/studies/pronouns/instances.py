"""Which words are instances, and the function of each: as annotated, or derived from links."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pandas as pd

from corefeat.arrays import Ints
from corefeat.document import Document, Span, Token
from corefeat.errors import CorefeatError
from corefeat.experiments.folds import random_folds
from corefeat.overlap import text_numbers

FORMS = {"da": ("det", "dette"), "en": ("it", "this", "that")}
ABSTRACT, INDIVIDUAL, CATAPHOR, UNLINKED = "abstract", "individual", "cataphor", "unlinked"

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
    """Pronouns that are left out, since neither a function nor their text's links are annotated."""

    @classmethod
    def of(cls, documents: Sequence[Document]) -> "Instances":
        labelled = list(map(annotated_functions, documents))
        if are_derived := not any(labelled):
            if not any(each.has_coreference for each in documents):
                raise CorefeatError(
                    "no document has pronoun functions, or coreference links to derive them from"
                )
            labelled = [derived_functions(d) if d.has_coreference else {} for d in documents]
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

    @cached_property
    def sizes(self) -> dict[str, int]:
        """Of the classes, the largest first."""
        return dict(Counter(sorted(self.functions)).most_common())

    @property
    def classes(self) -> list[str]:
        return list(self.sizes)

    @cached_property
    def labels(self) -> Ints:
        return np.array(list(map(self.classes.index, self.functions)))

    @cached_property
    def texts(self) -> Ints:
        """A number for each one's text, from 0. Copies of a text share it."""
        return np.unique(text_numbers(self.documents)[self.owners], return_inverse=True)[1]

    def folds(self, count: int, repeats: int, seed: int) -> Ints:
        """For each repeat and instance. Only documents with instances are dealt out."""
        used, places = np.unique(self.owners, return_inverse=True)
        return random_folds([self.documents[at] for at in used], count, repeats, seed)[:, places]

    @cached_property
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
    """The mention before a pronoun in its chain decides, or for the first, the one after it."""
    deictic = {each.span for each in document.mentions if each.link == "deixis"}
    found: dict[int, str] = {}
    for chain in document.mentions.chains():
        if len(chain) > 1 and document.tokens[chain[1].head].pos != "PRON":
            found[chain[0].head] = CATAPHOR
        for before, span in pairwise(chain):
            is_abstract = span in deictic or _is_clause(document, before)
            found[span.head] = ABSTRACT if is_abstract else INDIVIDUAL
    return found


def _is_clause(document: Document, span: Span) -> bool:
    return document.tokens[span.head].pos in ("VERB", "AUX") or any(
        document.relations[at] == "cop" and document.governors[at] == span.head
        for at in range(span.start, span.end)
    )
