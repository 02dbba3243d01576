"""Finding a file's documents, and reading one."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate

from corefeat.formats.conll2012 import brackets
from corefeat.formats.conll2012.rows import (
    LEMMA,
    NAME,
    NOTHING,
    SPEAKER,
    TAG,
    TREE,
    WORD,
    Table,
    tables,
    word_column,
)
from corefeat.formats.drafts import Draft, Entry, Source
from corefeat.formats.penn import unescaped
from corefeat.formats.treebank import Parsed, draft_of, genre_of, part_name
from corefeat.formats.trees import Node

_BOUNDARY = re.compile(r"^[ \t\ufeff]*#[ \t]*(begin|end) document(.*)", re.MULTILINE)
_PART = re.compile(r"\bpart +(\d+)$", re.ASCII)
_SENTENCE_ENDS = {".", "?", "!"}
_CLOSERS = {")", "”", "''", *_SENTENCE_ENDS}


def entries(source: Source) -> Iterator[Entry]:
    text, line = source.text(), 1
    marks = list(_BOUNDARY.finditer(text))
    if not marks:
        raise source.error('there is no "#begin document" line')
    strays, position = _stray_lines(text[: marks[0].start()]), 0
    for mark, following in zip(marks, [*marks[1:], None], strict=True):
        line += text.count("\n", position, position := mark.start())
        body = text[mark.end() : following.start() if following else None]
        if mark[1] == "begin":
            is_closed = following is not None and following[1] == "end"
            if following and is_closed:
                after = _BOUNDARY.search(text, following.end())
                strays += _stray_lines(text[following.end() : after.start() if after else None])
            name = _name(mark[2])
            yield Entry(name, partial(_read, source, name, body, line, is_closed, strays))
            strays = 0


def _stray_lines(text: str) -> int:
    return sum(line.strip()[:1] not in ("", "#") for line in text.split("\n"))


def _name(header: str) -> str:
    name, part = header.strip(), ""
    if found := _PART.search(name):
        name, part = name[: found.start()], found[1]
    name = name.rstrip("; \t")
    return part_name(name[1:-1].strip() if name[:1] + name[-1:] == "()" else name, part)


def _read(source: Source, name: str, text: str, line: int, is_closed: bool, strays: int) -> Draft:
    if not is_closed:
        raise source.error('this document has no "#end document" line', line)
    if not (sentences := tables(text, line, source)):
        raise source.error("this document has no words", line)
    column = word_column(sentences, source)
    words = [word for each in sentences for word in each.columns[column]]
    if set(words) == {"[WORD]"}:
        cause = "this is a skeleton, with [WORD] for every word; fill it in from OntoNotes first"
        raise source.error(f"{cause}, with the shared task's skeleton2conll.sh", line)
    draft = draft_of([_parsed(each, column, source) for each in sentences])
    lines = [line for each in sentences for line in each.lines]
    cells = [cell for each in sentences for cell in each.columns[-1]]
    draft.mentions = brackets.mentions(cells, lines, draft.oddities, source)
    draft.is_flat = True
    if len(sentences) == 1 and column < WORD:
        draft.sentence_ends = _guessed_sentence_ends(words, draft)
        draft.oddities["a sentence break guessed from punctuation"] = len(draft.sentence_ends) - 1
        draft.speakers = []
    draft.sentence_lines = [lines[start] for start in [0, *draft.sentence_ends[:-1]]]
    draft.oddities.update({"an empty word": words.count(""), "a line outside any document": strays})
    draft.genre, draft.text = genre_of(name) or genre_of(source.path.name), text
    return draft


def _parsed(table: Table, column: int, source: Source) -> Parsed:
    forms = [unescaped(word) or "_" for word in table.columns[column]]
    blank = [""] * len(forms)

    def cells(number: int) -> Sequence[str]:
        given = table.column(number) if column == WORD else ()
        if NOTHING.issuperset(given):
            return blank
        return ["" if cell in NOTHING else cell for cell in given]

    tags, names = cells(TAG), cells(NAME)
    if any(tree := cells(TREE)):
        top = brackets.tree(tree, tags, table.lines, source)
    else:
        top = Node("TOP", 0, len(tags), [Node(tag, at, at + 1) for at, tag in enumerate(tags)])
    return Parsed(
        forms,
        tags,
        top,
        lemmas=[lemma or None for lemma in cells(LEMMA)],
        names=brackets.names(names, table.lines, source) if any(names) else (),
        speaker=cells(SPEAKER)[0],
    )


def _guessed_sentence_ends(words: Sequence[str], draft: Draft) -> list[int]:
    """After a full stop, question mark or exclamation mark, but never inside a mention."""
    changes = [0] * (len(words) + 1)
    for each in draft.mentions:
        changes[each.start + 1] += 1
        changes[each.end] -= 1
    ends, is_due = [], False
    for at, (word, depth) in enumerate(zip(words, accumulate(changes), strict=False)):
        if is_due and not depth and word not in _CLOSERS:
            ends.append(at)
        is_due = word in _SENTENCE_ENDS or (is_due and word in _CLOSERS)
    return [*ends, len(words)]
