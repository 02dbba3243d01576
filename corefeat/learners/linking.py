"""Models that score links between mentions, whether they classify pairs or rank antecedents."""

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from copy import copy
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
import pandas as pd
from scipy.special import expit

from corefeat.arrays import Floats
from corefeat.chains.anaphors import ANAPHOR_TYPES, anaphor_types
from corefeat.chains.links import Links
from corefeat.features.batch import Batch
from corefeat.learners.choice import Learner
from corefeat.learners.openmp import thread_limits
from corefeat.mentions.table import KINDS


class Linker(Protocol):
    def links(self, batches: Iterable[Batch], threads: int) -> Links: ...


def fit_linker(
    learner: Learner,
    batches: Iterable[Batch],
    seed: int,
    threads: int,
    by_anaphor: bool = False,
    resampler: str | None = None,
) -> Linker:
    """The ranker itself, which goes over the batches more than once, or a `PairLinker`."""
    if learner.is_ranker:
        with learner.blamed():
            ranker: Linker = learner.estimator(seed).fit(batches, seed, threads)
        return ranker
    parts = list(batches)
    training = parts[0] if len(parts) == 1 else Batch.joined(parts)
    if not by_anaphor:
        return PairLinker(learner, (_fit(learner, training, seed, threads, resampler),), training)
    models = (
        _fit(learner.for_anaphor(at), training.take(rows), seed, threads, resampler)
        for at, rows in enumerate(_shares(training, len(ANAPHOR_TYPES)))
    )
    return PairLinker(learner, tuple(models), training)


@dataclass(frozen=True, eq=False)
class PairLinker:
    """One fitted classifier, or one for each of `ANAPHOR_TYPES`."""

    learner: Learner
    models: tuple[Any, ...]
    """Where the training pairs hold only one answer, as a few may, the model is that `bool`."""
    training: Batch
    """Before any resampling. Each model learned from its own of the `shares` of this."""

    def shares(self, batch: Batch) -> list[Any]:
        """The rows of a batch that each model answers for."""
        return _shares(batch, len(self.models))

    def links(self, batches: Iterable[Batch], threads: int) -> Links:
        return Links.joined(Links(b.m1, b.m2, self.answers(b, threads)[0]) for b in batches)

    def answers(
        self,
        batch: Batch,
        threads: int,
        subsets: Sequence[Sequence[str]] | None = None,
        graded: bool = True,
    ) -> Floats:
        """A row of each pair's likelihood, or unless `graded`, of its class.

        A memory-based model gives a row for each of some `subsets` of its features.
        """
        answers = np.empty((len(subsets) if subsets else 1, len(batch.m2)))
        for model, rows in zip(self.models, self.shares(batch), strict=True):
            values = batch.values if len(self.models) == 1 else batch.values.take(rows)
            if isinstance(model, bool):
                answers[:, rows] = model
            elif len(rows):
                with self.learner.blamed(), _limited(self.learner, threads):
                    answers[:, rows] = self._ask(model, values, threads, subsets, graded)
        return answers

    def _ask(
        self,
        model: Any,
        values: pd.DataFrame,
        threads: int,
        subsets: Sequence[Sequence[str]] | None,
        graded: bool,
    ) -> Any:
        if self.learner.is_memory_based:
            model = copy(model).set_params(n_jobs=threads)
        if subsets and graded:
            return model.predict_proba_subsets(values, subsets)[..., 1]
        if subsets:
            return model.predict_subsets(values, subsets)
        if graded and hasattr(model, "predict_proba"):
            return model.predict_proba(values)[:, 1]
        if graded and hasattr(model, "decision_function"):
            return expit(model.decision_function(values))
        return np.asarray(model.predict(values), bool)


def _shares(batch: Batch, models: int) -> list[Any]:
    if models == 1:
        return [np.arange(len(batch.cells))]
    types = anaphor_types(batch.cells % len(KINDS))
    return [np.flatnonzero(types == each) for each in range(models)]


def _fit(learner: Learner, pairs: Batch, seed: int, threads: int, resampler: str | None) -> Any:
    values, labels = pairs.values, pairs.coreferent
    if labels.all() or not labels.any():
        return bool(labels.any())
    if resampler:
        from corefeat.pairs.resampling import resample

        with thread_limits(threads):
            values, labels = resample(resampler, values, labels, seed)
    with _limited(learner, threads):
        return learner.fit(values, labels, seed, threads)


def _limited(learner: Learner, threads: int) -> AbstractContextManager[Any]:
    return nullcontext() if learner.is_memory_based else thread_limits(threads)
