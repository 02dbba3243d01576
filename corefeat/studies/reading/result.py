"""What `reading_times` returns."""

from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd

from corefeat.experiments.result import Saveable
from corefeat.reports.model import Report
from corefeat.studies.reading.report import reading_report


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class ReadingTimes(Saveable):
    """`scores` has each critical predictor's effect and test, which are NaN without convergence."""

    tests: pd.DataFrame
    effects: pd.DataFrame
    """Every fixed effect of each full model, in milliseconds."""
    spillover: pd.DataFrame
    """Each lag that was tried on the exploratory half."""
    alignment: pd.DataFrame
    """Milliseconds for a character of the word at each lag. Negative lags are not yet read."""
    data: pd.DataFrame
    """How many times and subjects each filter left."""
    notes: Sequence[str]

    @property
    def report(self) -> Report:
        return reading_report(self)


def scores_of(tests: pd.DataFrame, effects: pd.DataFrame, half: str) -> pd.DataFrame:
    own = effects[effects["model"] == effects["predictor"]].rename(columns={"unit": "metric"})
    statistics = tests.melt("predictor", ["chi_squared", "p", "p_holm"], "metric")
    both = pd.concat([own, statistics], ignore_index=True)
    named = both.assign(condition=both["predictor"], test_set=half)
    return named[["condition", "test_set", "metric", "value", "low", "high"]]
