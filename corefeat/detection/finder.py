"""The filter: which candidates a corpus's annotators would mark, and with which boundaries."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from corefeat.arrays import Flags, Floats, Ints
from corefeat.detection.evidence import Evidence
from corefeat.document import Document, Spans
from corefeat.errors import CorefeatError
from corefeat.files import StrPath
from corefeat.mentions.build import MentionedDocuments
from corefeat.mentions.policies import FEW_SINGLETONS, PREDICTED, singleton_share, with_predicted
from corefeat.mentions.preparation import prepare
from corefeat.overlap import text_numbers
from corefeat.progress import progress
from corefeat.ranking.choice import FOLDS, Choice, cross_fitted, mean_scores, probabilities
from corefeat.ranking.lexicon import Lexicon
from corefeat.ranking.storage import as_json, choice_from, lexicon_from
from corefeat.ranking.table import Candidates, Vocabularies

_SETTINGS = {"rounds": 120, "learning_rate": 0.15, "num_leaves": 31, "feature_fraction": 0.4}
_CROSSES = (
    ("GOVERNOR_m2", "PRONOUN_m2"),
    ("PREVIOUS_WORD_m2", "PRONOUN_m2"),
    ("NEXT_WORD_m2", "PRONOUN_m2"),
    ("GOVERNOR_m2", "KIND_m2"),
    ("HEAD_m2", "DETERMINER_m2"),
    ("HEAD_m2", "NEXT_WORD_m2"),
    ("HEAD_m2", "PREPOSITION_m2"),
)
_PRIOR = -0.5
_RECALL_FOR_LINKING = 0.97
"""Where singletons are unmarked, the links decide what is a mention, so the filter keeps many."""
_THRESHOLDS = np.arange(1, 20) / 20


@dataclass(frozen=True, eq=False)
class Finder:
    sources: Sequence[str]
    """It judges only the kinds of candidate that it has seen."""
    vocabularies: Vocabularies
    lexicon: Lexicon
    choices: Sequence[Choice]
    """Their mean scores each candidate against "no mention"."""
    threshold: float
    marks_singletons: bool

    @classmethod
    def fit(
        cls, documents: Sequence[Document], seed: int, threads: int
    ) -> tuple[Self, list[Spans]]:
        """Also the documents' own mentions, each found by trees that never saw that document."""
        if not any(each.has_syntax for each in documents):
            raise CorefeatError(
                "there is no syntax to predict mentions from; add it with `corefeat annotate`"
            )
        evidence = Evidence.of(documents, with_answers=True)
        vocabularies = Vocabularies.of([evidence.batch])
        found, texts = vocabularies.encode(evidence.batch), text_numbers(documents)
        found = replace(found, document=texts[found.document])  # one text stays in one fold
        if not found.coreferent.any():
            raise CorefeatError("no candidate from the syntax is one of the annotated mentions")
        start = np.full(len(found), _PRIOR)
        lexicon, words = Lexicon.fit(found, start, vocabularies, _CROSSES)
        found = found.with_columns(words)
        settings = _SETTINGS | {"seed": seed % 2**31, "num_threads": threads}
        with progress("Learning to find mentions", FOLDS * int(_SETTINGS["rounds"])) as advance:
            choices, scores = cross_fitted(found, start, settings, advance)
        if texts.max() + 1 < FOLDS:
            scores = start + mean_scores(choices, found, threads)
        best, chance = _winners(found, scores)
        marks_singletons = singleton_share(documents) >= FEW_SINGLETONS
        threshold = _threshold(chance, found.coreferent[best], marks_singletons)
        finder = cls(evidence.sources, vocabularies, lexicon, choices, threshold, marks_singletons)
        return finder, evidence.spans(found.m1[best[chance >= threshold]])

    def spans(self, documents: Sequence[Document], threads: int) -> list[Spans]:
        evidence = Evidence.of(documents, with_answers=False, allowed=self.sources)
        found = self.vocabularies.encode(evidence.batch)
        found = found.with_columns(self.lexicon.columns(found))
        best, chance = _winners(found, _PRIOR + mean_scores(self.choices, found, threads))
        return evidence.spans(found.m1[best[chance >= self.threshold]])

    def described(
        self, documents: Sequence[Document], spans: Sequence[Spans], wordnet: StrPath | None
    ) -> MentionedDocuments:
        (data,) = prepare([with_predicted(documents, spans)], PREDICTED, wordnet)
        return data

    def stored(self) -> bytes:
        return as_json(
            vars(self)
            | {
                "vocabularies": self.vocabularies.symbols,
                "lexicon": self.lexicon.effects,
                "choices": [vars(each) for each in self.choices],
            }
        )

    @classmethod
    def from_stored(cls, content: bytes) -> Self:
        stored: Mapping[str, Any] = json.loads(content)
        return cls(
            list(stored["sources"]),
            Vocabularies(stored["vocabularies"]),
            lexicon_from(stored["lexicon"]),
            [choice_from(each) for each in stored["choices"]],
            float(stored["threshold"]),
            bool(stored["marks_singletons"]),
        )


def _winners(found: Candidates, scores: Floats) -> tuple[Ints, Floats]:
    """Each group's likeliest candidate, and the chance that any of the group is a mention."""
    starts = found.bounds[:-1]
    groups = np.repeat(np.arange(len(starts)), np.diff(found.bounds))
    chance: Any = np.bincount(groups, probabilities(scores, found.bounds), len(starts))
    return np.lexsort((-scores, groups))[starts], chance


def _threshold(chance: Floats, is_right: Flags, marks_singletons: bool) -> float:
    if not marks_singletons:
        return (
            float(np.quantile(chance[is_right], 1 - _RECALL_FOR_LINKING)) if is_right.any() else 0
        )
    kept = chance >= _THRESHOLDS[:, None]
    half_f1 = (kept & is_right).sum(axis=1) / (kept.sum(axis=1) + is_right.sum() + 1)
    return float(_THRESHOLDS[half_f1.argmax()])
