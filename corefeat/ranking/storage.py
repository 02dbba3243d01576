"""A trained ranker as JSON."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from corefeat.ranking.choice import Choice
from corefeat.ranking.forest import BINS, Forest
from corefeat.ranking.lexicon import Lexicon
from corefeat.ranking.table import Vocabularies


class Parts(NamedTuple):
    vocabularies: Vocabularies
    sifter: Choice
    lexicon: Lexicon
    first: Sequence[Choice]
    """The first pass is their mean."""
    second: Choice | None


def pack(params: Mapping[str, Any], parts: Parts) -> dict[str, bytes]:
    contents = {
        "params": params,
        "vocabularies": parts.vocabularies.symbols,
        "shortlist": vars(parts.sifter),
        "lexicon": parts.lexicon.effects,
        "first": [vars(each) for each in parts.first],
        "second": parts.second and vars(parts.second),
    }
    return {f"{name}.json": as_json(each) for name, each in contents.items()}


def unpack(files: Mapping[str, bytes]) -> tuple[dict[str, Any], Parts]:
    def read(name: str) -> Any:
        return json.loads(files[f"{name}.json"])

    return read("params"), Parts(
        Vocabularies(read("vocabularies")),
        choice_from(read("shortlist")),
        lexicon_from(read("lexicon")),
        [choice_from(each) for each in read("first")],
        (second := read("second")) and choice_from(second),
    )


def as_json(content: Any) -> bytes:
    return json.dumps(content, default=lambda array: array.tolist()).encode()


def lexicon_from(stored: Mapping[str, Any]) -> Lexicon:
    return Lexicon(
        {
            term: (np.array(keys, np.int64), np.array(hundredths, np.int64))
            for term, (keys, hundredths) in stored.items()
        }
    )


def choice_from(stored: Mapping[str, Any]) -> Choice:
    edges = {
        name: None if each is None else np.array(each, np.float32).ravel()
        for name, each in stored["edges"].items()
    }
    if any(each is not None and len(each) >= BINS for each in edges.values()):
        raise ValueError("a column has too many bins")
    return Choice(edges, Forest.checked(stored["forest"], len(edges)))
