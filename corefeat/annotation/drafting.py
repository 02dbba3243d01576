"""From a spaCy document to a draft, through what the CoNLL-U reader knows of tags."""

from typing import TYPE_CHECKING, NamedTuple

from corefeat.annotation.words import Words
from corefeat.formats.conllu.table import Columns
from corefeat.formats.conllu.words import tokens_of
from corefeat.formats.drafts import Draft

if TYPE_CHECKING:
    from spacy.tokens import Doc


class Drafted(NamedTuple):
    draft: Draft
    """It has no tokens if the text is all white space."""
    places: list[int]
    """Each of the draft's tokens as an index into the spaCy document."""


def draft_of(doc: "Doc") -> Drafted:
    """A parsed document in Universal Dependencies, without its white space."""
    words = Words.of(doc)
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
        language=doc.lang_,
    )
    return Drafted(draft, words.places)
