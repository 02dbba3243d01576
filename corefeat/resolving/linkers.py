"""Fitting and using a resolver's linker, and turning it into files and back without pickle."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from io import BytesIO
from typing import Any

import numpy as np
import pandas as pd

from corefeat.chains.links import Links
from corefeat.experiments.fields import SettingError
from corefeat.features.batch import Batch
from corefeat.features.definition import VALUE_KINDS, Feature
from corefeat.learners.linking import Linker, PairLinker, fit_linker
from corefeat.memory.jit import thread_count
from corefeat.memory.settings import OTHERS
from corefeat.mentions.table import KINDS, Mentions
from corefeat.pairs.sampling import BATCH_SIZE, Sample, candidate_pairs
from corefeat.pairs.strategies import training_strategy
from corefeat.progress import progress
from corefeat.resolving.card import Card, Settings, StoredFeature
from corefeat.resolving.drift import Drift
from corefeat.resolving.sections import MOST_MENTIONS_AT_ONCE, links_by_section


def threads_for(jobs: int | None) -> int:
    try:
        return thread_count(jobs)
    except ValueError:
        raise SettingError("jobs", f"must be a whole number other than 0; got {jobs!r}") from None


def batches_of(
    features: Sequence[Feature], mentions: Mentions, sample: Sample, description: str
) -> Iterator[Batch]:
    with progress(description, sample.size) as advance:
        for pairs in sample.batches():
            yield Batch.of(features, mentions, pairs)
            advance(pairs.size)


def fit(settings: Settings, batches: Iterable[Batch], threads: int) -> Linker:
    resampler = training_strategy(settings.sample).resampler
    learner = settings.chosen_learner
    return fit_linker(learner, batches, settings.seed, threads, settings.by_anaphor, resampler)


def links_among(
    mentions: Mentions,
    linker: Linker,
    features: Sequence[Feature],
    settings: Settings,
    threads: int,
    description: str,
    drift: Drift | None = None,
) -> Links:
    candidates = candidate_pairs(mentions, settings.window)
    batches = batches_of(features, mentions, candidates, description)
    if drift:
        batches = drift.watch(batches)
    is_long = mentions.position.max(initial=0) > MOST_MENTIONS_AT_ONCE
    with settings.chosen_learner.blamed():
        if is_long and candidates.size > 2 * BATCH_SIZE:
            return links_by_section(linker, batches, threads)
        return linker.links(batches, threads)


def files_of(linker: Any) -> dict[str, bytes]:
    """A memory-based model is its training pairs, so those are stored."""
    return _pair_files(linker.training) if isinstance(linker, PairLinker) else linker.files()


def linker_from(files: Mapping[str, bytes], card: Card, threads: int) -> Linker:
    if card.settings.chosen_learner.is_ranker:
        from corefeat.ranking.ranker import Ranker

        return Ranker.from_files(files)
    return fit(_as_trained(card), [_stored_pairs(files, card.features)], threads)


def _as_trained(card: Card) -> Settings:
    """In format 1, a mapping of metrics took the floats that it did not name for symbols."""
    params = card.settings.params
    if not isinstance(metric := params.get("metric"), dict):
        return card.settings
    unsigned = [each.name for each in card.features if each.is_unsigned]
    metric = dict.fromkeys(unsigned, metric.get(OTHERS, "overlap")) | metric
    return card.settings.model_copy(update={"params": params | {"metric": metric}})


def _pair_files(pairs: Batch) -> dict[str, bytes]:
    """An array for each feature, by its place. Symbols are stored as codes into a list."""
    arrays = {"coreferent": pairs.coreferent, "kinds": (pairs.cells % len(KINDS)).astype(np.int8)}
    symbols: dict[str, list[str]] = {}
    for at, (_, column) in enumerate(pairs.values.items()):
        if isinstance(column.dtype, pd.CategoricalDtype):
            symbols[str(at)], column = column.cat.categories.tolist(), column.cat.codes
        arrays[str(at)] = column.to_numpy()
    files = {"symbols.json": json.dumps(symbols).encode()}
    for name, array in arrays.items():
        np.save(stream := BytesIO(), array, allow_pickle=False)
        files[f"{name}.npy"] = stream.getvalue()
    return files


def _stored_pairs(files: Mapping[str, bytes], features: Sequence[StoredFeature]) -> Batch:
    def array(name: object) -> Any:
        return np.lib.format.read_array(BytesIO(files[f"{name}.npy"]), allow_pickle=False)

    symbols, columns = json.loads(files["symbols.json"]), {}
    for at, feature in enumerate(features):
        listed, column = symbols.get(str(at)), array(at)
        if listed is not None:
            column = pd.Categorical.from_codes(column, listed)
        elif feature.values == VALUE_KINDS[int] and column.dtype.kind == "f":  # some are missing
            column = pd.array(column, "Int64")
        columns[feature.name] = column
    values = pd.DataFrame(columns, copy=False)
    coreferent, kinds = array("coreferent"), array("kinds")
    nowhere = np.zeros(len(values), np.int64)  # the pairs' mentions are not stored
    return Batch(values, coreferent.astype(bool), kinds.astype(np.int64), nowhere, nowhere)
