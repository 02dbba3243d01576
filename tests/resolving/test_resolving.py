import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import corefeat
from corefeat.resolving import applying, resolver
from tests.conversion.chains import EXTENSIONS, chains, flat_chains, udapi_chains


@pytest.fixture(scope="module")
def corpus():
    return corefeat.read_corpus("sample")


@pytest.fixture(scope="module")
def resolved(resolvers, corpus):
    return {name: each.resolve(corpus) for name, each in resolvers.items()}


def jsonlines(file, *documents):
    """Each document is its words, its clusters and perhaps its language."""
    keys = ("sentences", "clusters", "language")
    records = (
        {"doc_key": f"d{at}", **dict(zip(keys, ([text.split()], *rest), strict=False))}
        for at, (text, *rest) in enumerate(documents)
    )
    file.write_text("".join(json.dumps(each) + "\n" for each in records))
    return file


def test_it_beats_leaving_every_mention_alone(resolvers, resolved, corpus):
    alone = resolvers["ranker"].card.model_copy(update={"thresholds": (2.0,) * 3})
    baseline = replace(resolvers["ranker"], card=alone).resolve(corpus)
    scores = (
        corefeat.score(corpus, each, mentions="np", part="test").as_dict()["conll"]["f1"]
        for each in (resolved["ranker"], baseline)
    )
    assert next(scores) > next(scores) + 0.1


@pytest.mark.parametrize("extension", EXTENSIONS)
def test_each_format_holds_the_predicted_chains(cli, models, resolved, tmp_path, extension):
    out = tmp_path / f"out.{extension}"
    printed = cli("resolve", models["ranker"], "sample", "--part", "test", "-o", out)
    written = corefeat.read_corpus(out)
    expected = [each for each in resolved["ranker"] if each.name in {d.name for d in written}]
    assert "Wrote 12 documents" in printed
    assert list(map(flat_chains, written)) == list(map(flat_chains, expected))
    if extension == "conllu":
        assert udapi_chains(out) == list(map(chains, expected))


@pytest.mark.parametrize("learner", ["ranker", "memory"])
@settings(max_examples=5)
@given(chosen=st.lists(st.integers(0, 35), min_size=1, max_size=3))
def test_a_documents_chains_do_not_depend_on_its_company(
    resolvers, resolved, corpus, learner, chosen
):
    apart = resolvers[learner].resolve(corpus[at] for at in chosen)
    assert list(map(chains, apart)) == [chains(resolved[learner][at]) for at in chosen]


def test_a_large_input_is_read_and_written_in_portions(resolvers, tmp_path, monkeypatch, caplog):
    whole = corefeat.resolve(resolvers["memory"], "sample", tmp_path / "whole.conllu")
    for module in (applying, resolver):
        monkeypatch.setattr(module, "TOKENS_AT_ONCE", 1500)
    caplog.clear()
    with caplog.at_level("INFO", "corefeat"):
        pieces = corefeat.resolve(resolvers["memory"], "sample", tmp_path / "pieces.conllu")
    stages = [each.split()[0] for each in caplog.messages]
    assert stages.count("Reading") > 2
    assert "Reading" in stages[stages.index("Resolving") :]
    assert pieces.file.read_bytes() == whole.file.read_bytes()


def test_singletons_follow_the_model_unless_told(cli, sample, tmp_path):
    file, model, out = sample / "faro.xml", tmp_path / "model", tmp_path / "out.conllu"
    corefeat.train(file, model, learner="memory", k=1, singletons=False)
    cli("resolve", model, file, "-o", out)
    without = corefeat.corpus_stats(out)
    cli("resolve", model, file, "-o", out, "--singletons")
    kept = corefeat.corpus_stats(out)
    assert without["singletons"] == 0 < kept["singletons"]
    assert kept["mentions"] - kept["singletons"] == without["mentions"] > 0


def test_documents_with_no_mention_or_one_are_kept(resolvers, tmp_path, caplog):
    texts = ("Llueve", [], "es"), ("Ana ríe", [[[0, 0]]], "es"), ("Nieva", [], "es")
    file = jsonlines(tmp_path / "in.jsonl", *texts)
    for each in resolvers.values():
        out = corefeat.resolve(each, file, tmp_path / "out.jsonl", mentions="annotated").file
        assert [len(d.mentions) for d in corefeat.read_corpus(out)] == [0, 1, 0]
    assert "finds no mentions in 2 of 3 documents" in caplog.text
    assert "syntactic trees, which the input lacks" in caplog.text
    assert not any(len(d.mentions) for d in resolvers["ranker"].resolve(corefeat.read_corpus(file)))
    assert "np policy, which needs syntax, finds no mentions in 3 of 3" in caplog.text
    assert resolvers["ranker"].resolve([]) == []


def test_unannotated_text_is_resolved_from_its_syntax(resolvers, resolved, tmp_path):
    file = corefeat.convert("sample", tmp_path / "in.conllu", documents=["faro"]).file
    rows = (line.split("\t") for line in file.read_text(encoding="utf-8").splitlines())
    bare = ("\t".join([*row[:9], "_"] if len(row) > 9 else row) for row in rows)
    file.write_text("\n".join(bare), encoding="utf-8")
    assert not len(corefeat.read_corpus(file)[0].mentions)
    written = corefeat.resolve(resolvers["ranker"], file, tmp_path / "out.conllu")
    assert 0 < written.entities < written.mentions


def test_languages(cli, models, tmp_path):
    file, out = tmp_path / "in.jsonl", tmp_path / "out.conllu"
    command = ["resolve", models["ranker"], file, "-o", out, "--mentions", "annotated"]
    jsonlines(file, ("Ann hurt herself", [[[0, 0], [2, 2]]], "en"))
    assert "the model is for the language es, and d0 is in en" in cli.error(*command)
    assert not out.exists()
    cli(*command, "--language", "es")
    jsonlines(file, ("Ana canta", [[[0, 0]]]))
    assert corefeat.read_corpus(file).language == "und"
    cli(*command)
    assert corefeat.read_corpus(out).language == "es"


def test_invalid_documents_stop_it_or_are_listed(cli, models, tmp_path, caplog):
    file, out = jsonlines(tmp_path / "in.jsonl", ("Ana ríe", [], "es")), tmp_path / "out.conll"
    command = ["resolve", models["memory"], file, "-o", out]
    file.write_text(file.read_text() + '{"doc_key": "z"}')
    assert "in.jsonl, line 2" in cli.error(*command)
    (listing := tmp_path / "list").write_text("z")
    assert "nothing could be read" in cli.error(*command, "--skip-invalid", "--documents", listing)
    assert not out.exists()
    cli(*command, "--skip-invalid", "--mentions=annotated")
    assert "Skipped as invalid: z (in.jsonl, line 2" in caplog.text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-o", "in.jsonl"], "this file is the corpus"),
        (["-o", "model", "--to", "conllu"], "this file is the model"),
        (["-o", "out.txt"], "name a .conllu, .conll, .jsonl or .html file"),
        (["--mentions", "semeval"], "has no 'semeval' mentions; see --mentions"),
        (["--mentions", "gold"], "unknown mention policy"),
        (["--part", "test"], "name both the split and the part"),
    ],
)
def test_bad_arguments_change_no_file(cli, models, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    jsonlines(tmp_path / "in.jsonl", ("Ana ríe", [], "es"))
    (tmp_path / "model").write_bytes(models["memory"].read_bytes())
    before = {each: each.read_bytes() for each in tmp_path.iterdir()}
    assert message in cli.error("resolve", "model", "in.jsonl", "-o", "out.conllu", *arguments)
    assert {each: each.read_bytes() for each in tmp_path.iterdir()} == before


def test_a_model_without_a_filter_is_refused_before_the_input_is_read(resolvers, tmp_path):
    with pytest.raises(corefeat.CorefeatError, match="has no filter"):
        corefeat.resolve(resolvers["ranker"], "absent", tmp_path / "a.conllu", mentions="predicted")
