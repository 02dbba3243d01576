"""The tables that several reports share."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import isnan
from typing import TYPE_CHECKING

import pandas as pd

from corefeat.inference.measures import CHAINS
from corefeat.reports import chain_tables
from corefeat.reports.labels import (
    BASELINES,
    METRICS,
    TEST_SETS,
    Row,
    adjusted_p,
    interval,
    metric_name,
    p_value,
    percent,
    points,
)
from corefeat.reports.tables import Cell, Heading, Table

if TYPE_CHECKING:
    from corefeat.experiments.result import Result


def without_baselines(table: pd.DataFrame, metrics: Sequence[str]) -> pd.DataFrame:
    """The rows of some metrics, less the baselines that every report of chains has."""
    is_baseline = (table["test_set"] == CHAINS) & table["condition"].isin(BASELINES)
    return table[table["metric"].isin(metrics) & ~is_baseline]


def key_rows(result: "Result", table: pd.DataFrame, test_set: str | None = None) -> dict[str, Row]:
    """Each condition's row of the key metric; by default on the first test set."""
    test_set = test_set or next(iter(table["test_set"]), "")
    rows = table[(table["metric"] == result.measure.key) & (table["test_set"] == test_set)]
    return {row["condition"]: row for row in rows.to_dict("records")}


def score_cell(row: Row, is_key: bool = False) -> Cell:
    return Cell(percent(row["value"]), interval(row), is_key)


def grouped_headings(first: str, table: pd.DataFrame, columns: Sequence[str]) -> list[Heading]:
    groups = ["" if name == CHAINS else TEST_SETS[name] for name in table["test_set"].unique()]
    return [Heading(first, is_numeric=False), *(Heading(c, g) for g in groups for c in columns)]


def pair_counts(scores: pd.DataFrame) -> str:
    """A score means little without the share of positives, and what always answering yes gets."""
    return " ".join(
        f"{TEST_SETS[row['test_set']]}: {row['pairs']:,} pairs, "
        f"{percent(share := row['positive_share'])}% coreferent, "
        f"where always answering yes has F1 {percent(2 * share / (1 + share))}."
        for row in scores.drop_duplicates("test_set").to_dict("records")
        if row["test_set"] != CHAINS
    )


def scores_table(
    result: "Result", first: str, labels: Mapping[str, str] | None = None, key: str = ""
) -> Table:
    """A row for each condition, or for those in `labels`. The score of `key` stands out."""
    scores = result.scores
    labels = labels or {name: name for name in scores["condition"]}
    if result.measure.of_chains:
        systems = chain_tables.systems(scores, result.thresholds, labels, key)
        return chain_tables.f1_table(result, [first], systems)
    by_condition = _by_condition(scores)
    rows = [
        [Cell(label)]
        + [
            score_cell(row, is_key=name == key and row["metric"] == "f1")
            for row in by_condition[name]
        ]
        for name, label in labels.items()
    ]
    intervals = ", with 95% intervals" if scores["low"].notna().any() else ""
    caption = f"Scores for the coreferent class in percent{intervals}. {pair_counts(scores)}"
    return Table("scores", caption, grouped_headings(first, scores, list(METRICS.values())), rows)


def differences_table(
    differences: pd.DataFrame, first: str, compared: str, labels: Mapping[str, str] | None = None
) -> Table:
    """`compared` ends the caption's first sentence, which begins "Change in points"."""
    by_condition = _by_condition(differences)
    *parts, key = differences["metric"].unique()
    rows = []
    for name, label in (labels or {name: name for name in by_condition}).items():
        cells = [Cell(label)]
        for row in by_condition[name]:
            cells.append(Cell(points(row["difference"]), is_key=row["significant"]))
            if row["metric"] == key:
                span = f"{points(row['low'])} to {points(row['high'])}"
                cells += [Cell("–" if isnan(row["low"]) else span)]
                cells += [Cell(p_value(adjusted_p(row)))]
        rows.append(cells)
    count = differences["p"].count() if "p" in differences else 0
    tests = (
        "paired subsampling" + f", with Holm's correction for the {count} tests" * int(count != 1)
        if "p" in differences
        else "Tukey's test, after a one-way ANOVA over six subsets of the documents"
    )
    caption = (
        f"Change in points {compared}. The 95% interval and the p-value are for "
        f"{metric_name(key)}. Bold changes are significant at 5% by {tests}."
    )
    columns = [*("P", "R")[: len(parts)], metric_name(key), "Interval"]
    columns.append("Holm p" if "p" in differences else "Tukey p")
    headings = grouped_headings(first, differences, columns)
    return Table("differences", caption, headings, rows)


def head_match_table(gains: pd.DataFrame, first: str) -> Table:
    return replace(differences_table(gains, first, "from head match"), name="over_head_match")


def data_table(data: pd.DataFrame) -> Table:
    parts = data.drop(columns=["sample", "positives", "negatives"]).drop_duplicates()
    caption = "Entities include singletons, and pronouns include dropped subjects."
    return plain_table("data", caption, parts)


def pairs_table(data: pd.DataFrame) -> Table:
    caption = "Positives are the coreferent pairs. Any resampling comes after these counts."
    return plain_table("pairs", caption, data[["part", "sample", "positives", "negatives"]])


def plain_table(name: str, caption: str, table: pd.DataFrame) -> Table:
    headings = [
        Heading(each.capitalize(), is_numeric=table[each].dtype.kind == "i")
        for each in table.columns
    ]
    rows = [
        [Cell(cell if isinstance(cell, str) else f"{cell:,}") for cell in row]
        for row in table.itertuples(index=False)
    ]
    return Table(name, caption, headings, rows)


def _by_condition(table: pd.DataFrame) -> dict[str, list[Row]]:
    rows: dict[str, list[Row]] = {}
    for row in table.to_dict("records"):
        rows.setdefault(row["condition"], []).append(row)
    return rows
