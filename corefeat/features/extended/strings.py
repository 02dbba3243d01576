"""String, alias and modifier overlap."""

import numpy as np

from corefeat.arrays import Flags, Ints
from corefeat.features.comparisons import RELATIONS, both_known, set_relation
from corefeat.features.registry import Group
from corefeat.features.values import BOOLEAN, TERNARY, Column, only_where
from corefeat.mentions.table import Mentions

strings = Group("strings")


def _both_overt(m1: Mentions, m2: Mentions) -> Flags:
    return ~(m1.is_elliptical | m2.is_elliptical)


@strings.pair("STR_MATCH", TERNARY)
def string_match(m1: Mentions, m2: Mentions) -> Column:
    """The words match but for an article or demonstrative; ? if either is a dropped subject.

    "A licence" comes back as "the licence".
    """
    return only_where(_both_overt(m1, m2), m1.words.bare_text == m2.words.bare_text)


@strings.pair("EXACT_MATCH", TERNARY)
def exact_match(m1: Mentions, m2: Mentions) -> Column:
    """All the words are the same; ? if either is a dropped subject.

    Two indefinites with the same noun are two things, and two definites usually one.
    """
    return only_where(_both_overt(m1, m2), m1.text == m2.text)


@strings.pair("CORE_MATCH", TERNARY)
def core_match(m1: Mentions, m2: Mentions) -> Column:
    """The words match from the determiner to a comma or clause; ? if either is a dropped subject.

    What is said in passing is not said again.
    """
    return only_where(_both_overt(m1, m2), m1.words.core_text == m2.words.core_text)


@strings.pair("HEAD_FORM_MATCH", TERNARY, "syntax")
def head_form_match(m1: Mentions, m2: Mentions) -> Column:
    """The heads are written alike, pronouns included; ? if either has no head of its own.

    It tells a singular from its plural, and covers what HEAD_MATCH leaves out.
    """
    return only_where(both_known(m1.head_form, m2.head_form), m1.head_form == m2.head_form)


@strings.pair("ALIAS", BOOLEAN, "pos")
def alias(m1: Mentions, m2: Mentions) -> Column:
    """One's name has only words of the other's, or is its acronym.

    A name is given in full once, and shortened from then on.
    """
    left, right = m1.words.names, m2.words.names
    is_part = left.shared(right) == np.minimum(left.sizes, right.sizes).clip(min=1)
    spells = m1.spelled_acronyms.contains(m2.acronym) | m2.spelled_acronyms.contains(m1.acronym)
    found: Flags = is_part | spells
    return found


@strings.pair("NAME_MATCH", TERNARY, "pos")
def name_match(m1: Mentions, m2: Mentions) -> Column:
    """The same name heads each, or is in apposition to it; ? unless both have a name.

    "The minister, Ana Ruiz" is "Ana Ruiz", though the heads differ.
    """
    return only_where(both_known(m1.words.name, m2.words.name), m1.words.name == m2.words.name)


@strings.pair("SURNAME_MATCH", TERNARY, "pos")
def surname_match(m1: Mentions, m2: Mentions) -> Column:
    """Their names end in the same word; ? unless both have a name.

    People are called by their last name, while a shared first name says little.
    """
    left, right = m1.words.surname, m2.words.surname
    return only_where(both_known(left, right), left == right)


@strings.pair("NAME_WORDS", RELATIONS, "pos")
def name_words(m1: Mentions, m2: Mentions) -> Column:
    """How the words of their own names relate; ? if neither has a name.

    A later name may leave words out, but seldom adds any.
    """
    return set_relation(m1.words.names, m2.words.names)


@strings.pair("INNER_NAMES", RELATIONS, "pos")
def inner_names(m1: Mentions, m2: Mentions) -> Column:
    """How the words of all names within them relate; ? if neither holds a name.

    The coast of Peru is not the coast of Chile.
    """
    return set_relation(m1.words.inner_names, m2.words.inner_names)


@strings.pair("NOUNS", RELATIONS, "lemmas", "syntax")
def nouns(m1: Mentions, m2: Mentions) -> Column:
    """How their common nouns, heads and appositions, relate; ? if neither has one.

    "Ruiz, the minister" comes back as "the minister".
    """
    return set_relation(m1.words.nouns, m2.words.nouns)


@strings.pair("MODIFIERS", RELATIONS, "lemmas", "syntax")
def modifiers(m1: Mentions, m2: Mentions) -> Column:
    """How their heads' adjectives, complements and conjuncts relate; ? if neither has any.

    An anaphor drops modifiers, and a new modifier marks a new thing.
    """
    return set_relation(m1.words.modifiers, m2.words.modifiers)


@strings.pair("NUMBERS", RELATIONS, "pos")
def numbers(m1: Mentions, m2: Mentions) -> Column:
    """How the numbers within them relate; ? if neither holds one.

    The election of 1996 is not that of 2000.
    """
    return set_relation(m1.words.numbers, m2.words.numbers)


@strings.pair("WORDS_SHARED", int, "lemmas", "pos")
def words_shared(m1: Mentions, m2: Mentions) -> Column:
    """How many content words they share.

    A description can be repeated under another head.
    """
    return m1.words.content.shared(m2.words.content)


@strings.pair("WORDS_NEW", int, "lemmas", "pos")
def words_new(m1: Mentions, m2: Mentions) -> Column:
    """How many of m2's content words m1 lacks.

    An anaphor brings little that is new.
    """
    return m2.words.content.sizes - m1.words.content.shared(m2.words.content)


@strings.pair("MODIFIERS_NEW", int, "lemmas", "syntax")
def modifiers_new(m1: Mentions, m2: Mentions) -> Column:
    """How many of m2's modifiers are nowhere in m1's sentence.

    What the antecedent's sentence said of it can turn into a modifier.
    """
    return m2.words.modifiers.sizes - m1.words.sentence.shared(m2.words.modifiers)


@strings.pair("STEMS_SHARED", int, "lemmas", "pos")
def stems_shared(m1: Mentions, m2: Mentions) -> Column:
    """How many of their content words begin with the same four letters.

    "The government of France" is "the French government", in many languages to the letter.
    """
    return m1.words.stems.shared(m2.words.stems)


@strings.pair("HEAD_INSIDE", BOOLEAN, "lemmas", "syntax")
def head_inside(m1: Mentions, m2: Mentions) -> Column:
    """m2's head is among m1's words.

    "The city of Lyon" comes back as "Lyon", and "a group of miners" as "the miners".
    """
    return m1.words.content.overlaps(m2.words.head)


@strings.pair("HEAD_AROUND", BOOLEAN, "lemmas", "syntax")
def head_around(m1: Mentions, m2: Mentions) -> Column:
    """m1's head, or a word with its first four letters, is among m2's words.

    "Peru" comes back as "the Peruvian side".
    """
    return m1.words.head_stem.overlaps(m2.words.stems)


@strings.pair("HEAD_SIMILARITY", int, "lemmas", "syntax")
def head_similarity(m1: Mentions, m2: Mentions) -> Column:
    """The tenths of the shorter head's letter trigrams that the other head has.

    It finds the parts of compounds, derived words and variant spellings.
    """
    left, right = m1.words.trigrams, m2.words.trigrams
    shorter: Ints = np.minimum(left.sizes, right.sizes).clip(min=1)
    return 10 * left.shared(right) // shorter
