"""What a corpus is like, and where annotation schemes differ."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from corefeat.arrays import Flags, Floats, Ints
from corefeat.mentions.build import MentionedDocuments
from corefeat.mentions.policies import singleton_share
from corefeat.mentions.table import KINDS
from corefeat.pairs.sampling import closest_links
from corefeat.reports.labels import percent

_MOST_VALUES = 12


class _Convention(NamedTuple):
    subject: str
    gap: float
    """A wider gap than this between two corpora is put down to their guidelines."""


_CONVENTIONS = {
    "singletons": _Convention("singletons, as a share of annotated entities", 0.25),
    "annotated_zeros": _Convention("zeros, as a share of annotated mentions", 0.03),
    "linked_predicates": _Convention("the share of nominal predicates that are in a chain", 0.3),
    "linked_appositions": _Convention("the share of appositions that are in a chain", 0.3),
}


def profile(data: MentionedDocuments, window: int) -> dict[str, float]:
    """Chains are those of the chosen mentions, and a link is to the closest antecedent."""
    mentions, entities = data.mentions, data.gold.entities
    sizes = np.bincount(entities, minlength=len(entities))
    chains, is_linked = sizes[sizes > 1], sizes[entities] > 1
    m1, m2 = closest_links(data)
    spans = np.concatenate([each.mentions.spans.matrix for each in data.documents])
    return {
        "documents": len(data.documents),
        "tokens": sum(len(document.tokens) for document in data.documents),
        "mentions": len(mentions),
        **{kind: _mean(mentions.kind == kind) for kind in KINDS},
        "singletons": singleton_share(data.documents),
        "annotated_zeros": _mean(spans[:, 0] == spans[:, 1]),
        "missed_mentions": data.gold.missed / max(1, data.gold.annotated),
        "chains": len(chains),
        "mean_chain": _mean(chains),
        "longest_chain": chains.max(initial=0),
        "sentence_distance": _mean(mentions.sentence[m2] - mentions.sentence[m1]),
        "same_sentence": _mean(mentions.sentence[m2] == mentions.sentence[m1]),
        "cut_links": _mean(m2 - m1 > window),
        "unlinked_pronouns": _mean(~is_linked[mentions.kind == "pronoun"]),
        "linked_predicates": _mean(is_linked[mentions.function == "attribute"]),
        "linked_appositions": _mean(is_linked[mentions.is_apposition]),
    }


def _mean(values: Flags | Ints | Floats) -> float:
    return float(np.mean(values)) if len(values) else float("nan")


def scheme_notes(profiles: pd.DataFrame) -> Iterator[str]:
    """`profiles` has a row for each corpus, named in its index."""
    for column, (subject, gap) in _CONVENTIONS.items():
        shares = profiles[column].dropna()
        if len(shares) and shares.max() - shares.min() > gap:
            listed = ", ".join(f"{percent(share)}% in {name}" for name, share in shares.items())
            yield f"The annotation schemes seem to differ on {subject}: {listed}."


def value_shares(columns: Iterable["pd.Series[Any]"]) -> pd.DataFrame:
    """Each feature's commonest values, with the rest as one, and their shares of the pairs."""
    rows = []
    for column in columns:
        name = column.name
        counts = (
            column.value_counts(sort=False).sort_index().sort_values(ascending=False, kind="stable")
        )
        shares = counts[counts > 0] / len(column)
        rows += [(name, str(value), share) for value, share in shares.head(_MOST_VALUES).items()]
        if len(rest := shares.iloc[_MOST_VALUES:]):
            rows.append((name, f"({len(rest)} others)", rest.sum()))
    return pd.DataFrame(rows, columns=["feature", "value", "share"])
