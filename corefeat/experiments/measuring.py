"""From a study's conditions to trials, and from their results to outcomes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from corefeat.arrays import Flags
from corefeat.errors import CorefeatError
from corefeat.experiments.scoring import Outcomes
from corefeat.experiments.splits import held_out, random_ranks
from corefeat.experiments.study import Study
from corefeat.inference.measures import CHAINS
from corefeat.learners.choice import Learner
from corefeat.pairs.strategies import training_strategy
from corefeat.progress import progress
from corefeat.trials.tables import PairTable
from corefeat.trials.trial import Part, Resolving, Trial

_HALF_SAMPLES = 2
"""Keeps the orders in which training documents are taken apart from those of splits and folds."""


@dataclass(frozen=True)
class Condition:
    """How one model departs from the study's settings."""

    learner: Learner | None = None
    sample: str | None = None
    features: Sequence[str] | None = None
    shuffled: Sequence[str] = ()
    texts: int | None = None
    """Train on only this many of the texts."""
    anaphor: int | None = None
    """Train and test on only this one of `ANAPHOR_TYPES`."""


class Fold(NamedTuple):
    """The documents that one model gets."""

    trained_on: Flags
    held_out: Flags | None = None
    """Training documents to choose a threshold on, in place of the dev set."""
    tested_on: Flags | None = None

    @classmethod
    def of(cls, study: Study, allowed: Flags, tested_on: Flags | None = None) -> "Fold":
        """If a threshold must be chosen, some of the `allowed` documents are kept for that."""
        if not study.plan.chooses_threshold:
            return cls(allowed, None, tested_on)
        is_held = allowed.copy()
        is_held[allowed] = held_out(study.hold_out_ranks[allowed])
        if not (allowed & ~is_held).any():
            raise CorefeatError(
                "a fold has one training document, and so none to choose a threshold on; "
                "add documents, or give --threshold"
            )
        return cls(allowed & ~is_held, is_held, tested_on)


def make_trial(
    study: Study,
    condition: Condition,
    train: PairTable,
    tests: Sequence[PairTable],
    fold: Fold,
    repeat: int = 0,
) -> Trial:
    is_subset = condition.features is not None and len(condition.features) < len(study.names)
    features, shuffled = (
        tuple(sorted(names or (), key=study.names.index))
        for names in (condition.features, condition.shuffled)
    )
    return Trial(
        condition.learner or study.learner,
        train.digest,
        tuple(each.digest for each in tests),
        study.seed(repeat),
        training_strategy(condition.sample or study.design.sample).resampler,
        train_documents=_positions(fold.trained_on),
        test_documents=_positions(fold.tested_on),
        features=features if is_subset else None,
        shuffled=shuffled,
        by_anaphor=study.plan.by_anaphor and condition.anaphor is None,
        anaphor=condition.anaphor,
        resolving=_resolving(study, fold) if study.measure.of_chains else None,
    )


def _resolving(study: Study, fold: Fold) -> Resolving:
    plan, part = study.plan, "dev" if fold.held_out is None else "train"
    threshold = plan.threshold or Part(study.table(part, CHAINS).digest, _positions(fold.held_out))
    return Resolving(plan.chosen_decoder, study.measure.key, threshold)


def _positions(is_chosen: Flags | None) -> tuple[int, ...] | None:
    if is_chosen is None or is_chosen.all():
        return None
    return tuple(np.flatnonzero(is_chosen).tolist())


def measure(study: Study, label: str, conditions: Mapping[str, Condition]) -> Outcomes:
    """Score some conditions on the test sets, with the repeats that were asked for."""
    test_sets, repeats = study.design.test_sets, study.plan.repeats
    outcomes = count(study, label, conditions, "test", test_sets)
    if repeats == 1:
        return outcomes
    again = (
        count(study, f"{label}, repeat {each} of {repeats}", conditions, "test", test_sets, each)
        for each in range(1, repeats + 1)
    )
    return replace(outcomes, replicates=np.stack([each.counts.sum(axis=0) for each in again]))


def count(
    study: Study,
    label: str,
    conditions: Mapping[str, Condition],
    part: str,
    test_sets: Sequence[str],
    repeat: int = 0,
) -> Outcomes:
    """Train once for each condition, and score one part of the split.

    A repeat trains on a random half of the texts. Halves vary about the whole as wholes vary
    about the truth, and unlike resamples they hold no pair twice. For s of n texts, the
    number with that property is sn / (s + n).
    """
    training: dict[str, PairTable] = {}
    ranks = random_ranks(study.split.train, study.plan.seed, _HALF_SAMPLES, repeat)
    texts, trials = int(ranks.max()) + 1, []
    for each in conditions.values():
        sample = training_strategy(each.sample or study.design.sample).sample
        if sample not in training:
            training[sample] = study.table("train", sample, repeat)
        size = each.texts or texts
        used = -(-size * texts // (size + texts)) if repeat else size
        tests = [study.table(part, name) for name in test_sets]
        trials.append(make_trial(study, each, training[sample], tests, Fold(ranks < used), repeat))
    with progress(label, len(trials)) as advance:
        results = study.bench.count(trials, advance)
    models = {name: [each] for name, each in zip(conditions, results, strict=True)}
    return Outcomes.of(study.measure, test_sets, study.data(part).documents, models)
