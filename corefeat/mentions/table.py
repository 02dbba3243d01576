"""The mention table: all that a feature may know. It holds nothing of the gold entities."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, get_args

from corefeat.arrays import Flags, Ints
from corefeat.document import UNKNOWN, Gender, Number, Person
from corefeat.mentions.columns import Labels, Sets
from corefeat.mentions.discourse import Discourse
from corefeat.mentions.rows import Table
from corefeat.mentions.syntax import Syntax
from corefeat.mentions.words import Words

if TYPE_CHECKING:
    from corefeat.mentions.grammar import Grammar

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
class Mentions(Table):
    """One row a mention, document by document in reading order. docs/features.md has each column.

    Positions count from 0 within the document. `words`, `syntax` and `discourse` are tables of
    further columns, which are worked out only if a feature asks for them.
    """

    document: Ints
    document_name: Labels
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

    spelled_acronyms: Sets
    synonyms: Sets
    supertypes: Sets
    modifier_meanings: Sets
    verb_meanings: Sets

    _grammar: "Grammar"

    parts = ("words", "syntax", "discourse")

    @property
    def document_index(self) -> Ints:
        """The document's place among those of this table. Features do not see it."""
        return self._grammar.phrases.document

    @cached_property
    def words(self) -> Words:
        return Words.of(self._grammar)

    @cached_property
    def syntax(self) -> Syntax:
        return Syntax.of(self._grammar)

    @cached_property
    def discourse(self) -> Discourse:
        return Discourse.of(self, self._grammar)
