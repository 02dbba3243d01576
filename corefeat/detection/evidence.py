"""What the filter knows of each candidate."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple, Self

import numpy as np

from corefeat.arrays import Flags, Ints
from corefeat.detection.candidates import SOURCES, propose
from corefeat.document import Document, Span, Spans
from corefeat.features.batch import Batch
from corefeat.features.registry import BUILT_IN
from corefeat.mentions.build import MentionedDocuments, find_mentions
from corefeat.mentions.groups import Groups
from corefeat.mentions.policies import PREDICTED, with_predicted
from corefeat.mentions.table import Mentions
from corefeat.pairs.sampling import Pairs

_CLAUSAL = ("ccomp", "xcomp", "csubj", "advcl", "expl", "cop", "obj", "nsubj")


class Evidence(NamedTuple):
    """The candidates of some documents. Those with one head form a group of rivals."""

    data: MentionedDocuments
    batch: Batch
    """Ordered by group, whose number is `m2`. `m1` is the row of the mention table."""

    @classmethod
    def of(
        cls, documents: Sequence[Document], with_answers: bool, allowed: Collection[str] = SOURCES
    ) -> Self:
        proposed = [propose(each, allowed) for each in documents]
        data = find_mentions(
            with_predicted(documents, [each.spans for each in proposed]), PREDICTED
        )
        mentions, rows = data.mentions, np.arange(len(data.mentions))
        # A coordination and its first conjunct may both be mentions, as may a zero and a clitic.
        group = data.phrases.head * 3 + mentions.is_conjoined + 2 * mentions.is_elliptical
        order = np.argsort(group, kind="stable")
        is_mention: Flags = data.gold.is_annotated if with_answers else rows < 0
        own = [each for each in BUILT_IN if each.name.endswith("_m2")]
        batch = Batch.of(own, mentions, Pairs(order, order, is_mention[order]))
        sources = np.concatenate([each.sources for each in proposed])[data.phrases.given_order]
        columns = _boundaries(mentions, group, sources) | _surroundings(data)
        values = batch.values.assign(**{name: each[order] for name, each in columns.items()})
        return cls(data, batch._replace(values=values, m2=group[order]))

    @property
    def sources(self) -> list[str]:
        """Those of `SOURCES` that proposed anything."""
        return [each for each in SOURCES if self.batch.values[f"FROM_{each.upper()}"].any()]

    def spans(self, rows: Ints) -> list[Spans]:
        """For each document, those at some rows of the mention table."""
        mentions, rows = self.data.mentions, np.sort(rows)
        matrix = np.column_stack([getattr(mentions, name)[rows] for name in Span._fields])
        ends = np.searchsorted(
            mentions.document_index[rows], np.arange(1, len(self.data.documents))
        )
        return list(map(Spans, np.split(matrix, ends)))


def _boundaries(mentions: Mentions, group: Ints, sources: Ints) -> dict[str, Any]:
    """How a span differs from its rivals, and whether the document repeats just these words."""
    rivals, words = Groups(mentions.document_index, group), mentions.words
    columns = {f"FROM_{name.upper()}": sources >> at & 1 for at, name in enumerate(SOURCES)}
    return columns | {
        "RIVALS": rivals.sizes,
        "LONGER_RIVALS": rivals.ranks,
        "BEFORE_HEAD": mentions.head - mentions.start,
        "AFTER_HEAD": mentions.end - mentions.head,
        "BARE_TEXT_COUNT": Groups(mentions.document_index, words.bare_text.codes).sizes,
        "WORD_USES": mentions.discourse.word_uses,
        "WORD_USES_BEFORE": mentions.discourse.word_uses_before,
    }


def _surroundings(data: MentionedDocuments) -> dict[str, Any]:
    """The shape of the clause tells an empty "it", and the tags at the edges a wrong boundary."""
    mentions, tokens, governor = data.mentions, data.phrases.tokens, data.mentions.syntax.governor
    origins = data.phrases.origin
    above = np.where(governor < 0, -1, origins + governor)
    columns: dict[str, Any] = {
        f"GOVERNOR_HAS_{name.upper()}": np.append(tokens.governs(name), False)[above].view(np.int8)
        for name in _CLAUSAL
    }
    start, end, length = mentions.start, mentions.end, mentions.document_length
    places = {"PREVIOUS": start - 1, "FIRST": start, "LAST": end - 1, "NEXT": end, "LATER": end + 1}
    for name, at in places.items():
        inside = np.where((at >= 0) & (at < length), origins + at, -1)
        columns[f"{name}_POS"] = tokens.field("pos", inside)
    return columns
