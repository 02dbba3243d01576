"""The statistics as the commands report them."""

import io

import numpy as np
import pandas as pd
import pytest

import corefeat
from corefeat.experiments.run_folder import csv_text
from corefeat.experiments.summary import training_sizes
from corefeat.inference.randomisation import holm
from tests.scoring.responses import write_spoiled


@pytest.fixture(scope="module")
def evaluation():
    return corefeat.evaluate("sample")


def test_the_demos_tests_agree_with_its_intervals(evaluation):
    table = evaluation.differences
    assert (table.eval("low > 0 or high < 0") == (table["p"] < 0.05)).all()
    assert list(table["significant"]) == list(table["metric"] != "precision")


def test_only_a_score_that_holds_by_definition_has_no_width(evaluation):
    table = evaluation.scores.query("low == high")
    assert set(zip(table["condition"], table["metric"], strict=True)) == {("always_yes", "recall")}


def test_a_small_p_value_is_not_written_as_zero():
    written = pd.read_csv(io.StringIO(csv_text(pd.DataFrame({"p": [2e-7, 3.21e-40]}))))
    np.testing.assert_allclose(written["p"], [2e-7, 3.21e-40])


@pytest.mark.parametrize("window", [None, 7])
def test_pair_intervals_know_the_training_documents_sizes(monkeypatch, window):
    seen = []
    monkeypatch.setattr(
        "corefeat.experiments.summary.training_sizes",
        lambda study: seen.append(training_sizes(study)) or np.array([10_000]),
    )
    result = corefeat.evaluate("sample", window=window)
    pairs = corefeat.pair_table("sample", sample="all", window=window, mentions="np")
    expected = pairs.groupby("document", observed=True)["coreferent"].sum()
    assert sorted(seen[0]) == sorted(expected[list(result.split["train"])])
    assert result.scores.query("condition == 'model'").eval("high - low").min() > 0.3


def test_compare_sizes_its_draws_for_all_its_tests(monkeypatch, sample, tmp_path):
    for number, file in enumerate(sorted(sample.iterdir())):
        (genre := tmp_path / f"genre{number % 4}").mkdir(exist_ok=True)
        (genre / file.name).write_bytes(file.read_bytes())
    families, test = [], corefeat.experiments.scoring.paired_test
    monkeypatch.setattr(
        "corefeat.experiments.scoring.paired_test",
        lambda *given, **named: families.append(named["family"]) or test(*given, **named),
    )
    result = corefeat.compare(tmp_path, by="genre", folds=2, features="soon")
    assert families == [len(result.differences)] * 4
    # Each genre's own 9 tests could find something, but not all that are corrected together.
    tests = result.differences["p"].count()
    assert any(f"9 test documents and {tests} tests, no diff" in each for each in result.notes)


def test_score_corrects_for_its_metrics_and_keeps_its_bounds_within_1(tmp_path):
    key = corefeat.read_corpus("sample")
    result = corefeat.score(key, key, against=write_spoiled(tmp_path / "other.jsonl", key, 0.05))
    table = result.differences
    np.testing.assert_allclose(table["f1_p_holm"], holm(table["f1_p"].to_numpy()))
    assert (table["f1_p_holm"] > table["f1_p"]).all()
    assert ((table["f1_low"] > 0) == (table["f1_p"] < 0.05)).all()
    assert (result.scores["f1_low"] < 1).all()
    assert (result.scores["f1_high"] == 1).all()
