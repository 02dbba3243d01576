"""The report of `reading-times`."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

import pandas as pd

from corefeat import __version__
from corefeat.reports.figures import Figure
from corefeat.reports.framing import signature_line
from corefeat.reports.labels import counted, p_value, some_of
from corefeat.reports.model import Report, Section
from corefeat.reports.tables import Cell, Heading, Table
from corefeat.studies.reading.charts import (
    alignment_chart,
    effects_chart,
    spillover_chart,
    with_lag,
)

if TYPE_CHECKING:
    from corefeat.studies.reading.result import ReadingTimes

_LEVEL = 0.05
_SHARE_OF_A_MISALIGNMENT = 0.5
_PREDICTOR = Heading("Predictor", is_numeric=False)


def reading_report(result: "ReadingTimes") -> Report:
    settings = result.record["settings"]
    parts = {"corefeat": __version__, "mixedlm": result.record["mixedlm"], **settings}
    parts["corpus"] = result.record["corpus"]["fingerprint"][:12]
    return Report(
        "Reading times",
        caveat=_misalignment(result.alignment, settings["zone_offset"]),
        finding=" ".join(_findings(result)),
        sections=list(_sections(result)),
        notes=[*_notes(result), *result.notes],
        method=_method(result),
        signature=signature_line(parts),
    )


def _sections(result: "ReadingTimes") -> Iterator[Section]:
    effects = result.effects.dropna()
    if len(effects):
        caption = "Fixed effects with 95% intervals, for each critical predictor's model."
        drawn = partial(effects_chart, effects[effects["unit"] == "ms_per_sd"])
        yield Section("Tests", table=_tests(result), figure=Figure("effects", caption, drawn))
        yield Section("Fixed effects", table=_effects(effects))
    else:
        yield Section("Tests", table=_tests(result))
    if len(result.spillover):
        caption = "Each lag's effect on the exploratory half. The largest, in blue, was chosen."
        chart = Figure("spillover", caption, partial(spillover_chart, result.spillover))
        yield Section("Spillover", figure=chart)
    if len(result.alignment):
        caption = (
            "What the lengths of nearby words add to a word's mean time, on the exploratory half. "
            "If times and words are aligned, words ahead add next to nothing."
        )
        chart = Figure("alignment", caption, partial(alignment_chart, result.alignment))
        yield Section("Alignment", figure=chart)
    headings = [Heading("Step", is_numeric=False), Heading("Times"), Heading("Subjects")]
    rows = [[Cell(step), Cell(f"{n:,}"), Cell(f"{s:,}")] for step, n, s in result.data.to_numpy()]
    yield Section("Data", table=Table("data", "What each filter leaves.", headings, rows))


def _critical(result: "ReadingTimes") -> Iterator[tuple[Any, Any, Any]]:
    """Each test, with its predictor's effect for a standard deviation and for a unit."""
    effects = result.effects.set_index(["model", "predictor", "unit"]).to_dict("index")
    for test in result.tests.to_dict("records"):
        name = test["predictor"]
        yield test, effects[name, name, "ms_per_sd"], effects[name, name, "ms_per_unit"]


def _findings(result: "ReadingTimes") -> Iterator[str]:
    for test, effect, _ in _critical(result):
        name = with_lag(test["predictor"], test["lag"])
        if not test["converged"]:
            yield f"The models for {name} did not converge, so there is no result."
            continue
        verdict = "goes with faster reading" if effect["value"] < 0 else "goes with slower reading"
        p = f"= {p_value(test['p_holm'])}".replace("= <", "< ")
        yield (
            f"{name} {verdict if test['p_holm'] < _LEVEL else 'shows no reliable effect'}: "
            f"{_ms(effect['value'])} ms for one standard deviation "
            f"({_range(effect)}; {'corrected ' * (len(result.tests) > 1)}p {p})."
        )


def _tests(result: "ReadingTimes") -> Table:
    rows = []
    for test, *effects in _critical(result):
        cells = [Cell("did not converge"), *[Cell("–")] * 4]
        if test["converged"]:
            cells = [*map(_effect, effects), Cell(f"{test['chi_squared']:.2f}")]
            cells += [Cell(p_value(test[key])) for key in ("p", "p_holm")]
        name = Cell(with_lag(test["predictor"], test["lag"]), is_key=test["p_holm"] < _LEVEL)
        rows.append([name, Cell(f"{test['times']:,}"), *cells])
    numbers = ["Times", "ms per SD", "ms per unit", "Chi-squared", "p", "Holm's p"]
    caption = (
        f"Likelihood-ratio tests on the {result.record['settings']['test_on']} half, and effects "
        "with 95% intervals. S1 marks a predictor of the word one back, and so on."
    )
    return Table("tests", caption, [_PREDICTOR, *map(Heading, numbers)], rows)


def _effects(effects: pd.DataFrame) -> Table:
    rows = [
        [
            Cell(str(model)),
            Cell(with_lag(str(name), own["lag"].iloc[0]), is_key=name == model),
            *map(_effect, own.to_dict("records")),
        ]
        for (model, name), own in effects.groupby(["model", "predictor"], sort=False)
    ]
    headings = [Heading("Model", is_numeric=False), _PREDICTOR]
    headings += [Heading("ms per SD"), Heading("ms per unit")]
    return Table("effects", "The fixed effects of each full model.", headings, rows)


def _effect(row: Any) -> Cell:
    return Cell(_ms(row["value"]), _range(row))


def _range(row: Any) -> str:
    return f"{_ms(row['low'])} to {_ms(row['high'])}"


def _ms(value: float) -> str:
    return f"{value:+.2f}".replace("-", "−")


def _misalignment(alignment: pd.DataFrame, offset: int) -> str:
    """Neighbours' lengths go with a word's class, so only a large effect ahead is a warning."""
    large = alignment["value"] > _SHARE_OF_A_MISALIGNMENT * alignment["value"].max()
    ahead = alignment["lag"][large & (alignment["low"] > 0) & (alignment["lag"] < 0)]
    if ahead.empty:
        return ""
    return (
        f"With a zone offset of {offset}, the length of a word that is not yet shown slows "
        f"reading, so the times seem to belong to later words. Try {offset + ahead.min()}."
    )


def _notes(result: "ReadingTimes") -> Iterator[str]:
    tests, tried = result.tests, result.spillover
    if result.record["settings"]["test_on"] == "exploratory":
        yield "These tests use the half that spillover is chosen on, so they confirm nothing."
    if len(failed := tried[~tried["converged"].astype(bool)]):
        names = some_of(list(map(with_lag, failed["predictor"], failed["lag"])))
        yield (
            f"In choosing spillover, the models for {names} did not converge and were passed "
            "over. A predictor without any model stays in place."
        )
    if singular := tests["predictor"][tests["singular"]].tolist():
        yield (
            f"The fit is singular for {some_of(singular)}: it converged, but subjects vary in "
            "fewer ways than the model allows."
        )
    for name, count in tests.loc[tests["incomplete"] > 0, ["predictor", "incomplete"]].to_numpy():
        yield (
            f"The test of {name} leaves out {counted(count, 'time')} for want of a predictor's "
            "value, as at the start of a story."
        )
    if not result.record["settings"]["word_intercepts"]:
        yield (
            "As in the paper, only subjects are random: the tests speak of other readers of these "
            "words, and not of other words. See --word-intercepts."
        )


def _method(result: "ReadingTimes") -> str:
    settings, on_anaphors = result.record["settings"], result.record["on_anaphors"]
    controls = some_of(settings["controls"] or ["none"])
    return (
        f"The times are those of {result.record['tables'][0]['name']}, with "
        f"{settings['zone_offset']} taken from each zone, and the text is "
        f"{result.record['corpus']['name']}. They are halved by subject plus sentence number. "
        f"The controls are {controls}. Predictors are z-scored, and each has a by-subject slope; "
        "slopes and intercepts are correlated. "
        + "Each word of the text has a random intercept. "
        * bool(settings["word_intercepts"])
        + "Models are fitted by maximum likelihood. A test drops one fixed effect and keeps its "
        "slopes. Intervals are Wald's."
        + (f" Only anaphors count in the test of {some_of(on_anaphors)}." if on_anaphors else "")
    )
