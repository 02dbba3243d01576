"""Linear mixed models with by-subject slopes, which mixedlm fits by maximum likelihood."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import nan
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.stats import chi2
from threadpoolctl import ThreadpoolController

from corefeat.arrays import Floats
from corefeat.errors import CorefeatError

MOST_ITERATIONS = 2000
_MOST_RESTARTS = 8
_GRADIENT_PER_ROW = 1e-5
_ZERO_SCALE = 1e-4  # as in lme4's isSingular
_ROUNDING = 1e-4


class Fit(NamedTuple):
    converged: bool
    deviance: float
    effects: Floats
    """The intercept's, and then each predictor's in milliseconds for a standard deviation."""
    errors: Floats
    theta: Floats | None
    """The by-subject Cholesky factor's lower triangle, row by row, and then the words' scale."""
    is_singular: bool


class Test(NamedTuple):
    """A likelihood-ratio test of the last predictor's fixed effect."""

    full: Fit
    null: Fit

    @property
    def converged(self) -> bool:
        is_nested = self.full.deviance <= self.null.deviance + _ROUNDING
        return self.full.converged and self.null.converged and is_nested

    @property
    def statistic(self) -> float:
        return max(0.0, self.null.deviance - self.full.deviance) if self.converged else nan

    @property
    def p(self) -> float:
        return float(chi2.sf(self.statistic, 1))


@dataclass(frozen=True)
class Design:
    """What a model is fitted to. Each predictor has a fixed effect and a by-subject slope."""

    data: pd.DataFrame
    """`rt`, `subject`, `word`, and the z-scores as x0, x1 and so on: no name enters a formula."""
    deviations: Floats
    word_intercepts: bool = False

    @classmethod
    def of(
        cls,
        times: pd.DataFrame,
        values: Floats,
        names: Sequence[str],
        word_intercepts: bool = False,
    ) -> "Design":
        """`values` has a row for each time, and a column for each name."""
        subjects = times["subject"].nunique()
        if subjects < 2 or len(times) <= subjects * (len(names) + 1):
            cause = f"{len(times):,} times of {subjects:,} subjects in one half are too few"
            raise CorefeatError(f"{cause} for by-subject slopes of {', '.join(names)}")
        deviations = values.std(axis=0, ddof=1)
        spreads = np.ptp(np.column_stack([times["rt"], values]), axis=0)
        for name, spread in zip(["the time", *names], spreads, strict=True):
            if not spread:
                raise CorefeatError(f"{name} is the same for every word that is modelled")
        scores = (values - values.mean(axis=0)) / deviations
        if np.linalg.matrix_rank(scores) < len(names):
            raise CorefeatError(f"one of {', '.join(names)} follows from the others; leave it out")
        data = pd.DataFrame(scores).add_prefix("x")
        for name, column in (("rt", "rt"), ("subject", "subject"), ("word", "at")):
            data[name] = times[column].to_numpy()
        return cls(data, deviations, word_intercepts)

    def formula(self, is_null: bool = False) -> str:
        """In lme4's notation. The null model lacks the last fixed effect, and keeps its slopes."""
        terms = ["1", *(f"x{at}" for at in range(len(self.deviations)))]
        fixed = " + ".join(terms[:-1] if is_null else terms)
        return (
            f"rt ~ {fixed} + ({' + '.join(terms)} | subject)"
            + " + (1 | word)" * self.word_intercepts
        )

    def test(self) -> Test:
        """Each model also starts from the other's optimum, lest a local one pass for an effect."""
        null = self.fit(is_null=True)
        full = _better(self.fit(), self.fit(start=null.theta))
        return Test(full, _better(null, self.fit(is_null=True, start=full.theta)))

    def fit(self, is_null: bool = False, start: Floats | None = None) -> Fit:
        """The optimiser also reports success where it is stuck at a scale's bound of zero.

        A column of the Cholesky factor can change sign without changing the model, and then the way
        down leads inward. So at a true optimum the whole gradient vanishes, even on a bound.
        """
        from mixedlm import LmerControl, lmer

        control = LmerControl(
            optimizer="L-BFGS-B", use_analytic_gradient=True, ftol=1e-15, maxiter=MOST_ITERATIONS
        )
        rows, columns = np.tril_indices(len(self.deviations) + 1)
        with (
            warnings.catch_warnings(),
            _thread_pools().limit(limits=1),
        ):  # small matrices: threads only spin
            warnings.filterwarnings("ignore", "Model (is singular|failed to converge)")
            for _ in range(_MOST_RESTARTS):
                try:
                    model = lmer(
                        self.formula(is_null), self.data, False, control=control, start=start
                    )
                except RuntimeError:  # mixedlm's word for estimates that are not finite
                    nothing = np.full(len(self.deviations) + 1, nan)
                    return Fit(False, nan, nothing, nothing, None, False)
                theta, effects = (np.asarray(each, float) for each in (model.theta, model.beta))
                is_zero = theta[np.flatnonzero(rows == columns)] < _ZERO_SCALE
                slope = model.gradient_norm
                is_flat = slope is not None and slope < _GRADIENT_PER_ROW * len(self.data)
                # A scale of zero may be a saddle, which mixedlm probes only after a success.
                if converged := is_flat and bool(model.converged or not is_zero.any()):
                    break
                start = theta.copy()
                start[np.flatnonzero(is_zero[columns] & (rows > columns))] *= -1
            errors = np.sqrt(np.diag(model.vcov()))
        return Fit(converged, model.deviance, effects, errors, theta, bool(is_zero.any()))


@cache
def _thread_pools() -> ThreadpoolController:
    """Finding them takes longer than a small fit."""
    return ThreadpoolController()


def _better(*fits: Fit) -> Fit:
    """The likeliest. One that did not converge wins only if it shows that no other is optimal."""
    return min(
        fits, key=lambda fit: np.nan_to_num(fit.deviance, nan=np.inf) - _ROUNDING * fit.converged
    )
