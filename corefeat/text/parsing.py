"""From a string to a parsed document that knows where each of its tokens was typed."""

import re
from dataclasses import replace
from itertools import islice, pairwise
from sys import intern
from typing import TYPE_CHECKING

import numpy as np

from corefeat.annotation import Pipeline, draft_of
from corefeat.annotation.names import with_agreed_names
from corefeat.arrays import Ints
from corefeat.document import Document, Token, Typed
from corefeat.formats.drafts import Draft
from corefeat.formats.drafts.building import Builder
from corefeat.portions import portions
from corefeat.progress import Advance
from corefeat.text.cleaning import Cleaned

if TYPE_CHECKING:
    from spacy.tokens import Doc

_CHARACTERS_AT_ONCE = 20_000
"""spaCy's memory grows with the words in a batch, and it is no faster with more."""
_LONG_RUN = re.compile(r"(?<!\S)\S{500,}")
_STRETCH = re.compile(r".{1,50}[^\W_]*")


class Parser:
    """Its documents share their lists of distinct tokens."""

    def __init__(self, pipeline: Pipeline) -> None:
        self.pipeline, self._builder = pipeline, Builder(pipeline.language)

    def parse(self, text: str, name: str, advance: Advance = lambda _: None) -> Document:
        """`advance` hears of the characters that are done. No spaCy document is kept."""
        cleaned, joined = Cleaned(text), _Joined()
        for batch in portions(
            cleaned.pieces(), lambda each: each[1] - each[0], _CHARACTERS_AT_ONCE
        ):
            docs = self.pipeline.nlp.pipe(self._tokenised(cleaned.text[a:b]) for a, b, _ in batch)
            for doc, (start, _, opens_paragraph) in zip(docs, batch, strict=True):
                joined.add(doc, start, opens_paragraph)
            advance((batch[-1][1] - batch[0][0]) * len(text) / len(cleaned.text))
        joined.draft.tokens = with_agreed_names(joined.draft.tokens)
        joined.draft.text = f"{self.pipeline} {text}"
        offsets = cleaned.typed_offsets(np.concatenate(joined.offsets))
        typed = Typed(text, offsets, np.array(joined.paragraph_starts, np.int64))
        return replace(self._builder.build(joined.draft, name), typed=typed)

    def _tokenised(self, text: str) -> "Doc":
        """spaCy's tokenizer takes quadratic time on marks without spaces, so it gets few."""
        from spacy.tokens import Doc

        runs = (_STRETCH.finditer(text, *each.span()) for each in _LONG_RUN.finditer(text))
        cuts = [0, *(each.start() for run in runs for each in islice(run, 1, None)), len(text)]
        docs = [self.pipeline.nlp.make_doc(text[start:end]) for start, end in pairwise(cuts)]
        return docs[0] if len(docs) == 1 else Doc.from_docs(docs, ensure_whitespace=False)


class _Joined:
    def __init__(self) -> None:
        self.draft = Draft()
        self.offsets: list[Ints] = [np.zeros((0, 2), np.int64)]
        self.paragraph_starts: list[int] = []
        self._distinct: dict[Token, Token] = {}

    def add(self, doc: "Doc", start: int, opens_paragraph: bool) -> None:
        (piece, places), whole, before = draft_of(doc), self.draft, len(self.draft.tokens)
        whole.tokens += map(self._distinct.setdefault, piece.tokens, piece.tokens)
        whole.governors += [before + each for each in piece.governors]
        whole.relations += map(intern, piece.relations)
        whole.sentence_ends += [before + each for each in piece.sentence_ends]
        self.offsets.append(start + doc.to_array(["IDX", "LENGTH"])[places].astype(int).cumsum(1))
        self.paragraph_starts += [before] * opens_paragraph
