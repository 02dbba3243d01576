"""The report of `evaluate`."""

from functools import partial
from typing import TYPE_CHECKING

import pandas as pd

from corefeat.reports.charts import weights_chart
from corefeat.reports.figures import Figure
from corefeat.reports.framing import framed, scored_pairs, scored_part
from corefeat.reports.labels import METRICS, metric_name, percent, score_in_words
from corefeat.reports.model import Report, Section
from corefeat.reports.score_tables import (
    differences_table,
    grouped_headings,
    key_rows,
    plain_table,
    score_cell,
    scores_table,
)
from corefeat.reports.tables import Cell, Table

if TYPE_CHECKING:
    from corefeat.experiments.evaluation import Evaluation
    from corefeat.experiments.result import Comparison

_SYSTEMS = {"model": "Model", "head_match": "Head match", "always_yes": "Always yes"}
_ANAPHORS = {
    "elliptical": "Dropped subject",
    "pronoun": "Overt pronoun",
    "name": "Name",
    "nominal": "Other noun phrase",
}


def evaluation_report(result: "Evaluation") -> Report:
    weights = Section(
        "Feature weights",
        f"Heaviest: {', '.join(result.weights['feature'][:3])}. A weight shows what a feature says "
        "on its own, so features that say the same thing all rank high.",
        figure=Figure(
            "weights",
            "Gain ratio of each feature in the training pairs.",
            partial(weights_chart, result.weights),
        ),
    )
    finding = model_finding(result, f"the {scored_part(result)} documents")
    sections = beside_baselines(result)
    if result.anaphor_types is not None:
        sections.append(Section("By type of anaphor", table=_anaphor_table(result.anaphor_types)))
    if explorer := result.explorer:
        sections.append(Section("Errors", table=_errors_table(explorer.errors)))
        sections.append(Section("Explore the errors", widget=explorer.html))
    subject = "Coreference chains" if result.measure.of_chains else "Pairwise coreference"
    return framed(result, subject, finding, [*sections, weights])


def model_finding(result: "Comparison", part: str) -> str:
    test_sets = result.record["test_sets"]
    f1 = {scored_pairs(result, name): key_rows(result, result.scores, name) for name in test_sets}
    model = ", and ".join(f"{score_in_words(each['model'])} on {on}" for on, each in f1.items())
    baseline = " and ".join(percent(each["head_match"]["value"]) for each in f1.values())
    name = metric_name(result.measure.key)
    if salience := key_rows(result, result.scores).get("salience"):
        baseline += f", and with the salience rules {percent(salience['value'])}"
    return f"In {part}, {name} is {model}. Head match alone gives {baseline}."


def beside_baselines(result: "Comparison") -> list[Section]:
    advice = (
        "Both test sets hold every coreferent pair, so recall is the same. The sample keeps only "
        "five other pairs for each mention, which flatters precision; a resolver meets all pairs."
        if len(result.record["test_sets"]) > 1
        else ""
        if result.record["test_sets"] != ["representative"]
        else "All pairs were not scored. Precision on them is usually far lower than on the sample."
    )
    gains = differences_table(result.differences, "System", "from head match", {"model": "Model"})
    systems = {"model": "Model"} if result.measure.of_chains else _SYSTEMS
    return [
        Section("Scores", advice, scores_table(result, "System", systems, key="model")),
        Section("Against the baseline", table=gains),
    ]


def _errors_table(errors: pd.DataFrame) -> Table:
    caption = "The model's errors by kind and by type of anaphor, the commonest first."
    return plain_table("errors", caption, errors[errors["count"] > 0])


def _anaphor_table(scores: pd.DataFrame) -> Table:
    """The model's scores, each test set's followed by what answering yes would score there."""
    by_key = scores.set_index(["anaphor", "test_set", "condition", "metric"]).to_dict("index")
    rows = []
    for anaphor, label in _ANAPHORS.items():
        cells = [Cell(label)]
        for test_set in scores["test_set"].unique():
            cells += [score_cell(by_key[anaphor, test_set, "model", each]) for each in METRICS]
            yes = by_key[anaphor, test_set, "always_yes", "f1"]
            cells.append(Cell(percent(yes["value"]), f"{percent(yes['positive_share'])}% pos."))
        rows.append(cells)
    caption = (
        "The model's scores by the type of the later mention. Yes F1 is the score of always "
        "answering yes, with the share of coreferent pairs under it."
    )
    headings = grouped_headings("Anaphor", scores, [*METRICS.values(), "Yes F1"])
    return Table("anaphor_types", caption, headings, rows)
