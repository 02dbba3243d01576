"""Telling a text's language from its function words."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from unicodedata import normalize

from corefeat.languages import UNDETERMINED, profile_of, profiled_languages

# A clitic keeps its apostrophe, which tells the English 's from the Catalan s'.
_WORD = re.compile(r"'(?:[stmdk]|ll|re|ve)\b|\b[ldsmnjc]'(?![stmd]\b)|[^\W\d_]+")
# The "Los" of Los Angeles and the "com" of an address say nothing of the text around them.
_IN_A_NAME = re.compile(r"\b[A-Z][a-z]{1,2} (?=[A-Z][a-z])|(?<=\w)\.[a-z]{2,3}\b")
_LATIN = re.compile("[a-z]")
_LEAST_SHARE, _FEWEST_KINDS = 0.18, 2
_MOST_OF_ONE_WORD = 0.04
_LEAD_TO_REFUSE, _KINDS_TO_REFUSE = 4, 4


def count_words(pieces: Iterable[str]) -> Counter[str]:
    """The words in some tokens or texts, in lower case. Numbers and punctuation are left out."""
    words = Counter[str]()
    for piece, count in Counter(pieces).items():
        text = _IN_A_NAME.sub("", normalize("NFC", piece))
        for word in _WORD.findall(text.lower().replace("’", "'")):
            words[word] += count
    return words


def guess_language(words: Counter[str]) -> str:
    """The profiled language whose function words fill most of a text, if they fill enough."""
    scores = _scores(words)
    best, second = sorted(profiled_languages(), key=scores.__getitem__, reverse=True)[:2]
    is_clear = scores[best] > scores[second] and scores[best] == max(scores.values())
    return best if is_clear and _fills(words, best) else UNDETERMINED


def foreign_language(words: Counter[str], language: str) -> str | None:
    """The other language that a text is plainly in, if any. `language` must have a profile."""
    in_latin = sum(count for word, count in words.items() if _LATIN.search(word))
    if words.total() - in_latin >= 2 * in_latin + _LEAD_TO_REFUSE:
        return "another alphabet"
    scores, vocabularies = _scores(words), _vocabularies()
    best = max(scores, key=scores.__getitem__)
    own, other = vocabularies[language], vocabularies[best]
    is_plain = _score(words, other - own) >= 2 * _score(words, own - other) + _LEAD_TO_REFUSE
    is_plain &= len(words.keys() & (other - own)) >= _KINDS_TO_REFUSE
    return best if is_plain and _fills(words, best) else None


def _scores(words: Counter[str]) -> dict[str, float]:
    return {language: _score(words, known) for language, known in _vocabularies().items()}


def _score(words: Counter[str], known: frozenset[str]) -> float:
    """Repeats count only so far, or the "I" of a diary would pass for Catalan's "i"."""
    most = 1 + _MOST_OF_ONE_WORD * words.total()
    return sum(min(words[word], most) for word in sorted(words.keys() & known))


def _fills(words: Counter[str], language: str) -> bool:
    known = _vocabularies()[language]
    has_variety = len(words.keys() & known) >= _FEWEST_KINDS
    return has_variety and _score(words, known) >= _LEAST_SHARE * words.total()


@cache
def _vocabularies() -> Mapping[str, frozenset[str]]:
    """The function words of each profiled language, and then of those that resemble one."""
    listed = tomllib.loads(Path(__file__).with_name("frequent_words.toml").read_text("utf-8"))
    known = {language: list(profile_of(language).words) for language in profiled_languages()}
    for language, text in listed.items():
        known.setdefault(language, []).append(text)
    return {language: frozenset(count_words(texts)) for language, texts in known.items()}
