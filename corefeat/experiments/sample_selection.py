"""What the choice of training pairs does: the paper's models A to D, and further strategies."""

import dataclasses
from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator
from pydantic.dataclasses import dataclass

from corefeat.experiments.fields import SettingError, listed
from corefeat.experiments.measuring import Condition, measure
from corefeat.experiments.plan import STRICT, SplitPlan
from corefeat.experiments.result import Comparison
from corefeat.experiments.runner import runner
from corefeat.experiments.study import Study
from corefeat.experiments.summary import summarise
from corefeat.features.definition import Feature
from corefeat.learners.choice import Learner
from corefeat.pairs.strategies import training_strategy
from corefeat.reports.model import Report
from corefeat.reports.sample_selection import sampling_report

MODELS = {
    ("representative", "representative"): "A",
    ("representative", "balanced"): "B",
    ("balanced", "representative"): "C",
    ("balanced", "balanced"): "D",
}
GROUPS = {
    "paper": ["representative", "balanced"],
    "sweep": [f"negatives:{number}" for number in (1, 2, 10, 20)],
    "nearby": ["soon", "window:1", "window:3"],
    "resampled": ["undersample", "oversample", "smoten"],
}


def _expanded(names: Iterable[str]) -> list[str]:
    members = (each for name in names for each in GROUPS.get(name.lower(), [name]))
    return [str(training_strategy(each, also=GROUPS)) for each in members]


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class Sampling(Comparison):
    """The result of `sampling`. A condition is a choice of training pairs."""

    @property
    def report(self) -> Report:
        return sampling_report(self)


@dataclass(frozen=True, kw_only=True, config=STRICT)
class CompareSamples(SplitPlan[Sampling]):
    """Train on several samples of pairs, and score each on the same test sets.

    strategies: Samples, or the groups `paper`, `sweep`, `nearby` and `resampled`. Each is
        compared with `sample`.
    """

    command = "sampling"

    strategies: Annotated[Sequence[str], BeforeValidator(listed), AfterValidator(_expanded)] = (
        "representative",
        "balanced",
    )

    @property
    def pair_test_sets(self) -> list[str]:
        sample, *others = super().pair_test_sets
        return [sample, "balanced", *others]

    def settings(self, features: Sequence[Feature], learner: Learner) -> dict[str, Any]:
        if learner.is_ranker:
            raise SettingError(
                "learner", "the ranker trains on one sample, so none can be compared"
            )
        return super().settings(features, learner)

    def run(self, study: Study) -> Sampling:
        usual = study.design.sample
        conditions = {name: Condition(sample=name) for name in (usual, *self.strategies)}
        outcomes = measure(study, f"Training on {len(conditions)} samples", conditions)
        fields = summarise(study, outcomes, dict.fromkeys(list(conditions)[1:], usual))
        scores = fields["scores"]
        keys = zip(scores["condition"], scores["test_set"], strict=True)
        scores["model"] = [MODELS.get(key, "") for key in keys]
        return Sampling(**fields)


sampling = runner(CompareSamples)
