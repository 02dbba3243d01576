import json
import re
from pathlib import Path

import pandas as pd
import pytest

import corefeat
from corefeat.experiments.experiment_file import read_experiment

ROOT = Path(__file__).parents[2]
FILE = """
title = "Mine"
corpus = "corpus"
split = "split"
features = ["classical", "-WORD_DIST"]
k = 3

[[ablate]]
only = "HEAD_MATCH"

[[ablate]]
name = "trees"
title = "With trees"
learner = "tree"
params.max_depth = 4
sets.far = "SENT_DIST, MENTION_DIST"

[crossval]
folds = 3
"""


@pytest.fixture
def file(folder, split, tmp_path):
    (tmp_path / "mine.toml").write_text(FILE)
    return tmp_path / "mine.toml"


def test_sections_give_what_the_functions_give(file, folder, split):
    result = corefeat.run(file)
    shared = {"features": "classical,-WORD_DIST"}
    trees = {
        "learner": "tree",
        "params": {"max_depth": 4},
        "sets": {"far": "SENT_DIST,MENTION_DIST"},
    }
    expected = {
        "ablate": corefeat.ablate(folder, split=split, k=3, only="HEAD_MATCH", **shared),
        "trees": corefeat.ablate(folder, split=split, **trees, **shared),
        "crossval": corefeat.crossval(folder, folds=3, k=3, **shared),
    }
    assert list(result.sections) == result.scores["section"].unique().tolist() == list(expected)
    for name, each in expected.items():
        pd.testing.assert_frame_equal(result[name].scores, each.scores)
        assert each.report.finding in result.report.html()


def test_the_command_writes_one_folder_and_guards_it(file, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path / "split")
    assert "With trees" in cli("run", file)
    record = json.loads(Path("mine-run/run.json").read_text())
    assert {"report.html", "scores.csv", "trees/forest.pdf", "crossval/folds.csv"} < {
        *record["files"]
    }
    assert str(tmp_path) not in json.dumps(record)
    cli("run", file)
    file.write_text(FILE.replace("folds = 3", "folds = 4"))
    assert "holds another run" in cli.error("run", file)


def test_a_file_as_windows_saves_it_and_people_type_it(file):
    expected = read_experiment(file)
    typed = (
        FILE.replace("[crossval]", "[CrossVal]").replace('"tree"', '"Tree"').replace("k =", "K =")
    )
    file.write_bytes(typed.replace("\n", " \r\n").encode("utf-8-sig"))
    assert read_experiment(file) == expected


def test_a_sections_parameters_add_to_those_at_the_top(tmp_path):
    top = 'corpus = "sample"\nk = 3\nparams.metric = "mvdm"\n'
    (file := tmp_path / "a.toml").write_text(f'{top}[curve]\nparams.k = 1\n[tune]\ngrid.k = "1, 3"')
    curve, tune = (each.plan for each in read_experiment(file).sections)
    assert curve.chosen_learner().params == {"metric": "mvdm", "k": 1}
    assert (tune.params, tune.grid) == ({"metric": "mvdm"}, {"k": [1, 3]})


def test_paths_may_start_at_the_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("COREFEAT_DATA", str(tmp_path / "data"))
    (file := tmp_path / "a.toml").write_text('corpus="sample"\n[curve]\nwordnet="$COREFEAT_DATA/w"')
    (section,) = read_experiment(file).sections
    assert (section.plan.corpus, section.plan.wordnet) == ("sample", tmp_path / "data/w")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("k = 3", "k = ", r"invalid TOML: .*line 6"),
        ("k = 3", 'k = "3"', r"toml: k: should be a valid integer; got '3'"),
        ("k = 3", "k = true", r"toml: k: should be a valid integer"),
        ("k = 3", "sead = 3", r"toml: sead: unknown key\. Did you mean seed"),
        ("k = 3", 'scheduler = "x"', "scheduler: give this to the command, as --scheduler"),
        ("k = 3", "format_version = 2", "format_version: .* needs an upgrade"),
        ("k = 3", "curve = 3", r"curve: this must be a section"),
        ("[crossval]", "[crosval]", r"crosval: unknown key\. Did you mean crossval"),
        ("folds = 3", "folds = 2.5", r"\[crossval\] folds: expected a number"),
        ("folds = 3", "folds = 99", r"\[crossval\] folds: 99 folds need"),
        ("folds = 3", 'split = "split"', r"\[crossval\] split: unknown key"),
        ("SENT_DIST,", "SENT_DISTS,", r"\[\[ablate\]\] number 2, sets\.far: unknown feature"),
        ("max_depth", "depth", r"number 2, params: the tree learner has no parameter 'depth'"),
        ('"-WORD_DIST"', "7", "toml: features: expected names of features"),
        ('"trees"', '"../trees"', "number 2, name: it names a folder"),
        ('"trees"', '"Ablate"', "another section is named"),
        ('corpus = "corpus"', "", "corpus: it is missing"),
        ('"corpus"', '"nowhere"', r"number 1, .*nowhere: no such file or folder"),
        (FILE, 'corpus = "sample"', "nothing to run"),
        (FILE, "a = " + "[" * 5000, "nested too deeply"),
    ],
    ids=lambda each: each[:20],
)
def test_errors_name_the_key_before_any_work(file, cli, tmp_path, monkeypatch, old, new, message):
    monkeypatch.setattr("corefeat.trials.workers.perform", None)
    file.write_text(FILE.replace(old, new))
    error = cli.error("run", file, "--out", tmp_path / "run")
    assert re.search(message, error)
    assert "mine.toml" in error
    assert not (tmp_path / "run").exists()


def test_the_papers_file_runs_on_the_sample(tmp_path):
    text = (ROOT / "experiments/recasens-hovy-2009.toml").read_text()
    text = re.sub("wordnet = .*", "", text).replace('"ancora-es"', '"sample"')
    (tmp_path / "paper.toml").write_text(text)
    result = corefeat.run(tmp_path / "paper.toml")
    assert set(result["sampling"].scores["model"]) == {*"ABCD", ""}
    assert set(result.scores.query("optimistic == True")["section"]) == {"selection-as-published"}
    assert len(result["selection-as-published"].path) == 47 * 3


def plans(tmp_path, text):
    (file := tmp_path / "a.toml").write_text(f'corpus = "sample"\n{text}')
    return [each.plan for each in read_experiment(file).sections]


@pytest.mark.parametrize("top", ["", 'learner = "MEMORY"'])
def test_the_same_learner_in_another_case_keeps_its_parameters(tmp_path, top):
    (plan,) = plans(tmp_path, f'{top}\nk = 3\nparams.metric = "mvdm"\n[curve]\nlearner = "Memory"')
    assert plan.chosen_learner().params == {"metric": "mvdm", "k": 3}


@pytest.mark.parametrize(
    ("value", "expected"), [("Dev", ["dev", "held-out"]), ("Exploratory", ["test", "exploratory"])]
)
def test_test_on_reaches_the_sections_that_know_its_value(tmp_path, value, expected):
    text = f'test_on = "{value}"\n[evaluate]\n[reading_times]\ntimes = "t.csv"'
    assert [each.test_on for each in plans(tmp_path, text)] == expected


@pytest.mark.parametrize(
    ("top", "own"),
    [
        ('split = "s"\ntest_on = "dev"', 'test = "sample"'),
        ('test = "sample"', 'split = "s"'),
        ('metric = "conll"\ndecoder = "merge"\nthreshold = 0.4', 'metric = "F1"'),
        ('sample = "soon"\nby_anaphor = true\nk = 1', 'learner = "Ranker"'),
    ],
)
def test_a_section_does_not_inherit_what_its_own_settings_rule_out(tmp_path, top, own):
    assert plans(tmp_path, f"{top}\n[evaluate]\n{own}") == plans(tmp_path, f"[evaluate]\n{own}")


def test_a_setting_that_no_section_takes_is_pointed_out(tmp_path, caplog):
    plans(tmp_path, 'split = "s"\nseed = 1\n[crossval]')
    assert ["takes the split" in each for each in caplog.messages] == [True]


def test_a_corpus_may_be_named_in_any_case(tmp_path):
    (plan,) = plans(tmp_path, '[evaluate]\ncorpus = "Sample"')
    assert corefeat.read_corpus(plan.corpus).name == "sample"
