"""Finding the documents of a CoNLL-U file, and making a draft of each."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from unicodedata import normalize

from corefeat.document import Lines
from corefeat.files import read_text
from corefeat.formats.conllu import ancora
from corefeat.formats.conllu.brackets import read_brackets
from corefeat.formats.conllu.comments import (
    ANY_ROW,
    PATTERNS,
    Header,
    headers,
    other_document,
    value_of,
)
from corefeat.formats.conllu.fields import DEFAULT_FIELDS
from corefeat.formats.conllu.mentions import add_mentions
from corefeat.formats.conllu.notations import read_other_notation
from corefeat.formats.conllu.syntax import add_syntax
from corefeat.formats.conllu.table import Table
from corefeat.formats.conllu.words import tokens_of
from corefeat.formats.drafts import Draft, Entry, Source

_UD_FILE_NAME = re.compile(r"([a-z]{2,3})_[a-z0-9]+-(?:coref)?ud\b")
_LANGUAGE_TAG = re.compile(r"[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]+)*")
_UNIVERSAL_TAGS = frozenset(
    ["ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM", "PART", "PRON", "PROPN"]
) | {"PUNCT", "SCONJ", "SYM", "VERB", "X", "_", ""}
_FIRST_BRACKET = re.compile(r"Entity=(\([A-Za-z]+-[0-9]+(?![^-()|\n]))?")
_TYPE_FIRST = "entity-GRP-identity"
"""The fields of brackets such as `(person-1`, in older GUM files that do not declare them."""
_COLUMNS = "ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC"


def entries(source: Source) -> Iterator[Entry]:
    # Accents are composed only for reading, so that a writer can give the lines back unchanged.
    text = "\n" + read_text(source.path, source.encoding)
    text = text.replace("\n\ufeff", "\n")  # where files were joined
    first_row = ANY_ROW.search(text)
    _refuse_other_columns(source, text[: first_row.start() if first_row else 0])
    found = headers(text)
    if first_row and (not found or first_row.start() < found[0].start):
        found.insert(0, Header("", 0))
    first = _FIRST_BRACKET.search(text)
    fields = _TYPE_FIRST if first and first[1] else DEFAULT_FIELDS
    line, before = 0, ""
    cuts = [each.start for each in found[1:]]
    for header, start, end in zip(found, [0, *cuts], [*cuts, len(text)], strict=False):
        own = text[start:end]
        fields = value_of("fields", own) or fields  # it holds for the rest of the file
        lines = Lines(own, fields, source.path, line)
        name = normalize("NFC", header.name)
        yield Entry(name, partial(_read, source, lines, name, before))
        line, before = line + own.count("\n"), name


def _refuse_other_columns(source: Source, opening: str) -> None:
    found = PATTERNS["columns"].search(opening)
    if found and found[1].upper().split() != _COLUMNS.split():
        raise source.error(
            f"this is CoNLL-U Plus with the columns {found[1].strip()[:120]}; corefeat reads "
            "the ten columns of CoNLL-U, with coreference as Entity= in MISC",
            opening.count("\n", 0, found.end()),
        )


def _read(source: Source, lines: Lines, name: str, name_before: str) -> Draft:
    text = normalize("NFC", lines.text)
    table = Table(source, text, lines.first_line)
    draft = Draft(
        tokens=tokens_of(table.columns),
        sentence_ends=table.sentence_ends,
        sentence_lines=table.sentence_lines,
        token_lines=table.word_lines,
        speakers=table.speakers,
        genre=value_of("genre", table.comments),
        language=_language(source, table),
        text=text.strip(),
        is_part=value_of("is_part", table.comments).lower() == "yes",
    )
    if name and name == name_before:
        draft.note("a new document with the id of the last one", table.sentence_lines[0], 1, name)
    if comment := other_document(text, name):
        line = lines.first_line + text.count("\n", 0, comment.end())
        kind = "a comment that names another document, without the # newdoc that starts one"
        draft.note(kind, line, detail=comment[0].strip()[:40])
    _note_other_tags(table, draft)
    add_syntax(table, draft)
    other = read_other_notation(table)
    draft.conllu = replace(lines, fields="") if other else lines
    add_mentions(table, draft, other or read_brackets(table, lines.fields))
    if draft.governors and ancora.is_ancora(table.columns.tags):
        ancora.add_agreement(draft)
        ancora.head_clitics(draft)
    return draft


def _note_other_tags(table: Table, draft: Draft) -> None:
    """CoNLL-X has a treebank's own tags in that column, and mentions are found by the universal."""
    tags = table.columns.parts_of_speech
    if others := set(tags) - _UNIVERSAL_TAGS:
        words = [at for at, each in enumerate(tags) if each in others]
        kind = "a UPOS tag that is not one of Universal Dependencies"
        draft.note(kind, table.word_lines[words[0]], len(words), tags[words[0]][:20])


def _language(source: Source, table: Table) -> str:
    if _LANGUAGE_TAG.fullmatch(declared := value_of("language", table.comments)):
        return declared
    in_name = _UD_FILE_NAME.match(source.path.name.lower())
    return in_name[1] if in_name else ""
