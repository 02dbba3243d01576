"""What a word's tags and features mean."""

import re
from functools import lru_cache

from corefeat.document import UNKNOWN, Gender, NameType, Number, Person, Token, WordType
from corefeat.formats.conllu import ancora
from corefeat.formats.conllu.table import Columns

_GENDERS: dict[str, Gender] = {
    "Masc": "masculine",
    "Fem": "feminine",
    "Neut": "neuter",
    "Com": "common",
}
_NUMBERS: dict[str, Number] = {"Sing": "singular", "Coll": "singular"}
_NUMBERS |= dict.fromkeys(["Plur", "Dual", "Tri", "Pauc", "Grpa", "Grpl", "Ptan"], "plural")
_PERSONS: dict[str, Person] = {"1": "1", "2": "2", "3": "3"}
# Of several values, as in `PronType=Int,Rel`, the one that is first here counts.
_WORD_TYPES: dict[str, WordType] = {
    "Art": "article",
    "Prs": "personal",
    "Rel": "relative",
    "Dem": "demonstrative",
    "Int": "interrogative",
    "Exc": "exclamative",
    "Rcp": "personal",
    "Emp": "personal",
    "Ind": "indefinite",
    "Neg": "indefinite",
    "Tot": "indefinite",
}
_FINITE_MOODS = {"Ind", "Sub", "Cnd"}

_NAME_LABELS: dict[NameType, str] = {
    UNKNOWN: "o _",
    "person": "person per pers prs",
    "organization": "organization organisation org gpe_org",
    "location": "location loc gpe fac place gpe_loc",
    "date": "date time",
    "number": "number cardinal ordinal money percent quantity",
}
_NAME_TYPES = {label: kind for kind, labels in _NAME_LABELS.items() for label in labels.split()}
NAME_KEYS = ("NE=", "NER=", "ner=")
_NAME_KEY = re.compile(rf"\|(?:{'|'.join(NAME_KEYS)})")
_NAME_IN_MISC = re.compile(rf"(?:^|\|)(?:{'|'.join(NAME_KEYS)})(?:[BIESLU]-)?([^|]+)")


def tokens_of(columns: Columns) -> list[Token]:
    tokens = list(map(_token, *columns[1:6]))
    if "nmod:poss" in columns.relations:
        for at in [at for at, each in enumerate(columns.relations) if each == "nmod:poss"]:
            tokens[at] = _as_owner(tokens[at])
    if _NAME_KEY.search("|" + "|".join(columns.misc)):
        for at, found in enumerate(map(_NAME_IN_MISC.search, columns.misc)):
            if found and (kind := _NAME_TYPES.get(found[1].lower(), "other")) != UNKNOWN:
                tokens[at] = tokens[at]._replace(name_type=kind)
    return tokens


@lru_cache(2**16)
def _token(form: str, lemma: str, pos: str, tag: str, features: str) -> Token:
    words = form, form if lemma in ("_", "") else lemma
    return Token._make(words + _grammar(pos, tag, features)[2:])


@lru_cache(2**12)
def _grammar(pos: str, tag: str, features: str) -> Token:
    """A token without its form and lemma."""
    values = dict(each.partition("=")[::2] for each in features.split("|"))

    def get(name: str) -> str:
        return values.get(name, "")

    word_type = _word_type(pos, values)
    if pos in ("PRON", "DET"):
        word_type = ancora.WORD_TYPES.get(tag[:3], word_type)
    # On a noun, as in Turkish or Finnish, [psor] features describe an owner that has no word.
    person = get("Person[psor]") if word_type == "possessive" else ""
    is_finite = get("Mood") in _FINITE_MOODS or (get("VerbForm") == "Fin" and not get("Mood"))
    # Czech and Slovak make their past tense of an active participle, alone in the third person.
    is_past_tense = (get("VerbForm"), get("Tense"), get("Voice")) == ("Part", "Past", "Act")
    is_past_tense &= pos in ("VERB", "AUX") and "Gender" in values
    name_type = ancora.NAME_TYPES.get(tag, "other") if pos == "PROPN" else UNKNOWN
    if pos == "NOUN" and get("AdvType") == "Tim":
        name_type = "date"
    return Token(
        "",
        "",
        "X" if pos in ("_", "") else pos,
        UNKNOWN if tag in ancora.NEUTER_TAGS else _GENDERS.get(get("Gender"), UNKNOWN),
        _NUMBERS.get(get("Number"), UNKNOWN),
        _PERSONS.get(person or get("Person"), UNKNOWN),
        word_type,
        possessor_number=_NUMBERS.get(get("Number[psor]"), UNKNOWN),
        possessor_gender=_GENDERS.get(get("Gender[psor]"), UNKNOWN),
        name_type=name_type,
        is_finite=is_past_tense or (is_finite and get("VerbForm") in ("Fin", "")),
        tag="" if tag == "_" else tag,
    )


def _word_type(pos: str, values: dict[str, str]) -> WordType:
    if pos == "NOUN" and values.get("Definite") == "Def":
        return "article"  # a suffix, as in Danish "huset"
    if pos in ("ADV", "NOUN", "PROPN", "VERB", "AUX", "ADP"):
        return UNKNOWN
    kinds = values.get("PronType", "").split(",")
    if values.get("Poss") == "Yes" and (pos != "ADJ" or "Prs" in kinds):
        return "possessive"
    if pos == "DET" and kinds in (["Art"], [""]) and "Definite" in values:
        return "indefinite" if values["Definite"] == "Ind" else "article"
    if pos in ("PRON", "DET") and kinds == [""] and values.get("NumType") == "Card":
        return "numeral"
    if pos == "PRON" and kinds == [""] and ("Person" in values or "Reflex" in values):
        return "personal"
    return next((kind for name, kind in _WORD_TYPES.items() if name in kinds), UNKNOWN)


@lru_cache(2**12)
def _as_owner(token: Token) -> Token:
    """A genitive pronoun such as "her" agrees with nothing: its features are the owner's."""
    is_described = (token.possessor_gender, token.possessor_number) != (UNKNOWN, UNKNOWN)
    if token.pos != "PRON" or token.word_type not in ("possessive", "personal") or is_described:
        return token
    return token._replace(
        word_type="possessive",
        gender=UNKNOWN,
        number=UNKNOWN,
        possessor_gender=token.gender,
        possessor_number=token.number,
    )
