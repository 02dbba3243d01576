from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from sklearn.metrics import cohen_kappa_score, f1_score

import corefeat
from corefeat.experiments.workbench import Workbench
from corefeat.files import bundled_corpora
from corefeat.inference.bootstrap import bootstrap
from corefeat.studies.pronouns import measures
from corefeat.studies.pronouns.classifiers import Setting
from corefeat.studies.pronouns.clustering import classes_to_clusters, cluster
from corefeat.studies.pronouns.contexts import INPUTS, Context, Symbols, Window, contexts_of
from corefeat.studies.pronouns.instances import Instances, Pronoun
from corefeat.studies.pronouns.measures import corrected_t_test, kappas, tally, weighted_f1
from corefeat.studies.pronouns.pair_feature import PronounFeature, predict_functions
from corefeat.studies.pronouns.validation import validate


def noisy(labels, noise, columns, random):
    """Each column repeats the label, but for some share of the rows."""
    shape = len(labels), columns
    values = np.where(random.random(shape) < noise, random.integers(3, size=shape), labels[:, None])
    return Symbols([dict(enumerate(map(str, row))) for row in values])


@pytest.fixture(scope="module")
def texts(data):
    names = (bundled_corpora() / "cdt/split/train.txt").read_text().split()[:40]
    return replace(corefeat.read_corpus("cdt", documents=names), split=None)


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), max_size=30))
def test_f1_and_kappa_are_scikit_learns(pairs):
    truth, predicted = np.array([(0, 1), *pairs]).T
    counts = tally(np.arange(len(truth)) % 3, truth, predicted, 4).sum(axis=0)
    assert weighted_f1(counts) == pytest.approx(f1_score(truth, predicted, average="weighted"))
    assert kappas(counts)[0] == pytest.approx(cohen_kappa_score(truth, predicted))


@pytest.mark.parametrize("repeats", [1, 10])
def test_the_corrected_t_test_shrinks_the_plain_one(repeats):
    differences = np.random.default_rng(0).normal(0.02, 0.03, 10 * repeats)
    t = stats.ttest_1samp(differences, 0).statistic / np.sqrt(1 + len(differences) / 9)
    p = 2 * stats.t.sf(abs(t), len(differences) - 1)
    assert corrected_t_test(differences, 10) == pytest.approx((t, p))
    assert corrected_t_test(0 * differences, 10) == (0, 1)


@pytest.mark.parametrize("count", [3, 7, 10])
def test_a_folds_labels_decide_neither_its_setting_nor_its_predictions(count):
    random = np.random.default_rng(0)
    labels, folds = random.integers(3, size=120), np.arange(120) % count
    symbols = {Context(str(noise)): noisy(labels, noise, 3, random) for noise in (1, 0.4)}
    settings, every = [Setting(each, "bayes") for each in symbols], np.ones(2, bool)
    before = validate(settings, symbols, labels, folds, 0, 1)
    assert set(before.chosen(every)) == {1}
    changed = np.where(folds == 1, (labels + 1) % 3, labels)
    after = validate(settings, symbols, changed, folds, 0, 2)
    assert list(after.merits[:, 1]) == list(before.merits[:, 1])
    assert after.merits[1, 0] != before.merits[1, 0]
    assert (after.nested(every) == before.nested(every))[folds == 1].all()


def test_em_finds_planted_clusters_and_none_in_noise():
    random = np.random.default_rng(0)
    labels, folds = random.integers(3, size=300), np.arange(300) % 10
    correctness, found = classes_to_clusters(
        cluster(noisy(labels, 0.3, 6, random), folds, 0), labels
    )
    assert correctness > 0.9
    assert found == [0, 1, 2]
    assert not cluster(noisy(labels, 1, 6, random), folds, 0).any()


def test_a_class_gets_only_one_cluster():
    clusters, labels = np.array([0, 0, 0, 1, 1, 1]), np.array([0, 0, 0, 0, 0, 1])
    assert classes_to_clusters(clusters, labels) == (pytest.approx(4 / 6), [0, 1])


def test_the_default_design_is_the_papers():
    assert list(map(str, contexts_of(INPUTS, None))) == [
        *(f"words {each}" for each in ("1+2", "1+3", "2+2", "2+3", "2+4", "3+5")),
        *("lemmas 1+3", "tags 1+3", "both 1+3", "syntax"),
    ]


def test_a_window_stops_at_the_texts_ends(texts):
    (row,) = Context("words", Window(1, 1)).rows(texts.documents, [Pronoun(0, 0)])
    assert list(row.values()) == ["<none>", *(texts[0].tokens[at].form.lower() for at in (0, 1))]


def test_contexts_do_not_read_the_coreference(texts):
    pronouns = Instances.of(texts.documents).pronouns
    blind = [replace(each, mentions=None) for each in texts]
    for context in contexts_of(INPUTS, None):
        assert context.rows(blind, pronouns) == context.rows(texts.documents, pronouns)


def test_no_text_gets_functions_from_its_own_labels(texts):
    known = Instances.of(texts.documents[:30])
    blind = [replace(each, mentions=None) for each in texts]
    before = predict_functions(known, blind, 0)
    own = np.bincount(known.owners).argmax()
    functions = np.where(known.owners == own, "planted", known.functions).tolist()
    after = predict_functions(replace(known, functions=functions), blind, 0)
    changed = {each.document for each in before if before[each] != after[each]}
    assert changed
    assert own not in changed


def test_the_feature_reaches_the_pronouns_mentions(texts):
    with Workbench(None, 1, None) as bench:
        study = PronounFeature(texts).study(bench)
        assert list(study.known.documents) == list(study.split.train)
        data = study.data("train")
        column = study.features_of("train")[-1].compute(data.mentions, data.mentions)
    expected = predict_functions(study.known, data.documents, 0)
    heads = map(Pronoun, data.mentions.document_index.tolist(), data.mentions.head.tolist())
    assert list(column) == [expected.get(each, "?") for each in heads]
    assert {"abstract", "unlinked", "?"} <= set(column)


def test_the_effect_on_chains_is_paired_with_the_usual_model(texts):
    settings = {"learner": "tree", "metric": "conll", "features": "classical", "threshold": 0.5}
    result = corefeat.pronoun_feature(texts, window=10, **settings)
    usual = corefeat.evaluate(texts, window=10, **settings).scores.set_index(
        ["condition", "metric"]
    )
    scores = result.scores.query("metric == 'conll'").set_index("condition")["value"]
    assert scores["without it"] == usual.loc[("model", "conll"), "value"]
    change = result.differences.query("metric == 'conll'")["difference"].item()
    assert change == pytest.approx(scores["with the function"] - scores["without it"])
    assert "out of fold" in result.report.method


def test_a_class_that_is_never_predicted_does_not_stretch_the_interval_of_precision():
    truth, texts = np.random.default_rng(0).integers(3, size=900), np.arange(900) // 9
    counts = measures.tally(texts, truth, np.zeros_like(truth), 3)
    value, low, high = bootstrap(counts, np.bincount(texts), measures.weighted_scores, 0, 500)
    assert low[0] < value[0] < high[0] < value[0] + 0.05
