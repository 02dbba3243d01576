"""Documents and their mentions as templates/chains.js draws them. It knows nothing of errors."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from corefeat.arrays import Ints
from corefeat.document import Document
from corefeat.mentions.build import MentionedDocuments

_MOST_WORDS = 6


def chained_text(document: Document, spans: Ints, layers: Mapping[str, Ints]) -> dict[str, Any]:
    """`spans` has a row of start, end and head for each mention, in reading order.

    Each layer, such as `gold` or `predicted`, has an entity for each span, or -1 if it lacks it.
    """
    return {
        "words": [token.form for token in document.tokens],
        "sentenceEnds": document.sentence_ends,
        "speakers": list(document.speakers),
        "spans": spans,
        "layers": {name: _first_mentions(entities) for name, entities in layers.items()},
    }


def _first_mentions(entities: Ints) -> Ints:
    _, first, which = np.unique(entities, return_index=True, return_inverse=True)
    return np.where(entities < 0, -1, first[which])


def spans_of(data: MentionedDocuments, rows: Ints) -> Ints:
    mentions = data.mentions
    return np.column_stack([mentions.start[rows], mentions.end[rows], mentions.head[rows]])


def quotations(data: MentionedDocuments, rows: Ints) -> Sequence[str]:
    """The first words of some mentions. A dropped subject is quoted with its verb."""
    distinct, which = np.unique(rows, return_inverse=True)
    documents = map(data.documents.__getitem__, data.mentions.document_index[distinct].tolist())
    texts = list(map(_quotation, documents, spans_of(data, distinct).tolist()))
    return [texts[each] for each in which.tolist()]


def _quotation(document: Document, span: list[int]) -> str:
    start, end, head = span
    if start == end:
        return f"∅ {document.tokens[head].form}"
    words = (document.tokens[at].form for at in range(start, min(end, start + _MOST_WORDS)))
    return " ".join(words) + " …" * (end - start > _MOST_WORDS)
