"""Reasons must account for the scores that the models themselves give."""

import numpy as np
import pytest
from scipy.special import logit
from sklearn.naive_bayes import BernoulliNB
from sklearn.tree import DecisionTreeClassifier

from corefeat.learners.choice import Learner
from corefeat.learners.linking import fit_linker
from corefeat.learners.reasons import NEAREST, find_reasons


def explained(parts, learner, **options):
    (_, training), (_, test) = parts
    linker = fit_linker(learner, [training], 0, 1, **options)
    pairs = test.take(np.arange(0, len(test.m2), 7))
    return linker, pairs, find_reasons(linker, pairs, [test], 1)


@pytest.mark.parametrize("by_anaphor", [False, True])
@pytest.mark.parametrize(
    "learner",
    [
        Learner("logistic"),
        Learner("tree"),
        Learner("boosting", {"max_iter": 8}),
        Learner(DecisionTreeClassifier(max_depth=5)),
    ],
    ids=lambda learner: learner.name,
)
def test_contributions_add_up_to_the_score(parts, learner, by_anaphor):
    linker, pairs, reasons = explained(parts, learner, by_anaphor=by_anaphor)
    scores = linker.links([pairs], 1).score
    totals = logit(scores) if reasons.scale == "log-odds" else scores
    bases = totals - reasons.amounts.sum(axis=1).to_numpy()
    assert np.ptp(totals) > 0.1
    assert all(np.ptp(bases[rows]) < 1e-4 for rows in linker.shares(pairs))


@pytest.mark.parametrize("name", ["logistic", "tree", "boosting"])
def test_the_feature_that_decides_gets_the_credit(parts, name):
    planted = [
        (data, batch._replace(coreferent=(batch.values["NUMBER_AGR"] == "true").to_numpy()))
        for data, batch in parts
    ]
    amounts = explained(planted, Learner(name, {"max_iter": 50} if name != "tree" else {}))[
        2
    ].amounts
    assert amounts.std().idxmax() == "NUMBER_AGR"


@pytest.mark.parametrize("by_anaphor", [False, True])
def test_neighbours_are_the_training_pairs_that_voted(parts, by_anaphor):
    linker, pairs, reasons = explained(parts, Learner("memory"), by_anaphor=by_anaphor)
    nearest, voters, training = reasons
    assert voters[:, 1] / voters.sum(axis=1) == pytest.approx(linker.links([pairs], 1).score)
    assert nearest["label"].tolist() == training.coreferent[nearest["row"]].tolist()
    theirs = training.values.astype(str).to_numpy()[nearest["row"]]
    ours = pairs.values.astype(str).to_numpy()[nearest["query"]]
    differences = [set(pairs.values.columns[each]) for each in theirs != ours]
    assert list(map(set, nearest["differences"])) == differences
    by_query = nearest.groupby("query")
    assert by_query["label"].nunique().tolist() == (voters > 0).sum(axis=1).tolist()
    assert by_query["distance"].is_monotonic_increasing.all()
    assert by_query.size().max() == NEAREST + 1


def test_resampled_neighbours_are_not_taken_for_training_pairs(parts):
    reasons = explained(parts, Learner("memory"), resampler="undersample")[2]
    assert set(reasons.nearest["row"]) == {-1}


@pytest.mark.parametrize(
    "learner", [Learner(BernoulliNB()), Learner("memory", {"algorithm": "igtree"})]
)
def test_other_models_give_no_reasons(parts, learner):
    assert explained(parts, learner)[2] is None
