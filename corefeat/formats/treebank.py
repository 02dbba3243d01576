"""From sentences with tags, trees and names to a draft: what both OntoNotes layouts share."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from corefeat.document import NameType, Token
from corefeat.formats import alpino, penn
from corefeat.formats.drafts import Draft
from corefeat.formats.trees import Analysis, Node

Analyser: TypeAlias = Callable[[Node, Sequence[str], Sequence[str | None]], Analysis]

_LABELS: dict[NameType, str] = {
    "person": "PERSON PER",
    "organization": "ORG ORGANIZATION ORGANISATION",
    "location": "GPE LOC LOCATION FAC FACILITY",
    "date": "DATE TIME YEAR",
    "number": "CARDINAL ORDINAL MONEY PERCENT QUANTITY NUMBER",
}
_NAME_TYPES = {label: kind for kind, labels in _LABELS.items() for label in labels.split()}
_CGN_TAG = re.compile(r"(?:N|ADJ|WW|TW|VNW|LID|VZ|VG|BW|TSW|LET|SPEC|NA)[\[(]")
_GENRE = re.compile(r"(?:(bc|bn|mz|nw|pt|tc|wb)/|(?:GUM|GENTLE)_([a-z]+)_)")
_LEAST_KNOWN_SHARE = 0.8


class Parsed(NamedTuple):
    """A sentence. A missing tag or name is the empty string, and a missing tree is flat."""

    forms: Sequence[str]
    tags: Sequence[str]
    tree: Node
    lemmas: Sequence[str | None]
    names: Sequence[str] = ()
    speaker: str = ""


def part_name(name: str, part: str) -> str:
    """Part 0 goes by its document's name alone."""
    return f"{name}:{number}" if name and (number := part.lstrip("0")) else name


def genre_of(name: str) -> str:
    return found[1] or found[2] if (found := _GENRE.match(name)) else ""


def draft_of(sentences: Sequence[Parsed], lines: Sequence[int]) -> Draft:
    """`lines` are where the sentences start."""
    draft, phrases = Draft(), []
    tags = [tag for each in sentences for tag in each.tags if tag]
    analyse = _analyser(tags)
    for sentence in sentences:
        start = len(draft.tokens)
        if analyse:
            analysis = analyse(sentence.tree, sentence.forms, sentence.lemmas)
        else:
            analysis = _unanalysed(sentence)
        tokens = analysis.tokens
        draft.tokens += map(named, tokens, sentence.names) if sentence.names else tokens
        draft.governors += [start + each for each in analysis.governors]
        draft.relations += analysis.relations
        phrases += [(start + first, start + end) for first, end in analysis.noun_phrases]
        draft.sentence_ends.append(len(draft.tokens))
        draft.speakers.append(sentence.speaker)
    has_trees = not all(each.tree.is_flat for each in sentences)
    draft.noun_phrases = phrases if has_trees else None
    if not has_trees or not analyse:
        draft.governors, draft.relations = [], []
    is_known = penn.TAGS.__contains__ if analyse is penn.analyse else _CGN_TAG.match
    if unknown := {tag for tag in set(tags) if not analyse or not is_known(tag)}:
        for sentence, line in zip(sentences, lines, strict=True):
            if own := [tag for tag in sentence.tags if tag in unknown]:
                draft.note("a tag that is neither Penn nor CGN", line, len(own), own[0][:40])
    return draft


def _analyser(tags: Sequence[str]) -> Analyser | None:
    enough = _LEAST_KNOWN_SHARE * len(tags)
    if sum(map(penn.TAGS.__contains__, tags)) > enough:
        return penn.analyse
    if sum(1 for tag in tags if _CGN_TAG.match(tag)) > enough:
        return alpino.analyse
    return None


def _unanalysed(sentence: Parsed) -> Analysis:
    """Without head rules for the tags, a tree gives only its noun phrases."""
    forms, tags, tree, lemmas, *_ = sentence
    phrases = [(each.start, each.end) for each in tree.phrases() if each.label == "NP"]
    return Analysis(list(map(_untagged, forms, lemmas, tags)), [], [], phrases)


@lru_cache(2**16)
def _untagged(form: str, lemma: str | None, tag: str) -> Token:
    return Token(form, lemma or form, tag=tag)


def named(token: Token, label: str) -> Token:
    """The token with the name type that a label such as GPE stands for."""
    return token._replace(name_type=_NAME_TYPES.get(label.upper(), "other")) if label else token
