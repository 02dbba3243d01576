"""Scoring a response's chains against a key's."""

from dataclasses import dataclass

import numpy as np

from corefeat.arrays import Vocabulary
from corefeat.chains.metrics import METRICS, chain_scores, count_chains
from corefeat.corpus import open_corpus
from corefeat.document import Corpus
from corefeat.errors import CorefeatError
from corefeat.files import StrPath


@dataclass(frozen=True)
class ChainScores:
    values: dict[str, float]

    def __str__(self) -> str:
        return "\n".join(f"{name:20}{100 * value:7.2f}" for name, value in self.values.items())


def score(
    key: Corpus | StrPath, response: Corpus | StrPath, *, singletons: bool = True
) -> ChainScores:
    """Score the response's entities against the key's, matching mentions exactly."""
    sides = open_corpus(key).read(), open_corpus(response).read()
    gold, found = ([(each.name, len(each.tokens)) for each in side] for side in sides)
    if gold != found:
        name, tokens = min(set(gold) ^ set(found))
        raise CorefeatError(f"only one side has a document {name} of {tokens:,} tokens")
    entities = Vocabulary[tuple[int, str]]()
    rows: dict[tuple[int, int, int], list[int]] = {}
    for column, side in enumerate(sides, 1):
        for at, document in enumerate(side):
            for span, entity, _ in document.mentions:
                row = rows.setdefault((at, span.start, span.end), [at, -1, -1])
                row[column] = entities[at, entity]
    owners, keys, responses = np.array(list(rows.values()), np.int64).reshape(-1, 3).T
    counts = count_chains(owners, keys, responses, len(gold), singletons)
    return ChainScores(dict(zip(METRICS, chain_scores(counts.sum(axis=0)).tolist(), strict=True)))
