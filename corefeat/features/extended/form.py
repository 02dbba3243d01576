"""What kind of expression each mention is: its pronoun, determiner, agreement and size."""

from corefeat.document import UNKNOWN
from corefeat.features.comparisons import both_known
from corefeat.features.registry import Group
from corefeat.features.values import BOOLEAN, TERNARY, Column, only_where
from corefeat.mentions.columns import Labels, coded, first_that_holds
from corefeat.mentions.table import GENDERS, KINDS, NAME_TYPES, NUMBERS, PERSONS, Mentions

form = Group("form")


@form.each("KIND", KINDS, "pos")
def kind(mention: Mentions) -> Column:
    """Whether {m} is a dropped subject, a pronoun, a name or another noun phrase.

    Each kind reaches back a different distance, and by different clues.
    """
    return mention.kind


@form.each("HEAD", None, "lemmas", "syntax")
def head(mention: Mentions) -> Column:
    """The lemma of {m}'s head.

    Some nouns, such as "company" and "country", nearly always refer back.
    """
    return mention.head_lemma


@form.each("HEAD_POS", None, "pos")
def head_pos(mention: Mentions) -> Column:
    """The part of speech of {m}'s head.

    Numbers, adjectives and clauses refer less often than nouns do.
    """
    return mention.pos


@form.each("PRONOUN", None, "pos")
def pronoun(mention: Mentions) -> Column:
    """The overt pronoun that {m} is, in lower case.

    The form shows case, reflexivity and animacy, which no tag set gives in full.
    """
    return mention.words.pronoun


@form.each("DETERMINER", None, "lemmas", "syntax")
def determiner(mention: Mentions) -> Column:
    """The lemma of {m}'s determiner.

    "Another" and "no" rule out an antecedent, while "said" and "both" need one.
    """
    return mention.words.determiner


@form.each("GENDER", GENDERS, "morphology")
def gender(mention: Mentions) -> Column:
    """The gender of {m}; ? if it is unmarked.

    A clash means more for some genders than for others.
    """
    return mention.gender


@form.each("NUMBER", NUMBERS, "morphology")
def number(mention: Mentions) -> Column:
    """The number of {m}; ? if it is unmarked.

    A plural can resume a singular, such as "the team", but hardly the other way round.
    """
    return mention.number


@form.each("PERSON", PERSONS[1:], "morphology")
def person(mention: Mentions) -> Column:
    """The grammatical person of {m}.

    The first and second persons follow the speaker, and not the text.
    """
    return mention.person


@form.pair("PERSON_AGR", BOOLEAN, "morphology")
def person_agreement(m1: Mentions, m2: Mentions) -> Column:
    """They are of the same grammatical person.

    While one voice speaks, an entity keeps its person.
    """
    same: Column = m1.person == m2.person
    return same


@form.pair("DEF_NP", BOOLEAN, "pos")
def is_definite(m1: Mentions, m2: Mentions) -> Column:
    """m2 has the definite article.

    It says that the reader knows the entity, perhaps from the text.
    """
    is_so: Column = m2.np_type == "article"
    return is_so


@form.pair("DEM_NP", BOOLEAN, "pos")
def is_demonstrative(m1: Mentions, m2: Mentions) -> Column:
    """m2 is or has a demonstrative.

    It points to something just mentioned.
    """
    is_so: Column = m2.np_type == "demonstrative"
    return is_so


@form.pair("PROPER_NAME", BOOLEAN, "pos")
def both_names(m1: Mentions, m2: Mentions) -> Column:
    """Both are headed by proper names.

    Two names corefer only if they look alike.
    """
    both: Column = (m1.kind == "name") & (m2.kind == "name")
    return both


def _semantic_class(mention: Mentions) -> Labels:
    classes = [UNKNOWN, *NAME_TYPES]
    return first_that_holds(
        classes,
        (mention.discourse.is_person, "person"),
        (mention.name_type.isin(["null", "other"]), UNKNOWN),
        otherwise=mention.name_type,
    )


@form.pair("SEMCLASS", TERNARY, "names")
def class_agreement(m1: Mentions, m2: Mentions) -> Column:
    """Both are persons, organisations, places, dates or amounts; ? unless both classes are known.

    An entity stays in its class, whatever it is called.
    """
    left, right = _semantic_class(m1), _semantic_class(m2)
    return only_where(both_known(left, right), left == right)


@form.each("LENGTH", int)
def length(mention: Mentions) -> Column:
    """How many tokens {m} has.

    First mentions are long, and later ones short.
    """
    return mention.words.length


@form.each("NAME_LENGTH", int, "pos")
def name_length(mention: Mentions) -> Column:
    """How many words {m}'s own name has.

    A lone surname follows a full name.
    """
    return mention.words.names.sizes


@form.each("CONJOINED", BOOLEAN, "syntax")
def is_conjoined(mention: Mentions) -> Column:
    """{m} is a coordination.

    It shares its head with its first conjunct, which is another entity.
    """
    return mention.is_conjoined


_ATTACHMENTS = [
    "+".join(
        name
        for bit, name in enumerate(("adjective", "complement", "clause", "apposition"))
        if code >> bit & 1
    )
    or "none"
    for code in range(16)
]


@form.each("ATTACHED", tuple(_ATTACHMENTS), "syntax")
def attached(mention: Mentions) -> Column:
    """Which of an adjective, a complement, a clause and an apposition {m}'s head has.

    A complement or a clause can make a phrase definite without any antecedent.
    """
    syntax = mention.syntax
    flags = (syntax.has_adjective, syntax.has_complement, syntax.has_clause, syntax.has_apposition)
    return coded(sum(each << bit for bit, each in enumerate(flags)), _ATTACHMENTS)
