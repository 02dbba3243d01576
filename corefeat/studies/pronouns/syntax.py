"""The syntactic context of a pronoun: its clause, what follows it, and what it could refer to."""

from bisect import bisect_right
from typing import NamedTuple

from corefeat.document import UNKNOWN, Document
from corefeat.studies.pronouns.instances import written

NONE = "-"
ANTICIPATES = "anticipates"

_CLAUSES = ("acl", "advcl", "ccomp", "csubj", "xcomp")
_PREDICATES = ("xcomp:attr", "xcomp")
_COMPLEMENTS = {"obj", "iobj", "obl:arg", "expl:pv", "ccomp", "compound:prt", *_PREDICATES}
_COPULAS = {"være", "blive", "be", "become"}
_COMPLEMENTISERS = {"at", "om", "that", "to", "whether"}
_QUOTES = {'"', "“", "”", "»", "«", "-"}
_LOOKS_BACK, _LOOKS_AHEAD = 40, 12


class _Clause(NamedTuple):
    """One that follows the pronoun."""

    opening: str
    kind: str
    may_be_anticipated: bool


class Parse:
    """A document's trees, with the questions that the features ask of them."""

    def __init__(self, document: Document) -> None:
        self._tokens, self._relations = list(document.tokens), list(document.relations)
        self._governors: list[int] = document.governors.tolist()
        self._starts: list[int] = [0, *document.sentence_ends.tolist()]
        self._children: list[list[int]] = [[] for _ in self._tokens]
        for at, governor in enumerate(self._governors):
            if governor != at and self._tokens[at].pos != "PUNCT":
                self._children[governor].append(at)

    def features(self, at: int) -> dict[str, str]:
        """Those of the pronoun at this position.

        One that holds the place of an extraposed or cleft clause seldom has an antecedent. All its
        features say only that, so that learners spend their weights on the other pronouns.
        """
        clauses = self._later_clauses(at)
        kinds = {each.kind for each in clauses}
        kind = next((k for k in ("content", "relative", "governed", "other") if k in kinds), NONE)
        features = self._neighbours(at) | self._own_clause(at, kind) | self._antecedents(at)
        features["later_opening"] = clauses[0].opening if clauses else NONE
        if any(each.may_be_anticipated for each in clauses):
            return dict.fromkeys(features, ANTICIPATES)
        return features

    def _sentence(self, at: int) -> int:
        return bisect_right(self._starts, at) - 1

    def _child(self, head: int | None, *relations: str) -> int | None:
        children = () if head is None else self._children[head]
        return next((each for each in children if self._relations[each] in relations), None)

    def _lemma(self, at: int | None) -> str:
        return NONE if at is None else self._tokens[at].lemma.casefold()

    def _word(self, at: int) -> str:
        return written(self._tokens[at]) if 0 <= at < len(self._tokens) else NONE

    def _predicate(self, at: int) -> int | None:
        """Universal Dependencies makes it the copula's head, and other schemes its dependent."""
        head = self._governors[at]
        found = head if self._child(head, "cop") is not None else self._child(head, *_PREDICATES)
        return None if found == at else found

    def _shape(self, at: int | None) -> str:
        """A phrase's category, with a noun's definiteness."""
        if at is None:
            return NONE
        if self._child(at, "case") is not None:
            return "PP"
        if (pos := self._tokens[at].pos) != "NOUN":
            return pos
        determiner = self._child(at, "det", "nmod:poss")
        kind = self._tokens[at if determiner is None else determiner].word_type
        return {UNKNOWN: "bare", "indefinite": "indefinite"}.get(kind, "definite")

    def _later_clauses(self, at: int) -> list[_Clause]:
        """Those that hang on the pronoun, on its verb or on its predicate."""
        hosts = dict.fromkeys((at, self._governors[at], self._predicate(at)))
        return [
            self._described(each, is_on_pronoun=host == at)
            for host in hosts
            for each in (() if host is None else self._children[host])
            if each > at and self._relations[each].startswith(_CLAUSES)
            if self._tokens[each].pos in ("VERB", "AUX") or self._child(each, "cop") is not None
        ]

    def _described(self, clause: int, is_on_pronoun: bool) -> _Clause:
        children, relation = self._children[clause], self._relations[clause]
        marks = [self._lemma(e) for e in children if self._relations[e] in ("mark", "case")]
        first = self._tokens[min([clause, *children])]
        if marks:
            opening = " ".join(marks)
            kind = "other" if marks[-1] not in _COMPLEMENTISERS else "governed"
            kind = "content" if opening in _COMPLEMENTISERS else kind
        elif first.word_type == "interrogative" or first.lemma.startswith(("hv", "wh")):
            opening, kind = "wh", "content"
        else:
            opening, kind = "relative" if first.word_type == "relative" else "bare", "relative"
        # The treebank's reader lifts a clause that stands apart from its pronoun to an advcl.
        is_loose = is_on_pronoun or relation.startswith(("advcl", "csubj"))
        return _Clause(opening, kind, is_loose and kind in ("content", "relative"))

    def _neighbours(self, at: int) -> dict[str, str]:
        sentence = self._sentence(at)
        end, first = self._starts[sentence + 1], self._tokens[self._starts[sentence]].form
        linkers = (
            each
            for each in range(at + 1, min(end, at + _LOOKS_AHEAD))
            if self._tokens[each].pos in ("SCONJ", "PART", "CCONJ")
            or self._tokens[each].word_type in ("relative", "interrogative")
            or self._tokens[each].form == ":"
        )
        linker = next(linkers, None)
        is_governed = linker is not None and self._tokens[linker - 1].pos == "ADP"
        return {
            "form": self._word(at),
            "word_before": self._word(at - 1),
            "word_after": self._word(at + 1),
            "second_word_after": self._word(at + 2),
            "category_after": self._tokens[at + 1].pos if at + 1 < end else NONE,
            "next_linker": self._lemma(linker) + " after preposition" * is_governed,
            "words_left": _band(end - at, 3, 6, 12),
            "opening": "text" if not sentence else "quote" if first in _QUOTES else NONE,
        }

    def _own_clause(self, at: int, later: str) -> dict[str, str]:
        """`later` is the kind of clause that follows."""
        head, relation, predicate = self._governors[at], self._relations[at], self._predicate(at)
        copula, shape = self._child(head, "cop"), self._shape(predicate)
        verb = self._lemma(head if copula is None else copula)
        auxiliaries = (e for e in self._children[head] if self._tokens[e].pos == "AUX")
        finite = next((each for each in auxiliaries if self._tokens[each].is_finite), head)
        role = f"{relation} {'before' if at < finite else 'after'}"
        before = self._tokens[self._starts[self._sentence(at)] : at]
        is_first = all(each.pos in ("PUNCT", "CCONJ") for each in before)
        place = f"{relation} {'first' if is_first else 'inside'}"
        siblings = {self._relations[each] for each in self._children[head] if each != at}
        frame = " ".join(sorted(siblings & _COMPLEMENTS)) or NONE
        preposition = self._lemma(self._child(self._child(head, "obl:arg"), "case", "mark"))
        verb_kind = "copula" if verb in _COPULAS else "verb"
        rest = "clause" if later in ("content", "relative") else "alone"
        return {
            "relation": relation,
            "role": role,
            "place": place,
            "verb": verb,
            "auxiliary": self._lemma(self._child(head, "aux", "aux:pass")),
            "adverb": self._lemma(self._child(head, "advmod")),
            "subject": NONE if relation == "nsubj" else self._shape(self._child(head, "nsubj")),
            "predicate": self._lemma(predicate),
            "predicate_shape": shape,
            "later_clause": later,
            "relation+verb": f"{relation} {verb}",
            "relation+frame": f"{relation} {frame}",
            "relation+later_clause": f"{relation} {verb_kind} {later}",
            "verb+frame": f"{verb} {frame}",
            "verb+preposition": f"{verb} {preposition}",
            "role+predicate": f"{role} {shape}",
            "role+verb_kind": f"{role} {verb_kind} {rest}",
            "place+verb_kind": f"{place} {verb_kind} {rest}",
            "place+predicate": f"{place} {shape} {rest}",
            "predicate+later_clause": f"{shape} {later}",
        }

    def _antecedents(self, at: int) -> dict[str, str]:
        """The nouns in this sentence and the one before, the nearest first."""
        start = max(self._starts[max(self._sentence(at) - 1, 0)], at - _LOOKS_BACK)
        nouns = [e for e in reversed(range(start, at)) if self._tokens[e].pos in ("NOUN", "PROPN")]
        neuters = list(filter(self._agrees, nouns))
        arguments = [e for e in neuters if self._relations[e] in ("nsubj", "obj", "xcomp:attr")]
        return {
            "neuter_distance": _band(at - neuters[0], 5, 10, 20) if neuters else NONE,
            "neuter_argument": self._relations[arguments[0]] if arguments else NONE,
            "neuter_shape": self._shape(neuters[0]) if neuters else NONE,
            "last_gender": self._tokens[nouns[0]].gender if nouns else NONE,
        }

    def _agrees(self, at: int) -> bool:
        """English nouns have no gender, so any singular one does."""
        noun = self._tokens[at]
        return noun.pos == "NOUN" and noun.number != "plural" and noun.gender in ("neuter", UNKNOWN)


def _band(number: int, *limits: int) -> str:
    return next((f"up to {each}" for each in limits if number <= each), "more")
