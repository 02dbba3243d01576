"""The mention table: all that a feature may know. It holds nothing of the gold entities."""

from collections import namedtuple
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, cast, get_args

import numpy as np

from corefeat.arrays import Flags, Ints
from corefeat.document import UNKNOWN, Gender, Number, Person
from corefeat.errors import suggest
from corefeat.mentions.columns import Labels, Sets

NP_TYPES = (
    *("common", "proper", "article", "indefinite", "possessive", "relative"),
    *("demonstrative", "numeral", "interrogative", "personal", "exclamative"),
)
NAME_TYPES = ("person", "organization", "location", "date", "number", "other", "null")
FUNCTIONS = (
    *("subject", "d-obj", "i-obj", "adjunct", "prep-obj", "attribute", "pred-comp"),
    *("agent", "sent-adjunct", "no function"),
)
PRONOUN_TYPES = (
    *("elliptical", "3-person", "non-3-person", "demonstrative", "possessive", "indefinite"),
    *("numeric", "other", UNKNOWN),
)
KINDS = ("elliptical", "pronoun", "name", "nominal")
GENDERS, NUMBERS, PERSONS = get_args(Gender), get_args(Number), get_args(Person)


@dataclass(frozen=True, eq=False, repr=False)
class Mentions:
    """One row a mention, document by document in reading order. docs/features.md has each column.

    Positions count from 0 within the document.
    """

    document: Ints
    document_length: Ints
    position: Ints
    sentence: Ints
    start: Ints
    end: Ints
    head: Ints
    depth: Ints

    text: Labels
    repeats: Ints
    head_form: Labels
    head_lemma: Labels
    pos: Labels
    in_quotes: Flags

    kind: Labels
    np_type: Labels
    pronoun_type: Labels
    name_type: Labels
    gender: Labels
    number: Labels
    person: Labels
    function: Labels
    numeral: Labels
    verb: Labels
    acronym: Labels

    is_pronoun: Flags
    is_elliptical: Flags
    is_conjoined: Flags
    is_modified: Flags
    is_apposition: Flags
    is_attributive_noun: Flags
    is_attributive_name: Flags

    keywords: Sets
    spelled_acronyms: Sets
    synonyms: Sets
    supertypes: Sets
    modifier_meanings: Sets
    verb_meanings: Sets

    def __len__(self) -> int:
        return len(self.document)

    def take(self, indices: Ints) -> "Mentions":
        """Some rows. Each column is gathered when it is first asked for."""
        return cast("Mentions", _Rows(self, indices))

    @cached_property
    def records(self) -> list[Any]:
        """Each mention as a named tuple of plain values, for features that take one pair."""
        columns = (getattr(self, name).tolist() for name in COLUMNS)
        return list(map(_Record._make, zip(*columns, strict=True)))


COLUMNS = tuple(column.name for column in fields(Mentions))
_Record = namedtuple("Mention", COLUMNS)  # type: ignore[misc]


class _Rows:
    def __init__(self, table: Mentions, indices: Ints) -> None:
        self._table, self._indices = table, indices

    def __len__(self) -> int:
        return len(self._indices)

    @cached_property
    def records(self) -> list[Any]:
        return list(map(self._table.records.__getitem__, self._indices.tolist()))

    def __getattr__(self, name: str) -> Any:
        if name not in COLUMNS:
            raise AttributeError(f"mentions have no column {name!r}.{suggest(name, COLUMNS)}")
        column = getattr(self._table, name).take(self._indices)
        if isinstance(column, np.ndarray):
            column.flags.writeable = False  # the next feature gets the same array
        setattr(self, name, column)
        return column
