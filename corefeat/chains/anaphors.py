"""The three types of anaphor that Hendrickx and Hoste (2009) treat apart."""

import numpy as np

from corefeat.arrays import Ints
from corefeat.mentions.table import KINDS

ANAPHOR_TYPES = ("pronoun", "name", "nominal")
"""A dropped subject counts as a pronoun."""

_OF_KIND = np.array([ANAPHOR_TYPES.index({"elliptical": "pronoun"}.get(k, k)) for k in KINDS])


def anaphor_types(kinds: Ints) -> Ints:
    """Places in `ANAPHOR_TYPES`, from places in `KINDS`."""
    return _OF_KIND.take(kinds)
