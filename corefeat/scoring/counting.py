"""From paired documents to the counts behind every score."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from corefeat.arrays import Floats, Ints, offsets_of
from corefeat.chains import metrics
from corefeat.document import Document
from corefeat.scoring.matching import Matching
from corefeat.scoring.rules import Rules
from corefeat.scoring.sides import sides_of
from corefeat.scoring.terms import common_terms, has_heads_in_tree, headless

# Spans that differ can still overlap, which the chain metrics cannot see.
COUNTS = (*metrics.COUNTS, "key_nodes", "response_nodes", "shared_nodes")
METRICS = (*metrics.METRICS, *(f"mention_overlap{each}" for each in metrics.MEASURES.values()))
_PLACES = 3


class Counted(NamedTuple):
    counts: Floats
    """A row of `COUNTS` for each document."""
    oddities: Counter[str]
    """By their description, in which {} stands for the response."""


def count(key: Sequence[Document], response: Sequence[Document], rules: Rules) -> Counted:
    pairs = list(zip(key, response, strict=True))
    gold, found = sides_of(*zip(*(common_terms(*each, rules) for each in pairs), strict=True))
    matching = Matching(gold, found, rules)
    chains = metrics.count_chains(*matching.entities(), len(key))
    overlap = Matching(gold, found, rules).overlap(len(key))
    oddities: Counter[str] = Counter()

    def note(what: str, places: Sequence[str], times: int) -> None:
        first = "; ".join(places[:_PLACES]).replace("{", "{{").replace("}", "}}")
        oddities[f"{what} ({'first ' if times > _PLACES else ''}in {first})"] = times

    def note_documents(what: str, names: Sequence[str]) -> None:
        note(what, names, len(names))

    def note_mentions(what: str, documents: Sequence[Document], numbers: Ints) -> None:
        note(what, _places(documents, numbers[:_PLACES]), len(numbers))

    differing = [a.name for a, b in pairs if a.text_digest != b.text_digest]
    note_documents("Documents with other words in {}", differing)
    bare = [a.name for a, b in pairs if len(a.mentions) and not len(b.mentions)]
    note_documents("Documents for which corefeat found no mention at all in {}", bare)
    note_mentions("Repeats of a key mention, left out of {}", response, matching.repeats)
    firsts = np.unique(gold.extent, return_index=True)[1]
    repeated = np.setdiff1d(np.arange(len(gold.extent)), firsts)
    note_mentions("Repeated spans in the key", key, repeated)
    if rules.corefud and rules.match != "exact":
        bare_keys = [a for a, b in pairs if not has_heads_in_tree(a, b)]
        what = "Documents of the key that declare no head, and so take their heads from their trees"
        oddities[what] = len(key) - len(bare_keys)
        sides: list[tuple[str, Sequence[Document]]] = [("the key", bare_keys)]
        if rules.match == "head":
            sides.append(("{}", response))
        for side, documents in sides:
            what = (
                f"Mentions that declare no head in {side}, and so have their first word as head, "
                "as in CorefUD's scorer"
            )
            oddities[what] = sum(len(headless(each)) for each in documents)
    return Counted(np.hstack([chains, overlap]), +oddities)


def _places(documents: Sequence[Document], mentions: Ints) -> list[str]:
    """The mentions are numbered through all the documents."""
    firsts, places = offsets_of(np.array([len(each.mentions) for each in documents])), []
    for mention in mentions.tolist():
        at = int(firsts.searchsorted(mention, "right")) - 1
        layer, number = documents[at].mentions, mention - int(firsts[at])
        token = layer.spans.matrix[number, 0] + 1
        places.append(f"{documents[at].name}, token {token:,}, entity {layer.entities[number]}")
    return places


def scores_of(counts: Floats | Ints) -> Floats:
    """`METRICS` from sums of `COUNTS`, along the last axis."""
    chains, nodes = np.split(counts.astype(np.float64), [len(metrics.COUNTS)], axis=-1)
    by_side = np.moveaxis(nodes, -1, 0)
    overlap = np.moveaxis(metrics.with_f1(by_side[2], by_side[:2]), 0, -1)
    return np.concatenate([metrics.chain_scores(chains), overlap], axis=-1)
