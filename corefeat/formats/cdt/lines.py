"""The lines of a .tag file. It looks like XML but is not, and its edges count lines."""

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from functools import lru_cache
from html import unescape

from corefeat.document import Edge, Token
from corefeat.formats.drafts import Draft, Source
from corefeat.formats.parole import parole_token
from corefeat.languages import profile_of

_WORD = re.compile(r'<W((?:\s+[\w:.-]+="[^"]*")*)\s*>([^<]*)</W\s*>', re.IGNORECASE)
_BROKEN_WORD = re.compile(r"<W\s|</W>|^<W\b", re.IGNORECASE)
_SENTENCE = re.compile(r"<\s*(/?)\s*s[\s>]", re.IGNORECASE)
_ATTRIBUTE = re.compile(r'\s([\w:.-]+)="([^"]*)"')
_EDGE = re.compile(r"(-?[0-9]{1,9}):(.+)")
_MEDIUM = re.compile(r'<catRef target="?P\.M([0-9])')
_GENRES = {"1": "book", "2": "newspaper", "3": "periodical"}
# Raised digits number the parts of a compound token; * and # mark doubt and idioms.
_DECORATION = "¹²³*#"


@dataclass
class Arcs:
    """The edges as they are written, between positions of words."""

    lines: list[int] = field(default_factory=list)
    heads: list[int] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)
    links: list[Edge] = field(default_factory=list)
    """Coreference and bridging."""


def read_lines(source: Source) -> tuple[Draft, Arcs]:
    """A draft with words, sentences and genre, and the edges that are still to be interpreted."""
    draft, arcs, incoming = Draft(language="da", text=source.text()), Arcs(), []
    if medium := _MEDIUM.search(draft.text):
        draft.genre = _GENRES.get(medium[1], "other")
    starts, is_new, is_open = [], True, False
    for number, line in enumerate(map(str.strip, draft.text.split("\n")), 1):
        if word := _WORD.fullmatch(line):
            if is_new:
                starts.append(len(draft.tokens))
                draft.sentence_lines.append(number)
            attributes, is_new = dict(_ATTRIBUTE.findall(word[1])), False
            if not (form := word[2].strip()):
                raise source.error("this <W> holds no word", number)
            if not (tag := attributes.get("msd", "")):
                draft.note("a word without a tag", number)
            draft.tokens.append(_token(form, attributes.get("lemma") or form, tag))
            arcs.lines.append(number)
            incoming.append(attributes.get("in", ""))
        elif _BROKEN_WORD.search(line):
            raise source.error('expected one <W name="value" ...>word</W> on this line', number)
        elif boundary := _SENTENCE.match(line):
            is_new, is_open = True, not boundary[1]
        elif is_open and line and not line.startswith("<"):
            raise source.error("this text is in a sentence, but not in a <W>", number)
    if not starts:
        raise source.error("there is no <W> line, so this is not a treebank's .tag file")
    if is_open:
        raise source.error("the file ends inside a sentence: </s> is missing", arcs.lines[-1])
    draft.sentence_ends = [*starts[1:], len(draft.tokens)]
    draft.token_lines = arcs.lines
    _add_edges(incoming, arcs, draft, source)
    return draft, arcs


def _unescaped(text: str) -> str:
    """Attributes are escaped twice over, and the characters that bound an edge in a third way."""
    if "&" not in text:
        return text
    text = text.replace("&3a;", ":").replace("&7c;", "|").replace("&amp;", "&")
    return re.sub(r"&#?\w{1,8};", lambda entity: unescape(entity[0]), text)


@lru_cache(2**16)
def _token(form: str, lemma: str, tag: str) -> Token:
    return profile_of("da").completed(parole_token(_unescaped(form), _unescaped(lemma), tag))


@lru_cache(2**12)
def _layer(written: str) -> tuple[str, str]:
    """Which layer of annotation an edge belongs to, and its label."""
    label = _unescaped(written)
    bare = label.strip(_DECORATION)
    if bare == "ref" or bare.startswith(("coref", "assoc")):
        return "coreference", bare
    if bare.startswith(("[", "{")) or re.search("[A-Z]{2}", bare):
        return "secondary or discourse", bare
    return "syntax", bare.partition(".")[0]


def _add_edges(incoming: list[str], arcs: Arcs, draft: Draft, source: Source) -> None:
    positions, ends = {line: at for at, line in enumerate(arcs.lines)}, draft.sentence_ends
    for at, line in enumerate(arcs.lines):
        head, relation = at, ""
        for written in filter(None, incoming[at].split("|")):
            if not (edge := _EDGE.fullmatch(written)):
                raise source.error(f"the edge {written[:40]!r} is not like -2:subj", line)
            target, (layer, label) = positions.get(line + int(edge[1])), _layer(edge[2])
            if target is None:
                if label != "pnct":
                    cause = f"the edge {written[:40]!r} points at line {line + int(edge[1])}"
                    raise source.error(f"{cause}, which holds no word", line)
                draft.count_harmless("punctuation that depends on no word")
            elif layer == "coreference":
                arcs.links.append(Edge(at, target, label))
            elif layer != "syntax" or target == at:  # a loop joins the parts of one token
                continue
            elif bisect_right(ends, target) != bisect_right(ends, at):
                draft.note("a head in another sentence", line)
            elif head != at:
                draft.note("a word with a second head", line)
            else:
                head, relation = target, label
        arcs.heads.append(head)
        arcs.labels.append(relation)
