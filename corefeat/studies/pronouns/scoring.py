"""From predictions to the tables of scores and of differences."""

from collections.abc import Mapping
from functools import cached_property

import numpy as np
import pandas as pd

from corefeat.arrays import Ints
from corefeat.inference.bootstrap import bootstrap
from corefeat.inference.estimates import SIGNIFICANCE, Estimate, Score
from corefeat.inference.randomisation import holm, paired_test
from corefeat.studies.pronouns import measures
from corefeat.studies.pronouns.instances import Instances

BEST, MAJORITY = "best", "majority"
TEST_SET = "pronouns"


class Predictions:
    """Each condition's predictions, like `folds`, are by repeat and instance."""

    def __init__(
        self, instances: Instances, folds: Ints, conditions: Mapping[str, Ints], seed: int
    ) -> None:
        self._instances, self._folds, self._seed = instances, folds, seed
        self._conditions, self._names = conditions, list(conditions)
        self._sizes = np.bincount(instances.texts)

    def scores(self) -> pd.DataFrame:
        axes = {"condition": self._names, "test_set": [TEST_SET], "metric": list(measures.WEIGHTED)}
        return self._estimated(axes, measures.weighted_scores)

    def class_scores(self) -> pd.DataFrame:
        axes = {
            "condition": self._names,
            "function": self._instances.classes,
            "metric": list(measures.PER_CLASS),
        }
        table = self._estimated(axes, measures.class_scores)
        return table.assign(pronouns=table["function"].map(self._instances.sizes))

    def confusions(self) -> pd.DataFrame:
        classes, labels = self._instances.classes, self._instances.labels
        cells = [
            np.bincount((labels * len(classes) + each).ravel(), minlength=len(classes) ** 2)
            for each in self._conditions.values()
        ]
        table = _rows({"condition": self._names, "function": classes, "predicted": classes})
        return table.assign(count=np.concatenate(cells))

    def differences(self, pairs: list[tuple[str, str]]) -> pd.DataFrame:
        """In weighted F1, each condition less its reference.

        A difference must pass two tests: over documents, as in every runner, and over folds, which
        allows for the variation of training.
        """
        first, second = np.array([list(map(self._names.index, pair)) for pair in pairs]).T
        change, p_documents = paired_test(
            self._counts[:, first],
            self._counts[:, second],
            self._sizes,
            measures.weighted_f1,
            self._seed,
            times=len(self._folds),
            family=len(pairs),
        )
        axes = {"condition": [condition for condition, _ in pairs], "metric": ["weighted_f1"]}
        table = _table(axes, change)
        table.insert(1, "reference", [reference for _, reference in pairs])
        by_fold = [self._tally(each, repeat) for repeat, each in enumerate(self._folds)]
        f1, folds = measures.weighted_f1(np.concatenate(by_fold)), len(by_fold[0])
        changes = (f1[:, first] - f1[:, second]).T
        t, p = np.array([measures.corrected_t_test(each, folds) for each in changes]).T
        table = table.rename(columns={"value": "difference"}).assign(
            t=t, p=p, p_documents=p_documents, p_holm=holm(np.maximum(p, p_documents))
        )
        return table.assign(significant=table["p_holm"] < SIGNIFICANCE)

    def _tally(self, groups: Ints, repeat: int) -> Ints:
        """By group and condition."""
        labels, classes = self._instances.labels, len(self._instances.classes)
        predictions = (each[repeat] for each in self._conditions.values())
        return np.stack([measures.tally(groups, labels, p, classes) for p in predictions], axis=1)

    @cached_property
    def _counts(self) -> Ints:
        repeats = (self._tally(self._instances.texts, each) for each in range(len(self._folds)))
        return np.asarray(sum(repeats))

    def _estimated(self, axes: Mapping[str, list[str]], score: Score) -> pd.DataFrame:
        repeats = len(self._folds)
        return _table(axes, bootstrap(self._counts, self._sizes, score, self._seed, times=repeats))


def _table(axes: Mapping[str, list[str]], estimate: Estimate) -> pd.DataFrame:
    return _rows(axes).assign(**{name: each.ravel() for name, each in estimate._asdict().items()})


def _rows(axes: Mapping[str, list[str]]) -> pd.DataFrame:
    return pd.MultiIndex.from_product(list(axes.values()), names=list(axes)).to_frame(index=False)
