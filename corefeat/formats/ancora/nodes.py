"""What the tags and attributes of AnCora's elements mean."""

import re
from array import array
from collections.abc import Mapping
from typing import Any, NamedTuple, get_args
from unicodedata import normalize

import numpy as np
from numpy.typing import NDArray

from corefeat.arrays import Flags, Ints, Vocabulary
from corefeat.document import UNKNOWN, Gender, NameType, Number, Person, Token, WordType
from corefeat.formats.forest import Forest
from corefeat.formats.xml import Element

_PARTS_OF_SPEECH = {
    "a": "ADJ",
    "c": "CCONJ",
    "d": "DET",
    "f": "PUNCT",
    "i": "INTJ",
    "interjeccio": "INTJ",
    "n": "NOUN",
    "p": "PRON",
    "r": "ADV",
    "s": "ADP",
    "v": "VERB",
    "w": "NOUN",
    "z": "NUM",
}
_FINER_PARTS_OF_SPEECH = {
    ("n", "proper"): "PROPN",
    ("d", "numeral"): "NUM",
    ("z", "currency"): "NOUN",
    ("c", "subordinating"): "SCONJ",
}
# AnCora's "c" means that either value is possible, not the common gender of Danish or Dutch.
_GENDERS: dict[str, Gender] = {"m": "masculine", "f": "feminine", "n": "neuter"}
_NUMBERS: dict[str, Number] = {"s": "singular", "p": "plural"}
_PERSONS: dict[str, Person] = {value: value for value in get_args(Person)}
_WORD_TYPES: dict[str, WordType] = {value: value for value in get_args(WordType)}
_NAME_TYPES: dict[str, NameType] = {value: value for value in get_args(NameType)} | {"": UNKNOWN}
# Placeholders such as 16:cs1 have no offset, and so are no sense.
_SENSE_OFFSET = re.compile(r"\d{8}")

NO_WORD = -1


class Markup(NamedTuple):
    """An element's tag and its attributes with few values. An absent one is empty."""

    tag: str
    pos: str
    """The part of speech, if the element is a word."""
    func: str
    gen: str
    num: str
    person: str
    ne: str
    coord: str
    elliptic: str
    missing: str
    coreftype: str
    entityref: str
    lng: str


class Inventory:
    """The distinct tokens, markups and entity ids of a corpus, each under a number."""

    def __init__(self) -> None:
        self.tokens: Vocabulary[Token] = Vocabulary()
        self.markups: Vocabulary[Markup] = Vocabulary()
        self.entities: Vocabulary[str] = Vocabulary()
        self._triples = array("q")
        self._memo: dict[bytes, int] = {}

    def nodes(self, forest: Forest) -> "Nodes":
        numbers = forest.describe(self._add, self._memo)
        triples = np.frombuffer(self._triples, np.int64).reshape(-1, 3)
        words, markups, entities = (column[numbers] for column in triples.T)
        return Nodes(self, words, markups, entities)

    def _add(self, element: Element) -> int:
        tag, attributes = str(element.tag), dict(element.items())
        get = attributes.get
        token = token_of(tag, attributes) if "wd" in attributes else None
        others = [get(name, "") for name in _ATTRIBUTES]
        # The parts of a split antecedent come in any order.
        entity = "+".join(sorted(get("entity", "").split("+")))
        self._triples.extend(
            (
                self.tokens[token] if token else NO_WORD,
                self.markups[Markup(tag, token.pos if token else "", *others)],
                self.entities[entity],
            )
        )
        return len(self._triples) // 3 - 1

    def completed(self, word: int, agreement: int, name: int) -> int:
        """A head with what only its phrases show: names, for one, have no gender of their own."""
        token, markups = self.tokens.listed[word], self.markups.listed
        gender, number, name_type = token.gender, token.number, token.name_type
        if agreement != NO_WORD:
            phrase = markups[agreement]
            gender = _GENDERS.get(phrase.gen, UNKNOWN) if gender == UNKNOWN else gender
            number = _NUMBERS.get(phrase.num, UNKNOWN) if number == UNKNOWN else number
        if name != NO_WORD:
            name_type = _NAME_TYPES.get(markups[name].ne, "other")
        return self.tokens[token._replace(gender=gender, number=number, name_type=name_type)]


_ATTRIBUTES = Markup._fields[2:]


class Nodes(NamedTuple):
    """For each element of a forest, the numbers of its token, its markup and its entity."""

    inventory: Inventory
    word: Ints
    markup: Ints
    entity: Ints

    def translate(self, field: str, table: Mapping[str, Any], default: Any) -> NDArray[Any]:
        """For each element, what a table gives for a field of its markup."""
        markups = self.inventory.markups.listed
        return np.array([table.get(getattr(each, field), default) for each in markups])[self.markup]

    def have(self, field: str, *values: str) -> Flags:
        return self.translate(field, dict.fromkeys(values, True), False)

    def markup_of(self, element: int) -> Markup:
        return self.inventory.markups.listed[int(self.markup[element])]


def token_of(tag: str, attributes: dict[str, str]) -> Token:
    """A word, from its element's tag and attributes."""
    get = attributes.get
    form, subtype, sense = normalize("NFC", attributes["wd"]), get("postype", ""), get("sense")
    return Token(
        form,
        normalize("NFC", get("lem") or form),
        _FINER_PARTS_OF_SPEECH.get((tag, subtype)) or _PARTS_OF_SPEECH.get(tag, "X"),
        _GENDERS.get(get("gen", ""), UNKNOWN),
        _NUMBERS.get(get("num", ""), UNKNOWN),
        _PERSONS.get(get("person", ""), UNKNOWN),
        _WORD_TYPES.get(subtype, "personal" if tag == "p" else UNKNOWN),  # clitics often have none
        _NUMBERS.get(get("possessornum", ""), UNKNOWN),
        _NAME_TYPES.get(get("ne", ""), "other"),
        tuple([f"pwn16:{offset}-n" for offset in _SENSE_OFFSET.findall(sense)]) if sense else (),
        is_finite=get("mood") in ("indicative", "subjunctive"),
    )
