"""The `candidates` sample, against its definition."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from corefeat import read_corpus
from corefeat.mentions.build import find_mentions
from corefeat.pairs import sampling
from corefeat.pairs.sampling import candidate_pairs, sample_pairs
from tests.trees import document

PHRASES = [
    "[el gato]1",
    "[Inés_Mora]2",
    "[Mora]2",
    "[Inés]",
    "[ella]2",
    "[] come",
    "[el gato , [Mora]]",
]


def by_definition(mentions, window):
    """The window, and for each keyword the last four mentions before the window that have it."""
    records, pairs = mentions.records, []
    for m2, anaphor in enumerate(records):
        earlier = list(range(m2 - anaphor.position, m2))
        chosen = set(earlier[-window:])
        for word in anaphor.words.keywords:
            chosen.update(
                [m1 for m1 in earlier[:-window] if word in records[m1].words.keywords][-4:]
            )
        pairs += [(m1, m2) for m1 in sorted(chosen)]
    return pairs


def check(data, window):
    sample, entities = sample_pairs(data, "candidates", 0, window), data.gold.entities
    expected = by_definition(data.mentions, window or 40)
    found = [pair for batch in sample.batches() for pair in zip(*batch, strict=True)]
    assert found == [(m1, m2, entities[m1] == entities[m2]) for m1, m2 in expected]
    assert (sample.size, sample.positives) == (len(found), sum(pair[2] for pair in found))
    blind = candidate_pairs(data.mentions, window).whole()
    assert list(zip(blind.m1, blind.m2, strict=True)) == expected
    assert not blind.coreferent.any()


@settings(max_examples=20)
@given(
    st.lists(st.lists(st.sampled_from(PHRASES), max_size=20), min_size=1, max_size=3),
    st.integers(1, 5),
)
def test_random_texts(texts, window):
    check(find_mentions([document(" . ".join(["ayer", *each])) for each in texts], "np"), window)


@pytest.mark.parametrize("window", [None, 3])
def test_the_sample_in_small_batches(sample, window, monkeypatch):
    monkeypatch.setattr(sampling, "BATCH_SIZE", 100)
    check(find_mentions(read_corpus(sample).documents, "np"), window)


def test_a_name_that_fills_a_document_adds_a_fixed_number_of_pairs_each_time():
    texts = (document(" . ".join(["[Inés_Mora]"] * count)) for count in (100, 200, 400))
    sizes = [candidate_pairs(find_mentions([each], "np").mentions).size for each in texts]
    assert (sizes[1] - sizes[0], sizes[2] - sizes[1]) == (100 * 44, 200 * 44)


def test_a_clitics_verb_is_no_keyword():
    (clitic,) = find_mentions([document("verla/1")], "annotated").mentions.records
    assert not clitic.words.keywords
