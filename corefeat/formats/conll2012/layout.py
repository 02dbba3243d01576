"""Which column holds what. Files differ, so a column must look like what its position suggests."""

import re
from collections.abc import Collection, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from corefeat.formats.conll2012.brackets import STARRED
from corefeat.formats.conll2012.rows import NOTHING, Table, cells_of, lines_of
from corefeat.formats.drafts import Source

# Columns of CoNLL-2012, counted from 0. Predicates' arguments follow the names.
_WORD, _TAG, _TREE, _LEMMA, _SPEAKER, _NAME = 3, 4, 5, 6, 9, 10
_NUMBER = re.compile(r"[0-9]{1,9}")
_COREFERENCE = re.compile(r"(?:\([0-9]++\)?+\|?+|[0-9]++\)\|?+)++")
_ARGUMENT = re.compile(r"\((?:V|ARG[-\w]+)\*")
_NAME_OR_ARGUMENT = re.compile(r"\([A-Z][-A-Z_0-9]*\*\)?|\([A-Z_]{3,}\)")
_FEWEST_LEMMAS_TO_JUDGE, _MOST_LEMMAS_TO_JUDGE = 10, 100


class Layout(NamedTuple):
    """The numbers of the columns that are read. Coreference is always the last."""

    word: int
    is_standard: bool
    """A document's id, a part and a number come before the word, as in CoNLL-2012."""
    unread: list[tuple[int, int, str]]
    """Each column of unknown meaning, with the line and the text of its first value."""
    tag: int | None = None
    tree: int | None = None
    lemma: int | None = None
    speaker: int | None = None
    name: int | None = None


def word_column(sentences: Sequence[Table], name: str, source: Source) -> int:
    """The words follow their numbers. All that comes before those is the same in a sentence."""
    width, line = _width(sentences), sentences[0].lines[0]
    if width < 2:
        raise source.error("found 1 column; expected at least a word and its coreference", line)
    varying = (at for at in range(width - 1) if any(_varies(s.columns[at]) for s in sentences))
    if (first := next(varying, None)) is None:
        # In sentences of one word, only the header tells how many columns the id takes.
        parts = name.split()
        is_spread = len(parts) > 1 and sentences[0].columns[0][0] == parts[0]
        candidates = range(len(parts) - 1, len(parts) + 2) if is_spread else range(_WORD)
    else:
        candidates = range(first, max(_WORD, first + 1))
    numbered = [at for at in candidates if at < width - 2 and _is_numbered(sentences, at)]
    if numbered:  # the words may all be numbers too, but will hardly start with 0 or 1
        counting = [at for at in numbered if int(sentences[0].columns[at][0]) <= 1]
        return (counting or numbered)[-1] + 1
    if first is None:
        return width - 2
    is_alone = all(
        NOTHING.issuperset(cells_of(sentences, at)) for at in range(first + 1, width - 1)
    )
    cells = cells_of(sentences, first)
    if not is_alone and _NUMBER.fullmatch(cells[0]):
        at = next(at for at, cell in enumerate(cells) if not _NUMBER.fullmatch(cell))
        cause = f"expected a word's number in column {first + 1}, but found {cells[at][:40]!r}"
        raise source.error(cause, lines_of(sentences)[at])
    if not is_alone and not (first == _WORD and _is_numbered(sentences, first - 1)):
        cause = f"any of columns {first + 1} to {width - 1} may hold the words"
        raise source.error(f"{cause}; put each word's number in a column before it", line)
    return first


def _width(sentences: Sequence[Table]) -> int:
    return min(len(each.columns) for each in sentences)


def _varies(cells: Sequence[str]) -> bool:
    return cells.count(cells[0]) < len(cells)


def _is_numbered(sentences: Sequence[Table], column: int) -> bool:
    distinct = set().union(*(each.columns[column] for each in sentences))
    return all(map(_NUMBER.fullmatch, distinct))


def sentences_by_number(sentences: list[Table], word: int) -> tuple[list[Table], list[int]]:
    """Start a sentence wherever the words' numbers start again, with or without a blank line.

    Also gives the lines at which they jump, as they do after a lost row.
    """
    if not word or not _is_numbered(sentences, word - 1):
        return sentences, []
    if len(lines := lines_of(sentences)) == len(sentences):  # perhaps the file is double-spaced
        columns = [*range(_width(sentences) - 1), -1]
        sentences = [Table(lines, [cells_of(sentences, at) for at in columns])]
    elif not any(_varies(each.columns[word - 1]) for each in sentences):
        return sentences, []
    found, gaps, first = [], [], min(int(sentences[0].columns[word - 1][0]), 1)
    for table in sentences:
        numbers = list(map(int, table.columns[word - 1]))
        if numbers == list(range(numbers[0], numbers[0] + len(numbers))):
            found.append(table)
            continue
        breaks = [at for at in range(1, len(numbers)) if numbers[at] != numbers[at - 1] + 1]
        starts = [at for at in breaks if numbers[at] == first]
        gaps += [table.lines[at] for at in breaks if numbers[at] != first]
        found += [table.rows(*each) for each in pairwise([0, *starts, len(numbers)])]
    return found, gaps


def layout_of(sentences: Sequence[Table], word: int, source: Source) -> Layout:
    _check_last_column(sentences, source)
    filled = {
        at: values
        for at in range(word + 1, _width(sentences) - 1)
        if (values := set().union(*(each.columns[at] for each in sentences)) - NOTHING)
    }
    # Beside the last column, a file may have another system's or the gold coreference.
    unread = {at for at, values in filled.items() if all(map(_COREFERENCE.fullmatch, values))}
    known = {at: values for at, values in filled.items() if at not in unread}
    roles: dict[str, int] = {}
    if word >= _WORD:
        roles = _roles(sentences, word, known)
    # Framesets, senses and predicates' arguments are never read, and not worth a note.
    is_usual = word >= _WORD and (word + _TREE - _WORD not in known or "tree" in roles)
    for at in known.keys() - roles.values():
        is_sense = _LEMMA < at - word + _WORD < _SPEAKER and any(map(_NUMBER.match, known[at]))
        if not (is_usual and (is_sense or _has_arguments(known[at]))):
            unread.add(at)
    places = [(at, *_first_value(sentences, at)) for at in sorted(unread)]
    return Layout(word, word >= _WORD, places, **roles)


def _roles(sentences: Sequence[Table], word: int, filled: dict[int, set[str]]) -> dict[str, int]:
    """The columns that are in CoNLL-2012's place and look right. `filled` has their values."""
    tag, tree, lemma, speaker, name = (
        each + word - _WORD for each in (_TAG, _TREE, _LEMMA, _SPEAKER, _NAME)
    )
    roles = {"tag": tag} if tag in filled and not _is_starred(filled[tag]) else {}
    if tree in filled:
        if not any("*" in each for each in filled[tree]):
            return roles  # another layout, whose other columns could be anything
        roles["tree"] = tree
    # Files that leave out some column have their names further left.
    for at in range(name, tree, -1):
        values = filled.get(at, ())
        is_bracketed = any("(" in each for each in values) if at == name else _is_starred(values)
        if is_bracketed and not _has_arguments(values):
            roles["name"] = at
            break
    before_names = [at for at in filled if at < roles.get("name", name)]
    if lemma in before_names and _are_lemmas(sentences, word, lemma):
        roles["lemma"] = lemma
    if speaker in before_names and not _has_arguments(filled[speaker]):
        changes = [_varies(each.columns[speaker]) for each in sentences if len(each.lines) > 1]
        if 2 * sum(changes) <= len(changes):
            roles["speaker"] = speaker
    return roles


def _is_starred(values: Collection[str]) -> bool:
    return any(len(each) > 1 for each in values) and all(map(STARRED.fullmatch, values))


def _has_arguments(values: Collection[str]) -> bool:
    return any(map(_ARGUMENT.match, values))


def _are_lemmas(sentences: Sequence[Table], word: int, column: int) -> bool:
    """Most lemmas start as their word does."""
    pairs = (
        pair for s in sentences for pair in zip(s.columns[word], s.values(column), strict=True)
    )
    alike = (form[:1].lower() == lemma[0].lower() for form, lemma in pairs if lemma)
    judged = list(islice(alike, _MOST_LEMMAS_TO_JUDGE))
    return len(judged) < _FEWEST_LEMMAS_TO_JUDGE or 4 * sum(judged) > len(judged)


def _first_value(sentences: Sequence[Table], column: int) -> tuple[int, str]:
    cells = zip(lines_of(sentences), cells_of(sentences, column), strict=True)
    return next(each for each in cells if each[1] not in NOTHING)


def _check_last_column(sentences: Sequence[Table], source: Source) -> None:
    """In a file without coreference, a name such as (PERSON) would pass for an entity."""
    cells = cells_of(sentences, -1)
    if "*" in cells and (found := next(filter(_NAME_OR_ARGUMENT.fullmatch, cells), None)):
        cause = f"the last column must hold coreference, but {found[:40]!r} is a name or a role"
        line = lines_of(sentences)[cells.index(found)]
        raise source.error(f"{cause}; add a last column, with - for no mention", line)
