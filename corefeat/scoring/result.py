"""The scores of one response, or of two with their difference."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import isnan
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from corefeat.arrays import Floats
from corefeat.chains.metrics import MEASURES
from corefeat.inference.estimates import Estimate
from corefeat.inference.randomisation import Difference, holm
from corefeat.scoring.counting import COUNTS, METRICS

if TYPE_CHECKING:
    import pandas as pd

    from corefeat.reports.model import Report


class System(NamedTuple):
    name: str
    counts: Floats
    estimate: Estimate


@dataclass(frozen=True, repr=False, eq=False)
class ChainScores:
    """Its tables are made on request, so that the command runs without pandas."""

    key: str
    documents: Sequence[str]
    systems: Sequence[System]
    """The response, and then the one that it was scored against, if any."""
    difference: Difference | None
    settings: Mapping[str, Any]
    notes: Sequence[str]

    @property
    def signature(self) -> str:
        """Scores can be compared where this is the same."""
        return "|".join(f"{name}:{str(value).lower()}" for name, value in self.settings.items())

    @property
    def scores(self) -> "pd.DataFrame":
        """A row for each metric: recall, precision and F1 as fractions, with 95% intervals."""
        return _frame(_by_metric(self.systems[0].estimate))

    @property
    def against(self) -> "pd.DataFrame | None":
        """The second response's `scores`."""
        return _frame(_by_metric(self.systems[1].estimate)) if self.difference else None

    @property
    def differences(self) -> "pd.DataFrame | None":
        """The first response's scores less the second's, with paired intervals and p-values."""
        return _frame(_by_metric(*self.difference)) if self.difference else None

    @property
    def counts(self) -> "pd.DataFrame":
        """The response's counts in each document, from which every score follows."""
        import pandas as pd

        index = pd.Index(self.documents, name="document")
        return pd.DataFrame(self.systems[0].counts, index, list(COUNTS))

    def as_dict(self) -> dict[str, Any]:
        """What `--json` prints. A bound that cannot be given is None."""
        content: dict[str, Any] = _by_metric(self.systems[0].estimate)
        if self.difference:
            content["against"] = _by_metric(self.systems[1].estimate)
            content["difference"] = _by_metric(*self.difference)
        about = {"documents": len(self.documents), "settings": dict(self.settings)}
        return content | about | {"signature": self.signature, "notes": list(self.notes)}

    @property
    def report(self) -> "Report":
        from corefeat.scoring.report import report

        return report(self)

    def __repr__(self) -> str:
        return self.report.text()

    def _repr_html_(self) -> str:
        return self.report.fragment()


def corrected(p: Floats) -> Floats:
    """Holm's correction over the metrics: for their F1, their recall and their precision apart."""
    measures, adjusted = np.array([_measure_of(name) for name in METRICS]), np.empty_like(p)
    for each in MEASURES:
        adjusted[measures == each] = holm(p[measures == each])
    return adjusted


def _measure_of(metric: str) -> str:
    return next(each for each, end in MEASURES.items() if metric.endswith(end))


def _by_metric(estimate: Estimate, p: Floats | None = None) -> dict[str, dict[str, float | None]]:
    columns = dict(zip(("", "_low", "_high"), estimate, strict=True))
    if p is not None:
        columns |= {"_p": p, "_p_holm": corrected(p)}
    table: dict[str, dict[str, float | None]] = {}
    for suffix, values in columns.items():
        for name, value in zip(METRICS, values.tolist(), strict=True):
            measure = _measure_of(name)
            row = table.setdefault(name.removesuffix(MEASURES[measure]), {})
            row[measure + suffix] = None if isnan(value) else value
    return table


def _frame(rows: Mapping[str, Mapping[str, float | None]]) -> "pd.DataFrame":
    import pandas as pd

    return pd.DataFrame(list(rows.values()), pd.Index(list(rows), name="metric"), dtype=float)
