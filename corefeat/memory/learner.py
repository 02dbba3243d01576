"""The learner on encoded columns. It does without scikit-learn, which is slow to import."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial

import numpy as np
import pandas as pd

from corefeat.memory.attributes import attribute_for
from corefeat.memory.batches import Batch, Report, Searcher, batches, gather, quietly
from corefeat.memory.columns import Column
from corefeat.memory.igtree import IGTree
from corefeat.memory.instances import InstanceBase
from corefeat.memory.jit import in_threads
from corefeat.memory.probes import Query, unit_of
from corefeat.memory.rows import Array
from corefeat.memory.settings import IGNORE, Settings
from corefeat.memory.voting import Decision, Tally, decide

_REUSABLE_SHARE = 0.85
"""A subset with this share of the weight searches about as fast in the whole set's index."""


class Learner:
    def __init__(
        self,
        settings: Settings,
        names: Sequence[Hashable],
        columns: Sequence[Column],
        labels: Array,
        threads: int,
    ) -> None:
        """`labels` are codes from 0, all of which occur, in the order of the classes' names."""
        self.settings, self.names, self.labels = settings, names, labels
        self.class_frequencies = np.bincount(labels)
        metrics, given = settings.metrics(names), settings.given_weights(names)
        self.attributes = [
            attribute_for(name, metric, settings.frequency_threshold)
            for name, metric in zip(names, metrics, strict=True)
        ]
        classes = len(self.class_frequencies)
        narrow = labels.astype(np.min_scalar_type(classes))  # they are read once for each feature

        def learn(feature: int) -> Array:
            return self.attributes[feature].learn(columns[feature], narrow, classes)

        codes = in_threads(learn, range(len(names)), threads if len(labels) > 10_000 else 1)
        self.features = np.flatnonzero([metric != IGNORE for metric in metrics])
        """The positions of the features in use."""
        self.weights = np.zeros(len(names))
        for at in self.features:
            statistics = self.attributes[at].statistics
            self.weights[at] = given[at] if given else getattr(statistics, str(settings.weighting))
        self.index = self._index(self.features, dict(enumerate(codes)), threads)

    @cached_property
    def codes(self) -> dict[int, Array]:
        """Each feature's codes in the training rows. They come from the index when needed."""
        is_trie = isinstance(self.index, IGTree)
        order = self._trie_order(self.features) if is_trie else self.features.tolist()
        return dict(zip(order, self.index.columns(), strict=True))

    def _index(
        self, features: Array, codes: Mapping[int, Array], threads: int
    ) -> InstanceBase | IGTree:
        if self.settings.algorithm == "igtree":
            order = self._trie_order(features)
            return IGTree(np.array([codes[at] for at in order]), self.labels, self.weights[order])
        attributes = [self.attributes[at] for at in features]
        return InstanceBase(
            attributes, self.weights[features], [codes[at] for at in features], self.labels, threads
        )

    def _trie_order(self, features: Array) -> list[int]:
        """Heaviest first. Equal weights go by name, so that the order of columns cannot matter."""

        def rank(at: int) -> tuple[float, bool, Hashable]:
            name = self.names[at]
            is_number = isinstance(name, int)
            return -float(f"{self.weights[at]:.12e}"), is_number, name if is_number else str(name)

        return sorted(features.tolist(), key=rank)

    def feature_statistics(self) -> pd.DataFrame:
        rows = [
            {"metric": each.metric, "values": len(each.values), **each.statistics._asdict()}
            for each in self.attributes
        ]
        names = pd.Index(list(self.names), name="feature", tupleize_cols=False)
        return pd.DataFrame(rows, names).assign(weight=self.weights)

    @property
    def base(self) -> InstanceBase:
        if isinstance(self.index, IGTree):
            raise ValueError("an IGTree has no neighbours; this needs algorithm='ib1'")
        return self.index

    def queries(self, columns: Sequence[Column], features: Array) -> list[Query]:
        return [
            Query(self.attributes[at].prepare(columns[at]), self.weights[at]) for at in features
        ]

    def searcher(self, batch: Batch, features: Array) -> Searcher:
        return Searcher(batch, unit_of(self.weights[features]), np.ones(len(features), bool))

    def classify(
        self, columns: Sequence[Column], threads: int, with_votes: bool, report: Report = quietly
    ) -> Decision:
        return self._classify(self.index, self.features, columns, threads, with_votes, report)

    def classify_subsets(
        self, columns: Sequence[Column], subsets: Sequence[Array], threads: int, with_votes: bool
    ) -> Array:
        """A row of winners, or of shares, for each subset, as a learner of just those gives."""
        kind = np.float64 if with_votes else np.min_scalar_type(self.labels.max())
        each = self.class_frequencies.shape if with_votes else ()
        answers = np.empty((len(subsets), len(columns[0].codes), *each), kind)

        def read(decision: Decision) -> Array:
            return decision.shares if with_votes else decision.winner.astype(kind)

        by_unit = defaultdict(list)
        for row, subset in enumerate(subsets):
            if self._can_share_index(subset):
                by_unit[unit_of(self.weights[subset])].append(row)
            else:
                index = self._index(subset, self.codes, threads)
                answers[row] = read(self._classify(index, subset, columns, threads, with_votes))

        def work(unit: float, active: Array, batch: Batch) -> list[Array]:
            searcher = Searcher(batch, unit, active)

            def decide_part(part: Array) -> list[Array]:
                decision = self._decide(searcher, with_votes, searcher.under_each(part))
                return [read(decision).reshape(len(part), -1, *each)]

            return batch.answer(decide_part, (self.settings.k + 1) * len(active))

        for unit, rows in by_unit.items():
            active = np.array([np.isin(self.features, subsets[row]) for row in rows])
            all_batches = batches(self.base, self.queries(columns, self.features), threads)
            answers[rows] = gather(all_batches, partial(work, unit, active))[0].swapaxes(0, 1)
        return answers

    def _can_share_index(self, subset: Array) -> bool:
        is_heavy = self.weights[subset].sum() >= _REUSABLE_SHARE * self.weights.sum()
        is_wide = len(subset) >= _REUSABLE_SHARE * len(self.features)
        return bool(is_heavy and is_wide) and isinstance(self.index, InstanceBase)

    def _classify(
        self,
        index: InstanceBase | IGTree,
        features: Array,
        columns: Sequence[Column],
        threads: int,
        with_votes: bool,
        report: Report = quietly,
    ) -> Decision:
        if isinstance(index, IGTree):
            codes = [self._training_codes(columns, at) for at in self._trie_order(features)]
            return index.classify(np.array(codes), with_votes)

        def work(batch: Batch) -> list[Array]:
            decide_part = partial(self._decide, self.searcher(batch, features), with_votes)
            return batch.answer(decide_part, self.settings.k + 1, report)

        return Decision(*gather(batches(index, self.queries(columns, features), threads), work))

    def _training_codes(self, columns: Sequence[Column], feature: int) -> Array:
        attribute = self.attributes[feature]
        codes, values = attribute.prepare(columns[feature])
        return attribute.codes_of(values).take(codes)

    def _decide(self, searcher: Searcher, with_votes: bool, queries: Array) -> Decision:
        k = self.settings.k

        def widen(tied: Array) -> Tally:
            return searcher.tally(queries[tied], k + 1, with_exact=False)

        tally = searcher.tally(queries, k, with_exact=k == 1)
        return decide(tally, self.settings, widen, self.class_frequencies).keeping_votes(with_votes)

    def classify_for_k(self, columns: Sequence[Column], ks: Sequence[int], threads: int) -> Array:
        """A row of winners for each k, from one search."""
        if not (choices := [replace(self.settings, k=k) for k in ks]):
            raise ValueError("give at least one k")

        ks = [each.k for each in choices]

        def work(batch: Batch) -> list[Array]:
            searcher = self.searcher(batch, self.features)

            def decide_part(part: Array) -> list[Array]:
                tally = searcher.tally(part, max(ks) + 1, with_exact=1 in ks)
                return [
                    decide(tally, each, tally.take, self.class_frequencies).winner
                    for each in choices
                ]

            return batch.answer(decide_part, max(ks) + 1)

        return np.array(
            gather(batches(self.base, self.queries(columns, self.features), threads), work)
        )
