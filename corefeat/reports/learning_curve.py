"""The report of `curve`."""

from functools import partial
from typing import TYPE_CHECKING

from corefeat.reports.charts import learning_curves
from corefeat.reports.figures import Figure
from corefeat.reports.framing import framed, scored_pairs
from corefeat.reports.labels import change_in_words, metric_name, score_in_words
from corefeat.reports.model import Report, Section
from corefeat.reports.score_tables import (
    differences_table,
    key_rows,
    scores_table,
    without_baselines,
)

if TYPE_CHECKING:
    from corefeat.experiments.learning_curve import LearningCurve


def curve_report(result: "LearningCurve") -> Report:
    trained = without_baselines(result.scores, result.measure.shown)
    *_, (largest, f1) = key_rows(result, trained).items()
    metric = metric_name(result.measure.key)
    finding = f"Trained on {largest}, {metric} is {score_in_words(f1)} on {scored_pairs(result)}."
    chart = Figure(
        "curve",
        "Scores by the size of the training set, with 95% bands.",
        partial(learning_curves, trained),
    )
    scores = scores_table(result, "Trained on", key=largest)
    sections = [Section("Scores", table=scores, figure=chart)]
    if last := key_rows(result, result.differences).get(largest):
        finding += f" The last step, from {last['reference']}, brought {change_in_words(last)}."
        gains = differences_table(result.differences, "Trained on", "from the size before")
        sections.append(Section("Gains", table=gains))
    design = "It was trained on seeded sets of the training documents, each holding the one before."
    return framed(result, "Learning curve", finding, sections, design)
