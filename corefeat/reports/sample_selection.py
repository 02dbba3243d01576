"""The report of `sampling`."""

from functools import partial
from operator import itemgetter
from typing import TYPE_CHECKING

from corefeat.inference.measures import MEASURES
from corefeat.pairs.strategies import training_strategy
from corefeat.reports.charts import precision_and_recall
from corefeat.reports.figures import Figure
from corefeat.reports.framing import framed, scored_pairs
from corefeat.reports.labels import METRICS, change_in_words, metric_name, score_in_words
from corefeat.reports.model import Report, Section
from corefeat.reports.score_tables import (
    differences_table,
    key_rows,
    pair_counts,
    score_cell,
    scores_table,
    without_baselines,
)
from corefeat.reports.tables import Cell, Heading, Table

if TYPE_CHECKING:
    from corefeat.experiments.sample_selection import Sampling


def sampling_report(result: "Sampling") -> Report:
    # The CoNLL mean has no precision or recall of its own.
    measure = MEASURES["muc"] if result.measure.key == "conll" else result.measure
    scores = without_baselines(result.scores, measure.shown)
    usual, of = result.record["settings"]["sample"], metric_name(measure.shown[0])
    chart = Figure(
        "precision_recall",
        f"{of} against recall for each training sample, with 95% intervals.",
        partial(precision_and_recall, scores),
    )
    advice = (
        "Every test set holds all the coreferent pairs, so a model has one recall on them all. "
        "Making the balanced test set takes knowing the answer, and a resolver meets all pairs."
    )
    advice = advice if len(result.record["test_sets"]) > 1 else ""
    sections = [Section("Scores", advice, scores_table(result, "Trained on"), chart)]
    if len(result.differences):
        table = differences_table(result.differences, "Trained on", f"from the {usual} sample")
        sections.append(Section("Differences", table=table))
    if (scores["model"] != "").any():
        sections.append(Section("The paper's models", table=_models_table(result)))
    others = [name for name in scores["condition"].unique() if name != usual]
    design = "; ".join(f"{name}, {training_strategy(name).description}" for name in others)
    design = design and f"It was trained again on these samples: {design}."
    return framed(result, "Sample selection", _finding(result, usual), sections, design)


def _finding(result: "Sampling", usual: str) -> str:
    sentences = []
    for test_set in (each for each in result.record["test_sets"] if each != "balanced"):
        own = score_in_words(key_rows(result, result.scores, test_set)[usual])
        own = f"{metric_name(result.measure.key)} {own}"
        sentences.append(f"Tested on {scored_pairs(result, test_set)}, {usual} gives {own}.")
        if changes := key_rows(result, result.differences, test_set).values():
            best = max(changes, key=itemgetter("difference"))
            is_better = best["significant"] and best["difference"] > 0
            lead = "Better is" if is_better else "None is significantly better; the best other is"
            sentences.append(f"{lead} {best['condition']}, at {change_in_words(best)}.")
    return " ".join(sentences)


def _models_table(result: "Sampling") -> Table:
    scores = result.scores[result.scores["model"] != ""]
    rows = [
        [Cell(str(each)) for each in key] + [score_cell(row) for row in own.to_dict("records")]
        for key, own in scores.groupby(["model", "condition", "test_set"])
    ]
    headings = [Heading(each, is_numeric=False) for each in ("Model", "Training set", "Test set")]
    caption = f"The models of Recasens and Hovy's Table 7, in percent. {pair_counts(scores)}"
    return Table("models", caption, [*headings, *map(Heading, METRICS.values())], rows)
