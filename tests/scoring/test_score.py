import json
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import corefeat
from corefeat.chains.metrics import MEASURES
from corefeat.corpus import open_corpus
from corefeat.scoring.counting import METRICS, scores_of
from tests.scoring.responses import ORACLES, chains, spoiled, write, write_spoiled

WORDS = list("abcdefghijkl")
A, B, C, D = ((at, at) for at in range(4))
spans = st.tuples(st.integers(3, 8), st.integers(0, 3)).map(lambda s: (s[0], sum(s)))
labelled = st.dictionaries(spans, st.integers(0, 4))


@pytest.fixture(scope="module")
def key():
    return corefeat.read_corpus("sample")


@pytest.fixture
def files(tmp_path):
    def both(key, response):
        sides = {"key.jsonl": key, "response.jsonl": response}
        return [write(tmp_path / name, [("d", WORDS, own)]) for name, own in sides.items()]

    return both


def measures(result, metric):
    return [result.as_dict()[metric][each] for each in MEASURES]


def is_perfect(result):
    return (result.scores["f1"] == 1).all()


@given(labelled, labelled)
def test_files_score_as_scorch_scores_their_chains(files, first, second):
    key, response = (
        [{span for span in side if side[span] == each} for each in set(side.values())]
        for side in (first, second)
    )
    key, response = [*key, {A, B}, {C}], [*response, {A}, {B, C}]
    result = corefeat.score(*files(key, response))
    for name, oracle in ORACLES.items():
        assert measures(result, name) == pytest.approx(oracle(key, response), abs=1e-8)


def test_litbank_scores_as_in_scorch(data, tmp_path):
    source = open_corpus("litbank")
    corpus = source.read(source.names[:5])
    result = corefeat.score(corpus, write_spoiled(tmp_path / "r.jsonl", corpus, 0.2))
    for document, row in zip(corpus, scores_of(result.counts.to_numpy()), strict=True):
        for name, oracle in ORACLES.items():
            ours = [row[METRICS.index(name + end)] for end in MEASURES.values()]
            assert ours == pytest.approx(oracle(chains(document), spoiled(document, 0.2)))


@pytest.mark.parametrize("suffix", ["conllu", "conll", "jsonl"])
@pytest.mark.parametrize("policy", [None, "np", "semeval"])
def test_a_converted_corpus_is_perfect(key, tmp_path, suffix, policy):
    corefeat.convert(key, file := tmp_path / f"x.{suffix}", mentions=policy)
    assert is_perfect(corefeat.score(key, file, mentions=policy))
    assert is_perfect(corefeat.score(key, file, mentions=policy, match="head"))
    assert is_perfect(corefeat.score(file, key)) == (policy is None)


@pytest.mark.parametrize("name", ["corefud/CorefUD_Spanish-AnCora", "gum", "cdt"])
def test_converted_real_corpora_are_perfect(data, tmp_path, name):
    source = open_corpus(data / name if "/" in name else name)
    names = source.parts(source.outline.split)["dev"] if source.outline.split else source.names
    corpus = source.read(names[:8])
    for file in (tmp_path / "x.conllu", tmp_path / "x.jsonl"):
        corefeat.convert(corpus, file)
        assert is_perfect(corefeat.score(corpus, file))


def test_zeros_are_scored_unless_a_format_cannot_hold_them(key, tmp_path):
    corefeat.convert(key, flat := tmp_path / "x.conll")
    assert "zeros:ignore" in corefeat.score(key, flat).signature
    corefeat.convert(flat, without := tmp_path / "x.conllu")
    for result in (corefeat.score(key, without), corefeat.score(key, flat, zeros="linear")):
        recall, precision, _ = measures(result, "mentions")
        assert (recall, precision) == (pytest.approx(1 - 110 / 948), 1)


def test_a_repeat_leaves_the_later_entity_only_if_the_key_has_the_span(files):
    result = corefeat.score(*files([[A, B], [C]], [[A, B], [B, C]]))
    assert is_perfect(result)
    note = "Repeats of a key mention, left out of response.jsonl (in d, token 2, entity 1): 1."
    assert note in result.notes
    invented = corefeat.score(*files([[A, B], [C]], [[A, B, D], [C, D]]))
    assert measures(invented, "ceafm")[:2] == [1, 3 / 5]


def test_copies_of_a_span_in_the_key_find_their_own_entities(files):
    assert is_perfect(corefeat.score(*files([[A, B], [A, C]], [[A, C], [A, B]])))
    assert measures(corefeat.score(*files([[A, B], [A, C]], [[A, C], [B]])), "muc")[:2] == [0.5, 1]


def test_singletons_go_before_they_can_take_a_partner(files):
    sides = files([[(0, 0), (5, 8)]], [[(0, 0), (5, 5), (6, 6), (7, 7), (8, 8)], [(5, 8)]])
    assert measures(corefeat.score(*sides, match="partial"), "muc")[0] == 0
    assert measures(corefeat.score(*sides, match="partial", singletons=False), "muc")[0] == 1


def test_a_response_of_bare_spans_takes_its_heads_from_the_keys_tree(key, tmp_path):
    document = key[0]
    heads = {}
    for span, entity, _ in document.mentions:
        if span.start < span.end:
            heads.setdefault(entity, []).append((span.start, span.head))
    file = write(tmp_path / "r.jsonl", [("x", [t.form for t in document.tokens], heads.values())])
    exact, by_head = (
        measures(corefeat.score(key, file, documents=[document.name], match=each), "mentions")[0]
        for each in ("exact", "head")
    )
    assert exact < by_head == 1


def test_corefud_sets_three_defaults_that_options_override(cli):
    def signature(*options):
        return json.loads(cli("score", "sample", "sample", "--json", *options))["signature"]

    assert "match:exact|zeros:verb|singletons:true" in signature()
    assert "match:head|zeros:dependent|singletons:false" in signature("--corefud")
    chosen = signature("--corefud", "--match", "EXACT", "--singletons")
    assert "match:exact|zeros:dependent|singletons:true" in chosen


def test_no_mentions_score_zero_in_a_response_and_are_refused_in_a_key(files, cli):
    assert not corefeat.score(*files([[A, B]], [])).scores["f1"].any()
    assert "has no mentions to score" in cli.error("score", *files([], [[A, B]]))


def test_a_key_without_singletons_is_pointed_out_where_they_would_count(files):
    sides = files([[A, B]], [[A, B], [C], [D]])
    assert "0% of the key's entities and 67%" in str(corefeat.score(*sides).notes)
    assert "Singletons" not in str(corefeat.score(*sides, singletons=False).notes)
    assert "Singletons" not in str(corefeat.score(*reversed(sides)).notes)


def test_unannotated_documents_of_the_key_are_pointed_out(tmp_path):
    key = write(tmp_path / "key.jsonl", [("a", WORDS, [[A, B]]), ("b", WORDS[1:], [])])
    note = corefeat.score(key, key).notes[0]
    assert "in 1 document, where every link counts as wrong: b." in note


def test_two_responses_get_a_paired_test(key, tmp_path, cli):
    good, bad = (write_spoiled(tmp_path / f"{n}.jsonl", key, n / 10) for n in (1, 3))
    content = json.loads(cli("score", "sample", good, "--against", bad, "--json"))
    first, second, change = (
        e["conll"] for e in (content, content["against"], content["difference"])
    )
    assert second["f1_high"] < first["f1_low"] < first["f1"] < first["f1_high"]
    assert 0 < change["f1_low"] < change["f1"] == first["f1"] - second["f1"]
    assert change["f1_p"] < 0.001
    assert f"{100 * change['f1']:+.2f}" in cli("score", "sample", good, "--against", bad)
    same = corefeat.score(key, good, against=good)
    assert (same.differences.loc["conll", ["f1", "f1_low", "f1_p"]] == [0, 0, 1]).all()
    assert same.against.equals(same.scores)


def test_copies_of_one_text_give_no_interval(tmp_path):
    file = write(tmp_path / "x.jsonl", [(f"d{n}", WORDS, [[A, B]]) for n in range(12)])
    result = corefeat.score(file, file)
    assert result.as_dict()["conll"]["f1_low"] is None
    assert "Intervals need at least 9 documents" in repr(result)
    assert "CEAF-e" in result._repr_html_()


def test_a_part_of_the_key_is_scored_whether_or_not_the_response_has_the_rest(key, tmp_path, cli):
    names = open_corpus("sample").parts(key.split)["test"]
    whole = write_spoiled(tmp_path / "whole.jsonl", key, 0.2)
    some = write_spoiled(tmp_path / "some.jsonl", [d for d in key if d.name in names], 0.2)
    first, second = (corefeat.score("sample", each, part="test") for each in (whole, some))
    assert first.documents == names
    assert np.array_equal(first.counts, second.counts)
    assert "whole.jsonl has 24 more documents, not scored." in first.notes
    assert "the key has 36 documents and some.jsonl has 12" in cli.error("score", "sample", some)
    assert "only whole.jsonl has" in cli.error("score", some, whole)


def test_documents_pair_by_name_then_by_words_and_never_by_order(tmp_path):
    own = [(WORDS, [[A, B]]), (WORDS, [[B, C]]), (WORDS[:5], [[C, D], [A]])]
    key, renamed, unknown = (
        write(tmp_path / f"{at}.jsonl", [(n, *each) for n, each in zip(names, own, strict=True)])
        for at, names in enumerate([("a b.xml", "c", "z"), ("A_B", "x/c.conll", "0"), "pqz"])
    )
    assert is_perfect(corefeat.score(key, renamed))
    with pytest.raises(corefeat.CorefeatError, match=r"xml and c; only 2\.jsonl has p and q"):
        corefeat.score(key, unknown)


def test_other_token_counts_name_the_document_and_the_place(tmp_path, cli):
    key = write(tmp_path / "k.jsonl", [("d", WORDS, [[A, B]])])
    short = write(tmp_path / "r.jsonl", [("e", ["a", *WORDS[2:]], [])])
    expected = "error: d has 12 tokens in the key and 11 in r.jsonl; token 2 is 'b' and 'c'"
    assert cli.error("score", key, short) == expected


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--match", "fuzzy"], "choose from exact, partial, head"),
        (["--zeros", "yes"], "choose from verb, linear, dependent, ignore"),
        (["--part", "dev"], "name both the split and the part"),
        (["--split", "."], "name both the split and the part"),
        (["--mentions", "np"], "finds no mentions"),
    ],
)
def test_bad_options(files, cli, options, cause):
    assert cause in cli.error("score", *files([[A, B]], [[A, B]]), *options)


def test_too_many_possible_matches_are_refused(files, cli, monkeypatch):
    monkeypatch.setattr("corefeat.scoring.matching.MOST_COMPARISONS", 3)
    sides = files([[(0, 5), (1, 5)]], [[(2, 5), (3, 5)]])
    assert "over 3 comparisons" in cli.error("score", *sides)


def test_the_command_needs_no_heavy_library(files):
    command = [sys.executable, "-X", "importtime", "-m", "corefeat", "score"]
    done = subprocess.run([*command, *files([[A, B]], [[A]])], capture_output=True, text=True)
    assert "CoNLL" in done.stdout
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert imported & {"numpy", "pandas", "sklearn", "numba", "matplotlib"} == {"numpy"}
