"""Which documents are one text: copies, near-copies, excerpts, and the parts of a longer one.

Such documents must never be on both sides of a split, nor count as independent evidence.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from hashlib import sha256
from typing import NamedTuple, TypeAlias
from weakref import WeakKeyDictionary

import numpy as np

from corefeat.arrays import Ints
from corefeat.document import Document
from corefeat.errors import CorefeatError

Place: TypeAlias = tuple[str, str]
"""The names of a part, and of a document in it."""

ONE_TEXT = "Copies, near-copies, and parts named like story and story:1 count as one document"
SHINGLE = 32
"""Texts are compared by runs of so many letters and digits, so tokenisation hardly matters."""
LEAST_SHARE = 0.5
"""Two documents are one text if the shorter has this share of its shingles in the other."""
LEAST_SHARE_IF_COMMON = 0.85
"""The share that it takes if what they share is in many documents, as a footer is."""
MANY_DOCUMENTS = 5
LEAST_LETTERS = 80
"""In a document's distinct words. One sentence, or masked words, can look alike by chance."""

_SAMPLED = 4
"""One shingle in so many is enough to find the pairs that are worth comparing in full."""
_LEAST_SAMPLED_SHARE = 0.1
_MULTIPLIER = 0x9E3779B97F4A7C15
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_DIGIT = re.compile(r"\d")
_NUMBERED = re.compile(r"(.+):\d+")
_OTHER_PART_NAMES = re.compile(
    # As other tools write them: "(story); part 002", "story_part_2", "bc/cnn/00/cnn_0001_2".
    r"\(?(.+?)\)?[;,_ .-]+part[_ .-]*\d+|((?:.+/)?[a-z]{2}/\w+/\d\d/\w+_\d{4})_\d+",
    re.IGNORECASE,
)


class _Sketch(NamedTuple):
    digest: bytes
    sampled: Ints


_SKETCHES: WeakKeyDictionary[Document, _Sketch] = WeakKeyDictionary()


def text_numbers(documents: Sequence[Document]) -> Ints:
    """A number for each document, shared by those that are one text, in order of appearance."""
    firsts = list(range(len(documents)))

    def first_of(place: int) -> int:
        while firsts[place] != place:
            firsts[place] = place = firsts[firsts[place]]
        return place

    for pair in _linked(documents):
        earlier, later = sorted(map(first_of, pair))
        firsts[later] = earlier
    return np.unique(list(map(first_of, range(len(documents)))), return_inverse=True)[1]


def first_shared(parts: Mapping[str, Sequence[Document]]) -> tuple[Place, Place] | None:
    """Two documents in different parts that are one text, the earlier part's first."""
    places = [(part, each.name) for part, documents in parts.items() for each in documents]
    for earlier, later in _linked([each for documents in parts.values() for each in documents]):
        if places[earlier][0] != places[later][0]:
            return places[earlier], places[later]
    return None


def refuse_shared_text(parts: Mapping[str, Sequence[Document]]) -> None:
    if shared := first_shared(parts):
        (earlier, twin), (later, name) = shared
        alias = "" if twin == name else f" (in {earlier} as {twin})"
        raise CorefeatError(
            f"the text of {name} is in both {earlier} and {later}{alias}. {ONE_TEXT}"
        )


def grouping(documents: Sequence[Document]) -> str:
    """To end an error that counts documents, if some of them counted as one."""
    return f". {ONE_TEXT}" if text_numbers(documents).max() + 1 < len(documents) else ""


def _linked(documents: Sequence[Document]) -> Iterator[tuple[int, int]]:
    """Enough pairs of places, the earlier first, to connect the documents of each text."""
    sketches = list(map(_sketch, documents))
    for labels in ([each.digest for each in sketches], _whole_names(documents)):
        firsts: dict[object, int] = {}
        for place, label in enumerate(labels):
            if label and firsts.setdefault(label, place) != place:
                yield firsts[label], place
    for earlier, later, is_common in _suspects([each.sampled for each in sketches]):
        share = LEAST_SHARE_IF_COMMON if is_common else LEAST_SHARE
        if _are_alike(share, documents[earlier], documents[later]):
            yield earlier, later


def _are_alike(share: float, *pair: Document) -> bool:
    for document in pair:
        words = {token.form.casefold() for token in document.tokens}
        if sum(len(each) for each in words if not _DIGIT.search(each)) < LEAST_LETTERS:
            return False
    ours, theirs = (_shingles(_letters(each)) for each in pair)
    shared = len(np.intersect1d(ours, theirs, assume_unique=True))
    return shared >= share * min(len(ours), len(theirs))


def _whole_names(documents: Sequence[Document]) -> list[str]:
    """The name of the longer text that each is a part of, or nothing. Part 0 has no number."""
    names = {each.name for each in documents}

    def whole_of(document: Document) -> str:
        if (found := _NUMBERED.fullmatch(document.name)) and (
            document.is_part or found[1] in names
        ):
            return found[1]
        found = _OTHER_PART_NAMES.fullmatch(document.name)
        return found[1] or found[2] if found else ""

    wholes = list(map(whole_of, documents))
    # Where two corpora have one name for different words, it is a stock name such as "doc".
    counts = Counter(name for name, _ in {(each.name, _sketch(each).digest) for each in documents})
    named = [whole or each.name for whole, each in zip(wholes, documents, strict=True)]
    stock = {name for name, each in zip(named, documents, strict=True) if counts[each.name] > 1}
    divided = set(wholes) - stock
    return [name if name in divided else "" for name in named]


def _suspects(samples: Sequence[Ints]) -> list[list[int]]:
    """The pairs that share many sampled shingles, and whether most of those are common.

    Each shingle pairs a document only with the next that has it, so boilerplate costs linear time.
    """
    if not samples:
        return []
    sizes = np.array([len(each) for each in samples])
    shingles, owners = np.concatenate(samples), np.repeat(np.arange(len(samples)), sizes)
    ordered = np.sort(shingles)
    is_shared = np.isin(shingles, ordered[1:][ordered[1:] == ordered[:-1]])
    shingles, owners = shingles[is_shared], owners[is_shared]
    order = np.argsort(shingles, kind="stable")
    owners, is_same = owners[order], np.diff(shingles[order]) == 0
    runs = np.cumsum(np.append(False, ~is_same))
    is_common = (np.bincount(runs) >= MANY_DOCUMENTS)[runs[1:]][is_same]
    keys = (owners[:-1] * len(samples) + owners[1:])[is_same]
    keys, pair, shared = np.unique(keys, return_inverse=True, return_counts=True)
    pairs = np.column_stack(np.divmod(keys, len(samples)))
    rows = np.column_stack([pairs, 2 * np.bincount(pair, is_common) > shared])
    suspects: list[list[int]] = rows[
        shared >= _LEAST_SAMPLED_SHARE * sizes[pairs].min(axis=1)
    ].tolist()
    return suspects


def _sketch(document: Document) -> _Sketch:
    if (sketch := _SKETCHES.get(document)) is None:
        letters = _letters(document)
        is_telling = len(letters) >= LEAST_LETTERS
        digest = sha256(letters.encode()).digest() if is_telling else document.text_digest
        sketch = _SKETCHES[document] = _Sketch(digest, _shingles(letters, _SAMPLED))
    return sketch


def _letters(document: Document) -> str:
    text = "".join([token.form for token in document.tokens])
    return _NOT_ALPHANUMERIC.sub("", text.casefold())


def _shingles(letters: str, one_in: int = 1) -> Ints:
    """Their distinct hashes. Each round hashes runs twice as long, from two of the last round's."""
    hashes = np.frombuffer(letters.encode("utf-32-le"), np.uint32).astype(np.uint64)
    length = 1
    while length < SHINGLE:
        mixed = hashes[:-length] * np.uint64(_MULTIPLIER)
        hashes, length = (mixed ^ (mixed >> np.uint64(29))) + hashes[length:], 2 * length
    hashes = np.sort(hashes[hashes % one_in == 0]).view(np.int64)
    distinct: Ints = hashes[np.diff(hashes, prepend=hashes[:1] - 1) != 0]
    return distinct
