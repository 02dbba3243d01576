"""The charts of `compare` and `pronouns`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from corefeat.arrays import Floats
from corefeat.reports.labels import percent, shortened

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure as Canvas

_MOST_LEVEL_COLUMNS = 6


def transfer_map(scores: pd.DataFrame, canvas: "Canvas") -> None:
    """`scores` are those of one metric."""
    f1 = scores.set_index(["condition", "tested_on"])
    rows, columns = (f1.index.unique(level).tolist() for level in (0, 1))
    cells = f1.loc[pd.MultiIndex.from_product([rows, columns])]
    texts = [
        percent(value) + ("" if np.isnan(low) else f"\n{100 * low:.0f}–{100 * high:.0f}")
        for value, low, high in cells[["value", "low", "high"]].to_numpy()
    ]
    shades = cells["value"].to_numpy().reshape(len(rows), -1)
    axes = _grid(canvas, shades / (shades.max() or 1), texts, rows, columns, row_inches=0.42)
    axes.set(xlabel="Tested on", ylabel="Trained on")


def weights_map(weights: pd.DataFrame, canvas: "Canvas") -> None:
    """The features are in order of their mean weight."""
    live = weights.assign(gain_ratio=weights["gain_ratio"].where(weights["values"] > 1))
    table = live.set_index(["feature", "corpus"])["gain_ratio"].unstack()
    table = (table / table.max())[weights["corpus"].unique()]
    table = table.loc[table.mean(axis=1).sort_values(ascending=False, kind="stable").index]
    texts = ["–" if np.isnan(each) else f"{100 * each:.0f}" for each in table.to_numpy().ravel()]
    _grid(canvas, table.to_numpy(), texts, table.index.tolist(), list(table), row_inches=0.17)


def confusion_map(counts: pd.DataFrame, canvas: "Canvas") -> None:
    """Each cell is shaded by its share of its row."""
    cells = counts.to_numpy()
    shades = cells / cells.sum(axis=1, keepdims=True).clip(min=1)
    texts = [f"{each:,}" for each in cells.ravel()]
    axes = _grid(canvas, shades, texts, list(counts.index), list(counts.columns), row_inches=0.36)
    axes.set(xlabel=counts.columns.name, ylabel=counts.index.name)


def _grid(
    canvas: "Canvas",
    shades: Floats,
    texts: Sequence[str],
    rows: Sequence[str],
    columns: Sequence[str],
    row_inches: float,
) -> "Axes":
    """`shades` run from 0 to 1."""
    is_level = len(columns) <= _MOST_LEVEL_COLUMNS and max(map(len, columns)) * len(columns) < 80
    canvas.set_layout_engine("constrained")
    canvas.set_size_inches(
        max(7, 1.5 + 0.42 * len(columns)), row_inches * len(rows) + 1.6 - is_level
    )
    axes, shades = canvas.subplots(), np.nan_to_num(shades)
    axes.pcolormesh(shades, cmap="Blues", vmin=0, vmax=1.15, edgecolors="white", linewidth=0.5)
    size = 8.5 if len(columns) <= _MOST_LEVEL_COLUMNS else 7
    for ((row, column), shade), text in zip(np.ndenumerate(shades), texts, strict=True):
        colour = "white" if shade > 0.7 else "black"
        axes.text(column + 0.5, row + 0.5, text, ha="center", va="center", color=colour, size=size)
    axes.set_xticks(
        np.arange(len(columns)) + 0.5, map(shortened, columns), rotation=90 * (not is_level)
    )
    axes.set_yticks(np.arange(len(rows)) + 0.5, map(shortened, rows))
    axes.invert_yaxis()
    axes.xaxis.set(ticks_position="top", label_position="top")
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    return axes
