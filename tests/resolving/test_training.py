import logging
import shutil

import numpy as np
import pytest

import corefeat
from tests.resolving.conftest import QUICK

MEMORY = QUICK["memory"]


@pytest.fixture
def corpus(sample, tmp_path):
    """Nine documents with a split, whose test document cannot be read."""
    folder = tmp_path / "corpus"
    (folder / "split").mkdir(parents=True)
    names = [shutil.copy(each, folder) and each.name for each in sorted(sample.iterdir())[:9]]
    (folder / names[-1]).write_text("<article><sentence")
    for part, listed in {"train": names[:5], "dev": names[5:8], "test": names[8:]}.items():
        (folder / "split" / f"{part}.txt").write_text("\n".join(listed))
    return folder


def conll(resolver):
    return resolver.scores.as_dict()["conll"]["f1"]


@pytest.mark.parametrize("singletons", [True, False])
@pytest.mark.parametrize(("learner", "policy"), [("ranker", "semeval"), ("memory", "annotated")])
def test_score_repeats_what_train_gave_for_dev(corpus, tmp_path, learner, policy, singletons):
    model, out, split = tmp_path / "model", tmp_path / "out.conllu", corpus / "split"
    both = {"split": split, "mentions": policy, "singletons": singletons}
    resolver = corefeat.train(corpus, model, key="policy", **both, **QUICK[learner])
    corefeat.resolve(model, corpus, out, split=split, part="dev")
    scored = corefeat.score(corpus, out, part="dev", **both)
    assert (resolver.card.documents, len(resolver.scores.documents)) == (5, 3)
    np.testing.assert_array_equal(scored.counts, resolver.scores.counts)


def test_no_other_threshold_does_better_on_dev(corpus):
    options = {"split": corpus / "split", "learner": "memory", "k": 3, "decoder": "merge"}
    chosen = corefeat.train(corpus, **options)
    others = [
        conll(corefeat.train(corpus, threshold=each, **options)) for each in (0.01, 0.5, 0.99)
    ]
    assert min(others) < max(others) <= conll(chosen)


def test_without_dev_some_of_train_is_held_out_unless_a_threshold_is_given(corpus):
    (corpus / "split/dev.txt").unlink()
    chosen = corefeat.train(corpus, split=corpus / "split", **MEMORY)
    assert (chosen.card.documents, len(chosen.scores.documents)) == (4, 1)
    given = corefeat.train(corpus, split=corpus / "split", threshold=0.3, **MEMORY)
    assert (given.card.documents, given.scores, given.card.thresholds) == (5, None, (0.3,) * 3)


def test_without_a_split_all_are_used_and_copies_stay_together(sample, tmp_path):
    for name in ("faro", "pozo"):
        for copy in "12":
            shutil.copy(sample / f"{name}.xml", tmp_path / f"{name}{copy}.xml")
    resolver = corefeat.train(tmp_path, **MEMORY)
    first, second = resolver.scores.documents
    assert (resolver.card.documents, first[:4]) == (2, second[:4])


@pytest.mark.parametrize("learner", QUICK)
def test_one_document_is_enough(sample, learner, caplog):
    with caplog.at_level(logging.WARNING):
        resolver = corefeat.train(sample / "faro.xml", **QUICK[learner])
    assert "none to choose the threshold on" in caplog.text
    (resolved,) = resolver.resolve(corefeat.read_corpus(sample / "pozo.xml"), singletons=True)
    assert len(resolved.mentions)


def test_the_default_features(resolvers):
    assert resolvers["ranker"].features == corefeat.list_features("extended")
    assert resolvers["memory"].features == corefeat.list_features("paper")


def test_exclusions_alone_leave_the_rest_of_the_default(sample):
    resolver = corefeat.train(sample / "faro.xml", features="-COUNT", **QUICK["ranker"])
    assert resolver.features == corefeat.list_features("extended,-COUNT")


def test_the_command_prints_the_scores_and_where_the_threshold_came_from(cli, corpus, tmp_path):
    options = ["--split", corpus / "split", "--learner", "memory", "--by-anaphor", "-k", "3"]
    printed = cli("train", corpus, "-o", tmp_path / "m", *options, "--param", "metric=mvdm")
    resolver = corefeat.train(
        corpus,
        tmp_path / "same",
        split=corpus / "split",
        learner="memory",
        by_anaphor=True,
        params={"metric": "mvdm", "k": 3},
    )
    assert f"{100 * conll(resolver):.2f}" in printed
    assert "The threshold was chosen on these dev documents" in printed
    assert len(corefeat.Resolver.load(tmp_path / "m").linker.models) == 3
    assert (tmp_path / "m").read_bytes() == (tmp_path / "same").read_bytes()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--learner", "tree"], "cannot be saved without pickle; choose ranker or memory"),
        (["--learner", "forest"], "choose from ranker, memory"),
        (["--by-anaphor"], "one model for all"),
        (["--sample", "soon"], "candidates sample"),
        (["-k", "3"], "the ranker has no k"),
        (["--param", "runds=3"], "Did you mean rounds"),
        (["--learner", "memory", "-k", "0"], "k must"),
        (["--learner", "memory", "-k", "1", "--param", "k=2"], "given twice"),
        (["--threshold", "1.5"], "threshold: should be less than or equal to 1"),
        (["--threshold", "nan"], "threshold: "),
        (["--metric", "f1"], "unknown chain metric"),
        (["--decoder", "first"], "unknown decoder"),
        (["--window", "0"], "window: "),
        (["--jobs", "0"], "jobs: "),
        (["-o", "corpus"], "this is a folder"),
        (["-o", "corpus/abejas.xml"], "this file is the corpus"),
        (["-o", "corpus/split/dev.txt"], "not a model, so it is kept"),
        (["-o", "corpus/abejas.xml/deep/model"], "not a folder that can be written to"),
    ],
)
def test_bad_settings_are_refused_before_reading(cli, corpus, monkeypatch, arguments, message):
    monkeypatch.chdir(corpus.parent)
    assert message in cli.error("train", "corpus", "-o", "model", *arguments)
    assert not (corpus.parent / "model").exists()


def test_a_corpus_with_nothing_to_learn(cli, tmp_path):
    line = '{"doc_key": "a", "sentences": [["Ann", "hurt", "herself"]], "clusters": %s}'
    (file := tmp_path / "a.jsonl").write_text(line % "[]")
    assert "has coreference annotation" in cli.error("train", file, "-o", tmp_path / "m")
    file.write_text(line % "[[[0, 0], [2, 2]]]")
    assert "finds no mentions" in cli.error("train", file, "-o", tmp_path / "m", "--mentions", "np")
