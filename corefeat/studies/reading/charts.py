"""The figures of the reading-time report. Each draws on an empty matplotlib figure."""

from typing import TYPE_CHECKING

import pandas as pd

from corefeat.reports.charts import COLOURS, GREY
from corefeat.reports.labels import shortened

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure as Canvas

_MOST_PANELS_IN_A_ROW = 4


def with_lag(predictor: str, lag: int) -> str:
    """The paper writes S1 for a predictor that is spilled over by one word."""
    return f"{predictor} S{lag}" if lag else predictor


def effects_chart(effects: pd.DataFrame, canvas: "Canvas") -> None:
    """A panel for each full model, whose last row is its critical predictor."""
    models = effects.groupby("model", sort=False)
    canvas.set(layout_engine="constrained", figheight=0.4 + 0.25 * (len(effects) + len(models)))
    panels = canvas.subplots(len(models), squeeze=False, sharex=True)[:, 0]
    for axes, (model, rows) in zip(panels, models, strict=True):
        places = range(len(rows))
        colours = [COLOURS[0] if each == model else GREY for each in rows["predictor"]]
        axes.axvline(0, color="black", linewidth=0.6)
        axes.hlines(places, rows["low"], rows["high"], colours, linewidth=1.2)
        axes.scatter(rows["value"], places, 18, colours, zorder=3)
        axes.set_yticks(places, map(with_lag, map(shortened, rows["predictor"]), rows["lag"]))
        axes.set_ylim(len(rows) - 0.4, -0.6)
    panels[-1].set_xlabel("Milliseconds for one standard deviation")


def spillover_chart(spillover: pd.DataFrame, canvas: "Canvas") -> None:
    groups = spillover.groupby("predictor", sort=False)
    across = min(len(groups), _MOST_PANELS_IN_A_ROW)
    down = -(-len(groups) // across)
    canvas.set(layout_engine="constrained", figheight=2.2 * down)
    for at, (name, rows) in enumerate(groups):
        axes = canvas.add_subplot(down, across, at + 1, title=shortened(str(name)))
        _by_lag(axes, rows, rows["chosen"])
        axes.set(xlabel="Words back", ylabel="" if at % across else "ms for one SD")


def alignment_chart(alignment: pd.DataFrame, canvas: "Canvas") -> None:
    canvas.set(layout_engine="constrained", figheight=2.2)
    axes = canvas.subplots()
    _by_lag(axes, alignment, alignment["lag"] >= 0)
    names = [f"{abs(lag)} {'ahead' if lag < 0 else 'back'}" for lag in alignment["lag"]]
    axes.set_xticks(alignment["lag"], [name.replace("0 back", "this word") for name in names])
    axes.set_ylabel("ms for one character")


def _by_lag(axes: "Axes", rows: pd.DataFrame, is_marked: "pd.Series[bool]") -> None:
    colours = [COLOURS[0] if each else GREY for each in is_marked]
    axes.axhline(0, color="black", linewidth=0.6)
    axes.vlines(rows["lag"], rows["low"], rows["high"], colours, linewidth=1.2)
    axes.scatter(rows["lag"], rows["value"], 18, colours, zorder=3)
    axes.set(xticks=rows["lag"], xlim=(rows["lag"].min() - 0.5, rows["lag"].max() + 0.5))
