"""Putting layers of automatic annotation in the place of a document's own."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import lru_cache
from hashlib import sha256

import numpy as np

from corefeat.arrays import Vocabulary
from corefeat.document import Coded, Document, Token
from corefeat.errors import choose

LAYERS = ("lemmas", "tags", "syntax", "names")


def chosen_layers(names: str | Iterable[str]) -> tuple[str, ...]:
    """In their usual order. A string may list several, with commas."""
    listed = names.replace(",", " ").split() if isinstance(names, str) else names
    chosen = {choose("layer", name, LAYERS) for name in listed}
    return tuple(layer for layer in LAYERS if layer in chosen)


def with_layers(
    documents: Iterable[tuple[Document, Document]], layers: Collection[str]
) -> Iterable[Document]:
    """Each document with these layers from its twin, which `Pipeline.annotate` made of it."""
    mix = lru_cache(2**16)(lambda own, automatic: _mixed(own, automatic, layers))
    tokens: Vocabulary[Token] = Vocabulary()
    for own, automatic in documents:
        codes = np.array([tokens[each] for each in map(mix, own.tokens, automatic.tokens)])
        digest = " ".join([automatic.source_digest, *sorted(layers)])
        lines = own.conllu and replace(own.conllu, replaced=own.conllu.replaced.union(layers))
        yield replace(
            automatic if "syntax" in layers else own,
            tokens=Coded(tokens.listed, codes),
            source_digest=sha256(digest.encode()).hexdigest(),
            conllu=lines,
        )


def _mixed(own: Token, automatic: Token, layers: Collection[str]) -> Token:
    return (automatic if "tags" in layers else own)._replace(
        lemma=(automatic if "lemmas" in layers else own).lemma,
        name_type=(automatic if "names" in layers else own).name_type,
        # Senses are annotated on lemmas, and spaCy has none.
        senses=() if "lemmas" in layers else own.senses,
        is_stressed=own.is_stressed,
    )
