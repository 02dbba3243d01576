"""The grammatical attributes of mentions. Each is worked out here once, for every format."""

import re
from collections.abc import Sequence

import numpy as np

from corefeat.arrays import Flags, Ints
from corefeat.document import UNKNOWN
from corefeat.languages import Profile
from corefeat.mentions import table
from corefeat.mentions.columns import Labels, first_that_holds, labels
from corefeat.mentions.phrases import Phrases
from corefeat.mentions.tokens import ABSENT

# A relation's subtypes count as it does, unless they are named before it.
_FUNCTIONS = {
    "nsubj": "subject",
    "obj": "d-obj",
    "iobj": "i-obj",
    "obl:arg": "prep-obj",
    "obl:agent": "agent",
    "obl:sent": "sent-adjunct",
    "obl": "adjunct",
    "xcomp:attr": "attribute",
    "xcomp": "pred-comp",
}
_MODIFIERS = ("amod", "nmod", "acl", "appos", "compound")


class Grammar:
    def __init__(self, phrases: Phrases, profile: Profile) -> None:
        tokens = phrases.tokens
        self.phrases, self.tokens, self.profile = phrases, tokens, profile
        self._clitics = self._find_clitics()
        # Dropped subjects and unsplit clitics are pronouns with no token of their own.
        self._is_in_verb = phrases.is_empty.copy()
        self._is_in_verb[list(self._clitics)] = True
        self.head = np.where(self._is_in_verb, ABSENT, phrases.head)
        self.pos, self._word_type = (tokens.field(name, self.head) for name in ("pos", "word_type"))

        self.is_conjoined: Flags = phrases.first_dependent(tokens.related_as("conj")) != ABSENT
        # A determiner that heads a phrase stands for a noun, as in "el de Juan" and "su".
        self.is_pronoun = (self.pos.isin(["PRON", "DET"]) | self._is_in_verb) & ~self.is_conjoined
        is_modifier = tokens.related_as(*_MODIFIERS) & ~tokens.related_as("nmod:poss")
        self.modifiers = phrases.dependents(is_modifier)
        self.is_modified = np.bincount(self.modifiers[0], minlength=phrases.count) > 0
        self.determiner = self._find_determiners()
        # In "Ann's dogs" and "his sister", what stands for the determiner describes the owner.
        self._is_owned = np.append(tokens.related_as("nmod:poss"), False)[self.determiner]
        self._previous = phrases.previous()
        self._attachment = phrases.attachment()
        self.is_apposition = tokens.related_as("appos")[self._attachment] & ~self._is_in_verb
        # A possessive on its own refers to the owner, though it agrees with the thing owned.
        self._is_possessor = (self._word_type == "possessive") & (phrases.end - phrases.start == 1)

    def _find_clitics(self) -> dict[int, str]:
        """The mentions that are a lone verb with a pronoun attached, and that pronoun."""
        if self.profile.clitic_pattern is None:
            return {}
        pattern, phrases = re.compile(self.profile.clitic_pattern), self.phrases
        is_lone_verb = (phrases.head_field("pos") == "VERB") & (phrases.end - phrases.start == 1)
        verbs = np.flatnonzero(is_lone_verb)
        matches = map(pattern.search, self.tokens.field("folded_form", phrases.head[verbs]))
        return {int(verb): match[1] for verb, match in zip(verbs, matches, strict=True) if match}

    def _with_clitics(self, values: Labels, field: str, default: str) -> Labels:
        found = [self.profile.clitics[each].get(field, default) for each in self._clitics.values()]
        values[np.array(list(self._clitics), np.int64)] = found
        return values

    def _find_determiners(self) -> Ints:
        """The first definite one if there is one, as in "todos los", else the first of any."""
        tokens, phrases = self.tokens, self.phrases
        is_determiner = tokens.related_as("det", "nummod", "nmod:poss")
        is_definite = tokens.has("word_type", "article", "demonstrative", "possessive")
        definite = phrases.first_dependent(is_determiner & is_definite)
        found = np.where(definite != ABSENT, definite, phrases.first_dependent(is_determiner))
        # Without syntax, a phrase's first word is its determiner if it can be one.
        is_unparsed = (tokens.governor[phrases.head] == phrases.head) & (found == ABSENT)
        first = np.where(is_unparsed & (phrases.start < phrases.head), phrases.start, ABSENT)
        can_be = tokens.field("pos", first).isin(["DET", "NUM"])
        return np.where(can_be | (tokens.field("word_type", first) == "possessive"), first, found)

    def naming_word(self, heads: Ints) -> Ints:
        """Universal Dependencies head a name by its first word; "Holmes" repeats its last."""
        if not self.profile.is_head_final:
            return heads
        owners, words = self.phrases.dependents(
            self.tokens.related_as("flat") & self.tokens.has("pos", "PROPN")
        )
        last = heads.copy()
        np.maximum.at(last, owners, words)
        return np.where((self.pos == "PROPN") & (heads != ABSENT), last, heads)

    def spelled_from(self, heads: Ints) -> Ints:
        """Where an acronym's letters start: at the head, or at the first word of a name it ends."""
        start = self.phrases.start
        first = start + self.tokens.field("pos", np.minimum(start, self.phrases.head)).isin(["DET"])
        is_name = (self.pos == "PROPN") & (heads != ABSENT) & self.profile.is_head_final
        return np.where(is_name, np.minimum(first, heads), heads)

    def _follows(self, field: str, values: list[str]) -> Flags:
        return self.tokens.field(field, self._previous).isin(values)

    def _follows_contraction(self) -> Flags:
        """A preposition holds the article: "del", or the end of a multiword such as "junto_al"."""
        previous = self.tokens.field("folded_form", self._previous)
        endings = tuple(f"_{each}" for each in self.profile.prepositions_with_article)
        is_fused = np.asarray(("_" + previous.categories).str.endswith(endings)).take(
            previous.codes
        )
        # Where the contraction is split in two words, a span may still leave its article out.
        is_article = self._follows("word_type", ["article"])
        is_own: Flags = self.tokens.governor[self._previous] == self.phrases.head
        return (
            is_fused | (is_article & is_own) if self.profile.prepositions_with_article else is_fused
        )

    def _agreement(self, field: str, categories: Sequence[str]) -> Labels:
        """Gender, number or person: the head's, else the determiner's."""
        own = self.phrases.head_field(field)
        determiner = self.tokens.field(field, np.where(self._is_owned, ABSENT, self.determiner))
        values = first_that_holds(categories, (own == UNKNOWN, determiner), otherwise=own)
        return self._with_clitics(values, field, UNKNOWN)

    def gender(self) -> Labels:
        gender = self._agreement("gender", table.GENDERS)
        owners, conjuncts = self.phrases.dependents(self.tokens.related_as("conj"))
        of_conjuncts = self.tokens.field("gender", conjuncts).set_categories(table.GENDERS)
        gender[owners[of_conjuncts != gender[owners]]] = UNKNOWN
        return first_that_holds(
            table.GENDERS,
            (self.phrases.is_empty, UNKNOWN),
            (self._is_possessor, self.phrases.head_field("possessor_gender")),
            otherwise=gender,
        )

    def number(self) -> Labels:
        return first_that_holds(
            table.NUMBERS,
            (self.is_conjoined, "plural"),
            (self._is_possessor, self.phrases.head_field("possessor_number")),
            otherwise=self._agreement("number", table.NUMBERS),
        )

    def person(self) -> Labels:
        person = self._agreement("person", table.PERSONS)
        person[~self.is_pronoun | (person == UNKNOWN)] = "3"
        return person

    def name_type(self) -> Labels:
        name_type = self.tokens.field("name_type", self.head)
        is_unnamed = name_type == UNKNOWN
        return first_that_holds(table.NAME_TYPES, (is_unnamed, "null"), otherwise=name_type)

    def np_type(self) -> Labels:
        determiner_type = self.tokens.field("word_type", self.determiner)
        has_own_type = self._word_type != UNKNOWN
        return first_that_holds(
            table.NP_TYPES,
            (self._is_in_verb, "personal"),
            (self.is_pronoun & has_own_type, self._word_type),
            (self._follows_contraction(), "article"),
            (self._is_owned, "possessive"),
            (determiner_type != UNKNOWN, determiner_type),
            (self.tokens.field("pos", self.determiner) == "NUM", "numeral"),
            (self.pos == "NUM", "numeral"),
            (self.pos == "PROPN", "proper"),
            (has_own_type, self._word_type),
            otherwise="common",
        )

    def pronoun_type(self, person: Labels) -> Labels:
        word_type = self._word_type
        is_personal = (word_type == "personal") | self._is_in_verb
        return first_that_holds(
            table.PRONOUN_TYPES,
            (~self.is_pronoun, UNKNOWN),
            (self.phrases.is_empty, "elliptical"),
            (is_personal & (person == "3"), "3-person"),
            (is_personal, "non-3-person"),
            (word_type == "numeral", "numeric"),
            (word_type.isin(["demonstrative", "possessive", "indefinite"]), word_type),
            otherwise="other",
        )

    def pronoun_form(self) -> Labels:
        """Each overt pronoun in lower case. That of an unsplit clitic is the verb's ending."""
        forms = self.tokens.field("folded_form", np.where(self.is_pronoun, self.head, ABSENT))
        forms = forms.add_categories(sorted({*self._clitics.values()} - {*forms.categories}))
        forms[np.array(list(self._clitics), np.int64)] = list(self._clitics.values())
        return forms

    def kind(self) -> Labels:
        return first_that_holds(
            table.KINDS,
            (self.phrases.is_empty, "elliptical"),
            (self.is_pronoun, "pronoun"),
            (self.pos == "PROPN", "name"),
            otherwise="nominal",
        )

    def function(self) -> Labels:
        tokens, at = self.tokens, self._attachment
        cases = [(tokens.related_as(name)[at], function) for name, function in _FUNCTIONS.items()]
        # Universal Dependencies make a copula's predicate the head of its clause.
        cases.insert(0, (tokens.governs("cop")[at], "attribute"))
        function = first_that_holds(
            table.FUNCTIONS, (self.phrases.is_empty, "subject"), *cases, otherwise="no function"
        )
        return self._with_clitics(function, "function", "d-obj")

    def verb(self, function: Labels) -> Ints:
        """The lexical verb of which each mention is an argument or adjunct."""
        tokens, head = self.tokens, self.phrases.head
        own_verb = np.where(tokens.related_as("aux")[head], tokens.governor[head], head)
        verb = np.where(self._is_in_verb, own_verb, tokens.governor[self._attachment])
        copulas = np.flatnonzero(tokens.related_as("cop"))
        stands_for = np.arange(len(tokens.governor))
        stands_for[tokens.governor[copulas]] = copulas
        is_predicate = (stands_for[self._attachment] != self._attachment) & ~self._is_in_verb
        verb = stands_for[np.where(is_predicate, self._attachment, verb)]
        is_verbal = tokens.has("pos", "VERB", "AUX", "ADJ")[verb]  # participles are adjectives
        return np.where(is_verbal & (function != "no function"), verb, ABSENT)

    def numeral(self) -> Labels:
        """The number that counts each mention, in digits where the profile knows the word."""
        counter = self.phrases.first_dependent(self.tokens.related_as("nummod"))
        is_numeral = (self.pos == "NUM") | (self._word_type == "numeral")
        counter = np.where(is_numeral & (counter == ABSENT), self.head, counter)
        words = self.tokens.field("folded_lemma", counter)
        words = words.remove_unused_categories()
        digits = [str(self.profile.numerals.get(word, word)) for word in words.categories]
        return labels(digits)[words.codes]

    def is_attributive_noun(self, np_type: Labels, number: Labels) -> Flags:
        """A bare singular noun after "of", as in "sistema de educación"."""
        is_bare: Flags = (np_type == "common") & (self.pos == "NOUN") & (number == "singular")
        return is_bare & self._follows("folded_form", self.profile.attributive_prepositions)

    def is_attributive_name(self) -> Flags:
        """A name right after the common noun that it qualifies, as in "calle Mayor"."""
        is_bare_name = (self.pos == "PROPN") & (self.head == self.phrases.start)
        qualifies: Flags = is_bare_name & (self.tokens.governor[self.head] == self._previous)
        return qualifies & self._follows("pos", ["NOUN"])
