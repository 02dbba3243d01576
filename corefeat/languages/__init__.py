"""What the mention attributes need to know of a language, kept as one TOML file each."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from corefeat.document import UNKNOWN, Token

UNDETERMINED = "und"
_FOLDER = Path(__file__).parent


@dataclass(frozen=True)
class Profile:
    """Closed-class words, in lower case. The defaults are those of a language without a profile."""

    attributive_prepositions: list[str] = field(default_factory=list)
    """Prepositions that make a bare noun qualify another."""
    prepositions_with_article: list[str] = field(default_factory=list)
    """Contractions that hide the definite article of the next phrase."""
    clitic_pattern: str | None = None
    """Matches a verb with a pronoun attached; the first group is the pronoun."""
    clitics: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """The gender, number, person and function (by default, d-obj) of each such pronoun."""
    numerals: Mapping[str, int] = field(default_factory=dict)
    drops_subjects: bool = True
    has_natural_gender: bool = False
    """Masculine and feminine pronouns stand for people, and seldom for things."""
    impersonal_verbs: list[str] = field(default_factory=list)
    """Lemmas that have no subject to drop."""
    is_head_final: bool = True
    """Without syntax: whether the head ends a run of words after a determiner, or starts it."""
    words: Mapping[str, list[dict[str, Any]]] = field(default_factory=dict)
    """For each function word, its readings as fields of `Token`, `pos` among them, likeliest first.

    An untagged word takes the first. A tagged one takes the first with its `pos` and `word_type`.
    """

    def completed(self, token: Token) -> Token:
        for reading in self.words.get(token.form.casefold(), ()):
            is_same_type = token.word_type in (UNKNOWN, reading.get("word_type", token.word_type))
            if token.pos == "X" or (token.pos == reading["pos"] and is_same_type):
                return token._replace(**reading)
        return token


@cache
def profile_of(language: str) -> Profile:
    if language not in profiled_languages():
        return Profile()
    return Profile(**tomllib.loads((_FOLDER / f"{language}.toml").read_text(encoding="utf-8")))


@cache
def profiled_languages() -> list[str]:
    """A profile's file is named by its language's code."""
    return sorted(file.stem for file in _FOLDER.glob("*.toml") if len(file.stem) <= 3)
