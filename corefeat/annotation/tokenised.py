"""Parsing a corpus's own tokens, a piece at a time."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import TYPE_CHECKING

from corefeat.annotation.drafting import draft_from, universal_words
from corefeat.annotation.multiwords import joined
from corefeat.annotation.names import with_agreed_names
from corefeat.annotation.words import Words
from corefeat.document import Document
from corefeat.formats.drafts import Draft

if TYPE_CHECKING:
    from spacy.language import Language

PIECE = 2000
"""The most tokens that spaCy sees at once, and so in one sentence."""

_ESCAPES = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"}
_ESCAPES |= {"``": '"', "''": '"'}
_PLAIN = str.maketrans(dict(zip("’‘“”[]", "''\"\"()", strict=True)) | {"—": "--", "…": "..."})
"""The models saw few typographic marks in training."""
_WORD = re.compile(r"[^\s_]+")
_MOST_WORDS = 20
_LONGEST_SENTENCE = 300
"""CoNLL-U marks its sentences, so only one that is longer than this shows a lack of breaks."""
_FULL_STOPS = frozenset(".!?")


def parse_tokens(nlp: "Language", document: Document) -> Draft:
    """A document that is one sentence with no tree is taken to lack breaks, and is given some."""
    forms = [each.form for each in document.tokens]
    ends = document.sentence_ends.tolist()
    has_breaks = len(ends) > 1 or len(set(document.relations)) > 1
    has_breaks |= document.conllu is not None and len(forms) <= _LONGEST_SENTENCE
    stops = ends if has_breaks else [at for at, each in enumerate(forms, 1) if each in _FULL_STOPS]
    starts, whole = {0, *ends}, Draft()
    for start, end in _pieces(stops, len(forms)):
        opens = [at in starts if has_breaks else None for at in range(start, end)]
        draft = draft_from(_parsed(nlp, forms[start:end], opens))
        whole.tokens += draft.tokens
        whole.governors += [start + each for each in draft.governors]
        whole.relations += draft.relations
        whole.sentence_ends += [start + each for each in draft.sentence_ends]
    whole.tokens = with_agreed_names(whole.tokens)
    if has_breaks:
        whole.sentence_ends = ends
    return whole


def _pieces(stops: Sequence[int], size: int) -> Iterator[tuple[int, int]]:
    """Ranges that end at a stop, if one is within reach."""
    start = last = 0
    for stop in [*stops, size]:
        while stop - start > PIECE:
            end = last if last > start else start + PIECE
            yield start, end
            start = end
        last = stop
    yield start, size


def _parsed(nlp: "Language", forms: list[str], opens: list[bool | None]) -> Words:
    """spaCy reads the words of a token such as "Nueva_York" apart, and they are joined again."""
    from spacy.tokens import Doc

    parts = list(map(_words_in, forms))
    bounds = [0, *accumulate(map(len, parts))]
    starts: list[bool | int | None] = [False] * bounds[-1]
    for at, is_start in zip(bounds, [True, *opens[1:]], strict=False):
        starts[at] = is_start
    doc = Doc(nlp.vocab, [each for own in parts for each in own], sent_starts=starts)
    return joined(universal_words(nlp(doc)), bounds, forms)


@lru_cache(2**16)
def _words_in(form: str) -> list[str]:
    return _WORD.findall(_ESCAPES.get(form, form).translate(_PLAIN))[:_MOST_WORDS] or ["_"]
