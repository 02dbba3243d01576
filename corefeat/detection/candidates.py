"""The spans that may be mentions. They come from overt words and their syntax alone."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import chain
from typing import NamedTuple

import numpy as np

from corefeat.arrays import Ints, Vocabulary
from corefeat.document import Document, Spans, Token
from corefeat.formats.drafts.building import depths_of
from corefeat.formats.drafts.noun_phrases import Phrase, Trimmer, dropped_subjects, noun_phrases
from corefeat.languages import profile_of

SOURCES = ("tree", "phrase", "zero", "clitic", "modifier", "core", "shortened", "extended")
_TRAILING = ("nmod", "acl", "appos", "advmod", "amod", "dep")
_HELPING = ("aux", "cop")
_MOST_CUTS = 3


class Proposals(NamedTuple):
    spans: Spans
    sources: Ints
    """For each span, a bit for each of the `SOURCES` that propose it."""


def propose(document: Document, allowed: Collection[str] = SOURCES) -> Proposals:
    """Spans with one head differ in their boundaries, among which the filter will choose."""
    tree, allowed = _Tree(document), allowed if document.has_syntax else ()
    phrases = noun_phrases(*tree.plain, tree.depths)
    given, doubted = phrases, phrases
    if document.has_constituents:  # their boundaries need no second guess
        given, doubted = [each[:3] for each in document.noun_phrases if each.start < each.end], []
    by_source: dict[str, Iterable[Phrase]] = {
        "tree": given,
        "phrase": phrases,
        "zero": tree.zeros(),
        "clitic": tree.clitics(),
        "modifier": tree.modifiers(),
        "core": chain.from_iterable(map(tree.core, phrases)),
        "shortened": chain.from_iterable(map(tree.shortened, doubted)),
        "extended": chain.from_iterable(map(tree.extended, doubted)),
    }
    numbers: Vocabulary[tuple[int, int]] = Vocabulary()
    heads: dict[int, int] = {}
    sources: dict[int, int] = {}
    for bit, source in enumerate(SOURCES):
        for start, end, head in by_source[source] if source in allowed else ():
            heads.setdefault(number := numbers[start, end], head)
            sources[number] = sources.get(number, 0) | 1 << bit
    bounds = np.array(numbers.listed, np.int64).reshape(-1, 2)
    tops = np.array(list(heads.values()), np.int64)
    matrix = np.column_stack([bounds, tops, tree.depths[tops] + (bounds[:, 0] == bounds[:, 1])])
    return Proposals(Spans(matrix), np.array(list(sources.values()), np.int64))


class _Tree:
    def __init__(self, document: Document) -> None:
        self.profile, self.depths = profile_of(document.language), depths_of(document.governors)
        self.plain = list(document.tokens), document.governors.tolist(), list(document.relations)
        self._tokens: list[Token] = self.plain[0]
        self._trimmed = Trimmer(self._tokens)
        self._governors: list[int] = self.plain[1]
        self._relations = [each.partition(":")[0] for each in self.plain[2]]
        size = len(self._tokens)
        self._first, self._last = list(range(size)), list(range(size))
        self._later: list[list[int]] = [[] for _ in range(size)]
        """Each word's dependents to its right."""
        self._starting: dict[int, int] = {}
        """The widest modifier of some kinds that starts at a position."""
        for word in np.argsort(-self.depths, kind="stable").tolist():
            above = self._governors[word]
            self._first[above] = min(self._first[above], self._first[word])
            self._last[above] = max(self._last[above], self._last[word])
            if word > above:
                self._later[above].append(word)
            if self._relations[word] in ("obl", "nmod", "acl"):
                self._starting[self._first[word]] = word

    def zeros(self) -> Iterator[Phrase]:
        """A dropped subject stands before its verb's clitics and negation, as an overt one does."""
        for at, _, verb in dropped_subjects(*self.plain, self.profile):
            clause = (verb, self._governors[verb] if self._relations[verb] in _HELPING else verb)
            while at and self._governors[at - 1] in clause and self._is_proclitic(at - 1):
                at -= 1
            yield at, at, verb

    def _is_proclitic(self, at: int) -> bool:
        relation, is_alone = self._relations[at], self._first[at] == at
        is_object = relation in ("obj", "iobj") and self._tokens[at].word_type == "personal"
        return is_alone and (is_object or relation in ("expl", "advmod"))

    def clitics(self) -> Iterator[Phrase]:
        """Verbs with a pronoun attached, where the corpus does not split it off."""
        if self.profile.clitic_pattern is not None:
            pattern = re.compile(self.profile.clitic_pattern)
            for at, token in enumerate(self._tokens):
                if token.pos == "VERB" and pattern.search(token.form.casefold()):
                    yield at, at + 1, at

    def modifiers(self) -> Iterator[Phrase]:
        """The nouns and names in a compound, as in "iodine intake" and "Penn State"."""
        for at, (token, relation) in enumerate(zip(self._tokens, self._relations, strict=True)):
            if relation == "compound" and token.pos in ("NOUN", "PROPN"):
                yield self._trimmed(self._first[at], self._last[at] + 1, at)

    def core(self, phrase: Phrase) -> Iterator[Phrase]:
        """Without an apposition, or what else is set off by punctuation."""
        start, _, head = phrase
        for word in self._trailing(phrase):
            edge = self._first[word]
            is_set_off = "PUNCT" in (self._tokens[edge].pos, self._tokens[edge - 1].pos)
            if is_set_off or self._relations[word] == "appos":
                yield self._trimmed(start, edge, head)
                return

    def shortened(self, phrase: Phrase) -> Iterator[Phrase]:
        """Without its last modifiers, which a parser may have taken from something else."""
        start, _, head = phrase
        for word in self._trailing(phrase)[-_MOST_CUTS:]:
            if self._relations[word] != "amod":
                yield self._trimmed(start, self._first[word], head)

    def extended(self, phrase: Phrase) -> Iterator[Phrase]:
        """With the modifier that follows it, which a parser may have given to something else."""
        start, end, head = phrase
        word = self._starting.get(end)
        is_noun = self._tokens[head].pos in ("NOUN", "PROPN")
        if word is not None and is_noun and self._governors[word] < start:
            yield self._trimmed(start, self._last[word] + 1, head)

    def _trailing(self, phrase: Phrase) -> list[int]:
        _, end, head = phrase
        inside = [each for each in self._later[head] if head < self._first[each] < end]
        relations = [self._relations[each] for each in inside]
        if "conj" in relations:
            return []
        return [
            each for each, relation in zip(inside, relations, strict=True) if relation in _TRAILING
        ]
