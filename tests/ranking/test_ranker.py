import numpy as np
import pytest
from scipy.special import logit

import corefeat
from corefeat.chains.decoding import Decoding, chosen_links
from corefeat.errors import CorefeatError
from corefeat.features.batch import Batch
from corefeat.features.selection import list_features
from corefeat.mentions.build import find_mentions
from corefeat.pairs.sampling import sample_pairs
from corefeat.ranking.ranker import Ranker


def batches(documents, features=("extended",)):
    data = find_mentions(documents, "np")
    chosen = list_features(list(features), ())
    sample = sample_pairs(data, "candidates", 0, 40)
    return data, [Batch.of(chosen, data.mentions, each) for each in sample.batches()]


@pytest.fixture(scope="module")
def documents():
    return list(corefeat.read_corpus("sample"))


@pytest.fixture(scope="module")
def ranker(documents):
    return Ranker(rounds=30).fit(batches(documents[:28])[1], 0, 1)


def test_it_picks_more_right_antecedents_than_the_nearest_mention_is(documents, ranker):
    data, unseen = batches(documents[28:])
    entities, kinds = data.gold.entities, data.mentions.kind.codes.astype(np.int64)
    links = chosen_links(ranker.links(unseen, 1), kinds, Decoding.at("best", 0.3))
    right = (entities[links.m1] == entities[links.m2]).sum()
    assert right > 2 * (entities[1:] == entities[:-1]).sum()
    assert right > 0.5 * len(links.m2)


def test_links_depend_on_no_answer_no_thread_and_no_other_document(documents, ranker):
    links = ranker.links(batches(documents[28:])[1], 1)
    blind = [each._replace(coreferent=~each.coreferent) for each in batches(documents[28:30])[1]]
    some = ranker.links(blind, 2)
    assert 0 < len(some.score) < len(links.score)
    for part, whole in zip(some, links, strict=True):
        assert part.tolist() == whole[: len(part)].tolist()


def test_stored_files_give_the_same_links(documents, ranker):
    unseen = batches(documents[28:])[1]
    loaded = Ranker.from_files(ranker.files())
    assert loaded.links(unseen, 1).score.tolist() == ranker.links(unseen, 1).score.tolist()
    assert loaded.files() == ranker.files()


def test_contributions_add_up_to_the_log_odds(documents, ranker):
    unseen = batches(documents[28:])[1]
    links = ranker.links(unseen, 1)
    _, amounts = ranker.contributions(unseen, links.m1, links.m2, 1)
    alone = np.bincount(links.m2)[links.m2] == 1
    rest = (ranker._ranked(unseen, 1)[1] - amounts.sum(axis=1)).to_numpy()
    assert rest == pytest.approx(rest[0], abs=1e-3)
    assert alone.any()
    assert logit(links.score[alone]) == pytest.approx(
        amounts[alone].sum(axis=1) + rest[0], abs=1e-3
    )


@pytest.mark.parametrize("features", [["all"], ["soon"], ["SENT_DIST"], ["HEAD_m2", "KIND"]])
@pytest.mark.parametrize("count", [1, 3])
def test_any_features_and_very_few_documents_will_do(documents, features, count):
    ranker = Ranker(rounds=3).fit(batches(documents[:count], features)[1], 0, 1)
    data, unseen = batches(documents[-1:], features)
    links = ranker.links(unseen, 1)
    assert set(links.m2) == set(range(1, len(data.mentions)))
    assert ((links.score >= 0) & (links.score <= 1)).all()


@pytest.mark.parametrize(
    "params", [{"rounds": 0}, {"leaves": 1.5}, {"learning_rate": 2}, {"second_pass": "no"}]
)
def test_bad_parameters_are_named(params):
    with pytest.raises(CorefeatError, match=next(iter(params))):
        Ranker(**params).check()
