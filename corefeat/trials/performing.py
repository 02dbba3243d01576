"""Carrying out trials, wherever their tables are."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from corefeat.arrays import Floats, Ints
from corefeat.chains.decoding import Decoding, choose_decoding, chosen_links, entities_of
from corefeat.chains.links import Links
from corefeat.features.batch import Batch
from corefeat.inference.pair_scores import OUTCOMES
from corefeat.learners.linking import Linker, PairLinker
from corefeat.mentions.table import KINDS
from corefeat.progress import Advance
from corefeat.trials.models import View, train
from corefeat.trials.tables import PairTable
from corefeat.trials.trial import Trial, TrialResult

Tables: TypeAlias = Mapping[str, PairTable]


class Resolution(NamedTuple):
    """All that a trial of chains made of its test documents."""

    linker: Linker
    links: Links
    chosen: Links
    entities: Ints
    result: TrialResult


def perform(
    trials: Sequence[Trial], tables: Tables, threads: int, advance: Advance
) -> list[TrialResult]:
    """The results of some trials of one family."""
    family = Family(trials, tables, threads, advance)
    if trials[0].resolving:
        return [each.result for each in family.resolve()]
    return family.classify()


class Family:
    """Trials that one model serves. Making it trains that model."""

    def __init__(
        self, trials: Sequence[Trial], tables: Tables, threads: int, advance: Advance
    ) -> None:
        self._trials, self._tables, self._threads = trials, tables, threads
        self._first = first = trials[0]
        self._linker = train(first, tables[first.train], threads)
        share = len(trials) / sum(tables[digest].size for digest, _ in first.asked)
        self._views = {
            (digest, documents): View(
                first, tables[digest], documents, advance=lambda pairs: advance(share * pairs)
            )
            for digest, documents in first.asked
        }

    def classify(self) -> list[TrialResult]:
        views = [self._views[digest, self._first.test_documents] for digest in self._first.tests]
        documents = views[0].table.documents
        shape = (len(self._trials), documents, len(views), len(KINDS), len(OUTCOMES))
        counts = np.zeros(shape, np.int64)
        for test_set, view in enumerate(views):
            for batch in view:
                for total, predicted in zip(counts, self._answers(batch, False), strict=True):
                    total[:, test_set] += batch.outcomes(predicted > 0, documents)
        return [TrialResult(each, np.empty(0)) for each in counts]

    def resolve(self) -> Iterator[Resolution]:
        first, how = self._first, self._first.resolving
        assert how
        linked = {part: self._links(view) for part, view in self._views.items()}
        test = self._tables[first.tests[0]]
        key = test.key.within(first.test_documents)
        for at, links in enumerate(linked[first.tests[0], first.test_documents]):
            if isinstance(how.threshold, float):
                decoding = Decoding.at(how.decoder, how.threshold)
            else:
                dev = self._tables[how.threshold.table]
                on_dev = (
                    linked[how.threshold][at],
                    dev.kinds,
                    dev.key.within(how.threshold.documents),
                )
                decoding = choose_decoding(*on_dev, how.decoder, how.metric, first.by_anaphor)
            chosen = chosen_links(links, test.kinds, decoding)
            entities = entities_of(chosen, len(test.kinds))
            result = TrialResult(key.count(entities)[:, None, None], np.array(decoding.thresholds))
            yield Resolution(self._linker, links, chosen, entities, result)

    def _links(self, view: View) -> list[Links]:
        if not self._first.shares_model:
            with self._first.learner.blamed():
                return [self._linker.links(view, self._threads)]
        parts = zip(*((b.m1, b.m2, self._answers(b, True)) for b in view), strict=True)
        m1, m2, scores = (np.concatenate(each, axis=-1) for each in parts)
        return [Links(m1, m2, each) for each in scores]

    def _answers(self, batch: Batch, graded: bool) -> Floats:
        """A row for each trial."""
        assert isinstance(self._linker, PairLinker)
        subsets = [each.features or list(batch.values.columns) for each in self._trials]
        is_shared = self._first.shares_model
        return self._linker.answers(batch, self._threads, subsets if is_shared else None, graded)
