"""Responses with known faults, and scorch's scores for them."""

import json

import numpy as np
from scorch import scores as scorch

ORACLES = {
    "muc": scorch.muc,
    "bcub": scorch.b_cubed,
    "ceafm": scorch.ceaf_m,
    "ceafe": scorch.ceaf_e,
    "blanc": scorch.blanc,
}


def chains(document):
    """Sets of (first word, last word)."""
    found = {}
    for span, entity, _ in document.mentions:
        if span.start < span.end:
            found.setdefault(entity, set()).add((span.start, span.end - 1))
    return list(found.values())


def spoiled(document, share, seed=0):
    """About that share of mentions is lost or cut short, and as many again change entity."""
    random, right = np.random.default_rng(seed), chains(document)
    entities = {}
    for entity, chain in enumerate(right):
        for first, last in sorted(chain):
            is_cut, is_moved = random.random(2) < share
            if not is_cut or first < last:
                other = int(random.integers(2 * len(right)))
                entities[first + int(is_cut), last] = other if is_moved else entity
    found = {}
    for span, entity in entities.items():
        found.setdefault(entity, set()).add(span)
    return list(found.values())


def write(file, records):
    """Each record is a name, words and chains."""
    lines = (
        json.dumps({"doc_key": name, "sentences": [words], "clusters": list(map(sorted, own))})
        for name, words, own in records
    )
    file.write_text("\n".join(lines))
    return file


def write_spoiled(file, corpus, share):
    return write(file, [(d.name, [t.form for t in d.tokens], spoiled(d, share)) for d in corpus])
