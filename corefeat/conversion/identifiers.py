"""Ids of entities and sentences, which must be unique in a CoNLL-U file that joins several."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from urllib.parse import unquote

from corefeat.formats.conllu.brackets import BRACKET
from corefeat.formats.conllu.fields import id_field

_LINKED_ID = re.compile(r"[^,<]+(?=<)|(?<=<)[^,:]+")


class Identifiers:
    """An id belongs to the first input file that has it."""

    def __init__(self) -> None:
        self._owners: dict[str, Path | None] = {}
        self._replacements: dict[tuple[str, Path], str] = {}
        self._last: dict[str, int] = {}

    def reserve(self, ids: Iterable[str], file: Path) -> None:
        for each in ids:
            self._owners.setdefault(each, file)

    def new(self, prefix: str = "e", first: int = 1) -> str:
        number = self._last.get(prefix, first)
        while f"{prefix}{number}" in self._owners:
            number += 1
        self._last[prefix], self._owners[f"{prefix}{number}"] = number, None
        return f"{prefix}{number}"

    def of(self, id_: str, file: Path, prefix: str = "e", first: int = 1) -> str:
        """What a file's id is in the output: itself, or else a new one."""
        if self._owners.setdefault(id_, file) == file:
            return id_
        if (id_, file) not in self._replacements:
            self._replacements[id_, file] = self.new(prefix, first)
        return self._replacements[id_, file]


def renamed(item: str, fields: str, ids: Mapping[str, str]) -> str:
    """An `Entity=`, `Bridge=` or `SplitAnte=` item of MISC, with these entities' new ids."""

    def in_bracket(bracket: re.Match[str]) -> str:
        values = bracket[2].split("-")
        at = id_field(fields) or 0
        at = at if at < len(values) else 0  # a closing bracket has only the id
        entity, mark, part = values[at].partition("[")
        values[at] = ids.get(unquote(entity), entity) + mark + part
        return bracket[1] + "-".join(values) + bracket[3]

    key, _, value = item.partition("=")
    if key.lower() == "entity":
        return f"{key}={BRACKET.sub(in_bracket, value)}"
    return f"{key}={_LINKED_ID.sub(lambda found: ids.get(unquote(found[0]), found[0]), value)}"
