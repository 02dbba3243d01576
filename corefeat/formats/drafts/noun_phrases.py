"""Noun phrases and dropped subjects, found in Universal Dependencies alone."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress
from typing import TypeAlias

import numpy as np

from corefeat.arrays import Flags, Ints
from corefeat.document import Token
from corefeat.languages import Profile

Phrase: TypeAlias = tuple[int, int, int]
"""Its start, end and head."""

_GROUPS = {
    "argument": "nsubj obj iobj obl nmod appos",
    "inside": "flat fixed goeswith compound det nummod amod",
    "functional": "case mark cc aux cop punct",
    "of the noun": "det amod nmod nummod compound flat fixed goeswith clf acl appos",
    "of a clause": "cop nsubj csubj",
    "nominal": "NOUN PROPN PRON",
    "stand-in": "NUM DET ADJ SYM X",
    **{each: each for each in ("det", "case", "advmod", "conj", "compound", "flat", "dep")},
    **{each: each for each in ("NOUN", "PROPN", "PRON", "NUM", "PUNCT", "cc:preconj")},
}
_BITS = {name: 1 << at for at, name in enumerate(_GROUPS)}
_PARTNERS = dict(zip('()[]"“”«»', ')(]["”“»«', strict=True))
_PARTNER_REACH = 200


@lru_cache(2**10)
def _groups_of(label: str) -> int:
    """The groups to which a relation or a part of speech belongs, as bits."""
    names = {label, label.partition(":")[0]}
    return sum(_BITS[name] for name, members in _GROUPS.items() if names & {*members.split()})


class _Words:
    def __init__(
        self, tokens: Sequence[Token], governors: Sequence[int], relations: Sequence[str]
    ) -> None:
        size = len(tokens)
        self.position, self.governor = np.arange(size), np.fromiter(governors, np.int64, size)
        self._groups = np.fromiter(map(_groups_of, relations), np.int64, size)
        self._groups[self.governor == self.position] = 0
        self._groups |= np.fromiter(map(_groups_of, [t.pos for t in tokens]), np.int64, size)
        self.is_possessive = np.fromiter([t.word_type == "possessive" for t in tokens], bool, size)

    def are(self, *groups: str) -> Flags:
        return (self._groups & sum(map(_BITS.__getitem__, groups))).astype(bool)

    def govern(self, chosen: Flags) -> Flags:
        found = np.zeros(len(chosen), bool)
        found[self.governor[chosen]] = True
        return found

    def widened(
        self, bounds: tuple[Ints, Ints], by: tuple[Ints, Ints], chosen: Flags
    ) -> tuple[Ints, Ints]:
        """Each word's bounds, stretched over those of its chosen dependents."""
        first, last, above = bounds[0].copy(), bounds[1].copy(), self.governor[chosen]
        np.minimum.at(first, above, by[0][chosen])
        np.maximum.at(last, above, by[1][chosen])
        return first, last

    def subtrees(self, height: int) -> tuple[Ints, Ints]:
        """The first and the last word under each. Every round reaches twice as far up."""
        first, last, above = self.position.copy(), self.position.copy(), self.governor
        for _ in range(height.bit_length()):
            np.minimum.at(first, above, first.copy())
            np.maximum.at(last, above, last.copy())
            above = above[above]
        return first, last


def noun_phrases(
    tokens: Sequence[Token], governors: Sequence[int], relations: Sequence[str], depths: Ints
) -> list[Phrase]:
    """Each nominal with what modifies it. A coordination counts too, beside its first conjunct."""
    words = _Words(tokens, governors, relations)
    subtrees, is_punctuation = words.subtrees(int(depths.max(initial=0))), words.are("PUNCT")
    is_head = _heads(words, is_set_off=is_punctuation[subtrees[0]] & is_punctuation[subtrees[1]])
    alone = words.widened((words.position, words.position), subtrees, _members(words))
    is_conjunct = words.are("conj") & is_head
    together = words.widened(alone, subtrees, is_conjunct | words.are("cc:preconj"))

    singles, firsts = is_head.nonzero()[0], (is_head & words.govern(is_conjunct)).nonzero()[0]
    first, last = (
        np.concatenate([a[singles], b[firsts]]) for a, b in zip(alone, together, strict=True)
    )
    heads = np.concatenate([singles, firsts])
    order = heads.argsort(kind="stable")
    first, last = first[order], last[order]
    phrases = list(zip(first.tolist(), (last + 1).tolist(), heads[order].tolist(), strict=True))
    trimmed = Trimmer(tokens)
    for at in (is_punctuation[first] | is_punctuation[last]).nonzero()[0].tolist():
        phrases[at] = trimmed(*phrases[at])
    return list(dict.fromkeys(phrases))


def _heads(words: _Words, is_set_off: Flags) -> Flags:
    are, above = words.are, words.governor
    is_name, is_free = are("PROPN"), ~are("inside", "functional")
    # A determiner makes a noun of any word, as in "the poor" and "el que vino".
    is_noun = are("nominal", "NUM") | words.govern(are("det"))
    # A name that modifies counts in "the NASA budget" and "the Lake Tana Authority".
    is_whole = are("NOUN")[above] | words.govern(are("inside"))
    is_head: Flags = (
        words.is_possessive
        | (is_noun & is_free)
        | (are("stand-in") & are("argument"))
        | (is_name & are("compound") & is_whole)
        | (is_name & are("flat") & is_set_off)  # as in "Ana Gil (Lotus)"
    )
    return is_head


def _members(words: _Words) -> Flags:
    """The words that belong, with all under them, to their governor's phrase."""
    are, above, position = words.are, words.governor, words.position
    is_case = are("case")
    last_case = np.full(len(above), -1)
    np.maximum.at(last_case, above[is_case], position[is_case])
    # In "only in May" the adverb is outside the noun phrase; in "for only a day", inside.
    is_inner = (position > last_case[above]) & ~words.govern(are("of a clause"))[above]
    is_member: Flags = (
        are("of the noun")
        | (is_case & (position > above))  # as in "Ann 's"
        | (are("advmod") & is_inner)
        | (are("dep") & are("PRON") & (position + 1 == above))  # as in "you people"
    )
    is_member &= ~(words.is_possessive & are("det"))[above]
    return is_member


class Trimmer:
    """Drops punctuation at a phrase's edges, but not a bracket or quote with a partner inside."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self._tokens, self._forms = tokens, [each.form for each in tokens]
        self._stops: dict[tuple[int, int], int] = {}

    def __call__(self, start: int, end: int, head: int) -> Phrase:
        while start < head and self._is_loose(start, start + 1, end):
            start = min(head, self._next_stop(start, 1))
        while end - 1 > head and self._is_loose(end - 1, start, end - 1):
            end = max(head, self._next_stop(end - 1, -1)) + 1
        return start, end, head

    def _is_loose(self, at: int, start: int, end: int) -> bool:
        """Whether a token is a mark with no partner near it between `start` and `end`."""
        if self._tokens[at].pos != "PUNCT":
            return False
        near = slice(max(start, at + 1 - _PARTNER_REACH), min(end, at + _PARTNER_REACH))
        partner = _PARTNERS.get(self._forms[at])
        return partner is None or partner not in self._forms[near]

    def _next_stop(self, at: int, step: int) -> int:
        """The next token that some phrase might keep. Nested phrases cross a run of marks once."""
        size, passed = len(self._tokens), []
        while (at, step) not in self._stops:
            passed.append((at, step))
            at += step
            ahead = (at + 1, size) if step > 0 else (0, at)
            if not (0 <= at < size and self._is_loose(at, *ahead)):
                break
        else:
            at = self._stops[at, step]
        self._stops.update(dict.fromkeys(passed, at))
        return at


@lru_cache(2**10)
def _fills_subject(relation: str) -> bool:
    """These reflexives make a clause impersonal or passive, so that nothing was dropped."""
    return relation.startswith(("nsubj", "csubj", "expl:impers", "expl:pass"))


def dropped_subjects(
    tokens: Sequence[Token], governors: Sequence[int], relations: Sequence[str], profile: Profile
) -> list[Phrase]:
    """An empty phrase before each finite verb whose clause has no subject."""
    if not profile.drops_subjects:
        return []
    done = set(compress(governors, map(_fills_subject, relations)))
    phrases = []
    for at in [at for at, token in enumerate(tokens) if token.is_finite]:
        clause = governors[at] if relations[at].startswith(("aux", "cop")) else at
        if clause not in done:
            done.add(clause)
            if tokens[clause].lemma not in profile.impersonal_verbs:
                phrases.append((at, at, at))
    return phrases
