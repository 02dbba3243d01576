"""The tables, notes and record that every runner's result has."""

from collections.abc import Iterable, Iterator, Mapping
from importlib.metadata import version
from typing import Any

import numpy as np
import pandas as pd

from corefeat.arrays import Ints
from corefeat.experiments import notes
from corefeat.experiments.baselines import count_baselines
from corefeat.experiments.scoring import Outcomes
from corefeat.experiments.study import Study
from corefeat.inference.estimates import SIGNIFICANCE
from corefeat.overlap import text_numbers
from corefeat.pairs.sampling import sample_pairs
from corefeat.reports.labels import counted

_MOST_SIZE_RATIO = 2
"""Two corpora whose median documents differ more than this in length are of different kinds."""


def summarise(
    study: Study,
    outcomes: Outcomes,
    references: Mapping[str, str],
    own_notes: Iterable[str] = (),
    models: Iterable[str] = (),
    tables: int = 1,
) -> dict[str, Any]:
    """The fields of a `Comparison`.

    Chains are always scored beside the baselines, and the `models` compared with head match. By
    default that is the first condition. A caller that corrects the tests of several `tables`
    together says how many, and adds the `power_notes` itself.
    """
    differences = study.statistics.differences(outcomes, references, tables)
    warnings = list(power_notes(len(outcomes.by_text), differences)) if tables == 1 else []
    all_notes = [*own_notes, *warnings, *_notes(study, outcomes)]
    gains = None
    if study.measure.of_chains and "head_match" not in outcomes.conditions:
        outcomes = outcomes.with_fixed(count_baselines(study))
        compared = dict.fromkeys(models or outcomes.conditions[:1], "head_match")
        gains = study.statistics.differences(outcomes, compared, tables)
    wordnet = study.data("train").wordnet
    learned = {
        "wordnet": wordnet.description if wordnet else None,
        "test_sets": list(outcomes.test_sets),
        "has_power": not warnings,
        **({"lightgbm": version("lightgbm")} if study.learner.is_ranker else {}),
    }
    return {
        "scores": study.statistics.scores(outcomes, training_sizes=training_sizes(study)),
        "differences": differences,
        "over_head_match": gains,
        "counts": outcomes.table(),
        "thresholds": outcomes.threshold_table(),
        "data": study.sizes(),
        "notes": all_notes,
        "record": study.record | learned,
        "split": study.split.names,
    }


def training_sizes(study: Study) -> Ints | None:
    """The coreferent pairs within the window in each training text, if the test texts are alike.

    Pairs grow with the square of a chain's length, so a few long texts hold most. Chain scores
    weigh texts more evenly, and their intervals are the same as under `score`.
    """
    if study.measure.of_chains:
        return None
    split = study.split
    lengths = [np.median([len(each.tokens) for each in part]) for part in (split.train, split.test)]
    if split.test_corpus and max(lengths) > _MOST_SIZE_RATIO * min(lengths):
        return None
    data = study.data("train")
    pairs = sample_pairs(data, "all", study.plan.seed, study.design.window)
    texts = text_numbers(data.documents)[data.mentions.document_index]
    return np.bincount(texts, pairs.antecedents).astype(np.int64)


def power_notes(texts: int, differences: pd.DataFrame) -> Iterator[str]:
    """n documents have 2 to the n subsets, so no p-value is under 2 in that many."""
    tests = int(differences["p"].count()) if "p" in differences else 0
    if tests * 2.0 ** (1 - texts) >= SIGNIFICANCE:
        yield (
            f"With {counted(texts, 'test document')} and {counted(tests, 'test')}, no difference "
            "can be significant, however large. Test on more documents, or fewer conditions."
        )


def _notes(study: Study, outcomes: Outcomes) -> Iterator[str]:
    training, testing = study.data("train"), study.data("test")
    yield from notes.outcome_notes(outcomes, study.plan.intervals, study.learner)
    yield from study.automatic.notes(study.split.test_corpus or study.split.corpus)
    yield from notes.split_notes(study.split)
    yield from notes.mention_notes(testing)
    key = study.key_name if study.measure.of_chains else None
    yield from notes.key_notes(testing, key, study.keeps_singletons("test"))
    yield from study.design.notes(testing)
    yield from notes.feature_notes(study.features, training.layers & testing.layers, study.weights)
