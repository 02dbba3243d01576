"""What each feature is worth: leaving it out, shuffling it, or using it alone."""

import dataclasses
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic.dataclasses import dataclass

from corefeat.experiments.fields import FeatureNames, Flag, SettingError, one_of
from corefeat.experiments.measuring import Condition, measure
from corefeat.experiments.plan import STRICT, SplitPlan, blaming
from corefeat.experiments.result import Comparison
from corefeat.experiments.runner import runner
from corefeat.experiments.study import Study
from corefeat.experiments.summary import summarise
from corefeat.features.definition import Feature
from corefeat.features.selection import Selection, choose_features
from corefeat.learners.choice import Learner
from corefeat.reports.ablation import ablation_report
from corefeat.reports.model import Report

ALL_FEATURES = "all features"
_KEPT_BY_RANKER = (
    "The ranker keeps its own measures of distance, and its candidates always include far mentions "
    "that share a word. So the worth of distances and of string matches is understated."
)


def _among(selection: Selection, features: Sequence[Feature]) -> list[Feature]:
    return choose_features(selection, features, "among this run's features")


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class Ablation(Comparison):
    """The result of `ablate`. A negative difference means that the feature helps."""

    @property
    def report(self) -> Report:
        return ablation_report(self)


@dataclass(frozen=True, kw_only=True, config=STRICT)
class Ablate(SplitPlan[Ablation]):
    """Leave out each feature in turn, and compare the scores with those of all features.

    each: What is left out at a time, a `feature` or a `group`.
    only: The features to try; by default all. The others stay in the model.
    sets: Named selections of features, to be left out in place of single ones.
    shuffled: Shuffle the columns, and do not leave them out.
    alone: Use each with no other. Then k is 1 by default.
    """

    command = "ablate"

    each: Annotated[str, one_of("unit", ("feature", "group"))] = "feature"
    only: FeatureNames | None = None
    sets: dict[str, FeatureNames] = dataclasses.field(default_factory=dict)
    shuffled: Flag = False
    alone: Flag = False
    all_pairs: Flag = False

    @property
    def has_few_features(self) -> bool:
        return self.alone

    @property
    def treatment(self) -> str:
        return "only" if self.alone else "shuffled" if self.shuffled else "without"

    def settings(self, features: Sequence[Feature], learner: Learner) -> dict[str, Any]:
        if self.alone and self.shuffled:
            raise SettingError("alone", "a feature is either used alone or shuffled; choose one")
        units = self._units(features)
        for name, members in units.items():
            if self.treatment == "without" and len(members) == len(features):
                raise SettingError(
                    "sets" if self.sets else "each", f"without {name}, no feature is left"
                )
        settings = super().settings(features, learner)
        for key in ("only", "sets", "shuffled", "alone"):
            del settings[key]
        each = "set" if self.sets else self.each
        return settings | {"each": each, "treatment": self.treatment, "units": units}

    def _units(self, features: Sequence[Feature]) -> dict[str, list[str]]:
        units: dict[str, list[str]] = {}
        if self.only is not None or self.each == "group" or not self.sets:
            with blaming("only"):
                tried = _among(self.only, features)
            groups = {each.group for each in tried}
            for feature in features:
                if self.each == "group" and feature.group in groups:
                    units.setdefault(feature.group, []).append(feature.name)
                elif feature in tried:
                    units[feature.name] = [feature.name]
        for name, selection in self.sets.items():
            with blaming(f"sets.{name}"):
                members = [each.name for each in _among(selection, features)]
            if not name.strip() or units.setdefault(name, members) != members:
                raise SettingError(f"sets.{name}", "give this set a name of its own")
        return units

    def run(self, study: Study) -> Ablation:
        def condition(members: list[str]) -> Condition:
            if self.shuffled:
                return Condition(shuffled=members)
            others = [name for name in study.names if name not in members]
            return Condition(features=members if self.alone else others)

        units = self._units(study.features)
        changed = {f"{self.treatment} {name}": condition(each) for name, each in units.items()}
        label = f"Scoring {len(changed) + 1} sets of features"
        outcomes = measure(study, label, {ALL_FEATURES: Condition(), **changed})
        notes = [_KEPT_BY_RANKER] * (study.learner.is_ranker and not self.alone)
        fields = summarise(study, outcomes, dict.fromkeys(changed, ALL_FEATURES), notes)
        for table in (fields["scores"], fields["differences"]):
            table["feature"] = table["condition"].map(dict(zip(changed, units, strict=True)))
        return Ablation(**fields)


ablate = runner(Ablate)
