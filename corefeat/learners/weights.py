"""What each feature says on its own, whatever the learner."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd

from corefeat.arrays import Flags
from corefeat.learners.choice import Learner, metrics_for
from corefeat.memory.attributes import attribute_for
from corefeat.memory.columns import encode
from corefeat.memory.settings import Settings


def feature_weights(
    learner: Learner, empty: pd.DataFrame, columns: Iterable["pd.Series[Any]"], labels: Flags
) -> pd.DataFrame:
    """As the memory-based learner finds them, which puts a numeric feature's values in bins.

    `empty` has the names and types of the `columns`, which need not be in memory together.
    """
    metric = learner.settings["metric"] if learner.is_memory_based else "overlap"
    metrics, rows = Settings(metric=metrics_for(empty, metric)).metrics(list(empty)), []
    for name, column, each in zip(empty, columns, metrics, strict=True):
        attribute = attribute_for(name, "numeric" if each == "numeric" else "overlap", 1)
        attribute.learn(encode(column), labels.view(np.uint8), 2)
        rows.append((name, len(attribute.values), *attribute.statistics[:2]))
    return pd.DataFrame(rows, columns=["feature", "values", "gain_ratio", "info_gain"])
