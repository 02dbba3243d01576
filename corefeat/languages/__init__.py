"""What the mention attributes need to know of a language, kept as one TOML file each."""

import tomllib
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from corefeat.document import UNKNOWN, Token

UNDETERMINED = "und"
_FOLDER = Path(__file__).parent
_LEAST_FREQUENT_SHARE = 0.08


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
    frequent_words: list[str] = field(default_factory=list)
    """A dozen words that together tell this language from the others."""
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
    for file in _FOLDER.glob("*.toml"):
        if file.stem == language:
            return Profile(**tomllib.loads(file.read_text(encoding="utf-8")))
    return Profile()


def guess_language(forms: Counter[str]) -> str:
    """The profiled language whose frequent words fill most of a text, if they fill enough."""
    counts = {
        file.stem: sum(forms[word] for word in profile_of(file.stem).frequent_words)
        for file in sorted(_FOLDER.glob("*.toml"))
    }
    best = max(counts, key=counts.__getitem__)
    return best if counts[best] > _LEAST_FREQUENT_SHARE * forms.total() else UNDETERMINED
