"""Documents whose coreference layer is the entities of a mention table, and nothing else."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from corefeat.arrays import Ints
from corefeat.document import LINKS, Annotation, Coded, Document, Span, Spans

if TYPE_CHECKING:
    from corefeat.mentions.table import Mentions


def with_chains(
    documents: Sequence[Document],
    mentions: "Mentions",
    entities: Ints,
    policy: str,
    singletons: bool = True,
) -> list[Document]:
    """`entities` has the row of each mention's first. Annotated mentions keep their parts."""
    kept = np.flatnonzero(singletons | (np.bincount(entities)[entities] > 1))
    spans = np.column_stack([getattr(mentions, name) for name in Span._fields])
    bounds = np.searchsorted(mentions.document_index, np.arange(len(documents) + 1))
    chained = []
    for at, rows in enumerate(np.split(kept, np.searchsorted(kept, bounds[1:-1]))):
        document, first = documents[at], bounds[at]
        layer = _layer(spans[rows], entities[rows])
        if policy.casefold() == "annotated" and document.mentions.parts:
            parts = _parts_in_order(document.mentions, Spans(spans[first : bounds[at + 1]]))
            own = enumerate(parts[row] for row in rows - first)
            layer = replace(layer, parts={number: each for number, each in own if each})
        chained.append(_holding(document, layer))
    return chained


def without_chains(document: Document) -> Document:
    nothing = np.zeros((0, len(Span._fields)), np.int64)
    return _holding(document, _layer(nothing, nothing[:, 0]))


def _layer(spans: Ints, entities: Ints) -> Annotation:
    distinct, codes = np.unique(entities, return_inverse=True)
    return Annotation(
        Spans(spans),
        Coded(list(map(str, range(len(distinct)))), codes),
        Coded(LINKS, np.full(len(codes), LINKS.index("identity"))),
    )


def _holding(document: Document, layer: Annotation) -> Document:
    has_coreference = len(layer.entities.values) < len(layer)
    return replace(document, mentions=layer, has_coreference=has_coreference)


def _parts_in_order(layer: Annotation, reordered: Spans) -> list[Sequence[tuple[int, int]]]:
    """Mentions with one span have kept their order."""
    by_span = defaultdict(list)
    for at, span in reversed(list(enumerate(layer.spans))):
        by_span[span].append(layer.parts.get(at, ()))
    return [by_span[span].pop() for span in reordered]
