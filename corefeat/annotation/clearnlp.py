"""From the ClearNLP dependencies of spaCy's English models to Universal Dependencies.

ClearNLP lets prepositions and copulas govern, chains conjuncts, and heads a name by its last word.
"""

from bisect import bisect_right
from functools import cache

from corefeat.annotation.english_tags import FINITE_TAGS, mend_tags
from corefeat.annotation.punctuation import attach_punctuation
from corefeat.annotation.tree import Tree
from corefeat.annotation.words import Words

_RENAMED = {
    "acomp": "xcomp",
    "attr": "xcomp",
    "auxpass": "aux:pass",
    "csubjpass": "csubj:pass",
    "dative": "iobj",
    "dobj": "obj",
    "intj": "discourse",
    "meta": "dep",
    "neg": "advmod",
    "nsubjpass": "nsubj:pass",
    "oprd": "xcomp",
    "poss": "nmod:poss",
    "preconj": "cc:preconj",
    "predet": "det:predet",
    "prt": "compound:prt",
    "quantmod": "advmod",
    "relcl": "acl:relcl",
    **dict.fromkeys(["prep", "agent", "pobj"], "obl"),
    "pcomp": "advcl",
}
_NOMINAL = {"NOUN", "PROPN", "PRON", "NUM", "SYM", "DET", "X"}
_ARGUMENTS = {"nsubj", "nsubjpass", "dobj", "pobj", "appos"}
_LINKING = {"case", "mark", "cc"}
_FIXED = {
    "according": "to",
    "as": "well as",
    "because": "of",
    "due": "to",
    "instead": "of",
    "out": "of",
    "prior": "to",
    "rather": "than",
    "so": "that",
    "such": "as",
}
_TAKE_OBJECT_AND_PREDICATE = {
    *("make", "let", "help", "get", "keep", "find", "consider", "see", "hear", "watch", "have"),
    *("want", "leave", "allow", "cause", "expect", "ask", "enable", "force", "call"),
}
_TITLES = {
    **dict.fromkeys(["mr", "sir", "lord", "monsieur", "uncle"], "|Gender=Masc"),
    **dict.fromkeys(["mrs", "ms", "miss", "lady", "madame", "aunt"], "|Gender=Fem"),
    **dict.fromkeys(["dr", "prof", "professor", "captain", "colonel"], ""),
}
"""With the features that each gives its name."""
_PLACES = {"here", "there", "where", "how", "why", "when", "back", "away", "home", "so", "far"}
_REPORTING = {
    *("say", "tell", "ask", "add", "write", "explain", "reply", "answer", "cry", "whisper"),
    *("shout", "note", "state", "argue", "report", "think", "know", "mean", "guess", "believe"),
    *("suppose", "claim", "exclaim", "continue"),
}


def to_universal(words: Words) -> None:
    tree = Tree(words)
    mend_tags(words)
    _modifiers(tree)
    _clauses(tree)
    _coordinations(tree)
    _prepositions(tree)
    _copulas(tree)
    _names(tree)
    _fixed_expressions(tree)
    words.relations[:] = [_RENAMED.get(each, each) for each in words.relations]
    attach_punctuation(tree)


def _is_nominal(tree: Tree, word: int) -> bool:
    return tree.words.parts_of_speech[word] in _NOMINAL or tree.relations[word] in _ARGUMENTS


def _modifiers(tree: Tree) -> None:
    """The labels that depend on the words that they join."""
    tags, relations = tree.words.tags, tree.relations
    for word in tree.having("aux", "nmod", "npadvmod", "appos"):
        relation, governor = relations[word], tree.governors[word]
        if relation == "aux" and tags[word] == "TO":
            relations[word] = "mark"
        elif tags[word] == "CD" and tags[word - 1 : word + 2 : 2] == ["-LRB-", "-RRB-"]:
            is_footnote = len(tree.words.forms[word]) <= 2
            relations[word] = "dep" if is_footnote else "nmod:unmarked"
        elif tags[word] == "$" and tags[governor] == "CD":
            tree.promote(word, governor, "nummod")
        elif relation == "nmod" and word < governor:
            relations[word] = {"CD": "nummod", "JJ": "amod"}.get(tags[word], "compound")
        elif relation == "npadvmod":
            kind = "nmod:unmarked" if _is_nominal(tree, governor) else "obl:unmarked"
            relations[word] = "compound" if tags[word + 1 : governor] == ["HYPH"] else kind


def _clauses(tree: Tree) -> None:
    words, relations = tree.words, tree.relations
    for clause in tree.having("ccomp", "relcl"):
        verb, helpers = tree.governors[clause], tree.dependents(clause, "aux", "auxpass")
        subjects = tree.dependents(clause, "nsubj", "nsubjpass")
        is_finite = any(words.tags[each] in FINITE_TAGS for each in (clause, *helpers))
        if relations[clause] == "relcl":
            relations[clause] = "relcl" if is_finite else "acl"
        elif clause < verb:
            if words.lemmas[verb] not in _REPORTING:
                _put_first(tree, clause, verb)
        elif subjects and not is_finite and words.lemmas[verb] in _TAKE_OBJECT_AND_PREDICATE:
            tree.attach(subjects[0], verb, "dobj")  # as in "made her laugh"
            relations[clause] = "xcomp"


def _put_first(tree: Tree, clause: int, later: int) -> None:
    """Of clauses that stand side by side, ClearNLP lets the last govern."""
    governor = tree.governors[later]
    tree.attach(clause, clause if governor == later else governor, tree.relations[later])
    for each in tree.dependents(later):
        if each < clause:
            tree.attach(each, clause)
    tree.attach(later, clause, "parataxis")


def _coordinations(tree: Tree) -> None:
    conjuncts_of = cache(lambda first: tree.dependents(first, "conj"))
    for word in tree.having("cc"):
        conjuncts = conjuncts_of(tree.governors[word])
        if (later := bisect_right(conjuncts, word)) < len(conjuncts):
            tree.attach(word, conjuncts[later])
    for word in tree.having("conj"):
        if tree.relations[previous := tree.governors[word]] == "conj":
            tree.attach(word, tree.governors[previous])


def _prepositions(tree: Tree) -> None:
    forms, parts, relations = tree.words.forms, tree.words.parts_of_speech, tree.relations
    is_nominal = [_is_nominal(tree, at) for at in range(len(parts))]
    phrases: dict[int, bool] = {}  # the new heads of prepositional phrases: is it a clause?
    for word in tree.bottom_up():
        if not (complements := tree.dependents(word, "pobj", "pcomp", "prep")):
            continue
        for each in complements:
            if relations[each] == "pcomp" and parts[each] == "ADP" and each == word + 1:
                relations[each] = "fixed"  # as in "because of"
        own = [each for each in complements if relations[each] in ("pobj", "pcomp")]
        if not own and relations[word] in ("prep", "pcomp"):  # as in "out of the house"
            own = [each for each in complements if each in phrases]
        if not own:
            continue
        head, fixed = own[0], tree.dependents(word, "fixed")
        such = [at for at in tree.dependents(word, "amod", "advmod") if forms[at] in _FIXED]
        is_clause = phrases.get(head, relations[head] == "pcomp" and not is_nominal[head])
        tree.promote(head, word, "mark" if is_clause else "case")
        for each in [*fixed, *such]:
            tree.attach(each, word)
        for each in tree.dependents(head, "prep", "npadvmod"):
            if each in complements:
                relations[each] = "nmod" if is_nominal[head] else "obl"
        phrases[head] = is_clause
    for head, is_clause in phrases.items():
        if relations[head] == "agent":
            relations[head] = "obl:agent"
        elif relations[head] in ("prep", "dative", "pcomp", "advmod"):
            of_noun, of_verb = ("acl", "advcl") if is_clause else ("nmod", "obl")
            governor = tree.governors[head]
            relations[head] = of_noun if is_nominal[governor] else of_verb


def _copulas(tree: Tree) -> None:
    words = tree.words
    for verb in tree.bottom_up():
        if words.lemmas[verb] != "be":
            continue
        predicates = tree.dependents(verb, "attr", "acomp")
        if any(words.tags[each] == "EX" for each in tree.dependents(verb, "expl")):
            for each in tree.dependents(verb, "attr"):
                tree.relations[each] = "nsubj"
            continue
        if predicates:
            _extraposed(tree, verb)
        later = [at for at in tree.dependents(verb, "obl", "ccomp", "xcomp") if at > verb]
        adverbs = [at for at in tree.dependents(verb, "advmod") if words.lemmas[at] in _PLACES]
        if predicates := predicates[-1:] or later or adverbs[-1:]:
            if tree.relations[predicates[0]] in ("ccomp", "xcomp"):
                for each in tree.dependents(verb, "nsubj"):
                    tree.relations[each] = "nsubj:outer"
            tree.promote(predicates[0], verb, "cop")


def _extraposed(tree: Tree, copula: int) -> None:
    """In "it is hard to say" the clause is the subject, and "it" refers to nothing."""
    clauses = [at for at in tree.dependents(copula, "ccomp", "xcomp") if at > copula]
    for subject in tree.dependents(copula, "nsubj"):
        if clauses and tree.words.lemmas[subject] == "it":
            tree.relations[subject], tree.relations[clauses[0]] = "expl", "csubj"


def _names(tree: Tree) -> None:
    """A person's name is flat, and headed by its first word after any titles."""
    words, relations = tree.words, tree.relations
    is_name = [each == "PROPN" for each in words.parts_of_speech]
    for last in [at for at, each in enumerate(is_name) if each]:
        if relations[last] == "compound" and is_name[tree.governors[last]]:
            continue
        start = last
        while start and is_name[start - 1] and relations[start - 1] == "compound":
            if not start <= tree.governors[start - 1] <= last:
                break
            start -= 1
        keys = {at: words.forms[at].lower().rstrip(".") for at in range(start, last)}
        titles = {at: _TITLES[key] for at, key in keys.items() if key in _TITLES}
        if words.names[last] != "PERSON" and start not in titles:
            continue
        first = max(titles, default=start - 1) + 1
        while words.names[first] != words.names[last]:  # as in "Treasurer Ann Lee"
            first += 1
        if first < last:
            tree.promote(first, last, "flat")
        for each in range(start, last):
            if each > first:
                tree.attach(each, first, "flat")
            elif each < first and (each in titles or tree.governors[each] >= first):
                tree.attach(each, first, "nmod:desc")
        words.features[first] += "".join(titles.values())
        words.names[first : last + 1] = ["PERSON"] * (last + 1 - first)


def _fixed_expressions(tree: Tree) -> None:
    """The first word takes the place of the highest, and governs the others."""
    forms, relations = [each.lower() for each in tree.words.forms], tree.relations
    for first in [at for at, form in enumerate(forms) if form in _FIXED]:
        rest = _FIXED[forms[first]].split()
        own = range(first, first + 1 + len(rest))
        if forms[first + 1 : own.stop] != rest:
            continue
        links = [at for at in own if relations[at] in _LINKING and tree.governors[at] not in own]
        if links and all(each in own for at in own for each in tree.dependents(at)):
            tree.attach(first, tree.governors[links[-1]], relations[links[-1]])
            for each in own[1:]:
                tree.attach(each, first, "fixed")
