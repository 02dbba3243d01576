"""The charts of the reports. Each draws on an empty matplotlib figure."""

from collections.abc import Sequence
from itertools import cycle
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from corefeat.features.definition import PAPER_GROUPS
from corefeat.reports.labels import TEST_SETS, metric_name, shortened

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure as Canvas

# Okabe and Ito's colours, which readers with colour blindness can tell apart.
COLOURS = ("#0072B2", "#E69F00", "#009E73", "#CC79A7", "#D55E00", "#56B4E9", "#777777")
_MARKERS = "osD^v"
GREY = "#8A8A8A"
_INCHES_PER_ROW = 0.17
_PAD = "\N{NO-BREAK SPACE}"


def weights_chart(weights: pd.DataFrame, canvas: "Canvas") -> None:
    """A bar for each feature's gain ratio, coloured by its group."""
    (axes,) = _rows(canvas, weights["feature"].tolist(), panels=1)
    legend: dict[str, Any] = {}
    for group, colour in zip(dict.fromkeys([*PAPER_GROUPS, *weights["group"]]), cycle(COLOURS)):
        if len(members := weights[weights["group"] == group]):
            legend[group] = axes.barh(members.index, members["gain_ratio"], 0.72, color=colour)
    for row, weight in enumerate(weights["gain_ratio"]):
        axes.text(weight, row, f"{_PAD}{weight:.3f}", va="center", color="#555555")
    axes.set(xlabel="Gain ratio", xlim=(0, 1.1 * weights["gain_ratio"].max() or 1))
    canvas.legend(legend.values(), legend, loc="upper center", ncols=5, borderaxespad=0)


def forest_plot(table: pd.DataFrame, names: Sequence[str], canvas: "Canvas") -> None:
    """For one test set, each feature's or set's scores or differences, with intervals."""
    is_change = "difference" in table
    metrics = _metric_colours(table)
    for axes, metric in zip(_rows(canvas, names, len(metrics)), metrics, strict=True):
        rows = table[table["metric"] == metric].set_index("feature").loc[list(names)]
        value, places = 100 * rows["difference" if is_change else "value"], np.arange(len(rows))
        colours: Any = np.full(len(rows), GREY if is_change else COLOURS[0])
        if is_change:
            axes.axvline(0, color="#1C1C1C", linewidth=0.6)
            marked = np.where(value < 0, COLOURS[4], COLOURS[0])
            colours = np.where(rows["significant"], marked, colours)
        axes.hlines(
            places[::2], 0, 1, "#F3F3F3", lw=12, transform=axes.get_yaxis_transform(), zorder=0
        )
        axes.hlines(places, 100 * rows["low"], 100 * rows["high"], colours, linewidth=1.1)
        faces = np.where(colours == GREY, "white", colours)
        axes.scatter(value, places, 16, faces, edgecolors=colours, linewidths=0.9, zorder=3)
        axes.set(title=metric_name(metric), xlabel="Change in points" if is_change else "Percent")
        axes.locator_params(axis="x", nbins=4)
        axes.spines["left"].set_visible(False)


def _rows(canvas: "Canvas", names: Sequence[str], panels: int) -> "list[Axes]":
    """Panels side by side, with a named row for each name. Ticks for so many would be slow."""
    height, labels = 0.85 + _INCHES_PER_ROW * len(names), list(map(shortened, names))
    canvas.set_size_inches(7, height)
    margin = 0.03 + 0.012 * max(map(len, labels))
    box = {"left": margin, "right": 0.97, "bottom": 0.5 / height, "top": 1 - 0.3 / height}
    all_axes = list(
        canvas.subplots(1, panels, squeeze=False, gridspec_kw=box | {"wspace": 0.12})[0]
    )
    for axes in all_axes:
        axes.set(yticks=[], ylim=(len(names) - 0.4, -0.6))
    beside = all_axes[0].get_yaxis_transform()
    for row, label in enumerate(labels):
        all_axes[0].text(0, row, label + 2 * _PAD, ha="right", va="center", transform=beside)
    return all_axes


def precision_and_recall(scores: pd.DataFrame, canvas: "Canvas") -> None:
    """A point for each condition, in a panel for each test set, over lines of equal F1."""
    metrics = list(_metric_colours(scores))
    for axes, rows in _by_test_set(canvas, scores, share_y=False):
        styles = zip(rows.groupby("condition", sort=False), cycle(COLOURS), cycle(_MARKERS))
        for (name, own), colour, marker in styles:
            y, x, _ = (
                100 * own.set_index("metric").loc[metrics, ["value", "low", "high"]].to_numpy()
            )
            axes.plot(x[1:], y[[0, 0]], x[[0, 0]], y[1:], color=colour, linewidth=0.8, alpha=0.55)
            axes.plot(x[0], y[0], marker, color=colour, markersize=5, label=name, zorder=3)
        axes.set(xlabel=metric_name(metrics[1]), xlim=axes.get_xlim(), ylim=axes.get_ylim())
        recall, precision = np.meshgrid(
            *(np.linspace(*each, 40).clip(0.01) for each in (axes.get_xlim(), axes.get_ylim()))
        )
        f1 = 2 * precision * recall / (precision + recall)
        lines = axes.contour(recall, precision, f1, 4, colors="#BBBBBB", linewidths=0.5, zorder=0)
        axes.clabel(lines, fmt="F1 %g", fontsize=6.5, colors=GREY)
    canvas.axes[0].set_ylabel(metric_name(metrics[0]))
    _legend(canvas)


def learning_curves(scores: pd.DataFrame, canvas: "Canvas") -> None:
    sizes = scores["documents"].unique()
    for axes, rows in _by_test_set(canvas, scores, share_y=True):
        _bands(axes, rows, "documents", marker="o")
        axes.set(xscale="log", xlabel="Training documents")
        axes.set_xticks(sizes, [f"{each:,}" for each in sizes])
        axes.minorticks_off()
    canvas.axes[0].set_ylabel("Percent")
    _legend(canvas)


def selection_path(path: pd.DataFrame, size: int, canvas: "Canvas") -> None:
    """The scores step by step, with a line where the chosen `size` is reached."""
    canvas.set(layout_engine="constrained", figheight=4.6)
    axes, is_dropped = canvas.subplots(), path["action"] == "dropped"
    _bands(axes, path[~is_dropped], "step", marker=".")
    *_, key = _metric_colours(path)
    if len(dropped := path[is_dropped & (path["metric"] == key)]):
        label = f"{metric_name(key)} with a dropped feature"
        axes.plot(dropped["step"], 100 * dropped["value"], "x", color=COLOURS[4], label=label)
    last = path.loc[~is_dropped & (path["features"] == size), "step"].iloc[-1]
    axes.axvline(last, color=GREY, linewidth=0.8, linestyle=":", label="Selected")
    steps = path.drop_duplicates("step")
    names = [shortened(name or "all features") for name in steps["feature"]]
    axes.set_xticks(steps["step"], names, rotation=90, fontsize=7)
    for label_, action in zip(axes.get_xticklabels(), steps["action"], strict=True):
        label_.set_color(COLOURS[4] if action == "dropped" else "black")
    axes.set(ylabel="Percent", xlim=(steps["step"].min() - 0.6, steps["step"].max() + 0.6))
    _legend(canvas)


def fold_chart(fold_scores: pd.DataFrame, pooled: pd.DataFrame, canvas: "Canvas") -> None:
    """A dot for each fold, beside the pooled score and its interval."""
    colours = _metric_colours(pooled)
    for axes, rows in _by_test_set(canvas, pooled, share_y=True):
        folds = fold_scores[fold_scores["test_set"] == rows["test_set"].iloc[0]]
        for row in rows.to_dict("records"):
            place = list(colours).index(row["metric"])
            colour, across = colours[row["metric"]], (place - 0.35, place + 0.35)
            axes.fill_between(across, 100 * row["low"], 100 * row["high"], fc=colour, alpha=0.13)
            axes.hlines(100 * row["value"], *across, colour, linewidth=1.2)
            beside = place + np.linspace(-0.28, 0.28, len(folds))
            axes.plot(beside, 100 * folds[row["metric"]], "o", color=colour, markersize=3.5)
        axes.set_xticks(range(len(colours)), map(metric_name, colours))
    canvas.axes[0].set_ylabel("Percent")


def halving_chart(search: pd.DataFrame, key: str, canvas: "Canvas") -> None:
    """A line for each candidate, as far as it got. The first row's is the winner's."""
    canvas.set_layout_engine("constrained")
    axes, f1 = canvas.subplots(), 100 * search.pivot_table(key, "round", "candidate")
    axes.plot(f1.index, f1, color=GREY, linewidth=0.5, alpha=0.4)
    axes.plot(search["round"], 100 * search[key], ".", color=GREY, markersize=3)
    best = f1[search["candidate"].iloc[0]]
    axes.plot(best.index, best, "o-", color=COLOURS[0], markersize=4, label="The best settings")
    rounds = search.groupby("round")["documents"].agg(["size", "first"])
    labels = [f"{count:,} settings\n{size:,} documents" for count, size in rounds.to_numpy()]
    axes.set_xticks(rounds.index, labels)
    axes.set_ylabel(f"{metric_name(key)} in folds of the training set")
    _legend(canvas)


def _by_test_set(
    canvas: "Canvas", scores: pd.DataFrame, share_y: bool
) -> "list[tuple[Axes, pd.DataFrame]]":
    canvas.set_layout_engine("constrained")
    names = scores["test_set"].unique()
    (all_axes,) = canvas.subplots(1, len(names), squeeze=False, sharey=share_y)
    for axes, name in zip(all_axes, names, strict=True):
        axes.set_title(TEST_SETS[name])
    return [
        (axes, scores[scores["test_set"] == n]) for axes, n in zip(all_axes, names, strict=True)
    ]


def _metric_colours(table: pd.DataFrame) -> dict[str, str]:
    """The table's metrics: any parts, with precision first, and then the whole in black."""
    *parts, whole = table["metric"].unique()
    parts.sort(key=lambda name: not name.endswith("precision"))
    return dict(zip(parts, COLOURS, strict=False)) | {whole: "#1C1C1C"}


def _bands(axes: "Axes", scores: pd.DataFrame, x: str, marker: str) -> None:
    for metric, colour in _metric_colours(scores).items():
        rows, label = scores[scores["metric"] == metric], metric_name(metric)
        axes.fill_between(rows[x], 100 * rows["low"], 100 * rows["high"], fc=colour, alpha=0.13)
        axes.plot(rows[x], 100 * rows["value"], marker=marker, ms=4, color=colour, label=label)
    axes.grid(axis="y", color="#EEEEEE", linewidth=0.6)
    axes.set_axisbelow(True)


def _legend(canvas: "Canvas") -> None:
    canvas.legend(*canvas.axes[0].get_legend_handles_labels(), loc="outside lower center", ncols=5)
