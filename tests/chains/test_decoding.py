import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from corefeat.chains.anaphors import ANAPHOR_TYPES
from corefeat.chains.decoding import DECODERS, THRESHOLDS, Decoding, choose_decoding, decode
from corefeat.chains.links import Links
from corefeat.chains.metrics import METRICS, chain_scores, count_chains
from corefeat.mentions.table import KINDS

SCORES = st.sampled_from([0.0, 0.1, 0.3, 0.5, 0.8, 1.0])
LEAST = st.sampled_from([0.1, 0.5, 1.0])


@st.composite
def documents(draw):
    """Scored pairs, and each mention's kind."""
    kinds = draw(st.lists(st.sampled_from(KINDS), min_size=1, max_size=8))
    pairs = [(m1, m2) for m2 in range(len(kinds)) for m1 in range(m2)]
    return {pair: draw(SCORES) for pair in pairs if draw(st.booleans())}, kinds


def arrays(scores, kinds):
    m1, m2 = np.array(list(scores), int).reshape(-1, 2).T
    return Links(m1, m2, np.array(list(scores.values()))), np.array([*map(KINDS.index, kinds)])


def one_by_one(scores, kinds, decoder, thresholds):
    least = dict(zip(ANAPHOR_TYPES, thresholds, strict=True))
    entities = list(range(len(kinds)))
    for m2, kind in enumerate(kinds):
        needed = least["pronoun" if kind == "elliptical" else kind]
        found = [m1 for m1 in range(m2) if scores.get((m1, m2), 0) >= needed]
        if decoder == "best":
            found.sort(key=lambda m1: scores[m1, m2])
        joined = {entities[each] for each in [m2, *(found if decoder == "merge" else found[-1:])]}
        entities = [min(joined) if each in joined else each for each in entities]
    return entities


@pytest.mark.parametrize("decoder", DECODERS)
@given(documents(), st.tuples(LEAST, LEAST, LEAST))
def test_decoders_agree_with_a_plain_loop(decoder, document, thresholds):
    entities = decode(*arrays(*document), Decoding(decoder, thresholds))
    assert entities.tolist() == one_by_one(*document, decoder, thresholds)


@given(documents(), LEAST)
def test_merging_joins_all_that_the_others_join(document, least):
    merged, *others = (
        decode(*arrays(*document), Decoding.at(each, least))
        for each in ("merge", "best", "closest")
    )
    assert all(np.array_equal(merged[each], merged) for each in others)


class OneDocument:
    """A key that has an entity for each mention."""

    def __init__(self, gold):
        self.gold = np.array(gold)

    def count(self, entities):
        return count_chains(np.zeros_like(self.gold), self.gold, entities, 1)


@pytest.mark.parametrize("decoder", DECODERS)
@given(documents(), st.lists(st.integers(0, 2), min_size=8, max_size=8))
@settings(max_examples=10)
def test_no_threshold_beats_the_chosen_one(decoder, document, gold):
    links, kinds = arrays(*document)
    key = OneDocument(gold[: len(kinds)])

    def score(decoding):
        return chain_scores(key.count(decode(links, kinds, decoding))[0])[METRICS.index("bcub")]

    one, three = (choose_decoding(links, kinds, key, decoder, "bcub", by) for by in (False, True))
    assert score(one) == max(score(Decoding.at(decoder, each)) for each in THRESHOLDS)
    assert score(three) >= score(one)


def test_each_type_of_anaphor_gets_its_own_threshold():
    links, kinds = arrays({(0, 1): 0.2, (2, 3): 0.7}, ["name", "pronoun", "nominal", "nominal"])
    key = OneDocument([0, 0, 2, 3])
    decoding = choose_decoding(links, kinds, key, "best", by_anaphor=True)
    assert decode(links, kinds, decoding).tolist() == [0, 0, 2, 3]
