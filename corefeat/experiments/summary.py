"""The tables, notes and record that every runner's result has."""

from collections.abc import Iterable, Iterator, Mapping
from importlib.metadata import version
from typing import Any

from corefeat.experiments import notes
from corefeat.experiments.baselines import count_baselines
from corefeat.experiments.scoring import Outcomes
from corefeat.experiments.study import Study


def summarise(
    study: Study,
    outcomes: Outcomes,
    references: Mapping[str, str],
    own_notes: Iterable[str] = (),
    models: Iterable[str] = (),
) -> dict[str, Any]:
    """The fields of a `Comparison`.

    Chains are always scored beside the baselines, and the `models` compared with head match. By
    default that is the first condition.
    """
    differences = study.statistics.differences(outcomes, references)
    warnings = list(notes.power_notes(len(outcomes.by_text), differences))
    all_notes = [*own_notes, *warnings, *_notes(study, outcomes)]
    gains = None
    if study.measure.of_chains and "head_match" not in outcomes.conditions:
        outcomes = outcomes.with_fixed(count_baselines(study))
        compared = dict.fromkeys(models or outcomes.conditions[:1], "head_match")
        gains = study.statistics.differences(outcomes, compared)
    wordnet = study.data("train").wordnet
    learned = {
        "wordnet": wordnet.description if wordnet else None,
        "test_sets": list(outcomes.test_sets),
        "has_power": not warnings,
        **({"lightgbm": version("lightgbm")} if study.learner.is_ranker else {}),
    }
    return {
        "scores": study.statistics.scores(outcomes),
        "differences": differences,
        "over_head_match": gains,
        "counts": outcomes.table(),
        "thresholds": outcomes.threshold_table(),
        "data": study.sizes(),
        "notes": all_notes,
        "record": study.record | learned,
        "split": study.split.names,
    }


def _notes(study: Study, outcomes: Outcomes) -> Iterator[str]:
    training, testing = study.data("train"), study.data("test")
    yield from notes.outcome_notes(outcomes, study.plan.intervals, study.learner)
    yield from study.automatic.notes(study.split.test_corpus or study.split.corpus)
    yield from notes.split_notes(study.split)
    yield from notes.mention_notes(study.policy, testing)
    key = study.key_name if study.measure.of_chains else None
    yield from notes.key_notes(testing, key, study.keeps_singletons("test"))
    yield from study.design.notes(testing)
    yield from notes.feature_notes(study.features, training.layers & testing.layers, study.weights)
