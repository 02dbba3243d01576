"""Documents whose coreference layer is the entities of a mention table, and nothing else."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import TYPE_CHECKING, TypeAlias

import numpy as np

from corefeat.arrays import Ints, expand
from corefeat.conversion.lines import Chosen
from corefeat.document import LINKS, Annotation, Coded, Document, Span, Spans

if TYPE_CHECKING:
    from corefeat.mentions.table import Mentions

_Parts: TypeAlias = dict[int, Sequence[tuple[int, int]]]


def with_chains(
    documents: Sequence[Document],
    mentions: "Mentions",
    entities: Ints,
    policy: str,
    singletons: bool = True,
    *,
    is_gold: bool = False,
) -> list[Document]:
    """`entities` has the row of each mention's first. Annotated mentions keep their parts.

    Unless the entities are gold, they are first `uncrossed`, so that every format can hold them.
    """
    origins, parts = _as_annotated(documents, mentions, policy)
    if not is_gold:
        entities = uncrossed(entities, _crossing_pairs(mentions, parts))
    kept = np.flatnonzero(singletons | (np.bincount(entities)[entities] > 1))
    spans = _spans(mentions)
    cuts = np.searchsorted(mentions.document_index[kept], np.arange(1, len(documents)))
    chained = []
    for document, rows in zip(documents, np.split(kept, cuts), strict=True):
        layer = _layer(spans[rows], entities[rows])
        if origins is not None:
            own = {at: parts[row] for at, row in enumerate(rows.tolist()) if row in parts}
            layer = Chosen(layer.spans, layer.entities, layer.links, own, origins=origins[rows])
        chained.append(_holding(document, layer))
    return chained


def crossing_pairs(documents: Sequence[Document], mentions: "Mentions", policy: str) -> Ints:
    """The pairs of rows that brackets cannot hold in one entity, for `uncrossed`."""
    return _crossing_pairs(mentions, _as_annotated(documents, mentions, policy)[1])


def uncrossed(entities: Ints, pairs: Ints) -> Ints:
    """Of two crossing mentions in one entity, the later becomes an entity of its own."""
    entities = entities.copy()
    for earlier, later in pairs[entities[pairs[:, 0]] == entities[pairs[:, 1]]].tolist():
        if entities[earlier] == entities[later]:
            entities[later] = len(entities) + later
    return entities


def _crossing_pairs(mentions: "Mentions", parts: _Parts) -> Ints:
    """Mentions cross if they share words and neither holds the other, or if both have gaps."""
    offset = mentions.document_index.astype(np.int64) * (int(mentions.end.max(initial=0)) + 1)
    start, end, rows = mentions.start + offset, mentions.end + offset, np.arange(len(mentions))
    # In reading order, the mentions that start inside one come straight after it.
    earlier, later = expand(rows + 1, np.maximum(start.searchsorted(end) - rows - 1, 0))
    crosses = end[earlier] < end[later]
    for at in np.flatnonzero(np.isin(earlier, list(parts)) | np.isin(later, list(parts))).tolist():
        pair = int(earlier[at]), int(later[at])
        ranges = (parts.get(row) or [(mentions.start[row], mentions.end[row])] for row in pair)
        crosses[at] = all(row in parts for row in pair) or any(
            a < c < b < d or c < a < d < b for (a, b), (c, d) in product(*ranges)
        )
    return np.column_stack([earlier, later])[crosses]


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


def _spans(mentions: "Mentions") -> Ints:
    return np.column_stack([getattr(mentions, name) for name in Span._fields])


def _as_annotated(
    documents: Sequence[Document], mentions: "Mentions", policy: str
) -> tuple[Ints | None, _Parts]:
    """Under that policy, each row's number among its document's mentions, and the rows' parts."""
    if policy.casefold() != "annotated":
        return None, {}
    bounds = np.searchsorted(mentions.document_index, np.arange(len(documents) + 1)).tolist()
    spans, origins = _spans(mentions), np.zeros(len(mentions), np.int64)
    parts: _Parts = {}
    for document, first, end in zip(documents, bounds, bounds[1:], strict=False):
        layer, by_span = document.mentions, defaultdict(list)
        # Mentions with one span have kept their order.
        for at, span in reversed(list(enumerate(layer.spans))):
            by_span[span].append(at)
        own = [by_span[span].pop() for span in Spans(spans[first:end])]
        parts |= {row: layer.parts[at] for row, at in enumerate(own, first) if at in layer.parts}
        origins[first:end] = layer.origins[own] if isinstance(layer, Chosen) else own
    return origins, parts
