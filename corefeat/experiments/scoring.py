"""From outcomes in each document to tables of scores, and of differences between conditions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
import pandas as pd

from corefeat.arrays import Floats, Ints
from corefeat.chains.anaphors import ANAPHOR_TYPES
from corefeat.document import Document
from corefeat.inference.bootstrap import bootstrap
from corefeat.inference.estimates import SIGNIFICANCE, Estimate, Spread, difference_of
from corefeat.inference.measures import Counts, Measure
from corefeat.inference.randomisation import holm, paired_test
from corefeat.inference.subsets import anova_and_tukey, subset_interval, subset_scores
from corefeat.mentions.table import KINDS
from corefeat.overlap import text_numbers
from corefeat.trials.trial import TrialResult

INTERVALS = ("bootstrap", "subsets")
SIGNIFICANCE_TESTS = ("randomisation", "tukey")

_TRIVIAL = ("always_yes", "all_singletons", "all_in_one")
"""The baselines whose scores of 0 or 1 hold by definition."""


@dataclass(frozen=True, eq=False)
class Outcomes:
    measure: Measure
    conditions: Sequence[str]
    test_sets: Sequence[str]
    documents: Sequence[Document]
    counts: Counts
    """By document, condition, test set, kind of anaphor, and the measure's counts."""
    replicates: Counts | None = None
    """The totals of further trainings: the same, with repeats in place of documents."""
    is_pooled: bool = False
    """The counts are the sum of the repeats', and so vary less than one repeat's."""
    thresholds: Mapping[str, Floats] = field(default_factory=dict)
    """For each condition that was trained, a row for each of its models."""

    @classmethod
    def of(
        cls,
        measure: Measure,
        test_sets: Sequence[str],
        documents: Sequence[Document],
        models: Mapping[str, Sequence[TrialResult]],
    ) -> "Outcomes":
        """A condition with several models, as of folds, has the sum of their counts."""
        counts = [np.sum([each.counts for each in own], axis=0) for own in models.values()]
        thresholds = {name: np.stack([e.thresholds for e in own]) for name, own in models.items()}
        return cls(
            measure, list(models), test_sets, documents, np.stack(counts, 1), thresholds=thresholds
        )

    @cached_property
    def by_text(self) -> Counts:
        """Copies of one text are no more evidence than one, so they are resampled together."""
        texts = text_numbers(self.documents)
        counts = np.zeros((texts.max() + 1, *self.counts.shape[1:]), self.counts.dtype)
        np.add.at(counts, texts, self.counts)
        return counts

    @property
    def sizes(self) -> Ints:
        """How much there is to find in each text."""
        return self.measure.size(self.by_text[:, 0, 0].sum(axis=1)).astype(np.int64)

    @property
    def times(self) -> int:
        """How often each document is counted."""
        return len(self.replicates) if self.is_pooled and self.replicates is not None else 1

    def spread(self, replicated: Floats) -> Spread:
        deviation, degrees = Spread.of(replicated)
        return Spread(deviation / np.sqrt(self.times), degrees)

    def with_fixed(self, conditions: Mapping[str, Counts]) -> "Outcomes":
        """With more conditions, which no training changes."""
        counts = np.stack(list(conditions.values()), axis=1)
        replicates = self.replicates
        if replicates is not None:
            totals = np.repeat(counts.sum(axis=0, keepdims=True), len(replicates), axis=0)
            replicates = np.concatenate([replicates, totals], axis=1)
        return replace(
            self,
            conditions=[*self.conditions, *conditions],
            counts=np.concatenate([self.counts, counts * self.times], axis=1),
            replicates=replicates,
        )

    def table(self) -> pd.DataFrame:
        axes = {
            "document": [document.name for document in self.documents],
            "condition": self.conditions,
            "test_set": self.test_sets,
        }
        counts = self.counts.sum(axis=3).reshape(-1, len(self.measure.counts))
        return pd.DataFrame(counts, _rows(axes), list(self.measure.counts)).reset_index()

    def threshold_table(self) -> pd.DataFrame | None:
        if not self.measure.of_chains:
            return None
        rows = [
            (name, number, *each)
            for name, models in self.thresholds.items()
            for number, each in enumerate(models, 1)
        ]
        return pd.DataFrame(rows, columns=["condition", "model", *ANAPHOR_TYPES])


@dataclass(frozen=True)
class Statistics:
    intervals: str
    significance: str
    seed: int

    def scores(
        self, outcomes: Outcomes, by_anaphor: bool = False, training_sizes: Ints | None = None
    ) -> pd.DataFrame:
        """`training_sizes` show whether the scored documents lack the corpus's long ones."""
        axes = {"condition": outcomes.conditions, "test_set": outcomes.test_sets}
        measure, counts, replicates = outcomes.measure, outcomes.by_text, outcomes.replicates
        if by_anaphor:
            axes["anaphor"] = KINDS
        else:
            counts, replicates = counts.sum(axis=3), _over_kinds(replicates)
        spread = None if replicates is None else outcomes.spread(measure.score(replicates))
        if self.intervals == "subsets":
            estimate = subset_interval(counts, measure.score, self.seed)
        else:
            estimate = bootstrap(
                counts,
                outcomes.sizes,
                measure.score,
                self.seed,
                times=outcomes.times,
                metrics=measure.metrics,
                other_sizes=training_sizes,
            )
        estimate = _with_training(estimate, spread, least=0)
        about = measure.about(counts.sum(axis=0), outcomes.times)
        beside = {name: each.repeat(len(measure.metrics)) for name, each in about.items()}
        table = _frame(axes | {"metric": measure.metrics}, estimate._asdict() | beside)
        is_certain = table["condition"].isin(_TRIVIAL) & table["value"].isin([0, 1])
        for bound in ("low", "high"):
            table.loc[is_certain & table[bound].notna(), bound] = table["value"]
        return table

    def differences(
        self, outcomes: Outcomes, references: Mapping[str, str], tables: int = 1
    ) -> pd.DataFrame:
        """Each condition's scores less its reference's, with all the table's tests corrected.

        The p-values are fine enough for a correction over so many `tables` like this one.
        """
        places = {name: at for at, name in enumerate(outcomes.conditions)}
        first, second = (
            np.array([places[name] for name in names], int)
            for names in (references, references.values())
        )
        counts, spread = outcomes.by_text.sum(axis=3), None
        score = outcomes.measure.scorer(tested := outcomes.measure.tested)
        if (replicates := _over_kinds(outcomes.replicates)) is not None:
            repeated = score(replicates)
            spread = outcomes.spread(repeated[:, first] - repeated[:, second])
        systems = counts[:, first], counts[:, second]
        family = tables * len(first) * len(outcomes.test_sets) * len(tested)
        change, p = paired_test(
            *systems,
            outcomes.sizes,
            score,
            self.seed,
            spread=spread,
            times=outcomes.times,
            family=family,
        )
        if self.intervals == "subsets":
            paired = np.concatenate(systems, axis=-1)
            change = subset_interval(paired, difference_of(score), self.seed)
            change = _with_training(change, spread, least=-1)
        tests = {"p": p, "p_holm": holm(p)}
        if self.significance == "tukey":
            anova, tukey = anova_and_tukey(subset_scores(counts, score, self.seed), first, second)
            tests = {"p_anova": anova, "p_tukey": tukey}
        axes = {"condition": list(references), "test_set": outcomes.test_sets, "metric": tested}
        table = _frame(axes, change._asdict() | tests).rename(columns={"value": "difference"})
        table.insert(1, "reference", table["condition"].map(references))
        return table.assign(significant=table.iloc[:, -1] < SIGNIFICANCE)


def _with_training(estimate: Estimate, spread: Spread | None, least: int) -> Estimate:
    return (estimate.widened(spread.margin) if spread else estimate).clipped(least)


def _over_kinds(replicates: Counts | None) -> Counts | None:
    return None if replicates is None else replicates.sum(axis=3)


def _rows(axes: Mapping[str, Sequence[str]]) -> pd.MultiIndex:
    return pd.MultiIndex.from_product(list(axes.values()), names=list(axes))


def _frame(axes: Mapping[str, Sequence[str]], columns: Mapping[str, Floats]) -> pd.DataFrame:
    flat = {name: values.ravel() for name, values in columns.items()}
    return pd.DataFrame(flat, _rows(axes)).reset_index()
