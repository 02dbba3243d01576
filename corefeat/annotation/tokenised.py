"""Parsing a corpus's own tokens, a piece at a time."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from corefeat.annotation.drafting import draft_of
from corefeat.document import Document
from corefeat.formats.drafts import Draft

if TYPE_CHECKING:
    from spacy.language import Language

_PIECE = 3000


def parse_tokens(nlp: "Language", document: Document) -> Draft:
    from spacy.tokens import Doc

    forms = [each.form for each in document.tokens]
    ends = document.sentence_ends.tolist()
    starts, whole = {0, *ends}, Draft(sentence_ends=ends)
    for start, end in _pieces(ends):
        opens: list[bool | int | None] = [at in starts for at in range(start, end)]
        draft = draft_of(nlp(Doc(nlp.vocab, forms[start:end], sent_starts=opens))).draft
        whole.tokens += draft.tokens
        whole.governors += [start + each for each in draft.governors]
        whole.relations += draft.relations
    return whole


def _pieces(ends: list[int]) -> Iterator[tuple[int, int]]:
    start = 0
    for end in ends:
        if end - start >= _PIECE or end == ends[-1]:
            yield start, end
            start = end
