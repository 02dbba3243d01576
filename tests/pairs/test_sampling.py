from collections import Counter
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import corefeat
from corefeat.mentions.build import find_mentions
from corefeat.mentions.columns import Sets
from corefeat.pairs import sampling
from corefeat.pairs.sampling import sample_pairs
from corefeat.pairs.strategies import SAMPLES, training_strategy

chains = st.lists(st.lists(st.integers(0, 6), max_size=25), min_size=1, max_size=4)


def documents_with(entity_labels):
    """Only what sampling reads: for each document, its mentions' entities."""
    rows = [(d, p, e) for d, labels in enumerate(entity_labels) for p, e in enumerate(labels)]
    first = {}
    entities = [first.setdefault((d, e), row) for row, (d, _, e) in enumerate(rows)]
    document, position, _ = np.array(rows, np.int64).reshape(-1, 3).T
    return SimpleNamespace(
        documents=[SimpleNamespace(text_digest=bytes(labels)) for labels in entity_labels],
        mentions=SimpleNamespace(
            document_index=document,
            position=position,
            sentence=position // 3,
            words=SimpleNamespace(
                keywords=Sets.of_numbers(np.arange(len(rows)), position % 2, len(rows))
            ),
        ),
        gold=SimpleNamespace(entities=np.array(entities, np.int64)),
    )


def listed(data, name, seed=0, window=None):
    pairs = sample_pairs(data, name, seed, window).whole()
    return list(zip(*(column.tolist() for column in pairs), strict=True))


@given(chains)
def test_all_pairs_are_every_earlier_mention_of_the_document(entity_labels):
    data = documents_with(entity_labels)
    document, entity = data.mentions.document_index, data.gold.entities
    assert listed(data, "all") == [
        (m1, m2, entity[m1] == entity[m2])
        for m2 in range(len(entity))
        for m1 in range(m2)
        if document[m1] == document[m2]
    ]


@given(
    chains,
    st.sampled_from(["representative", "balanced", "negatives:1", "negatives:9"]),
    st.integers(0, 99),
)
def test_samples_keep_every_positive_and_so_many_negatives(entity_labels, name, seed):
    most = int(name.partition(":")[2] or 5)
    data = documents_with(entity_labels)
    everything, sampled = listed(data, "all"), listed(data, name, seed)
    assert sampled == [pair for pair in everything if pair in sampled]
    assert [pair for pair in sampled if pair[2]] == [pair for pair in everything if pair[2]]
    anaphors = {m2 for _, m2, coreferent in everything if coreferent}
    available = Counter(m2 for _, m2, coreferent in everything if not coreferent)
    assert Counter(m2 for _, m2, coreferent in sampled if not coreferent) == {
        m2: min(most, count)
        for m2, count in available.items()
        if name != "balanced" or m2 in anaphors
    }
    assert sample_pairs(data, name, seed).size == len(sampled)


def assert_sample_is(data, name, expected):
    assert listed(data, name) == expected
    sample = sample_pairs(data, name, 0)
    assert (sample.size, sample.positives) == (len(expected), sum(each[2] for each in expected))


@given(chains)
def test_soons_pairs_reach_back_to_the_closest_antecedent(entity_labels):
    everything = listed(data := documents_with(entity_labels), "all")
    closest = {m2: m1 for m1, m2, coreferent in everything if coreferent}
    assert_sample_is(data, "soon", [p for p in everything if p[0] >= closest.get(p[1], p[1])])


@given(chains, st.integers(0, 4))
def test_a_window_keeps_the_pairs_within_so_many_sentences(entity_labels, window):
    data = documents_with(entity_labels)
    everything, sentence = listed(data, "all"), data.mentions.sentence
    near = [pair for pair in everything if sentence[pair[1]] - sentence[pair[0]] <= window]
    assert_sample_is(data, f"window:{window}", near)


@given(chains, st.integers(1, 12))
def test_a_window_of_mentions_limits_every_sample(entity_labels, window):
    data = documents_with(entity_labels)
    near = [pair for pair in listed(data, "all") if pair[1] - pair[0] <= window]
    assert listed(data, "all", window=window) == near
    assert listed(data, "negatives:12", window=window) == near
    sampled = listed(data, "negatives:2", window=window)
    assert {pair for pair in near if pair[2]} <= set(sampled) <= set(near)
    assert len(set(sampled)) == len(sampled) == sample_pairs(data, "negatives:2", 0, window).size
    linked = {m2 for _, m2, coreferent in near if coreferent}
    soon = [pair for pair in listed(data, "soon") if pair[1] in linked]
    assert listed(data, "soon", window=window) == soon


@pytest.mark.parametrize("name", ["window", "soon:2", "negatives:0", "negatives:101", "window:-1"])
def test_bad_names_of_samples(name):
    with pytest.raises(corefeat.CorefeatError, match=r"choose from|takes a number from"):
        training_strategy(name)


def test_negatives_are_drawn_uniformly():
    data = documents_with([[0, 1, 0, 2, 3, 0, 4, 5, 6, 7, 8, 9, 10, 0]])
    draws = Counter(
        m1
        for seed in range(800)
        for m1, m2, coreferent in listed(data, "representative", seed)
        if m2 == 13 and not coreferent
    )
    assert set(draws) == {1, 3, 4, 6, 7, 8, 9, 10, 11, 12}
    assert all(abs(count - 400) < 55 for count in draws.values())  # about four standard errors


def test_a_documents_pairs_do_not_depend_on_its_company():
    one, other = list(range(20)), [0, 1, 0, 2, 3, 4, 5, 6, 7]
    together = listed(documents_with([other, one]), "representative")
    moved = [(m1 - 9, m2 - 9, same) for m1, m2, same in together if m2 >= 9]
    assert moved == listed(documents_with([one]), "representative")
    assert moved != listed(documents_with([one]), "representative", seed=1)


@given(chains, st.integers(1, 6))
def test_candidates_are_a_window_and_the_last_four_beyond_it_that_share_a_word(labels, window):
    data = documents_with(labels)
    entity, expected = data.gold.entities, []
    for m2, position in enumerate(data.mentions.position):
        earlier = range(m2 - position, m2)
        far = [m1 for m1 in earlier[:-window] if (m2 - m1) % 2 == 0][-4:]
        expected += [(m1, m2, entity[m1] == entity[m2]) for m1 in (*far, *earlier[-window:])]
    assert listed(data, "candidates", window=window) == expected
    sample = sample_pairs(data, "candidates", 0, window)
    assert (sample.size, sample.positives) == (len(expected), sum(each[2] for each in expected))


@pytest.mark.parametrize("name", [each.replace("N", "2") for each in SAMPLES])
def test_batches_are_bounded_and_add_up_to_the_whole(name, monkeypatch):
    data = documents_with([[index % 9 for index in range(40)]] * 3)
    whole = listed(data, name)
    monkeypatch.setattr(sampling, "BATCH_SIZE", 50)
    assert max(batch.size for batch in sample_pairs(data, name, 0).batches()) < 50 + 40
    assert listed(data, name) == whole


def test_a_sample_too_large_to_hold_is_refused_before_it_is_made():
    sample = sample_pairs(documents_with([[index % 200 for index in range(10_001)]]), "all", 0)
    with pytest.raises(corefeat.CorefeatError, match="50,005,000 pairs"):
        sample.whole()


def test_ancora_training_sample(data):
    corpus = corefeat.read_corpus("ancora-es", documents=data / "ancora-es/split/train.txt")
    sample = sample_pairs(find_mentions(corpus.documents, "np"), "representative", 0)
    assert (sample.positives, sample.size) == (105_018, 522_336)
