import re
import shlex

import pandas as pd
import pytest

import corefeat
from tests.memory.timbl import random_task, run_timbl

TRAIN, TEST = random_task(4, rows=150, largest=60)


@pytest.fixture(autouse=True)
def _in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    TRAIN.to_csv("train", header=False, index=False)
    TEST.to_csv("test", header=False, index=False)


def lines(folder, name="ours"):
    return (folder / name).read_text().splitlines()


@pytest.mark.parametrize(
    "options",
    [
        "",
        "-k5 -mO:N3:I2,5-6 -w2",
        "-k 3 -m M -w x2 -d ID -L 4",
        "-mJ:DC1 -w0 -dED:0.5:2 -k3 +v db",
        "-k3 -w4 +vdb -G0 --clones=2 -p 1000",
        "-a1",
        "-a1 -w0 +vdi",
        "-a 1 -wig +D +vdb",
        "-k2 -T2 -mO:I3,4 -w0 +vdb+di",
    ],
)
def test_output_lines_are_timbls(cli, program, tmp_path, options):
    if "-T2" in options:
        train, test = (
            table[["f0", "label", "f1", "f2", "f3", "f4", "f5"]] for table in (TRAIN, TEST)
        )
    else:
        train, test = TRAIN, TEST
    expected = run_timbl(program, tmp_path, train, test, *shlex.split(options))
    cli("knn", "train", "test", "-o", "ours", *shlex.split(options))
    assert lines(tmp_path) == expected


@pytest.mark.parametrize("options", [[], ["--sloppy=true"]])
def test_leave_one_out_as_timbl_spells_it(cli, program, tmp_path, options):
    expected = run_timbl(program, tmp_path, TRAIN, None, *options)
    cli("knn", "-f", "train", "-t", "leave_one_out", "-o", "ours", *options)
    assert lines(tmp_path) == expected


def test_weights_files_go_both_ways(cli, program, tmp_path):
    expected = run_timbl(program, tmp_path, TRAIN, TEST, "-wsv", "-mO:I2", "-W", "theirs")
    cli("knn", "train", "test", "-mO:I2", "-w", "theirs:4", "-o", "ours", "-W", "mine")
    assert lines(tmp_path) == expected
    assert run_timbl(program, tmp_path, TRAIN, TEST, "-mO:I2", "-w", "mine:4") == expected


def test_scores_are_scikit_learns(cli):
    from sklearn.metrics import precision_recall_fscore_support

    result = corefeat.knn("train", "test", options="-k3")
    expected = precision_recall_fscore_support(TEST["label"], result.predicted)
    assert result.scores[["precision", "recall", "f1"]].T.to_numpy() == pytest.approx(
        pd.DataFrame(expected[:3])
    )
    printed = cli("knn", "train", "test", "-k3", "+vcm+f")
    assert re.search(rf"c00( +\d+){{3}} +{100 * expected[0][0]:.2f} ", printed)
    assert f"({(TEST['label'] == result.predicted).sum()}/150)" in printed
    assert "gain_ratio" in printed
    assert not cli("knn", "train", "test", "+vs")


def test_exported_pairs_are_classified_without_their_ids(sample, tmp_path):
    predictions = []
    for suffix in ("data", "csv", "parquet", "arff"):
        for part in ("train", "test"):
            corefeat.export_pairs(
                "sample", f"{part}.{suffix}", documents=sample.parent / f"split/{part}.txt"
            )
        result = corefeat.knn(f"train.{suffix}", f"test.{suffix}", options="-k5 -mO:N19-21")
        assert len(result.feature_statistics) == 47
        predictions.append(result.predicted.tolist())
    assert all(each == predictions[0] for each in predictions)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("-q2", "-q2 is not supported"),
        ("-R 7", "-R is not supported"),
        ("+x", "+x is not supported"),
        ("--Beam=3", "--Beam=3 is not supported"),
        ("-a2", "-a2 is not supported"),
        ("-mC", "-mC is not supported"),
        ("-w5", "-w5 is not supported"),
        ("-dXY", "-dXY is not supported"),
        ("+vn", "+vn is not supported"),
        ("-FSparse", "unknown format 'Sparse'"),
        ("-mO:N9", "9 is not among the 6"),
        ("-mO:N1:M1-2", "feature 1 two metrics"),
        ("-mO:N", "expected a metric and features"),
        ("-mO:I1-6", "every feature is ignored"),
        ("-k0", "k must be"),
        ("-kfive", "invalid int value"),
        ("-T9", "cannot be column 9"),
        ("--jobs 0", "other than 0"),
        ("-w train", "train, line 1: expected a feature's number"),
        ("-W ours", "named twice"),
        ("-w absent.wgt", "no such file of weights"),
        ("-o test", "is a table to read"),
        ("third", "one training table and one test table"),
    ],
)
def test_bad_options(cli, tmp_path, options, message):
    assert message in cli.error("knn", "train", "test", "-o", "ours", *shlex.split(options))
    assert not (tmp_path / "ours").exists()
