"""Automatic layers in the runners."""

import json

import pytest

import corefeat
from corefeat.annotation import Pipeline

FEATURES = "HEAD_MATCH,GENDER_AGR,NUMBER_AGR,ELLIP,SENT_DIST,NP_m2"


def test_conditions_are_those_of_evaluate_and_each_text_is_parsed_once(
    model_path, tmp_path, monkeypatch
):
    parsed, annotate = [], Pipeline.annotate_all

    def counting(self, documents):
        parsed.extend(each.name for each in documents)
        return annotate(self, documents)

    monkeypatch.setattr(Pipeline, "annotate_all", counting)
    (file := tmp_path / "layers.toml").write_text(
        f"corpus = 'sample'\nmetric = 'conll'\nfeatures = '{FEATURES}'\nrepeats = 2\n"
        f"pipeline = '{model_path('es')}'\n"
        "[layers]\nautomatic = ['syntax', 'Tags']\n"
        "[[evaluate]]\nname = 'gold'\nautomatic = []\n"
        "[[evaluate]]\nname = 'tags'\nautomatic = 'tags'\n"
    )
    result = corefeat.run(file, out=tmp_path / "run", jobs=1)
    assert len(parsed) == len(set(parsed)) == 36

    def conll(section, condition):
        rows = result[section].scores.set_index(["condition", "metric"])
        return rows.loc[(condition, "conll"), "value"]

    assert conll("layers", "gold") == conll("gold", "model") != conll("tags", "model")
    assert conll("layers", "tags") == conll("tags", "model")
    changes = result["layers"].differences.query("metric == 'conll'").set_index("condition")
    assert list(changes.index) == ["tags", "syntax", "tags+syntax"]
    for name, row in changes.iterrows():
        assert row["difference"] == pytest.approx(conll("layers", name) - conll("layers", "gold"))
        assert row["low"] < row["difference"] < row["high"]

    record = (tmp_path / "run/run.json").read_text()
    settings = {name: each["settings"] for name, each in json.loads(record)["sections"].items()}
    assert settings["tags"]["automatic"] == ["tags"]
    assert settings["tags"]["pipeline"] == settings["layers"]["pipeline"] == "es_core_news_md 3.8.0"
    assert not {"automatic", "pipeline"} & set(settings["gold"])
    assert str(model_path("es").parent) not in record
    assert "itself trained" not in result.report.html()


def test_the_report_says_when_the_model_has_seen_the_corpus(sample, model_path):
    read = corefeat.read_corpus(sample, documents=sorted(e.name for e in sample.iterdir())[:6])
    renamed = corefeat.Corpus("ancora-es", read.documents)
    result = corefeat.evaluate(renamed, pipeline=model_path("es"), features=FEATURES, jobs=1)
    assert result.record["settings"]["automatic"] == ["lemmas", "tags", "syntax", "names"]
    assert any("itself trained on UD Spanish AnCora" in each for each in result.notes)


def test_which_models_have_seen_which_corpora(pipeline):
    assert "DDT" in pipeline("da").warning_for("cdt")
    assert "OntoNotes" in pipeline("en").warning_for("ontonotes")
    assert not pipeline("en").warning_for("ontogum")


def test_bad_layers_are_refused_before_any_model_is_needed():
    with pytest.raises(corefeat.CorefeatError, match="automatic: unknown layer 'parse'"):
        corefeat.evaluate("sample", automatic="parse")
    with pytest.raises(corefeat.CorefeatError, match="at least one layer"):
        corefeat.layers("sample", automatic=[])
