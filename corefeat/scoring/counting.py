"""From paired documents to the counts behind every score."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from corefeat.arrays import Floats, Ints
from corefeat.chains import metrics
from corefeat.document import Document
from corefeat.errors import CorefeatError
from corefeat.scoring.extents import Scored, described, is_flat
from corefeat.scoring.matching import match_mentions
from corefeat.scoring.rules import Rules

# Spans that differ can still overlap, which the chain metrics cannot see.
COUNTS = (*metrics.COUNTS, "key_nodes", "response_nodes", "shared_nodes")
METRICS = (*metrics.METRICS, *(f"mention_overlap{each}" for each in metrics.MEASURES.values()))


class Counted(NamedTuple):
    counts: Floats
    """A row of `COUNTS` for each document."""
    oddities: Counter[str]
    """By their description, in which {} stands for the response."""


def count(key: Sequence[Document], response: Sequence[Document], rules: Rules) -> Counted:
    tables, overlaps, oddities, first_entity = [], [], Counter[str](), 0
    for at, (ours, theirs) in enumerate(zip(key, response, strict=True)):
        gold, found = described(ours, theirs, rules)
        if rules.match == "head" and _has_tree(ours) and is_flat(theirs):
            found = [_headed_by(ours, each) for each in found]
        try:
            rows, repeats, overlap = match_mentions(gold, found, rules)
        except CorefeatError as error:
            raise CorefeatError(f"{ours.name}: {error}") from None
        entities = np.array(rows, np.int64).reshape(-1, 2)
        entities[entities >= 0] += first_entity
        first_entity += max(len(gold), len(found))
        tables.append(np.column_stack([np.full(len(rows), at), entities]))
        overlaps.append(overlap)
        oddities += {
            "Documents with other words in {}": ours.text_digest != theirs.text_digest,
            "Repeats of a key mention, left out of {}": repeats,
            "Repeated spans in the key": len(gold) - len({each.extent for each in gold}),
        }
    documents, keys, responses = np.concatenate(tables).T
    chains = metrics.count_chains(documents, keys, responses, len(key))
    return Counted(np.hstack([chains, overlaps]), oddities)


def scores_of(counts: Floats | Ints) -> Floats:
    """`METRICS` from sums of `COUNTS`, along the last axis."""
    chains, nodes = np.split(counts.astype(np.float64), [len(metrics.COUNTS)], axis=-1)
    by_side = np.moveaxis(nodes, -1, 0)
    overlap = np.moveaxis(metrics.with_f1(by_side[2], by_side[:2]), 0, -1)
    return np.concatenate([metrics.chain_scores(chains), overlap], axis=-1)


def _has_tree(document: Document) -> bool:
    return bool((document.governors != np.arange(len(document.tokens))).any())


def _headed_by(key: Document, mention: Scored) -> Scored:
    """Its first word that the key's tree attaches outside it, which beats a guess from words."""
    words = range(*mention.extent.ranges[0])
    tops = (at for at in words if (above := int(key.governors[at])) == at or above not in words)
    return mention._replace(head=min(tops, key=lambda at: key.tokens[at].pos == "PUNCT"))
