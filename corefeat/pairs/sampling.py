"""Candidate pairs and sample selection, as index arrays into the mention table."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from corefeat.arrays import Flags, Floats, Ints, expand, offsets_of
from corefeat.errors import CorefeatError
from corefeat.mentions.build import MentionedDocuments
from corefeat.mentions.table import Mentions
from corefeat.pairs.candidates import CANDIDATE_WINDOW, distant_candidates
from corefeat.pairs.strategies import NEGATIVES_PER_MENTION, sample_strategy

BATCH_SIZE = 2**18
MAX_PAIRS_IN_MEMORY = 50_000_000
MOST_POSITIVE_SHARE = 0.35
"""A sample with more coreferent pairs than this is too easy to say much."""


class Pairs(NamedTuple):
    """Rows of the mention table, ordered by `m2` and then by `m1`, the earlier mention."""

    m1: Ints
    m2: Ints
    coreferent: Flags

    @property
    def size(self) -> int:
        return len(self.m1)


def sample_pairs(
    data: MentionedDocuments, name: str, seed: int, window: int | None = None
) -> "Sample":
    """A document's pairs depend on the seed and on that document alone.

    With a `window`, each mention is paired only with so many mentions before it.
    """
    if seed < 0 or (window is not None and window < 1):
        raise CorefeatError(
            "the seed must not be negative" if seed < 0 else "a window is at least 1"
        )
    strategy, chains, mentions = sample_strategy(name), _Chains(data.gold.entities), data.mentions
    rows, name = np.arange(len(mentions.position)), str(strategy)
    reach = rows - mentions.position.clip(max=min(window or len(rows), len(rows)))
    if strategy.kind == "candidates":
        return _Candidates(chains, mentions, window)
    if strategy.kind == "all":
        return _Stretches(name, chains, reach)
    if strategy.kind == "soon":
        closest = chains.closest_antecedents()
        return _Stretches(name, chains, np.where(closest < reach, rows, closest))
    if strategy.kind == "window":
        # Kept in order even where a mention is headed a sentence later than the next one.
        place = np.maximum.accumulate((mentions.document_index << 32) + mentions.sentence)
        return _Stretches(name, chains, np.searchsorted(place, place - strategy.number).clip(reach))
    most, antecedents = strategy.number or NEGATIVES_PER_MENTION, chains.antecedents_since(reach)
    wanted = np.minimum(rows - reach - antecedents, most)
    if strategy.kind == "balanced":
        wanted[antecedents == 0] = 0
    return _Drawn(name, chains, reach, wanted, _random_numbers(data, most, seed))


def candidate_pairs(mentions: Mentions, window: int | None = None) -> "Sample":
    """The `candidates` sample of mentions whose entities are not known: none is coreferent."""
    return _Candidates(_Chains(np.arange(len(mentions))), mentions, window)


def closest_links(data: MentionedDocuments) -> tuple[Ints, Ints]:
    """Each mention that has an antecedent, after its closest one."""
    closest = _Chains(data.gold.entities).closest_antecedents()
    anaphors = np.flatnonzero(closest < np.arange(len(closest)))
    return closest[anaphors], anaphors


class _Chains:
    """The mentions, listed entity by entity."""

    def __init__(self, entities: Ints) -> None:
        self.entities, self.count = entities, len(entities)
        self.members = np.argsort(entities, kind="stable")
        self.start = offsets_of(np.bincount(entities, minlength=self.count))[entities]
        """For each mention, where its chain starts among the members."""
        self.place = np.empty_like(self.members)
        self.place[self.members] = np.arange(self.count)
        self.antecedents = self.place - self.start

    def closest_antecedents(self) -> Ints:
        """For a mention without any, the mention itself."""
        return self.members.take(self.place - (self.antecedents > 0))

    def antecedents_since(self, first: Ints) -> Ints:
        keys = (self.entities * self.count + np.arange(self.count))[self.members]
        return self.place - np.searchsorted(keys, self.entities * self.count + first)


class Sample(ABC):
    """Pairs that are made a few mentions at a time, so that they need not fit in memory."""

    def __init__(self, name: str, chains: _Chains, sizes: Ints, positives: Ints) -> None:
        self.name, self._chains, self._sizes = name, chains, sizes
        self.size, self.positives = int(sizes.sum()), int(positives.sum())
        self.antecedents = positives
        """For each mention, how many of its pairs with earlier ones are coreferent."""

    def batches(self) -> Iterator[Pairs]:
        """At least one batch, each of about `BATCH_SIZE` pairs."""
        batch_numbers = np.cumsum(self._sizes) // BATCH_SIZE
        entities, anaphors = self._chains.entities, np.arange(len(batch_numbers))
        for some in np.split(anaphors, np.flatnonzero(np.diff(batch_numbers)) + 1):
            m1, m2 = self._pairs(some)
            yield Pairs(m1, m2, entities[m1] == entities[m2])

    def require_room(self) -> None:
        if self.size > MAX_PAIRS_IN_MEMORY:
            raise CorefeatError(
                f"the {self.name} sample has {self.size:,} pairs, and at most "
                f"{MAX_PAIRS_IN_MEMORY:,} can be held; use fewer documents or another sample"
            )

    def whole(self) -> Pairs:
        self.require_room()
        return Pairs(*map(np.concatenate, zip(*self.batches(), strict=True)))

    @abstractmethod
    def _pairs(self, anaphors: Ints) -> tuple[Ints, Ints]: ...


class _Stretches(Sample):
    """Each mention with every one before it, back to its own `first`."""

    def __init__(self, name: str, chains: _Chains, first: Ints) -> None:
        sizes = np.arange(chains.count) - first
        super().__init__(name, chains, sizes, chains.antecedents_since(first))
        self._first = first

    def _pairs(self, anaphors: Ints) -> tuple[Ints, Ints]:
        owners, m1 = expand(self._first[anaphors], self._sizes[anaphors])
        return m1, anaphors[owners]


class _Candidates(Sample):
    """Each mention with a window of those before it, and with far ones that share a word."""

    def __init__(self, chains: _Chains, mentions: Mentions, window: int | None) -> None:
        reach = min(window or CANDIDATE_WINDOW, chains.count)
        self._near = mentions.position.clip(max=reach)
        first = np.arange(chains.count) - self._near
        self._distant, anaphors = distant_candidates(mentions, first)
        self._far = np.bincount(anaphors, minlength=chains.count)
        self._far_starts = offsets_of(self._far)
        is_right = chains.entities[self._distant] == chains.entities[anaphors]
        right = np.bincount(anaphors[is_right], minlength=chains.count)
        positives = chains.antecedents_since(first) + right
        super().__init__("candidates", chains, self._near + self._far, positives)

    def _pairs(self, anaphors: Ints) -> tuple[Ints, Ints]:
        sizes, near = self._sizes[anaphors], self._near[anaphors]
        owners, m1 = expand(anaphors - sizes, sizes)
        _, places = expand(self._far_starts[anaphors], self._far[anaphors])
        m1[m1 < (anaphors - near)[owners]] = self._distant[places]
        return m1, anaphors[owners]


class _Drawn(Sample):
    """Each mention with its antecedents and some drawn others, back to its own `first`."""

    def __init__(
        self, name: str, chains: _Chains, first: Ints, wanted: Ints, random: Floats
    ) -> None:
        antecedents = chains.antecedents_since(first)
        super().__init__(name, chains, antecedents + wanted, antecedents)
        self._first, self._wanted, self._random = first, wanted, random
        # A chain member's key counts the rows before it that are not of its chain.
        gaps = np.arange(chains.count) - chains.antecedents
        self._gap_keys = (chains.entities * chains.count + gaps)[chains.members]

    def _pairs(self, anaphors: Ints) -> tuple[Ints, Ints]:
        chains, antecedents = self._chains, self.antecedents[anaphors]
        owners, slots = expand(chains.place[anaphors] - antecedents, antecedents)
        drawn, drawn_for = self._draw_negatives(anaphors)
        m1 = np.concatenate([chains.members[slots], drawn])
        m2 = np.concatenate([anaphors[owners], drawn_for])
        m2, m1 = np.divmod(np.sort(m2 * chains.count + m1), chains.count)
        return m1, m2

    def _draw_negatives(self, anaphors: Ints) -> tuple[Ints, Ints]:
        """Distinct earlier mentions of other entities, drawn uniformly by Floyd's algorithm."""
        chains, wanted = self._chains, self._wanted[anaphors]
        available = anaphors - self._first[anaphors] - self.antecedents[anaphors]
        ranks = np.empty((len(anaphors), self._random.shape[1]), np.int64)
        for draw in range(ranks.shape[1]):
            highest = available - wanted + draw
            rank = (self._random[anaphors, draw] * (highest + 1)).astype(np.int64)
            is_taken = (ranks[:, :draw] == rank[:, None]).any(axis=1)
            ranks[:, draw] = np.where(is_taken, highest, rank)
        owners, draws = expand(np.zeros_like(wanted), wanted)
        m2 = anaphors[owners]
        out_of_reach = chains.antecedents[m2] - self.antecedents[m2]
        rows = self._first[m2] - out_of_reach + ranks[owners, draws]
        keys = chains.entities[m2] * chains.count + rows
        skipped = np.searchsorted(self._gap_keys, keys, side="right") - chains.start[m2]
        return rows + skipped, m2


def _random_numbers(data: MentionedDocuments, each_mention: int, seed: int) -> Floats:
    counts = np.bincount(data.mentions.document_index, minlength=len(data.documents))
    generators = (
        np.random.default_rng([seed, int.from_bytes(document.text_digest[:8])])
        for document in data.documents
    )
    shapes = ((count, each_mention) for count in counts)
    return np.concatenate(
        [each.random(shape) for each, shape in zip(generators, shapes, strict=True)]
    )
