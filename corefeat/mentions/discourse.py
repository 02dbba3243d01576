"""Each mention's place in its document: who speaks, and what has been mentioned so far."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from corefeat.arrays import Ints, offsets_of
from corefeat.document import UNKNOWN
from corefeat.mentions.columns import Labels, labels
from corefeat.mentions.groups import Groups
from corefeat.mentions.phrases import Phrases
from corefeat.mentions.rows import Table

if TYPE_CHECKING:
    from corefeat.mentions.table import Mentions


@dataclass(frozen=True, eq=False, repr=False)
class Discourse(Table):
    """The columns that end in `_before` count the document's earlier mentions of some kind."""

    genre: Labels
    speaker: Labels
    turn: Ints
    quotation: Ints
    place_in_sentence: Ints

    head_repeats: Ints
    word_uses_before: Ints
    word_uses: Ints
    same_head_before: Ints
    same_text_before: Ints
    subjects_before: Ints
    persons_before: Ints
    singulars_before: Ints
    plurals_before: Ints
    masculines_before: Ints
    feminines_before: Ints

    @classmethod
    def of(cls, mentions: "Mentions", phrases: Phrases) -> Self:
        tokens, document = phrases.tokens, mentions.document
        first = np.arange(phrases.count) - mentions.position
        sentence = tokens.sentence[phrases.head]
        speakers = labels(
            [
                name or UNKNOWN
                for each in tokens.documents
                for name in each.speakers or [UNKNOWN] * len(each.sentence_ends)
            ]
        )

        def before(flags: Any) -> Ints:
            totals = offsets_of(flags)
            return np.asarray(totals[:-1] - totals[first])

        def changes(values: Any) -> Ints:
            is_new = (values != np.roll(values, 1)) & (mentions.position > 0)
            return np.asarray(before(is_new) + is_new)

        is_singular = mentions.number == "singular"
        heads = Groups(document, mentions.head_lemma.codes)
        every_token = np.arange(len(tokens.document))
        uses = Groups(tokens.document, tokens.field("folded_lemma", every_token).codes)
        return cls(
            genre=labels([each.genre or UNKNOWN for each in tokens.documents])[document],
            speaker=speakers[sentence],
            turn=changes(speakers.codes[sentence]),
            quotation=changes(mentions.in_quotes),
            place_in_sentence=Groups(document, mentions.sentence).ranks,
            head_repeats=heads.sizes,
            word_uses_before=uses.ranks[phrases.head],
            word_uses=uses.sizes[phrases.head],
            same_head_before=heads.ranks,
            same_text_before=Groups(document, mentions.text.codes).ranks,
            subjects_before=before(mentions.function == "subject"),
            persons_before=before(mentions.name_type == "person"),
            singulars_before=before(is_singular),
            plurals_before=before(mentions.number == "plural"),
            masculines_before=before(mentions.gender == "masculine"),
            feminines_before=before(mentions.gender == "feminine"),
        )
