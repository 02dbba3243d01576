"""No text is on two sides of anything, nor counted twice."""

import json
import shutil
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import corefeat
from corefeat.document import Coded, Token
from corefeat.overlap import first_shared, text_numbers

QUICK = {"features": "HEAD_MATCH,GENDER_AGR", "k": 1, "jobs": 1}


@pytest.fixture(scope="module")
def documents(sample):
    return corefeat.read_corpus(sample).documents


def worded(document, words):
    tokens = Coded([Token(each, each) for each in words], np.arange(len(words)))
    return replace(document, name="other", tokens=tokens)


def words_of(document):
    return [each.form for each in document.tokens]


def test_different_texts_stay_apart(documents):
    assert text_numbers(documents).tolist() == list(range(len(documents)))


@given(st.integers(0, 35), st.lists(st.integers(0, 1000), min_size=1, max_size=3))
@settings(max_examples=30)
def test_a_few_edits_leave_the_text_the_same(documents, number, places):
    words = words_of(documents[number])
    for place in places:
        words[place % len(words)] += "x"
    assert text_numbers([*documents, worded(documents[0], words)])[-1] == number


@pytest.mark.parametrize(
    "change",
    [
        lambda words: [each.upper() for each in words],
        lambda words: list("".join(words)),
        lambda words: [each for each in words if each[0].isalnum()],
        lambda words: ["Un", "título", "nuevo", *words],
        lambda words: words[20:70],
        lambda words: [*words[60:], *words[:60]],
    ],
    ids=["case", "tokenisation", "punctuation", "title", "excerpt", "order"],
)
def test_other_forms_of_a_text(documents, change):
    other = worded(documents[0], change(words_of(documents[3])))
    shared = first_shared({"train": documents, "test": [other]})
    assert shared == (("train", documents[3].name), ("test", "other"))


def test_boilerplate_and_masked_words_join_nothing(documents):
    headed = [worded(each, words_of(documents[0])[:25] + words_of(each)) for each in documents[1:]]
    masked = [worded(documents[0], ["[WORD]"] * size) for size in (100, 101)]
    dummies = [worded(documents[0], [*(f"w{at}" for at in range(99)), end]) for end in "ab"]
    assert text_numbers([*headed, *masked, *dummies]).max() + 1 == len(headed) + 4


@pytest.fixture
def doubled(sample, tmp_path):
    """Twelve texts, each also with one letter changed."""
    (folder := tmp_path / "doubled").mkdir()
    for file in sorted(sample.iterdir())[:12]:
        shutil.copyfile(file, folder / file.name)
        before, mark, after = file.read_text(encoding="utf-8").partition('wd="de"')
        assert mark
        (folder / f"{file.stem}-2.xml").write_text(f'{before}wd="da"{after}', encoding="utf-8")
    return folder


@pytest.fixture
def parted(documents, tmp_path):
    """Twelve CoNLL-2012 texts of two parts."""
    names = [f"text{at // 2:02}" + (":1" if at % 2 else "") for at in range(24)]
    renamed = [replace(d, name=name) for d, name in zip(documents, names, strict=False)]
    corefeat.convert(corefeat.Corpus("parts", renamed), file := tmp_path / "parts.conll")
    return file


@pytest.fixture(params=["doubled", "parted"])
def twins(request):
    """A corpus whose documents are in pairs, in order of name."""
    path = request.getfixturevalue(request.param)
    return path, [each.name for each in corefeat.read_corpus(path)]


def test_random_splits_folds_and_resamples_keep_a_text_together(twins):
    path, names = twins
    result = corefeat.evaluate(path, **QUICK)
    part_of = {name: part for part, listed in result.split.items() for name in listed}
    assert [part_of[each] for each in names[::2]] == [part_of[each] for each in names[1::2]]
    result = corefeat.crossval(path, folds=5, **QUICK)
    folds = result.folds.set_index("document").loc[names, "fold"].tolist()
    assert folds[::2] == folds[1::2]
    assert any("as its copy or part: 12" in note for note in result.notes)
    resolver = corefeat.train(path, learner="memory", **QUICK)
    held = [each in resolver.scores.documents for each in names]
    assert held[::2] == held[1::2]
    assert any(held)


def test_lists_that_divide_a_text_are_refused(twins, tmp_path):
    path, names = twins
    (lists := tmp_path / "lists").mkdir()
    (lists / "train.txt").write_text("\n".join(names[:13]))
    (lists / "test.txt").write_text("\n".join(names[13:]))
    for run in (corefeat.evaluate, partial(corefeat.train, learner="memory", threshold=0.5)):
        with pytest.raises(corefeat.CorefeatError, match=f"{names[13]} is in both .* {names[12]}"):
            run(path, split=lists, **QUICK)
    with pytest.raises(corefeat.CorefeatError, match="is in both train and test"):
        corefeat.pair_table(path, split=lists, part="test")
    with pytest.raises(corefeat.CorefeatError, match="are one text, in two folds"):
        corefeat.crossval(path, folds=lists, **QUICK)


def test_a_footer_joins_no_short_texts_but_many_near_copies_are_one(documents):
    footer = words_of(documents[0])[:60]
    mails = [worded(each, words_of(each)[:30] + footer) for each in documents[1:21]]
    copies = [worded(documents[0], [*words_of(documents[30]), f"end{at}"]) for at in range(20)]
    assert text_numbers([*mails, *copies]).tolist() == [*range(20), *[20] * 20]


def test_a_stock_name_joins_no_corpora(documents):
    first, part, other = (
        replace(each, name=name)
        for each, name in zip(documents, ["doc", "doc:1", "doc"], strict=False)
    )
    assert first_shared({"train": [first], "test": [part]})
    assert not first_shared({"train": [first, part], "test": [other]})


@pytest.mark.parametrize("suffix", [".conll", ".conllu", ".jsonl"])
def test_parts_count_as_one_without_their_first_and_after_converting(parted, suffix):
    file = corefeat.convert(parted, parted.with_name("converted" + suffix)).file
    corpus = corefeat.read_corpus(file, documents=["text00:1", "text01:1"])
    renamed = [corpus[0], replace(corpus[1], name="text00:2")]
    assert (text_numbers(corpus.documents).tolist(), text_numbers(renamed).tolist()) == (
        [0, 1],
        [0, 0],
    )


@pytest.mark.parametrize(
    ("keys", "are_parts"),
    [
        (["bc/cnn/00/cnn_0001_0", "bc/cnn/00/cnn_0001_1"], True),
        (["(story); part 000", "(story); part 001"], True),
        (["story_part_1", "story_part_2"], True),
        (["story", "story:1"], True),
        (["bc/cnn/00/cnn_0001_0", "bc/cnn/00/cnn_0002_0"], False),
        (["story_1", "story_2"], False),
        (["wiki:1", "wiki:2"], False),
        (["counterpart_1", "counterpart_2"], False),
    ],
)
def test_parts_by_name(keys, are_parts, tmp_path):
    lines = [json.dumps({"doc_key": key, "sentences": [[key]], "clusters": []}) for key in keys]
    (file := tmp_path / "parts.jsonl").write_text("\n".join(lines))
    assert (text_numbers(corefeat.read_corpus(file).documents).max() == 0) == are_parts
