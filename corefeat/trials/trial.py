"""One training and its tests. A trial names its tables by digest, so it is cheap to send."""

from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple

from corefeat.arrays import Floats
from corefeat.inference.measures import Counts
from corefeat.learners.choice import Learner


class Part(NamedTuple):
    """Some documents of a table, or all."""

    table: str
    documents: tuple[int, ...] | None


class Resolving(NamedTuple):
    """How links become entities."""

    decoder: str
    metric: str
    threshold: float | Part
    """A number, or the documents on which to choose the one that is best by the metric."""


class TrialResult(NamedTuple):
    counts: Counts
    """By document, test set and kind of anaphor. Chains have one test set, and one kind."""
    thresholds: Floats
    """For chains, one for each type of anaphor."""


@dataclass(frozen=True)
class Trial:
    learner: Learner
    train: str
    tests: tuple[str, ...]
    seed: int
    resampler: str | None = None
    train_documents: tuple[int, ...] | None = None
    test_documents: tuple[int, ...] | None = None
    features: tuple[str, ...] | None = None
    """The columns to use; by default all."""
    shuffled: tuple[str, ...] = ()
    """Columns whose rows are shuffled together, in training and in testing."""
    by_anaphor: bool = False
    anaphor: int | None = None
    """The one of `ANAPHOR_TYPES` whose pairs are used; by default all."""
    resolving: Resolving | None = None
    """Without it, pairs are scored."""

    @property
    def asked(self) -> list[Part]:
        """All that the trained model must answer for."""
        parts = [Part(each, self.test_documents) for each in self.tests]
        if self.resolving and isinstance(self.resolving.threshold, Part):
            parts.append(self.resolving.threshold)
        return list(dict.fromkeys(parts))

    @property
    def tables(self) -> set[str]:
        return {self.train, *(each.table for each in self.asked)}

    @cached_property
    def key(self) -> str:
        """A hash of all that decides the outcome."""
        settings = ascii(replace(self, learner=Learner(self.learner.identity)))
        return sha256(settings.encode()).hexdigest()

    @property
    def shares_model(self) -> bool:
        """A memory-based model of all features serves any subset, unless SMOTEN saw them all."""
        return self.learner.is_memory_based and self.resampler != "smoten"

    @property
    def family(self) -> str:
        """Trials of one family are served by one model."""
        return replace(self, features=None).key if self.shares_model else self.key
