"""The study's learners, and a setting: one of them with what it is told."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.naive_bayes import CategoricalNB
from sklearn.svm import LinearSVC

from corefeat.arrays import Flags, Ints
from corefeat.memory.classifier import MemoryBasedClassifier
from corefeat.studies.pronouns.contexts import Context, Symbols


class Task(NamedTuple):
    symbols: Symbols
    train: Flags
    labels: Ints
    """Those of the training rows, and no others."""
    test: Flags
    seed: int

    def on_codes(self, model: Any) -> Any:
        codes = self.symbols.codes
        return model.fit(codes[self.train], self.labels).predict(codes[self.test])

    def indicators(self) -> tuple[Any, Any]:
        """A column for each value that training has twice. The first stays, so that one does."""
        train, test = self.symbols.one_hot[self.train], self.symbols.one_hot[self.test]
        is_kept = train.getnnz(axis=0) > 1
        is_kept[0] = True
        return train[:, is_kept], test[:, is_kept]

    def on_indicators(self, model: Any) -> Any:
        train, test = self.indicators()
        return model.fit(train, self.labels).predict(test)


def majority(labels: Ints) -> int:
    return int(np.bincount(labels).argmax())


def _bayes(task: Task) -> Any:
    return task.on_codes(CategoricalNB(min_categories=task.symbols.sizes))


def _svm(task: Task) -> Any:
    # The primal solver draws nothing from liblinear's generator, which threads would share.
    return task.on_indicators(LinearSVC(C=0.02, class_weight="balanced", dual=False))


def _memory(task: Task) -> Any:
    return task.on_codes(MemoryBasedClassifier(k=1, n_jobs=1))


def _forest(task: Task) -> Any:
    return task.on_indicators(RandomForestClassifier(40, random_state=task.seed))


def _boosting(task: Task) -> Any:
    import lightgbm

    train, test = task.indicators()
    params = {
        "objective": "multiclass",
        "num_class": int(task.labels.max()) + 1,
        "learning_rate": 0.15,
        "num_leaves": 6,
        "min_data_in_leaf": 5,
        "feature_fraction": 0.3,
        "feature_pre_filter": False,
        "force_col_wise": True,
        "num_threads": 1,
        "verbosity": -1,
        "seed": task.seed,
    }
    model = lightgbm.train(params, lightgbm.Dataset(train, task.labels), num_boost_round=40)
    return np.argmax(model.predict(test, num_threads=1), axis=1)


LEARNERS: dict[str, Callable[[Task], Any]] = {
    "bayes": _bayes,
    "svm": _svm,
    "memory": _memory,
    "forest": _forest,
    "boosting": _boosting,
}


class Setting(NamedTuple):
    context: Context
    learner: str

    def __str__(self) -> str:
        return f"{self.learner}, {self.context}"

    def predict(self, task: Task) -> Ints:
        if np.ptp(task.labels) == 0:  # some learners refuse a single class
            return np.full(np.count_nonzero(task.test), task.labels[0])
        return np.asarray(LEARNERS[self.learner](task))
