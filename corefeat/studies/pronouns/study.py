"""The settings of `pronouns`, applied to a corpus."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from importlib.metadata import version
from itertools import product
from typing import TYPE_CHECKING, Any, cast

import numpy as np
import pandas as pd

from corefeat.arrays import Ints
from corefeat.corpus import ReadingOptions
from corefeat.document import Corpus
from corefeat.experiments.fields import SettingError
from corefeat.experiments.plan import as_json, blaming
from corefeat.experiments.study import identify
from corefeat.experiments.workbench import Workbench
from corefeat.formats.notes import reading_notes
from corefeat.inference.bootstrap import MIN_DOCUMENTS, roughness_notes
from corefeat.progress import progress
from corefeat.reports.labels import counted
from corefeat.studies.pronouns.agreement import Agreement, agreement
from corefeat.studies.pronouns.classifiers import Setting
from corefeat.studies.pronouns.clustering import classes_to_clusters, cluster
from corefeat.studies.pronouns.contexts import (
    INPUTS,
    SYNTAX,
    WORDS,
    Context,
    Symbols,
    Window,
    arff,
    contexts_of,
)
from corefeat.studies.pronouns.instances import Instances
from corefeat.studies.pronouns.measures import WEIGHTED, tally, weighted_scores
from corefeat.studies.pronouns.result import PronounFunctions
from corefeat.studies.pronouns.scoring import BEST, MAJORITY, Predictions
from corefeat.studies.pronouns.validation import Validated, baseline, validate

if TYPE_CHECKING:
    from corefeat.studies.pronouns.plan import Pronouns

_RECORDED = ("inputs", "windows", "learners", "folds", "repeats", "clustering", "seed")


class PronounStudy:
    """The corpus is read when it is first needed."""

    shelf = None

    def __init__(self, plan: "Pronouns", bench: Workbench) -> None:
        if plan.second is None and plan.second_documents is not None:
            raise SettingError("second_documents", "name the second annotation too")
        self.plan, self.bench = plan, bench
        settings = as_json({name: getattr(plan, name) for name in _RECORDED})
        self.outline = {"command": plan.command, "settings": settings, "seed": plan.seed}
        given = {name: getattr(plan, name) for name in ReadingOptions.__optional_keys__}
        self._reading = cast("ReadingOptions", given)

    @cached_property
    def corpus(self) -> Corpus:
        return self.bench.source(self.plan.corpus, self._reading, self.plan.plugins).read()

    @cached_property
    def second(self) -> Corpus | None:
        if self.plan.second is None:
            return None
        reading = self._reading | {"documents": self.plan.second_documents}
        return self.bench.source(self.plan.second, reading, self.plan.plugins).read()

    @cached_property
    def instances(self) -> Instances:
        return Instances.of(self.corpus.documents)

    @cached_property
    def record(self) -> dict[str, Any]:
        return self.outline | {
            "corpus": identify(self.corpus),
            "second": identify(self.second) if self.second else None,
            "instances": len(self.instances.pronouns),
            "labels": "derived" if self.instances.are_derived else "annotated",
            "lightgbm": version("lightgbm"),
        }

    @cached_property
    def inputs(self) -> Sequence[str]:
        has_syntax = any(each.has_syntax for each in self.corpus)
        if SYNTAX in (self.plan.inputs or ()) and not has_syntax:
            raise SettingError("inputs", f"{self.corpus.name} has no syntax")
        return self.plan.inputs or [each for each in INPUTS if has_syntax or each != SYNTAX]

    @cached_property
    def agreement(self) -> Agreement | None:
        if self.second is None:
            return None
        with blaming("second"):
            return agreement(self.instances, Instances.of(self.second.documents), self.plan.seed)

    def check(self) -> None:
        instances, folds = self.instances, self.plan.folds
        if len(instances.classes) < 2:
            cause = f"every pronoun is {instances.classes[0]}, so there is nothing to learn"
            raise SettingError("corpus", cause)
        if (texts := instances.texts.max() + 1) < folds:
            cause = f"{folds} folds need as many texts with a pronoun, and there are {texts}"
            raise SettingError("folds", cause)
        _ = self.inputs, self.agreement

    def run(self) -> PronounFunctions:
        self.check()
        plan, instances = self.plan, self.instances
        contexts = contexts_of(self.inputs, list(map(Window.of, plan.windows or ())))
        symbols, files = {}, {}
        for each in contexts:
            rows = each.rows(instances.documents, instances.pronouns)
            symbols[each] = Symbols(rows)
            files[f"{each}.arff".replace(" ", "-")] = arff(rows, instances.functions)
        settings = [Setting(*each) for each in product(contexts, plan.learners)]
        folds, repeats = instances.folds(plan.folds, plan.repeats, plan.seed), []
        for number, own in enumerate(folds, 1):
            label = (
                f"Repeat {number} of {plan.repeats}:" if plan.repeats > 1 else "Cross-validating"
            )
            repeats.append(
                validate(
                    settings, symbols, instances.labels, own, plan.seed, self.bench.threads, label
                )
            )
        conditions = self._conditions(settings, repeats)
        predictions = Predictions(instances, folds, conditions, plan.seed)
        pairs = [(name, MAJORITY) for name in conditions if name != MAJORITY]
        pairs += [(name, WORDS) for name in self.inputs if name != WORDS and WORDS in self.inputs]
        return PronounFunctions(
            scores=predictions.scores(),
            differences=predictions.differences(pairs),
            classes=predictions.class_scores(),
            confusions=predictions.confusions(),
            settings=self._settings(settings, repeats),
            instances=instances.table().assign(
                fold=folds[0] + 1, predicted=np.array(instances.classes)[conditions[BEST][0]]
            ),
            clusters=self._clusters(symbols, folds[0]) if plan.clustering else None,
            agreement=self.agreement.table if self.agreement else None,
            arff=files,
            notes=list(self._notes()),
            record=self.record,
        )

    def _conditions(self, settings: list[Setting], repeats: list[Validated]) -> dict[str, Ints]:
        inputs = np.array([each.context.input for each in settings])
        allowed = {BEST: np.ones(len(settings), bool)}
        allowed |= {name: inputs == name for name in self.inputs if len(self.inputs) > 1}
        nested = {name: [each.nested(own) for each in repeats] for name, own in allowed.items()}
        nested[MAJORITY] = [baseline(self.instances.labels, each.folds) for each in repeats]
        return {name: np.stack(each) for name, each in nested.items()}

    def _settings(self, settings: list[Setting], repeats: list[Validated]) -> pd.DataFrame:
        predicted = np.concatenate([each.predicted for each in repeats], axis=1)
        truth, classes = np.tile(self.instances.labels, len(repeats)), len(self.instances.classes)
        counts = np.concatenate([tally(np.zeros_like(truth), truth, p, classes) for p in predicted])
        chosen = np.concatenate([each.chosen(np.ones(len(settings), bool)) for each in repeats])
        rows = [(*_columns(each.context), each.learner) for each in settings]
        table = pd.DataFrame(rows, columns=["input", "window", "learner"])
        table[list(WEIGHTED)] = weighted_scores(counts)
        return table.assign(chosen=np.bincount(chosen, minlength=len(settings)))

    def _clusters(self, symbols: dict[Context, Symbols], folds: Ints) -> pd.DataFrame:
        rows = []
        with progress("Clustering", len(symbols)) as advance:
            for context, own in symbols.items():
                clusters = cluster(own, folds, self.plan.seed)
                correctness, found = classes_to_clusters(clusters, self.instances.labels)
                names = " ".join(self.instances.classes[each] for each in found)
                rows.append((*_columns(context), len(set(clusters)), correctness, names))
                advance(1)
        return pd.DataFrame(rows, columns=["input", "window", "clusters", "correctness", "found"])

    def _notes(self) -> Iterator[str]:
        instances, folds = self.instances, self.plan.folds
        if rare := [f"{name} ({size})" for name, size in instances.sizes.items() if size < folds]:
            yield (
                f"Rarer than the {folds} folds: {', '.join(rare)}. Some folds have none, so a "
                "score for such a class says little."
            )
        if (texts := int(instances.texts.max()) + 1) < MIN_DOCUMENTS:
            yield f"Intervals need {MIN_DOCUMENTS} texts with a pronoun, and there are {texts}."
        yield from roughness_notes(texts)
        if instances.unlabelled:
            why = "in texts without coreference" if instances.are_derived else "without a function"
            yield f"Left out: {counted(instances.unlabelled, 'pronoun')} {why}."
        if self.plan.inputs is None and SYNTAX not in self.inputs:
            yield "The corpus has no syntax, so that input was not tried."
        for corpus in filter(None, (self.corpus, self.second)):
            yield from reading_notes(corpus)
        yield from self.agreement.notes if self.agreement else ()


def _columns(context: Context) -> tuple[str, str]:
    return context.input, str(context.window or "")
