"""The SGML of .coref and .name files: one sentence a line, with elements round its words."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from corefeat.formats.drafts import Source

_STRUCTURE = re.compile(r"\s*<(/?)(DOC|TEXT)\b([^<>]*)>\s*", re.IGNORECASE)
_PIECE = re.compile(r"<(/?)(\w++)([^<>]*+)>|([^\s<]+)|<")
_ATTRIBUTE = re.compile(r'(?<!\w)(\w++)\s*+=\s*+(?:"([^"]*+)"|\'([^\']*+)\'|([^\s"]++))')


class Line(NamedTuple):
    number: int
    text: str


class Part(NamedTuple):
    document: str
    number: str
    first_sentence: int
    """Counted through the file, as the files beside it do."""
    lines: list[Line]
    start_line: int


class Element(NamedTuple):
    """Positions count the words of all the lines that were read together."""

    start: int
    end: int
    attributes: dict[str, str]
    line: int


def parts(source: Source) -> list[Part]:
    """A file without TEXT elements is one part."""
    found: list[Part] = []
    document, count, is_in_part = None, 0, False
    for number, text in enumerate(source.text().split("\n"), 1):
        if tag := _STRUCTURE.fullmatch(text):
            attributes, is_document = _attributes(tag[3]), tag[2].upper() == "DOC"
            is_in_part = not is_document and not tag[1]
            if is_document:
                document = None if tag[1] else attributes.get("DOCNO", "").partition("@")[0]
            elif is_in_part:
                found.append(Part(document or "", attributes.get("PARTNO", ""), count, [], number))
        elif text.strip():
            if document is None:
                raise source.error("this line is outside any <DOC> element", number)
            if not is_in_part:
                found.append(Part(document, "", count, [], number))
            found[-1].lines.append(Line(number, text))
            count, is_in_part = count + 1, True
    if document is not None:
        raise source.error("the file ends before </DOC>", number)
    return found


def _attributes(text: str) -> dict[str, str]:
    return {name.upper(): "".join(value) for name, *value in _ATTRIBUTE.findall(text)}


def marked_up(
    lines: Sequence[Line], name: str, source: Source
) -> tuple[list[list[str]], list[Element]]:
    """Each line's words, and the elements, all of which must have this name."""
    sentences, elements, size = [], [], 0
    opened: list[Element] = []
    for number, text in lines:
        words: list[str] = []
        for piece, is_joined in _pieces(text):
            closes, tag, attributes, word = piece.groups()
            if word and is_joined:
                words[-1] += word
            elif word:
                words.append(word)
                size += 1
            elif (tag or "").upper() != name:
                cause = f"expected a {name} tag, but found {piece[0][:40]!r}; < is written -LAB-"
                raise source.error(cause, number)
            elif not closes:
                opened.append(Element(size - is_joined, 0, _attributes(attributes), number))
            elif opened:
                elements.append(opened.pop()._replace(end=size))
            else:
                raise source.error(f"a {name} element closes, but none is open", number)
        sentences.append(words)
    if opened:
        raise source.error(f"a {name} element is never closed", opened[-1].line)
    return sentences, sorted(elements, key=lambda each: (each.start, -each.end))


def _pieces(text: str) -> Iterator[tuple[re.Match[str], bool]]:
    """Tags and words, each with whether it goes on from the last word with no space between."""
    is_joined, end = False, 0
    for piece in _PIECE.finditer(text):
        is_joined = is_joined and piece.start() == end
        yield piece, is_joined
        is_joined, end = is_joined or bool(piece[4]), piece.end()
