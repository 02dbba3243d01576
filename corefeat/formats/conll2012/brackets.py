"""The three bracketed columns: coreference, names and trees."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from corefeat.formats.conll2012.rows import NOTHING
from corefeat.formats.drafts import Draft, Marked, Source
from corefeat.formats.trees import MAX_NESTING, Node, labelled

_BRACKET = re.compile(r"(\(?)([^()|]+)(\)?)|([()])")
_TYPED_LABEL = re.compile(r"([a-z]+)-\d+(?:-.*)?")
STARRED = re.compile(r"((?:\([^()*]+)*)\*?(\)*)")


def mentions(
    cells: Sequence[str], lines: Sequence[int], draft: Draft, source: Source
) -> list[Marked]:
    """As the reference scorer does, read a cell's one-word mentions, its opens, then its closes."""
    found: list[tuple[int, int, str]] = []
    opened = defaultdict[str, list[int]](list)  # places in `found`, which is in order of opening
    for at, cell in enumerate(cells):
        if cell in NOTHING:
            continue
        brackets = _BRACKET.findall(cell)
        if any(stray for *_, stray in brackets):
            raise source.error(f"a bracket has no entity id in {cell[:40]!r}", lines[at])
        for opens, label, closes, _ in sorted(brackets, key=lambda each: not each[0]):
            if opens and closes:
                found.append((at, at + 1, label))
            elif opens:
                opened[label].append(len(found))
                found.append((at, at, label))
            elif closes and opened[label]:
                place = opened[label].pop()
                found[place] = found[place][0], at + 1, label
            elif closes:
                cause = f"a mention of entity {label[:40]} closes, but none is open"
                raise source.error(cause, lines[at])
            elif opened[label]:
                draft.count_harmless("a bare id inside a mention")
            elif label not in NOTHING:
                cause = f"expected coreference brackets in the last column, but found {cell[:40]!r}"
                raise source.error(cause, lines[at])
    if unclosed := [places[0] for places in opened.values() if places]:
        at, _, label = found[min(unclosed)]
        raise source.error(f"a mention of entity {label[:40]} is never closed", lines[at])
    found.sort(key=lambda each: (each[0], -each[1]))
    return [Marked(*each, attributes=_attributes(each[2])) for each in found]


def _attributes(label: str) -> dict[str, str] | None:
    """GUM's labels, such as person-3, begin with the entity's type."""
    return {"type": typed[1]} if (typed := _TYPED_LABEL.fullmatch(label)) else None


def _starred(
    cells: Sequence[str], lines: Sequence[int], what: str, source: Source
) -> Iterator[tuple[list[str], int]]:
    """For each word, the labels that open before it and how many close after it."""
    depth = 0
    for cell, line in zip(cells, lines, strict=True):
        if cell in NOTHING:
            yield [], 0
            continue
        if not (found := STARRED.fullmatch(cell)):
            raise source.error(f"expected brackets of a {what}, but found {cell[:40]!r}", line)
        labels, closes = found[1].split("(")[1:], len(found[2])
        if depth + len(labels) > MAX_NESTING:
            raise source.error(f"a {what} is more than {MAX_NESTING} brackets deep", line)
        if (depth := depth + len(labels) - closes) < 0:
            raise source.error(f"a bracket of a {what} closes, but none is open", line)
        yield labels, closes
    if depth:
        raise source.error(f"a bracket of a {what} is still open at the sentence's end", lines[-1])


def names(cells: Sequence[str], lines: Sequence[int], source: Source) -> list[str]:
    """For each word, the label of the outermost name that holds it, if any."""
    found: list[str] = []
    opened: list[str] = []
    for labels, closes in _starred(cells, lines, "name", source):
        opened += labels
        found.append(opened[0] if opened else "")
        del opened[len(opened) - closes :]
    return found


def tree(cells: Sequence[str], tags: Sequence[str], lines: Sequence[int], source: Source) -> Node:
    opened = [Node("TOP", 0, len(tags))]
    for at, (labels, closes) in enumerate(_starred(cells, lines, "tree", source)):
        for label in labels:
            opened[-1].children.append(phrase := labelled(label, at))
            opened.append(phrase)
        opened[-1].children.append(Node(tags[at], at, at + 1))
        for _ in range(closes):
            opened.pop().end = at + 1
    first, *others = opened[0].children
    return first if first.children and not others else opened[0]
