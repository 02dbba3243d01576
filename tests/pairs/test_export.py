import csv
import shutil

import numpy as np
import pandas as pd
import pytest
from scipy.io import arff

import corefeat
from corefeat.pairs import sampling


@pytest.fixture(scope="module")
def corpus():
    return corefeat.read_corpus("sample")


@pytest.fixture(scope="module")
def expected(corpus):
    """The table as text, ids first."""
    return spelled(corefeat.pair_table(corpus).reset_index())


def spelled(table):
    flags = table.select_dtypes(["bool", "boolean"]).astype("string").fillna("?").map(str.lower)
    return table.assign(**flags).astype(str)


@pytest.fixture(autouse=True)
def _several_batches(monkeypatch):
    monkeypatch.setattr(sampling, "BATCH_SIZE", 2500)


def as_text(path, **options):
    return pd.read_csv(path, dtype=str, keep_default_na=False, **options)


def test_columns_are_the_features_and_the_label(corpus):
    table = corefeat.pair_table(corpus)
    assert list(table) == [*(each.name for each in corefeat.list_features()), "coreferent"]
    assert not table.select_dtypes(exclude="boolean").isna().any(axis=None)


def test_ids_lead_back_to_the_text(corpus):
    documents = {document.name: document for document in corpus}
    for row in corefeat.pair_table(corpus).reset_index().iloc[::37].itertuples():
        document = documents[row.document]
        words = [document.tokens[position].form for position in range(row.m2_start, row.m2_end)]
        assert row.m2_text == (" ".join(words) or "∅")
        sentence = document.sentences[row.m2_sentence]
        assert sentence.start <= row.m2_start <= row.m2_end <= sentence.end
        assert row.m1_id < row.m2_id


def test_csv(corpus, expected, tmp_path):
    export = corefeat.export_pairs(corpus, tmp_path / "pairs.CSV")
    assert (export.pairs, export.positives) == (
        len(expected),
        (expected["coreferent"] == "true").sum(),
    )
    written = as_text(tmp_path / "pairs.CSV")
    texts = ["m1_text", "m2_text"]
    written[texts] = written[texts].map(lambda text: text.removeprefix("'"))
    pd.testing.assert_frame_equal(written, expected)


def test_parquet(corpus, expected, tmp_path):
    corefeat.export_pairs(corpus, tmp_path / "pairs.parquet")
    table = pd.read_parquet(tmp_path / "pairs.parquet")
    assert (table["coreferent"].dtype, table["WORD_DIST"].dtype) == (bool, "int64")
    pd.testing.assert_frame_equal(spelled(table), expected)


def test_c45_holds_only_what_a_learner_should_see(corpus, expected, tmp_path):
    data, names, ids = corefeat.export_pairs(corpus, tmp_path / "pairs.data").files
    assert (
        as_text(data, header=None).to_numpy().tolist() == expected.iloc[:, 11:].to_numpy().tolist()
    )
    assert as_text(ids)["m2_start"].tolist() == expected["m2_start"].tolist()
    lines = names.read_text().splitlines()
    assert lines[:3] == ["true, false.", "", "PRON_m1: true, false."]
    assert {"HEAD_MATCH: true, false, ?.", "WORD_DIST: continuous."} <= set(lines)


def test_arff_loads_in_scipy_with_the_question_mark_as_a_value(corpus, expected, tmp_path):
    path, _ = corefeat.export_pairs(corpus, tmp_path / "pairs.arff").files
    assert "@attribute HEAD_MATCH {true,false,'?'}" in path.read_text()
    assert ",?," not in path.read_text()
    rows, meta = arff.loadarff(path)
    assert meta.names() == list(expected.columns[11:])
    assert rows["WORD_DIST"].tolist() == expected["WORD_DIST"].astype(float).tolist()


def test_values_that_appear_in_late_batches_are_declared(corpus, tmp_path):
    corefeat.feature(name="WORD")(lambda m1, m2: f"w{m2.document}")
    path, _ = corefeat.export_pairs(corpus, tmp_path / "pairs.arff", features="WORD").files
    assert len(arff.loadarff(path)[1]["WORD"][1]) == len(corpus)


def test_text_stays_text(sample, tmp_path):
    shutil.copy(next(sample.iterdir()), tmp_path / "=SUM(1,2).xml")
    corefeat.feature(name="=ODD")(lambda m1, m2: '+a,"b"\nc')
    corefeat.export_pairs(tmp_path / "=SUM(1,2).xml", tmp_path / "pairs.csv", features="=ODD")
    with (tmp_path / "pairs.csv").open(newline="", encoding="utf-8") as file:
        header, row, *_ = csv.reader(file)
    assert (header[-2], row[0], row[-2]) == ("'=ODD", "'=SUM(1,2).xml", '\'+a,"b"\nc')
    corefeat.export_pairs(tmp_path / "=SUM(1,2).xml", tmp_path / "pairs.data", features="=ODD")
    assert {line.count(",") for line in (tmp_path / "pairs.data").read_text().splitlines()} == {1}


@pytest.mark.parametrize("name", ["pairs.csv", "pairs.parquet", "pairs.arff", "pairs.data"])
def test_a_failure_midway_leaves_the_old_file_alone(corpus, tmp_path, name):
    corefeat.feature(name="LATE")(lambda m1, m2: 1 // (m2.document - 35))
    (tmp_path / name).write_text("old")
    with pytest.raises(corefeat.CorefeatError, match="ZeroDivisionError"):
        corefeat.export_pairs(corpus, tmp_path / name)
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {name: "old"}


def test_another_tables_names_file_is_kept(corpus, tmp_path):
    (tmp_path / "mine.names").write_text("cat, dog.")
    with pytest.raises(corefeat.CorefeatError, match="describes another table"):
        corefeat.export_pairs(corpus, tmp_path / "mine.data")


def test_part_of_a_split(sample):
    table = corefeat.pair_table(sample, split=sample.with_name("split"), part="test")
    assert set(table.index.unique("document")) == set(
        (sample.parent / "split/test.txt").read_text().split()
    )
    with pytest.raises(corefeat.CorefeatError, match="both the split and the part"):
        corefeat.pair_table(sample, part="test")


def test_unknown_extension(cli, tmp_path):
    assert ".parquet" in cli.error("pairs", "sample", "-o", tmp_path / "pairs.xlsx")


@pytest.mark.parametrize("from_parquet", [False, True])
def test_truth_values_are_booleans(corpus, tmp_path, from_parquet):
    corefeat.feature(name="NEAR")(lambda m1, m2: m2.sentence == m1.sentence or None)
    corefeat.export_pairs(corpus, tmp_path / "pairs.csv")
    text, table = as_text(tmp_path / "pairs.csv"), corefeat.pair_table(corpus)
    if from_parquet:
        table = pd.read_parquet(*corefeat.export_pairs(corpus, tmp_path / "p.parquet").files)
    assert table["PRON_m1"].astype(bool).tolist() == (text["PRON_m1"] == "true").tolist()
    for name in ("HEAD_MATCH", "NEAR"):
        assert len(table[table[name] == True]) == (text[name] == "true").sum() > 0  # noqa: E712
        assert table[name].isna().sum() == (text[name] == "?").sum() > 0
        with pytest.raises(ValueError, match="cannot convert"):
            table[name].astype(bool)


def test_a_late_symbol_among_truth_values_is_not_made_false(corpus, tmp_path):
    corefeat.feature(name="LATE")(lambda m1, m2: m2.document < 35 or "maybe")
    with pytest.raises(corefeat.CorefeatError, match="'maybe' after only true and false"):
        corefeat.export_pairs(corpus, tmp_path / "pairs.parquet", features="LATE")


def test_missing_numbers_in_every_format_and_back_through_knn(corpus, tmp_path):
    def gap(m1, m2):  # missing only in late batches
        return None if m2.document > 30 and m2.sentence == m1.sentence else m2.start - m1.start

    corefeat.feature(name="WHOLE", values=int)(gap)
    corefeat.feature(name="REAL", values=float)(lambda *pair: gap(*pair) and gap(*pair) / 8)
    options = {"features": "HEAD_MATCH,WHOLE,REAL"}
    table = corefeat.pair_table(corpus, **options)
    numbers = table[["WHOLE", "REAL"]].astype(float).to_numpy()
    assert 0 < np.isnan(numbers).mean() < 1
    readers = {
        "csv": pd.read_csv,
        "parquet": pd.read_parquet,
        "arff": lambda path: pd.DataFrame(arff.loadarff(path)[0]),
        "data": lambda path: pd.read_csv(path, names=list(table), na_values="?"),
    }
    values = table.drop(columns="coreferent")
    model = corefeat.MemoryBasedClassifier(1, metric={"REAL": "numeric"})
    expected = model.fit(values, table["coreferent"]).predict(values).tolist()
    for suffix, read in readers.items():
        corefeat.export_pairs(corpus, file := tmp_path / f"pairs.{suffix}", **options)
        np.testing.assert_array_equal(read(file)[["WHOLE", "REAL"]].astype(float), numbers)
        result = corefeat.knn(file, tmp_path / "pairs.csv", options="-mO:N3")
        assert (result.predicted == "true").tolist() == expected, suffix


def test_a_users_integers_are_integers_and_strings_stay_strings():
    corefeat.feature(name="GAP")(lambda m1, m2: m2.sentence - m1.sentence)
    corefeat.feature(name="NEAR", values=[0, 1])(lambda m1, m2: int(m2.sentence == m1.sentence))
    corefeat.feature(name="SOME")(lambda m1, m2: 1 if m2.sentence == m1.sentence else None)
    corefeat.feature(name="CODE")(lambda m1, m2: str(m2.sentence - m1.sentence))
    table = corefeat.pair_table("sample", documents=["faro"], features="custom,SENT_DIST")
    is_near = table["SENT_DIST"] == 0
    assert 0 < is_near.sum() < len(table)
    for found in (table["GAP"] == 0, table["NEAR"].astype(bool), table["SOME"].notna()):
        assert found.tolist() == is_near.tolist()
    assert (table["CODE"] == "0").tolist() == is_near.tolist()
