"""scikit-learn's successive halving, with texts for its samples, so that none is ever divided."""

from collections.abc import Callable, Mapping, Sequence
from math import floor, log
from typing import Any, Self

import numpy as np
import pandas as pd
from joblib import parallel_config
from sklearn.base import BaseEstimator
from sklearn.experimental import enable_halving_search_cv  # noqa: F401
from sklearn.model_selection import HalvingGridSearchCV, KFold
from threadpoolctl import threadpool_limits

from corefeat.arrays import Ints
from corefeat.chains.anaphors import ANAPHOR_TYPES
from corefeat.errors import CorefeatError
from corefeat.experiments.measuring import Condition, Fold, make_trial
from corefeat.experiments.study import Study
from corefeat.overlap import text_numbers
from corefeat.progress import progress

FOLDS, FACTOR = 3, 3
_FEWEST_TEXTS = 30


def halve(
    study: Study, candidates: Sequence[Mapping[str, Any]], anaphor: int | None = None
) -> pd.DataFrame:
    """Each round's candidates, by position, with their mean score in folds of the training set.

    With an `anaphor`, only the pairs of that one of `ANAPHOR_TYPES` are learned and answered.
    """
    texts = text_numbers(study.split.train)
    if (count := int(texts.max()) + 1) < FOLDS:
        raise CorefeatError(f"tuning needs at least {FOLDS} training documents")
    train, test = study.training_table(), study.table("train", study.design.test_sets[0])
    seed, whose = study.plan.seed, "" if anaphor is None else f" for {ANAPHOR_TYPES[anaphor]}s"
    rounds = 1 + floor(log(len(candidates), FACTOR))
    growths = min(rounds - 1, floor(log(max(1, count // _FEWEST_TEXTS), FACTOR)))
    trials = FOLDS * sum(-(-len(candidates) // FACTOR**each) for each in range(rounds))
    callers = study.bench.workers.most_at_once(study.learner)

    def value(candidate: int, trained_on: Ints, tested_on: Ints) -> float:
        condition = Condition(study.learner.with_params(candidates[candidate]), anaphor=anaphor)
        fold = Fold.of(study, np.isin(texts, trained_on), np.isin(texts, tested_on))
        trial = make_trial(study, condition, train, [test], fold)
        (result,) = study.bench.count([trial], advance, callers)
        return float(np.nan_to_num(study.measure.value(result.counts)))

    search = HalvingGridSearchCV(
        _Candidate(value),
        {"number": range(len(candidates))},
        factor=FACTOR,
        min_resources=count // FACTOR**growths,
        aggressive_elimination=True,
        cv=KFold(FOLDS, shuffle=True, random_state=seed % 2**32),
        refit=False,
        error_score="raise",
        return_train_score=False,
        random_state=seed % 2**32,
        n_jobs=callers,
    )
    with (
        progress(
            f"Trying {len(candidates):,} settings in {rounds} rounds{whose}", trials
        ) as advance,
        parallel_config("threading"),
        threadpool_limits(1, "blas"),
    ):
        results = search.fit(np.arange(count)).cv_results_
    return pd.DataFrame(
        {
            "round": results["iter"] + 1,
            "documents": results["n_resources"],
            "candidate": [each["number"] for each in results["params"]],
            study.measure.key: results["mean_test_score"],
        }
    )


class _Candidate(BaseEstimator):  # type: ignore[misc]
    """Trains only when it is scored, so that both are one trial, which can be sent and saved."""

    def __init__(self, value: Callable[[int, Ints, Ints], float], number: int = 0) -> None:
        self.value, self.number = value, number

    def fit(self, X: Ints, y: None = None) -> Self:
        self.texts_ = X
        return self

    def score(self, X: Ints, y: None = None) -> float:
        return self.value(self.number, self.texts_, X)
