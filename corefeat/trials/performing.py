"""Carrying out trials, wherever their tables are."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from threading import Lock
from typing import Any, TypeAlias
from weakref import WeakKeyDictionary

import numpy as np
import pandas as pd
from threadpoolctl import threadpool_limits

from corefeat.arrays import Flags, Ints
from corefeat.errors import CorefeatError
from corefeat.inference.pair_scores import OUTCOMES
from corefeat.mentions.table import KINDS
from corefeat.progress import Advance
from corefeat.trials.tables import PairTable
from corefeat.trials.trial import Trial

Tables: TypeAlias = Mapping[str, PairTable]
Predict: TypeAlias = Callable[[pd.DataFrame], Sequence[Flags]]


def perform(trials: Sequence[Trial], tables: Tables, threads: int, advance: Advance) -> list[Ints]:
    """For each trial of one family, outcomes by document, test set, and kind of anaphor."""
    first, tests = trials[0], [tables[digest] for digest in trials[0].tests]
    counts = np.zeros((len(trials), tests[0].documents, len(tests), len(KINDS), len(OUTCOMES)), int)
    predict = _predictor(trials, tables[first.train], threads)
    pairs = sum(table.size for table in tests)
    for test_set, table in enumerate(tests):
        for number, whole in enumerate(table.batches(), 1):
            batch = whole.within(first.test_documents)
            if len(batch.values):
                try:
                    rows = predict(_shuffle(batch.values, first.shuffled, [first.seed, number]))
                except Exception as error:  # a user's estimator can raise anything
                    cause = f"the {first.learner.name} learner failed: {error}"
                    raise CorefeatError(cause) from error
                for total, predicted in zip(counts, rows, strict=True):
                    total[:, test_set] += batch.outcomes(predicted, table.documents)
            advance(len(trials) * len(whole.values) / pairs)
    return list(counts)


def _predictor(trials: Sequence[Trial], table: PairTable, threads: int) -> Predict:
    first = trials[0]
    model = (_shared_model if first.shares_model else _fit)(first, table, threads)

    def predict(values: pd.DataFrame) -> Sequence[Flags]:
        if isinstance(model, bool):
            return [np.full(len(values), model)] * len(trials)
        if first.shares_model:
            subsets = [each.features or values.columns for each in trials]
            return list(copy(model).set_params(n_jobs=threads).predict_subsets(values, subsets))
        with _limited(threads):
            return [np.asarray(model.predict(_columns(first, values)), bool)]

    return predict


def _fit(trial: Trial, table: PairTable, threads: int) -> Any:
    """A model, or the one answer that the training pairs hold, as those of a few documents may."""
    (whole,) = table.batches()
    values, labels, *_ = whole.within(trial.train_documents)
    if labels.all() or not labels.any():
        return bool(labels.any())
    values = _columns(trial, _shuffle(values, trial.shuffled, [trial.seed, 0]))
    if trial.resampler:
        from corefeat.pairs.resampling import resample

        with _limited(threads):
            values, labels = resample(trial.resampler, values, labels, trial.seed)
    if trial.learner.is_memory_based:
        return trial.learner.fit(values, labels, trial.seed, threads)
    with _limited(threads):
        return trial.learner.fit(values, labels, trial.seed, threads)


@dataclass
class _Slot:
    """The last memory-based model trained on a table. Whoever comes second waits for it."""

    key: str
    lock: Lock = field(default_factory=Lock)
    model: Any = None


_SLOTS: WeakKeyDictionary[PairTable, _Slot] = WeakKeyDictionary()
_SLOTS_LOCK = Lock()


def _shared_model(trial: Trial, table: PairTable, threads: int) -> Any:
    training = replace(trial, features=None, tests=(), test_documents=None)
    with _SLOTS_LOCK:
        if table not in _SLOTS or _SLOTS[table].key != training.key:
            _SLOTS[table] = _Slot(training.key)
        slot = _SLOTS[table]
    with slot.lock:
        if slot.model is None:
            slot.model = _fit(training, table, threads)
    return slot.model


def _limited(threads: int) -> Any:
    """BLAS gets one thread, since with more its sums depend on their number."""
    return threadpool_limits({"blas": 1, "openmp": threads})


def _columns(trial: Trial, values: pd.DataFrame) -> pd.DataFrame:
    return values[list(trial.features)] if trial.features else values


def _shuffle(values: pd.DataFrame, names: Sequence[str], seed: list[int]) -> pd.DataFrame:
    if not names:
        return values
    order = np.random.default_rng([*seed, *" ".join(names).encode()]).permutation(len(values))
    shuffled = values.copy(deep=False)
    for name in names:
        shuffled[name] = values[name].array.take(order)
    return shuffled
