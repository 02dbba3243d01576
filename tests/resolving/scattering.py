"""Giving each mention an entity of its own, by editing a file's text, without our readers."""

import re
from collections import defaultdict
from itertools import count

_BRACKET = re.compile(r"(\(?)([^()\[|-]+)(\[\d+/\d+\])?([^()|]*)(\)?)")


def _renamer():
    numbers, open_now, awaited = count(1), defaultdict(list), defaultdict(list)

    def rename(found):
        opens, entity, part, rest, closes = (each or "" for each in found.groups())
        if opens:
            is_later_part = part and not part.startswith("[1/")
            new = awaited[entity].pop() if is_later_part else next(numbers)
            open_now[entity, part].append(new)
        new = open_now[entity, part].pop() if closes else open_now[entity, part][-1]
        if closes and len(set(re.findall(r"\d+", part))) > 1:
            awaited[entity].append(new)
        return f"{opens}{new}{part}{rest}{closes}"

    return lambda cell: _BRACKET.sub(rename, cell)


def conllu(text):
    rename = _renamer()
    link = r"(?:Bridge|SplitAnte|Split)=[^|\n]*"
    text = re.sub(rf"\|{link}", "", text)
    text = re.sub(rf"(?<=\t){link}(\|?)", lambda found: "" if found[1] else "_", text)
    return re.sub(r"(?<=[\t|]Entity=)[^|\n]*", lambda found: rename(found[0]), text)


def conll2012(text):
    rename = _renamer()
    return re.sub(r"(?m)^([^#\n].*[ \t])(\S+)$", lambda row: row[1] + rename(row[2]), text)


def ancora(text):
    numbers = count(1)
    text = text.replace(' coreftype="ident"', "")
    return re.sub(r' entity="[^"]+"', lambda _: f' entity="entity{next(numbers)}"', text)


def scattered(file, folder):
    """A copy under the same name. Latin-1 leaves the bytes of any encoding as they are."""
    edit = {".conllu": conllu, ".conll": conll2012, ".xml": ancora}[file.suffix]
    folder.mkdir(exist_ok=True)
    (copy := folder / file.name).write_bytes(
        edit(file.read_bytes().decode("latin-1")).encode("latin-1")
    )
    return copy
