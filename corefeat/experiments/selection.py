"""Choosing features on one set of documents, and scoring the choice once on another."""

import dataclasses
from collections.abc import Sequence
from typing import Annotated

import pandas as pd
from pydantic.dataclasses import dataclass

from corefeat.experiments.ablation import ALL_FEATURES
from corefeat.experiments.fields import Count, one_of
from corefeat.experiments.measuring import Condition, measure
from corefeat.experiments.plan import STRICT, SplitPlan
from corefeat.experiments.result import Comparison, list_text
from corefeat.experiments.runner import runner
from corefeat.experiments.searches import ORDERS, Search
from corefeat.experiments.study import Study
from corefeat.experiments.summary import summarise
from corefeat.progress import log
from corefeat.reports.model import Report
from corefeat.reports.selection import selection_report

_OPTIMISTIC = (
    "Optimistic: the features were chosen on the very documents that score them, as in the paper. "
    "Expect less on new text."
)


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class FeatureSelection(Comparison):
    """The result of `select`. Its scores are those of the selected features, and of all."""

    selected: Sequence[str]
    path: pd.DataFrame
    """Each step's scores on the documents that the choices were made on."""

    @property
    def report(self) -> Report:
        return selection_report(self)

    def files(self, report: Report) -> dict[str, str | bytes]:
        return super().files(report) | {"selected.txt": list_text(self.selected)}


@dataclass(frozen=True, kw_only=True, config=STRICT)
class Select(SplitPlan[FeatureSelection]):
    """Choose features on the dev set, and score the choice on the test set.

    method: `paper` adds features in order, and drops one that significantly hurts. `forward` adds
        the best one at each step, and `backward` removes the least useful. For the first two, k
        is 1 by default.
    order: The order of the paper's method: `info_gain`, `gain_ratio` or `gain_ratio_per_value`.
    choose_on: `dev`, or `test` as in the paper, which makes the scores optimistic.
    steps: The most steps to take.
    patience: A greedy search ends after this many steps without a better score.
    """

    command = "select"

    method: Annotated[str, one_of("method", ("paper", "forward", "backward"))] = "paper"
    order: Annotated[str, one_of("order", ORDERS)] = "info_gain"
    choose_on: Annotated[str, one_of("part to choose on", ("dev", "test"))] = "dev"
    steps: Count | None = None
    patience: Count = 3

    @property
    def has_few_features(self) -> bool:
        return self.method != "backward"

    @property
    def needs_dev(self) -> bool:
        return self.choose_on == "dev" or super().needs_dev

    def run(self, study: Study) -> FeatureSelection:
        unused = "patience" if self.method == "paper" else "order"
        if getattr(self, unused) != getattr(Select, unused):
            log.warning("The method %s does not use %s.", self.method, unused)
        search = Search(study, self.choose_on, self.steps)
        if self.method == "paper":
            selected = search.in_order(self.order)
        else:
            selected = search.greedily(self.method == "forward", self.patience)
        conditions = {"selected": Condition(features=selected), ALL_FEATURES: Condition()}
        outcomes = measure(study, "Scoring the selection", conditions)
        is_optimistic = self.choose_on == "test"
        notes = [_OPTIMISTIC] if is_optimistic else []
        fields = summarise(study, outcomes, {"selected": ALL_FEATURES}, [*notes, *search.notes()])
        fields["scores"]["optimistic"] = is_optimistic
        return FeatureSelection(**fields, selected=selected, path=search.path())


select = runner(Select)
