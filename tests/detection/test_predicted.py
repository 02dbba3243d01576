"""`--mentions predicted`, in the filter, the runners and saved models."""

import json
from dataclasses import replace

import pytest

import corefeat
from corefeat.conversion.chains import without_chains
from corefeat.detection.finder import Finder
from corefeat.errors import CorefeatError

QUICK = {"mentions": "predicted", "params": {"rounds": 10, "learning_rate": 1}, "jobs": 1}


@pytest.fixture(scope="module")
def documents():
    return list(corefeat.read_corpus("sample"))


@pytest.fixture(scope="module")
def fitted(documents):
    return Finder.fit(documents[:24], 0, 1)


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    corefeat.train("sample", file := tmp_path_factory.mktemp("model") / "m", threshold=0.3, **QUICK)
    return file


def listed(spans):
    return [list(each) for each in spans]


def test_the_filter_keeps_most_mentions_of_unseen_text_and_drops_some_candidates(documents, fitted):
    finder, unseen = fitted[0], documents[24:]
    kept, everything = (
        each.described(unseen, each.spans(unseen, 1), None).gold
        for each in (finder, replace(finder, threshold=0))
    )
    assert kept.missed < 0.15 * kept.annotated
    assert kept.is_annotated.mean() > everything.is_annotated.mean()


def test_it_reads_no_annotation_and_survives_storing(documents, fitted):
    loaded, unseen = Finder.from_stored(fitted[0].stored()), documents[24:]
    bare = list(map(without_chains, unseen))
    assert listed(loaded.spans(bare, 1)) == listed(fitted[0].spans(unseen, 1))


def test_a_training_documents_mentions_are_not_found_from_its_own_answers(documents, fitted):
    own, seen = listed(fitted[1]), listed(fitted[0].spans(documents[:24], 1))
    assert len(own) == len(seen)
    assert own != seen


def test_a_runner_scores_as_the_scorer_does(model, tmp_path, cli):
    run = corefeat.evaluate("sample", learner="ranker", threshold=0.3, singletons=False, **QUICK)
    scores = run.scores[run.scores["condition"] == "model"].set_index("metric")["value"]
    corefeat.resolve(model, "sample", out := tmp_path / "out.conllu", part="test")
    scored = json.loads(cli("score", "sample", out, "--part", "test", "--no-singletons", "--json"))
    assert 0.3 < scores["mentions_recall"] < 1
    assert scores["conll"] == pytest.approx(scored["conll"]["f1"], abs=1e-6)
    assert any("have precision" in each for each in run.notes)


@pytest.mark.parametrize(
    ("runner", "options"),
    [
        ("evaluate", {}),
        ("crossval", {"folds": 2, "metric": "conll", "sample": "soon"}),
        ("ablate", {"only": "HEAD_MATCH", "metric": "muc", "sample": "soon"}),
        ("curve", {}),
    ],
)
def test_the_other_runners_take_it(runner, options):
    run = getattr(corefeat, runner)("sample", mentions="predicted", jobs=1, **options)
    assert run.record["settings"]["mentions"] == "predicted"
    assert run.scores["value"].max() > 0.3


def test_input_without_syntax_gives_no_chains(model, documents, tmp_path, caplog):
    (file := tmp_path / "bare.jsonl").write_text(
        '{"sentences": [["Ella", "vino"]], "clusters": []}'
    )
    (bare,) = corefeat.read_corpus(file, language="es")
    resolver = corefeat.Resolver.load(model)
    assert [len(each.mentions) for each in resolver.resolve([bare])] == [0]
    assert "needs syntax" in caplog.text
    assert [bool(len(d.mentions)) for d in resolver.resolve([bare, documents[0]])] == [False, True]


def test_parsed_input_without_mentions_is_not_told_that_it_needs_syntax(model, tmp_path, caplog):
    (file := tmp_path / "short.conllu").write_text(
        "1\tMuy\tmuy\tADV\t_\t_\t2\tadvmod\t_\t_\n2\tbien\tbien\tADV\t_\t_\t0\troot\t_\t_\n\n"
    )
    assert corefeat.resolve(model, file, tmp_path / "out.conllu").mentions == 0
    assert "policy finds no mentions in 1 of 1" in caplog.text
    assert "--mentions" not in caplog.text


def test_a_few_parsed_words_are_not_said_to_lack_layers(model, tmp_path, caplog):
    (file := tmp_path / "short.conllu").write_text(
        "1\tAna\tAna\tPROPN\t_\t_\t2\tnsubj\t_\t_\n2\tríe\treír\tVERB\t_\t_\t0\troot\t_\t_\n\n",
        encoding="utf-8",
    )
    out = tmp_path / "out.conllu"
    assert corefeat.resolve(model, file, out, mentions="np", singletons=True).mentions == 1
    assert "lacks" not in caplog.text


def test_what_cannot_learn_the_filter_says_so(cli, tmp_path):
    assert "trained filter" in cli.error("stats", "sample", "--mentions", "predicted")
    corefeat.convert("sample", flat := tmp_path / "flat.jsonl")
    with pytest.raises(CorefeatError, match="no syntax"):
        corefeat.train(flat, **QUICK)
