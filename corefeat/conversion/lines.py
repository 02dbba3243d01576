"""How far the CoNLL-U lines that a document was read from still describe it."""

from dataclasses import dataclass, field, replace

import numpy as np

from corefeat.arrays import Ints
from corefeat.document import Annotation, Document, Lines
from corefeat.formats.drafts.notation import Notated


@dataclass(frozen=True, eq=False, repr=False)
class Chosen(Annotation):
    """Some of the annotated mentions, in new chains."""

    origins: Ints = field(kw_only=True)
    """The number of each among the annotated mentions."""


def source_of(document: Document) -> tuple[Lines, Document] | None:
    """Its lines, and the document as it was read, if its words and sentences are still those."""
    lines = document.conllu
    if lines is None or (read := lines.document) is None:
        return None
    has_same_words = document.tokens is read.tokens or (
        [each.form for each in document.tokens] == [each.form for each in read.tokens]
    )
    has_same_sentences = np.array_equal(document.sentence_ends, read.sentence_ends)
    return (lines, read) if has_same_words and has_same_sentences else None


def has_read_mentions(document: Document) -> bool:
    """Whether its coreference is still that of its lines. A new parse changes no declared head."""
    layer = document.mentions
    if not isinstance(layer, Notated) or not (source := source_of(document)):
        return False
    lines, read = source
    columns = 2 if "syntax" in lines.replaced else 3
    return layer is read.mentions or _content(layer, columns) == _content(read.mentions, columns)


def _content(layer: Annotation, columns: int) -> tuple[object, ...]:
    mentions = layer.spans.matrix[:, :columns].tolist(), list(layer.entities), list(layer.links)
    return mentions, layer.parts, layer.attributes, layer.split_antecedents, list(layer.edges)


def origins_of(layer: Annotation, read: Annotation) -> dict[int, int]:
    """For each mention that is known to be one of those read, its number among them."""
    if isinstance(layer, Chosen):
        origins = layer.origins.tolist()
    elif isinstance(layer, Notated) and len(layer) == len(read):
        origins = list(range(len(layer)))
    else:
        return {}
    if len(origins) != len(layer):
        return {}
    ours, theirs = _extents(layer), _extents(read)
    return {at: each for at, each in enumerate(origins) if [ours[at]] == theirs[each : each + 1]}


def _extents(layer: Annotation) -> list[tuple[object, ...]]:
    return [
        (start, end, head if start == end else list(layer.parts.get(at, ())))
        for at, (start, end, head, _) in enumerate(layer.spans)
    ]


def unwritten(annotated: Document) -> Document:
    """A document whose automatic annotation is for corefeat's own use: its lines stay as read."""
    if not (source := source_of(annotated)):
        return annotated
    lines = replace(source[0], document=replace(annotated, conllu=None), replaced=frozenset())
    return replace(annotated, conllu=lines)
