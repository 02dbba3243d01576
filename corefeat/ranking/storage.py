"""A trained ranker as text: LightGBM's own for the trees, and JSON for the rest."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import lightgbm
import numpy as np

from corefeat.ranking.choice import Choice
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
    choices = {"shortlist": parts.sifter}
    choices |= {f"first-{number}": each for number, each in enumerate(parts.first, 1)}
    choices |= {"second": parts.second} if parts.second else {}
    outline = {
        "params": params,
        "trees": {name: each.names for name, each in choices.items()},
        "vocabularies": parts.vocabularies.symbols,
        "lexicon": {
            term: [each.tolist() for each in table] for term, table in parts.lexicon.effects.items()
        },
    }
    trees = {f"{name}.txt": each.text().encode() for name, each in choices.items()}
    return {"ranker.json": json.dumps(outline, default=np.generic.item).encode(), **trees}


def unpack(files: Mapping[str, bytes]) -> tuple[dict[str, Any], Parts]:
    outline = json.loads(files["ranker.json"])
    choices = {
        name: Choice(lightgbm.Booster(model_str=files[f"{name}.txt"].decode()), names)
        for name, names in outline["trees"].items()
    }
    effects = {
        term: (np.array(keys, np.int64), np.array(hundredths, np.int64))
        for term, (keys, hundredths) in outline["lexicon"].items()
    }
    sifter, second = choices.pop("shortlist"), choices.pop("second", None)
    vocabularies = Vocabularies(outline["vocabularies"])
    return outline["params"], Parts(
        vocabularies, sifter, Lexicon(effects), [*choices.values()], second
    )
