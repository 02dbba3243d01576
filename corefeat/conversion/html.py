"""Writing one offline web page, on which the chains are coloured and can be followed."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from html import escape
from typing import Any

import numpy as np

from corefeat.conversion.tally import Tally
from corefeat.document import Document, Span, Typed

_LONGEST_PARAGRAPH = 2000
"""In tokens. A longer one is shown in parts, since a paragraph is drawn at once."""


def texts(documents: Iterable[Document], tally: Tally) -> Iterator[str]:
    from corefeat.explorer.packing import pack, render  # the explorer needs pandas

    yield render("reader.html")
    for document in documents:
        name, data = escape(document.name), pack(_chained(document, tally))
        yield f'\n<script type="text/plain" data-name="{name}">{data}</script>'
    yield "\n"


def _chained(document: Document, tally: Tally) -> dict[str, Any]:
    from corefeat.explorer.texts import chained_text

    layer = document.mentions
    tally.lose_gaps(layer)
    tally.lose_other_links(layer)
    tally.lose_all_but_chains(layer)
    mentions = sorted(layer, key=lambda each: each.span.reading_order)
    numbers = tally.number(each.entity for each in mentions)
    spans = np.array([each.span[:3] for each in mentions], np.int64)
    entities = np.array([numbers[each.entity] for each in mentions], np.int64)
    text = chained_text(document, spans, {"predicted": entities})
    if document.typed:
        text |= _as_typed(document, document.typed)
    place = {(each.span, numbers[each.entity]): at for at, each in enumerate(mentions)}
    chains = enumerate(layer.chains())
    titles = [place[_title(document, each), at] for at, each in chains if len(each) > 1]
    return text | {"language": document.language, "titles": titles}


def _title(document: Document, chain: list[Span]) -> Span:
    """The mention that best names a chain: its commonest name, or else noun phrase."""

    def rank(span: Span) -> int:
        pos = document.tokens[span.head].pos
        return -1 if span.start == span.end else {"PROPN": 3, "NOUN": 2, "PRON": 0}.get(pos, 1)

    best = max(map(rank, chain))
    named = [(document.text(each), each) for each in chain if rank(each) == best]
    counts = Counter(text for text, _ in named)
    return max(named, key=lambda each: counts[each[0]])[1]


def _as_typed(document: Document, typed: Typed) -> dict[str, Any]:
    """The page's lines are then paragraphs, and only their indentation is kept before them."""
    gaps, starts = typed.gaps()[:-1], set(typed.paragraph_starts.tolist())
    breaks = [0]
    for end in document.sentence_ends.tolist():
        if end in starts or end == len(gaps) or end - breaks[-1] > _LONGEST_PARAGRAPH:
            breaks.append(end)
    for at in breaks[:-1]:
        gaps[at] = re.split(r"[\r\n\v\f\x85\u2028\u2029]", gaps[at])[-1] if at in starts else ""
    return {
        "words": [typed.text[start:end] for start, end in typed.offsets.tolist()],
        "gaps": [each if each == " " else re.sub(r"\r\n?", "\n", each) for each in gaps],
        "sentenceEnds": breaks[1:],
    }
