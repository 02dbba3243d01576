"""A number may be missing in every learner, and floats are never taken for symbols unasked."""

import json
import zlib
from base64 import b64decode

import numpy as np
import pandas as pd
import pytest
from imblearn.pipeline import make_pipeline
from imblearn.under_sampling import RandomUnderSampler
from sklearn.ensemble import RandomForestClassifier
from sklearn.svm import LinearSVC

import corefeat
from corefeat import CorefeatError, MemoryBasedClassifier
from corefeat.explorer.evidence import pack_evidence
from corefeat.features.batch import Batch
from corefeat.learners.choice import Learner
from corefeat.learners.linking import fit_linker
from corefeat.learners.reasons import find_reasons
from corefeat.pairs import sampling
from corefeat.pairs.resampling import resample
from tests.scores import values

LEARNERS = [
    *(Learner(name) for name in ("tree", "logistic", "boosting")),
    *(
        Learner("memory", {"k": 1, "metric": each})
        for each in ("overlap", {"noise": "mvdm"}, {"*": "mvdm"})
    ),
    Learner("ranker", {"rounds": 15, "learning_rate": 0.5, "second_pass": False}),
    Learner(RandomForestClassifier(10)),
    Learner(LinearSVC()),
    Learner(make_pipeline(RandomUnderSampler(), MemoryBasedClassifier(1))),
]
every_learner = pytest.mark.parametrize("learner", LEARNERS, ids=lambda each: each.name)


def batch_of(numbers, coreferent):
    """Each pair has an anaphor of its own, in one of six documents."""
    rows = np.arange(len(coreferent))
    noise = pd.Categorical(np.random.default_rng(0).choice(["a", "b"], len(rows)))
    table = pd.DataFrame({"number": numbers, "noise": noise})
    return Batch(table, coreferent, rows * 6 // len(rows) * 4, 2 * rows, 2 * rows + 1)


def planted(seed, missing_corefers, size=1500):
    """High numbers corefer, and a fifth are missing."""
    random = np.random.default_rng(seed)
    numbers, is_missing = random.random(size), random.random(size) < 0.2
    coreferent = np.where(is_missing, missing_corefers, numbers > 0.8)
    return batch_of(np.where(is_missing, np.nan, numbers), coreferent)


def scores(linker, batch):
    return linker.links([batch], 1).score


@every_learner
def test_a_number_with_missing_values_is_learned(learner):
    linker = fit_linker(learner, [planted(0, False)], 0, 1)
    test = planted(1, False)
    assert np.mean((scores(linker, test) > 0.5) == test.coreferent) > 0.93


@every_learner
def test_missing_is_not_the_lowest_number(learner):
    numbers = np.tile([np.nan, *[0.0, 0.5] * 4], 100)
    batch = batch_of(numbers, np.isnan(numbers))
    assert ((scores(fit_linker(learner, [batch], 0, 1), batch) > 0.5) == batch.coreferent).all()


@every_learner
def test_a_column_may_be_wholly_missing_on_either_side(learner):
    usual = planted(0, False, 300)
    empty = batch_of(np.full(300, np.nan), usual.coreferent)
    full = batch_of(usual.values["number"].fillna(0), usual.coreferent)
    for train, test in [(empty, usual), (full, empty), (usual, empty)]:
        assert np.isfinite(scores(fit_linker(learner, [train], 0, 1), test)).all()


@every_learner
def test_integers_may_be_missing(learner):
    made = planted(0, False)
    whole = made.values["number"].mul(10).apply(np.floor).astype("Int64")
    batch = batch_of(whole, made.coreferent)
    linker = fit_linker(learner, [batch], 0, 1)
    assert np.mean((scores(linker, batch) > 0.5) == batch.coreferent) > 0.93


@pytest.mark.parametrize("name", ["tree", "logistic", "boosting"])
@pytest.mark.parametrize("missing_corefers", [False, True])
def test_the_reasons_add_up_to_the_score(name, missing_corefers):
    linker = fit_linker(Learner(name), [planted(0, missing_corefers)], 0, 1)
    test = planted(1, missing_corefers, 200)
    reasons, (model,) = find_reasons(linker, test, [test], 1), linker.models
    score = scores(linker, test) if name == "tree" else model.decision_function(test.values)
    assert np.ptp(score - reasons.amounts.sum(axis=1)) < 1e-3


@pytest.mark.parametrize("k", [1, 5])
def test_memory_finds_the_nearest_and_its_shortcuts_agree(k):
    train, test = planted(0, True), planted(1, True, 200)
    model = Learner("memory", {"k": k}).fit(train.values, train.coreferent, 0, 1)
    known, asked = (each.values["number"].to_numpy() for each in (train, test))
    gaps = np.nan_to_num(abs(asked[:, None] - known) / (np.nanmax(known) - np.nanmin(known)), nan=1)
    gaps[np.isnan(asked)[:, None] & np.isnan(known)] = 0
    differs = np.not_equal.outer(
        *(each.values["noise"].cat.codes.to_numpy() for each in (test, train))
    )
    distances = gaps * model.feature_weights_[0] + differs * model.feature_weights_[1]
    nearest = model.neighbors(test.values).groupby("query")["distance"].min()
    assert np.allclose(nearest, distances.min(axis=1))

    for subset in (["number"], ["number", "noise"]):
        refitted = Learner("memory", {"k": k}).fit(train.values[subset], train.coreferent, 0, 1)
        (shared,) = model.predict_subsets(test.values, [subset])
        assert (shared == refitted.predict(test.values[subset])).all()


@pytest.mark.parametrize("name", ["undersample", "oversample", "smoten"])
def test_resampling_keeps_what_is_missing_and_how_the_rest_is_spread(name):
    batch = planted(0, True)
    table, labels = resample(name, batch.values, batch.coreferent, 0)
    drawn, given = table["number"][labels], batch.values["number"][batch.coreferent]
    assert drawn.isna().mean() > 0.3
    assert drawn.mean() == pytest.approx(given.mean(), abs=0.03)
    assert not table["number"][~labels].isna().any()
    assert set(table["number"].dropna()) <= set(batch.values["number"])


def closeness(m1, m2):
    """High for equal heads, and never the same float twice."""
    if m2.is_pronoun:
        return None
    return (m1.head_lemma == m2.head_lemma) + np.sin(m1.start * 1000 + m2.start) / 10


def f1_of(**options):
    result = corefeat.evaluate("sample", features="custom", all_pairs=False, jobs=1, **options)
    return values(result.scores, "model")[2]


@pytest.mark.parametrize("learner", ["memory", "logistic"])
def test_undeclared_floats_score_as_declared_ones(learner):
    pairs = corefeat.pair_table("sample", sample="all", features="PRON").reset_index()
    answers = {(p.document, p.m1_id, p.m2_id): p.coreferent for p in pairs.itertuples()}

    def hint(m1, m2):
        answer = answers[m2.document_name, m1.position, m2.position]
        return None if m2.position % 9 == 0 else answer + np.sin(m1.start * 1000 + m2.start) / 9

    corefeat.feature(values=float)(hint)
    declared = f1_of(learner=learner)
    corefeat.feature(replace=True)(hint)
    assert f1_of(learner=learner) == declared > 0.85


def test_igtree_refuses_floats():
    corefeat.feature(closeness)
    with pytest.raises(CorefeatError, match=r"igtree .* floats of closeness"):
        f1_of(params={"algorithm": "igtree"})


@pytest.mark.parametrize("early", [None, 0])
def test_the_first_batches_do_not_decide_the_kind(early, monkeypatch, tmp_path):
    monkeypatch.setattr(sampling, "BATCH_SIZE", 500)
    corefeat.feature(name="LATE")(lambda _, m2: m2.start / 7 if m2.document > 20 else early)
    corefeat.export_pairs("sample", tmp_path / "pairs.parquet", features="LATE")
    column = pd.read_parquet(tmp_path / "pairs.parquet")["LATE"]
    assert column.dtype == float
    assert column.isna().any() == (early is None)


def test_floats_that_only_the_test_set_has_are_refused():
    tested = {*corefeat.pair_table("sample", part="test", features="PRON").index.levels[0]}
    corefeat.feature(name="ODD")(lambda _, m2: 0.5 if m2.document_name in tested else 1)
    with pytest.raises(CorefeatError, match=r"ODD gave floats .* declare values=float"):
        f1_of()


@pytest.mark.parametrize(
    "options", [{"learner": "memory", "sample": "soon"}, {"params": {"rounds": 5}}], ids=str
)
def test_a_saved_model_gives_the_same_links(options, monkeypatch, tmp_path):
    monkeypatch.setattr(sampling, "BATCH_SIZE", 2000)
    corefeat.feature(closeness)
    corefeat.feature(name="GAP", values=int)(
        lambda m1, m2: None if m2.document > 20 and m1.is_pronoun else m2.position - m1.position
    )
    trained = corefeat.train("sample", tmp_path / "m", features="custom,PRON", jobs=1, **options)
    corpus = corefeat.read_corpus("sample", documents=["abejas", "zorra"])
    first, second = (
        [list(each.mentions) for each in resolver.resolve(corpus)]
        for resolver in (trained, corefeat.Resolver.load(tmp_path / "m"))
    )
    assert first == second
    assert any(first)


@pytest.mark.parametrize("learner", ["memory", "tree"])
@pytest.mark.parametrize("kind", ["float64", "Int64"])
def test_the_explorer_gets_null_for_a_missing_number(learner, kind):
    batch = batch_of(pd.array([1, None, 3] * 20, kind), np.arange(60) % 3 == 1)
    reasons = find_reasons(fit_linker(Learner(learner), [batch], 0, 1), batch, [batch], 1)
    _, (block,) = pack_evidence([], batch.values, reasons, None)
    assert json.loads(zlib.decompress(b64decode(block)))["values"][0][:3] == [1, None, 3]
