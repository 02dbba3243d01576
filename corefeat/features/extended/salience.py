"""Salience, and competition among candidates."""

import numpy as np

from corefeat.features.registry import Group
from corefeat.features.values import Column
from corefeat.mentions.table import Mentions

salience = Group("salience")


@salience.each("SENTENCE", int)
def sentence(mention: Mentions) -> Column:
    """How many sentences come before {m}'s.

    A text introduces its protagonists first, and can refer back only later.
    """
    return mention.sentence


@salience.each("PLACE", int)
def place(mention: Mentions) -> Column:
    """How many mentions come before {m} in its sentence.

    A sentence opens with its topic.
    """
    return mention.discourse.place_in_sentence


@salience.each("HEAD_COUNT", int, "lemmas")
def head_count(mention: Mentions) -> Column:
    """How many of the document's mentions have {m}'s head.

    What is named often is what the text is about.
    """
    return mention.discourse.head_repeats


@salience.each("HEAD_SEEN", int, "lemmas")
def head_seen(mention: Mentions) -> Column:
    """How many earlier mentions have {m}'s head.

    The first use of a noun usually brings in a new entity.
    """
    return mention.discourse.same_head_before


@salience.each("TEXT_SEEN", int)
def text_seen(mention: Mentions) -> Column:
    """How many earlier mentions have {m}'s words.

    Where an exact repeat is at hand, a looser match is the wrong one.
    """
    return mention.discourse.same_text_before


@salience.pair("WORD_SEEN", int, "lemmas")
def word_seen(m1: Mentions, m2: Mentions) -> Column:
    """How often the lemma of m2's head has occurred, in a mention or not.

    A word may be familiar from a predicate or a modifier.
    """
    return m2.discourse.word_uses_before


@salience.pair("HEAD_RIVALS", int, "lemmas")
def head_rivals(m1: Mentions, m2: Mentions) -> Column:
    """How many mentions with their head come after m1, m2 included; 0 if the heads differ.

    A bare noun resumes the last thing that it could.
    """
    between = m2.discourse.same_head_before - m1.discourse.same_head_before
    return np.where(m1.head_lemma == m2.head_lemma, between, 0)


@salience.pair("SUBJECT_RIVALS", int, "functions")
def subject_rivals(m1: Mentions, m2: Mentions) -> Column:
    """How many subjects come from m1 on, before m2.

    Each new subject may take over as the topic.
    """
    return m2.discourse.subjects_before - m1.discourse.subjects_before


@salience.pair("PERSON_RIVALS", int, "names")
def person_rivals(m1: Mentions, m2: Mentions) -> Column:
    """How many named persons come from m1 on, before m2.

    "She" and "the minister" are most often the last person named.
    """
    return m2.discourse.persons_before - m1.discourse.persons_before


@salience.pair("NUMBER_RIVALS", int, "morphology")
def number_rivals(m1: Mentions, m2: Mentions) -> Column:
    """How many mentions with m2's number, by default singular, come from m1 on, before m2.

    Distance matters less where nothing in between agrees.
    """
    left, right = m1.discourse, m2.discourse
    plurals = right.plurals_before - left.plurals_before
    return np.where(m2.number == "plural", plurals, right.singulars_before - left.singulars_before)


@salience.pair("GENDER_RIVALS", int, "morphology")
def gender_rivals(m1: Mentions, m2: Mentions) -> Column:
    """How many mentions with m2's gender, masculine or feminine, come from m1 on, before m2.

    Distance matters less where nothing in between agrees.
    """
    left, right = m1.discourse, m2.discourse
    masculines = (right.masculines_before - left.masculines_before) * (m2.gender == "masculine")
    feminines = (right.feminines_before - left.feminines_before) * (m2.gender == "feminine")
    return np.asarray(masculines + feminines)
