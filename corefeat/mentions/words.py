"""The words in and around each mention, for features that compare strings."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self
from unicodedata import combining, normalize

import numpy as np

from corefeat.arrays import Flags, Ints, expand, offsets_of
from corefeat.document import UNKNOWN, Token
from corefeat.mentions.columns import Labels, Sets, labels
from corefeat.mentions.names import Names
from corefeat.mentions.rows import Table
from corefeat.mentions.tokens import ABSENT, Tokens

if TYPE_CHECKING:
    from corefeat.mentions.grammar import Grammar

_CONTENT = ("NOUN", "PROPN", "ADJ", "NUM", "VERB", "X")
_MOST_TOKENS = 40
"""Of a longer phrase, or a longer sentence, only so many are compared."""
_STEM_LETTERS = 4
_ARTICLES = ["article", "indefinite", "demonstrative"]
_GENITIVES = ("'s", "’s", "'", "’")


@dataclass(frozen=True, eq=False, repr=False)
class Words(Table):
    """The sets from `keywords` to `sentence` can be compared with each other."""

    length: Ints
    first: Labels
    last: Labels
    previous: Labels
    next: Labels
    determiner: Labels
    pronoun: Labels
    bare_text: Labels
    core_text: Labels
    name: Labels
    surname: Labels

    keywords: Sets
    head: Sets
    nouns: Sets
    names: Sets
    inner_names: Sets
    modifiers: Sets
    numbers: Sets
    content: Sets
    sentence: Sets

    head_stem: Sets
    stems: Sets
    trigrams: Sets

    @classmethod
    def of(cls, grammar: "Grammar") -> Self:
        phrases, tokens = grammar.phrases, grammar.tokens
        rows, start, end = np.arange(phrases.count), phrases.start, phrases.end
        head = np.where(grammar.is_pronoun, ABSENT, grammar.naming_word(grammar.head))
        pieces, stems = _for_tokens(tokens, _pieces), _for_tokens(tokens, _stems)

        def gathered(sets: Sets, *parts: tuple[Ints, Ints]) -> Sets:
            owners, positions = map(np.concatenate, zip(*parts, strict=True))
            return sets.take(positions).unions(owners, phrases.count)

        def those(chosen: Flags, owners: Ints, positions: Ints) -> tuple[Ints, Ints]:
            keep = np.append(chosen, False)[positions]
            return owners[keep], positions[keep]

        is_content, is_name = tokens.has("pos", *_CONTENT), tokens.has("pos", "PROPN")
        within = those(is_content, *expand(start, (end - start).clip(max=_MOST_TOKENS)))
        apposed = phrases.dependents(tokens.related_as("appos"))
        nouns = [(rows, head), apposed]
        names = Names.of(phrases)
        name_words = names.owners, names.words
        modifiers = phrases.dependents(
            is_content & tokens.related_as("amod", "nmod", "compound", "nummod", "conj")
        )
        pronoun = np.where(grammar.is_pronoun, grammar.head, ABSENT)
        leading = np.where(
            (grammar.determiner == start) & (start < phrases.head), grammar.determiner, ABSENT
        )
        has_article = tokens.field("word_type", leading).isin(_ARTICLES)
        has_determiner = tokens.field("pos", leading).isin(["DET", "PRON", "NUM"])
        last = np.where(phrases.is_empty, ABSENT, end - 1)
        bare_end = end - (
            tokens.field("folded_form", last).isin(_GENITIVES) & (last > phrases.head)
        )
        has_name = names.last != ABSENT
        name = phrases.texts(names.first.clip(min=0), names.last + 1, "folded_lemma")
        return cls(
            length=end - start,
            first=tokens.field("folded_form", np.where(phrases.is_empty, ABSENT, start)),
            last=tokens.field("folded_form", last),
            previous=tokens.field("folded_form", _previous(grammar)),
            next=tokens.field("folded_form", phrases.next()),
            determiner=tokens.field("folded_lemma", grammar.determiner),
            pronoun=grammar.pronoun_form(),
            bare_text=phrases.texts(start + has_article, bare_end),
            core_text=phrases.texts(start + has_determiner, _core_end(grammar, bare_end)),
            name=labels([*name.categories, UNKNOWN])[np.where(has_name, name.codes, -1)],
            surname=_surnames(tokens, names.last),
            keywords=gathered(pieces, *nouns, name_words, (rows, pronoun)),
            head=gathered(pieces, (rows, head)),
            nouns=gathered(pieces, *(those(~is_name, *each) for each in nouns)),
            names=gathered(pieces, name_words),
            inner_names=gathered(pieces, those(is_name, *within)),
            modifiers=gathered(pieces, modifiers),
            numbers=gathered(pieces, those(tokens.has("pos", "NUM"), *within)),
            content=gathered(pieces, within),
            sentence=_sentences(tokens, pieces, is_content).take(tokens.sentence[phrases.head]),
            head_stem=gathered(stems, (rows, head)),
            stems=gathered(stems, within),
            trigrams=_trigrams(tokens.field("folded_lemma", head)),
        )


def _for_tokens(tokens: Tokens, split: Callable[[Token], Iterable[str]]) -> Sets:
    """A set for each token, and an empty one for `ABSENT`."""
    found = [list(split(word)) for word in tokens.words[:-1]]
    owners = np.repeat(np.arange(len(found)), list(map(len, found)))
    strings = [each for some in found for each in some]
    return Sets.of(owners, strings, len(tokens.words)).take(tokens.word)


def _pieces(word: Token) -> list[str]:
    """A word's lemma. A multiword name gives its capitalised words, so "de" matches nothing."""
    if word.pos != "PROPN":
        return [word.lemma.casefold()]
    # The lemma has no genitive ending, but some corpora write it without capitals.
    is_inflected = word.form.casefold().startswith(word.lemma.casefold())
    form = re.sub("['’]s$", "", word.form[: len(word.lemma)] if is_inflected else word.form)
    parts = [each for each in re.split("[_ ]", form.replace(".", "")) if each[:1].isalnum()]
    return [each.casefold() for each in [p for p in parts if not p.islower()] or parts]


def _stems(word: Token) -> Iterable[str]:
    """Enough to bring "México" and "mexicano" together."""
    for piece in _pieces(word):
        letters = normalize("NFD", piece[:_STEM_LETTERS])
        yield "".join(each for each in letters if not combining(each))


def _previous(grammar: "Grammar") -> Ints:
    """For a dropped subject too."""
    phrases, tokens = grammar.phrases, grammar.tokens
    is_first = phrases.start <= tokens.sentence_starts[tokens.sentence[phrases.head]]
    return np.where(is_first, ABSENT, phrases.start - 1)


def _core_end(grammar: "Grammar", end: Ints) -> Ints:
    """Where a comma, a bracket or a relative clause first follows the head."""
    phrases, tokens = grammar.phrases, grammar.tokens
    is_break = tokens.has("form", ",", "(", "-", ":") | tokens.has("word_type", "relative")
    breaks = np.append(np.flatnonzero(is_break), len(is_break))
    first: Ints = breaks[np.searchsorted(breaks, phrases.head, "right")]
    return first.clip(max=end)


def _surnames(tokens: Tokens, positions: Ints) -> Labels:
    words, codes = np.unique(tokens.word[positions], return_inverse=True)
    return labels([(_pieces(tokens.words[each]) or [UNKNOWN])[-1] for each in words])[codes]


def _sentences(tokens: Tokens, pieces: Sets, is_content: Flags) -> Sets:
    before = offsets_of(is_content)
    rank = before[:-1] - before[tokens.sentence_starts[tokens.sentence]]
    words = np.flatnonzero(is_content & (rank < _MOST_TOKENS))
    return pieces.take(words).unions(tokens.sentence[words], len(tokens.sentence_starts))


def _trigrams(lemmas: Labels) -> Sets:
    lemmas = lemmas.remove_unused_categories()
    padded = ["" if each == UNKNOWN else f" {each[:_MOST_TOKENS]} " for each in lemmas.categories]
    found = [(at, word[i : i + 3]) for at, word in enumerate(padded) for i in range(len(word) - 2)]
    owners = np.array([at for at, _ in found], np.int64)
    return Sets.of(owners, [each for _, each in found], len(padded)).take(lemmas.codes)
