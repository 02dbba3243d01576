"""Comparisons that several features share."""

from corefeat.arrays import Flags
from corefeat.document import UNKNOWN
from corefeat.mentions.columns import Labels, Sets, first_that_holds
from corefeat.mentions.table import Mentions

RELATIONS = ("equal", "m2-fewer", "m2-more", "overlap", "disjoint", "m1-only", "m2-only", UNKNOWN)


def set_relation(left: Sets, right: Sets) -> Labels:
    """One of `RELATIONS`, between m1's set and m2's."""
    shared, first, second = left.shared(right), left.sizes, right.sizes
    return first_that_holds(
        RELATIONS,
        (first + second == 0, UNKNOWN),
        (second == 0, "m1-only"),
        (first == 0, "m2-only"),
        (shared == 0, "disjoint"),
        (first + second == 2 * shared, "equal"),
        (shared == second, "m2-fewer"),
        (shared == first, "m2-more"),
        otherwise="overlap",
    )


def both_known(left: Labels, right: Labels) -> Flags:
    known: Flags = (left != UNKNOWN) & (right != UNKNOWN)
    return known


def agree(left: Labels, right: Labels) -> Flags:
    """Values agree unless they clash: an unmarked one agrees with any."""
    compatible: Flags = (left == right) | ~both_known(left, right)
    return compatible


def genders_agree(m1: Mentions, m2: Mentions) -> Flags:
    """The common gender of Danish and Dutch takes in the masculine and the feminine."""
    compatible = agree(m1.gender, m2.gender)
    if (is_common := (m1.gender == "common") | (m2.gender == "common")).any():
        compatible |= is_common & (m1.gender != "neuter") & (m2.gender != "neuter")
    return compatible


def both_lexical(m1: Mentions, m2: Mentions) -> Flags:
    """Neither is pronominal or conjoined, so that each has one head with a meaning of its own."""
    return ~(m1.is_pronoun | m1.is_conjoined | m2.is_pronoun | m2.is_conjoined)
