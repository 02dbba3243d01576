"""Look-ups in one language's WordNet, for many words at a time."""

import json
from collections.abc import Collection, Mapping, Sequence
from hashlib import sha256
from typing import Any, Literal, NamedTuple, Self, TypeAlias, get_args

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from corefeat.arrays import Ints
from corefeat.document import Token

Relation: TypeAlias = Literal["synsets_of_word", "synsets_of_sense", "members", "hypernyms"]

_SCHEMA = pa.schema({"relation": pa.string(), "key": pa.string(), "values": pa.list_(pa.string())})
_WORDNET_POS = {"NOUN": "n", "PROPN": "n", "VERB": "v", "AUX": "v", "ADJ": "a", "ADV": "r"}


class Found(NamedTuple):
    """Strings (lemmas, or ids of senses and synsets), each with the index of its word."""

    owners: Ints
    strings: Any

    @classmethod
    def one_each(cls, strings: list[str]) -> Self:
        return cls(np.arange(len(strings)), pa.array(strings, pa.string()))

    @classmethod
    def in_lists(cls, owners: Ints, lists: Any) -> Self:
        return cls(owners[pc.list_parent_indices(lists).to_numpy()], pc.list_flatten(lists))

    def union(self, *others: "Found") -> "Found":
        owners, strings = zip(self, *others, strict=True)
        return Found(np.concatenate(owners), pa.concat_arrays(strings))

    def otherwise(self, fallback: "Found") -> "Found":
        """These strings, and the fallback's for the words that have none."""
        needed = ~np.isin(fallback.owners, self.owners)
        return self.union(Found(fallback.owners[needed], fallback.strings.filter(needed)))


class Meanings(NamedTuple):
    synonyms: Found
    """A word's own lemma and sense, its synsets, and their members."""
    supertypes: Found
    """Its immediate hypernyms. A word with none shares a supertype with its own repeats alone."""


class WordNet:
    """Synsets go by their interlingual ids. An empty one knows only same lemma and same sense."""

    def __init__(self, table: Any = None) -> None:
        self.table = _SCHEMA.empty_table() if table is None else table
        metadata = self.table.schema.metadata or {}
        self.description: str = metadata.get(b"lexicons", b"").decode()
        self.digest: str = metadata.get(b"digest", b"").decode()
        """A hash of all that can be looked up, whatever the files' names, order and packing."""
        self._relations = {
            name: self.table.filter(pc.equal(self.table["relation"], name))
            for name in get_args(Relation)
        }

    @classmethod
    def of(cls, lexicons: str, relations: Mapping[Relation, Mapping[str, Collection[str]]]) -> Self:
        """`synsets_of_word` is keyed by part of speech and lemma, as in `n casa`."""
        rows = [
            {"relation": name, "key": key, "values": sorted(values)}
            for name, relation in sorted(relations.items())
            for key, values in sorted(relation.items())
        ]
        metadata = {"lexicons": lexicons, "digest": sha256(json.dumps(rows).encode()).hexdigest()}
        return cls(pa.Table.from_pylist(rows, _SCHEMA.with_metadata(metadata)))

    def has(self, relation: Relation) -> bool:
        return len(self._relations[relation]) > 0

    @property
    def layers(self) -> set[str]:
        return {"wordnet", "sense map"} if self.has("synsets_of_sense") else {"wordnet"}

    def meanings(self, words: Sequence[Token]) -> Meanings:
        """Each word counts in its annotated sense where WordNet knows it, else in all it has."""
        lemmas = [word.lemma.replace("_", " ") for word in words]
        keys = [
            f"{_WORDNET_POS.get(w.pos)} {lemma}" for w, lemma in zip(words, lemmas, strict=True)
        ]
        sense_lists = pa.array([word.senses for word in words], pa.list_(pa.string()))
        senses = Found.in_lists(np.arange(len(words)), sense_lists)
        own = Found.one_each([lemma.casefold() for lemma in lemmas]).union(senses)
        synsets = self._follow("synsets_of_sense", senses).otherwise(
            self._follow("synsets_of_word", Found.one_each(keys))
        )
        return Meanings(
            synonyms=own.union(synsets, self._follow("members", synsets)),
            supertypes=self._follow("hypernyms", synsets).otherwise(own),
        )

    def _follow(self, relation: Relation, keys: Found) -> Found:
        table = self._relations[relation]
        rows = pc.index_in(keys.strings, table["key"].combine_chunks())
        return Found.in_lists(keys.owners, table["values"].combine_chunks().take(rows))
