"""Finding a file's documents, and reading one."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate, compress
from operator import not_

from corefeat.formats.conll2012 import brackets, semeval
from corefeat.formats.conll2012.layout import Layout, layout_of, sentences_by_number, word_column
from corefeat.formats.conll2012.rows import Table, cells_of, lines_of, tables
from corefeat.formats.drafts import Draft, Entry, Source
from corefeat.formats.penn import unescaped
from corefeat.formats.treebank import Parsed, draft_of, genre_of, part_name
from corefeat.formats.trees import Node

_BOUNDARY = re.compile(
    r"^[ \t\ufeff]*+#[# \t\xa0]*+(?i:(begin|end)[ \t\xa0_-]*+document(?![a-z]))(.*)", re.MULTILINE
)
_PART = re.compile(r"(?:;\s*+part\W*+|\bpart\s++)(\d++)[\s;]*+$", re.ASCII | re.IGNORECASE)
_SENTENCE_ENDS = {".", "?", "!"}
_CLOSERS = {")", "”", "''", *_SENTENCE_ENDS}


def entries(source: Source) -> Iterator[Entry]:
    text, line = source.text(), 1
    marks = list(_BOUNDARY.finditer(text))
    begins = [each[1].lower() == "begin" for each in marks]
    if not any(begins):
        raise source.error('there is no "#begin document" line')
    found: list[Entry] = []
    strays: list[int] = []  # they go with the document before them, or else with the first
    position, is_open, header = 0, False, ""
    for mark, does_begin in zip([*marks, None], [*begins, True], strict=True):
        between = text[position : mark.start() if mark else None]
        if is_open:
            read = partial(_read, source, header, between, line, not does_begin, strays)
            found.append(Entry(part_name(*_name_and_part(header)), read))
        elif (outside := _stray_lines(between, line)) and not does_begin:
            cause = 'these lines end with "#end document", but no "#begin document" opens them'
            found.append(Entry("", partial(_refuse, source, cause, outside[0])))
        else:
            strays += outside
        line += between.count("\n")
        if mark:
            position, is_open, header = mark.end(), does_begin, mark[2]
            strays = [] if is_open and found else strays
    return iter(found)


def _stray_lines(text: str, first_line: int) -> list[int]:
    lines = enumerate(text.split("\n"), first_line)
    return [number for number, line in lines if line.strip()[:1] not in ("", "#")]


def _refuse(source: Source, cause: str, line: int) -> Draft:
    raise source.error(cause, line)


def _name_and_part(header: str) -> tuple[str, str]:
    name, part = header.strip().lstrip(":= \t"), ""
    if found := _PART.search(name):
        name, part = name[: found.start()], found[1]
    name = name.rstrip("; \t")
    return name[1:-1].strip() if name[:1] + name[-1:] == "()" else name, part


def _read(
    source: Source, header: str, text: str, line: int, is_closed: bool, strays: list[int]
) -> Draft:
    if not is_closed:
        raise source.error('this document has no "#end document" line', line)
    if not (sentences := tables(text, line, source)):
        raise source.error("this document has no words", line)
    name, part = _name_and_part(header)
    column = word_column(sentences, name, source)
    words = cells_of(sentences, column)
    if (distinct := set(words)) == {"[WORD]"}:
        cause = "this is a skeleton, with [WORD] for every word; fill it in from OntoNotes first"
        raise source.error(f"{cause}, with the shared task's skeleton2conll.sh", line)
    sentences, gaps = sentences_by_number(sentences, column)
    if column == semeval.WORD and semeval.fits(sentences[0]):
        draft = semeval.draft_of(sentences, source)
    else:
        draft = _draft(sentences, layout_of(sentences, column, source), source)
    empty = compress(lines_of(sentences), map(not_, words)) if "" in distinct else ()
    for kind, lines in (
        ("a line outside any document", strays),
        ("a word whose number does not follow the last one's", gaps),
        ("an empty word", empty),
    ):
        for each in lines:
            draft.note(kind, each)
    if len(words) > 2 and (len(distinct) == 1 or all(map(str.isdecimal, words))):
        draft.note("no column of words", sentences[0].lines[0], detail=f"read column {column + 1}")
    if column > 1:
        _note_other_ids(sentences, draft)
    draft.is_part = part_name(name, part) != name
    draft.genre, draft.text = genre_of(name) or genre_of(source.path.name), text
    return draft


def _note_other_ids(sentences: Sequence[Table], draft: Draft) -> None:
    """Before the words' numbers stands the document's id, or else the sentence's number."""
    ids = cells_of(sentences, 0)
    if len(distinct := set(ids)) > 1 and not all(map(str.isdecimal, distinct)):
        at = next(at for at, each in enumerate(ids) if each != ids[0])
        kind = "a first column that changes within one document"
        draft.note(kind, lines_of(sentences)[at], detail=ids[at][:40])


def _draft(sentences: Sequence[Table], layout: Layout, source: Source) -> Draft:
    lines = lines_of(sentences)
    parsed = [_parsed(each, layout, source) for each in sentences]
    draft = draft_of(parsed, [each.lines[0] for each in sentences])
    draft.mentions = brackets.mentions(cells_of(sentences, -1), lines, draft, source)
    draft.is_flat, draft.token_lines = True, lines
    for column, line, cell in layout.unread:
        draft.note("a column of unknown meaning", line, detail=f"column {column + 1}: {cell[:40]}")
    for each in sentences if layout.speaker else ():
        if len(set(each.values(layout.speaker))) > 1:
            draft.note("sentences with several speakers", each.lines[0])
    if len(sentences) == 1 and not layout.is_standard:
        draft.sentence_ends = _guessed_sentence_ends(sentences[0].columns[layout.word], draft)
        for end in draft.sentence_ends[:-1]:
            draft.note("a sentence break guessed from punctuation", lines[end - 1])
        draft.speakers = []
    draft.sentence_lines = [lines[start] for start in [0, *draft.sentence_ends[:-1]]]
    return draft


def _parsed(table: Table, layout: Layout, source: Source) -> Parsed:
    forms = [unescaped(word) or "_" for word in table.columns[layout.word]]
    tags, names = table.values(layout.tag), table.values(layout.name)
    if any(tree := table.values(layout.tree)):
        top = brackets.tree(tree, tags, table.lines, source)
    else:
        top = Node("TOP", 0, len(tags), [Node(tag, at, at + 1) for at, tag in enumerate(tags)])
    return Parsed(
        forms,
        tags,
        top,
        lemmas=[lemma or None for lemma in table.values(layout.lemma)],
        names=brackets.names(names, table.lines, source) if any(names) else (),
        speaker=table.values(layout.speaker)[0],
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
