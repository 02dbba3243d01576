"""What the corpus's own annotation is worth: spaCy's takes its place, layer by layer."""

import dataclasses
from collections.abc import Sequence
from typing import Any

import numpy as np
from pydantic.dataclasses import dataclass

from corefeat.annotation.layers import LAYERS
from corefeat.experiments.automatic import Automatic
from corefeat.experiments.evaluation import Evaluate
from corefeat.experiments.fields import Flag, SettingError
from corefeat.experiments.measuring import Condition, measure
from corefeat.experiments.plan import STRICT, SplitPlan
from corefeat.experiments.result import Comparison
from corefeat.experiments.runner import runner
from corefeat.experiments.scoring import Outcomes
from corefeat.experiments.study import Study
from corefeat.experiments.summary import summarise
from corefeat.features.definition import Feature
from corefeat.learners.choice import Learner
from corefeat.reports.layers import GOLD, layers_report
from corefeat.reports.model import Report


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class LayerComparison(Comparison):
    """The result of `layers`. A condition is `gold`, or names the layers that are automatic."""

    @property
    def report(self) -> Report:
        return layers_report(self)


@dataclass(frozen=True, kw_only=True, config=STRICT)
class CompareLayers(SplitPlan[LayerComparison]):
    """Train and test with the corpus's own annotation, and with spaCy's for the `automatic` layers.

    singly: Try each of those layers alone, as well as all of them together.
    """

    command = "layers"

    singly: Flag = True

    @property
    def replaced_layers(self) -> Sequence[str]:
        return ()  # the study is that of the reference

    @property
    def tried(self) -> Sequence[str]:
        return LAYERS if self.automatic is None else self.automatic

    def settings(self, features: Sequence[Feature], learner: Learner) -> dict[str, Any]:
        if not self.tried:
            raise SettingError("automatic", "name at least one layer to compare")
        return super().settings(features, learner) | {"automatic": self.tried}

    def check(self, study: Study) -> None:
        self._automatic(study).pipeline(study.split.corpus.language)

    def _automatic(self, study: Study) -> Automatic:
        return Automatic(study.bench, self.pipeline, self.tried)

    def run(self, study: Study) -> LayerComparison:
        split, automatic = study.split, self._automatic(study)
        pipeline = automatic.record(split.corpus)
        sets = [*([each] for each in self.tried if self.singly), self.tried]
        conditions = {"all" if len(each) == len(LAYERS) else "+".join(each): each for each in sets}
        parts = [measure(study, "Training on gold annotation", {GOLD: Condition()})]
        parts += [self._measure(study, name, each) for name, each in conditions.items()]
        _, *notes = automatic.notes(split.test_corpus or split.corpus)
        if study.policy == "np" and "syntax" in self.tried:
            notes.append(
                "Noun phrases change with the syntax, and annotated mentions that they miss go "
                "unscored, which flatters a poor parse; --mentions predicted counts those too."
            )
        references = dict.fromkeys(conditions, GOLD)
        fields = summarise(study, _side_by_side(parts), references, notes, [GOLD, *conditions])
        fields["record"]["settings"] = fields["record"]["settings"] | pipeline
        return LayerComparison(**fields)

    def _measure(self, gold: Study, name: str, layers: Sequence[str]) -> Outcomes:
        shared = {each.name: getattr(self, each.name) for each in dataclasses.fields(SplitPlan)}
        shared["automatic"] = layers
        study = Evaluate(**shared).study(gold.bench)
        study.policy, study.design = gold.policy, gold.design
        outcomes = measure(study, f"Training with automatic layers: {name}", {name: Condition()})
        gold.bench.clear(study.shelf)
        return outcomes


def _side_by_side(parts: Sequence[Outcomes]) -> Outcomes:
    """Conditions that were measured apart, on the same texts in the same order."""
    replicates = [each.replicates for each in parts if each.replicates is not None]
    return dataclasses.replace(
        parts[0],
        conditions=[name for each in parts for name in each.conditions],
        counts=np.concatenate([each.counts for each in parts], axis=1),
        replicates=np.concatenate(replicates, axis=1) if replicates else None,
        thresholds={name: own for each in parts for name, own in each.thresholds.items()},
    )


layers = runner(CompareLayers)
