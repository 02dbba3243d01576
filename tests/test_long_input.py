"""Odd input must not take quadratic time. Steps are counted, since time varies."""

import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from corefeat.annotation import Pipeline
from corefeat.annotation.clearnlp import to_universal
from corefeat.annotation.words import Words
from corefeat.document import Token
from corefeat.formats.drafts.noun_phrases import Trimmer
from corefeat.mentions.columns import Sets
from corefeat.text.parsing import Parser

PARTNERS = {"(": ")", ")": "(", '"': '"'}


def steps(work):
    """How many lines of Python it runs."""
    count = 0

    def trace(*_):
        nonlocal count
        count += 1
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        work()
    finally:
        sys.settrace(before)
    return count


def tokens_of(forms):
    return [Token(each, each, "NOUN" if each == "w" else "PUNCT") for each in forms]


@pytest.mark.parametrize("run", ["!", '"', ")", "_", "'s", "?!a"])
def test_the_tokenizer_never_gets_a_long_run_of_marks(run):
    spacy = pytest.importorskip("spacy")
    pipeline = object.__new__(Pipeline)
    pipeline.nlp, pipeline.language, given = spacy.blank("en"), "en", []
    tokenizer = pipeline.nlp.tokenizer
    pipeline.nlp.tokenizer = lambda text: given.append(text) or tokenizer(text)
    text = f"Ann left{run * 3000} and {'x' * 900} came."
    doc = Parser(pipeline)._tokenised(text)
    assert doc.text == text
    assert doc[-3].text == "x" * 900
    assert max(each.count(run) for each in given) <= 50


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text('w!()"', min_size=1, max_size=14))
def test_trimming_keeps_only_marks_with_a_partner_inside(forms):
    def expected(start, end, head):
        def is_loose(at, others):
            return forms[at] != "w" and PARTNERS.get(forms[at], "none") not in others

        while start < head and is_loose(start, forms[start + 1 : end]):
            start += 1
        while end - 1 > head and is_loose(end - 1, forms[start : end - 1]):
            end -= 1
        return start, end, head

    trim, size = Trimmer(tokens_of(forms)), len(forms)
    for phrase in (
        (a, b + 1, h) for h in range(size) for a in range(h + 1) for b in range(h, size)
    ):
        assert trim(*phrase) == expected(*phrase)


@pytest.mark.parametrize("mark", "!)")
def test_nested_phrases_cross_a_run_of_marks_once(mark):
    def cost(size):
        trim = Trimmer(tokens_of("w" * size + mark * size))
        return steps(lambda: [trim(at, 2 * size - at, at) for at in range(size)])

    assert cost(400) < 5 * cost(100)


def chain_with_marks(size):
    return [
        row for at in range(size) for row in [("w", max(0, 2 * at - 2), "dep"), (",", 0, "punct")]
    ]


def nested_brackets(size):
    opening = [
        row for at in range(size) for row in [("(", 1, "punct"), ("w", max(1, 2 * at - 1), "dep")]
    ]
    return opening + [(")", 1, "punct")] * size


def wide_coordination(size):
    return [("w", 0, "root"), *[("and", 0, "cc"), ("w", 0, "conj")] * size]


@pytest.mark.parametrize("sentence", [chain_with_marks, nested_brackets, wide_coordination])
def test_converting_a_parse_is_linear(sentence):
    def cost(size):
        forms, governors, relations = map(list, zip(*sentence(size), strict=True))
        count = len(forms)
        words = Words(
            language="en",
            places=list(range(count)),
            forms=forms,
            lemmas=list(forms),
            parts_of_speech=["NOUN" if each == "w" else "PUNCT" for each in forms],
            tags=["NN" if each == "w" else "," for each in forms],
            features=[""] * count,
            governors=governors,
            relations=relations,
            names=[""] * count,
            sentence_ends=[count],
        )
        return steps(lambda: to_universal(words))

    assert cost(400) < 5 * cost(100)


def test_a_large_set_is_searched_with_the_same_result():
    random = np.random.default_rng(0)
    members = [random.choice(900, size, replace=False) for size in (600, 0, 1, 2, 5, 300, 3)]
    owners = np.repeat(np.arange(len(members)), list(map(len, members)))
    singles = Sets.of_numbers(np.arange(len(owners)), np.concatenate(members), len(owners))
    sets = singles.unions(owners, len(members))
    right, left = np.divmod(np.arange(len(members) ** 2), len(members))
    expected = [len({*members[a]} & {*members[b]}) for a, b in zip(left, right, strict=True)]
    assert sets.take(left).shared(sets.take(right)).tolist() == expected
