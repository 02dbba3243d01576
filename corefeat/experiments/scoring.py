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
from corefeat.inference.estimates import DRAWS, SIGNIFICANCE, Estimate, Score, Spread, difference_of
from corefeat.inference.measures import Counts, Measure
from corefeat.inference.randomisation import holm, randomisation_test
from corefeat.inference.subsets import anova_and_tukey, subset_interval, subset_scores
from corefeat.mentions.table import KINDS
from corefeat.overlap import text_numbers
from corefeat.trials.trial import TrialResult

INTERVALS = ("bootstrap", "subsets")
SIGNIFICANCE_TESTS = ("randomisation", "tukey")

_DRAWS_PER_TEST, _MOST_DRAWS = 400, 10**6
"""Then Holm's smallest level is still 20 draws, and a verdict seldom turns on their luck."""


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

    def scores(self, outcomes: Outcomes, by_anaphor: bool = False) -> pd.DataFrame:
        axes = {"condition": outcomes.conditions, "test_set": outcomes.test_sets}
        measure, counts, replicates = outcomes.measure, outcomes.by_text, outcomes.replicates
        if by_anaphor:
            axes["anaphor"] = KINDS
        else:
            counts, replicates = counts.sum(axis=3), _over_kinds(replicates)
        spread = None if replicates is None else outcomes.spread(measure.score(replicates))
        estimate = self._estimate(counts, outcomes.sizes, measure.score, spread, least=0)
        about = measure.about(counts.sum(axis=0), outcomes.times)
        beside = {name: each.repeat(len(measure.metrics)) for name, each in about.items()}
        return _frame(axes | {"metric": measure.metrics}, estimate._asdict() | beside)

    def differences(self, outcomes: Outcomes, references: Mapping[str, str]) -> pd.DataFrame:
        """Each condition's scores less its reference's, with all the table's tests corrected."""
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
        paired = np.concatenate([counts[:, first], counts[:, second]], axis=-1)
        change = self._estimate(paired, outcomes.sizes, difference_of(score), spread, least=-1)
        columns = change._asdict() | self.tests(outcomes, first, second, spread)
        axes = {"condition": list(references), "test_set": outcomes.test_sets, "metric": tested}
        table = _frame(axes, columns).rename(columns={"value": "difference"})
        table.insert(1, "reference", table["condition"].map(references))
        return table.assign(significant=table.iloc[:, -1] < SIGNIFICANCE)

    def tests(
        self, outcomes: Outcomes, first: Ints, second: Ints, spread: Spread | None = None
    ) -> dict[str, Floats]:
        """P-values for pairs of conditions: a plain one, then one that allows for many tests."""
        measure, counts = outcomes.measure, outcomes.by_text.sum(axis=3)
        score = measure.scorer(measure.tested)
        if self.significance == "tukey":
            scores = subset_scores(counts, score, self.seed)
            anova, tukey = anova_and_tukey(scores, first, second)
            return {"p_anova": anova, "p_tukey": tukey}
        tests = len(first) * counts.shape[2] * len(measure.tested)
        draws = min(max(DRAWS, _DRAWS_PER_TEST * tests), _MOST_DRAWS)
        systems = counts[:, first], counts[:, second]
        p = randomisation_test(*systems, score, self.seed, spread, draws)
        return {"p": p, "p_holm": holm(p)}

    def _estimate(
        self, counts: Counts, sizes: Ints, score: Score, spread: Spread | None, least: int
    ) -> Estimate:
        if self.intervals == "bootstrap" and counts.size:
            estimate = bootstrap(counts, sizes, score, self.seed)
        else:
            estimate = subset_interval(counts, score, self.seed)
        value, low, high = estimate.widened(spread.margin) if spread else estimate
        return Estimate(value, low.clip(min=least), high.clip(max=1))


def _over_kinds(replicates: Counts | None) -> Counts | None:
    return None if replicates is None else replicates.sum(axis=3)


def _rows(axes: Mapping[str, Sequence[str]]) -> pd.MultiIndex:
    return pd.MultiIndex.from_product(list(axes.values()), names=list(axes))


def _frame(axes: Mapping[str, Sequence[str]], columns: Mapping[str, Floats]) -> pd.DataFrame:
    flat = {name: values.ravel() for name, values in columns.items()}
    return pd.DataFrame(flat, _rows(axes)).reset_index()
