"""The report of `tune`."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

import pandas as pd

from corefeat.reports.charts import halving_chart
from corefeat.reports.figures import Figure
from corefeat.reports.framing import framed, scored_pairs, scored_part
from corefeat.reports.labels import change_in_words, metric_name, percent, score_in_words
from corefeat.reports.model import Report, Section
from corefeat.reports.score_tables import differences_table, key_rows, scores_table
from corefeat.reports.tables import Cell, Heading, Table

if TYPE_CHECKING:
    from corefeat.experiments.tuning import Tuning

_MOST_SHOWN = 12


def tuning_report(result: "Tuning") -> Report:
    search, grid = result.search, result.record["settings"]["grid"]
    metric, by_anaphor = metric_name(result.measure.key), "anaphor" in search
    best = (
        "; ".join(f"for {name}s, {_in_words(each)}" for name, each in result.best.items())
        if by_anaphor
        else _in_words(result.best)
    )
    score, change = (key_rows(result, t)["tuned"] for t in (result.scores, result.differences))
    finding = (
        f"The best of {search['candidate'].nunique():,} settings is{',' * by_anaphor} {best}. In "
        f"the {scored_part(result)} documents, on {scored_pairs(result)}, its {metric} is "
        f"{score_in_words(score)}, {change_in_words(change)} against the untuned learner."
    )
    changes = differences_table(result.differences, "Learner", "from the untuned learner")
    sections = [
        Section("Scores", table=scores_table(result, "Learner", key="tuned")),
        Section("Difference", table=changes),
    ]
    for name, own in search.groupby("anaphor", sort=False) if by_anaphor else [("", search)]:
        sections.append(_search_section(own, list(grid), result.measure.key, str(name)))
    tried = "; ".join(f"{name} {', '.join(map(str, values))}" for name, values in grid.items())
    design = (
        f"Successive halving tried every combination of {tried}. Each round scored them in three "
        "folds of some of the training documents, and kept the best third."
    )
    design += " Each type of anaphor had its own search, on its links alone." * by_anaphor
    if result.measure.of_chains and not result.record["settings"]["threshold"]:
        design += " Each fold held out a fifth of its training documents for the threshold."
    return framed(result, "Tuning", finding, sections, design)


def _in_words(params: Mapping[str, Any]) -> str:
    return ", ".join(f"{name} = {value}" for name, value in params.items())


def _search_section(search: pd.DataFrame, names: list[str], key: str, anaphor: str) -> Section:
    metric, file = metric_name(key), f"search_{anaphor}" if anaphor else "search"
    caption = f"Each setting's {metric}, in the rounds that it reached."
    chart = Figure(file, caption, partial(halving_chart, search, key))
    rows = [
        [
            *(Cell(row[name]) for name in names),
            *map(Cell, (str(row["round"]), f"{row['documents']:,}", percent(row[key]))),
        ]
        for row in search.drop_duplicates("candidate").head(_MOST_SHOWN).to_dict("records")
    ]
    headings = [Heading(name, is_numeric=False) for name in names]
    headings += map(Heading, ("Round", "Documents", metric))
    caption = f"The leading settings, with their mean {metric} in the last round that each reached."
    title = f"The search for {anaphor}s" if anaphor else "The search"
    return Section(title, table=Table(file, caption, headings, rows), figure=chart)
