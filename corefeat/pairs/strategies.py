"""The names of the ways to choose pairs, and what each means."""

import re
from collections.abc import Collection
from typing import NamedTuple

from corefeat.errors import CorefeatError

NEGATIVES_PER_MENTION = 5

SAMPLES = {
    "representative": "every coreferent pair, and five others for each mention",
    "balanced": "every coreferent pair, and five others for each mention that has an antecedent",
    "all": "every pair of mentions in a document",
    "soon": "each anaphor with its closest antecedent, and with the mentions between the two",
    "candidates": "each mention with those just before it, and with far ones that share a word",
    "window:N": "every pair with a sentence distance of at most {}",
    "negatives:N": "every coreferent pair, and {} more for each mention",
}
RESAMPLERS = {
    "undersample": "the representative sample, with the larger class cut down at random",
    "oversample": "the representative sample, with the smaller class repeated at random",
    "smoten": "the representative sample, with the smaller class filled up by SMOTEN",
}
_NUMBERS = {"window": range(100_001), "negatives": range(1, 101)}


class Strategy(NamedTuple):
    kind: str
    number: int = 0

    def __str__(self) -> str:
        return f"{self.kind}:{self.number}" if self.kind in _NUMBERS else self.kind

    @property
    def description(self) -> str:
        key = f"{self.kind}:N" if self.kind in _NUMBERS else self.kind
        return (SAMPLES | RESAMPLERS)[key].format(self.number)

    @property
    def resampler(self) -> str | None:
        return self.kind if self.kind in RESAMPLERS else None

    @property
    def sample(self) -> str:
        """The pairs that it takes, before any resampling."""
        return "representative" if self.resampler else str(self)


def sample_strategy(name: str) -> Strategy:
    return _parse(name, SAMPLES)


def training_strategy(name: str, also: Collection[str] = ()) -> Strategy:
    """Training pairs may be resampled too. An error offers the names in `also` as well."""
    return _parse(name, [*SAMPLES, *RESAMPLERS, *also])


def _parse(name: str, known: Collection[str]) -> Strategy:
    found = re.fullmatch(r"([a-z]+)(?:[:=](\d{1,9}))?", name.strip().lower())
    if not found or found[1] + (":N" if found[2] else "") not in known:
        raise CorefeatError(f"unknown sample {name!r}; choose from {', '.join(known)}")
    strategy = Strategy(found[1], int(found[2] or 0))
    if strategy.number not in (allowed := _NUMBERS.get(strategy.kind, range(1))):
        raise CorefeatError(f"{found[1]} takes a number from {allowed[0]} to {allowed[-1]:,}")
    return strategy
