"""Pairs' feature values and reasons as templates/evidence.js shows them."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from corefeat.explorer.packing import pack, rounded
from corefeat.explorer.texts import quotations
from corefeat.features.definition import Feature
from corefeat.learners.reasons import Contributions, Neighbours, Reasons
from corefeat.mentions.build import MentionedDocuments

BLOCK = 256
"""How many pairs are packed together. A click unpacks the blocks that it needs."""
_UNITS = {"log-odds": 100, "probability": 1000}
"""Contributions are kept as whole numbers of these parts of one."""
_DECIMALS = 3
_OWN_DEFINITION = "The ranker works this out itself, from the training words or its first pass."


def pack_evidence(
    features: Sequence[Feature],
    values: pd.DataFrame,
    reasons: Reasons,
    training: MentionedDocuments | None,
) -> tuple[dict[str, Any], list[str]]:
    """What holds for all the pairs, and the packed blocks of them."""
    common: dict[str, Any] = {"block": BLOCK}
    by_pair: dict[str, Any] = {}
    if isinstance(reasons, Contributions):
        values = pd.concat([values.reset_index(drop=True), reasons.own_values], axis="columns")
        amounts = reasons.amounts.reindex(columns=values.columns).to_numpy()
        by_pair["isWeighed"] = ~np.isnan(amounts).all(axis=1)
        by_pair["amounts"] = np.rint(np.nan_to_num(amounts) * _UNITS[reasons.scale]).astype(int)
        common |= {"scale": reasons.scale, "unit": _UNITS[reasons.scale]}
    elif isinstance(reasons, Neighbours):
        by_pair |= {"voters": reasons.voters, "nearest": _nearest(reasons, training)}

    definitions = {each.name: each.definition for each in features}
    common["features"], columns = [], []
    for name, column in values.items():
        feature: dict[str, Any] = {"name": name}
        feature["definition"] = definitions.get(str(name), _OWN_DEFINITION)
        if isinstance(column.dtype, pd.CategoricalDtype):
            symbols = column.cat.remove_unused_categories().cat
            feature["symbols"], column = symbols.categories.tolist(), symbols.codes
        common["features"].append(feature)
        columns.append(_cells(column))

    def block(rows: slice) -> str:
        cells = {name: each[rows] for name, each in by_pair.items()}
        return pack(cells | {"values": [each[rows] for each in columns]})

    return common, [block(slice(at, at + BLOCK)) for at in range(0, len(values), BLOCK)]


def _cells(column: "pd.Series[Any]") -> Any:
    cells = column.to_numpy()  # integers with a missing value become floats
    return rounded(cells, _DECIMALS) if cells.dtype.kind == "f" else cells


def _nearest(reasons: Neighbours, training: MentionedDocuments | None) -> list[list[Any]]:
    """For each pair, its voters: label, distance, differing features, and where each is from."""
    voters, learned = reasons.nearest, reasons.training
    rows = voters["row"].to_numpy()
    is_known = bool((rows >= 0).all())
    places = {name: place for place, name in enumerate(learned.values)}
    cells = [_cells(column.take(rows)) for _, column in learned.values.items()]
    sources: Sequence[Any] = [None] * len(rows)
    if training and is_known:
        names = (training.documents[each].name for each in learned.documents[rows].tolist())
        m1, m2 = (quotations(training, side[rows]) for side in (learned.m1, learned.m2))
        sources = list(zip(m1, m2, names, strict=True))

    nearest: list[list[Any]] = [[] for _ in reasons.voters]
    listed = (voters[name].tolist() for name in ("query", "label", "distance", "differences"))
    for at, (query, label, distance, names) in enumerate(zip(*listed, strict=True)):
        differing = [places[name] for name in names]
        theirs = [cells[place][at] for place in differing] if is_known else None
        nearest[query].append([label, round(distance, 4), differing, theirs, sources[at]])
    return nearest
