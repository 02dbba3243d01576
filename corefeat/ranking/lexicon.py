"""What particular words, and pairs of words, add to the log-odds that a first model gives."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
import pandas as pd
from scipy.special import expit

from corefeat.arrays import Floats, Ints
from corefeat.ranking.choice import MOST_SYMBOLS
from corefeat.ranking.table import Candidates, Vocabularies

_CROSS = " × "
OF_PAIRS = (
    ("HEAD_m1", "HEAD_m2"),
    ("NE_m1", "HEAD_m2"),
    ("HEAD_m1", "NE_m2"),
    ("HEAD_m2", "HEAD_MATCH"),
    ("HEAD_m2", "DETERMINER_m2", "ATTACHED_m2"),
    ("HEAD_m1", "PRONOUN_m2", "KIND_m2"),
    ("HEAD_m1", "GOVERNOR_m2"),
    ("NE_m1", "GOVERNOR_m2", "KIND_m2"),
    ("GOVERNOR_m1", "GOVERNOR_m2"),
    ("PRONOUN_m1", "PRONOUN_m2"),
    ("PREVIOUS_WORD_m2", "PRONOUN_m2"),
    ("NEXT_WORD_m2", "PRONOUN_m2"),
)
_EITHER_WAY = "HEAD_m1 & HEAD_m2"
"""Two heads that corefer in one order do so in the other."""
_FOLDS = 10
_PRIOR_WEIGHT = 1.0
_BITS_OF_SYMBOL = 21


@dataclass(frozen=True, eq=False)
class Lexicon:
    effects: Mapping[str, tuple[Ints, Ints]]
    """For a column, or some crossed: the keys of its symbols, and their effects in hundredths."""

    @classmethod
    def fit(
        cls,
        pairs: Candidates,
        scores: Floats,
        vocabularies: Vocabularies,
        crosses: Iterable[Sequence[str]],
    ) -> tuple[Self, dict[str, Any]]:
        """Also the pairs' own columns, for which each document is judged by others alone."""
        sizes = {name: len(vocabularies.symbols[each]) for name, each in pairs.symbolic.items()}
        terms = [name for name, size in sizes.items() if size > MOST_SYMBOLS]
        terms += [_CROSS.join(each) for each in crosses if sizes.keys() >= set(each)]
        terms += [_EITHER_WAY] if sizes.keys() >= {"HEAD_m1", "HEAD_m2"} else []
        # Each pair is judged alone, since a word tells as much where a nearer antecedent wins.
        chance = expit(scores)
        gradient, curvature = chance - pairs.coreferent, chance * (1 - chance)
        folds, effects = pairs.folds(_FOLDS), {}
        columns: dict[str, Any] = {}
        for term in terms:
            places, keys = pd.factorize(_keys(pairs, term), sort=True)
            cells, size = places * _FOLDS + folds, len(keys) * _FOLDS
            slope, weight = (
                np.bincount(cells, each, size).reshape(-1, _FOLDS) for each in (gradient, curvature)
            )
            whole = slope.sum(axis=1, keepdims=True), weight.sum(axis=1, keepdims=True)
            effect = _effect(*whole).ravel()
            effects[term] = keys[effect != 0], effect[effect != 0]
            columns |= _column(term, _effect(whole[0] - slope, whole[1] - weight).ravel()[cells])
        return cls(effects), columns

    def columns(self, pairs: Candidates) -> dict[str, Any]:
        columns: dict[str, Any] = {}
        for term, (_, effect) in self.effects.items():
            places = self._indexes[term].get_indexer(pd.Index(_keys(pairs, term)))
            columns |= _column(term, np.append(effect, 0)[places])
        return columns

    @cached_property
    def _indexes(self) -> dict[str, "pd.Index[int]"]:
        return {term: pd.Index(keys) for term, (keys, _) in self.effects.items()}


def _column(term: str, hundredths: Ints) -> dict[str, Any]:
    return {f"lexicon: {term}": hundredths.astype(np.float32) / 100}


def _effect(slope: Floats, weight: Floats) -> Ints:
    """One step of Newton's method, drawn towards 0 where the evidence is little."""
    return np.asarray(-100 * slope / (weight + _PRIOR_WEIGHT), np.int64)


def _keys(pairs: Candidates, term: str) -> Ints:
    keys = np.zeros(len(pairs), np.int64)
    if term == _EITHER_WAY:
        heads = pairs.columns["HEAD_m1"], pairs.columns["HEAD_m2"]
        columns = [np.minimum(*heads), np.maximum(*heads)]
    else:
        columns = [pairs.columns[name] for name in term.split(_CROSS)]
    for column in columns:
        keys = (keys << _BITS_OF_SYMBOL) + column + 1
    return keys
