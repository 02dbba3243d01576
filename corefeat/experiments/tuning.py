"""Choosing a learner's parameters within the training set, and scoring the choice once."""

import dataclasses
from collections.abc import Mapping, Sequence
from itertools import product
from math import prod
from typing import Annotated, Any

import pandas as pd
from pydantic import BeforeValidator, Field
from pydantic.dataclasses import dataclass

from corefeat.chains.anaphors import ANAPHOR_TYPES
from corefeat.experiments.fields import SettingError, listed
from corefeat.experiments.measuring import Condition, measure
from corefeat.experiments.plan import STRICT, SplitPlan, as_json, blaming
from corefeat.experiments.result import Comparison
from corefeat.experiments.runner import runner
from corefeat.experiments.study import Study
from corefeat.experiments.summary import summarise
from corefeat.features.definition import Feature
from corefeat.learners.choice import Learner
from corefeat.literals import literal
from corefeat.reports.model import Report
from corefeat.reports.tuning import tuning_report

MOST_CANDIDATES = 10_000
GRIDS: dict[str, dict[str, list[Any]]] = {
    "memory": {
        "k": [1, 3, 5, 9, 15],
        "metric": ["overlap", "numeric", "mvdm", "mvdm+numeric"],
        "weighting": ["gain_ratio", "info_gain", "chi_squared", "none"],
        "voting": ["majority", "inverse_distance", "inverse_linear"],
    },
    "tree": {"criterion": ["entropy", "gini"], "min_samples_leaf": [1, 5, 20, 50, 200]},
    "logistic": {"C": [0.01, 0.1, 1.0, 10.0], "class_weight": [None, "balanced"]},
    "boosting": {
        "learning_rate": [0.05, 0.1, 0.2],
        "max_leaf_nodes": [15, 31, 127],
        "max_iter": [100, 300],
    },
    "ranker": {"learning_rate": [0.05, 0.1], "leaves": [31, 127]},
}


def _values(given: Any) -> Any:
    return list(map(literal, listed(given))) if isinstance(given, str) else listed(given)


def _combinations(grid: Mapping[str, Sequence[Any]]) -> list[dict[str, Any]]:
    return [dict(zip(grid, each, strict=True)) for each in product(*grid.values())]


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class Tuning(Comparison):
    """The result of `tune`. Its scores are those of the best parameters, and of the defaults."""

    best: Mapping[str, Any]
    """The parameters or, if they were tuned by anaphor, a mapping of them for each type."""
    search: pd.DataFrame
    """The score of each round's candidates, best first, in folds of the training set."""

    @property
    def report(self) -> Report:
        return tuning_report(self)


@dataclass(frozen=True, kw_only=True, config=STRICT)
class Tune(SplitPlan[Tuning]):
    """Search the learner's parameters by progressive sampling of the training documents.

    grid: The values to try for each parameter. By default, the named learner's usual ones, but
        for those that `k` and `params` fix.
    """

    command = "tune"

    grid: dict[str, Annotated[list[Any], Field(min_length=1), BeforeValidator(_values)]] = (
        dataclasses.field(default_factory=dict)
    )

    def settings(self, features: Sequence[Feature], learner: Learner) -> dict[str, Any]:
        grid = self._grid(learner)
        if not 1 < (count := prod(map(len, grid.values()))) <= MOST_CANDIDATES:
            cause = f"give from 2 to {MOST_CANDIDATES:,} combinations of values to try"
            raise SettingError("grid", f"{cause}; there are {count * bool(grid):,}")
        # Each value is tried beside the others' first, since some suit only certain company.
        firsts = {name: values[0] for name, values in self.grid.items()}
        for name, values in self.grid.items():
            with blaming("grid"):
                for value in values:
                    learner.with_params(firsts | {name: value}).check(features)
        return super().settings(features, learner) | {"grid": grid}

    def _grid(self, learner: Learner) -> dict[str, list[Any]]:
        usual = GRIDS.get("memory" if learner.is_memory_based else learner.name, {})
        return self.grid or {key: each for key, each in usual.items() if key not in learner.params}

    def run(self, study: Study) -> Tuning:
        candidates = _combinations(self._grid(study.learner))
        if self.by_anaphor:
            searches = {t: _search(study, candidates, at) for at, t in enumerate(ANAPHOR_TYPES)}
            best = {name: candidates[each["candidate"][0]] for name, each in searches.items()}
            search = pd.concat(searches, names=["anaphor"]).reset_index(0).reset_index(drop=True)
            tuned = dataclasses.replace(study.learner, by_anaphor=list(best.values()))
        else:
            search = _search(study, candidates, None)
            tuned = study.learner.with_params(best := candidates[search["candidate"][0]])
        conditions = {"tuned": Condition(tuned), "untuned": Condition()}
        outcomes = measure(study, "Scoring the best settings", conditions)
        return Tuning(**summarise(study, outcomes, {"tuned": "untuned"}), best=best, search=search)


def _search(
    study: Study, candidates: Sequence[Mapping[str, Any]], anaphor: int | None
) -> pd.DataFrame:
    """The winner is in the first row."""
    from corefeat.experiments.halving import halve

    search = halve(study, candidates, anaphor).sort_values(
        ["round", study.measure.key, "candidate"], ascending=[False, False, True], ignore_index=True
    )
    shown = pd.DataFrame(as_json(candidates), dtype=object).map(str)
    return pd.concat([search, shown.iloc[search["candidate"]].set_axis(search.index)], axis=1)


tune = runner(Tune)
