"""The kinds of error, against their definitions worked out mention by mention."""

from itertools import combinations

import numpy as np
import pandas as pd
from hypothesis import given, settings
from hypothesis import strategies as st

from corefeat.chains.decoding import entities_of
from corefeat.chains.links import Links
from corefeat.explorer.decisions import OUTCOMES, candidates_at_stake, judge
from corefeat.features.batch import Batch

NO_CANDIDATE, UNSCORED, SCORED, CHOSEN = range(4)


@st.composite
def resolutions(draw):
    """Gold entities; for each pair, how far it got and its score; and where a batch ends."""
    labels = draw(st.lists(st.integers(0, 3), min_size=1, max_size=9))
    fate = st.tuples(st.sampled_from([0, 0, 1, 2, 2, 3]), st.sampled_from([0, 0.3, 0.6, 1]))
    pairs = {pair: draw(fate) for pair in combinations(range(len(labels)), 2)}
    return [labels.index(each) for each in labels], pairs, draw(st.integers(0, len(labels)))


def links_from(pairs, least):
    rows = sorted((m2, m1, score) for (m1, m2), (fate, score) in pairs.items() if fate >= least)
    m2, m1, score = np.array(rows, float).reshape(-1, 3).T
    return Links(m1.astype(int), m2.astype(int), score)


def decide(gold, pairs, cut):
    entities, (m1, m2, _) = np.array(gold), links_from(pairs, UNSCORED)
    batch = Batch(pd.DataFrame({"pair": m1 * 10 + m2}), entities[m1] == entities[m2], m2, m1, m2)
    batches = [batch.take(np.flatnonzero(rows)) for rows in (m2 < cut, m2 >= cut)]
    chosen = links_from(pairs, CHOSEN)
    kept, right = candidates_at_stake(batches, entities, links_from(pairs, SCORED), chosen)
    return judge(entities, right, chosen), kept


def by_definition(gold, pairs, mention):
    def best(antecedents):
        def merit(m1):
            fate, score = pairs[m1, mention]
            return score if fate >= SCORED else -1, m1

        return max(antecedents, key=merit, default=-1)

    antecedents = {m1 for m1 in range(mention) if gold[m1] == gold[mention]}
    candidates = {m1 for m1 in antecedents if pairs[m1, mention][0] > NO_CANDIDATE}
    linked = {m1 for m1 in range(mention) if pairs[m1, mention][0] == CHOSEN}
    if not antecedents:
        return "false anaphor" if linked else "new entity", best(linked), -1
    if not linked:
        return "missed link" if candidates else "missed, no candidate", -1, best(candidates)
    if linked <= antecedents:
        return "right link", best(linked), -1
    return "wrong entity", best(linked - antecedents), best(candidates)


@settings(max_examples=200)
@given(resolutions())
def test_each_mention_is_judged_by_the_definitions(resolution):
    gold, pairs, _ = resolution
    decisions, _ = decide(*resolution)
    names = [list(OUTCOMES)[each] for each in decisions.outcome]
    expected = [by_definition(gold, pairs, mention) for mention in range(len(gold))]
    assert list(zip(names, decisions.linked, decisions.right, strict=True)) == expected


@given(resolutions())
def test_every_pair_that_is_named_keeps_its_own_values(resolution):
    decisions, kept = decide(*resolution)
    named = {(m1, m2) for side in decisions[1:] for m2, m1 in enumerate(side) if m1 >= 0}
    assert named <= set(zip(kept.m1, kept.m2, strict=True))
    assert kept.values["pair"].tolist() == (kept.m1 * 10 + kept.m2).tolist()


@given(resolutions(), st.booleans())
def test_without_errors_the_chains_are_the_gold_ones(resolution, is_mended):
    gold, pairs, cut = resolution
    if is_mended:
        pairs = {(a, b): (CHOSEN if gold[a] == gold[b] else SCORED, 1) for a, b in pairs}
    errors = decide(gold, pairs, cut)[0].errors
    assert not (is_mended and len(errors))
    assert len(errors) or entities_of(links_from(pairs, CHOSEN), len(gold)).tolist() == gold
