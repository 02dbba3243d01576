"""Carrying out trials, wherever their tables are."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias
from weakref import WeakKeyDictionary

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

_DECODINGS: WeakKeyDictionary[Linker, dict[Hashable, Decoding]] = WeakKeyDictionary()
"""A model that is tested on several corpora has its threshold chosen once."""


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
        first = self._first
        test = self._tables[first.tests[0]]
        key = test.key.within(first.test_documents)
        linked = self._links(self._views[first.tests[0], first.test_documents])
        for links, decoding in zip(linked, self._decodings(), strict=True):
            chosen = chosen_links(links, test.kinds, decoding)
            entities = entities_of(chosen, len(test.kinds))
            result = TrialResult(key.count(entities)[:, None, None], np.array(decoding.thresholds))
            yield Resolution(self._linker, links, chosen, entities, result)

    def _decodings(self) -> list[Decoding]:
        """One for each trial."""
        how, by_anaphor = self._first.resolving, self._first.by_anaphor
        assert how
        if isinstance(how.threshold, float):
            return [Decoding.at(how.decoder, how.threshold)] * len(self._trials)
        view, known = self._views[how.threshold], _DECODINGS.setdefault(self._linker, {})
        asked = [(how, each.features) for each in self._trials]
        if set(asked) <= known.keys():
            view.advance(view.table.size)
        else:
            dev = view.table.kinds, view.table.key.within(view.documents)
            for each, links in zip(asked, self._links(view), strict=True):
                known[each] = choose_decoding(links, *dev, how.decoder, how.metric, by_anaphor)
        return [known[each] for each in asked]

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
