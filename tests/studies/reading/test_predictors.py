import json
from dataclasses import replace

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import corefeat

HEADER = "story\tsent\ttok\tzone\tword\tpos\tante_sent\tante_tok\tante_word\n"
# The paper's Figure 2.
WORDS = "Aqua thought he was lucky to see a cloud pouring its rain onto him"
TAGS = "NNP VBD PRP VBD JJ TO VB DT NN VBG PRP$ NN IN PRP"
LINKS = {3: 1, 11: 9, 14: 3}


def table(links=LINKS, words=WORDS):
    rows = [
        f"1\t0\t{at}\t{at}\t{word}\t{tag}\t" + (f"0\t{links[at]}\t_" if at in links else "_\t_\t_")
        for at, (word, tag) in enumerate(zip(words.split(), TAGS.split(), strict=True), 1)
    ]
    return HEADER + "\n".join(rows) + "\n"


@pytest.fixture
def saved(tmp_path):
    def save(text, name="links.tsv"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return save


@pytest.mark.parametrize("year", [2017, 2024])
def test_both_counts_follow_from_the_first_nine_columns(year, data, saved):
    lines = (data / f"naturalstories/coref/derived-coref-{year}.tsv").read_text().splitlines()
    rows = [line.split("\t") for line in lines]
    found = corefeat.predictors(saved("\n".join("\t".join(row[:9]) for row in rows)))
    expected = pd.DataFrame(rows[1:], columns=rows[0])
    assert len(found) == 11_729
    for name in ("story", "sent", "tok", "zone", "link_depth", "prev_mentions"):
        assert found[name].astype(str).tolist() == expected[name].tolist()


def test_the_papers_example(saved):
    found = corefeat.predictors(saved(table()))
    assert found["link_depth"].tolist() == [0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 2]
    anaphors = found[found["is_anaphor"] == 1]
    assert anaphors["distance_words"].tolist() == [2, 2, 11]
    assert anaphors["distance_referents"].tolist() == [1, 1, 5]
    assert anaphors["word_length"].tolist() == [2, 3, 3]


@settings(max_examples=20)
@given(st.dictionaries(st.integers(2, 14), st.integers(0, 99)))
def test_depth_is_the_antecedents_plus_one_and_at_most_the_count(saved, choices):
    links = {at: 1 + choice % (at - 1) for at, choice in choices.items()}
    found = corefeat.predictors(saved(table(links))).set_index("tok")
    depths = found["link_depth"]
    assert all(depths[at] == (depths[links[at]] + 1 if at in links else 0) for at in found.index)
    assert (depths <= found["prev_mentions"]).all()


def test_links_in_a_circle_end(saved):
    assert corefeat.predictors(saved(table({1: 3, 3: 1})))["link_depth"][[0, 2]].tolist() == [2, 1]


def test_chains_without_links_and_zones_without_numbers(saved):
    sentences = [["(", "Ann", ")", "did", "n't", "go", "."], ["She", "hid", "herself", "."]]
    document = {"doc_key": "a", "sentences": sentences, "clusters": [[[1, 1], [7, 7], [9, 9]]]}
    path = saved(json.dumps(document), "a.jsonl")
    found = corefeat.predictors(path, language="en")
    assert found["zone"].tolist() == [1, 1, 1, 2, 3, 4, 4, 5, 6, 7, 7]
    assert found["link_depth"].tolist() == found["prev_mentions"].tolist() == [0] * 7 + [1, 0, 2, 0]
    assert found["distance_words"].dropna().tolist() == [4, 2]
    assert found["distance_referents"].isna().all()  # there are no tags
    assert found["story_position"].unique().tolist() == [0.5, 1]
    shown = "item,word\n1,(Ann)\n1,didn't\n1,go.\n1,She hid\n1,herself.\n"
    found = corefeat.predictors(path, language="en", zones=saved(shown, "zones.csv"))
    assert found["zone"].tolist() == [1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5]


def test_a_spreadsheets_table_reads_the_same(saved):
    clean = corefeat.predictors(saved(table()))
    untidy = "\ufeffLinks;;;;;;;;\r\n" + table().replace(HEADER, HEADER.upper()).replace("\t", ";")
    pd.testing.assert_frame_equal(corefeat.predictors(saved(untidy, "links.csv")), clean)


def test_quote_marks_are_words(saved):
    words = WORDS.replace("lucky", '"').replace("cloud", '"')
    assert corefeat.predictors(saved(table(words=words)))["word"].tolist() == words.split()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("0\t9\t_", "4\t9\t_", "line 12: the antecedent, token 9 of sentence 4, is not in this"),
        ("0\t9\t_", "0\t9\train", "line 12: the antecedent, token 9 of sentence 0, is 'cloud'"),
        ("0\t5\t5", "0\t4\t5", "line 6: a token's number is repeated or skipped"),
        ("1\t0\t1\t1\t", "2\t0\t1\t1\t", "line 3: a token's number is repeated or skipped"),
        ("0\t5\t5", "0\t5\t9", "line 6: a zone's number"),
        ("0\t5\t5", "0\tfive\t5", "line 6: tok 'five' is not a number"),
        ("zone", "region", "no column zone; there are story, sent"),
    ],
)
def test_faults_are_located(old, new, message, saved, cli, tmp_path):
    path = saved(table().replace(old, new))
    assert message in cli.error("predictors", path, "-o", tmp_path / "out.csv")


@pytest.mark.parametrize("suffix", ["csv", "tsv", "parquet"])
def test_the_command_writes_the_table(suffix, saved, cli, tmp_path):
    path, out = saved(table()), tmp_path / f"out.{suffix}"
    assert "tokens 14, anaphors 3" in cli("predictors", path, "-o", out)
    read = {"csv": pd.read_csv, "tsv": pd.read_table, "parquet": pd.read_parquet}[suffix]
    assert read(out)["prev_mentions"].sum() == 4
    assert "this file is the corpus" in cli.error("predictors", path, "-o", path)


def test_a_stray_table_does_not_change_a_folders_format(sample, saved, tmp_path):
    (tmp_path / "a.xml").write_bytes((sample / "faro.xml").read_bytes())
    saved("name\tgenre\na\tnews\n", "metadata.tsv")
    assert corefeat.predictors(tmp_path)["is_anaphor"].any()


def test_a_text_without_coreference_is_named(saved, caplog):
    corpus = corefeat.read_corpus(saved(table()))
    corefeat.predictors(corpus)
    assert "No coreference" not in caplog.text
    bare = replace(corpus.documents[0], has_coreference=False)
    corefeat.predictors(replace(corpus, documents=[bare]))
    assert "No coreference is annotated in 1," in caplog.text
