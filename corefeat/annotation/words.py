"""A spaCy document's words, in lists that the conversions change in place."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    from spacy.tokens import Doc


@dataclass
class Words:
    """Positions count words, and white space is none. A root governs itself."""

    language: str
    places: list[int]
    """Each word's index in the spaCy document."""
    forms: list[str]
    lemmas: list[str]
    parts_of_speech: list[str]
    tags: list[str]
    features: list[str]
    governors: list[int]
    relations: list[str]
    names: list[str]
    """The label of the named entity that each word is in, if any."""
    sentence_ends: list[int]

    @classmethod
    def of(cls, doc: "Doc") -> Self:
        strings = doc.vocab.strings
        places = [token.i for token in doc if not token.is_space]
        labels = doc.to_array(["ORTH", "LEMMA", "POS", "TAG", "MORPH", "DEP", "ENT_TYPE"])
        forms, lemmas, parts, tags, features, relations, names = (
            [strings[code] for code in column] for column in labels[places].T.tolist()
        )
        offsets, starts = doc.to_array(["HEAD", "SENT_START"]).astype(int).T
        heads = [at + offset for at, offset in enumerate(offsets.tolist())]
        sentences = (starts == 1).cumsum()[places].tolist()
        ends = [at for at in range(1, len(places)) if sentences[at] != sentences[at - 1]]
        words = cls(
            doc.lang_,
            places,
            forms,
            lemmas,
            parts,
            tags,
            features,
            _governors_among(places, heads),
            relations,
            names,
            [*ends, len(places)] if places else [],
        )
        words.join_roots()
        return words

    def join_roots(self) -> None:
        """Give each sentence one root: its first that is no punctuation mark."""
        for start, end in zip([0, *self.sentence_ends], self.sentence_ends, strict=False):
            roots = [at for at in range(start, end) if self.governors[at] == at]
            root = min(roots, key=lambda at: self.parts_of_speech[at] == "PUNCT")
            for at in roots:
                self.governors[at] = root
                self.relations[at] = "punct" if self.parts_of_speech[at] == "PUNCT" else "parataxis"
            self.relations[root] = "root"


def _governors_among(places: list[int], heads: list[int]) -> list[int]:
    """For each kept word, the nearest kept one above it or else itself, counted among the kept."""
    position = {place: at for at, place in enumerate(places)}
    governors = []
    for at, place in enumerate(places):
        above = heads[place]
        while above not in position and heads[above] != above:
            above = heads[above]
        governors.append(position.get(above, at))
    return governors
