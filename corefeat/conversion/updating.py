"""Bringing a document's CoNLL-U lines up to date with its lemmas, tags, names and syntax."""

from collections.abc import Collection

import numpy as np

from corefeat.conversion import columns
from corefeat.conversion.cells import fitted
from corefeat.conversion.editing import DEPS, FEATS, HEAD, LEMMA, UPOS, XPOS, Editor
from corefeat.conversion.tally import Tally
from corefeat.document import UNKNOWN, Document, Lines, Token
from corefeat.formats.conllu.comments import value_of
from corefeat.formats.conllu.words import NAME_KEYS
from corefeat.languages import UNDETERMINED


def update(editor: Editor, document: Document, lines: Lines, read: Document, tally: Tally) -> None:
    """Replaced layers are written whole. Of the others, only what differs from `read` is."""
    _update_comments(editor, document, lines, read, tally)
    if document.tokens is not read.tokens:
        tally.lose_senses_and_stress(document)
        for line, new, old in zip(editor.words, document.tokens, read.tokens, strict=True):
            if lines.replaced or new != old:
                _update_word(editor, line, new, old, lines.replaced, tally)
    _update_syntax(editor, document, read, "syntax" in lines.replaced, tally)


def _update_comments(
    editor: Editor, document: Document, lines: Lines, read: Document, tally: Tally
) -> None:
    declared = value_of("language", lines.text).lower()
    is_changed = read.language not in (document.language, UNDETERMINED)
    if is_changed or (declared[:2].isalpha() and not declared.startswith(document.language)):
        editor.set_comment("language", document.language)
    if document.genre != read.genre:
        editor.set_comment("genre", document.genre and fitted(document.genre, " ", "genres", tally))
    unknown = [""] * len(document.sentence_ends)
    pairs = zip(document.speakers or unknown, read.speakers or unknown, strict=True)
    for sentence, (new, old) in enumerate(pairs):
        if new != old:
            editor.set_comment("speaker", new and fitted(new, " ", "speakers", tally), sentence)


def _update_word(
    editor: Editor, line: int, new: Token, old: Token, replaced: Collection[str], tally: Tally
) -> None:
    lemma, pos, tag, features = columns.analysis(new).split("\t")
    if "lemmas" in replaced or new.lemma != old.lemma:
        editor.set_cells(line, LEMMA, lemma)
    if "names" in replaced or new.name_type != old.name_type:
        editor.remove_from_misc(line, _names_in(editor, line))
        if new.name_type != UNKNOWN:
            editor.add_to_misc(line, [f"NE={new.name_type}"])
    elif "tags" in replaced and new.name_type not in (UNKNOWN, "other"):
        tally.lose("name types that only the old tags held, left out", not _names_in(editor, line))
    if "tags" in replaced:
        others = _features_in(editor.cells(line)[FEATS]).keys() - _MODELLED
        tally.lose(
            "words' further features, such as Tense, left out with the old tags", bool(others)
        )
        editor.set_cells(line, UPOS, pos, tag, features)
        return
    if new.pos != old.pos:
        editor.set_cells(line, UPOS, pos)
    if new.tag != old.tag:
        editor.set_cells(line, XPOS, tag)
    if changes := _changed_features(new, old):
        merged = _features_in(editor.cells(line)[FEATS]) | changes
        editor.set_cells(line, FEATS, columns.feature_cell(merged))


_OF_WORD_TYPES = {name for each in columns.WORD_TYPES.values() for name in each}
_MODELLED = {*columns.features(Token("", "")), *_OF_WORD_TYPES}


def _names_in(editor: Editor, line: int) -> list[str]:
    return [each for each in editor.misc(line) if each.startswith(NAME_KEYS)]


def _features_in(cell: str) -> dict[str, str | None]:
    return {name: value for name, _, value in (e.partition("=") for e in cell.split("|")) if value}


def _changed_features(new: Token, old: Token) -> dict[str, str | None]:
    """Features that the reader interprets together change together."""
    names: set[str] = set()
    if columns.agreement(new) != columns.agreement(old):
        names.update(columns.agreement(new))
    if new.word_type != old.word_type:
        names.update(_OF_WORD_TYPES)
    if new.is_finite != old.is_finite:
        names.update(["VerbForm", "Mood"])
    return {name: columns.features(new).get(name) for name in names}


def _update_syntax(
    editor: Editor, document: Document, read: Document, is_replaced: bool, tally: Tally
) -> None:
    is_changed = (document.governors != read.governors) | is_replaced
    if document.relations is not read.relations:
        is_changed |= np.array(list(document.relations)) != np.array(list(read.relations))
    if not is_changed.any():
        return
    syntax = list(document.tokens), document.governors.tolist(), list(document.relations)
    is_parsed = document.has_syntax
    for sentence in document.sentences:
        if not is_changed[sentence.start : sentence.end].any():
            continue
        tree = (
            columns.tree(sentence, *syntax, tally) if is_parsed else columns.stand_in_tree(sentence)
        )
        for at, (head, relation) in enumerate(tree, sentence.start):
            old_head, old_relation, enhanced = editor.cells(editor.words[at])[HEAD : DEPS + 1]
            if is_replaced or (str(head), relation) != (old_head, old_relation):
                is_enhanced = enhanced not in ("_", f"{old_head}:{old_relation}")
                tally.lose("words' enhanced dependencies, replaced by the basic ones", is_enhanced)
                enhanced = "_" if enhanced == "_" else f"{head}:{relation}"
                editor.set_cells(editor.words[at], HEAD, str(head), relation, enhanced)
