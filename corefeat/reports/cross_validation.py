"""The report of `crossval`."""

from functools import partial
from typing import TYPE_CHECKING

import pandas as pd

from corefeat.reports.charts import fold_chart
from corefeat.reports.evaluation import beside_baselines, model_finding
from corefeat.reports.figures import Figure
from corefeat.reports.framing import framed, scored_pairs
from corefeat.reports.labels import metric_name, percent
from corefeat.reports.model import Report, Section
from corefeat.reports.score_tables import grouped_headings
from corefeat.reports.tables import Cell, Heading, Table

if TYPE_CHECKING:
    from corefeat.experiments.cross_validation import CrossValidation


def crossval_report(result: "CrossValidation") -> Report:
    by_fold = result.fold_scores
    folds, repeats = by_fold["fold"].max(), by_fold["repeat"].max()
    f1 = by_fold.loc[by_fold["test_set"] == result.record["test_sets"][0], result.measure.key]
    finding = (
        f"{model_finding(result, 'all folds together')} "
        f"Single folds range from {percent(f1.min())} to {percent(f1.max())} on "
        f"{scored_pairs(result)}."
    )
    shown = list(result.measure.shown)
    pooled = result.scores[
        (result.scores["condition"] == "model") & result.scores["metric"].isin(shown)
    ]
    chart = Figure(
        "folds",
        "Each fold's score, over the pooled score and its 95% interval.",
        partial(fold_chart, by_fold, pooled),
    )
    advice = "Folds share most of their training documents, so their spread is no interval."
    sections = [
        *beside_baselines(result),
        Section("By fold", advice, _fold_table(by_fold, shown), chart),
    ]
    times = f", {repeats} times over" if repeats > 1 else ""
    design = (
        f"The documents were divided into {folds} folds{times}. Each was scored by a model trained "
        "on the others, and the outcomes were pooled."
    )
    return framed(result, f"{folds}-fold cross-validation", finding, sections, design)


def _fold_table(by_fold: pd.DataFrame, metrics: list[str]) -> Table:
    is_repeated = by_fold["repeat"].max() > 1
    rows = [
        [
            Cell(f"{repeat}.{fold}" if is_repeated else str(fold)),
            Cell(f"{own['documents'].max():,}"),
        ]
        + [Cell(percent(each)) for each in own[metrics].to_numpy().ravel()]
        for (repeat, fold), own in by_fold.groupby(["repeat", "fold"])
    ]
    for label, summary in (("Mean", "mean"), ("Deviation", "std")):
        values = by_fold.groupby("test_set", sort=False)[metrics].agg(summary).to_numpy()
        rows.append([Cell(label), Cell(""), *(Cell(percent(each)) for each in values.ravel())])
    headings = grouped_headings(
        "Repeat.fold" if is_repeated else "Fold", by_fold, [*map(metric_name, metrics)]
    )
    headings.insert(1, Heading("Documents"))
    return Table("fold_scores", "The model's scores in each fold, in percent.", headings, rows)
