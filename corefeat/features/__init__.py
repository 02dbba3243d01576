"""The registry of pairwise features. Importing a group's module registers it."""

# isort: off
from corefeat.features import classical, language_specific, corpus_specific, novel, extended

# isort: on
from corefeat.features.definition import Feature
from corefeat.features.registry import feature
from corefeat.features.selection import list_features
from corefeat.features.values import only_where

__all__ = [
    "Feature",
    "classical",
    "corpus_specific",
    "extended",
    "feature",
    "language_specific",
    "list_features",
    "novel",
    "only_where",
]
