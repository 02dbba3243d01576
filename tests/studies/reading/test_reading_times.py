import numpy as np
import pandas as pd
import pytest

import corefeat

QUICK = {"controls": ["lm"], "spillover": {"lm": 1, "link_depth": 2}}


@pytest.fixture
def study(invented, tmp_path):
    """Run on the invented tables, or on others in their place."""

    def run(times=invented.times, subwords=invented.subwords, **settings):
        for name, table in (("times.csv", times), ("lm.csv", subwords)):
            text = table if isinstance(table, str) else table.to_csv(index=False)
            (tmp_path / name).write_text(text, encoding="utf-8")
        settings = QUICK | {"surprisal": {"lm": tmp_path / "lm.csv"}} | settings
        return corefeat.reading_times(tmp_path / "times.csv", corpus=invented.text, **settings)

    return run


def changed(table, row, **cells):
    table = table.astype(dict.fromkeys(cells, object))
    table.loc[row, list(cells)] = list(cells.values())
    return table


def test_the_command_recovers_lags_and_effects(invented, cli, tmp_path):
    times, lm = invented.folder / "times.csv", invented.folder / "lm.csv"
    printed = cli(
        "reading-times",
        times,
        "--corpus",
        invented.text,
        "--surprisal",
        f"lm={lm}",
        "--out",
        tmp_path,
    )
    assert "link_depth S2 goes with faster reading" in printed
    effects = pd.read_csv(tmp_path / "effects.csv").query("unit == 'ms_per_unit'")
    effects = effects.set_index("predictor").drop("story_position")
    assert effects["lag"].to_dict() == {"word_length": 0, "lm": 1, "link_depth": 2}
    assert effects["value"].tolist() == pytest.approx([8, 6, -5], abs=0.7)
    scores = pd.read_csv(tmp_path / "scores.csv")
    assert list(scores) == ["condition", "test_set", "metric", "value", "low", "high"]
    assert "<svg" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_an_experiment_file_compares_two_surprisals(invented, tmp_path):
    noise = np.random.default_rng(0).normal(0, 3, len(invented.words))
    words = invented.words.assign(PlainSurp=invented.words["bits"] + noise)
    words = words.rename(columns={"bits": "CorefSurp"})[["story", "zone", "PlainSurp", "CorefSurp"]]
    words[::-1].to_csv(tmp_path / "two.csv", index=False)
    (tmp_path / "one.toml").write_text(
        f"corpus = '{invented.text}'\n[reading-times]\ntimes = '{invented.folder / 'times.csv'}'\n"
        "surprisal = 'two.csv'\ncontrols = 'PlainSurp'\ncritical = 'CorefSurp'\n"
        "spillover.CorefSurp = 'PlainSurp'\n"
    )
    (test,) = corefeat.run(tmp_path / "one.toml")["reading_times"].tests.to_dict("records")
    assert (test["predictor"], test["lag"], test["times"]) == ("corefsurp", 1, 1600)
    assert test["p"] < 0.001


def test_each_half_decides_only_its_own_part(invented, study):
    times = invented.times
    is_held_out = (times["subject"].str[1:].astype(int) + (times["zone"] - 1) // 10) % 2 == 1
    noise = np.random.default_rng(0).normal(0, 20, len(times))
    usual = study(spillover={"lm": 1})
    other = study(times.assign(rt=times["rt"] + noise * is_held_out), spillover={"lm": 1})
    assert other.spillover.equals(usual.spillover)
    assert other.alignment.equals(usual.alignment)
    assert not other.tests.equals(usual.tests)
    assert study(times.assign(rt=times["rt"] + noise * ~is_held_out)).tests.equals(usual.tests)


def test_filters_are_counted(invented, study):
    times = changed(changed(changed(invented.times, 1, rt=100), 2, rt=3000), 3, rt="NA")
    times.loc[times["subject"] == "s09", "correct"] = 4
    assert study(times).data["times"].tolist()[:5] == [4000, 3997, 3597, 3597, 2877]


def test_a_wrong_offset_is_noticed(invented, study):
    raw = invented.times.drop(columns="word").assign(zone=invented.times["zone"] + 1)
    right = study(raw, zone_offset=1)
    assert right.tests.equals(study().tests)
    assert not right.report.caveat
    assert "Try 1." in study(raw, zone_offset=2).report.caveat


def test_a_model_that_did_not_converge_is_no_result(study, monkeypatch):
    monkeypatch.setattr("corefeat.studies.reading.models.MOST_ITERATIONS", 1)
    monkeypatch.setattr("corefeat.studies.reading.models._MOST_RESTARTS", 1)
    result = study(spillover={"lm": 1})
    assert result.scores[["value", "low", "high"]].isna().all(axis=None)
    assert result.effects["value"].isna().all()
    assert result.spillover["value"].isna().all()
    assert "did not converge, so there is no result" in result.report.html()


def test_spreadsheets_tables_read_the_same(invented, study):
    def untidy(table):
        text = table.rename(columns=str.upper).to_csv(index=False, sep=";", decimal=",")
        return "\ufeffPilot study;;\r\n\r\n" + text.replace("\n", "\r\n")

    times = changed(invented.times.astype({"story": float}), 5, subject="S00")
    result = study(untidy(times[::-1]), untidy(invented.subwords))
    pd.testing.assert_frame_equal(result.scores, study().scores)


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ({"zone": 201}, "line 7: zone '201' is not in story 1, which has 1 to 200"),
        ({"story": 3}, "line 7: story '3' is not in the text, whose stories are 1 and 2"),
        ({"word": "zebra"}, "line 7: 'zebra' is not in the text"),
        ({"rt": "slow"}, "line 7: rt 'slow' is not a number"),
        ({"zone": 1.5}, "line 7: zone '1.5' is not a whole number"),
        ({"subject": ""}, "line 7: subject '' is empty"),
    ],
)
def test_bad_times_are_located(cells, message, invented, study):
    with pytest.raises(corefeat.CorefeatError, match=message):
        study(changed(invented.times, 5, **cells))


def test_other_bad_tables(invented, study):
    times, subwords = invented.times, invented.subwords
    joined = changed(subwords, 5, token=subwords["token"][5] + subwords["token"][6]).drop(6)
    for tables, message in [
        ({"times": times.drop(columns="rt")}, "no column rt or time; there are subject, story"),
        ({"times": times.assign(rt=times["rt"] / 1000 + 0.00001)}, "no reading time passes"),
        ({"times": changed(times.assign(rt=400), 5, rt="1,250")}, "line 7: .* may hold thousands"),
        (
            {"times": changed(changed(times.assign(rt=400), 5, rt="1,250"), 6, rt="NA")},
            "line 7: .* may hold thousands",
        ),
        ({"subwords": changed(subwords, 5, token="zz")}, "line 7: this does not match the text"),
        ({"subwords": subwords[:-1]}, "line 800: this does not match the text"),
        ({"subwords": joined}, "line 7: this token reaches into two zones"),
        ({"subwords": changed(subwords, 5, logprob=2)}, "line 7: logprob '2' is above 0"),
        ({"subwords": subwords.rename(columns={"logprob": "surp"})}, "is below 0; name a column"),
        ({"subwords": subwords[subwords["story"] == 0]}, "there is no lm for story 2"),
        ({"subwords": subwords.drop(columns="logprob")}, "no column surprisal or logprob"),
    ]:
        with pytest.raises(corefeat.CorefeatError, match=message):
            study(**tables)


def test_a_zones_rows_are_summed_only_if_they_are_tokens(invented, study):
    halves = invented.words[["story", "zone"]].assign(surprisal=invented.words["bits"] / 2)
    halves = pd.concat([halves, halves])
    with pytest.raises(corefeat.CorefeatError, match="line 402: zone '1' is repeated"):
        study(subwords=halves)
    summed = study(subwords=halves.assign(token="part"))
    pd.testing.assert_frame_equal(summed.effects, study().effects, atol=0.01)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"critical": "depth"}, "critical: unknown predictor 'depth'"),
        ({"critical": "lm"}, "lm is given twice"),
        ({"spillover": {"lm": 4}}, "expected 0 to 3"),
        ({"spillover": {"lm": "link_depth"}}, "link_depth is no control that comes before lm"),
    ],
)
def test_bad_settings(settings, message, study):
    with pytest.raises(corefeat.CorefeatError, match=message):
        study(**settings)
