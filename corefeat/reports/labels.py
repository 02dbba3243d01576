"""Names and numbers as people are shown them."""

from collections.abc import Mapping, Sequence
from math import isnan
from typing import Any

TEST_SETS = {
    "representative": "Representative sample",
    "balanced": "Balanced sample",
    "all": "All pairs",
    "chains": "Chains",
}
METRICS = {"precision": "Precision", "recall": "Recall", "f1": "F1"}
FAMILIES = {
    "muc": "MUC",
    "bcub": "B-cubed",
    "ceafm": "CEAF-m",
    "ceafe": "CEAF-e",
    "blanc": "BLANC",
    "lea": "LEA",
    "conll": "CoNLL",
}
BASELINES = {
    "all_singletons": "All singletons",
    "all_in_one": "All in one",
    "head_match": "Head match",
    "salience": "Salience rules",
}
"""Those of chains."""

Row = Mapping[Any, Any]

_MOST_NAMED = 6
_LONGEST_LABEL = 34


def metric_name(metric: str) -> str:
    family, _, part = metric.partition("_")
    return METRICS.get(metric) or f"{FAMILIES[family]} {part or 'F1'}"


def interval(row: Row) -> str:
    return f"{percent(row['low'])}–{percent(row['high'])}" if row["low"] < row["high"] else ""


def percent(fraction: float) -> str:
    return "–" if isnan(fraction) else f"{100 * fraction:.1f}"


def points(change: float) -> str:
    """Most features move a score by less than a tenth of a point, hence two decimals."""
    if isnan(change):
        return "–"
    return f"{100 * change:+.2f}".replace("-", "−") if round(100 * change, 2) else "0.00"


def p_value(p: float) -> str:
    return "–" if isnan(p) else "<0.001" if p < 0.001 else f"{p:.3f}" if p < 0.1 else f"{p:.2f}"


def adjusted_p(row: Row) -> float:
    return float(row["p_holm"] if "p_holm" in row else row["p_tukey"])


def score_in_words(row: Row) -> str:
    interval = f" (95% interval {percent(row['low'])} to {percent(row['high'])})"
    return percent(row["value"]) + ("" if isnan(row["low"]) else interval)


def change_in_words(row: Row) -> str:
    interval = "" if isnan(row["low"]) else f"{points(row['low'])} to {points(row['high'])}; "
    p = f"= {p_value(adjusted_p(row))}".replace("= <", "< ")
    return f"{points(row['difference'])} points ({interval}corrected p {p})"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_LABEL else f"{name[: _LONGEST_LABEL - 1]}…"


def some_of(names: Sequence[str]) -> str:
    """A list for a sentence, cut short if it is long."""
    more = len(names) - _MOST_NAMED
    *most, last = [*names[:_MOST_NAMED], f"{more} more"] if more > 1 else names
    return f"{', '.join(most)} and {last}" if most else last
