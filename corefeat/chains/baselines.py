"""Entities that need no training. Each baseline gives an entity number for each mention."""

from collections.abc import Callable

import numpy as np
import pandas as pd

from corefeat.arrays import Flags, Ints
from corefeat.chains.anaphors import ANAPHOR_TYPES, anaphor_types
from corefeat.chains.decoding import entities_of
from corefeat.chains.links import Links
from corefeat.features.comparisons import agree, both_lexical, genders_agree
from corefeat.mentions.table import Mentions

_SENTENCES, _OWN_SENTENCE, _EACH_SENTENCE_BACK = 5, 100, 10
_FUNCTIONS = {"subject": 80, "d-obj": 50, "i-obj": 40}


def all_singletons(mentions: Mentions) -> Ints:
    return np.arange(len(mentions))


def all_in_one(mentions: Mentions) -> Ints:
    return np.arange(len(mentions)) - mentions.position


def head_match(mentions: Mentions) -> Ints:
    """Mentions corefer where the feature HEAD_MATCH is true."""
    rows = np.arange(len(mentions))
    heads = np.where(both_lexical(mentions, mentions), mentions.head_lemma.codes, -2 - rows)
    return pd.Series(rows).groupby([mentions.document_index, heads]).transform("first").to_numpy()


def salience(mentions: Mentions) -> Ints:
    """Head match, with the pronouns resolved by the rules of Lalitha Devi et al. (2009)."""
    antecedents, rows = head_match(mentions).copy(), np.arange(len(mentions))
    pronouns = rows[anaphor_types(mentions.kind.codes) == ANAPHOR_TYPES.index("pronoun")]
    antecedents[pronouns] = _most_salient(mentions, pronouns)
    return entities_of(Links(antecedents, rows, np.ones(len(rows))), len(rows))


def _most_salient(mentions: Mentions, pronouns: Ints) -> Ints:
    """Each pronoun's antecedent, or else itself. Of equally salient ones, the nearest wins.

    Of the mentions that are alike in agreement and function only the latest can win, so the
    time does not depend on how long sentences are.
    """
    weights = np.array([_FUNCTIONS.get(each, 0) for each in mentions.function.categories])
    weights, count = weights[mentions.function.codes], len(mentions)
    traits = [weights, mentions.number.codes, mentions.gender.codes, mentions.person.codes]
    anaphors, best = mentions.take(pronouns), pronouns
    for alike in pd.Series(weights).groupby(traits).indices.values():
        latest = np.take(alike, (np.searchsorted(alike, pronouns) - 1).clip(min=0))
        candidates = mentions.take(latest)
        back = (anaphors.sentence - candidates.sentence).clip(min=0)
        is_earlier = (latest < pronouns) & (latest >= pronouns - anaphors.position)
        may_be = is_earlier & (back < _SENTENCES) & _compatible(candidates, anaphors)
        score = _OWN_SENTENCE - _EACH_SENTENCE_BACK * back + weights[latest]
        best = np.maximum(best, np.where(may_be, score * count + latest, 0))
    return best % count


def _compatible(m1: Mentions, m2: Mentions) -> Flags:
    """Person and gender stand in for the paper's classes of names, which pronouns lack here."""
    return agree(m1.number, m2.number) & agree(m1.person, m2.person) & genders_agree(m1, m2)


BASELINES: dict[str, Callable[[Mentions], Ints]] = {
    each.__name__: each for each in (all_singletons, all_in_one, head_match, salience)
}
