"""Train once and score once: the paper's model A, on its sample and on all pairs."""

import dataclasses
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd
from pydantic.dataclasses import dataclass

from corefeat.arrays import Ints
from corefeat.experiments.baselines import count_baselines
from corefeat.experiments.measuring import Condition, Fold, make_trial, measure
from corefeat.experiments.plan import STRICT, SplitPlan
from corefeat.experiments.result import Comparison
from corefeat.experiments.runner import runner
from corefeat.experiments.study import Study
from corefeat.experiments.summary import summarise, training_sizes
from corefeat.inference.measures import CHAINS
from corefeat.reports.evaluation import evaluation_report
from corefeat.reports.model import Report
from corefeat.trials.performing import Resolution

if TYPE_CHECKING:
    from corefeat.explorer import Explorer


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class Evaluation(Comparison):
    """The result of `evaluate`. Its differences are the model's from head match."""

    weights: pd.DataFrame
    anaphor_types: pd.DataFrame | None = None
    """The scores of pairs, by the kind of the later mention."""
    entities: Ints | None = None
    """Under a chain metric, for each scored mention, the row of its entity's first mention."""
    errors: pd.DataFrame | None = None
    """Under a chain metric, the errors by kind and type of anaphor, the commonest first."""
    explorer: "Explorer | None" = None

    @property
    def report(self) -> Report:
        return evaluation_report(self)


@dataclass(frozen=True, kw_only=True, config=STRICT)
class Evaluate(SplitPlan[Evaluation]):
    """Train a learner on a sample of pairs, and score it beside some baselines."""

    command = "evaluate"

    def run(self, study: Study) -> Evaluation:
        own = _explored(study) if self.measure.of_chains else {}
        model = measure(study, "Scoring" if own else "Training and scoring", {"model": Condition()})
        outcomes = model.with_fixed(count_baselines(study))
        if not own:
            sizes = training_sizes(study)
            own = {
                "anaphor_types": study.statistics.scores(
                    outcomes, by_anaphor=True, training_sizes=sizes
                )
            }
        fields = summarise(study, outcomes, {"model": "head_match"})
        return Evaluation(**fields, **own, weights=study.weights)


def _explored(study: Study) -> dict[str, Any]:
    """The model's chains and errors. The workbench keeps its counts, so it is trained once."""
    from corefeat.explorer import Explorer, explore

    train, test = study.training_table(), study.table("test", CHAINS)
    trial = make_trial(study, Condition(), train, [test], Fold(np.ones(train.documents, bool)))

    def explored(resolution: Resolution) -> Any:
        linker, links, chosen, entities, _ = resolution
        data, training, threads = study.data("test"), study.data("train"), study.bench.threads
        explorer = explore(data, study.features, linker, test, links, chosen, threads, training)
        return entities.tolist(), explorer.errors.to_dict("list"), explorer.notes, explorer.parts

    context = ascii((study.record, [each.definition for each in study.features]))
    entities, errors, notes, parts = study.bench.examine(trial, context, explored)
    explorer = Explorer(pd.DataFrame(errors), notes, parts)
    return {"entities": np.array(entities), "errors": explorer.errors, "explorer": explorer}


evaluate = runner(Evaluate)
