"""The defaults that keep a corpus from giving the answer away, on every real corpus."""

import json

import pytest

import corefeat
from corefeat.mentions.policies import default_policy
from tests.scores import refitted, values


def some_of(path, count):
    names = [each.name for each in corefeat.read_corpus(path)]
    return names[:: max(1, len(names) // count)]


@pytest.mark.parametrize(
    ("path", "language", "policy", "sample", "least_live"),
    [
        ("corefud/CorefUD_Spanish-AnCora", "es", "np", "representative", 40),
        ("corefud/CorefUD_English-LitBank", "en", "annotated", "all", 35),
        ("gum/dep", "en", "annotated", "all", 40),
        ("gum/coref/ontogum/conllu", "en", "np", "representative", 40),
        ("gum/coref/ontogum/conll", "en", "annotated", "all", 20),
        ("litbank/conll", "en", "annotated", "all", 20),
        ("cdt/coref", "da", "np", "representative", 35),
    ],
)
def test_evaluate_runs_on_real_corpora(data, path, language, policy, sample, least_live):
    count = 24 if language == "en" else 100
    result = corefeat.evaluate(data / path, documents=some_of(data / path, count), seed=1)
    settings, test_set = result.record["settings"], result.record["test_sets"][0]
    assert (settings["mentions"], settings["sample"]) == (policy, sample)
    assert result.record["corpus"]["language"] == language
    assert (result.weights["values"] > 1).sum() >= least_live
    model, yes = (values(result.scores, each, test_set)[2] for each in ("model", "always_yes"))
    assert model > yes + 0.1
    assert f"mentions={policy}" in result.report.signature
    is_leaky = any("gives part of the answer away" in note for note in result.notes)
    assert is_leaky == path.endswith("ontogum/conll")


@pytest.fixture
def book(tmp_path):
    """Long chains: two people, who are all that is ever mentioned."""
    lines = []
    for number in range(12):
        words = [("he", "she")[(at * at + number) % 3 == 1] for at in range(80 + number)]
        clusters = [
            [[at, at] for at, word in enumerate(words) if word == each] for each in ("he", "she")
        ]
        document = {
            "doc_key": str(number),
            "sentences": [words],
            "clusters": [*filter(None, clusters)],
        }
        lines.append(json.dumps(document))
    (file := tmp_path / "book.jsonl").write_text("\n".join(lines))
    return file


@pytest.mark.parametrize(
    "runner", ["evaluate", "sampling", "ablate", "select", "crossval", "curve"]
)
def test_long_chains_rule_out_the_papers_sample(book, runner):
    result = getattr(corefeat, runner)(book, features="GENDER_AGR,MENTION_DIST", language="en")
    assert (result.record["settings"]["sample"], result.record["settings"]["window"]) == ("all", 50)
    assert set(result.scores["test_set"]) == {"all"}
    assert "So the pairs are all those within 50 mentions" in result.report.html()
    assert "representative sample" not in result.report.finding


def test_the_papers_sample_can_still_be_asked_for(book):
    result = corefeat.evaluate(book, sample="representative", language="en")
    assert result.record["settings"]["window"] is None
    assert any("easy to reach" in note for note in result.notes)


def test_a_window_limits_training_and_testing_and_reports_what_it_cuts():
    result = corefeat.evaluate("sample", window=4)
    train = corefeat.pair_table("sample", part="train", window=4)
    test, everything = (
        corefeat.pair_table("sample", part="test", sample="all", window=n) for n in (4, None)
    )
    assert values(result.scores, "model", "all") == refitted(train, test)
    linked = [
        each[each["coreferent"]].reset_index().groupby(["document", "m2_id"]).ngroups
        for each in (test, everything)
    ]
    assert f"cuts {1 - linked[0] / linked[1]:.1%} of the links" in " ".join(result.notes)


def test_the_ends_of_bridging_links_are_not_marked_singletons(data):
    documents = corefeat.read_corpus("cdt").documents
    assert {default_policy(documents[at : at + 10]) for at in range(0, 340, 10)} == {"np"}


def test_a_test_corpus_without_singletons_rules_out_annotated_mentions(data):
    gum = corefeat.read_corpus("gum", documents=some_of("gum", 3))
    result = corefeat.evaluate(gum, test="sample", features="HEAD_MATCH")
    assert result.record["settings"]["mentions"] == "np"


@pytest.mark.parametrize(("entities", "sample"), [(2, "all"), (1250, "representative")])
def test_a_long_test_document_gets_a_window(entities, sample, tmp_path):
    words = [f"name{at // 2 % entities}" for at in range(2500)]
    clusters = [[[at, at] for at in range(2500) if words[at] == each] for each in sorted({*words})]
    document = {"sentences": [words], "clusters": clusters, "language": "es"}
    (novel := tmp_path / "novel.jsonl").write_text(json.dumps(document))
    result = corefeat.evaluate("sample", test=novel, features="HEAD_MATCH", k=1)
    assert (result.record["settings"]["sample"], result.record["settings"]["window"]) == (
        sample,
        50,
    )
    assert result.scores["pairs"].max() < 2500 * 50
