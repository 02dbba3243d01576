"""The report of `compare`."""

from collections.abc import Callable, Mapping
from functools import partial
from math import isnan
from typing import TYPE_CHECKING

import pandas as pd

from corefeat.inference.bootstrap import MIN_DOCUMENTS
from corefeat.reports.chain_tables import f1_table, recall_table, systems
from corefeat.reports.figures import Figure
from corefeat.reports.framing import method, scored_pairs, signature
from corefeat.reports.heat_maps import transfer_map, weights_map
from corefeat.reports.labels import (
    METRICS,
    Row,
    change_in_words,
    metric_name,
    percent,
    score_in_words,
    some_of,
)
from corefeat.reports.model import Report, Section
from corefeat.reports.score_tables import (
    differences_table,
    head_match_table,
    score_cell,
    without_baselines,
)
from corefeat.reports.tables import Cell, Heading, Table

if TYPE_CHECKING:
    from corefeat.comparison.compare import CorpusComparison


def _number(digits: int) -> Callable[[float], str]:
    return lambda value: "–" if isnan(value) else f"{value:,.{digits}f}"


_PROFILE: Mapping[str, tuple[str, Callable[[float], str]]] = {
    "documents": ("Documents", _number(0)),
    "tokens": ("Tokens", _number(0)),
    "mentions": ("Mentions", _number(0)),
    "name": ("Names, % of mentions", percent),
    "nominal": ("Other noun phrases, %", percent),
    "pronoun": ("Pronouns, %", percent),
    "elliptical": ("Dropped subjects, %", percent),
    "singletons": ("Singletons, % of annotated entities", percent),
    "missed_mentions": ("Annotated mentions missed, %", percent),
    "chains": ("Chains", _number(0)),
    "mean_chain": ("Mean length of a chain", _number(1)),
    "longest_chain": ("Longest chain", _number(0)),
    "sentence_distance": ("Mean sentences to the antecedent", _number(1)),
    "same_sentence": ("Antecedent in the sentence, %", percent),
    "cut_links": ("Antecedent beyond the window, %", percent),
    "unlinked_pronouns": ("Pronouns in no chain, %", percent),
}
_COLUMNS_IN_A_PANEL = 5
_MOST_VALUES_SHOWN = 3
_MOST_IN_FULL = 6
"""With more corpora, the page leaves the moves between them to the map and the CSV files."""


def comparison_report(result: "CorpusComparison") -> Report:
    record, names = result.record, result.profiles["corpus"].tolist()
    corpora = [each["corpus"] for each in record["sides"].values()]
    by_genre = record["settings"]["by"] == "genre"
    unit = "genre" if by_genre else "corpus"
    scores = without_baselines(result.scores, [result.measure.key])
    transfer = Figure(
        "transfer",
        f"{metric_name(result.measure.key)} on {scored_pairs(result)}, with 95% intervals where "
        f"there are {MIN_DOCUMENTS} test documents. Compare within a column: "
        "test sets differ in how hard they are.",
        partial(transfer_map, scores),
    )
    weights = Figure(
        "weights",
        f"Gain ratio in each {unit}, as a percentage of its heaviest feature's. A dash marks a "
        "constant feature.",
        partial(weights_map, result.weights),
    )
    main, *more = _chain_tables(result) if result.measure.of_chains else [_scores_table(result)]
    sections = [Section("Training on one, testing on another", "", main, transfer)]
    if len(result.differences) and len(names) <= _MOST_IN_FULL:
        table = _by_route(result.differences)
        changes = differences_table(table, "From, to", f"from training on the tested {unit}")
        sections.append(Section("What the move costs", table=changes))
    if (gains := result.over_head_match) is not None:
        is_shown = (gains["condition"] == gains["tested_on"]) | (len(names) <= _MOST_IN_FULL)
        table_of_gains = head_match_table(_by_route(gains[is_shown]), "From, to")
        sections.append(Section("Against the baseline", table=table_of_gains))
    sections += [
        *(Section("Recall and precision", table=each) for each in more),
        Section("Profiles", table=_profile_table(result.profiles)),
        Section("Feature weights", _live_features(result.weights), _correlations(result), weights),
        Section("Feature values", table=_values_table(result.values)),
    ]
    folded = result.cross_validated
    design = f"It was trained on each {unit}, and tested on each."
    if folded:
        design += (
            f" Cross-validated in up to {record['settings']['folds']} folds by document: "
            f"{', '.join(folded)}. The folds' models share out the others' test documents."
        )
    design += " The others keep their own splits." if 0 < len(folded) < len(names) else ""
    design += " Training sets were cut to equal sizes." * record["settings"]["equal_sizes"]
    identity = {
        "corpora": ",".join(dict.fromkeys(each["fingerprint"][:12] for each in corpora)),
        "splits": [each["split"]["digest"] for each in record["sides"].values()],
    }
    return Report(
        title=f"Genres of {corpora[0]['name']}" if by_genre else f"Comparing {some_of(names)}",
        caveat=" ".join(dict.fromkeys(each["caveat"] for each in corpora)).strip(),
        finding=_finding(result, scores, unit),
        sections=sections,
        notes=result.notes,
        method=method(result, design),
        signature=signature(record, identity),
    )


def _by_route(differences: pd.DataFrame) -> pd.DataFrame:
    return differences.assign(
        condition=differences["condition"] + " to " + differences["tested_on"]
    )


def _finding(result: "CorpusComparison", scores: pd.DataFrame, unit: str) -> str:
    f1, metric = scores.sort_values("value", kind="stable"), metric_name(result.measure.key)
    is_own = f1["condition"] == f1["tested_on"]
    sentences = []
    for rows, where in ((f1[is_own], f"Within one {unit}"), (f1[~is_own], "Across them")):
        ends = [f"{score_in_words(row)} {_route(row)}" for row in rows.to_dict("records")]
        if ends:
            span = f"runs from {ends[0]} to {ends[-1]}" if len(ends) > 1 else f"is {ends[0]}"
            sentences.append(f"{where}, {metric} {span}.")
    changes = result.differences[result.differences["metric"] == result.measure.key]
    if len(changes):
        worst = changes.sort_values("difference", kind="stable").to_dict("records")[0]
        doubt = "" if worst["significant"] else ", which is not significant"
        sentences.append(
            f"The costliest move, from {worst['condition']} to {worst['tested_on']}, changes "
            f"{metric} by {change_in_words(worst)}{doubt}."
        )
    return " ".join(sentences)


def _route(row: Row) -> str:
    trained, tested = row["condition"], row["tested_on"]
    return f"in {tested}" if trained == tested else f"from {trained} to {tested}"


def _chain_tables(result: "CorpusComparison") -> list[Table]:
    assert result.thresholds is not None
    rows, sources = [], result.thresholds["condition"].unique()
    for tested, scores in result.scores.groupby("tested_on", sort=False):
        shown = {each: each for each in sources if each == tested or len(sources) <= _MOST_IN_FULL}
        thresholds = result.thresholds[result.thresholds["tested_on"] == tested]
        for at, system in enumerate(systems(scores, thresholds, shown, str(tested))):
            rows.append(system._replace(labels=[Cell("" if at else str(tested)), *system.labels]))
    firsts = ["Tested on", "Trained on"]
    return [f1_table(result, firsts, rows), recall_table(result, firsts, rows)]


def _scores_table(result: "CorpusComparison") -> Table:
    rows = []
    for (tested, trained), own in result.scores.groupby(["tested_on", "condition"], sort=False):
        if tested != trained and result.scores["condition"].nunique() > _MOST_IN_FULL:
            continue
        *_, f1 = records = own.to_dict("records")
        share = f1["positive_share"]
        rows.append(
            [
                Cell(str(tested), f"{f1['pairs']:,} pairs"),
                Cell(str(trained), f"{f1['training_mentions']:,} mentions"),
                *(score_cell(each, each is f1 and tested == trained) for each in records),
                Cell(percent(2 * share / (1 + share)), f"{percent(share)}% pos."),
            ]
        )
    headings = [Heading(each, is_numeric=False) for each in ("Tested on", "Trained on")]
    caption = (
        f"Scores on {scored_pairs(result)} in percent, with any 95% intervals. Yes F1 is the score "
        "of always answering yes, with the share of coreferent pairs under it."
    )
    return Table("scores", caption, [*headings, *map(Heading, [*METRICS.values(), "Yes F1"])], rows)


def _side_by_side(first: str, names: list[str], is_numeric: bool = True) -> list[Heading]:
    """Many columns get groups, by which a page divides the table."""

    def group(at: int) -> str:
        start = at - at % _COLUMNS_IN_A_PANEL
        last = min(len(names), start + _COLUMNS_IN_A_PANEL)
        return f"{start + 1} to {last} of {len(names)}" if len(names) > _COLUMNS_IN_A_PANEL else ""

    others = (Heading(name, group(at), is_numeric) for at, name in enumerate(names))
    return [Heading(first, is_numeric=False), *others]


def _profile_table(profiles: pd.DataFrame) -> Table:
    rows = [
        [Cell(label), *(Cell(show(each)) for each in profiles[column])]
        for column, (label, show) in _PROFILE.items()
    ]
    caption = "The documents that are trained on. The antecedent is the closest one."
    return Table("profiles", caption, _side_by_side("", profiles["corpus"].tolist()), rows)


def _live_features(weights: pd.DataFrame) -> str:
    sentences: dict[str, list[str]] = {}
    for name, own in weights.groupby("corpus", sort=False):
        constant = sorted(own.loc[own["values"] == 1, "feature"])
        counted = f"{len(own) - len(constant)} of {len(own)} features vary"
        sentence = f"{counted}, all but {', '.join(constant)}" if constant else counted
        sentences.setdefault(sentence, []).append(str(name))
    return " ".join(f"In {some_of(names)}, {sentence}." for sentence, names in sentences.items())


def _correlations(result: "CorpusComparison") -> Table:
    rows = [
        [Cell(name), *(Cell(_number(2)(each).replace("-", "−")) for each in values)]
        for name, *values in result.correlations.itertuples(index=False)
    ]
    caption = "Spearman's rank correlation of the gain ratios, over the features that vary in both."
    return Table(
        "correlations", caption, _side_by_side("", result.profiles["corpus"].tolist()), rows
    )


def _values_table(values: pd.DataFrame) -> Table:
    rows = []
    for feature, shares in values.groupby("feature", sort=False):
        cells = [Cell(str(feature))]
        for _, own in shares.groupby("corpus", sort=False):
            shown = own.head(_MOST_VALUES_SHOWN)[["value", "share"]].to_numpy()
            first, *others = (f"{value}: {100 * share:.0f}%" for value, share in shown)
            cells.append(Cell(first, ", ".join(others)))
        rows.append(cells)
    caption = "Each feature's commonest values in the training pairs. values.csv has more."
    headings = _side_by_side("Feature", values["corpus"].unique().tolist(), is_numeric=False)
    return Table("values", caption, headings, rows)
