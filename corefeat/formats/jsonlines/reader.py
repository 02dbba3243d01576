"""From a line of JSON to a draft. A cluster's spans count the document's words, ends included."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache, partial
from typing import Any
from unicodedata import normalize

from corefeat.document import Token
from corefeat.formats.drafts import Draft, Entry, Marked, Source

_GOLD = "clusters"
_SYSTEM = "(?:pred(?:ict(?:ed|ion)?)?|sys(?:tem)?)"
_PREDICTED = re.compile(f"{_SYSTEM}[_ -]?clusters|clusters[_ -]?{_SYSTEM}", re.IGNORECASE)
_MAY_BE_CLUSTERS = re.compile("cluster|chain|coref", re.IGNORECASE)
_AN_ANSWER = re.compile(
    f"(?:model[_ -]?)?(?:{_SYSTEM}|response|output|result)s?"
    f"|{_SYSTEM}[_ -]?(?:antecedent|link|chain|coref|entit).*",
    re.IGNORECASE,
)
_READ = {"sentences", "speakers", "doc_key", "language", "genre", "is_part"}
_IN_SUBWORDS = (
    "this document is in subword form (it has {}), so its sentences are segments and its spans "
    "count subwords; give the word-level file that it was made from"
)
_NOBODY = {"-", "_"}
_SURROGATE = re.compile("[\ud800-\udfff]")


class _RecordError(Exception):
    """What is wrong with a line."""


def entries(source: Source) -> Iterator[Entry]:
    for number, line in enumerate(source.text().split("\n"), 1):
        if line := line.strip():
            yield Entry(_name(line), partial(_read, source, line, number))


def _name(line: str) -> str:
    try:
        return _doc_key(_record(line))
    except _RecordError:
        return ""  # reading the line will tell the fault


def _read(source: Source, line: str, number: int, is_response: bool = False) -> Draft:
    draft = Draft(sentence_lines=[number], text=line)
    try:
        record = _record(line)
        _doc_key(record)
        _check_keys(record)
        _add_sentences(draft, record)
        layers = _layers(record)
        read = _response_layer(layers) if is_response else _GOLD
        _add_clusters(draft, record.get(read, []), read)
        draft.language, draft.genre = (_label(record, key) for key in ("language", "genre"))
        draft.is_part = record.get("is_part") is True
    except _RecordError as error:
        raise source.error(str(error), number) from error
    if not re.fullmatch(r"([A-Za-z]{2,3}([-_]\w+)?)?", draft.language):
        draft.note("languages that are not codes", number, detail=_shown(draft.language))
        draft.language = ""
    for key in layers:
        if key != read and record[key]:
            draft.note(f"unread {key[:40]}", number, detail=f"read instead: {read}")
    if others := [key for key, value in record.items() if value and key not in (*_READ, *layers)]:
        draft.note("keys that are not read", number, detail=", ".join(others)[:80])
    if not is_response and any(map(_may_be_predicted, layers)):
        draft.predictions = partial(_read, source, line, number, is_response=True)
    return draft


def _layers(record: dict[str, Any]) -> list[str]:
    """The keys that hold clusters, or seem to."""
    return [
        key
        for key, value in record.items()
        if key == _GOLD
        or _PREDICTED.fullmatch(key)
        or (_MAY_BE_CLUSTERS.search(key) and _holds_spans(value))
        or (_AN_ANSWER.fullmatch(key) and isinstance(value, list | dict))
        or _is_shaped_like_clusters(value, record["sentences"])
    ]


def _is_shaped_like_clusters(value: object, sentences: list[list[str]]) -> bool:
    """Lists of pairs of numbers, but not a pair for each word, as offsets are."""
    if not isinstance(value, list) or not all(isinstance(each, list) for each in value):
        return False
    if not any(value) or list(map(len, value)) == list(map(len, sentences)):
        return False
    return all(_is_span(span) for each in value for span in each)


def _is_span(value: object) -> bool:
    return isinstance(value, list) and list(map(_is_whole, value)) == [True, True]


def _holds_spans(value: object, depth: int = 3) -> bool:
    """Clusters are lists nested three deep, or have objects at some level."""
    if isinstance(value, list):
        return depth == 1 or any(_holds_spans(each, depth - 1) for each in value)
    return isinstance(value, dict)


def _may_be_predicted(key: str) -> bool:
    return key != _GOLD and "gold" not in key.lower()


def _response_layer(layers: list[str]) -> str:
    """The key of a system's clusters. Under another name, their spans' ends may be exclusive."""
    if len(known := list(filter(_PREDICTED.fullmatch, layers))) == 1:
        return known[0]
    found = " or ".join(map(_shown, filter(_may_be_predicted, layers)))
    raise _RecordError(
        f"the system's clusters may be under {found}; put them under predicted_clusters alone, "
        "as spans of a first and a last word, or remove that key to score clusters"
    )


def _record(line: str) -> dict[str, Any]:
    try:
        record = json.loads(line)
    except json.JSONDecodeError as error:
        raise _RecordError(
            f"invalid JSON at column {error.colno}: {error.msg.removesuffix(' at')}. "
            "Each line must hold one whole document"
        ) from error
    except (ValueError, RecursionError) as error:
        raise _RecordError("invalid JSON: a number is too long, or lists nest too deep") from error
    if not isinstance(record, dict):
        raise _RecordError("each line must hold one JSON object, with sentences and clusters")
    return record


def _check_keys(record: dict[str, Any]) -> None:
    if "subtoken_map" in record:
        raise _RecordError(_IN_SUBWORDS.format("a subtoken_map"))
    has_clusters = _GOLD in record or any(map(_PREDICTED.fullmatch, record))
    if "sentences" not in record or not has_clusters:
        missing = _GOLD if "sentences" in record else "sentences"
        raise _RecordError(f"there is no {missing!r} key; found {_shown(list(record), 200)}")


def _doc_key(record: dict[str, Any]) -> str:
    key = record.get("doc_key")
    return str(key) if type(key) is int else _text("" if key is None else key, "doc_key")


def _label(record: dict[str, Any], key: str) -> str:
    """Some systems number their genres, which tells a reader nothing."""
    return _text(record[key], key) if isinstance(record.get(key), str) else ""


def _add_sentences(draft: Draft, record: dict[str, Any]) -> None:
    sentences = _lists(record["sentences"], "sentences must be a list of lists of words")
    if any(words[:1] + words[-1:] == ["[CLS]", "[SEP]"] for words in sentences):
        raise _RecordError(_IN_SUBWORDS.format("[CLS] and [SEP] among its words"))
    speakers = record.get("speakers") or [""] * len(sentences)
    if not isinstance(speakers, list) or len(speakers) != len(sentences):
        raise _RecordError(f"speakers must have one item for each of {len(sentences)} sentences")
    for number, (words, spoken_by) in enumerate(zip(sentences, speakers, strict=True), 1):
        if not words:
            draft.count_harmless("empty sentences")
            continue
        if not isinstance(spoken_by, list):
            spoken_by = [spoken_by]
        elif len(spoken_by) != len(words):
            raise _RecordError(
                f"sentence {number} has {len(words)} words, but {len(spoken_by)} speakers"
            )
        is_uniform = spoken_by.count(spoken_by[0]) == len(spoken_by)
        if not is_uniform and len({str(each).strip() for each in spoken_by}) > 1:
            draft.note("sentences with several speakers", draft.line_of(0))
        draft.speakers.append(_speaker(spoken_by[0]))
        draft.tokens += [_token(_text(word, "a word")) for word in words]
        draft.sentence_ends.append(len(draft.tokens))


def _speaker(value: object) -> str:
    name = str(value) if type(value) is int else _text(value or "", "a speaker").strip()
    return "" if name in _NOBODY else name


def _add_clusters(draft: Draft, clusters: object, key: str) -> None:
    size = len(draft.tokens)
    for entity, spans in enumerate(_lists(clusters, f"{key} must be a list of lists of spans")):
        if not spans:
            draft.count_harmless("empty clusters")
        for span in spans:
            if not _is_span(span):
                raise _RecordError(
                    f"a span must be two whole numbers, [first, last], not {_shown(span)}"
                )
            if not 0 <= span[0] <= span[1] < size:
                raise _RecordError(
                    f"the span {_shown(span)} does not fit the document's {size:,} words: "
                    "it gives its first and its last word, counted from 0"
                )
            draft.mentions.append(Marked(int(span[0]), int(span[1]) + 1, str(entity)))
    draft.is_flat = True
    draft.mentions.sort(key=lambda each: (each.start, -each.end))


def _is_whole(value: object) -> bool:
    """A system that keeps its spans in an array of floats writes 3.0."""
    return type(value) is int or (type(value) is float and value.is_integer())


def _lists(value: object, complaint: str) -> list[list[Any]]:
    if not isinstance(value, list) or not all(isinstance(each, list) for each in value):
        raise _RecordError(complaint)
    return value


def _text(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise _RecordError(f"{what} must be a string, not {_shown(value)}")
    if value.isascii():
        return value
    if _SURROGATE.search(value):
        raise _RecordError(f"{what} holds half of a surrogate pair: {_shown(value)}")
    return normalize("NFC", value)  # escapes such as \u0301 were not composed with the file


@lru_cache(2**16)
def _token(word: str) -> Token:
    return Token(word, word)


def _shown(value: object, width: int = 40) -> str:
    text = json.dumps(value)
    return text if len(text) <= width else f"{text[:width]}..."
