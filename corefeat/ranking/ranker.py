"""Three rounds of choosing: a shortlist, a ranking of it, and a pass that sees the entities."""

from collections.abc import Iterable, Mapping
from numbers import Integral, Real
from typing import Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator

from corefeat.arrays import Floats, Ints
from corefeat.chains.links import Links
from corefeat.errors import CorefeatError
from corefeat.features.batch import Batch
from corefeat.progress import progress
from corefeat.ranking.choice import FOLDS, Choice, cross_fitted, mean_scores, probabilities
from corefeat.ranking.entities import link_scores, with_entities
from corefeat.ranking.lexicon import OF_PAIRS, Lexicon
from corefeat.ranking.storage import Parts, pack, unpack
from corefeat.ranking.table import Candidates, Vocabularies

_PRIOR = -4.5
"""The log-odds of a candidate about which nothing is known."""
_MOST_PAIRS_TO_SHORTLIST_FROM = 1_000_000
_LEAST_PROBABILITY = 0.001
_CARRIED, _OFFSET = 0.5, -1.0
"""A round starts from a part of the last one's scores, since these are too sure of themselves."""


class Ranker(BaseEstimator):  # type: ignore[misc]
    """Gradient-boosted trees that choose among each mention's candidates, and "no antecedent".

    Args:
        rounds: How many trees each model of the passes has. The shortlist has a third as many.
        learning_rate: How much each tree counts.
        leaves: The most leaves of a tree.
        shortlist: The most candidates of a mention that the passes rank.
        second_pass: Rank again, with features of the entities that the first pass builds.
    """

    def __init__(
        self,
        *,
        rounds: int = 350,
        learning_rate: float = 0.08,
        leaves: int = 63,
        shortlist: int = 12,
        second_pass: bool = True,
    ) -> None:
        self.rounds, self.learning_rate, self.leaves = rounds, learning_rate, leaves
        self.shortlist, self.second_pass = shortlist, second_pass

    def check(self) -> None:
        for name, least, most in (
            ("rounds", 1, 10**5),
            ("leaves", 2, 10**4),
            ("shortlist", 1, 100),
        ):
            value = getattr(self, name)
            if not isinstance(value, Integral) or not least <= int(value) <= most:
                raise CorefeatError(f"{name} is a whole number from {least} to {most:,}")
        if not isinstance(self.learning_rate, Real) or not 0 < self.learning_rate <= 1:
            raise CorefeatError("learning_rate is a number above 0, and at most 1")
        if not isinstance(self.second_pass, bool):
            raise CorefeatError("second_pass is true or false")

    def fit(self, batches: Iterable[Batch], seed: int, threads: int) -> Self:
        """The batches hold whole documents' candidates, and are gone over several times."""
        self.check()
        settings = {
            "rounds": self.rounds,
            "learning_rate": self.learning_rate,
            "num_leaves": self.leaves,
            "seed": seed % 2**31,
            "num_threads": threads,
        }
        quick = settings | {"rounds": -(-self.rounds // 3), "learning_rate": 0.25, "num_leaves": 31}
        trees = quick["rounds"] + self.rounds * (FOLDS + self.second_pass)
        with progress("Training the ranker", int(trees)) as advance:
            vocabularies = Vocabularies.of(batches)
            some = _thinned(batches, vocabularies)
            sifter = Choice.fit(some, np.full(len(some), _PRIOR), quick, advance)
            del some
            pairs, scores = self._shortlisted(batches, vocabularies, sifter, threads)
            lexicon, words = Lexicon.fit(pairs, scores, vocabularies, OF_PAIRS)
            pairs = pairs.with_columns(words)
            first, scores = cross_fitted(pairs, _start(scores), settings, advance)
            second = None
            if self.second_pass:
                pairs = with_entities(pairs, scores, vocabularies)
                second = Choice.fit(pairs, _start(scores), settings, advance)
        self.parts_ = Parts(vocabularies, sifter, lexicon, first, second)
        return self

    def links(self, batches: Iterable[Batch], threads: int) -> Links:
        pairs, scores = self._ranked(batches, threads)
        return Links(pairs.m1, pairs.m2, link_scores(pairs, scores))

    def contributions(
        self, batches: Iterable[Batch], m1: Ints, m2: Ints, threads: int
    ) -> tuple[pd.DataFrame, pd.DataFrame]:
        """For some pairs, the values of the ranker's own features, and what every feature adds to
        the log-odds. A pair that was not shortlisted has NaN."""
        parts, (pairs, _) = self.parts_, self._ranked(batches, threads)
        given = next(iter(batches)).values.columns
        places = pd.Index(pairs.m2 << 32 | pairs.m1).get_indexer(pd.Index(m2 << 32 | m1))
        asked = pairs.take(places[places >= 0])
        shares = pd.DataFrame(0.0, range(len(asked)), list(pairs.columns))
        for choices in ([parts.sifter], parts.first, *([[parts.second]] if parts.second else [])):
            shares *= _CARRIED
            for each in choices:
                shares[list(each.edges)] += each.contributions(asked, threads) / len(choices)
        own = [name for name in pairs.columns if name not in given]
        values = pd.DataFrame({name: parts.vocabularies.decode(name, asked) for name in own})
        found = np.flatnonzero(places >= 0)
        return values.set_axis(found).reindex(range(len(m1))), shares.set_axis(found).reindex(
            range(len(m1))
        )

    def files(self) -> dict[str, bytes]:
        return pack(self.get_params(), self.parts_)

    @classmethod
    def from_files(cls, files: Mapping[str, bytes]) -> Self:
        params, parts = unpack(files)
        ranker = cls(**params)
        ranker.check()
        ranker.parts_ = parts
        return ranker

    def _ranked(self, batches: Iterable[Batch], threads: int) -> tuple[Candidates, Floats]:
        parts = self.parts_
        pairs, scores = self._shortlisted(batches, parts.vocabularies, parts.sifter, threads)
        pairs = pairs.with_columns(parts.lexicon.columns(pairs))
        scores = _start(scores) + mean_scores(parts.first, pairs, threads)
        if parts.second:
            pairs = with_entities(pairs, scores, parts.vocabularies)
            scores = _start(scores) + parts.second.scores(pairs, threads)
        return pairs, scores

    def _shortlisted(
        self, batches: Iterable[Batch], vocabularies: Vocabularies, sifter: Choice, threads: int
    ) -> tuple[Candidates, Floats]:
        kept, kept_scores = [], []
        for pairs in map(vocabularies.encode, batches):
            scores = _PRIOR + sifter.scores(pairs, threads)
            shares = probabilities(scores, pairs.bounds)
            rank = np.empty(len(pairs), np.int64)
            rank[np.lexsort((-pairs.m1, -shares, pairs.m2))] = np.arange(len(pairs))
            rank -= np.repeat(pairs.bounds[:-1], np.diff(pairs.bounds))
            is_likely = (rank < self.shortlist) & (shares > _LEAST_PROBABILITY)
            rows = np.flatnonzero(is_likely | (rank == 0))
            kept.append(pairs.take(rows))
            kept_scores.append(scores[rows])
        return Candidates.joined(kept), np.concatenate(kept_scores)


def _start(scores: Floats) -> Floats:
    return _CARRIED * scores + _OFFSET


def _thinned(batches: Iterable[Batch], vocabularies: Vocabularies) -> Candidates:
    """The candidates of every so-manyth mention."""
    step = -(-sum(len(each.m2) for each in batches) // _MOST_PAIRS_TO_SHORTLIST_FROM)
    return Candidates.joined(
        vocabularies.encode(each.take(np.flatnonzero(each.m2 % step == 0))) for each in batches
    )
