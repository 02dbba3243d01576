"""The gold entities of chosen mentions, which are kept beside the mention table."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from corefeat.arrays import Flags, Ints, offsets_of
from corefeat.document import Document, Span
from corefeat.mentions.table import Mentions
from corefeat.mentions.tokens import joined

_KEY = ["document", *Span._fields]
_SAME_WORDS = ["document", "start", "end"]
_SAME_HEAD = ["document", "is_zero", "anchor"]


class Gold(NamedTuple):
    entities: Ints
    """For each mention, the row of its entity's first mention."""
    is_annotated: Flags
    missed: int
    """How many mentions of identity chains the table lacks."""

    @property
    def annotated(self) -> int:
        """How many mentions the annotation links by identity."""
        return int(self.is_annotated.sum()) + self.missed


def align_gold(documents: Sequence[Document], mentions: Mentions, exactly: bool = False) -> Gold:
    """Only identity counts: a predicate or a discourse deictic stands alone, its chain going on.

    A mention takes the annotated one with its span or, unless `exactly`, the one with its head.
    """
    layers = [document.mentions for document in documents]
    spans = np.concatenate([layer.spans.matrix for layer in layers])
    links = joined([layer.links for layer in layers])
    annotated = pd.DataFrame(spans, columns=Span._fields).assign(
        document=np.repeat(np.arange(len(layers)), [len(layer) for layer in layers]),
        id=np.arange(len(spans)),
        entity=joined([layer.entities for layer in layers]).codes,
    )[np.array([link == "identity" for link in links.values], bool)[links.codes]]

    rows = np.arange(len(mentions))
    chosen = pd.DataFrame({name: getattr(mentions, name) for name in Span._fields})
    chosen = chosen.assign(document=mentions.document_index, row=rows)
    linked = chosen.drop_duplicates(_KEY).merge(annotated.drop_duplicates(_KEY), on=_KEY)
    if exactly or not all(layer.are_nodes for layer in layers):
        anchors = _anchors(documents)
        for key in (_SAME_WORDS, _SAME_HEAD):
            sides: Iterable[pd.DataFrame] = (
                chosen[~chosen["row"].isin(linked["row"])],
                annotated[~annotated["id"].isin(linked["id"])],
            )
            if exactly and key is _SAME_HEAD:
                sides = (side[side["start"] == side["end"]] for side in sides)
            left, right = (_keyed(side, anchors, key) for side in sides)
            linked = pd.concat([linked, left.merge(right[[*key, "entity", "id"]], on=key)])
    chains = annotated.groupby(["document", "entity"]).ngroup()
    first_rows = len(rows) + np.arange(len(chains))
    chain_of = pd.Series(chains.to_numpy(), annotated["id"])[linked["id"]].to_numpy()
    np.minimum.at(first_rows, chain_of, linked["row"].to_numpy())
    rows[linked["row"]] = first_rows[chain_of]
    is_annotated = np.isin(np.arange(len(rows)), linked["row"])
    return Gold(rows, is_annotated, len(annotated) - len(linked))


def _anchors(documents: Sequence[Document]) -> tuple[Ints, Ints]:
    """Where each document starts, and each token or, for an auxiliary, the head of its clause."""
    starts = offsets_of(np.array([len(each.tokens) for each in documents]))
    relations = joined([each.relations for each in documents])
    is_auxiliary = np.array([each.startswith(("aux", "cop")) for each in relations.values])
    governors = np.concatenate(
        [each.governors + at for each, at in zip(documents, starts, strict=False)]
    )
    return starts, np.where(is_auxiliary[relations.codes], governors, np.arange(starts[-1]))


def _keyed(spans: pd.DataFrame, anchors: tuple[Ints, Ints], key: list[str]) -> pd.DataFrame:
    """One span for each value of the key: the longest. Zeros match only by their clause."""
    starts, clause_heads = anchors
    place, size = starts[spans["document"]] + spans["head"], spans["end"] - spans["start"]
    keyed = spans.assign(is_zero=size == 0, anchor=np.where(size == 0, clause_heads[place], place))
    keyed = keyed.iloc[np.argsort(-size, kind="stable")]
    return keyed[~keyed["is_zero"] | (key is _SAME_HEAD)].drop_duplicates(key)
