"""Binding and syntactic position."""

from corefeat.arrays import Flags, Ints
from corefeat.document import UNKNOWN
from corefeat.features.registry import Group
from corefeat.features.values import BOOLEAN, TERNARY, Column, only_where
from corefeat.mentions.columns import first_that_holds
from corefeat.mentions.table import Mentions

binding = Group("binding")

_CLAUSES = ("same", "m1-above", "m2-above", "sisters", "other", UNKNOWN)


def _shared_ancestors(m1: Mentions, m2: Mentions) -> Ints:
    return m1.syntax.ancestors.shared(m2.syntax.ancestors)


def _in_one_sentence(m1: Mentions, m2: Mentions) -> Flags:
    same: Flags = m1.sentence == m2.sentence
    return same


def _is_head_of(mention: Mentions, positions: Ints) -> Flags:
    """The verb that stands for a dropped subject or a clitic is not its own word."""
    found: Flags = (mention.head == positions) & (mention.pos != UNKNOWN)
    return found


@binding.pair("APPOSITIVE", BOOLEAN, "syntax")
def is_appositive(m1: Mentions, m2: Mentions) -> Column:
    """m2 stands in apposition to m1.

    Some corpora link the two, and others never do.
    """
    found: Flags = m2.is_apposition & (m2.syntax.relation != "conj")
    return found & _is_head_of(m1, m2.syntax.governor)


@binding.pair("PREDICATIVE", BOOLEAN, "functions")
def is_predicative(m1: Mentions, m2: Mentions) -> Column:
    """m1 is the subject of which m2 is predicated.

    Some corpora link the two, and others never do.
    """
    is_linked = m1.syntax.governor == m2.syntax.governor
    is_predicate = m2.function.isin(["attribute", "pred-comp"])
    found: Flags = is_linked & is_predicate & (m1.function == "subject")
    return found


@binding.pair("CLAUSE_HOST", TERNARY, "syntax")
def is_clause_host(m1: Mentions, m2: Mentions) -> Column:
    """m2 is in a clause that modifies m1's head; ? unless it is in a clause that modifies a noun.

    A relative pronoun stands for the phrase that its clause modifies.
    """
    return only_where(m2.syntax.clause_host >= 0, _is_head_of(m1, m2.syntax.clause_host))


@binding.pair("SAME_HEAD_TOKEN", BOOLEAN, "syntax")
def has_same_head(m1: Mentions, m2: Mentions) -> Column:
    """One token heads both.

    They are a coordination and its first part, or two extents of one phrase.
    """
    return _is_head_of(m1, m2.head) & _is_head_of(m2, m1.head)


@binding.pair("GOVERNS", BOOLEAN, "syntax")
def governs(m1: Mentions, m2: Mentions) -> Column:
    """m2 depends directly on m1's head.

    A thing is not its own owner or complement.
    """
    found: Flags = _is_head_of(m1, m2.syntax.governor) & (m1.head != m2.head)
    return found


@binding.pair("COARGUMENTS", BOOLEAN, "syntax")
def are_coarguments(m1: Mentions, m2: Mentions) -> Column:
    """Both depend on the same word.

    Then only a reflexive can corefer with the other.
    """
    found: Flags = (m1.syntax.governor == m2.syntax.governor) & (m1.syntax.governor >= 0)
    return found


@binding.pair("C_COMMAND", TERNARY, "syntax")
def c_commands(m1: Mentions, m2: Mentions) -> Column:
    """The word that m1 depends on is above m2; ? unless they are in one sentence.

    A phrase binds the pronouns that it commands, and cannot corefer with the names.
    """
    is_above = _shared_ancestors(m1, m2) == m1.syntax.ancestors.sizes.clip(min=1)
    return only_where(_in_one_sentence(m1, m2), is_above)


@binding.pair("STEPS_UP", int, "syntax")
def steps_up(m1: Mentions, m2: Mentions) -> Column:
    """How many words lie above m2 and not above m1.

    A pronoun looks for its antecedent outwards, clause by clause.
    """
    return m2.syntax.ancestors.sizes - _shared_ancestors(m1, m2)


@binding.pair("STEPS_DOWN", int, "syntax")
def steps_down(m1: Mentions, m2: Mentions) -> Column:
    """How many words lie above m1 and not above m2.

    A phrase buried in another branch is hard to reach.
    """
    return m1.syntax.ancestors.sizes - _shared_ancestors(m1, m2)


@binding.pair("CLAUSES", _CLAUSES, "syntax")
def clauses(m1: Mentions, m2: Mentions) -> Column:
    """How their clauses relate; ? unless they are in one sentence.

    A subordinate clause tends to take its subject from the clause just above.
    """
    left, right = m1.syntax, m2.syntax
    return first_that_holds(
        _CLAUSES,
        (~_in_one_sentence(m1, m2), UNKNOWN),
        (left.clause == right.clause, "same"),
        (left.clause == right.outer_clause, "m1-above"),
        (left.outer_clause == right.clause, "m2-above"),
        (left.outer_clause == right.outer_clause, "sisters"),
        otherwise="other",
    )


@binding.each("RELATION", None, "syntax")
def relation(mention: Mentions) -> Column:
    """The dependency relation of {m}'s head.

    It is finer than FUNCTION, and covers the phrases within phrases.
    """
    return mention.syntax.relation


@binding.each("CLAUSE_RELATION", None, "syntax")
def clause_relation(mention: Mentions) -> Column:
    """The dependency relation of {m}'s clause.

    Main clauses hold the topic, and relative clauses are soon forgotten.
    """
    return mention.syntax.clause_relation


@binding.each("CLAUSE_DEPTH", int, "syntax")
def clause_depth(mention: Mentions) -> Column:
    """How many clauses hold {m}.

    The subject of "said" outlasts the subjects of what was said.
    """
    return mention.syntax.clause_depth


@binding.each("NOUNS_ABOVE", int, "syntax")
def nouns_above(mention: Mentions) -> Column:
    """How many nouns lie above {m} within its clause.

    The complement of a noun is less prominent than the noun.
    """
    return mention.syntax.nouns_above
