"""The report of `layers`."""

from functools import partial
from typing import TYPE_CHECKING

from corefeat.reports.charts import forest_plot
from corefeat.reports.figures import Figure
from corefeat.reports.framing import framed, scored_pairs
from corefeat.reports.labels import change_in_words, metric_name, score_in_words, some_of
from corefeat.reports.model import Report, Section
from corefeat.reports.score_tables import differences_table, key_rows, scores_table

if TYPE_CHECKING:
    from corefeat.experiments.layers import LayerComparison

GOLD = "gold"
"""The condition with the corpus's own annotation."""

_FIRST = "Automatic layers"


def layers_report(result: "LayerComparison") -> Report:
    changes, record = result.differences, result.record
    names = list(changes["condition"].unique())
    labels = {GOLD: "none (gold)"} | {name: name for name in names}
    plotted = changes[changes["test_set"] == record["test_sets"][0]]
    forest = Figure(
        "forest",
        "The change from gold annotation, with 95% intervals. Filled points are significant after "
        "correction.",
        partial(forest_plot, plotted.assign(feature=plotted["condition"]), names),
    )
    advice = (
        "Gold is whatever the corpus has. A fall is what its own layer was worth, and a rise is "
        "likely where it lacks that layer. Layers stand in for each other, so changes need not "
        "add up."
    )
    sections = [
        Section("Scores", table=scores_table(result, _FIRST, labels, GOLD)),
        Section("Differences", advice, differences_table(changes, _FIRST, "from gold"), forest),
    ]
    design = (
        f"It was trained and tested anew with layers from spaCy's {record['settings']['pipeline']}"
        ", on the corpus's own tokens and sentences. The baselines and the tables of data are "
        "those of gold annotation."
    )
    return framed(result, "Gold against automatic annotation", _finding(result), sections, design)


def _finding(result: "LayerComparison") -> str:
    scores, settings = key_rows(result, result.scores), result.record["settings"]
    *singles, together = key_rows(result, result.differences).values()
    finding = (
        f"On {scored_pairs(result)}, {metric_name(result.measure.key)} is "
        f"{score_in_words(scores[GOLD])} with the corpus's own annotation. With automatic "
        f"{some_of(settings['automatic'])} it is {score_in_words(scores[together['condition']])}, "
        f"a change of {change_in_words(together)}."
    )
    if not singles:
        return finding
    most = max(singles, key=lambda row: abs(row["difference"]))
    return (
        f"{finding} The largest change from one layer is for {most['condition']}: "
        f"{change_in_words(most)}."
    )
