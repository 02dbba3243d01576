"""The comments that corefeat reads, in any letter case and with any usual punctuation."""

import re
from typing import NamedTuple

_GAP = r"[ \t\xa0_.:-]*"
_KEYS = {
    "speaker": f"speaker(?:{_GAP}id)?",
    "genre": f"meta{_GAP}genre",
    "language": f"meta{_GAP}lang(?:uage)?",
    "is_part": f"meta{_GAP}is{_GAP}part",
    "fields": f"global{_GAP}entity",
    "columns": f"global{_GAP}columns",
    "sent_id": f"sent{_GAP}id",
    "text_id": f"(?:new{_GAP})?text{_GAP}id",
    "doc_id": f"doc(?:ument)?(?:{_GAP}(?:id|name|key))?",
}
_NEWDOC = rf"(?:new{_GAP}doc(?:ument)?(?:{_GAP}id)?|begin document)(?![^\W_])"
_OTHER_KEY = re.compile(r"[^=:]*\w[^=:]*=")
ANY_ROW = re.compile(r"\n[ \t]*[^#\s]")

# With a line break before each line, patterns start with a literal and are found quickly.
PATTERNS = {
    key: re.compile(rf"\n#+[ \t\xa0]*(?i:{spelling})[ \t]*[=:][ \t]*(.*)")
    for key, spelling in _KEYS.items()
} | {"newdoc": re.compile(rf"\n#+[ \t\xa0]*(?i:{_NEWDOC})(.*)")}
"""Each finds a comment with the line break before it. Its group is the value."""


def value_of(key: str, text: str) -> str:
    """The value of the first such comment, or the empty string."""
    found = PATTERNS[key].search(text)
    return found[1].strip() if found else ""


class Header(NamedTuple):
    name: str
    start: int
    """The offset of the line break before the document's first comment."""


def headers(text: str) -> list[Header]:
    """Where documents start: at each `# newdoc` or, if there is none, at each new `# doc_id`."""
    found: list[Header] = []
    end = 0
    for each in PATTERNS["newdoc"].finditer(text):
        other_key = _OTHER_KEY.match(each[1])
        name = each[1][other_key.end() if other_key else 0 :].strip().lstrip("=:").strip()
        is_same_block = found and not ANY_ROW.search(text, end, each.start())
        if is_same_block and (other_key or not name or not found[-1].name):
            # As in `# newdoc` and then `# newdoc_title = ...`.
            found[-1] = found[-1]._replace(name=found[-1].name or name)
        else:
            found.append(Header(name, _start_of_comments(text, each.start())))
        end = each.end()
    if not found:
        for each in PATTERNS["doc_id"].finditer(text):
            if not found or found[-1].name != each[1].strip():
                found.append(Header(each[1].strip(), _start_of_comments(text, each.start())))
    return found


def other_document(text: str, name: str) -> re.Match[str] | None:
    """In one document's text, a later comment that seems to name another document."""
    first_row = ANY_ROW.search(text)
    for key in ("doc_id", "text_id"):
        known = {name}
        for each in PATTERNS[key].finditer(text):
            if first_row and each.start() > first_row.start() and each[1].strip() not in known:
                return each
            known.add(each[1].strip())
    return None


def _start_of_comments(text: str, at: int) -> int:
    """Comments just before `# newdoc` belong to the same sentence, and so to the new document."""
    while at and text.startswith("\n#", before := text.rfind("\n", 0, at)):
        if PATTERNS["newdoc"].match(text, before):
            break
        at = before
    return at
