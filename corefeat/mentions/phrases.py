"""The syntax around each mention: its head, the head's dependents, and what it depends on."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from corefeat.arrays import Flags, Ints, expand, offsets_of
from corefeat.document import Spans
from corefeat.mentions.columns import Labels, labels
from corefeat.mentions.tokens import ABSENT, Tokens

_MOST_WORDS = 500
"""A text is cut there, or the texts of deeply nested phrases would take quadratic room."""


class Phrases:
    """Each document's spans as arrays in reading order, with the positions that `Tokens` uses."""

    def __init__(self, tokens: Tokens, spans: Sequence[Spans]) -> None:
        self.tokens = tokens
        self.document = np.repeat(np.arange(len(spans)), [len(each) for each in spans])
        self.count = len(self.document)
        start, end, head, depth = np.concatenate([each.matrix for each in spans]).T
        self.origin = tokens.document_starts[self.document]
        # Of phrases that start together, a dropped subject is first, and then the outermost.
        place = (start + self.origin + self.document) * 2 + (end > start)
        order = np.lexsort((depth, -end, place))
        self.start, self.end, self.head = (each[order] + self.origin for each in (start, end, head))
        self.depth: Ints = depth[order]
        self.given_order: Ints = order
        self.is_empty: Flags = self.start == self.end

        owners, dependents = tokens.dependents(self.head)
        inside = (dependents >= self.start[owners]) & (dependents < self.end[owners])
        self._owners, self._dependents = owners[inside], dependents[inside]

    def head_field(self, name: str) -> Labels:
        """A field of each head, which for a dropped subject is its verb."""
        return self.tokens.field(name, self.head)

    def dependents(self, chosen: Flags) -> tuple[Ints, Ints]:
        """The chosen tokens that depend on a phrase's head from within it: whose, and where."""
        keep = chosen[self._dependents]
        return self._owners[keep], self._dependents[keep]

    def first_dependent(self, chosen: Flags) -> Ints:
        owners, dependents = self.dependents(chosen)
        is_first = np.diff(owners, prepend=-1) > 0
        positions = np.full(self.count, ABSENT)
        positions[owners[is_first]] = dependents[is_first]
        return positions

    def previous(self) -> Ints:
        """The token before each phrase, within its sentence."""
        sentence_start = self.tokens.sentence_starts[self.tokens.sentence[self.head]]
        return np.where((self.start > sentence_start) & ~self.is_empty, self.start - 1, ABSENT)

    def attachment(self) -> Ints:
        """The token whose relation ties each phrase to its clause: conjuncts share the first's."""
        governor = self.tokens.governor
        first: Ints = np.where(self.tokens.related_as("conj"), governor, np.arange(len(governor)))
        while not np.array_equal(further := first[first], first):  # twice as far each time
            first = further
        return np.asarray(first[self.head])

    def next(self) -> Ints:
        """The token after each phrase, within its sentence."""
        sentences = np.append(self.tokens.sentence, ABSENT)
        return np.where(sentences[self.end] == sentences[self.head], self.end, ABSENT)

    def texts(self, start: Ints, end: Ints, field: str = "folded_form") -> Labels:
        """Some stretches of words in lower case, without punctuation."""
        is_word = ~self.tokens.has("pos", "PUNCT")
        words = self.tokens.field(field, np.flatnonzero(is_word))
        words_before = offsets_of(is_word)
        sizes = (words_before[end] - words_before[start]).clip(max=_MOST_WORDS)
        _, members = expand(words_before[start], sizes)
        strings = pa.array(words.categories, pa.large_string()).take(words.codes[members])
        lists = pa.LargeListArray.from_arrays(offsets_of(sizes), strings)
        return labels(pc.binary_join(lists, pa.scalar(" ", pa.large_string())))
