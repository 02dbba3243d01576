"""From a spaCy document to a draft, through what the CoNLL-U reader knows of tags."""

from typing import TYPE_CHECKING, NamedTuple

from corefeat.annotation.clearnlp import to_universal
from corefeat.annotation.mending import mend
from corefeat.annotation.names import with_agreed_names
from corefeat.annotation.words import Words
from corefeat.formats.conllu.ancora import add_agreement
from corefeat.formats.conllu.table import Columns
from corefeat.formats.conllu.words import tokens_of
from corefeat.formats.drafts import Draft

if TYPE_CHECKING:
    from spacy.tokens import Doc

_UNIVERSAL_ONLY = frozenset(["obj", "obl", "cop", "nmod:poss", "flat", "acl:relcl"])
"""A user's English model may have been trained on Universal Dependencies."""


class Drafted(NamedTuple):
    draft: Draft
    """It has no tokens if the text is all white space."""
    places: list[int]
    """Each of the draft's tokens as an index into the spaCy document."""


def draft_of(doc: "Doc") -> Drafted:
    """A parsed document in Universal Dependencies, without its white space."""
    words = universal_words(doc)
    draft = draft_from(words)
    draft.tokens = with_agreed_names(draft.tokens)
    return Drafted(draft, words.places)


def universal_words(doc: "Doc") -> Words:
    words = Words.of(doc)
    if words.language == "en" and _UNIVERSAL_ONLY.isdisjoint(words.relations):
        to_universal(words)
    mend(words)
    return words


def draft_from(words: Words) -> Draft:
    columns = Columns(
        ids=(),
        forms=words.forms,
        lemmas=words.lemmas,
        parts_of_speech=words.parts_of_speech,
        tags=words.tags,
        features=words.features,
        heads=(),
        relations=words.relations,
        enhanced=(),
        misc=[name and f"NE={name}" for name in words.names],
    )
    draft = Draft(
        tokens=tokens_of(columns),
        sentence_ends=words.sentence_ends,
        governors=words.governors,
        relations=words.relations,
        language=words.language,
    )
    if words.language in ("es", "ca"):  # these models learned from AnCora's CoNLL-U
        add_agreement(draft)
    return draft
