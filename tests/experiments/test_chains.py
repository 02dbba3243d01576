"""The runners under a chain metric."""

import json
import shutil

import lxml.html
import numpy as np
import pandas as pd
import pytest

import corefeat
from corefeat.chains.baselines import BASELINES
from corefeat.chains.metrics import METRICS
from corefeat.ranking.ranker import Ranker
from corefeat.trials import performing, workers
from corefeat.trials.checkpoints import Checkpoints
from corefeat.trials.tables import PairTable
from tests.explorer.browser import Browser

FEATURES = "HEAD_MATCH,GENDER_AGR,ELLIP,SENT_DIST"
RANKER = {"learner": "ranker", "params": {"rounds": 6}}
OWN = {
    "tune": {"grid": {"k": [1, 3]}},
    "crossval": {"folds": 2},
    "curve": {"sizes": [5, 10], "repeats": 1},
    "select": {"method": "forward", "steps": 2},
    "sampling": {"strategies": "soon"},
    "compare": {"folds": 2},
}
RUNNERS = ["evaluate", "ablate", *OWN]


def run(name, corpus="sample", **options):
    usual = {"features": FEATURES, "metric": "conll", "window": 10, "jobs": 1, **OWN.get(name, {})}
    return getattr(corefeat, name)(corpus, **usual | options)


def values(result, condition="model"):
    return result.scores.query("condition == @condition").set_index("metric")["value"]


@pytest.fixture
def fits(monkeypatch):
    """An item for each ranker that is trained."""
    seen, fit = [], Ranker.fit
    monkeypatch.setattr(Ranker, "fit", lambda *given: seen.append(1) or fit(*given))
    return seen


@pytest.mark.parametrize("name", RUNNERS)
def test_every_report_has_the_baselines_and_the_gain_over_head_match(name, tmp_path):
    result = run(name, out=tmp_path, metric="lea", decoder="closest")
    scores = pd.read_csv(tmp_path / "scores.csv").set_index(["condition", "metric"]).sort_index()
    for baseline in BASELINES:
        assert set(scores.loc[baseline].index) == set(METRICS)
        low, value, high = scores.loc[(baseline, "conll"), ["low", "value", "high"]]
        assert value == 0 if baseline == "all_singletons" else low < value < high
    file = "differences" if name in ("evaluate", "crossval") else "over_head_match"
    (gain,) = pd.read_csv(tmp_path / f"{file}.csv").query("metric == 'lea'").itertuples()
    lea = scores["value"].xs("lea", level="metric")
    assert gain.difference == pytest.approx(lea[gain.condition] - lea["head_match"], abs=2e-6)
    assert gain.low < gain.difference < gain.high
    text = lxml.html.parse(tmp_path / "report.html").getroot().text_content()
    assert all(each in text for each in ("Salience rules", "from head match", "closest antecedent"))
    assert "LEA F1" in result.report.finding
    assert "negative pairs" not in result.report.method  # no candidate is drawn at random


@pytest.mark.parametrize(
    "options",
    [
        {"learner": "memory", "by_anaphor": True, "decoder": "merge", "metric": "bcub"},
        {**RANKER, "singletons": False, "features": "soon"},
        {**RANKER, "key": "policy"},
        {**RANKER, "mentions": "semeval"},
        {**RANKER, "mentions": "semeval", "key": "annotation"},
        {**RANKER, "mentions": "annotated"},
        {**RANKER, "mentions": "predicted"},
    ],
)
def test_scores_equal_those_of_training_resolving_and_scoring(options, tmp_path):
    options = {"features": FEATURES, "metric": "conll", "threshold": 0.05, "jobs": 1} | options
    result = corefeat.evaluate("sample", **options)
    resolver = corefeat.train("sample", **options)
    corefeat.resolve(resolver, "sample", file := tmp_path / "chains.conllu", part="test")
    settings = resolver.card.settings
    usual = "policy" if settings.mentions == "semeval" else "annotation"
    assert settings.key == options.get("key", usual)
    policy = settings.mentions if settings.key == "policy" else None
    rules = {"mentions": policy, "singletons": options.get("singletons")}
    scored = corefeat.score("sample", file, part="test", **rules).as_dict()
    assert 0 < scored["muc"]["f1"] < 1
    for metric, value in values(result).items():
        family, _, part = metric.partition("_")
        assert value == pytest.approx(scored[family][part or "f1"]), metric


@pytest.mark.parametrize("name", RUNNERS)
def test_no_threshold_is_chosen_on_documents_that_are_scored_or_trained_on(
    name, sample, monkeypatch
):
    seen, start = [], performing.Family.__init__
    owners, make = {}, PairTable.__init__

    def made(self, features, data, *rest):
        make(self, features, data, *rest)
        owners[self.digest] = data.mentions.document_index

    monkeypatch.setattr(PairTable, "__init__", made)

    def note(self, trials, tables, *rest):
        def documents(digest, chosen):
            table = tables[digest]
            own = range(table.documents) if chosen is None else chosen
            return {table.kinds[owners[digest] == each].tobytes() for each in own}

        trial = trials[0]
        parts = (trial.tests[0], trial.test_documents), (trial.train, trial.train_documents)
        seen.append([documents(*each) for each in (trial.resolving.threshold, *parts)])
        start(self, trials, tables, *rest)

    monkeypatch.setattr(performing.Family, "__init__", note)
    run(name, sample, **({"test_on": "dev"} if name == "evaluate" else {}))
    assert seen
    # Until its last trial, a selection only makes choices on dev.
    for chosen_on, scored, trained_on in seen[-1:] if name == "select" else seen:
        assert chosen_on
        assert not chosen_on & (scored | trained_on)


def test_the_test_annotation_does_not_move_the_chains(folder, split):
    before = run("evaluate", folder, split=split, mentions="np", by_anaphor=True)
    for name in (split / "test.txt").read_text().split():
        text = (folder / name).read_text(encoding="utf-8")
        (folder / name).write_text(text.replace('"entity1"', '"entity2"'), encoding="utf-8")
    after = run("evaluate", folder, split=split, mentions="np", by_anaphor=True)
    assert values(before)["conll"] != values(after)["conll"]
    pd.testing.assert_frame_equal(before.thresholds, after.thresholds)
    assert np.array_equal(before.entities, after.entities)


@pytest.mark.parametrize(
    ("documents", "has_interval", "is_rough"),
    [(8, False, False), (9, True, True), (12, True, False)],
)
def test_few_documents_get_an_interval_with_a_warning(documents, has_interval, is_rough, sample):
    result = run("crossval", documents=sorted(each.name for each in sample.iterdir())[:documents])
    assert result.differences["low"].notna().all() == has_interval
    assert any("They are rough" in note for note in result.notes) == is_rough


def test_each_type_of_anaphor_is_tuned_on_its_own():
    result = run("tune", by_anaphor=True, threshold=0.3)
    assert list(result.best) == ["pronoun", "name", "nominal"]
    for anaphor, rows in result.search.groupby("anaphor"):
        assert str(result.best[anaphor]["k"]) == rows.loc[rows["conll"].idxmax(), "k"]
    assert result.search["conll"].nunique() >= 3


def test_the_ranker_takes_the_extended_features_and_is_trained_once(fits):
    result = corefeat.evaluate("sample", **RANKER, features="-context", window=3, jobs=1)
    wanted = [each.name for each in corefeat.list_features("extended,-context")]
    assert result.record["settings"]["features"] == wanted
    assert "features of the extended set, without" in result.report.method
    assert len(fits) == 1


def test_an_ablation_says_what_the_ranker_keeps():
    for options, is_said in ((RANKER, True), ({}, False)):
        notes = run("ablate", only="SENT_DIST", **options).notes
        assert any("own measures of distance" in note for note in notes) == is_said


def test_each_ranker_of_a_comparison_serves_every_corpus(fits, sample, tmp_path):
    for at, file in enumerate(sorted(sample.iterdir())[:12]):
        (genre := tmp_path / "ab"[at % 2]).mkdir(exist_ok=True)
        shutil.copyfile(file, genre / file.name)
    run("compare", [tmp_path / "a", tmp_path / "b"], **RANKER, jobs=2)
    assert len(fits) == 4


@pytest.mark.parametrize("name", ["evaluate", "ablate"])
def test_a_ranker_resumes_untrained_and_its_files_do_not_depend_on_the_jobs(
    name, fits, tmp_path, monkeypatch
):
    monkeypatch.setattr(Checkpoints, "discard", lambda _: None)
    options = RANKER | ({"only": "ELLIP_m2"} if name == "ablate" else {})
    run(name, **options, out=tmp_path / "one")
    run(name, **options, out=tmp_path / "two", jobs=2)
    fits.clear()
    (tmp_path / "two/report.html").unlink()
    run(name, **options, out=tmp_path / "two")
    assert not fits
    for file in json.loads((tmp_path / "one/run.json").read_text())["files"]:
        assert (tmp_path / "one" / file).read_bytes() == (tmp_path / "two" / file).read_bytes()


def test_tables_go_once_no_section_needs_them(tmp_path, monkeypatch):
    (file := tmp_path / "study.toml").write_text(
        'corpus = "sample"\nmetric = "conll"\nthreshold = 0.5\n'
        '[[curve]]\nfeatures = "HEAD_MATCH"\nsizes = [2]\nrepeats = 1\n'
        '[[curve]]\nfeatures = "SENT_DIST"\nsizes = [2]\nrepeats = 1\n'
    )
    held, perform = [], workers.perform
    monkeypatch.setattr(
        workers, "perform", lambda *given: held.append(len(given[1])) or perform(*given)
    )
    corefeat.run(file, jobs=1)
    assert held == [2, 2]


def test_the_explorer_of_a_run_folder_answers_clicks(cli, program, tmp_path):
    options = f"--learner ranker --param rounds=6 --features {FEATURES} --jobs 1"
    cli("evaluate", "sample", *options.split(), "--out", tmp_path / "run")
    errors = pd.read_csv(tmp_path / "run/errors.csv")
    browser = Browser(program("chromium"), tmp_path)
    try:
        browser.open((tmp_path / "run/report.html").read_text(encoding="utf-8"))
        browser.click(".instances button", 1)
        (outcome,) = browser.texts(".outcome")
        assert outcome[1:].lower() in set(errors["error"])
        assert "HEAD_MATCH" in "".join(browser.texts(".detail"))
        assert len(browser.requests) == 1
    finally:
        browser.close()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("evaluate --metric bleu", "metric: unknown metric 'bleu'"),
        ("evaluate --decoder merge", "decoder: this is for chains"),
        ("evaluate --no-singletons", "singletons: this is for chains"),
        ("evaluate --metric muc --threshold 2", "threshold: should be less than or equal to 1"),
        ("evaluate --learner ranker --metric f1", "the ranker makes chains"),
        ("evaluate --learner ranker --by-anaphor", "one model for all types"),
        ("evaluate --learner ranker --param rounds=0", "params: rounds is a whole number"),
        ("tune --learner ranker --grid leaves=1,8", "grid: leaves is a whole number"),
        ("sampling --learner ranker", "the ranker trains on one sample"),
    ],
)
def test_bad_settings_get_one_error(cli, tmp_path, arguments, message):
    assert message in cli.error(*arguments.split(), "sample", "--out", tmp_path / "run")
