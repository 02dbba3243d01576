"""Reading a key and its responses, and scoring them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Unpack

import numpy as np
from numpy.typing import NDArray

from corefeat import __version__
from corefeat.arrays import Floats, Ints
from corefeat.corpus import Plugins, ReadingOptions, open_corpus, prepare_reading
from corefeat.document import Corpus, Document
from corefeat.errors import CorefeatError
from corefeat.files import StrPath
from corefeat.formats.notes import reading_notes
from corefeat.formats.responses import load_responses
from corefeat.inference.bootstrap import MIN_DOCUMENTS, bootstrap, roughness_notes
from corefeat.inference.randomisation import paired_test
from corefeat.mentions.policies import FEW_SINGLETONS, singleton_share
from corefeat.overlap import ONE_TEXT, text_numbers
from corefeat.reports.labels import counted, some_of
from corefeat.scoring.counting import COUNTS, METRICS, count, scores_of
from corefeat.scoring.pairing import answers
from corefeat.scoring.result import ChainScores, System
from corefeat.scoring.rules import REFERENCE, SHARED_TASK
from corefeat.scoring.terms import is_flat


def score(
    key: Corpus | StrPath,
    response: Corpus | StrPath,
    *,
    against: Corpus | StrPath | None = None,
    match: str | None = None,
    zeros: str | None = None,
    singletons: bool | None = None,
    corefud: bool = False,
    mentions: str | None = None,
    split: StrPath | None = None,
    part: str | None = None,
    seed: int = 0,
    response_format: str | None = None,
    plugins: Plugins = None,
    **reading: Unpack[ReadingOptions],
) -> ChainScores:
    """Score a response's entities against the key's, and compare it with a second, `against`.

    By default, as in the CoNLL reference scorer, mentions `match` exactly and `singletons` count.
    `corefud` changes the defaults to those of CorefUD's shared tasks. `mentions` puts the key
    under a mention policy. `documents`, `part` and `format` apply to the key alone.
    """
    rules = (SHARED_TASK if corefud else REFERENCE).but(match, zeros, singletons)
    if seed < 0:
        raise CorefeatError("the seed must not be negative")
    plugins = prepare_reading(plugins, reading)
    key_source = open_corpus(key, plugins=plugins, **reading)
    options: ReadingOptions = {**reading, "format": response_format, "documents": None}
    sources = [
        open_corpus(each)
        if isinstance(each, Corpus)
        else open_corpus(each, plugins=plugins, **options)
        for each in ([response] if against is None else [response, against])
    ]
    sources = [replace(each, load=partial(load_responses, each.load)) for each in sources]
    gold = key_source.read(key_source.part(split, part))
    responses = [answers(gold, each) for each in sources]
    notes = [*reading_notes(gold), *_key_notes(gold)]
    for source, documents in zip(sources, responses, strict=True):
        notes += reading_notes(replace(source.outline, documents=documents))
    if mentions is not None:
        gold = _under_policy(gold, mentions)

    sides = [gold.documents, *responses]
    if zeros is None and not corefud and _zeros_cannot_match(sides):
        rules = rules._replace(zeros="ignore")
        notes += ["One format cannot hold zeros, so none is scored. --zeros linear scores them."]
    found = [count(gold.documents, each, rules) for each in responses]
    annotated = found[0].counts[:, COUNTS.index("key_mentions")]
    if not annotated.any():
        raise CorefeatError(f"the key, {gold.name}, has no mentions to score")

    texts = text_numbers(gold.documents)
    sizes = np.bincount(texts, annotated).astype(np.int64)
    tables = [_summed(each.counts, texts) for each in found]
    systems = []
    for source, (counts, oddities), table in zip(sources, found, tables, strict=True):
        name = source.outline.name
        estimate = bootstrap(table, sizes, scores_of, seed, metrics=METRICS)
        systems.append(System(name, counts, estimate))
        if others := len(source.names) - len(gold):
            notes.append(f"{name} has {counted(others, 'more document')}, not scored.")
        notes += [f"{what.format(name)}: {times:,}." for what, times in oddities.items()]
    if rules.singletons and mentions is None:
        names = [each.name for each in systems]
        notes += _singleton_notes(gold, dict(zip(names, responses, strict=True)))
    if len(sizes) < len(gold):
        notes.append(f"{ONE_TEXT} in intervals and tests, which leaves {len(sizes):,}.")
    if len(sizes) < MIN_DOCUMENTS:
        notes.append(f"Intervals need at least {MIN_DOCUMENTS} documents.")
    notes += roughness_notes(len(sizes))
    difference = None
    if against is not None:
        difference = paired_test(tables[0], tables[1], sizes, scores_of, seed)
    settings = {
        "key": gold.fingerprint[:8],
        "mentions": (mentions or "as-annotated").lower(),
        **rules._asdict(),
        "seed": seed,
        "version": __version__,
    }
    notes = list(dict.fromkeys(notes))
    return ChainScores(
        gold.name, [each.name for each in gold], systems, difference, settings, notes
    )


def _summed(counts: Floats, groups: Ints) -> NDArray[Any]:
    return np.column_stack([np.bincount(groups, column) for column in counts.T])


def _key_notes(key: Corpus) -> Iterator[str]:
    if bare := [each.name for each in key if not each.has_coreference]:
        yield (
            f"The key has no coreference in {counted(len(bare), 'document')}, where every link "
            f"counts as wrong: {some_of(bare)}. --documents can leave them out."
        )


def _singleton_notes(key: Corpus, responses: Mapping[str, Sequence[Document]]) -> Iterator[str]:
    """A key that leaves singletons unmarked makes good chains look bad, unless the user knows."""
    if (marked := singleton_share(key.documents)) < FEW_SINGLETONS:
        for name, documents in responses.items():
            if (found := singleton_share(documents)) > marked + FEW_SINGLETONS:
                yield (
                    f"Singletons are {marked:.0%} of the key's entities and {found:.0%} of those "
                    f"in {name}, and those that the key lacks count as wrong. See --no-singletons "
                    "and --mentions."
                )


def _under_policy(key: Corpus, policy: str) -> Corpus:
    from corefeat.conversion.policy import under_policy
    from corefeat.conversion.tally import Tally

    return replace(key, documents=under_policy(key, policy, Tally()))


def _zeros_cannot_match(sides: Sequence[Sequence[Document]]) -> bool:
    documents = [each for side in sides for each in side]
    spans = (each.mentions.spans.matrix for each in documents)
    return any(map(is_flat, documents)) and any((m[:, 0] == m[:, 1]).any() for m in spans)
