"""Training a resolver, and choosing its threshold."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Unpack

import numpy as np
from pydantic import ValidationError

from corefeat import __version__
from corefeat.arrays import Ints
from corefeat.chains.decoding import Decoding, choose_decoding, decode
from corefeat.chains.key import KEYS, POLICY, Key, default_key, keeps_singletons, key_documents
from corefeat.conversion.chains import with_chains
from corefeat.corpus import Plugins, ReadingOptions, open_corpus, prepare_reading
from corefeat.detection.finder import Finder
from corefeat.document import Corpus, Document
from corefeat.errors import CorefeatError
from corefeat.experiments.design import CHAIN_SAMPLE
from corefeat.experiments.fields import SettingError
from corefeat.experiments.notes import key_notes, mention_notes
from corefeat.features.definition import Feature
from corefeat.features.selection import Selection, list_features
from corefeat.files import StrPath, as_path
from corefeat.learners.linking import Linker
from corefeat.mentions.build import MentionedDocuments
from corefeat.mentions.policies import PREDICTED, default_policy, select_spans
from corefeat.mentions.preparation import prepare
from corefeat.pairs.candidates import CANDIDATE_WINDOW
from corefeat.pairs.sampling import sample_pairs
from corefeat.pairs.strategies import training_strategy
from corefeat.progress import log
from corefeat.reports.labels import counted
from corefeat.resolving.card import Card, Settings, StoredFeature
from corefeat.resolving.dividing import Division, divide
from corefeat.resolving.linkers import batches_of, fit, links_among, threads_for
from corefeat.resolving.model_file import check_destination
from corefeat.resolving.resolver import Resolver
from corefeat.scoring import ChainScores, score

_USUAL_THRESHOLD = 0.5


def train(
    corpus: Corpus | StrPath,
    output: StrPath | None = None,
    *,
    learner: str = "ranker",
    k: int | None = None,
    params: Mapping[str, Any] | None = None,
    by_anaphor: bool = False,
    sample: str | None = None,
    mentions: str | None = None,
    features: Selection = None,
    plugins: Plugins = None,
    wordnet: StrPath | None = None,
    split: StrPath | None = None,
    window: int | None = None,
    decoder: str = "best",
    threshold: float | None = None,
    metric: str = "conll",
    key: str | None = None,
    singletons: bool = True,
    seed: int = 0,
    jobs: int | None = None,
    **reading: Unpack[ReadingOptions],
) -> Resolver:
    """Train a resolver on a split's train part, or on all annotated documents, and perhaps save it.

    Unless it is given, the `threshold` is the one with the best `metric` on the dev part, or on
    documents that are held out. `learner` is `ranker`, by default on the extended features, or
    `memory`, which alone takes `k`, `sample` and `by_anaphor`. `evaluate` describes the rest.
    """
    try:
        settings = Settings(
            learner=learner,
            params=_with_k(params or {}, k),
            by_anaphor=by_anaphor,
            sample=CHAIN_SAMPLE if sample is None else sample,
            mentions=mentions,
            window=CANDIDATE_WINDOW if window is None else window,
            decoder=decoder,
            threshold=threshold,
            metric=metric,
            key=key,
            singletons=singletons,
            seed=seed,
        )
    except ValidationError as failure:
        raise SettingError.of(failure) from None
    threads = threads_for(jobs)
    plugins = prepare_reading(plugins, reading)
    chosen = list_features(settings.chosen_learner.selection(features or None), plugins)
    settings.chosen_learner.check(chosen)
    source = open_corpus(corpus, plugins=plugins, **reading)
    if output is not None:
        source.protect_from(as_path(output), is_model=True, split=split, wordnet=wordnet)
        check_destination(as_path(output))
    division = divide(source, split, seed, holds_out=threshold is None)
    resolver = _train(division, settings, chosen, wordnet, threads)
    if output is not None:
        resolver.save(output)
    return resolver


def _with_k(params: Mapping[str, Any], k: int | None) -> dict[str, Any]:
    if k is not None and params.get("k", k) != k:
        raise SettingError("k", f"it is given twice, as {k} and {params['k']}")
    return {**params, **({} if k is None else {"k": k})}


def _train(
    division: Division,
    settings: Settings,
    features: Sequence[Feature],
    wordnet: StrPath | None,
    threads: int,
) -> Resolver:
    corpus, policy = division.corpus, settings.mentions or default_policy(division.train)
    if left_out := len(corpus) - len(division.train) - len(division.dev):
        log.warning("Documents left out, for no annotation or as copies: %d", left_out)
    parts = {"training": division.train}
    if division.dev:
        parts[division.dev_name] = division.dev
    finder, (data, *dev) = _mentions(parts, policy, wordnet, settings.seed, threads)
    for name, part in zip(parts, [data, *dev], strict=True):
        if (part.gold.entities == np.arange(len(part.mentions))).all():
            raise CorefeatError(f"no two of the {policy} mentions in the {name} documents corefer")
    key = settings.key or default_key(policy)
    settings = settings.model_copy(update={"mentions": policy, "key": key})
    has_singletons = keeps_singletons(division.train, policy, key)
    sample = training_strategy(settings.sample).sample
    pairs = sample_pairs(data, sample, settings.seed, settings.window)
    pairs.require_room()
    if not pairs.positives:
        raise CorefeatError(f"the {pairs.name} sample holds no coreferent pair to learn from")
    features = settings.chosen_learner.prepared(features, data.mentions, pairs)
    stage = f"Features of {pairs.size:,} pairs ({pairs.name})"
    linker = fit(settings, list(batches_of(features, data.mentions, pairs, stage)), threads)

    fixed = _USUAL_THRESHOLD if settings.threshold is None else settings.threshold
    decoding, scores = Decoding.at(settings.decoder, fixed), None
    if dev:
        gold = Key.of(dev[0], key, settings.singletons, has_singletons)
        decoding, entities = _check_on(dev[0], gold, linker, features, settings, decoding, threads)
        scores = _scores(division, dev[0], entities, settings, has_singletons)
    elif settings.threshold is None:
        log.warning("One text leaves none to choose the threshold on, so it is %g.", fixed)
    card = Card(
        corefeat=__version__,
        corpus=corpus.name,
        fingerprint=corpus.fingerprint,
        language=corpus.language,
        documents=len(division.train),
        layers=tuple(sorted(data.layers)),
        wordnet=data.wordnet.description if data.wordnet else None,
        wordnet_digest=data.wordnet.digest if data.wordnet else None,
        settings=settings,
        has_singletons=has_singletons,
        thresholds=decoding.thresholds,
        features=tuple(map(StoredFeature.of, features)),
    )
    return Resolver(card, features, linker, finder, wordnet, threads, scores)


def _mentions(
    parts: Mapping[str, Sequence[Document]],
    policy: str,
    wordnet: StrPath | None,
    seed: int,
    threads: int,
) -> tuple[Finder | None, list[MentionedDocuments]]:
    """The mentions of each part, and what finds them if that has to be learned from the first."""
    if policy == PREDICTED:
        train, *others = parts.values()
        finder, own = Finder.fit(train, seed, threads)
        found = zip(parts.values(), [own, *(finder.spans(d, threads) for d in others)], strict=True)
        return finder, [finder.described(documents, spans, wordnet) for documents, spans in found]
    for name, documents in parts.items():
        if not any(len(select_spans(each, policy)) for each in documents):
            raise CorefeatError(f"the {policy} policy finds no mentions in the {name} documents")
    return None, prepare(list(parts.values()), policy, wordnet)


def _check_on(
    dev: MentionedDocuments,
    key: Key,
    linker: Linker,
    features: Sequence[Feature],
    settings: Settings,
    decoding: Decoding,
    threads: int,
) -> tuple[Decoding, Ints]:
    """The decoding, chosen here unless the user gave a threshold, and the entities it gives."""
    stage = f"Resolving {counted(len(dev.documents), 'document')} to score"
    links = links_among(dev.mentions, linker, features, settings, threads, stage)
    kinds = dev.mentions.kind.codes.astype(np.int64)
    if settings.threshold is None:
        decoding = choose_decoding(
            links, kinds, key, settings.decoder, settings.metric, settings.by_anaphor
        )
    return decoding, decode(links, kinds, decoding)


def _scores(
    division: Division,
    dev: MentionedDocuments,
    entities: Ints,
    settings: Settings,
    has_singletons: bool,
) -> ChainScores:
    """As `score` gives them for the resolver's output."""
    key, corpus = str(settings.key), division.corpus
    chains = with_chains(dev.documents, dev.mentions, entities, dev.policy, has_singletons)
    sides = Corpus(corpus.name, key_documents(dev, key)), Corpus("The resolver", chains)
    scores = score(*sides, singletons=settings.singletons, seed=settings.seed)
    where = f"on these {division.dev_name} documents"
    notes = [
        f"The threshold was chosen {where}, for {settings.metric}, so their scores are a little "
        "optimistic."
        if settings.threshold is None
        else f"The threshold was given, so nothing was chosen {where}.",
        *mention_notes(dev),
        f"The key is {KEYS[key]}.",
        *key_notes(dev, key, has_singletons),
        *filter(None, [corpus.caveat]),
        *scores.notes,
    ]
    stated = {"mentions": dev.policy} if key == POLICY else {}
    return replace(scores, settings={**scores.settings, **stated}, notes=notes)
