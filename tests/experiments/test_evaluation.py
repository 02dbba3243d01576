import json
import os
import shutil

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import precision_recall_fscore_support

import corefeat
from corefeat.pairs import sampling
from tests.scores import values


@pytest.fixture(scope="module")
def result():
    return corefeat.demo()


@pytest.mark.parametrize("test_set", ["representative", "all"])
def test_scores_are_those_of_the_exported_tables(result, split, test_set):
    train = corefeat.pair_table("sample", part="train")
    test = corefeat.pair_table("sample", documents=split / "test.txt", sample=test_set)
    labels, gold = train.pop("coreferent"), test.pop("coreferent")
    predictions = {
        "model": corefeat.MemoryBasedClassifier().fit(train, labels).predict(test),
        "head_match": test["HEAD_MATCH"].fillna(False).astype(bool),
        "always_yes": [True] * len(test),
    }
    for condition, predicted in predictions.items():
        expected = precision_recall_fscore_support(gold, predicted, average="binary")[:3]
        assert values(result.scores, condition, test_set) == pytest.approx(expected)

    is_dropped = test["ELLIP_m2"].to_numpy()
    expected = precision_recall_fscore_support(
        gold[is_dropped], predictions["model"][is_dropped], average="binary"
    )
    dropped = result.anaphor_types[result.anaphor_types["anaphor"] == "elliptical"]
    assert values(dropped, "model", test_set) == pytest.approx(expected[:3])


def test_intervals_surround_their_scores(result):
    model = result.scores[result.scores["condition"] == "model"]
    assert ((model["low"] < model["value"]) & (model["value"] < model["high"])).all()


def test_batches_change_no_score(result, monkeypatch):
    monkeypatch.setattr(sampling, "BATCH_SIZE", 700)
    monkeypatch.setattr("corefeat.trials.tables.MOST_PAIRS_KEPT", 0)
    pd.testing.assert_frame_equal(corefeat.demo().scores, result.scores)


def test_scores_depend_on_the_seed_alone(folder, split, tmp_path, monkeypatch):
    def scores(name, **options):
        corefeat.evaluate(folder, split=split, out=tmp_path / name, **options)
        return (tmp_path / name / "scores.csv").read_bytes()

    first = scores("first", jobs=1)
    walk = os.walk
    monkeypatch.setattr(os, "walk", lambda *a, **k: [(p, d, f[::-1]) for p, d, f in walk(*a, **k)])
    for file in split.iterdir():
        file.write_text("\n".join(reversed(file.read_text().split())))
    assert scores("reversed", jobs=3) == first != scores("reseeded", seed=1)


def test_a_saved_split_repeats_the_run(folder, tmp_path):
    first = corefeat.evaluate(folder, out=tmp_path / "run", seed=3)
    again = corefeat.evaluate(folder, split=tmp_path / "run/split", seed=3)
    pd.testing.assert_frame_equal(again.scores, first.scores)
    assert any("too few test documents" in note for note in first.notes)


def test_run_folder(result, tmp_path):
    result.save(tmp_path)
    scores = pd.read_csv(tmp_path / "scores.csv")
    assert list(scores)[:6] == ["condition", "test_set", "metric", "value", "low", "high"]
    assert scores["value"].tolist() == pytest.approx(result.scores["value"].tolist(), abs=1e-6)
    record = json.loads((tmp_path / "run.json").read_text())
    assert record["corpus"]["fingerprint"] == corefeat.read_corpus("sample").fingerprint
    assert (record["seed"], record["versions"]["corefeat"]) == (0, corefeat.__version__)
    assert all((tmp_path / name).is_file() for name in record["files"])


def test_notes_count_unannotated_documents(folder, split, unannotate):
    unannotate(folder / (split / "train.txt").read_text().split()[0])
    assert (
        "Documents left out for having no coreference annotation: 1."
        in corefeat.evaluate(folder).notes
    )
    assert any(
        "a list names them: 1." in note for note in corefeat.evaluate(folder, split=split).notes
    )


def test_notes_name_limited_and_constant_features():
    corefeat.feature(name="SAME")(lambda m1, m2: "x")
    notes = "\n".join(
        corefeat.evaluate("sample", features="SAME,VERB_MATCH", all_pairs=False).notes
    )
    assert "No WordNet was given, so only the same lemma or sense matches in VERB_MATCH." in notes
    assert "without effect: SAME." in notes


def test_different_experiments_have_different_signatures(folder, split):
    first = corefeat.evaluate(folder, split=split, features="-HEAD_MATCH", all_pairs=False).report
    assert "without HEAD_MATCH" in first.method
    second = corefeat.evaluate(folder, split=split, features="-PRON_m1", all_pairs=False).report
    (split / "train.txt").rename(split / "old")
    (split / "test.txt").rename(split / "train.txt")
    (split / "old").rename(split / "test.txt")
    third = corefeat.evaluate(folder, split=split, features="-PRON_m1", all_pairs=False).report
    assert len({first.signature, second.signature, third.signature}) == 3


def test_copies_of_a_text_do_not_earn_an_interval(folder):
    shutil.copytree(folder, folder / "backup")
    result = corefeat.evaluate(folder, out=folder / "run", seed=np.int64(1))
    assert result.data["documents"].iloc[-1] == 14
    assert result.scores["low"].isna().all()
    assert corefeat.evaluate(folder, out=folder / "run", seed=1).notes == result.notes


def test_notes_warn_of_misleading_scores(folder):
    notes = " ".join(corefeat.evaluate(folder, features="QUOTES", language="gl-ES").notes)
    assert "never answered yes" in notes
    assert "no profile of the language gl" in notes


def snapshot(folder):
    return {file: file.read_bytes() for file in folder.rglob("*.*")}


def test_another_run_is_never_overwritten_unasked(folder, tmp_path):
    out = tmp_path / "run"
    corefeat.evaluate(folder, out=out)
    before = snapshot(out)
    corefeat.evaluate(folder, out=out)
    held_out = shutil.move(min(folder.iterdir()), tmp_path)
    for other_settings in ({"seed": 1}, {}):
        with pytest.raises(corefeat.CorefeatError, match="holds another run"):
            corefeat.evaluate(folder, out=out, **other_settings)
    assert snapshot(out) == before

    (out / "mine.txt").write_text("keep")
    corefeat.evaluate(folder, test=held_out, out=out, overwrite=True)
    assert (out / "scores.csv").read_bytes() != before[out / "scores.csv"]
    assert (out / "mine.txt").exists()
    assert not (out / "split/train.txt").exists()


def test_a_users_own_file_is_not_overwritten(result, tmp_path):
    (tmp_path / "scores.csv").write_text("mine")
    with pytest.raises(corefeat.CorefeatError, match=r"scores\.csv: no run made this file"):
        result.save(tmp_path)
    assert snapshot(tmp_path) == {tmp_path / "scores.csv": b"mine"}


def test_model_a_on_ancora_dev(data):
    result = corefeat.evaluate("ancora-es", wordnet=data / "wordnet", test_on="dev")
    _, recall, f1 = values(result.scores, "model", "representative")
    _, recall_on_all, f1_on_all = values(result.scores, "model", "all")
    assert f1 > 0.78
    assert recall == recall_on_all
    assert 0.3 < f1_on_all < f1 / 2
