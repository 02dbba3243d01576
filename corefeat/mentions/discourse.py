"""Each mention's place in its document: who speaks, and what has been mentioned so far."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from corefeat.arrays import Flags, Ints, offsets_of
from corefeat.document import UNKNOWN
from corefeat.mentions.columns import Labels, labels
from corefeat.mentions.groups import Groups
from corefeat.mentions.rows import Table
from corefeat.mentions.speech import events_until, opens_turn, quoted_tokens, speakers_of

if TYPE_CHECKING:
    from corefeat.mentions.grammar import Grammar
    from corefeat.mentions.table import Mentions


@dataclass(frozen=True, eq=False, repr=False)
class Discourse(Table):
    """The columns that end in `_before` count the document's earlier mentions of some kind."""

    genre: Labels
    speaker: Labels
    turn: Ints
    quotation: Ints
    is_quoted: Flags
    is_person: Flags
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
    def of(cls, mentions: "Mentions", grammar: "Grammar") -> Self:
        phrases = grammar.phrases
        tokens, document = phrases.tokens, mentions.document_index
        first = np.arange(phrases.count) - mentions.position
        sentence = tokens.sentence[phrases.head]
        speakers, is_quoted = speakers_of(tokens), quoted_tokens(tokens)

        def before(flags: Any) -> Ints:
            totals = offsets_of(flags)
            return np.asarray(totals[:-1] - totals[first])

        is_he_or_she = mentions.gender.isin(["masculine", "feminine"])
        is_he_or_she &= grammar.profile.has_natural_gender
        is_named_person = mentions.name_type == "person"
        head = grammar.naming_word(phrases.head)
        is_singular = mentions.number == "singular"
        heads = Groups(document, mentions.head_lemma.codes)
        every_token = np.arange(len(tokens.document))
        uses = Groups(tokens.document, tokens.field("folded_lemma", every_token).codes)
        return cls(
            genre=labels([each.genre or UNKNOWN for each in tokens.documents])[document],
            speaker=speakers[sentence],
            turn=events_until(tokens, opens_turn(tokens, speakers), phrases.head),
            quotation=events_until(tokens, is_quoted != np.roll(is_quoted, 1), phrases.head),
            is_quoted=is_quoted[phrases.head],
            is_person=is_named_person
            | (mentions.is_pronoun & (is_he_or_she | (mentions.person != "3"))),
            place_in_sentence=Groups(document, mentions.sentence).ranks,
            head_repeats=heads.sizes,
            word_uses_before=uses.ranks[head],
            word_uses=uses.sizes[head],
            same_head_before=heads.ranks,
            same_text_before=Groups(document, mentions.text.codes).ranks,
            subjects_before=before(mentions.function == "subject"),
            persons_before=before(is_named_person),
            singulars_before=before(is_singular),
            plurals_before=before(mentions.number == "plural"),
            masculines_before=before(mentions.gender == "masculine"),
            feminines_before=before(mentions.gender == "feminine"),
        )
