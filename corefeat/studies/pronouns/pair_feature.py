"""What a pronoun's predicted function is worth as a feature of pairs."""

import dataclasses
from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from typing import Any

import numpy as np
from pydantic.dataclasses import dataclass

from corefeat.document import UNKNOWN, Document
from corefeat.errors import CorefeatError
from corefeat.experiments.measuring import Condition, measure
from corefeat.experiments.plan import STRICT, SplitPlan
from corefeat.experiments.result import Comparison
from corefeat.experiments.runner import runner
from corefeat.experiments.splits import random_ranks
from corefeat.experiments.study import Study
from corefeat.experiments.summary import summarise
from corefeat.experiments.workbench import Workbench
from corefeat.features.definition import Feature
from corefeat.mentions.columns import Labels, labels
from corefeat.mentions.table import Mentions
from corefeat.reports.framing import framed, scored_pairs
from corefeat.reports.labels import change_in_words, metric_name, score_in_words
from corefeat.reports.model import Report, Section
from corefeat.reports.score_tables import differences_table, key_rows, scores_table
from corefeat.studies.pronouns.classifiers import Setting, Task
from corefeat.studies.pronouns.contexts import ENRICHED_WINDOW, SYNTAX, Context, Symbols
from corefeat.studies.pronouns.instances import Instances, Pronoun, find_pronouns
from corefeat.studies.pronouns.report import DERIVED

WITH, WITHOUT = "with the function", "without it"
FOLDS = 10

Functions = Mapping[tuple[str, int], str]
"""By the name of a pronoun's document, and its position there."""


def predict_functions(
    known: Instances, documents: Sequence[Document], seed: int
) -> dict[Pronoun, str]:
    """For the pronouns of `documents`, none by a model that saw the labels of its own text.

    Texts that `known` has are predicted fold by fold, and the others by a model of them all.
    """
    has_syntax = any(each.has_syntax for each in known.documents)
    context = Context(SYNTAX) if has_syntax else Context("both", ENRICHED_WINDOW)
    wanted = [Pronoun(d, at) for d, each in enumerate(documents) for at in find_pronouns(each)]
    symbols = Symbols(
        context.rows(known.documents, known.pronouns) + context.rows(documents, wanted)
    )
    known_folds = random_ranks(known.documents, seed) % FOLDS
    fold_of = dict(zip((each.text_digest for each in known.documents), known_folds, strict=True))
    wanted_folds = [fold_of.get(documents[each.document].text_digest, FOLDS) for each in wanted]
    folds = np.array([*known_folds[known.owners], *wanted_folds])
    is_known, predicted = np.arange(len(folds)) < len(known.pronouns), np.zeros_like(folds)
    for fold in set(wanted_folds):
        train, test = is_known & (folds != fold), ~is_known & (folds == fold)
        if not train.any():
            raise CorefeatError("too few training documents have a pronoun to predict out of fold")
        task = Task(symbols, train, known.labels[train[is_known]], test, seed)
        predicted[test] = Setting(context, "svm").predict(task)
    return dict(zip(wanted, np.array(known.classes)[predicted[~is_known]].tolist(), strict=True))


def _function_of(functions: Functions, side: int, *pair: Mentions) -> Labels:
    mention = pair[side]
    names = mention.document_name
    keys, places = np.unique(names.codes.astype(np.int64) << 32 | mention.head, return_inverse=True)
    heads = zip(names.categories[keys >> 32], (keys % 2**32).tolist(), strict=True)
    return labels([functions.get(each, UNKNOWN) for each in heads])[places]


def _features(functions: Functions) -> list[Feature]:
    return [
        Feature(
            name=f"PRONOUN_FUNCTION_{name}",
            group="pronoun-function",
            definition=f"The predicted function of {name}, if it is a neuter pronoun.",
            why="Only some functions take a noun phrase as their antecedent.",
            values=None,
            needs=(),
            function=partial(_function_of, functions, side),
            vectorized=True,
        )
        for side, name in enumerate(("m1", "m2"))
    ]


class _WithFunctions(Study):
    def __init__(self, plan: "PronounFeature", bench: Workbench) -> None:
        super().__init__(plan, bench)
        self.usual = self.features
        self.features = [*self.usual, *_features({})]
        self.names = [each.name for each in self.features]

    @cached_property
    def known(self) -> Instances:
        return Instances.of(self.split.train)

    def features_of(self, part: str) -> Sequence[Feature]:
        documents = self.data(part).documents
        predicted = predict_functions(self.known, documents, self.plan.seed)
        functions = {(documents[at].name, head): each for (at, head), each in predicted.items()}
        return [*super().features_of(part)[: len(self.usual)], *_features(functions)]


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class PronounEffect(Comparison):
    """The result of `pronoun_feature`. A positive difference means that the function helps."""

    @property
    def report(self) -> Report:
        scores, change = key_rows(self, self.scores), key_rows(self, self.differences)[WITH]
        finding = (
            f"On {scored_pairs(self)}, {metric_name(self.measure.key)} is "
            f"{score_in_words(scores[WITH])} with the predicted function of neuter pronouns and "
            f"{score_in_words(scores[WITHOUT])} without it, a change of {change_in_words(change)}."
        )
        changes = differences_table(self.differences, "Features", "from the model without it")
        sections = [
            Section(
                "Scores", table=scores_table(self, "Features", {WITH: WITH, WITHOUT: WITHOUT}, WITH)
            ),
            Section("Difference", table=changes),
        ]
        design = (
            "It was trained again with the function of each mention that is a neuter pronoun, as a "
            "linear SVM predicts it. Only the training documents' labels were learned from, and "
            f"their own pronouns were predicted out of fold, in {FOLDS} folds by document."
        )
        return framed(self, "The pronoun's function as a feature", finding, sections, design)


@dataclass(frozen=True, kw_only=True, config=STRICT)
class PronounFeature(SplitPlan[PronounEffect]):
    """Train and score with the predicted function of neuter pronouns as a feature, and without."""

    command = "pronoun_feature"

    def study(self, bench: Workbench) -> Study:
        return _WithFunctions(self, bench)

    def check(self, study: Any) -> None:
        _ = study.known

    def run(self, study: Any) -> PronounEffect:
        notes = [DERIVED] * study.known.are_derived
        without = Condition(features=[each.name for each in study.usual])
        outcomes = measure(study, "Training twice", {WITH: Condition(), WITHOUT: without})
        return PronounEffect(**summarise(study, outcomes, {WITH: WITHOUT}, notes, [WITH, WITHOUT]))


pronoun_feature = runner(PronounFeature)
