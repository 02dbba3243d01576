"""The basic dependencies: the columns HEAD and DEPREL."""

import numpy as np

from corefeat.arrays import Flags, Ints
from corefeat.formats.conllu.table import ABSENT, INVALID, Table, number
from corefeat.formats.drafts import Draft


def add_syntax(table: Table, draft: Draft) -> None:
    texts, relations = table.columns.heads, table.columns.relations
    heads = np.fromiter(map(number, texts), np.int64, len(texts))
    sizes = np.diff([0, *table.sentence_ends])
    starts, own = np.repeat(table.sentence_ends - sizes, sizes), np.arange(len(heads))
    _refuse(
        table, (heads == INVALID) | (heads > np.repeat(sizes, sizes)), "is no word of this sentence"
    )
    _refuse(table, heads == own - starts + 1, "is the word itself, which makes a cycle")
    if _is_syntax(table, heads, own - starts):
        draft.governors = np.where(heads > 0, starts + heads - 1, own).tolist()
        # A root must not be named a conjunct, say, of itself.
        draft.relations = list(relations)
        for root in np.flatnonzero(heads <= 0).tolist():
            draft.relations[root] = "root"
        for word in np.flatnonzero(heads == ABSENT).tolist():
            draft.note("a word without a head", table.word_lines[word])


def _is_syntax(table: Table, heads: Ints, words_before: Ints) -> bool:
    """Valid CoNLL-U needs a tree, so programs that have none write a stand-in."""
    relations = table.columns.relations
    if not words_before.any():  # each word is a sentence
        return "root" in relations and set(table.columns.parts_of_speech) != {"X"}
    if (heads == (words_before > 0)).all() and set(relations) == {"root", "dep"}:
        return False  # corefeat's: every word hangs on the first
    if (heads == words_before).all() and set(relations) == {"_"}:
        return False  # Stanza's: every word hangs on the one before
    return bool(heads.max() > 0)


def _refuse(table: Table, is_bad: Flags, fault: str) -> None:
    if is_bad.any():
        word = int(is_bad.argmax())
        cause = f"the head {table.columns.heads[word][:20]!r} {fault}"
        raise table.source.error(cause, table.word_lines[word])
