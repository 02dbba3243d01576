"""The proper names that head mentions, or stand in apposition to their heads."""

from typing import NamedTuple, Self

import numpy as np

from corefeat.arrays import Ints, expand
from corefeat.mentions.phrases import Phrases
from corefeat.mentions.tokens import ABSENT

_MOST_LINKS = 6
"""How far from its head a name's words are sought."""


class Names(NamedTuple):
    owners: Ints
    words: Ints
    """Each word of each name, beside its mention in `owners`."""
    first: Ints
    last: Ints
    """The ends of each mention's own name, which is its head's or else the first apposed one."""

    @classmethod
    def of(cls, phrases: Phrases) -> Self:
        tokens = phrases.tokens
        apposed = phrases.dependents(tokens.related_as("appos"))
        own = np.arange(phrases.count), phrases.head
        owners, heads = map(np.concatenate, zip(own, apposed, strict=True))
        is_name = tokens.has("pos", "PROPN")[heads] & ~phrases.is_empty[owners]
        owners, heads = owners[is_name], heads[is_name]

        names, words = _words_of_names(phrases, owners, heads)
        firsts, lasts = heads.copy(), heads.copy()
        np.minimum.at(firsts, names, words)
        np.maximum.at(lasts, names, words)
        named, chosen = np.unique(owners, return_index=True)
        first, last = np.full((2, phrases.count), ABSENT)
        first[named], last[named] = firsts[chosen], lasts[chosen]
        # Particles such as "van" would make unrelated names overlap.
        is_lower = np.array([word.form.islower() for word in tokens.words])[tokens.word]
        counts = ~is_lower[words] | is_lower[lasts[names]] | (words == heads[names])
        return cls(owners[names[counts]], words[counts], first, last)


def _words_of_names(phrases: Phrases, owners: Ints, heads: Ints) -> tuple[Ints, Ints]:
    """Each name's number with each of its words that lies within the mention."""
    tokens = phrases.tokens
    is_name = tokens.has("pos", "PROPN")
    is_part = is_name & tokens.related_as("flat", "compound")
    names, words = np.arange(len(heads)), heads
    found = [(names, words)]
    # Some treebanks hang every word on the first, and others each on its neighbour.
    while len(words) and len(found) <= _MOST_LINKS:
        which, below = tokens.dependents(words)
        names, words = names[which[is_part[below]]], below[is_part[below]]
        found.append((names, words))

    # Without syntax, a name is a run of capitalised words.
    is_loose = is_name & (tokens.governor == np.arange(len(is_name)))
    run = np.cumsum(~(is_loose & np.roll(is_loose, 1)))
    start = np.searchsorted(run, run[heads]).clip(min=heads - _MOST_LINKS)
    end = np.searchsorted(run, run[heads], "right").clip(max=heads + _MOST_LINKS + 1)
    found.append(expand(start, end - start))

    names, words = map(np.concatenate, zip(*found, strict=True))
    inside = (words >= phrases.start[owners[names]]) & (words < phrases.end[owners[names]])
    return names[inside], words[inside]
