"""Columns whose worth is known: coins, and the answer itself, which no real feature can see."""

from hashlib import sha256

import numpy as np

from corefeat.mentions.build import find_mentions


def coin(salt, chance=0.5):
    """A fixed random column, from a hash of where the pair is."""
    key = np.uint64(int.from_bytes(sha256(salt.encode()).digest()[:8]))

    def flip(m1, m2):
        place = (m1.document_length << 40) + (m1.position << 20) + m2.position
        bits = place.astype(np.uint64) ^ key
        for multiplier in (0xBF58476D1CE4E5B9, 0x94D049BB133111EB, 0xD6E8FEB86659FD93):
            bits = (bits ^ (bits >> np.uint64(31))) * np.uint64(multiplier)
        return bits / 2**64 < chance

    return flip


def answer(corpus, error_rates):
    """The answer, wrong at the rate given for each part of the corpus's split."""
    parts = []
    for part, rate in error_rates.items():
        names = set((corpus.split / f"{part}.txt").read_text().split())
        found = find_mentions([each for each in corpus if each.name in names], "np")
        parts.append((names, found, coin("wrong", rate)))

    def look(m1, m2):
        _, found, is_wrong = next(each for each in parts if m1.document_name[0] in each[0])
        first, gold = np.searchsorted(found.mentions.document, m1.document), found.gold.entities
        return (gold[first + m1.position] == gold[first + m2.position]) ^ is_wrong(m1, m2)

    return look
