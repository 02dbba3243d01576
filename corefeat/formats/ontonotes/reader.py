"""One part of a .coref file, joined with its trees, names and speakers."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate, compress

from corefeat.formats.drafts import Draft, Entry, Marked, Source
from corefeat.formats.ontonotes.companions import Companions
from corefeat.formats.ontonotes.markup import Element, Line, Part, marked_up, parts
from corefeat.formats.penn import unescaped
from corefeat.formats.penn.bracketed import TRACE
from corefeat.formats.treebank import Parsed, draft_of, genre_of, part_name
from corefeat.formats.trees import Node

# Without a tree, only what cannot be a word is taken for a trace: not "0", and not a lone "*".
_PLAIN_TRACE = re.compile(r"\*(?:[A-Z]+|\?|pro)\*(?:-\d+)?|\*-\d+")
_KEPT = ("SUBTYPE", "S_OFF", "E_OFF")


def entries(source: Source) -> Iterator[Entry]:
    found = parts(source)
    companions = Companions(source, sum(len(each.lines) for each in found))
    for part in found:
        yield Entry(part_name(part.document, part.number), partial(_read, source, part, companions))


def _read(source: Source, part: Part, companions: Companions) -> Draft:
    words, elements = marked_up(part.lines, "COREF", source)
    sentences, lines, is_overt = [], [], []
    for index, (line, own) in enumerate(zip(part.lines, words, strict=True), part.first_sentence):
        sentence, flags = _sentence(source, companions, index, line, own)
        is_overt += flags
        if sentence.forms:
            sentences.append(sentence)
            lines.append(line.number)
    if not sentences:
        raise source.error("this part has no words", part.start_line)
    draft = draft_of(sentences, lines)
    draft.count_harmless("a sentence with nothing but traces", len(words) - len(sentences))
    draft.mentions = list(_mentions(elements, is_overt, draft, source))
    draft.sentence_lines, draft.genre = lines, genre_of(part.document)
    draft.is_part = part_name(part.document, part.number) != part.document
    return draft


def _sentence(
    source: Source, companions: Companions, index: int, line: Line, words: list[str]
) -> tuple[Parsed, list[bool]]:
    """The sentence, and for each of the line's words, whether it is more than a trace."""
    if trees := companions.trees:
        tree, leaves, tree_line = trees.items[index]
        is_overt = [tag != TRACE for tag, _ in leaves]
        tags = [tag for tag, _ in leaves if tag != TRACE]
        if len(words) == len(tags):
            is_overt = [True] * len(words)
        elif len(words) != len(leaves):
            where = f"{trees.source.path.name}, line {tree_line}"
            cause = (
                f"this sentence has {len(words)} tokens, but its tree ({where}) has {len(leaves)}"
            )
            raise source.error(cause, line.number)
    else:
        is_overt = [not _PLAIN_TRACE.fullmatch(each) for each in words]
        tags = [""] * sum(is_overt)
        tree = Node("TOP", 0, len(tags), [Node("", at, at + 1) for at in range(len(tags))])
    forms = list(map(unescaped, compress(words, is_overt)))
    speaker = companions.speakers.items[index] if companions.speakers else ""
    names = _names(companions, index, words, is_overt)
    return Parsed(forms, tags, tree, [None] * len(forms), names, speaker), is_overt


def _names(companions: Companions, index: int, words: list[str], is_overt: list[bool]) -> list[str]:
    if not companions.names:
        return []
    named, labels, line = companions.names.items[index]
    if len(named) == len(words):
        return list(compress(labels, is_overt))
    if len(named) == sum(is_overt):
        return labels
    # Without trees, "0" and "*" are still among the words, though the .name file lacks them.
    found, at = [], 0
    for word in compress(words, is_overt):
        is_named = at < len(named) and (word == named[at] or word not in ("0", "*"))
        found.append(labels[at] if is_named else "")
        at += is_named
    if companions.trees or at != len(named) or len(named) + _doubtful(words) < sum(is_overt):
        cause = f"this sentence has {len(named)} tokens, but {sum(is_overt)} in the .coref file"
        raise companions.names.source.error(cause, line)
    return found


def _doubtful(words: list[str]) -> int:
    return words.count("0") + words.count("*")


def _mentions(
    elements: Sequence[Element], is_overt: Sequence[bool], draft: Draft, source: Source
) -> Iterator[Marked]:
    position = [0, *accumulate(map(int, is_overt))]
    for start, end, attributes, line in elements:
        entity, kind = attributes.get("ID"), attributes.get("TYPE", "IDENT").upper()
        if not entity or kind not in ("IDENT", "APPOS"):
            raise source.error("a COREF element needs an ID, and a TYPE of IDENT or APPOS", line)
        if position[start] == position[end]:
            draft.note("a mention with nothing but traces, left out", line)
            continue
        kept = {name.lower(): value for name, value in attributes.items() if name in _KEPT}
        if {"s_off", "e_off"} & kept.keys():
            draft.note("a mention of part of a word, widened to the word", line)
        is_apposition = kind == "APPOS"
        yield Marked(
            position[start],
            position[end],
            f"appos-{entity}" if is_apposition else entity,
            "predication" if is_apposition else "identity",
            attributes=kept,
        )
