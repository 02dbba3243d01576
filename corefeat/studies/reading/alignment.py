"""Finding the rows of users' tables in the text: by their characters, or by their zones."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from os.path import commonprefix
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from corefeat.arrays import Ints
from corefeat.errors import FileError
from corefeat.formats.penn.words import unescaped
from corefeat.reports.labels import some_of
from corefeat.tables.named import NamedTable

STORY = {"story": ["item", "document"]}
WORD = {"word": ["token"]}

# Spaces, and what GPT-2's, SentencePiece's and BERT's tokenisers write for them.
_SPACING = re.compile(r"[\sĠĊ▁]|^##(?=.)")
_LIKENESS_OF_A_TYPO = 0.8
_QUOTED_CHARACTERS = 20


class Match(NamedTuple):
    """A story, as rows of a table and as units of the text, each with where its characters end."""

    rows: Ints
    row_ends: Ints
    units: Ints
    unit_ends: Ints


def matched_stories(table: NamedTable, units: pd.DataFrame) -> Iterator[Match]:
    """Stories are told by their text, since tables number them from 0 or from 1."""
    story, word = table.require(STORY | WORD)
    texts = {str(name): _spelled(own["word"]) for name, own in units.groupby("story", sort=False)}
    unmatched = dict.fromkeys(texts)
    for label, cells in pd.Series(table.text(word)).groupby(table.labels(story), sort=False):
        text, rows, ends = _spelled(cells)
        names = [each for each in (str(label), *unmatched) if each in unmatched]
        if not names:
            raise table.error(rows[0], f"story {label!s} is one more than the text has")
        if (name := next((each for each in names if texts[each][0] == text), None)) is None:
            agreeing = {each: len(commonprefix([text, texts[each][0]])) for each in names}  # noqa: RUF071
            at = agreeing[nearest := max(names, key=agreeing.__getitem__)]
            piece = min(int(np.searchsorted(ends, at, "right")), len(rows) - 1)
            start = ends[piece - 1] if piece else 0
            here, there = (t[start : at + _QUOTED_CHARACTERS] for t in (text, texts[nearest][0]))
            cause = f"without spaces, the table reads {here!r} where story {nearest} has {there!r}"
            raise table.error(rows[piece], f"this does not match the text: {cause}")
        del unmatched[name]
        yield Match(rows, ends, *texts[name][1:])


def _spelled(words: "pd.Series[Any]") -> tuple[str, Ints, Ints]:
    bare = [_SPACING.sub("", unescaped(word)) for word in words]
    return "".join(bare), words.index.to_numpy(), np.cumsum(list(map(len, bare)))


def zones_from_table(path: Path, tokens: pd.DataFrame) -> Ints:
    """Each token's zone is the number of the row that it starts in."""
    zones = np.zeros(len(tokens), np.int64)
    for match in matched_stories(NamedTable(path), tokens):
        starts = np.append(0, match.unit_ends[:-1])
        zones[match.units] = np.searchsorted(match.row_ends, starts, "right") + 1
    if not zones.all():
        lacking = tokens["story"][zones == 0].unique().tolist()
        raise FileError(path, f"there are no zones for story {some_of(lacking)}")
    return zones


def by_characters(table: NamedTable, zones: pd.DataFrame) -> Ints:
    """For each subword, the row of its zone. A space goes with the word that follows."""
    found = np.zeros(table.size, np.int64)
    for rows, ends, units, unit_ends in matched_stories(table, zones):
        first = np.searchsorted(unit_ends, np.append(0, ends[:-1]), "right")
        first = first.clip(max=len(units) - 1)
        if len(straddling := rows[ends > unit_ends[first]]):
            raise table.error(straddling[0], "this token reaches into two zones")
        found[rows] = units[first]
    return found


def by_number(table: NamedTable, zones: pd.DataFrame, offset: int | None = None) -> Ints:
    """For each row, the row of its zone. Up to `offset` zones around a story are no words: -1."""
    story, zone = table.require(STORY | {"zone": []})
    stories, numbers = table.labels(story), table.whole_numbers(zone) - (offset or 0)
    extents = zones.groupby("story", sort=False)["zone"].agg(["min", "max"])
    first, last = extents.reindex(stories).to_numpy(float).T
    known = some_of(extents.index.tolist())
    table.refuse(np.isnan(first), story, f"is not in the text, whose stories are {known}")
    keys = pd.MultiIndex.from_frame(zones[["story", "zone"]])
    found = keys.get_indexer(pd.MultiIndex.from_arrays([stories, numbers]))
    beyond = np.maximum(first - numbers, numbers - last)
    if (is_bad := (found < 0) & ((beyond <= 0) | (beyond > abs(offset or 0)))).any():
        row = int(is_bad.argmax())
        cause = f"is not in story {stories[row]}, which has {first[row]:g} to {last[row]:g}"
        advice = "" if offset is None else f"; --zone-offset, now {offset}, is taken from each"
        table.refuse(is_bad, zone, cause + advice)
    return np.asarray(found, np.int64)


def check_words(table: NamedTable, zones: pd.DataFrame, found: Ints) -> list[str]:
    """Refuse any word that is not its zone's, but for typos, of which these notes tell."""
    if not (column := table.find("word")):
        return []
    shown = pd.DataFrame({"word": table.text(column), "at": found})[found >= 0].drop_duplicates()
    typos, expected = [], zones["word"].to_numpy()
    for row, word, at in shown.itertuples():
        given, own = (
            re.sub(r"\W", "", unescaped(each).casefold()) for each in (word, expected[at])
        )
        if given == own:
            continue
        if SequenceMatcher(None, given, own).ratio() < _LIKENESS_OF_A_TYPO:
            raise table.error(row, f"{word!r} is not in the text, which has {expected[at]!r} here")
        typos.append(f"{word!r} for {expected[at]!r}")
    return [f"Taken for typos in {table.path.name}: {some_of(typos)}."] if typos else []
