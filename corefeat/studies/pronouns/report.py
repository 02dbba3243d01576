"""The report of `pronouns`."""

from functools import partial
from math import isnan
from typing import TYPE_CHECKING

import pandas as pd

from corefeat import __version__
from corefeat.inference.estimates import DRAWS
from corefeat.reports.figures import Figure
from corefeat.reports.framing import signature_line
from corefeat.reports.heat_maps import confusion_map
from corefeat.reports.labels import (
    METRICS,
    Row,
    change_in_words,
    counted,
    p_value,
    percent,
    points,
    score_in_words,
)
from corefeat.reports.model import Report, Section
from corefeat.reports.score_tables import plain_table, score_cell
from corefeat.reports.tables import Cell, Heading, Table
from corefeat.studies.pronouns.contexts import WORDS
from corefeat.studies.pronouns.scoring import BEST, MAJORITY
from corefeat.studies.pronouns.validation import BLOCKS

if TYPE_CHECKING:
    from corefeat.studies.pronouns.result import PronounFunctions

DERIVED = (
    "The pronouns' functions are derived from coreference links, and nobody annotated them as "
    "such. An unlinked pronoun may be expletive, vague, or a link that was missed."
)

_NAMES = {
    BEST: "Best of all",
    "words": "Words",
    "lemmas": "Words and lemmas",
    "tags": "Words and tags",
    "both": "Words, lemmas and tags",
    "syntax": "Syntactic context",
    MAJORITY: "Majority class",
}


def pronouns_report(result: "PronounFunctions") -> Report:
    record, corpus = result.record, result.record["corpus"]
    matrices = [name for name in (BEST, WORDS) if name in set(result.scores["condition"])]
    optimistic = "The highest of these is optimistic, since it is picked on what it is scored on."
    sections = [
        Section("Scores", table=_scores(result.scores)),
        Section("Differences", table=_differences(result.differences)),
        Section("By function", table=_classes(result.classes)),
        *(_confusions(result.confusions, name) for name in matrices),
        Section("Every setting", optimistic, _settings(result.settings)),
    ]
    if result.clusters is not None:
        sections.append(Section("Clustering", table=_clusters(result.clusters, result.instances)))
    if result.agreement is not None:
        sections.append(Section("Agreement", table=_agreement(result.agreement)))
    identity = {
        name: record[name]["fingerprint"][:12] for name in ("corpus", "second") if record[name]
    }
    return Report(
        title=f"The function of neuter pronouns in {corpus['name']}",
        caveat=f"{corpus['caveat']} {DERIVED * (record['labels'] == 'derived')}".strip(),
        finding=_finding(result),
        sections=[*sections, Section("Data", table=_data(result.instances))],
        notes=result.notes,
        method=_method(result),
        signature=signature_line(
            {"corefeat": __version__, "runner": record["command"], **identity, **record["settings"]}
        ),
    )


def _finding(result: "PronounFunctions") -> str:
    f1 = {
        row["condition"]: row
        for row in result.scores.query("metric == 'weighted_f1'").to_dict("records")
    }
    finding = (
        f"On {counted(len(result.instances), 'pronoun')}, weighted F1 is "
        f"{score_in_words(f1[BEST])} with the best setting chosen inside each fold, against "
        f"{percent(f1[MAJORITY]['value'])} for the majority class."
    )
    if not (gains := result.differences.query(f"reference == '{WORDS}'").to_dict("records")):
        return finding
    most = max(gains, key=lambda row: row["difference"])
    return (
        f"{finding} Words alone give {percent(f1[WORDS]['value'])}. The best of the other inputs, "
        f"{_NAMES[most['condition']].lower()}, changes that by {change_in_words(most)}."
    )


def _method(result: "PronounFunctions") -> str:
    settings = result.record["settings"]
    times = f", {settings['repeats']} times over" if settings["repeats"] > 1 else ""
    intervals = (
        f" Intervals come from up to {DRAWS:,} resamples of the documents, paired for "
        "differences, and are widened by the jackknife. They leave out the variation "
        "that comes from the training data, which the t-test allows for."
    )
    return (
        f"The documents were divided into {settings['folds']} folds{times}. Each was scored by a "
        "model trained on the others, and the outcomes were pooled. The learner, input and window "
        f"were chosen anew for each fold, among {counted(len(result.settings), 'setting')}: the "
        f"folds were grouped in {min(BLOCKS, settings['folds'])} blocks, and the setting with the "
        "highest weighted F1 in a cross-validation over the other blocks was taken."
        f"{intervals * bool(result.scores['low'].count())}"
    )


def _text(*names: str) -> list[Heading]:
    return [Heading(each, is_numeric=False) for each in names]


def _scores(scores: pd.DataFrame) -> Table:
    rows = [
        [Cell(_NAMES[str(name)])]
        + [
            score_cell(row, is_key=(name, row["metric"]) == (BEST, "weighted_f1"))
            for row in own.to_dict("records")
        ]
        for name, own in scores.groupby("condition", sort=False)
    ]
    caption = (
        "Scores in percent, weighted by the sizes of the classes, with any 95% intervals. Weighted "
        "recall is accuracy. Each row's learner and window are chosen inside each fold."
    )
    return Table("scores", caption, [*_text("Input"), *map(Heading, METRICS.values())], rows)


def _differences(differences: pd.DataFrame) -> Table:
    rows = [
        [
            *(Cell(_NAMES[row[key]]) for key in ("condition", "reference")),
            Cell(points(row["difference"]), is_key=row["significant"]),
            Cell("–" if isnan(row["low"]) else f"{points(row['low'])} to {points(row['high'])}"),
            Cell(_decimal(row["t"])),
            Cell(p_value(row["p_holm"])),
        ]
        for row in differences.to_dict("records")
    ]
    caption = (
        "Change in weighted F1, in points, with its 95% interval. Bold changes are significant at "
        "5% both by paired subsampling over the documents and by the corrected resampled t-test "
        "over the folds. The larger p is given, with Holm's correction."
    )
    headings = [*_text("Input", "Against"), *map(Heading, ("F1", "Interval", "t", "Holm p"))]
    return Table("differences", caption, headings, rows)


def _classes(classes: pd.DataFrame) -> Table:
    best = classes[classes["condition"] == BEST]
    rows = [
        [Cell(str(name)), Cell(f"{size:,}"), *map(score_cell, own.to_dict("records"))]
        for (name, size), own in best.groupby(["function", "pronouns"], sort=False)
    ]
    headings = [*_text("Function"), *map(Heading, ("Pronouns", *METRICS.values()))]
    return Table(
        "classes", "The best of all settings, for each function, in percent.", headings, rows
    )


def _confusions(confusions: pd.DataFrame, condition: str) -> Section:
    own = confusions[confusions["condition"] == condition]
    names = own["function"].unique()
    counts = pd.DataFrame(
        own["count"].to_numpy().reshape(len(names), -1),
        pd.Index(names, name="Function"),
        pd.Index(names, name="Predicted"),
    )
    caption = "Numbers of predictions, each shaded by its share of its row."
    figure = Figure(f"confusions-{condition}", caption, partial(confusion_map, counts))
    return Section(f"Confusions: {_NAMES[condition].lower()}", figure=figure)


def _settings(settings: pd.DataFrame) -> Table:
    def cell(row: Row) -> Cell:
        chosen = f"chosen {row['chosen']}×" if row["chosen"] else ""
        return Cell(percent(row["weighted_f1"]), chosen, is_key=bool(chosen))

    rows = [
        [Cell(_NAMES[str(name)]), Cell(str(window)), *map(cell, own.to_dict("records"))]
        for (name, window), own in settings.groupby(["input", "window"], sort=False)
    ]
    caption = (
        "Weighted F1 in percent, and how many folds chose the setting. A window is the number of "
        "words before and after the pronoun."
    )
    headings = [*_text("Input", "Window"), *map(Heading, settings["learner"].unique())]
    return Table("settings", caption, headings, rows)


def _clusters(clusters: pd.DataFrame, instances: pd.DataFrame) -> Table:
    rows = [
        [
            *map(Cell, (_NAMES[row["input"]], row["window"], row["found"].replace(" ", ", "))),
            *map(Cell, (str(row["clusters"]), percent(row["correctness"]))),
        ]
        for row in clusters.to_dict("records")
    ]
    caption = (
        "EM clustering, which sees no function. Correctness is the percentage of pronouns that are "
        "right when each function is given at most one cluster. A single cluster would have "
        f"{percent(instances['function'].value_counts(normalize=True).max())}."
    )
    headings = [
        *_text("Input", "Window", "Functions found"),
        *map(Heading, ("Clusters", "Correctness")),
    ]
    return Table("clusters", caption, headings, rows)


def _agreement(agreement: pd.DataFrame) -> Table:
    rows = [
        [
            *(Cell(str(row[key])) for key in ("function", "first", "second", "agreed")),
            Cell(_decimal(row["kappa"]), is_key=row["function"] == "all"),
            Cell(
                " to ".join(map(_decimal, span))
                if (span := (row["low"], row["high"]))[0] < span[1]
                else "–"
            ),
        ]
        for row in agreement.to_dict("records")
    ]
    caption = (
        "How many pronouns each annotation gives a function, and Cohen's kappa with its 95% "
        "interval: over all functions, and for each against the rest."
    )
    columns = ("First", "Second", "Agreed", "Kappa", "Interval")
    return Table("agreement", caption, [*_text("Function"), *map(Heading, columns)], rows)


def _data(instances: pd.DataFrame) -> Table:
    counts = pd.crosstab(
        instances["function"], instances["pronoun"], margins=True, margins_name="all"
    )
    counts = counts.loc[[*instances["function"].value_counts().index, "all"]]
    stress = " ˈ marks stress." * any(each.startswith("ˈ") for each in counts.columns)
    caption = f"The pronouns of {counted(instances['document'].nunique(), 'document')}.{stress}"
    return plain_table("data", caption, counts.reset_index())


def _decimal(number: float) -> str:
    return "–" if isnan(number) else f"{number:z.2f}".replace("-", "−")
