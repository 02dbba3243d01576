"""Tables of surprisal, summed from subwords to zones."""

from math import log

import numpy as np
import pandas as pd

from corefeat.studies.reading.alignment import by_characters, by_number, check_words
from corefeat.tables.named import NamedTable

_LOG_PROBABILITY = "logprob"


def read_surprisal(
    table: NamedTable, name: str, zones: pd.DataFrame
) -> tuple[pd.DataFrame, list[str]]:
    """A column for each measure with a row for each zone, NaN if any part of it is; and notes."""
    columns = [each for each in table.names if "surp" in each]
    if not columns:
        columns = table.require({"surprisal": [_LOG_PROBABILITY]})
    if table.find("zone"):
        notes = check_words(table, zones, found := by_number(table, zones))
        if not table.find("token"):  # a table with a row for each subject would be multiplied
            cause = "is repeated in its story; to have its parts summed, add a column named token"
            table.refuse(pd.Index(found).duplicated(), "zone", cause)
    else:
        notes, found = [], by_characters(table, zones)
    is_covered = np.bincount(found, minlength=len(zones)) > 0
    sums = {}
    for column in columns:
        values, own_name = table.numbers(column, may_be_missing=True), column
        if column == _LOG_PROBABILITY:
            table.refuse(values > 0, column, "is above 0, so it is no log probability")
            values, own_name = -values / log(2), "surprisal"
        elif not (values > 0).any():
            table.refuse(
                values < 0, column, "is below 0; name a column of log probabilities logprob"
            )
        if name:
            own_name = name if len(columns) == 1 else f"{name}_{column}"
        sums[own_name] = np.where(is_covered, np.bincount(found, values, len(zones)), np.nan)
    return pd.DataFrame(sums), notes
