"""The words around each mention."""

from corefeat.features.comparisons import both_known
from corefeat.features.registry import Group
from corefeat.features.values import TERNARY, Column, only_where
from corefeat.mentions.table import Mentions

context = Group("context")


@context.each("PREVIOUS_WORD", None)
def previous_word(mention: Mentions) -> Column:
    """The token before {m}.

    Conjunctions, prepositions and punctuation show how it is tied in.
    """
    return mention.words.previous


@context.each("NEXT_WORD", None)
def next_word(mention: Mentions) -> Column:
    """The token after {m}.

    "It seems" refers to nothing, and "she said" to the last speaker.
    """
    return mention.words.next


@context.each("FIRST_WORD", None)
def first_word(mention: Mentions) -> Column:
    """{m}'s first token.

    It is the determiner or the title, even where there is no syntax.
    """
    return mention.words.first


@context.each("LAST_WORD", None)
def last_word(mention: Mentions) -> Column:
    """{m}'s last token.

    Adjectives such as "mentioned" and "next" say whether to look back.
    """
    return mention.words.last


@context.each("PREPOSITION", None, "syntax")
def preposition(mention: Mentions) -> Column:
    """The preposition that introduces {m}.

    "In" takes places and times, and "according to" takes speakers.
    """
    return mention.syntax.preposition


@context.each("GOVERNOR", None, "lemmas", "syntax")
def governor(mention: Mentions) -> Column:
    """The lemma of the word that {m} depends on.

    A verb tells what its subject can be, and "added" that it has spoken before.
    """
    return mention.syntax.governor_lemma


@context.each("GOVERNOR_POS", None, "pos", "syntax")
def governor_pos(mention: Mentions) -> Column:
    """The part of speech of the word that {m} depends on.

    The arguments of verbs are more prominent than those of nouns.
    """
    return mention.syntax.governor_pos


@context.pair("GOVERNOR_MATCH", TERNARY, "lemmas", "syntax")
def governor_match(m1: Mentions, m2: Mentions) -> Column:
    """They depend on words with the same lemma; ? if either heads its sentence.

    "Ruiz's resignation" comes back as "her resignation".
    """
    left, right = m1.syntax.governor_lemma, m2.syntax.governor_lemma
    return only_where(both_known(left, right), left == right)


@context.pair("SENTENCE_OVERLAP", int, "lemmas", "pos")
def sentence_overlap(m1: Mentions, m2: Mentions) -> Column:
    """How many content words their sentences share.

    Sentences about one event have the same participants.
    """
    return m1.words.sentence.shared(m2.words.sentence)
