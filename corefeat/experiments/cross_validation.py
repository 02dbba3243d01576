"""Scoring every document once, by a model that was trained without it."""

import dataclasses
import os
from collections.abc import Sequence
from typing import Annotated, Any

import numpy as np
import pandas as pd
from pydantic import PlainValidator
from pydantic.dataclasses import dataclass

from corefeat.arrays import Ints
from corefeat.errors import CorefeatError
from corefeat.experiments.baselines import count_baselines
from corefeat.experiments.fields import Flag, SettingError
from corefeat.experiments.folds import random_folds, saved_folds
from corefeat.experiments.measuring import Condition, Fold, make_trial
from corefeat.experiments.plan import STRICT, Plan, blaming
from corefeat.experiments.result import Comparison, list_text
from corefeat.experiments.runner import runner
from corefeat.experiments.scoring import Outcomes
from corefeat.experiments.splits import Split
from corefeat.experiments.study import Study
from corefeat.experiments.summary import summarise
from corefeat.experiments.workbench import Workbench
from corefeat.features.definition import Feature
from corefeat.files import StrPath, as_path
from corefeat.inference.measures import CHAINS
from corefeat.learners.choice import Learner
from corefeat.pairs.strategies import training_strategy
from corefeat.progress import progress
from corefeat.reports.cross_validation import crossval_report
from corefeat.reports.model import Report
from corefeat.trials.trial import TrialResult


def _folds(value: Any) -> Any:
    is_number = isinstance(value, str | int | np.integer) and str(value).lstrip("-").isdecimal()
    if is_number and int(value) > 1:
        return int(value)
    if is_number or not isinstance(value, str | os.PathLike):
        raise CorefeatError(f"expected a number from 2, or a folder of saved folds; got {value!r}")
    return value


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class CrossValidation(Comparison):
    """The result of `crossval`. Its scores are pooled over folds and repeats."""

    fold_scores: pd.DataFrame
    folds: pd.DataFrame
    """The fold of each document in each repeat, counting from 1."""

    @property
    def report(self) -> Report:
        return crossval_report(self)

    def files(self, report: Report) -> dict[str, str | bytes]:
        lists = {
            f"folds/repeat-{repeat:03}/fold-{fold:02}.txt": list_text(rows["document"])
            for (repeat, fold), rows in self.folds.groupby(["repeat", "fold"])
        }
        return super().files(report) | lists


@dataclass(frozen=True, kw_only=True, config=STRICT)
class CrossValidate(Plan[CrossValidation]):
    """Cross-validate by document, over all annotated documents. Each repeat has new folds.

    folds: How many, or the `folds` folder of an earlier run.
    """

    command = "crossval"

    folds: Annotated[int | StrPath, PlainValidator(_folds)] = 10
    all_pairs: Flag = False

    def settings(self, features: Sequence[Feature], learner: Learner) -> dict[str, Any]:
        settings = super().settings(features, learner)
        if isinstance(self.folds, int):
            return settings
        if self.repeats > 1:
            raise SettingError("repeats", "saved folds bring their own repeats")
        return settings | {"folds": "saved"}

    def divide(self, bench: Workbench) -> Split:
        split = super().divide(bench)
        is_seeded = isinstance(self.folds, int)
        return split if is_seeded else dataclasses.replace(split, origin="the given folds")

    def check(self, study: Study) -> None:
        self._assigned(study)

    def _assigned(self, study: Study) -> Ints:
        documents, corpus = study.split.test, study.split.corpus
        with blaming("folds"):
            if isinstance(self.folds, int):
                return random_folds(documents, self.folds, self.repeats, self.seed)
            return saved_folds(as_path(self.folds), documents, corpus)

    def run(self, study: Study) -> CrossValidation:
        documents, folds = study.split.test, self._assigned(study)
        repeats = [self._repeat(study, number, each) for number, each in enumerate(folds)]
        models = {"model": [each for results in repeats for each in results]}
        pooled = Outcomes.of(study.measure, study.design.test_sets, documents, models)
        if len(folds) > 1:
            totals = [[sum(each.counts.sum(axis=0) for each in results)] for results in repeats]
            pooled = dataclasses.replace(pooled, replicates=np.array(totals), is_pooled=True)
        fields = summarise(
            study, pooled.with_fixed(count_baselines(study)), {"model": "head_match"}
        )
        fields["record"]["repeats"] = len(folds)
        numbers, places = np.indices(folds.shape).reshape(2, -1)
        listed = {"document": [documents[at].name for at in places], "repeat": numbers + 1}
        return CrossValidation(
            **fields,
            fold_scores=_fold_scores(study, repeats, folds),
            folds=pd.DataFrame(listed | {"fold": folds.ravel() + 1}),
        )

    def _repeat(self, study: Study, number: int, folds: Ints) -> list[TrialResult]:
        """Each fold's result. All repeats have the same tests."""
        train, shared = study.training_table(number), training_strategy(study.design.sample).sample
        tests = [
            study.table("train" if name in (shared, CHAINS) else "test", name)
            for name in study.design.test_sets
        ]
        divided = [Fold.of(study, folds != each, folds == each) for each in range(folds.max() + 1)]
        trials = [make_trial(study, Condition(), train, tests, each, number) for each in divided]
        with progress(f"Scoring {len(trials)} folds, repeat {number + 1}", len(trials)) as advance:
            return study.bench.count(trials, advance)


def _fold_scores(
    study: Study, repeats: Sequence[Sequence[TrialResult]], folds: Ints
) -> pd.DataFrame:
    measure = study.measure
    return pd.DataFrame(
        {"repeat": repeat, "fold": fold + 1, "test_set": name, "documents": sum(members == fold)}
        | {key: each for key, each in measure.about(total, 1).items() if key != "positive_share"}
        | dict(zip(measure.metrics, measure.score(total), strict=True))
        for repeat, (results, members) in enumerate(zip(repeats, folds, strict=True), 1)
        for fold, result in enumerate(results)
        for name, total in zip(study.design.test_sets, result.counts.sum(axis=(0, 2)), strict=True)
    )


crossval = runner(CrossValidate)
