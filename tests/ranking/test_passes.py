"""The arithmetic of each pass, against plain definitions."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import approx_fprime
from scipy.special import logsumexp

from corefeat.ranking.choice import probabilities, slopes
from corefeat.ranking.entities import _build, link_scores, with_entities
from corefeat.ranking.lexicon import OF_PAIRS, Lexicon
from corefeat.ranking.table import Candidates, Vocabularies

NAMES = Vocabularies(
    {"NE": ["null", "person", "location"], "HEAD": list(map(str, range(60))), "KIND": list("abcd")}
)
seeds = st.integers(0, 10**6)


def drawn(seed, count=14, documents=1):
    """Some pairs with scores, and each mention's own symbols."""
    rng = np.random.default_rng(seed)
    m2, m1 = np.nonzero(np.tril(rng.random((count, count)) < 0.6, -1))
    own = {"NE": rng.integers(0, 3, count), "HEAD": rng.integers(0, 4, count)}
    own["KIND"] = own["HEAD"]
    columns = {f"{n}_{side}": own[n][m] for n in own for side, m in (("m1", m1), ("m2", m2))}
    symbolic = {name: name[:-3] for name in columns}
    coreferent = rng.random(len(m1)) < 0.3
    pairs = Candidates(columns, symbolic, m1, m2, m2 * documents // count, coreferent)
    return pairs, rng.normal(size=len(m1)) * 2, own


@given(seeds)
def test_the_gradient_is_that_of_the_right_choices_likelihood(seed):
    pairs, scores, _ = drawn(seed, 7)

    def loss(scores):
        total = 0
        for anaphor in set(pairs.m2):
            own = pairs.m2 == anaphor
            right = scores[own & pairs.coreferent]
            total += logsumexp([0, *scores[own]]) - logsumexp(right if len(right) else [0])
        return total

    gradient, _ = slopes(scores, pairs.bounds, pairs.coreferent)
    assert gradient == pytest.approx(approx_fprime(scores, loss), abs=1e-4)


def test_two_mentions_of_one_entity_outweigh_a_likelier_stranger():
    m1, m2 = np.array([0, 0, 1, 2]), np.array([1, 3, 3, 3])
    pairs = Candidates({}, {}, m1, m2, m2 * 0, m2 < 0)
    scores = link_scores(pairs, np.log([999, 2.9, 3.1, 4]))
    assert scores[1:].argmax() == 1
    assert scores[2:] == pytest.approx([6 / 11, 4 / 11])


@given(seeds)
def test_entity_features_tell_of_the_mentions_before_the_anaphor(seed):
    pairs, scores, own = drawn(seed)
    entity = _build(pairs.m1, pairs.m2, pairs.bounds, probabilities(scores, pairs.bounds))[0]
    columns = with_entities(pairs, scores, NAMES).columns
    for at, (m1, m2) in enumerate(zip(pairs.m1, pairs.m2, strict=True)):
        members = np.flatnonzero(entity[:m2] == entity[m1])
        listed = scores[(pairs.m2 == m2) & np.isin(pairs.m1, members)]
        expected = {
            "ENTITY_SIZE": len(members),
            "ENTITY_DIST": m2 - members[-1],
            "ENTITY_AGE": m2 - members[0],
            "ENTITY_LISTED": len(listed),
            "ENTITY_WORST": listed.min(),
            "ENTITY_SAME_KIND": (own["KIND"][members] == own["KIND"][m2]).sum(),
            "ENTITY_NE": [-1, *filter(None, own["NE"][members])][-1],
        }
        assert {name: columns[name][at] for name in expected} == pytest.approx(expected, abs=1e-5)


def test_a_documents_own_answers_never_reach_its_lexicon_columns():
    pairs, scores, _ = drawn(0, 60, documents=12)
    own = pairs.document == 5
    flipped = Candidates(
        pairs.columns, pairs.symbolic, pairs.m1, pairs.m2, pairs.document, pairs.coreferent ^ own
    )
    before, after = (Lexicon.fit(each, scores, NAMES, OF_PAIRS)[1] for each in (pairs, flipped))
    for name in before:
        assert before[name][own] == pytest.approx(after[name][own], abs=0.011)
        assert np.abs(before[name] - after[name]).max() > 0.02
