"""Acronyms, and the phrases that spell them out."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable
from itertools import accumulate
from unicodedata import normalize

import numpy as np

from corefeat.arrays import Ints
from corefeat.document import UNKNOWN
from corefeat.mentions.columns import Labels, Sets, labels
from corefeat.mentions.phrases import Phrases

_MAX_LETTERS = 8
_MAX_FUNCTION_WORD = 3
_MAX_TOKENS = 3 * _MAX_LETTERS
# Spanish doubles the initials of plurals: EE.UU. stands for Estados Unidos.
_DOUBLED = re.compile(r"(?:(.)\1){2,}")


def find_acronyms(phrases: Phrases, heads: Ints, starts: Ints) -> tuple[Labels, Sets]:
    """Each mention's letters if it is an acronym, and its document's acronyms that it spells."""
    tokens = phrases.tokens
    head_forms = tokens.field("form", heads).remove_unused_categories()
    forms = head_forms.categories.tolist()
    acronyms = labels([_letters(form) for form in forms])[head_forms.codes]
    first_forms = tokens.field("form", np.where(acronyms != UNKNOWN, heads, starts))
    first_forms = first_forms.remove_unused_categories()
    initials = labels([_initial(form) for form in first_forms.categories])[first_forms.codes]

    # Only a phrase of the same document, and with the same initial, can spell an acronym.
    groups = phrases.document * len(initials.categories) + initials.codes
    is_acronym = acronyms != UNKNOWN
    candidates, beginnings = defaultdict(set), set[str]()
    for group, acronym in zip(groups[is_acronym].tolist(), acronyms[is_acronym], strict=True):
        candidates[group].add(acronym)
        beginnings.update(accumulate(acronym))
    owners, spelled = [], []
    for mention in np.flatnonzero(np.isin(groups, list(candidates))).tolist():
        start = starts[mention]
        words = tokens.word[start : min(phrases.end[mention], start + _MAX_TOKENS)].tolist()
        found = _spelled((tokens.words[word].form for word in words), beginnings)
        for acronym in sorted(found & candidates[groups[mention]]):
            owners.append(mention)
            spelled.append(acronym)
    return acronyms, Sets.of(np.array(owners, np.int64), spelled, phrases.count)


def _letters(form: str) -> str:
    if not form.isupper():
        return UNKNOWN
    letters = form.replace("._", "").replace(".", "")
    if not (letters.isalpha() and 2 <= len(letters) <= _MAX_LETTERS):
        return UNKNOWN
    return "".join(map(_initial, letters[::2] if _DOUBLED.fullmatch(letters) else letters))


def _initial(word: str) -> str:
    return normalize("NFD", word[:1].upper())[:1]


def _spelled(forms: Iterable[str], beginnings: Container[str]) -> set[str]:
    """Those `beginnings` that the first few tokens give. Short lower-case words may be left out."""
    matched = {""}  # the letters that the words so far can account for
    found: set[str] = set()
    for place, form in enumerate(forms):
        if place == 0:
            is_common = form.islower()
        elif is_common and not form.islower():
            break  # a name after a common noun is another's: "la propuesta de Pilar" is no PP
        for word in re.split("[_ -]", form):
            initial = _initial(word)
            is_optional = word.islower() and len(word) <= _MAX_FUNCTION_WORD
            advanced = {m + initial for m in matched if initial and m + initial in beginnings}
            matched = advanced | matched if is_optional else advanced
        if not matched:
            break
        found |= matched
    return found
