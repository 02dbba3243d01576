"""The report of `ablate`."""

from functools import partial
from typing import TYPE_CHECKING

from corefeat.reports.charts import forest_plot
from corefeat.reports.figures import Figure
from corefeat.reports.framing import framed, scored_pairs
from corefeat.reports.labels import (
    TEST_SETS,
    Row,
    change_in_words,
    counted,
    metric_name,
    score_in_words,
    some_of,
)
from corefeat.reports.model import Report, Section
from corefeat.reports.score_tables import (
    differences_table,
    key_rows,
    scores_table,
    without_baselines,
)

if TYPE_CHECKING:
    from corefeat.experiments.ablation import Ablation

_DOING = {"without": "leaving out", "shuffled": "shuffling"}
_ADVICE = {
    "without": "A fall means that what was left out helps. Features stand in for each other, so "
    "one can matter and still be spared. In the memory-based learner even a random column moves "
    "the scores, by splitting ties; --shuffled allows for that.",
    "shuffled": "A fall means that the column says something that the other features do not, "
    "beyond what noise of the same shape does.",
}


def ablation_report(result: "Ablation") -> Report:
    settings = result.record["settings"]
    treatment, unit = settings["treatment"], settings["each"]
    metric = metric_name(result.measure.key)
    reference, full = next(iter(key_rows(result, result.scores).items()))
    changes = sorted(
        key_rows(result, result.differences).values(), key=lambda row: row["difference"]
    )
    is_alone = treatment == "only"
    ranked = changes[::-1] if is_alone else changes
    labels = {row["condition"]: row["feature"] for row in ranked}
    first = f"{treatment.capitalize()} {unit}"
    scores = scores_table(result, first, {reference: f"({reference})"} | labels, reference)
    changed = differences_table(result.differences, first, f"from {reference}", labels)

    plotted = (
        without_baselines(result.scores, result.measure.tested) if is_alone else result.differences
    )
    what = (
        f"Scores of each {unit} alone"
        if is_alone
        else f"The effect of {_DOING[treatment]} each {unit}"
    )
    filled = "" if is_alone else " Filled points are significant after correction."
    plots = [
        Figure(
            "forest" if name == result.record["test_sets"][0] else f"forest_{name}",
            f"{what}, with 95% intervals. {TEST_SETS[name]}.{filled}",
            partial(forest_plot, plotted[plotted["test_set"] == name], list(labels.values())),
        )
        for name in result.record["test_sets"]
    ]
    if is_alone:
        best = key_rows(result, result.scores)[ranked[0]["condition"]]
        finding = f"On its own, {best['feature']} does best, with {metric} {score_in_words(best)}."
        sections = [Section("Scores", "", scores, plots[0]), Section("Differences", table=changed)]
        design = f"It was trained again on each {unit} alone."
    else:
        finding = _finding(changes, _DOING[treatment], unit, result.record["has_power"])
        sections = [
            Section("Effects", _ADVICE[treatment], changed, plots[0]),
            Section("Scores", table=scores),
        ]
        design = f"It was trained again after {_DOING[treatment]} each {unit} in turn."
    sections[1:1] = [Section("On all pairs", figure=each) for each in plots[1:]]
    finding += f" With all features, {metric} is {score_in_words(full)} on {scored_pairs(result)}."
    members = [
        f"{name}: {', '.join(each)}" for name, each in settings["units"].items() if each != [name]
    ]
    design += f" The members are {'; '.join(members)}." if members else ""
    subject = (
        "Features alone"
        if is_alone
        else "Ablation"
        if treatment == "without"
        else "Shuffled features"
    )
    return framed(result, subject, finding, sections, design)


def _finding(changes: list[Row], doing: str, unit: str, has_power: bool) -> str:
    """`changes` are those of the key metric, the greatest fall first."""
    worst, metric = changes[0], metric_name(changes[0]["metric"])
    effect = f"{doing} {worst['feature']} changes {metric} by {change_in_words(worst)}"
    if not has_power:
        return f"There are too few test documents for any effect to be significant; {effect}."
    helpful, harmful = (
        [row["feature"] for row in changes if row["significant"] and sign * row["difference"] > 0]
        for sign in (-1, 1)
    )
    if len(changes) == 1:
        verdict = "helps" if helpful else "hurts" if harmful else "has no significant effect"
        return f"{worst['feature']} {verdict}: {effect}."
    verdicts = [
        f"{some_of(names)} significantly {verb}{'s' * (len(names) == 1)}"
        for names, verb in ((helpful, "help"), (harmful[::-1], "hurt"))
        if names
    ]
    verdict = ", and ".join(verdicts) or "none significantly changes"
    most = f" The greatest fall: {effect}." if worst["difference"] < 0 else ""
    return f"Of {counted(len(changes), unit)}, {verdict} {metric}.{most}"
