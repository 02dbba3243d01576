import re
import textwrap
from unicodedata import normalize

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from corefeat.text.cleaning import LONGEST_PIECE, Cleaned

PARTS = [
    "a",
    "Z",
    "é",
    "e\u0301",
    "n\u0303\u0323",
    "\u0301",
    "😀",
    "👩\u200d🔬",
    "-",
    ".",
    " ",
    " ",
]
PARTS += [
    "\t",
    "\n",
    "\r\n",
    "\r",
    "\n\n",
    "\xa0",
    "\f",
    "\u2028",
    "\ufeff",
    "\xad",
    "\x07",
    "\ud83d",
]
TEXTS = st.lists(st.sampled_from(PARTS), max_size=30).map("".join)
LONG = "The keeper of the well-known light met Mr. Holt at the gate, and they climbed. " * 4


def seen(text):
    return normalize("NFD", re.sub("[\\s\ufeff\xad\x07\ud83d]", "", text))


def pieces(text):
    cleaned = Cleaned(text)
    return [cleaned.text[start:end] for start, end, _ in cleaned.pieces()]


@settings(max_examples=500)
@given(TEXTS)
def test_every_character_leads_back_to_what_was_typed(text):
    cleaned = Cleaned(text)
    places = [at for at, each in enumerate(cleaned.text) if not each.isspace()]
    offsets = cleaned.typed_offsets(np.array([places, places], np.int64).T + np.array([0, 1]))
    assert (np.diff(offsets.ravel()) >= 0).all()
    typed = [text[start:end] for start, end in offsets]
    assert sorted(seen("".join(typed))) == sorted(seen(text)) == sorted(seen(cleaned.text))
    for each, at in zip(typed, places, strict=True):
        assert seen(each)[0] == seen(cleaned.text[at])[0] or each[0] in "\u0301\u0303\u0323"
        assert len(seen(each)) == len(normalize("NFD", each))
    assert not re.search(r"\s\s|[^\S \n]", cleaned.text)


@given(st.integers(12, 200), st.sampled_from(["\n", "\r\n", "\r", " \n  "]))
def test_wrapping_changes_nothing(width, end):
    paragraphs = ["Chapter 1", LONG.strip(), LONG.strip()]
    width -= 3 * (len(end) > 2)
    wrapped = (end * 3).join(end.join(textwrap.wrap(each, width)) for each in paragraphs)
    assert pieces(f"\ufeff{wrapped}{end}") == paragraphs


def test_lines_too_long_to_be_wrapped_are_paragraphs():
    long = LONG.strip()
    assert pieces(f"Chapter 1\n{long}\n{long}\nand on") == ["Chapter 1", long, f"{long} and on"]


@pytest.mark.parametrize(("text", "ending"), [(LONG, "climbed. "), ("word ", "word "), ("x", "x")])
def test_a_long_paragraph_is_cut_at_the_best_places(text, ending):
    text = (text * (3 * LONGEST_PIECE // len(text))).strip()
    *found, last = pieces(text)
    assert "".join(found) + last == text
    assert max(map(len, [*found, last])) <= LONGEST_PIECE
    assert all(each.endswith(ending) for each in found)
    assert [opens for *_, opens in Cleaned(text).pieces()] == [True] + [False] * len(found)
