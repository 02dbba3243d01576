"""A study of each corpus or genre, all with one mention policy and one window."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from corefeat.arrays import Ints
from corefeat.comparison.sides import MOST_SIDES, corpus_sides, genre_sides
from corefeat.errors import CorefeatError
from corefeat.experiments.design import CHAIN_SAMPLE, Design
from corefeat.experiments.folds import random_folds
from corefeat.experiments.measuring import Condition, Fold, make_trial
from corefeat.experiments.scoring import Outcomes
from corefeat.experiments.splits import Split, random_ranks
from corefeat.experiments.study import Study
from corefeat.experiments.workbench import Workbench
from corefeat.mentions.policies import default_policy
from corefeat.overlap import text_numbers
from corefeat.progress import progress
from corefeat.trials.tables import PairTable
from corefeat.trials.trial import TrialResult

if TYPE_CHECKING:
    from corefeat.comparison.compare import Compare

_TRAINING_ORDERS = 4
"""Keeps the order in which training documents are taken apart from those of splits and folds."""


class Side(Study):
    def __init__(self, panel: "Panel", name: str, split: Split) -> None:
        super().__init__(panel.plan, panel.bench)
        self.name, self.split, self.policy, self.design = name, split, panel.policy, panel.design
        self._folds = min(panel.plan.folds, int(text_numbers(split.train).max()) + 1)
        if self.is_cross_validated and self._folds < 2:
            raise CorefeatError(f"{name} has one document, too few to train and test on")

    @property
    def is_cross_validated(self) -> bool:
        return self.split.train is self.split.test

    def folds(self, repeat: int) -> Ints:
        """Each test document's fold. With a split, all are in the one."""
        if not self.is_cross_validated:
            return np.zeros(len(self.split.test), np.int64)
        return random_folds(self.split.test, self._folds, 1, self.seed(repeat))[0]  # type: ignore[no-any-return]

    def trainings(self, repeat: int) -> list[Fold]:
        """The documents that each of its models may train on."""
        if not self.is_cross_validated:
            return [Fold(np.ones(len(self.split.train), bool))]
        folds = self.folds(repeat)
        return [Fold.of(self, folds != fold) for fold in range(self._folds)]

    def test_table(self) -> PairTable:
        part = "train" if self.is_cross_validated else "test"
        return self.table(part, self.design.test_sets[0])

    def size(self, fold: Fold) -> int:
        return int(self.mention_counts[fold.trained_on].sum())

    @cached_property
    def mention_counts(self) -> Ints:
        return np.bincount(
            self.data("train").mentions.document_index, minlength=len(self.split.train)
        )

    def cut_to(self, fold: Fold, mentions: float, repeat: int) -> Fold:
        """Whole documents in a seeded order, as many as come nearest to so many mentions."""
        ranks = random_ranks(self.split.train, self.plan.seed, _TRAINING_ORDERS, repeat)
        allowed = fold.trained_on
        order = np.flatnonzero(allowed)[np.argsort(ranks[allowed], kind="stable")]
        taken = 1 + abs(np.cumsum(self.mention_counts[order]) - mentions).argmin()
        return fold._replace(trained_on=np.isin(np.arange(len(allowed)), order[:taken]))


class Transfer(NamedTuple):
    outcomes: list[Outcomes]
    """For each side. The conditions are the sides trained on."""
    training_mentions: list[int]


class Panel(Study):
    plan: "Compare"

    def __init__(self, plan: "Compare", bench: Workbench) -> None:
        super().__init__(plan, bench)
        usual = CHAIN_SAMPLE if self.measure.of_chains else "all"
        self.design = Design(plan.sample or usual, plan.window, plan.test_sets)

    @cached_property
    def _splits(self) -> dict[str, Split]:
        plan = self.plan
        sources = [plan.source(self.bench, each, plan.reading) for each in plan.corpora]
        if plan.by == "genre":
            splits = genre_sides(sources[0], plan.genres)
        else:
            splits = corpus_sides(sources, plan.test_on, plan.seed, plan.chooses_threshold)
        if len(splits) > MOST_SIDES:
            raise CorefeatError(f"at most {MOST_SIDES} can be compared; there are {len(splits)}")
        return splits

    @cached_property
    def policy(self) -> str:
        # Genres share their corpus's scheme, so it is judged whole.
        documents = [each.train for each in self._splits.values()]
        whole = [[one for some in documents for one in some]]
        return self.plan.mentions or default_policy(
            *whole if self.plan.by == "genre" else documents
        )

    @cached_property
    def sides(self) -> list[Side]:
        return [Side(self, name, split) for name, split in self._splits.items()]

    @cached_property
    def record(self) -> dict[str, Any]:
        own = {
            side.name: {key: side.record[key] for key in ("corpus", "split")} for side in self.sides
        }
        settings = self.sides[0].record["settings"]
        if "pipeline" in settings:  # each language has its own
            names = dict.fromkeys(side.record["settings"]["pipeline"] for side in self.sides)
            settings = settings | {"pipeline": ", ".join(names)}
        return self.outline | {"settings": settings, "sides": own}

    def transfer(self, sources: Sequence[Side], repeat: int) -> Transfer:
        """Each source's models share out every side's test documents, so each is scored once.

        A repeat trains on half the mentions, for the reason that `measuring.count` gives.
        """
        folds = {side: side.trainings(repeat) for side in sources}
        least = min(side.size(each) for side, own in folds.items() for each in own)
        results, mentions = {}, []
        for source, own in folds.items():
            sizes = [least if self.plan.equal_sizes else source.size(each) for each in own]
            cut = [
                source.cut_to(each, size / (2 if repeat else 1), repeat)
                for each, size in zip(own, sizes, strict=True)
            ]
            results[source.name] = self._everywhere(source, cut, repeat)
            mentions.append(round(float(np.mean([source.size(each) for each in cut]))))
        outcomes = [
            Outcomes.of(
                self.measure,
                self.design.test_sets,
                side.split.test,
                {name: each[at :: len(self.sides)] for name, each in results.items()},
            )
            for at, side in enumerate(self.sides)
        ]
        return Transfer(outcomes, mentions)

    def _everywhere(self, source: Side, folds: Sequence[Fold], repeat: int) -> list[TrialResult]:
        """The results of each of a source's models in turn, on its share of each side."""
        train = source.training_table(repeat)
        targets = [
            (
                [side.test_table()],
                side.folds(repeat)
                if side is source
                else text_numbers(side.split.test) % len(folds),
            )
            for side in self.sides
        ]
        trials = [
            make_trial(
                source, Condition(), train, tests, fold._replace(tested_on=shares == at), repeat
            )
            for at, fold in enumerate(folds)
            for tests, shares in targets
        ]
        label = f"Training on {source.name}" + f", repeat {repeat}" * bool(repeat)
        with progress(label, len(trials)) as advance:
            return self.bench.count(trials, advance)
