"""Speakers and quotations."""

from corefeat.features.comparisons import both_known
from corefeat.features.registry import Group
from corefeat.features.values import BOOLEAN, TERNARY, Column, only_where
from corefeat.mentions.table import Mentions

dialogue = Group("dialogue")


@dialogue.pair("SPEAKER_MATCH", TERNARY)
def speaker_match(m1: Mentions, m2: Mentions) -> Column:
    """The same speaker utters both; ? unless the corpus names both speakers.

    One speaker's "I" is the other's "you".
    """
    left, right = m1.discourse.speaker, m2.discourse.speaker
    return only_where(both_known(left, right), left == right)


@dialogue.pair("TURN_DIST", int)
def turn_distance(m1: Mentions, m2: Mentions) -> Column:
    """How often the speaker changes between the two, as names or leading dashes show.

    "You" is usually whoever spoke last.
    """
    return abs(m2.discourse.turn - m1.discourse.turn)


@dialogue.pair("QUOTED_ANTECEDENT", BOOLEAN, "pos")
def antecedent_in_quotes(m1: Mentions, m2: Mentions) -> Column:
    """m1's head stands between quotation marks.

    With QUOTED_ANAPHOR, it shows where "he" turns into "I", and back.
    """
    return m1.discourse.is_quoted


@dialogue.pair("QUOTED_ANAPHOR", BOOLEAN, "pos")
def anaphor_in_quotes(m1: Mentions, m2: Mentions) -> Column:
    """m2's head stands between quotation marks.

    Unlike QUOTES, it follows a speech over several sentences in a text with unmatched marks.
    """
    return m2.discourse.is_quoted


@dialogue.pair("QUOTE_DIST", int, "pos")
def quotation_distance(m1: Mentions, m2: Mentions) -> Column:
    """How often the text enters or leaves a quotation between the two.

    Within one quotation the speaker is the same, and in a dialogue the speakers alternate.
    """
    return abs(m2.discourse.quotation - m1.discourse.quotation)


@dialogue.pair("GENRE", None)
def genre(m1: Mentions, m2: Mentions) -> Column:
    """The document's genre.

    "You" is one reader throughout a guide, and changes with each turn of a conversation.
    """
    return m2.discourse.genre
