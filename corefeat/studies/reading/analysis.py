"""Choosing spillover on the exploratory half, and testing each critical predictor."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import nan
from typing import Any, TypeAlias

import numpy as np
import pandas as pd
from scipy.stats import norm

from corefeat.inference.randomisation import holm
from corefeat.progress import progress
from corefeat.studies.reading.models import Design
from corefeat.studies.reading.observations import HALVES, Observations

MOST_SPILLOVER = 3
LOOK_AHEAD = 2

Lags: TypeAlias = dict[str, int]
"""A model's predictors in order, each with how many words back it is taken."""

_Z = float(norm.ppf(0.975))


@dataclass(frozen=True)
class Analysis:
    observed: Observations
    controls: Sequence[str]
    critical: Sequence[str]
    on_anaphors: Sequence[str]
    """The critical predictors that are tested only where their word is an anaphor."""
    given: Mapping[str, int | str]
    """Spillover that is not chosen: a lag, or the control whose lag it is."""
    word_intercepts: bool = False

    def rows(self, lags: Lags, half: str) -> pd.DataFrame:
        """The times of a half that a model of these predictors is about."""
        times, (last, lag) = self.observed.half(half), list(lags.items())[-1]
        if last in self.on_anaphors:
            return times.iloc[np.flatnonzero(self.observed.spilled("is_anaphor", lag, times) == 1)]
        return times

    def design(self, lags: Lags, half: str) -> Design:
        times = self.rows(lags, half)
        values = np.column_stack([self.observed.spilled(*each, times) for each in lags.items()])
        whole = np.flatnonzero(~np.isnan(values).any(axis=1))
        return Design.of(times.iloc[whole], values[whole], list(lags), self.word_intercepts)

    def choose_spillover(self) -> tuple[Lags, pd.DataFrame]:
        """Each predictor joins the controls before it, at the lag where its effect is largest."""
        chosen: Lags = {}
        tried: list[dict[str, Any]] = []
        names = [*self.controls, *self.critical]
        with progress("Choosing spillover on the exploratory half", len(names)) as advance:
            for name in names:
                if (given := self.given.get(name)) is None:
                    base = {each: lag for each, lag in chosen.items() if each in self.controls}
                    tried += (rows := list(self._candidates(base, name)))
                    sizes = [abs(each["value"]) if each["converged"] else -1 for each in rows]
                    given = int(np.argmax(sizes))
                chosen[name] = chosen[given] if isinstance(given, str) else given
                advance(1)
        table = pd.DataFrame(
            tried, columns=["predictor", "lag", "converged", "value", "low", "high"]
        )
        return chosen, table.assign(chosen=table["lag"] == table["predictor"].map(chosen))

    def _candidates(self, base: Lags, name: str) -> Iterator[dict[str, Any]]:
        for lag in range(MOST_SPILLOVER + 1):
            fit = self.design(base | {name: lag}, HALVES[0]).fit()
            effect = _interval(fit.effects[-1], fit.errors[-1]) if fit.converged else {}
            yield {"predictor": name, "lag": lag, "converged": fit.converged, **effect}

    def test(self, chosen: Lags, half: str) -> tuple[pd.DataFrame, pd.DataFrame]:
        """A row for each test, and one for each fixed effect of the models that converged."""
        tests, effects = [], []
        with progress(f"Testing on the {half} half", len(self.critical)) as advance:
            for name in self.critical:
                lags = {each: chosen[each] for each in (*self.controls, name)}
                test = (design := self.design(lags, half)).test()
                tests.append(
                    {
                        "predictor": name,
                        "lag": lags[name],
                        "times": len(design.data),
                        "incomplete": len(self.rows(lags, half)) - len(design.data),
                        "subjects": design.data["subject"].nunique(),
                        "converged": test.converged,
                        "singular": test.converged and test.full.is_singular,
                        "chi_squared": test.statistic,
                        "p": test.p,
                    }
                )
                estimates = np.column_stack([test.full.effects, test.full.errors])[1:]
                estimates *= 1 if test.converged else nan
                effects += [
                    {"model": name, "predictor": each, "lag": lags[each], "unit": unit}
                    | _interval(*estimate / scale)
                    for each, estimate, sd in zip(lags, estimates, design.deviations, strict=True)
                    for unit, scale in (("ms_per_sd", 1), ("ms_per_unit", sd))
                ]
                advance(1)
        table = pd.DataFrame(tests)
        return table.assign(p_holm=holm(table["p"].to_numpy())), pd.DataFrame(effects)


def alignment_check(observed: Observations) -> pd.DataFrame:
    """The effect of the lengths of nearby words on each word's mean time, in the exploratory half.

    A word that is not yet shown cannot slow a reader, so a negative lag should have no effect.
    """
    times, lags = observed.half(HALVES[0]), range(-LOOK_AHEAD, MOST_SPILLOVER + 1)
    centred = times["rt"] - times.groupby("subject")["rt"].transform("mean")
    words = centred.groupby(times["at"]).mean().reset_index()
    lengths = [observed.spilled("word_length", lag, words) for lag in lags]
    matrix = np.column_stack([*lengths, np.ones(len(words)), words["rt"]])
    matrix = matrix[~np.isnan(matrix).any(axis=1)]
    X, y = matrix[:, :-1], matrix[:, -1]
    if len(y) <= X.shape[1] or np.linalg.matrix_rank(X) < X.shape[1]:
        return pd.DataFrame(columns=["lag", "value", "low", "high"])
    slopes, squares, *_ = np.linalg.lstsq(X, y)
    errors = np.sqrt(np.diag(np.linalg.inv(X.T @ X)) * squares / (len(y) - X.shape[1]))
    return pd.DataFrame({"lag": lags, **_interval(slopes[:-1], errors[:-1])})


def _interval(value: Any, error: Any) -> dict[str, Any]:
    return {"value": value, "low": value - _Z * error, "high": value + _Z * error}
