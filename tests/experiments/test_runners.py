"""What holds for every runner."""

import inspect
import json

import lxml.html
import pandas as pd
import pytest

import corefeat
from corefeat import cli
from corefeat.experiments.experiment_file import PLANS

FEATURES = "HEAD_MATCH,GENDER_AGR,NUMBER_AGR,ELLIP,SENT_DIST,NP_m2"
OWN = {"tune": {"grid": {"k": [1, 3]}}, "crossval": {"folds": 3}, "curve": {"repeats": 2}}

SPECIAL = {"compare", "layers", "pronouns", "pronoun_feature", "reading_times"}
every_runner = pytest.mark.parametrize("name", sorted(PLANS.keys() - SPECIAL))


def run(name, corpus="sample", **options):
    return getattr(corefeat, name)(corpus, **{"features": FEATURES, **OWN.get(name, {}), **options})


@every_runner
def test_the_run_folder_is_the_same_whatever_the_jobs(name, tmp_path):
    result = run(name, out=tmp_path / "one", jobs=1)
    run(name, out=tmp_path / "three", jobs=3)
    record = json.loads((tmp_path / "one/run.json").read_text())
    files = [each.relative_to(tmp_path / "one") for each in (tmp_path / "one").rglob("*.*")]
    assert sorted(map(str, files)) == sorted([*record["files"], "run.json"])
    assert {each.suffix for each in files} >= {".html", ".csv", ".md", ".tex", ".svg", ".pdf"}
    for file in files:
        assert (tmp_path / "one" / file).read_bytes() == (tmp_path / "three" / file).read_bytes()
    scores = pd.read_csv(tmp_path / "one/scores.csv")
    assert list(scores)[:6] == ["condition", "test_set", "metric", "value", "low", "high"]
    page = lxml.html.fromstring(lxml.html.fromstring(result._repr_html_()).get("srcdoc"))
    assert page.find_class("finding")[0].text == result.report.finding
    assert "always answering yes" in page.text_content()
    with pytest.raises(corefeat.CorefeatError, match="holds another run"):
        run(name, out=tmp_path / "one", seed=1)


@every_runner
@pytest.mark.parametrize("learner", ["tree", "logistic"])
def test_other_learners_and_the_papers_statistics(name, learner):
    grid = {"grid": {}} if name == "tune" else {}
    result = run(name, learner=learner, intervals="subsets", significance="tukey", **grid)
    assert result.scores["value"].max() > 0
    assert not result.counts.equals(run(name).counts)
    assert f"learner={learner}" in result.report.signature
    assert {"p_anova", "p_tukey"} < set(result.differences)
    assert "six random subsets" in result.report.html()


@every_runner
def test_few_documents_are_said_to_give_no_interval(name, sample):
    names = sorted(each.name for each in sample.iterdir())[:8]
    result = run(name, sample, documents=names)
    assert result.scores["low"].isna().all()
    assert "too few test documents for intervals" in result.report.html()


@pytest.mark.parametrize("name", PLANS)
def test_the_command_and_the_function_have_the_same_options(name):
    function = inspect.signature(getattr(corefeat, name)).parameters
    modules = (cli.experiments, cli.pronouns, cli.reading_times)
    (command,) = [inspect.signature(vars(m)[name]).parameters for m in modules if name in vars(m)]
    assert set(command) == set(function)
    assert all(f"{each}" in getattr(corefeat, name).__doc__ for each in function)
    for key, option in command.items():
        if option.default not in (None, option.empty):
            assert str(option.default) == str(function[key].default), key


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("evaluate --learner forest", "learner: unknown learner 'forest'; choose from memory"),
        ("evaluate --learner tree -k 3", "k: the tree learner has no k"),
        ("evaluate -k 0", "k: should be greater than or equal to 1"),
        ("evaluate --param metrik=mvdm", "Did you mean metric?"),
        ("evaluate --param metric=cosine", "params: the memory learner failed: unknown metric"),
        ("evaluate --learner logistic --param C=-1", "'C' parameter"),
        ("evaluate --param metric", "--param takes NAME=VALUE"),
        ("evaluate --repeats 0", "repeats: should be greater"),
        ("sampling --strategies paper,smote", "strategies: unknown sample 'smote'"),
        ("ablate --alone --shuffled", "choose one"),
        ("ablate --only HEAD_MACH", "only: unknown feature or group 'HEAD_MACH' among this run's"),
        ("ablate --set everything=all", "without everything, no feature is left"),
        ("select --method sideways", "choose from paper, forward, backward"),
        ("crossval --folds 1", "folds: expected a number from 2"),
        ("crossval --folds 37", "37 folds need as many documents, and there are 36"),
        ("crossval --folds nowhere", "nowhere: folds are a number, or a folder"),
        ("curve --sizes 5,500", "sizes: the training set has only 24"),
        ("curve --sizes 0.5", "sizes: should be a valid integer"),
        ("tune --grid k=3", "grid: give from 2"),
        ("tune --grid k=0,1", "grid: the memory learner failed: k must be"),
    ],
)
def test_bad_settings_get_one_error_and_write_nothing(cli, tmp_path, arguments, message):
    assert message in cli.error(*arguments.split(), "sample", "--out", tmp_path / "run")
    assert not (tmp_path / "run").exists()


def test_repeats_widen_intervals_and_leave_the_scores():
    once, often = (run("ablate", k=1, repeats=each) for each in (1, 4))
    for table, column in (("scores", "value"), ("differences", "difference")):
        first, second = getattr(once, table), getattr(often, table)
        pd.testing.assert_series_equal(first[column], second[column])
        assert (second["low"] <= first["low"] + 1e-12).all()
        assert (second["high"] - second["low"]).mean() > 1.1 * (first["high"] - first["low"]).mean()
    assert "leave out the variation" in once.report.method
    assert "include the variation of training" in often.report.method


@pytest.mark.parametrize("intervals", ["bootstrap", "subsets"])
def test_a_single_condition_has_scores_and_no_differences(intervals):
    for result in (
        run("curve", sizes=5, intervals=intervals),
        run("sampling", sample="soon", strategies="soon", intervals=intervals),
    ):
        assert result.scores["high"].notna().any()
        assert result.differences.empty
        assert "Scores" in result.report.html()


def test_too_few_documents_for_subsets_still_get_scores(sample):
    names = sorted(each.name for each in sample.iterdir())[:9]
    scores = [
        run("evaluate", sample, documents=names, intervals=each).scores
        for each in ("subsets", "bootstrap")
    ]
    pd.testing.assert_frame_equal(*scores)
