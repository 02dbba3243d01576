"""The report of `select`."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pandas as pd

from corefeat.reports.charts import selection_path
from corefeat.reports.figures import Figure
from corefeat.reports.framing import framed, scored_pairs, scored_part
from corefeat.reports.labels import (
    change_in_words,
    metric_name,
    p_value,
    percent,
    points,
    score_in_words,
)
from corefeat.reports.model import Report, Section
from corefeat.reports.score_tables import differences_table, key_rows, pair_counts, scores_table
from corefeat.reports.tables import Cell, Heading, Table

if TYPE_CHECKING:
    from corefeat.experiments.selection import FeatureSelection

_SUBJECTS = {
    "paper": "Forward selection",
    "forward": "Greedy forward selection",
    "backward": "Backward elimination",
}
_DESIGNS = {
    "paper": "Features were added in order of {order}, and one was dropped if it significantly "
    "lowered {metric}{parts}.",
    "forward": "Each step added the feature that gave the best {metric}, until {patience} steps "
    "in a row had brought no gain.",
    "backward": "Each step removed the feature that left the best {metric}, until {patience} steps "
    "in a row had brought a loss.",
}
_ORDERS = {
    "info_gain": "information gain",
    "gain_ratio": "gain ratio",
    "gain_ratio_per_value": "gain ratio over the number of values",
}


def selection_report(result: "FeatureSelection") -> Report:
    settings, part = result.record["settings"], scored_part(result)
    metric = metric_name(result.measure.key)
    is_optimistic = settings["choose_on"] == "test"
    chosen_on = part if is_optimistic else result.data["part"].iloc[1]
    score, change = (key_rows(result, t)["selected"] for t in (result.scores, result.differences))
    finding = (
        f"{len(result.selected)} of {len(settings['features'])} features were selected on the "
        f"{chosen_on} documents. On the {'same' if is_optimistic else part} documents their "
        f"{metric} is {'an optimistic ' * is_optimistic}{score_in_words(score)}, "
        f"{change_in_words(change)} against all features."
    )
    chart = Figure(
        "path",
        f"Scores on the {chosen_on} documents after each step"
        + (", with 95% bands." if result.path["low"].count() else "."),
        partial(selection_path, result.path, len(result.selected)),
    )
    scores = scores_table(result, "Features", key="selected")
    if is_optimistic:
        what = "documents" if result.measure.of_chains else "pairs"
        scores = replace(
            scores, caption=f"Optimistic, since chosen on these {what}. {scores.caption}"
        )
    sections = [
        Section("Scores", f"Selected: {', '.join(result.selected)}.", scores),
        Section("Difference", table=differences_table(result.differences, "Features", "from all")),
        Section(
            "The path",
            "These scores guided the choices, so they flatter them.",
            _path_table(result.path, chosen_on, settings["significance"]),
            chart,
        ),
    ]
    parts = " and either precision or recall" * (len(result.measure.tested) > 1)
    design = _DESIGNS[settings["method"]].format_map(
        settings | {"order": _ORDERS[settings["order"]], "metric": metric, "parts": parts}
    )
    design += f" The choices were made on the {chosen_on} documents, on {scored_pairs(result)}."
    subject = _SUBJECTS[settings["method"]] + " (optimistic)" * is_optimistic
    return framed(result, subject, finding, sections, design)


def _path_table(path: pd.DataFrame, part: str, test: str) -> Table:
    rows = []
    for _, step in path.groupby("step"):
        *_, f1 = records = step.to_dict("records")
        sign = "−" if f1["action"] in ("dropped", "removed") else ""
        rows.append(
            [
                *(Cell(str(f1["step"])), Cell(sign + f1["feature"] or "(all features)")),
                *(
                    Cell(percent(row["value"]) + (row["mark"] or "\N{FIGURE SPACE}"))
                    for row in records
                ),
                *(Cell(points(f1["change"])), Cell(p_value(f1["p"])), Cell(p_value(f1["p_holm"]))),
            ]
        )
    headings = [Heading("Step"), Heading("Feature", is_numeric=False)]
    metrics = map(metric_name, path["metric"].unique())
    headings += map(Heading, [*metrics, "F1 change", "p", "Holm's p"])
    name = "Tukey's test over six subsets" if test == "tukey" else "paired subsampling"
    caption = (
        f"Scores on the {part} documents in percent. A feature after − was taken out. * and † mark "
        f"a gain and a fall from the last step kept, significant at 5% by {name}, one step at a "
        f"time. Holm's p allows for all the steps. {pair_counts(path)}"
    ).strip()
    return Table("path", caption, headings, rows)
