"""The counts, the list of errors and the documents, as templates/explorer.js reads them."""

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
    places_of,
)
from corefeat.explorer.packing import pack, rounded
from corefeat.explorer.texts import chained_text, quotations, spans_of
from corefeat.mentions.build import MentionedDocuments
from corefeat.mentions.table import KINDS

_ANAPHORS = {"elliptical": "dropped subject", "nominal": "common noun"}
_TYPES = tuple(_ANAPHORS.get(kind, kind) for kind in KINDS)


def error_counts(data: MentionedDocuments, decisions: Decisions) -> pd.DataFrame:
    table = pd.MultiIndex.from_product([list(ERRORS), _TYPES], names=["error", "anaphor"])
    counted = table.to_frame().assign(count=_counts(data, decisions)[: len(ERRORS)].ravel())
    return counted.sort_values("count", ascending=False, kind="stable", ignore_index=True)


def index_of(data: MentionedDocuments, shown: Ints, decisions: Decisions) -> dict[str, Any]:
    """What the page needs before it opens any document."""
    mentions, errors = data.mentions, decisions.errors
    ranks = pd.Index(shown).get_indexer(pd.Index(mentions.document_index[errors]))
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


def pack_texts(
    data: MentionedDocuments,
    shown: Ints,
    decisions: Decisions,
    chosen: Links,
    pairs: Links,
    is_explained: Flags,
) -> list[str]:
    """Each shown document with its decisions and `pairs`. Mentions are numbered within it."""
    mentions, count = data.mentions, len(data.documents)
    layers = {"gold": data.gold.entities, "predicted": entities_of(chosen, len(mentions))}
    starts, pair_starts = (
        offsets_of(np.bincount(each, minlength=count))
        for each in (mentions.document_index, mentions.document_index[pairs.m2])
    )
    by_mention = {"outcome": decisions.outcome, "type": mentions.kind.codes} | {
        name: np.where(rows == NONE, NONE, mentions.position[rows])
        for name, rows in (("linked", decisions.linked), ("right", decisions.right))
    }
    by_pair = {
        "m1": mentions.position[pairs.m1],
        "m2": mentions.position[pairs.m2],
        "score": rounded(pairs.score, 3),
        "isChosen": places_of(chosen, pairs.m1, pairs.m2) != NONE,
        "evidence": np.where(is_explained, is_explained.cumsum() - 1, NONE),
    }

    def packed(number: int) -> str:
        rows = np.arange(starts[number], starts[number + 1])
        own_pairs = slice(pair_starts[number], pair_starts[number + 1])
        own_layers = {name: entities[rows] for name, entities in layers.items()}
        return pack(
            chained_text(data.documents[number], spans_of(data, rows), own_layers)
            | {name: each[rows] for name, each in by_mention.items()}
            | {"pairs": {name: each[own_pairs] for name, each in by_pair.items()}}
        )

    return list(map(packed, shown.tolist()))


def _counts(data: MentionedDocuments, decisions: Decisions) -> Ints:
    """By outcome and type of anaphor."""
    cells = decisions.outcome * len(KINDS) + data.mentions.kind.codes
    return np.bincount(cells, minlength=len(OUTCOMES) * len(KINDS)).reshape(-1, len(KINDS))
