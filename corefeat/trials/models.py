"""Training the one model that serves a family of trials, and the pairs as a trial sees them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from threading import Lock
from weakref import WeakKeyDictionary

import numpy as np
import pandas as pd

from corefeat.chains.anaphors import anaphor_types
from corefeat.features.batch import Batch
from corefeat.learners.linking import Linker, fit_linker
from corefeat.mentions.table import KINDS
from corefeat.progress import Advance
from corefeat.trials.tables import PairTable
from corefeat.trials.trial import Trial


@dataclass(frozen=True)
class View:
    """Some documents of a table, with the trial's columns. It copies only a batch at a time."""

    trial: Trial
    table: PairTable
    documents: Sequence[int] | None
    is_training: bool = False
    advance: Advance = lambda _pairs: None

    def __iter__(self) -> Iterator[Batch]:
        """There is at least one batch, though it may be empty."""
        trial = self.trial
        for number, whole in enumerate(self.table, 1):
            batch = whole.within(self.documents)
            if trial.anaphor is not None:
                types = anaphor_types(batch.cells % len(KINDS))
                batch = batch.take(np.flatnonzero(types == trial.anaphor))
            seed = [trial.seed, 0 if self.is_training else number]
            values = _shuffle(batch.values, trial.shuffled, seed)
            if trial.features and not trial.shares_model:
                values = values[list(trial.features)]
            yield batch._replace(values=values)
            self.advance(len(whole.m2))


def train(trial: Trial, table: PairTable, threads: int) -> Linker:
    if not trial.shares_model and not trial.learner.is_ranker:
        return _fit(trial, table, threads)
    features = None if trial.shares_model else trial.features
    training = replace(trial, features=features, tests=(), test_documents=None, resolving=None)
    with _SLOTS_LOCK:
        if table not in _SLOTS or _SLOTS[table].key != training.key:
            _SLOTS[table] = _Slot(training.key)
        slot = _SLOTS[table]
    with slot.lock:
        if slot.model is None:
            slot.model = _fit(training, table, threads)
    return slot.model


def _fit(trial: Trial, table: PairTable, threads: int) -> Linker:
    pairs: Iterable[Batch] = View(trial, table, trial.train_documents, is_training=True)
    return fit_linker(trial.learner, pairs, trial.seed, threads, trial.by_anaphor, trial.resampler)


@dataclass
class _Slot:
    """The last shared model or ranker trained on a table. Whoever comes second waits for it."""

    key: str
    lock: Lock = field(default_factory=Lock)
    model: Linker | None = None


_SLOTS: WeakKeyDictionary[PairTable, _Slot] = WeakKeyDictionary()
_SLOTS_LOCK = Lock()


def _shuffle(values: pd.DataFrame, names: Sequence[str], seed: list[int]) -> pd.DataFrame:
    if not names:
        return values
    order = np.random.default_rng([*seed, *" ".join(names).encode()]).permutation(len(values))
    shuffled = values.copy(deep=False)
    for name in names:
        shuffled[name] = values[name].array.take(order)
    return shuffled
