"""The error explorer: a resolver's decisions in their texts, each with its reason."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from corefeat.arrays import Flags, Ints
from corefeat.chains.links import Links
from corefeat.explorer.contents import error_counts, index_of, pack_texts
from corefeat.explorer.decisions import (
    NONE,
    Decisions,
    candidates_at_stake,
    judge,
    places_of,
    scores_of,
)
from corefeat.explorer.evidence import pack_evidence
from corefeat.explorer.packing import pack, render
from corefeat.features.batch import Batch
from corefeat.features.definition import Feature
from corefeat.learners.linking import Linker
from corefeat.learners.reasons import find_reasons
from corefeat.mentions.build import MentionedDocuments
from corefeat.progress import progress

MOST_WORDS = 500_000
MOST_EXPLAINED_PAIRS = 25_000


@dataclass(frozen=True, eq=False, repr=False)
class Explorer:
    errors: pd.DataFrame
    """The `count` of each kind of `error` for each type of `anaphor`, most first."""
    notes: Sequence[str]
    """What the page leaves out."""
    parts: dict[str, Any]

    def html(self) -> str:
        """Style, data and script for the body of a page, which may hold several explorers."""
        return render("explorer.html", notes=self.notes, parts=self.parts)


def explore(
    data: MentionedDocuments,
    features: Sequence[Feature],
    linker: Linker,
    batches: Iterable[Batch],
    links: Links,
    chosen: Links,
    threads: int,
    training: MentionedDocuments | None = None,
) -> Explorer:
    """`links` are the linker's scores for the `batches`, which are gone over again.

    `training` is what the linker's training pairs are rows of, and gives them their words.
    """
    with progress("Explaining the decisions"):
        pairs, right_candidates = candidates_at_stake(batches, data.gold.entities, links, chosen)
        decisions = judge(data.gold.entities, right_candidates, chosen)
        shown = _documents_shown(data, decisions)

        is_chosen = places_of(chosen, pairs.m1, pairs.m2) != NONE
        is_compared = decisions.right[pairs.m2] == pairs.m1
        is_listed = (is_chosen | is_compared) & np.isin(pairs.documents, shown)
        pairs = pairs.take(np.flatnonzero(is_listed))
        is_explained, limit_note = _pairs_explained(pairs, decisions, shown)
        explained = pairs.take(np.flatnonzero(is_explained))
        reasons = find_reasons(linker, explained, batches, threads)
        common, blocks = pack_evidence(features, explained.values, reasons, training)

        scores = Links(pairs.m1, pairs.m2, scores_of(links, pairs.m1, pairs.m2))
        texts = pack_texts(data, shown, decisions, chosen, scores, is_explained)
        index = pack(index_of(data, shown, decisions) | {"evidence": common})
    parts = {"index": index, "texts": texts, "blocks": blocks}
    notes = [*_omissions(data, shown), *filter(None, [limit_note])]
    return Explorer(error_counts(data, decisions), notes, parts)


def _documents_shown(data: MentionedDocuments, decisions: Decisions) -> Ints:
    """Those with most errors first, as many as fit, and at least one."""
    errors = np.bincount(
        data.mentions.document_index[decisions.errors], minlength=len(data.documents)
    )
    ranked = np.argsort(-errors, kind="stable")
    words = np.cumsum([len(data.documents[each].tokens) for each in ranked])
    return ranked[: max(1, int((words <= MOST_WORDS).sum()))]


def _pairs_explained(pairs: Batch, decisions: Decisions, shown: Ints) -> tuple[Flags, str]:
    """Which pairs get their values and reasons, and what the page says if not all do."""
    if len(pairs.m2) <= MOST_EXPLAINED_PAIRS:
        return np.ones(len(pairs.m2), bool), ""
    decides = (decisions.linked[pairs.m2] == pairs.m1) | (decisions.right[pairs.m2] == pairs.m1)
    rows = np.flatnonzero(decides & np.isin(pairs.m2, decisions.errors))
    ranks = pd.Index(shown).get_indexer(pd.Index(pairs.documents[rows]))
    is_explained = np.zeros(len(pairs.m2), bool)
    is_explained[rows[np.argsort(ranks, kind="stable")[:MOST_EXPLAINED_PAIRS]]] = True
    note = (
        f"The page has room for the values and reasons of {MOST_EXPLAINED_PAIRS:,} pairs, and "
        f"there are {len(pairs.m2):,}, so they are kept for errors only"
    )
    is_cut = len(rows) > MOST_EXPLAINED_PAIRS
    return is_explained, note + ", in the documents with most errors" * is_cut + "."


def _omissions(data: MentionedDocuments, shown: Ints) -> Iterable[str]:
    if len(shown) < len(data.documents):
        yield (
            f"The page has room for {MOST_WORDS:,} words, so it shows the documents with most "
            f"errors: {len(shown):,} of {len(data.documents):,}. The table counts them all."
        )
    if data.gold.missed:
        yield (
            f"Annotated mentions that the resolver was not given are not marked: "
            f"{data.gold.missed:,} of {data.gold.annotated:,}."
        )
