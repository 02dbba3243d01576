import numpy as np
import pandas as pd
import pytest
from imblearn.pipeline import make_pipeline as make_sampling_pipeline
from imblearn.under_sampling import RandomUnderSampler
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.naive_bayes import BernoulliNB, GaussianNB
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, OneHotEncoder, StandardScaler
from sklearn.svm import LinearSVC

import corefeat
from corefeat import MemoryBasedClassifier
from corefeat.learners.choice import Learner
from corefeat.learners.encoding import Indicators, Rates
from tests.scores import refitted, values


def evaluate(**options):
    return corefeat.evaluate("sample", all_pairs=False, **options)


@pytest.mark.parametrize(
    "learner",
    [
        *("tree", "logistic", "boosting"),
        RandomForestClassifier(20),
        make_pipeline(StandardScaler(), LinearSVC()),
        make_sampling_pipeline(RandomUnderSampler(), LogisticRegression(max_iter=500)),
        BernoulliNB(),
        GaussianNB(var_smoothing=0.1),
    ],
    ids=str,
)
def test_any_classifier_learns_and_gives_the_same_scores_again(learner):
    first, second = (evaluate(learner=learner, jobs=jobs).scores for jobs in (1, 2))
    assert values(first, "model")[2] > values(first, "always_yes")[2] + 0.1
    pd.testing.assert_frame_equal(first, second)


@pytest.mark.parametrize(
    "learner",
    [
        MemoryBasedClassifier(3, metric="mvdm"),
        make_pipeline(OneHotEncoder(handle_unknown="ignore"), BernoulliNB()),
        make_sampling_pipeline(RandomUnderSampler(random_state=1), MemoryBasedClassifier()),
    ],
    ids=str,
)
def test_an_estimator_that_takes_symbols_gets_the_table_itself(tables, learner):
    scores = evaluate(learner=learner).scores
    assert not hasattr(learner, "classes_")
    assert values(scores, "model") == refitted(*tables.values(), learner=learner)


def test_real_numbers_are_never_symbols():
    corefeat.feature(name="NEAR", values=float)(lambda m1, m2: 1 / (1 + abs(m2.head - m1.head)))
    tables = [corefeat.pair_table("sample", part=each) for each in ("train", "test")]
    assert values(evaluate().scores, "model") == refitted(*tables, metric={"NEAR": "numeric"})


@pytest.mark.parametrize("learner", [LinearRegression(), LogisticRegression, 5])
def test_only_a_classifier_is_a_learner(learner):
    with pytest.raises(corefeat.CorefeatError, match="learner: expected a name or"):
        evaluate(learner=learner)


@pytest.mark.parametrize("encoder", [Rates(), Indicators(is_sparse=False)], ids=str)
def test_encoders_go_by_symbols_and_not_by_their_codes(encoder):
    train = pd.DataFrame({"word": pd.Categorical([*"aabbbc"]), "n": range(6)})
    known = encoder.fit_transform(train, (train["word"] == "a").to_numpy())
    test = pd.DataFrame({"word": pd.Categorical([*"caz"], [*"zca"]), "n": [5, 0, 2]})
    encoded = encoder.transform(test)
    assert encoded[:2].tolist() == known[[5, 0]].tolist()
    assert encoded[2, :-1].tolist() not in known[[0, 5], :-1].tolist()


def test_a_learner_with_a_users_code_has_no_lasting_identity():
    class Mine(BernoulliNB):
        pass

    def identities(estimator):
        return {Learner(estimator).identity for _ in range(2)}

    assert len(identities(make_pipeline(StandardScaler(), BernoulliNB()))) == 1
    assert identities(BernoulliNB(alpha=1)) != identities(BernoulliNB(alpha=2))
    assert len(identities(Mine())) == 2
    assert len(identities(make_pipeline(FunctionTransformer(lambda x: x), BernoulliNB()))) == 2


class Discreet(BernoulliNB):
    def __repr__(self):
        return "my classifier"


def test_classifiers_with_one_repr_of_their_own_are_told_apart(tmp_path):
    results = [evaluate(learner=Discreet(alpha=each), features="soon") for each in (1, 10**4)]
    assert values(results[0].scores, "model") != values(results[1].scores, "model")
    assert "alpha=10000" in Learner(Discreet(alpha=10**4)).settings["estimator"]
    results[0].save(tmp_path)


def test_parameters_that_print_alike_have_different_identities():
    first, second = np.zeros((2, 2000))
    second[1000] = 1
    learners = [Learner(BernoulliNB(), {"class_prior": each}) for each in (first, second, first)]
    assert repr(first) == repr(second)
    assert learners[1].identity != learners[0].identity == learners[2].identity
