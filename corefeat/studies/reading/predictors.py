"""What is known of each token, as predictors of how long it takes to read."""

import logging
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Unpack

import numpy as np
import pandas as pd

from corefeat.arrays import Ints
from corefeat.corpus import Plugins, ReadingOptions, open_corpus
from corefeat.document import Corpus, Document, Mention
from corefeat.errors import FileError
from corefeat.experiments.run_folder import csv_text
from corefeat.files import StrPath, as_path, is_stream, write_files
from corefeat.reports.labels import some_of
from corefeat.studies.reading.alignment import zones_from_table

log = logging.getLogger(__name__)

OF_COREFERENCE = ("link_depth", "prev_mentions", "distance_words", "distance_referents")

_REFERENTS = {"NOUN", "PROPN", "VERB"}
_OPENING_MARKS = {"(", "[", "{", "“", "‘", "«", "¿", "¡", "``"}


def predictors(
    corpus: Corpus | StrPath,
    *,
    zones: StrPath | None = None,
    plugins: Plugins = None,
    **reading: Unpack[ReadingOptions],
) -> pd.DataFrame:
    """A row for each token, with MentionCount, distances, word length and story position.

    Args:
        corpus: A corpus, a path, or a manifest's name.
        zones: A table of what readers saw at once, with the columns `story` and `word`.
        plugins: Python files that add readers.
    """
    return token_table(open_corpus(corpus, plugins=plugins, **reading).read(), zones)


def token_table(corpus: Corpus, zones: StrPath | None) -> pd.DataFrame:
    if bare := [each.name for each in corpus if not each.has_coreference]:
        log.warning("No coreference is annotated in %s, so the counts there are 0.", some_of(bare))
    stories = sorted(corpus, key=lambda document: _natural_order(document.name))
    table = pd.concat(map(_story, stories), ignore_index=True)
    return table.assign(zone=zones_from_table(as_path(zones), table)) if zones else table


def export_predictors(
    corpus: Corpus | StrPath,
    output: StrPath,
    *,
    zones: StrPath | None = None,
    plugins: Plugins = None,
    **reading: Unpack[ReadingOptions],
) -> pd.DataFrame:
    """Write the table of `predictors` to a .csv, .tsv or .parquet file, and return it."""
    path = as_path(output)
    if (suffix := path.suffix.lower()) not in (".csv", ".tsv", ".parquet") and not is_stream(path):
        raise FileError(path, "name a .csv, .tsv or .parquet file to write")
    source = open_corpus(corpus, plugins=plugins, **reading)
    source.protect_from(path, zones=zones)
    table = token_table(source.read(), zones)
    if suffix == ".parquet":
        write_files({path: table.to_parquet(index=False)})
    else:
        write_files({path: csv_text(table, "\t" if suffix == ".tsv" else ",").encode()})
    return table


def _natural_order(name: str) -> list[str | int]:
    return [int(each) if at % 2 else each for at, each in enumerate(re.split(r"(\d+)", name))]


def _story(document: Document) -> pd.DataFrame:
    forms, ends = [token.form for token in document.tokens], document.sentence_ends
    sizes = np.diff(ends, prepend=0)
    sentences = np.repeat(np.arange(len(ends)), sizes)
    places = np.arange(len(forms)) - (ends - sizes)[sentences]
    table = pd.DataFrame(
        {
            "story": document.name,
            "sent": sentences,
            "tok": places + 1,
            "zone": document.zones or _zones(forms, places),
            "word": forms,
            "word_length": list(map(len, forms)),
            "story_position": (sentences + 1) / len(ends),
        }
    )
    linked = _coreference(document).reindex(table.index).astype("Int64")
    counts = ["link_depth", "prev_mentions"]
    linked[counts] = linked[counts].fillna(0).astype(int)
    is_anaphor = linked["distance_words"].notna().astype(int)
    return table.assign(is_anaphor=is_anaphor).join(linked)


def _zones(forms: Sequence[str], places: Ints) -> Ints:
    """A zone is a word with the punctuation that touches it."""
    starts, has_word = [], False
    for form, place in zip(forms, places.tolist(), strict=True):
        is_word = _is_word(form)
        starts.append(place == 0 or (has_word and (is_word or form in _OPENING_MARKS)))
        has_word = is_word or (has_word and not starts[-1])
    return np.cumsum(starts)


def _is_word(form: str) -> bool:
    return any(map(str.isalnum, form))


def _coreference(document: Document) -> pd.DataFrame:
    """By the position of each mention's head. Of those that share one, the shortest anaphor's."""
    identical = (item for item in enumerate(document.mentions) if item[1].link == "identity")
    mentions = dict(sorted(identical, key=lambda m: (m[1].span.head, m[1].span.reading_order)))
    antecedents = _antecedents(document, mentions)
    depths = _depths(antecedents)
    words = np.cumsum([_is_word(token.form) for token in document.tokens])
    referents = np.cumsum([0, *(token.pos in _REFERENTS for token in document.tokens)])
    is_tagged = any(token.pos in ("NOUN", "VERB") for token in document.tokens)
    rows, seen = [], Counter[str]()
    for at, (span, entity, _) in mentions.items():
        in_words = in_referents = None
        if at in antecedents:
            first, last = sorted((span.head, mentions[antecedents[at]].span.head))
            in_words = words[last] - words[first]
            in_referents = max(0, referents[last] - referents[first + 1]) if is_tagged else None
        rank = (at in antecedents, span.start - span.end)
        rows.append((rank, span.head, (depths.get(at, 0), seen[entity], in_words, in_referents)))
        seen[entity] += 1
    by_head = {head: values for _, head, values in sorted(rows, key=lambda row: row[0])}
    return pd.DataFrame(list(by_head.values()), list(by_head), list(OF_COREFERENCE), float)


def _antecedents(document: Document, mentions: Mapping[int, Mention]) -> dict[int, int]:
    """The nearest annotated one or, where the corpus has only chains, the mention before."""
    antecedents: dict[int, int] = {}
    if not document.mentions.edges:
        latest: dict[str, int] = {}
        for at, mention in mentions.items():
            if mention.entity in latest:
                antecedents[at] = latest[mention.entity]
            latest[mention.entity] = at
        return antecedents
    links = [
        (abs(mentions[a].span.head - mentions[b].span.head), a, b)
        for a, b, _ in document.mentions.edges
        if a != b and a in mentions and b in mentions and mentions[a].entity == mentions[b].entity
    ]
    return {a: b for _, a, b in sorted(links, reverse=True)}


def _depths(antecedents: Mapping[int, int]) -> dict[int, int]:
    """The antecedent's depth plus one. A link that closes a circle leads to depth 0."""
    depths: dict[int, int] = {}
    for at in sorted(antecedents):
        path = []
        while at in antecedents and at not in depths:
            depths[at] = 0
            path.append(at)
            at = antecedents[at]
        for each in reversed(path):
            depths[each] = depths.get(antecedents[each], 0) + 1
    return depths
