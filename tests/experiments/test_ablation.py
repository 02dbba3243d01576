import re

import numpy as np
import pytest

import corefeat
from tests.memory.timbl import predictions, run_timbl
from tests.planted import answer, coin
from tests.scores import refitted, scored, values


@pytest.fixture(scope="module")
def result():
    return corefeat.ablate("sample")


def test_every_row_equals_refitting(result, tables):
    names = list(tables["train"].columns[:-1])
    assert values(result.scores, "all features") == refitted(*tables.values())
    for name in names:
        expected = refitted(*tables.values(), [each for each in names if each != name])
        assert values(result.scores, f"without {name}") == expected
    change = np.subtract(*(values(result.scores, c) for c in ("without NP_m2", "all features")))
    assert values(result.differences, "without NP_m2", column="difference") == pytest.approx(change)


def test_holms_correction_covers_the_whole_table(result):
    strongest = result.differences.sort_values("p").iloc[0]
    assert strongest["p_holm"] == pytest.approx(min(1, 141 * strongest["p"]))


def test_groups_sets_and_features_alone(tables, cli, tmp_path):
    others = [each.name for each in corefeat.list_features("-novel")]
    grouped = corefeat.ablate("sample", each="group", sets={"Mine": "novel", "two": ["PRON"]})
    assert grouped.differences["feature"].nunique() == 6
    for name in ("novel", "Mine"):
        assert values(grouped.scores, f"without {name}") == refitted(*tables.values(), others)
    alone = corefeat.ablate("sample", alone=True, only="HEAD_MATCH,NP_m2")
    assert values(alone.scores, "only HEAD_MATCH") == refitted(
        *tables.values(), ["HEAD_MATCH"], k=1
    )
    printed = cli("ablate", "sample", "--set", "far=SENT_DIST,WORD_DIST", "--out", tmp_path)
    assert re.search(r"far +[+−]\d", printed)


def test_shuffling_a_constant_column_changes_nothing():
    corefeat.feature(name="SAME")(lambda m1, m2: "x")
    result = corefeat.ablate("sample", only="SAME,NUMBER_AGR", shuffled=True)
    assert values(result.differences, "shuffled SAME", column="difference") == [0, 0, 0]
    assert all(values(result.differences, "shuffled NUMBER_AGR", column="difference"))


@pytest.fixture(scope="module")
def ancora(data):
    """Some of AnCora's train and dev documents, few enough for TiMBL to be quick."""
    train, dev = ((data / f"ancora-es/split/{p}.txt").read_text().split() for p in ("train", "dev"))
    return corefeat.read_corpus("ancora-es", documents=train[::8] + dev[::6])


def timbl_scores(program, folder, train, test, features, k):
    ignored = [str(at) for at, name in enumerate(train.columns[:-1], 1) if name not in features]
    tables = (each.astype("string").fillna("?") for each in (train, test))
    lines = run_timbl(program, folder, *tables, f"-k{k}", f"-mO:I{','.join(ignored)}")
    return scored(test["coreferent"], np.array(predictions(lines)) == "True")


def test_ablation_rows_and_selection_steps_equal_timbl(ancora, program, tmp_path):
    train, dev = (corefeat.pair_table(ancora, part=each) for each in ("train", "dev"))
    tried = ["HEAD_MATCH", "NP_m2", "WORD_DIST"]
    ablation = corefeat.ablate(ancora, test_on="dev", only=tried)
    for name in tried:
        expected = timbl_scores(program, tmp_path, train, dev, set(train) - {name}, k=5)
        assert values(ablation.scores, f"without {name}") == expected

    path = corefeat.select(ancora, test_on="dev", choose_on="test", steps=12, all_pairs=False).path
    for step in (2, 7, 12):
        kept = path[(path["step"] == step) | (path["step"] < step) & (path["action"] == "added")]
        expected = timbl_scores(program, tmp_path, train, dev, set(kept["feature"]), k=1)
        assert path.loc[path["step"] == step, "value"].tolist() == expected


def test_shuffling_finds_a_planted_feature_among_random_ones(data):
    corpus = corefeat.read_corpus("ancora-es")
    corefeat.feature(name="PLANTED", vectorized=True)(answer(corpus, {"train": 0.3, "dev": 0.3}))
    for number in range(20):
        corefeat.feature(name=f"COIN{number}", vectorized=True)(coin(str(number)))
    result = corefeat.ablate(corpus, test_on="dev", only="custom", shuffled=True)
    falls = result.differences.query("difference < 0")
    assert falls.query("significant and metric == 'f1'")["feature"].tolist() == ["PLANTED"]
    # Even uncorrected, few coins seem to help.
    assert len(falls.query("p < 0.05 and metric == 'f1' and feature != 'PLANTED'")) <= 2


def test_a_test_that_cannot_succeed_is_not_reported_as_a_null_finding(result):
    assert "too few test documents for any effect" in result.report.finding
    assert "too few" not in corefeat.ablate("sample", only="NP_m2").report.finding


def test_naming_a_feature_tries_its_whole_group():
    result = corefeat.ablate("sample", each="group", only="HEAD_MATCH")
    assert [len(each) for each in result.record["settings"]["units"].values()] == [21]


def test_smoten_never_sees_the_feature_left_out():
    options = {"sample": "smoten", "all_pairs": False}
    ablated = corefeat.ablate("sample", only="FUNCTION_TRANS", **options).scores
    expected = corefeat.evaluate("sample", features="-FUNCTION_TRANS", **options).scores
    assert values(ablated, "without FUNCTION_TRANS") == values(expected, "model")
