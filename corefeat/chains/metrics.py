"""MUC, B-cubed, CEAF, BLANC and LEA, as counts by document and scores from their sums.

The definitions are those of Pradhan et al. (2014), Luo et al. (2014), and Moosavi and Strube
(2016). All follow from the entities' sizes and from how many mentions each two entities share.
"""

from typing import NamedTuple

import numpy as np

from corefeat.arrays import Floats, Ints
from corefeat.chains.assignment import best_totals

_OF_A_SIDE = ("mentions", "entities", "links", "pairs", "bcub", "lea")
COUNTS: tuple[str, ...] = (
    *(f"{side}_{name}" for side in ("key", "response") for name in _OF_A_SIDE),
    *("shared_mentions", "shared_links", "shared_non_links", "muc", "ceafm", "ceafe"),
)
"""`links` are the pairs of mentions within an entity. A metric's name stands for its numerator."""

MEASURES = {"recall": "_recall", "precision": "_precision", "f1": ""}
"""How the names in `METRICS` end."""
FAMILIES = ("muc", "bcub", "ceafm", "ceafe", "blanc", "lea", "mentions")
METRICS: tuple[str, ...] = (
    *(name + part for name in FAMILIES for part in MEASURES.values()),
    "conll",
)

_GRAIN = 2.0**-30


class _Side(NamedTuple):
    entity: Ints
    """For each row, its entity, numbered from 0 without gaps; or -1."""
    sizes: Ints
    documents: Ints

    @classmethod
    def of(cls, document: Ints, entity: Ints, singletons: bool) -> "_Side":
        numbers, inverse, sizes = np.unique(entity, return_inverse=True, return_counts=True)
        kept = (numbers >= 0) & (singletons | (sizes > 1))
        documents = np.zeros_like(sizes)
        documents[inverse] = document
        return cls(np.where(kept, kept.cumsum() - 1, -1)[inverse], sizes[kept], documents[kept])


def count_chains(
    document: Ints, key: Ints, response: Ints, documents: int, singletons: bool = True
) -> Floats:
    """A row of `COUNTS` for each document, from a row for each mention of either side.

    `key` and `response` are entity numbers, unique across documents, or -1 where that side lacks
    the mention. Without `singletons`, each side first loses its entities of one mention.
    """

    def total(owners: Ints, values: Floats | Ints | None = None) -> Floats:
        return np.bincount(owners, values, documents).astype(np.float64)

    gold, found = _Side.of(document, key, singletons), _Side.of(document, response, singletons)
    both, width = (gold.entity >= 0) & (found.entity >= 0), max(len(found.sizes), 1)
    cells, shared = np.unique(gold.entity[both] * width + found.entity[both], return_counts=True)
    rows, columns = np.divmod(cells, width)
    owner, joint_sizes = gold.documents[rows], gold.sizes[rows] + found.sizes[columns]

    counts = {
        "shared_mentions": total(owner, shared),
        "shared_links": total(owner, _pairs(shared)),
        "muc": total(owner, shared - 1),
        "ceafm": best_totals(rows, columns, shared.astype(np.float64), owner, documents),
        "ceafe": best_totals(rows, columns, _rounded(2 * shared / joint_sizes), owner, documents),
    }
    non_links = _pairs(counts["shared_mentions"]) + counts["shared_links"]
    for name, side, entity in (("key", gold, rows), ("response", found, columns)):
        sizes, mentions = side.sizes[entity], total(side.documents, side.sizes)
        # For LEA a singleton has one link, to itself, which only another singleton shares.
        resolved = np.where(joint_sizes == 2, 1, 2 * _pairs(shared) / np.maximum(sizes - 1, 1))
        counts |= {
            f"{name}_mentions": mentions,
            f"{name}_entities": total(side.documents),
            f"{name}_links": total(side.documents, _pairs(side.sizes)),
            f"{name}_pairs": _pairs(mentions),
            f"{name}_bcub": total(owner, _rounded(shared**2 / sizes)),
            f"{name}_lea": total(owner, _rounded(resolved)),
        }
        non_links -= total(side.documents, _pairs(np.bincount(entity, shared, len(side.sizes))))
    counts["shared_non_links"] = non_links
    return np.column_stack([counts[name] for name in COUNTS])


def chain_scores(counts: Floats | Ints) -> Floats:
    """`METRICS` from sums of `COUNTS`, along the last axis. A score of nothing is 0."""
    sums = dict(zip(COUNTS, np.moveaxis(np.asarray(counts, np.float64), -1, 0), strict=True))
    mentions, entities, links, pairs, bcub, lea = (
        np.stack([sums[f"key_{name}"], sums[f"response_{name}"]]) for name in _OF_A_SIDE
    )
    # BLANC averages over the kinds of link that the key has.
    kinds = (sums["shared_links"], links), (sums["shared_non_links"], pairs - links)
    blanc = np.sum([with_f1(*kind) for kind in kinds], axis=0)
    scores = {
        "muc": with_f1(sums["muc"], mentions - entities),
        "bcub": with_f1(bcub, mentions),
        "ceafm": with_f1(sums["ceafm"], mentions),
        "ceafe": with_f1(sums["ceafe"], entities),
        "blanc": _ratio(blanc, np.sum([whole[0] > 0 for _, whole in kinds], axis=0)),
        "lea": with_f1(lea, mentions),
        "mentions": with_f1(sums["shared_mentions"], mentions),
    }
    conll = (scores["muc"][2] + scores["bcub"][2] + scores["ceafe"][2]) / 3
    return np.stack([*(part for name in FAMILIES for part in scores[name]), conll], axis=-1)


def with_f1(right: Floats, whole: Floats) -> Floats:
    """Recall, precision and F1, given the key's and the response's totals."""
    recall, precision = _ratio(right, whole)
    return np.stack([recall, precision, _ratio(2 * recall * precision, recall + precision)])


def _ratio(above: Floats, below: Floats) -> Floats:
    return above / np.where(below > 0, below, np.inf)


def _pairs(sizes: Floats | Ints) -> Floats:
    return np.asarray(sizes * (sizes - 1) / 2)


def _rounded(fractions: Floats) -> Floats:
    """Multiples of one power of two add up exactly, in any order."""
    return np.round(fractions / _GRAIN) * _GRAIN
