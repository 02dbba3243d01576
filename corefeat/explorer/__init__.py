"""The error explorer: a resolver's decisions in their texts, each with its reason."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from corefeat.arrays import Flags, Ints, offsets_of
from corefeat.chains.decoding import entities_of
from corefeat.chains.links import Links
from corefeat.explorer.decisions import (
    ERRORS,
    NONE,
    OUTCOMES,
    Decisions,
    candidates_at_stake,
    judge,
    places_of,
    scores_of,
)
from corefeat.explorer.evidence import pack_evidence
from corefeat.explorer.packing import pack, render, rounded
from corefeat.explorer.texts import chained_text, quotations, spans_of
from corefeat.features.batch import Batch
from corefeat.features.definition import Feature
from corefeat.learners.linking import Linker
from corefeat.learners.reasons import find_reasons
from corefeat.mentions.build import MentionedDocuments
from corefeat.mentions.table import KINDS
from corefeat.progress import progress

MOST_WORDS = 500_000
MOST_EXPLAINED_PAIRS = 25_000
_ANAPHORS = {"elliptical": "dropped subject", "nominal": "common noun"}
_TYPES = tuple(_ANAPHORS.get(kind, kind) for kind in KINDS)


@dataclass(frozen=True, eq=False, repr=False)
class Explorer:
    errors: pd.DataFrame
    """The `count` of each kind of `error` for each type of `anaphor`, most first."""
    notes: Sequence[str]
    """What the page leaves out."""
    _parts: dict[str, Any]

    def html(self) -> str:
        """Style, data and script for the body of a page, which may hold several explorers."""
        return render("explorer.html", notes=self.notes, parts=self._parts)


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
    with progress("explaining the decisions"):
        pairs, right_candidates = candidates_at_stake(batches, data.gold.entities, links, chosen)
        decisions = judge(data.gold.entities, right_candidates, chosen)
        shown = _documents_shown(data, decisions)

        is_chosen = places_of(chosen, pairs.m1, pairs.m2) != NONE
        is_compared = decisions.right[pairs.m2] == pairs.m1
        is_listed = (is_chosen | is_compared) & np.isin(pairs.documents, shown)
        pairs, is_chosen = pairs.take(np.flatnonzero(is_listed)), is_chosen[is_listed]
        is_explained, limit_note = _pairs_explained(pairs, decisions, shown)
        explained = pairs.take(np.flatnonzero(is_explained))
        reasons = find_reasons(linker, explained, batches, threads)
        common, blocks = pack_evidence(features, explained.values, reasons, training)

        listed = {
            "m1": data.mentions.position[pairs.m1],
            "m2": data.mentions.position[pairs.m2],
            "score": rounded(scores_of(links, pairs.m1, pairs.m2), 3),
            "isChosen": is_chosen,
            "evidence": np.where(is_explained, is_explained.cumsum() - 1, NONE),
        }
        texts = _texts(data, shown, decisions, chosen, listed, pairs.documents)
        errors = _error_counts(data, decisions)
        index = _index(data, shown, decisions) | {"evidence": common}
    notes = [*_omissions(data, shown), *filter(None, [limit_note])]
    return Explorer(errors, notes, {"index": pack(index), "texts": texts, "blocks": blocks})


def _documents_shown(data: MentionedDocuments, decisions: Decisions) -> Ints:
    """Those with most errors first, as many as fit, and at least one."""
    errors = np.bincount(data.mentions.document[decisions.errors], minlength=len(data.documents))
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


def _counts(data: MentionedDocuments, decisions: Decisions) -> Ints:
    """By outcome and type of anaphor."""
    cells = decisions.outcome * len(KINDS) + data.mentions.kind.codes
    return np.bincount(cells, minlength=len(OUTCOMES) * len(KINDS)).reshape(-1, len(KINDS))


def _error_counts(data: MentionedDocuments, decisions: Decisions) -> pd.DataFrame:
    table = pd.MultiIndex.from_product([list(ERRORS), _TYPES], names=["error", "anaphor"])
    counted = table.to_frame().assign(count=_counts(data, decisions)[: len(ERRORS)].ravel())
    return counted.sort_values("count", ascending=False, kind="stable", ignore_index=True)


def _index(data: MentionedDocuments, shown: Ints, decisions: Decisions) -> dict[str, Any]:
    """What the page needs before it opens any document."""
    mentions, errors = data.mentions, decisions.errors
    ranks = pd.Index(shown).get_indexer(pd.Index(mentions.document[errors]))
    order = np.argsort(ranks, kind="stable")[(ranks == NONE).sum() :]
    errors = errors[order]
    others = np.where(decisions.linked != NONE, decisions.linked, decisions.right)[errors]
    # With no candidate to name, an error is listed with the first mention of its entity.
    others = np.where(others != NONE, others, data.gold.entities[errors])
    return {
        "outcomes": list(OUTCOMES.items()),
        "errorKinds": len(ERRORS),
        "types": _TYPES,
        "counts": _counts(data, decisions),
        "documents": [data.documents[each].name for each in shown],
        "errors": {
            "text": ranks[order],
            "mention": mentions.position[errors],
            "outcome": decisions.outcome[errors],
            "type": mentions.kind.codes[errors],
            "anaphor": quotations(data, errors),
            "antecedent": quotations(data, others),
        },
    }


def _texts(
    data: MentionedDocuments,
    shown: Ints,
    decisions: Decisions,
    chosen: Links,
    pairs: dict[str, Any],
    pair_documents: Ints,
) -> list[str]:
    """Each shown document, packed with its decisions. Mentions are numbered within it."""
    mentions, count = data.mentions, len(data.documents)
    layers = {"gold": data.gold.entities, "predicted": entities_of(chosen, len(mentions))}
    starts, pair_starts = (
        offsets_of(np.bincount(each, minlength=count))
        for each in (mentions.document, pair_documents)
    )
    by_mention = {"outcome": decisions.outcome, "type": mentions.kind.codes} | {
        name: np.where(rows == NONE, NONE, mentions.position[rows])
        for name, rows in (("linked", decisions.linked), ("right", decisions.right))
    }

    def packed(number: int) -> str:
        rows = np.arange(starts[number], starts[number + 1])
        own_pairs = slice(pair_starts[number], pair_starts[number + 1])
        own_layers = {name: entities[rows] for name, entities in layers.items()}
        return pack(
            chained_text(data.documents[number], spans_of(data, rows), own_layers)
            | {name: each[rows] for name, each in by_mention.items()}
            | {"pairs": {name: each[own_pairs] for name, each in pairs.items()}}
        )

    return list(map(packed, shown.tolist()))
