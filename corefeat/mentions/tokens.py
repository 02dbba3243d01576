"""The tokens of many documents as arrays, so that attributes are computed for all at once."""

from collections.abc import Sequence
from operator import attrgetter

import numpy as np

from corefeat.arrays import Flags, Ints, expand, offsets_of
from corefeat.document import UNKNOWN, Coded, Document, Token, Value
from corefeat.mentions.columns import Labels, labels

ABSENT = -1
"""The position of no token. Its fields are all unknown."""

_NO_TOKEN = Token(UNKNOWN, UNKNOWN, UNKNOWN)
DOUBLE_QUOTES = ('"', "“", "”", "„", "``", "''")
OTHER_QUOTES = (("«", "»"), ("‘", "’", "'", "`"))


def joined(sequences: Sequence[Coded[Value]]) -> Coded[Value]:
    """Coded sequences end to end, with only the values that occur."""
    values: list[Value] = []
    offsets: dict[int, int] = {}
    for sequence in sequences:
        if id(sequence.values) not in offsets:
            offsets[id(sequence.values)] = len(values)
            values += sequence.values
    codes = np.concatenate([each.codes + offsets[id(each.values)] for each in sequences])
    occurs = np.bincount(codes, minlength=len(values)) > 0
    return Coded(
        [values[code] for code in np.flatnonzero(occurs).tolist()], offsets_of(occurs)[codes]
    )


class Tokens:
    """Positions here count from the start of the first document."""

    def __init__(self, documents: Sequence[Document]) -> None:
        self.documents = documents
        self.document_lengths = np.array([len(document.tokens) for document in documents])
        self.document_starts = offsets_of(self.document_lengths)[:-1]
        self.document = np.repeat(np.arange(len(documents)), self.document_lengths)
        sizes = np.concatenate([np.diff(each.sentence_ends, prepend=0) for each in documents])
        self.sentence_starts = offsets_of(sizes)[:-1]
        self.sentence = np.repeat(np.arange(len(sizes)), sizes)
        governors = np.concatenate([document.governors for document in documents])
        self.governor = governors + self.document_starts[self.document]
        relations = joined([document.relations for document in documents])
        self.relation = labels(relations.values)[relations.codes]

        tokens = joined([document.tokens for document in documents])
        self.words = [*tokens.values, _NO_TOKEN]
        """The distinct tokens. Work on a word is done once, however often it occurs."""
        self.word = np.append(tokens.codes, len(tokens.values))
        """Each token's index in `words`. The extra one at the end serves `ABSENT`."""
        self._fields = {
            name: labels(list(map(attrgetter(name), self.words)))
            for name in Token._fields
            if name not in ("senses", "is_finite", "is_stressed", "tag")
        }
        self._fields["folded_form"] = labels([word.form.casefold() for word in self.words])
        self._fields["folded_lemma"] = labels([word.lemma.casefold() for word in self.words])

    def field(self, name: str, positions: Ints) -> Labels:
        """A field of `Token`, or `folded_form` or `folded_lemma`, at some positions."""
        return self._fields[name][self.word[positions]]

    def has(self, name: str, *values: str) -> Flags:
        """Whether each token's field has one of some values."""
        return self._fields[name].isin(values).take(self.word[:-1])

    def related_as(self, *relations: str) -> Flags:
        """Whether each token has one of some relations, or a subtype of one."""
        names = self.relation.categories
        matches = [name in relations or name.partition(":")[0] in relations for name in names]
        return np.array(matches, np.bool_).take(self.relation.codes)

    def governs(self, *relations: str) -> Flags:
        """Whether each token has a dependent with one of some relations."""
        dependents = self.related_as(*relations)
        return np.bincount(self.governor[dependents], minlength=len(dependents)) > 0

    def dependents(self, heads: Ints) -> tuple[Ints, Ints]:
        """The tokens that depend on some heads: on which of them, and where they are."""
        by_governor = np.argsort(self.governor, kind="stable")
        counts = np.bincount(self.governor, minlength=len(by_governor))
        owners, slots = expand(offsets_of(counts)[heads], counts[heads])
        return owners, by_governor[slots]

    def in_quotes(
        self, positions: Ints, kinds: Sequence[Sequence[str]] = (DOUBLE_QUOTES, *OTHER_QUOTES)
    ) -> Flags:
        """Whether an odd number of quotation marks of some kind come before each position."""
        quoted = np.zeros(len(positions), np.bool_)
        starts, documents = self.document_starts, self.document[positions]
        sentence_starts = self.sentence_starts[self.sentence[positions]]
        is_punctuation = self.has("pos", "PUNCT")
        for marks in kinds:
            seen = offsets_of(is_punctuation & self.has("form", *marks))
            is_balanced = (seen[starts + self.document_lengths] - seen[starts]) % 2 == 0
            # Where a mark is unmatched, counting by sentence keeps it from flipping the rest.
            origins = np.where(is_balanced[documents], starts[documents], sentence_starts)
            quoted |= (seen[positions] - seen[origins]) % 2 == 1
        return quoted

    def layers(self) -> frozenset[str]:
        """The kinds of annotation that any token has."""
        present = {
            "lemmas": any(word.form != word.lemma for word in self.words),
            "pos": self.has("pos", "NOUN", "VERB").any(),
            "morphology": (self.has("pos", "NOUN") & ~self.has("number", UNKNOWN)).any(),
            "names": not self.has("name_type", UNKNOWN, "other").all(),
            "senses": any(word.senses for word in self.words),
            "syntax": not self.related_as("root").all(),
            "functions": self.related_as("nsubj", "obj").any(),
        }
        return frozenset(layer for layer, found in present.items() if found)
