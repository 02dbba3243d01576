"""Mention policies: which of a document's spans count as mentions."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from corefeat.document import Document, Spans
from corefeat.errors import CorefeatError, choose

POLICIES = {
    "np": "every noun phrase, found from syntax alone",
    "semeval": "a reconstruction of the SemEval-2010 mention set, which reads the annotation",
    "annotated": "every phrase of the coreference annotation",
    "predicted": "found from syntax, by a filter that learned from the training documents",
}
PREDICTED = "predicted"
FROM_SYNTAX = ("np", PREDICTED)
"""The mention policies that read no coreference annotation."""
FEW_SINGLETONS = 0.25


def singleton_share(documents: Iterable[Document]) -> float:
    """Of the annotated entities, those that are one mention and are marked for no link's sake."""
    singletons = entities = 0
    for layer in (document.mentions for document in documents):
        _, first, sizes = np.unique(layer.entities.codes, return_index=True, return_counts=True)
        linked = {end for edge in layer.edges for end in (edge.anaphor, edge.antecedent)}
        singletons += len(set(first[sizes == 1].tolist()) - linked)
        entities += len(sizes)
    return singletons / max(1, entities)


def default_policy(*corpora: Sequence[Document]) -> str:
    """Where singletons go unmarked, being annotated gives the answer away, so syntax decides."""
    has_syntax = all(any(len(each.noun_phrases) for each in corpus) for corpus in corpora)
    leaks = any(singleton_share(corpus) < FEW_SINGLETONS for corpus in corpora)
    return "np" if has_syntax and leaks else "annotated"


def with_predicted(documents: Sequence[Document], spans: Sequence[Spans]) -> list[Document]:
    return [
        replace(document, mention_sets={**document.mention_sets, PREDICTED: own})
        for document, own in zip(documents, spans, strict=True)
    ]


def select_spans(document: Document, policy: str) -> Spans:
    policy = choose("mention policy", policy, POLICIES)
    if policy in ("np", "annotated"):
        return document.noun_phrases if policy == "np" else document.mentions.spans
    if policy == PREDICTED and policy not in document.mention_sets:
        raise CorefeatError(
            "predicted mentions need a trained filter: use a runner, or a model that was trained "
            "with --mentions predicted"
        )
    if (spans := document.mention_sets.get(policy)) is None:
        raise CorefeatError(f"the format of {document.name} has no {policy!r} mentions")
    return spans
