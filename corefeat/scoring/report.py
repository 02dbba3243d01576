"""Chain scores as people are shown them: to two decimals, as the official scorers give them."""

from collections.abc import Callable
from math import isnan

from corefeat.chains.metrics import MEASURES
from corefeat.inference.estimates import Estimate
from corefeat.inference.randomisation import Difference
from corefeat.reports.labels import FAMILIES, counted, p_value, points
from corefeat.reports.model import Report, Section
from corefeat.reports.tables import Cell, Heading, Table
from corefeat.scoring.counting import METRICS
from corefeat.scoring.result import ChainScores, corrected

_LABELS = {"mentions": "Mentions", "mention_overlap": "Mention overlap", **FAMILIES}
_MEAN = "CoNLL is the mean F1 of MUC, B-cubed and CEAF-e."


def report(result: ChainScores) -> Report:
    names = " and ".join(each.name for each in result.systems)
    estimates = [each.estimate for each in result.systems]
    sections = [Section(each.name, table=_scores(each.estimate)) for each in result.systems]
    if result.difference:
        sections.insert(0, Section("Difference", table=_differences(estimates, result.difference)))
    return Report(
        f"{names}, scored on {counted(len(result.documents), 'document')} of {result.key}",
        sections=sections,
        notes=result.notes,
        signature=result.signature,
    )


def _scores(estimate: Estimate) -> Table:
    columns = {name.title(): _values(estimate, _percent, end) for name, end in MEASURES.items()}
    return _table("chains", _MEAN, columns | _intervals(estimate, _percent, "95% interval of F1"))


def _differences(estimates: list[Estimate], difference: Difference) -> Table:
    change, p = difference
    columns = {
        "First": _values(estimates[0], _percent),
        "Second": _values(estimates[1], _percent),
        "Difference": _values(change, points),
        **_intervals(change, points, "95% interval"),
    }
    for heading, values in {"p": p, "Holm p": corrected(p)}.items():
        columns[heading] = [p_value(values[METRICS.index(name)]) for name in _LABELS]
    caption = (
        f"F1 in percent. {_MEAN} Each p is from a paired subsampling test. Use it for a metric "
        f"that you chose beforehand; Holm p allows for looking at all {len(_LABELS)}."
    )
    return _table("difference", caption, columns)


def _percent(fraction: float) -> str:
    return f"{100 * fraction:.2f}"


def _values(estimate: Estimate, shown: Callable[[float], str], suffix: str = "") -> list[str]:
    values = dict(zip(METRICS, estimate.value, strict=True))
    return [shown(values[name + suffix]) if name + suffix in values else "" for name in _LABELS]


def _intervals(
    estimate: Estimate, shown: Callable[[float], str], heading: str
) -> dict[str, list[str]]:
    """A column, unless there are too few documents."""
    _, low, high = estimate
    cells = [f"{shown(low[at])} to {shown(high[at])}" for at in map(METRICS.index, _LABELS)]
    return {} if isnan(low[0]) else {heading: cells}


def _table(name: str, caption: str, columns: dict[str, list[str]]) -> Table:
    headings = [Heading("Metric", is_numeric=False), *map(Heading, columns)]
    rows = zip(_LABELS.values(), *columns.values(), strict=True)
    cells = [[Cell(text, is_key=row[0] == _LABELS["conll"]) for text in row] for row in rows]
    return Table(name, caption, headings, cells)
