"""Mentions that count a file's rows, where a dropped subject has a row but is no word."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from corefeat.document import Document
from corefeat.formats.drafts import Draft, Marked
from corefeat.formats.drafts.building import Builder
from corefeat.formats.drafts.notation import Notated


def in_words(mentions: Iterable[Marked], dropped: Mapping[int, int]) -> Iterator[Marked]:
    """`dropped` gives each such row the position of its verb. A mention of it alone is a zero."""
    rows = sorted(dropped)
    for each in mentions:
        start, end = (row - bisect_left(rows, row) for row in (each.start, each.end))
        yield Marked(start, end, each.entity, head=dropped[each.start] if start == end else None)


def aligned(key: Document, response: Document) -> Document:
    """The response over the key's words, if it has a token for each of the key's rows.

    Systems at SemEval-2010 wrote only numbers and coreference, which shows no dropped subject.
    """
    dropped = key.mentions.dropped_rows if isinstance(key.mentions, Notated) else {}
    if not dropped or len(response.tokens) != len(key.tokens) + len(dropped):
        return response
    spans = [Marked(each.span.start, each.span.end, each.entity) for each in response.mentions]
    draft = Draft(list(key.tokens), key.sentence_ends.tolist(), list(in_words(spans, dropped)))
    if key.has_syntax:
        draft.governors, draft.relations = key.governors.tolist(), list(key.relations)
    built = Builder(key.language).build(draft, response.name)
    return replace(built, oddities=response.oddities, oddity_places=response.oddity_places)
