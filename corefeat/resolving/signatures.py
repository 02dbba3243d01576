"""Telling whether a plug-in's feature is still the one that a model was trained with.

A model may hold no code and no text. So it keeps a hash of the feature's code, and a summary of the
values that the feature gives for some fixed pairs of the bundled sample: the probe.
"""

import warnings
from dataclasses import replace
from functools import cache
from hashlib import sha256
from typing import Self

import numpy as np
import pandas as pd
from pydantic import BaseModel, ConfigDict

from corefeat import __version__
from corefeat.arrays import Ints
from corefeat.corpus import read_corpus
from corefeat.errors import CorefeatError
from corefeat.features.code_digest import INTERPRETER, Code
from corefeat.features.definition import Feature
from corefeat.files import bundled_corpora
from corefeat.mentions.build import find_mentions
from corefeat.mentions.table import Mentions
from corefeat.progress import log, quiet

_PROBE_DOCUMENTS = ("carta", "entrevista", "fusion")
_PROBE_DISTANCES = np.array([1, 2, 3, 5, 8, 13, 21, 34, 55])
_UNUSED_NUMBER = 10**6
"""The probe's documents get numbers and names that no user's data or cache has."""
_SUMS = 4
_TOLERANCE = 1e-6
"""Floats differ in their last digits between machines."""


class Record(BaseModel):
    """A part of a model's card."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Probe(Record):
    """A summary of a feature's values for the probe's pairs."""

    digest: str
    """A hash of the symbols, or of which numbers are missing."""
    sums: tuple[float, ...]
    """The sum of the numbers' sizes, and then some weighted sums of the numbers."""
    varies: bool

    @classmethod
    def of(cls, feature: Feature) -> Self | None:
        """None if the feature fails there, as one that needs its user's data may."""
        mentions, m1, m2 = _probe_pairs()
        try:
            with warnings.catch_warnings(action="ignore"):
                column = pd.Series(feature.compute(mentions.take(m1), mentions.take(m2)))
        except CorefeatError:
            return None
        listed, sums = column.tolist(), []
        if isinstance(feature.values, type):
            numbers = column.to_numpy(np.float64, na_value=0)
            weights = np.cos(np.outer(np.arange(_SUMS), np.arange(len(numbers))))
            listed, sums = column.isna().tolist(), [abs(numbers).sum(), *(weights * numbers).sum(1)]
        digest = sha256(ascii(listed).encode()).hexdigest()[:32]
        return cls(digest=digest, sums=tuple(sums), varies=column.nunique(dropna=False) > 1)

    def matches(self, other: "Probe | None") -> bool:
        if other is None or (other.digest, len(other.sums)) != (self.digest, len(self.sums)):
            return False
        return np.allclose(self.sums, other.sums, 0, _TOLERANCE * max(self.sums, default=0))


class Signature(Record):
    interpreter: str
    code: str
    data: str | None = None
    probe: Probe | None
    """None if its values say nothing: it reads the user's data by document, fails, or is random."""

    @classmethod
    def of(cls, feature: Feature) -> Self:
        code = Code(feature.function)
        probe = None if code.reads_document else Probe.of(feature)
        if probe and not probe.matches(Probe.of(feature)):
            probe = None
        return cls(interpreter=INTERPRETER, code=code.digest, data=code.data_digest, probe=probe)

    def check(self, feature: Feature, trained_by: str) -> None:
        """Refuse a feature that has changed, and warn of one that may have."""
        is_comparable = self.interpreter == INTERPRETER
        has_same_values = self.probe is not None and self.probe.matches(Probe.of(feature))
        code = Code(feature.function)
        is_edited = is_comparable and self.code != code.digest
        is_confirmed = has_same_values and self.probe is not None and self.probe.varies
        name, advice = f"feature {feature.name}", "restore it, or train again"
        if self.probe and not has_same_values:
            # Another release may describe the probe's mentions differently.
            if trained_by == __version__ or is_edited:
                raise CorefeatError(
                    f"the {name} gives other values than when the model was trained; {advice}"
                )
            log.warning(
                f"The {name} gives other values than under corefeat {trained_by}, which trained "
                "the model. If the plug-in or its data changed, train again."
            )
        elif is_edited and not is_confirmed:
            raise CorefeatError(
                f"the code of the {name} has changed since the model was trained; {advice}"
            )
        elif is_edited:
            log.warning(
                f"The code of the {name} has changed since the model was trained, but it gives the "
                "same values on the bundled sample. If it differs elsewhere, train again."
            )
        elif is_comparable and self.data not in (None, code.data_digest) and not is_confirmed:
            log.warning(
                f"The data that the {name} looks up differs from that in training. That is right "
                "for data on new documents; if its meaning changed, train again."
            )
        elif not is_comparable and not is_confirmed:
            log.warning(
                f"The {name} cannot be checked for changes, since the model was trained under "
                "another version of Python."
            )


@cache
def _probe_pairs() -> tuple[Mentions, Ints, Ints]:
    """Stored models depend on these pairs, so they must not change."""
    with quiet():
        corpus = read_corpus(bundled_corpora() / "sample" / "xml", documents=_PROBE_DOCUMENTS)
    documents = [
        replace(each, name=f"corefeat-probe-{at}", number=_UNUSED_NUMBER + at)
        for at, each in enumerate(corpus)
    ]
    mentions = find_mentions(documents, "np").mentions
    distances = _PROBE_DISTANCES[::-1]
    m2, which = np.nonzero(mentions.position[:, None] >= distances)
    return mentions, m2 - distances[which], m2
