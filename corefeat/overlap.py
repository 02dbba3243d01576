"""Finding one text in two corpora, even where they tokenise it differently."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from corefeat.arrays import Ints, Vocabulary
from corefeat.document import Document

# Contractions and clitics, on which tokenisers disagree, are short or come at a word's end.
_LONG_WORD = re.compile(r"(?<![^\W\d_])([^\W\d_]{5})")
_SHINGLE = 6
_FEWEST_SHARED, _LEAST_SHARE = 5, 0.5


def text_numbers(documents: Sequence[Document]) -> Ints:
    """A number for each document, shared by copies of one text."""
    numbers: Vocabulary[bytes] = Vocabulary()
    return np.array([numbers[document.text_digest] for document in documents])


def shared_text(first: Sequence[Document], second: Sequence[Document]) -> tuple[str, str] | None:
    """The names of two documents, one of each, of which one is mostly within the other."""
    shingles = [_shingles(document) for document in first]
    owners = {each: at for at, own in enumerate(shingles) for each in own}
    same = {document.text_digest: document.name for document in first}
    for document in second:
        if document.text_digest in same:
            return same[document.text_digest], document.name
        own = _shingles(document)
        for at, count in Counter(owners[each] for each in own if each in owners).most_common(1):
            if count >= max(_FEWEST_SHARED, _LEAST_SHARE * min(len(own), len(shingles[at]))):
                return first[at].name, document.name
    return None


def _shingles(document: Document) -> set[tuple[str, ...]]:
    """Runs of the beginnings of long words."""
    stems = _LONG_WORD.findall(" ".join([token.form for token in document.tokens]).casefold())
    return set(zip(*(stems[start:] for start in range(_SHINGLE)), strict=False))
