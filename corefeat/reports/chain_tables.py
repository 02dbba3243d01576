"""The tables and wording that the reports of chains share."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

import pandas as pd

from corefeat.chains.anaphors import ANAPHOR_TYPES
from corefeat.chains.decoding import DECODERS
from corefeat.chains.key import ANNOTATION, KEYS
from corefeat.reports.labels import BASELINES, FAMILIES, Row, interval, metric_name, percent
from corefeat.reports.tables import Cell, Heading, Table

if TYPE_CHECKING:
    from corefeat.experiments.result import Result


class System(NamedTuple):
    """One row of a table."""

    labels: Sequence[Cell]
    scores: Mapping[str, Row]
    """By metric."""
    is_key: bool


def systems(
    scores: pd.DataFrame, thresholds: pd.DataFrame | None, labels: Mapping[str, str], key: str
) -> list[System]:
    """The conditions in `labels` with their thresholds, and then the baselines."""
    assert thresholds is not None
    found, trained = [], {name: each for name, each in labels.items() if name not in BASELINES}
    for name, label in (trained | BASELINES).items():
        own = thresholds[thresholds["condition"] == name]
        rows = scores[scores["condition"] == name].to_dict("records")
        cell = Cell(label, f"at {threshold_text(own)}" if len(own) else "baseline")
        found.append(System([cell], {row["metric"]: row for row in rows}, name == key))
    return found


def threshold_text(thresholds: pd.DataFrame) -> str:
    """Several models' thresholds are given as a range, and those of the types apart if unequal."""
    ends = ((thresholds[each].min(), thresholds[each].max()) for each in ANAPHOR_TYPES)
    texts = [f"{low:g}" if low == high else f"{low:g}–{high:g}" for low, high in ends]
    return texts[0] if len(set(texts)) == 1 else " / ".join(texts)


def f1_table(result: "Result", firsts: Sequence[str], rows: Sequence[System]) -> Table:
    def cell(system: System, name: str) -> Cell:
        row = system.scores[name]
        is_key = system.is_key and name == result.measure.key
        return Cell(percent(row["value"]), interval(row), is_key)

    settings = result.record["settings"]
    singletons = "with the key's singletons" if settings["singletons"] else "without singletons"
    caption = (
        f"F1 of chains in percent{', with 95% intervals' * bool(result.scores['low'].count())}, "
        f"{singletons}. CoNLL is the mean of MUC, "
        "B-cubed and CEAF-e. Under a model is the threshold of its links"
        f"{', for pronouns / names / other noun phrases' * settings.get('by_anaphor', False)}."
    )
    return _table("scores", caption, firsts, rows, _families(result), cell)


def recall_table(result: "Result", firsts: Sequence[str], rows: Sequence[System]) -> Table:
    def cell(system: System, name: str) -> Cell:
        parts = (system.scores[f"{name}_{part}"]["value"] for part in ("recall", "precision"))
        return Cell(" / ".join(map(percent, parts)))

    caption = "Recall / precision in percent. scores.csv has their intervals."
    families = {name: each for name, each in _families(result).items() if name != "conll"}
    return _table("recall_and_precision", caption, firsts, rows, families, cell)


def _families(result: "Result") -> Mapping[str, str]:
    is_annotation = result.record["settings"]["key"] == ANNOTATION
    return {"mentions": "Mentions", **FAMILIES} if is_annotation else FAMILIES


def _table(
    name: str,
    caption: str,
    firsts: Sequence[str],
    rows: Sequence[System],
    families: Mapping[str, str],
    cell: Callable[[System, str], Cell],
) -> Table:
    headings = [Heading(each, is_numeric=False) for each in firsts]
    headings += [Heading(each) for each in families.values()]
    cells = [[*system.labels, *(cell(system, each) for each in families)] for system in rows]
    return Table(name, caption, headings, cells)


def decoding_in_words(result: "Result", chosen_on: str) -> str:
    """The part of the method that leads from links to scores."""
    settings = result.record["settings"]
    whose = "Each model's threshold" + ", for each type of anaphor," * ("by_anaphor" in settings)
    threshold = (
        f"The threshold was fixed at {settings['threshold']:g}."
        if settings["threshold"]
        else f"{whose} was the one with the best {metric_name(result.measure.key)} on {chosen_on}."
    )
    return (
        f"To make chains, {DECODERS[settings['decoder']]}. {threshold} The key is "
        f"{KEYS[settings['key']]}. The salience baseline adds the pronoun rules of Lalitha "
        "Devi et al. (2009) to head match."
    )
