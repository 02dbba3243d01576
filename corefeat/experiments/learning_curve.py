"""How scores grow with the training set."""

import dataclasses
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import BeforeValidator, Field
from pydantic.dataclasses import dataclass

from corefeat.experiments.fields import Count, Flag, SettingError, listed
from corefeat.experiments.measuring import Condition, measure
from corefeat.experiments.plan import MOST_REPEATS, STRICT, SplitPlan
from corefeat.experiments.result import Comparison
from corefeat.experiments.runner import runner
from corefeat.experiments.study import Study
from corefeat.experiments.summary import summarise
from corefeat.overlap import text_numbers
from corefeat.reports.learning_curve import curve_report
from corefeat.reports.model import Report

_HALVINGS = 7


def _numbers(value: Any) -> list[Any]:
    return [int(each) if str(each).isdecimal() else each for each in listed(value)]


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class LearningCurve(Comparison):
    """The result of `curve`. Each size is compared with the next smaller one."""

    @property
    def report(self) -> Report:
        return curve_report(self)


@dataclass(frozen=True, kw_only=True, config=STRICT)
class Curve(SplitPlan[LearningCurve]):
    """Train on ever more documents, each set holding the one before.

    sizes: Numbers of training documents; by default all, half of them, a quarter, and so on.
    """

    command = "curve"

    sizes: Annotated[Sequence[Count], BeforeValidator(_numbers)] = ()
    all_pairs: Flag = False
    repeats: Annotated[Count, Field(le=MOST_REPEATS)] = 5
    """Which few documents are drawn matters most here, so by default the bands include it."""

    def check(self, study: Study) -> None:
        self._sizes(study)

    def _sizes(self, study: Study) -> list[int]:
        texts = int(text_numbers(study.split.train).max()) + 1
        sizes = sorted(set(self.sizes or (max(1, texts >> n) for n in range(_HALVINGS + 1))))
        if sizes[-1] > texts:
            raise SettingError("sizes", f"the training set has only {texts:,} distinct documents")
        return sizes

    def run(self, study: Study) -> LearningCurve:
        sizes = self._sizes(study)
        names = [f"{size} document{'s' * (size > 1)}" for size in sizes]
        size_of = dict(zip(names, sizes, strict=True))
        conditions = {name: Condition(texts=size) for name, size in size_of.items()}
        outcomes = measure(study, f"Training on {len(sizes)} sizes", conditions)
        steps = dict(zip(names[1:], names, strict=False))
        fields = summarise(study, outcomes, steps, models=names[-1:])
        fields["scores"]["documents"] = fields["scores"]["condition"].map(
            lambda name: size_of.get(name, 0)
        )
        return LearningCurve(**fields)


curve = runner(Curve)
