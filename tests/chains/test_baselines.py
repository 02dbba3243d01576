import numpy as np
import pytest

import corefeat
from corefeat.chains import baselines
from corefeat.features.batch import Batch
from corefeat.mentions.build import find_mentions
from corefeat.pairs.sampling import sample_pairs

WEIGHTS = {"subject": 80, "d-obj": 50, "i-obj": 40}


@pytest.fixture(scope="module")
def data(sample):
    return find_mentions(list(corefeat.read_corpus(sample))[:12], "np")


def test_the_trivial_ones_keep_documents_apart(data):
    mentions = data.mentions
    assert len(set(baselines.all_singletons(mentions))) == len(mentions)
    entities = baselines.all_in_one(mentions)
    assert np.array_equal(np.unique(entities, return_inverse=True)[1], mentions.document_index)


def test_head_match_joins_just_the_pairs_of_that_feature(data):
    pairs = sample_pairs(data, "all", 0).whole()
    batch = Batch.of(corefeat.list_features("HEAD_MATCH"), data.mentions, pairs)
    entities = baselines.head_match(data.mentions)
    is_joined = entities[pairs.m1] == entities[pairs.m2]
    assert is_joined.any()
    assert np.array_equal(is_joined, batch.values["HEAD_MATCH"] == "true")
    assert np.array_equal(data.mentions.document_index[entities], data.mentions.document_index)


def test_salience_follows_the_papers_rules_pronoun_by_pronoun(data):
    mentions, records = data.mentions, data.mentions.records
    expected = baselines.head_match(mentions).tolist()
    for at, m2 in enumerate(records):
        if m2.kind not in ("pronoun", "elliptical"):
            continue
        agrees = baselines._compatible(mentions.take(np.arange(at)), mentions.take(np.full(at, at)))
        scored = [
            (100 - 10 * (m2.sentence - m1.sentence) + WEIGHTS.get(m1.function, 0), row)
            for row, m1 in enumerate(records[:at])
            if agrees[row] and m1.document == m2.document and m2.sentence - m1.sentence < 5
        ]
        expected[at] = expected[max(scored)[1]] if scored else at
    assert expected != baselines.head_match(mentions).tolist()
    assert baselines.salience(mentions).tolist() == expected
