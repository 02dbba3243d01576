"""Parsing a corpus's own tokens, a piece at a time."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING

from corefeat.annotation.drafting import draft_from, universal_words
from corefeat.annotation.multiwords import joined
from corefeat.annotation.words import Words
from corefeat.document import Document
from corefeat.formats.drafts import Draft

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

PIECE = 2000
"""The most tokens that spaCy sees at once, and so in one sentence."""

_ESCAPES = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"}
_ESCAPES |= {"``": '"', "''": '"'}
_PART = re.compile(r"[^\s_]+")
_NO_SPACE_BEFORE = re.compile(r"[.,;:!?)\]}”’»%]+|-|/|n['’]t|['’](?:s|m|d|re|ve|ll)", re.I)
_NO_SPACE_AFTER = frozenset("([{“‘«¿¡$£€-/")
_FULL_STOPS = frozenset(".!?")


def parse_tokens(nlp: "Language", document: Document) -> Draft:
    """A document that is one sentence with no tree is taken to lack breaks, and is given some."""
    forms = [each.form for each in document.tokens]
    ends = document.sentence_ends.tolist()
    has_breaks = len(ends) > 1 or len(set(document.relations)) > 1
    stops = ends if has_breaks else [at for at, each in enumerate(forms, 1) if each in _FULL_STOPS]
    starts, whole = {0, *ends}, Draft()
    for start, end in _pieces(stops, len(forms)):
        opens = [at in starts if has_breaks else None for at in range(start, end)]
        draft = draft_from(_parsed(nlp, forms[start:end], opens))
        whole.tokens += draft.tokens
        whole.governors += [start + each for each in draft.governors]
        whole.relations += draft.relations
        whole.sentence_ends += [start + each for each in draft.sentence_ends]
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
    parts = [_PART.findall(_ESCAPES.get(form, form)) or ["_"] for form in forms]
    bounds = [0, *accumulate(map(len, parts))]
    starts: list[bool | int | None] = [False] * bounds[-1]
    for at, is_start in zip(bounds, opens, strict=False):
        starts[at] = is_start
    starts[0] = True
    doc = nlp(_as_typed(nlp, [each for own in parts for each in own], starts))
    words = universal_words(doc)
    return words if words.forms == forms else joined(words, bounds, forms)


def _as_typed(nlp: "Language", words: list[str], starts: list[bool | int | None]) -> "Doc":
    """The models learned from running text, whose spaces and contractions they rely on."""
    from spacy.tokens import Doc

    spaces, is_quoted = [], False
    for (word, following), is_last in zip(pairwise([*words, ""]), [*starts[1:], True], strict=True):
        is_quoted ^= word == '"'
        is_glued = word in _NO_SPACE_AFTER or bool(_NO_SPACE_BEFORE.fullmatch(following))
        is_glued |= is_quoted and '"' in (word, following)
        spaces.append(bool(is_last) or not is_glued)
    doc = Doc(nlp.vocab, words, spaces, sent_starts=starts)
    # Only the tokeniser knows that "ca" and "n't" stand for "can" and "not".
    norms = {(each.idx, each.orth): each.norm_ for each in nlp.make_doc(doc.text)}
    for token in doc:
        token.norm_ = norms.get((token.idx, token.orth), token.norm_)
    return doc
