"""Attaching punctuation as Universal Dependencies does: to the phrase that it sets off."""

from bisect import bisect_left
from itertools import takewhile, zip_longest

from corefeat.annotation.tree import Tree

_CLOSERS = dict(zip('([{“‘«"', ')]}”’»"', strict=True))


def attach_punctuation(tree: Tree) -> None:
    """Then a noun phrase takes in the bracket that closes its apposition."""
    for mark in tree.having("punct"):
        for each in tree.dependents(mark):
            tree.attach(each, tree.governors[mark])
    ends = tree.words.sentence_ends
    for start, end in zip([0, *ends], ends, strict=False):
        marks, last = [], None
        for at in range(start, end):
            if tree.relations[at] == "punct":
                marks.append(at)
                continue
            if marks:
                _attach_between(tree, marks, last, at)
            marks, last = [], at
        if marks and last is not None:
            _attach_between(tree, marks, last, None)
        _attach_pairs(tree, start, end)


def _attach_between(tree: Tree, marks: list[int], left: int | None, right: int | None) -> None:
    governor = None if left is None or right is None else _common_governor(tree, left, right)
    ending, starting = (
        [] if each is None else list(takewhile(lambda at: at != governor, tree.above(each)))
        for each in (left, right)
    )
    # Between a phrase and its governor's side of the sentence, the mark goes with the phrase.
    if starting and (not ending or governor is None or governor < marks[0]):
        is_closing = ending and ending[-1] > (governor or 0) and _is_opened(tree, ending[-1])
        host = ending[-1] if is_closing and tree.relations[starting[-1]] != "conj" else starting[-1]
    else:
        host = ending[-1]
    for mark in marks:
        tree.attach(mark, host)


def _common_governor(tree: Tree, left: int, right: int) -> int | None:
    """The lowest word above both. The two climb in step, so a deep tree is not climbed whole."""
    passed: set[int] = set()
    for step in zip_longest(tree.above(left), tree.above(right)):
        for word in step:
            if word in passed:
                return word
            if word is not None:
                passed.add(word)
    return None


def _is_opened(tree: Tree, word: int) -> bool:
    first = tree.dependents(word)[:1]
    return bool(first) and first[0] < word and tree.relations[first[0]] == "punct"


def _attach_pairs(tree: Tree, start: int, end: int) -> None:
    forms = tree.words.forms
    opened: list[int] = []
    loose: list[int] = []  # the words so far, less those governed from within a closed pair
    for at in range(start, end):
        if tree.relations[at] != "punct":
            loose.append(at)
        elif opened and _CLOSERS[forms[opened[-1]]] == forms[at]:
            inside = range((first := opened.pop()) + 1, at)
            cut = bisect_left(loose, first)
            loose[cut:] = heads = [
                each
                for each in loose[cut:]
                if tree.governors[each] == each or tree.governors[each] not in inside
            ]
            if heads:
                tree.attach(first, heads[0])
                tree.attach(at, heads[-1])
        elif forms[at] in _CLOSERS:
            opened.append(at)
