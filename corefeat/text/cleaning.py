"""A text as a parser should see it, and the way back to the characters that were typed."""

import re
from collections.abc import Iterator
from unicodedata import normalize

import numpy as np

from corefeat.arrays import Ints

LONGEST_WRAPPED_LINE = 200
LONGEST_PIECE = 10_000

_INVISIBLE = "\xad\u200b\u2060\ufeff\ud800-\udfff"
_BLANK = r"\s\x00-\x1f\x7f-\x9f"
_IRREGULAR = re.compile(
    # A blank run takes in what is invisible around it. One plain space needs no change.
    rf"(?P<blank>(?! [^{_BLANK}{_INVISIBLE}])[{_BLANK}][{_BLANK}{_INVISIBLE}]*)"
    rf"|[{_INVISIBLE}]+"
    rf"|(?P<accented>\w[\u0300-\u036f]+)"
)
_LINE_BREAK = re.compile(r"\r\n|[\n\r\v\x85\u2028]")
_PARAGRAPH_MARK = re.compile(r"[\f\u2029]")
_HYPHENATED = re.compile(r"\w-")
# Up to the last sentence end that is no abbreviation's, or else the last space.
_CUTS = (re.compile(r""".*(?: [^\W\dA-Z]{4,}\.|[!?])["'”’»)]* (?=\W*[A-Z])"""), re.compile(".* "))


class Cleaned:
    """`text` has a line for each paragraph, single spaces, composed accents and nothing unseen."""

    def __init__(self, typed: str) -> None:
        self._typed = typed
        self._shifts, self._starts_from, self._ends_from = [0], [0], [0]
        self.text = _IRREGULAR.sub(self._replace, typed)

    def _replace(self, found: re.Match[str]) -> str:
        if found["accented"]:
            plain = min(found[0], normalize("NFC", found[0]), key=len)
        else:
            plain = self._separator(found) if found["blank"] else ""
        if lost := len(found[0]) - len(plain):
            # What was lost belongs to the first character left. If none is left, it is no word's.
            place = found.start() - self._shifts[-1]
            self._shifts.append(self._shifts[-1] + lost)
            self._starts_from.append(place + bool(plain))
            self._ends_from.append(place + 1)
        return plain

    def _separator(self, blank: re.Match[str]) -> str:
        typed, (start, end) = self._typed, blank.span()
        breaks = len(_LINE_BREAK.findall(blank[0]))
        if breaks > 1 or _PARAGRAPH_MARK.search(blank[0]):
            return "\n"
        if not breaks:
            return " "
        following = typed[end : end + 1]
        if following.isalnum() and _HYPHENATED.match(typed, max(0, start - 2), start):
            return ""
        reach = LONGEST_WRAPPED_LINE + 1
        lines = typed[max(0, start - reach) : start], typed[end : end + reach]
        is_unwrapped = any(len(each) == reach and not _LINE_BREAK.search(each) for each in lines)
        return "\n" if is_unwrapped and not following.islower() else " "

    def typed_offsets(self, offsets: Ints) -> Ints:
        """For rows of a start and an end in `text`, those in what was typed."""
        places = (self._starts_from, self._ends_from)
        last = [np.searchsorted(a, b, "right") - 1 for a, b in zip(places, offsets.T, strict=True)]
        return np.asarray(offsets + np.array(self._shifts)[np.column_stack(last)])

    def pieces(self) -> Iterator[tuple[int, int, bool]]:
        """The start and end of each piece to parse, and whether it opens a paragraph."""
        for paragraph in re.finditer(r"\S(?:.*\S)?", self.text):
            start, end = paragraph.span()
            while end - start > LONGEST_PIECE:
                limit = start + LONGEST_PIECE
                cuts = (each.match(self.text, start, limit) for each in _CUTS)
                cut = next((each.end() for each in cuts if each), limit)
                yield start, cut, start == paragraph.start()
                start = cut
            yield start, end, start == paragraph.start()
