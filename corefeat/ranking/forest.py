"""Trees over binned features, as arrays. LightGBM grows them, and they run here, sooner."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Self

import numpy as np

from corefeat.arrays import Floats
from corefeat.memory.jit import compiled

BINS = 64
"""So that the bins that go one way at a split are the bits of one word."""
_ROWS_AT_ONCE = 256
_TYPES = (np.uint32, np.uint32, np.uint64, np.uint32, np.float32)


class Forest(NamedTuple):
    """All but `roots` go by node. A node's two children are neighbours, and come after it."""

    roots: Any
    column: Any
    rightward: Any
    """The bins that go to the right child."""
    left: Any
    """0 at a leaf."""
    value: Any

    @classmethod
    def of(cls, trees: Sequence[Mapping[str, Any]]) -> Self:
        """From the trees of LightGBM's `dump_model`."""
        roots: list[int] = []
        rows: list[tuple[int, int, int, float]] = []
        for tree in trees:
            first, nodes = len(rows), [tree["tree_structure"]]
            roots.append(first)
            for node in nodes:
                if "leaf_value" in node:
                    rows.append((0, 0, 0, node["leaf_value"]))
                    continue
                split = node["split_feature"], _rightward(node), first + len(nodes)
                rows.append((*split, node["internal_value"]))
                nodes += [node["left_child"], node["right_child"]]
        return cls(*map(np.array, (roots, *([row[at] for row in rows] for at in range(4))), _TYPES))

    @classmethod
    def checked(cls, lists: Sequence[Sequence[float]], width: int) -> Self:
        """The compiled code trusts its indexes, so those from a file are checked first."""
        forest = cls(*map(np.array, lists, _TYPES))
        count, left = len(forest.left), forest.left.astype(np.int64)
        if not (
            all(each.ndim == 1 for each in forest)
            and all(len(each) == count for each in forest[1:])
            and (forest.roots < count).all()
            and (forest.column < width).all()
            and ((left == 0) | ((left > np.arange(count)) & (left + 1 < count))).all()
            and np.isfinite(forest.value).all()
        ):
            raise ValueError("the trees do not hang together")
        return forest

    def scores(self, bins: Any) -> Floats:
        """`bins` has a row for each feature, and a column for each thing to score."""
        return _scores(bins, *self)

    def contributions(self, bins: Any) -> Floats:
        """A column for each feature: how far its splits move the score on the way to the leaves."""
        return _contributions(bins, *self)


def _rightward(split: Mapping[str, Any]) -> int:
    threshold = split["threshold"]
    is_symbolic = split["decision_type"] == "=="
    leftward = map(int, threshold.split("||")) if is_symbolic else range(int(threshold) + 1)
    return (1 << BINS) - 1 - sum(1 << each for each in leftward)


@compiled
def _scores(bins: Any, roots: Any, column: Any, rightward: Any, left: Any, value: Any) -> Floats:
    """Many rows go down a tree a level at a time, so that no step waits on a guessed branch."""
    one, count = np.uint64(1), bins.shape[1]
    scores = np.zeros(count)
    block = np.empty((len(bins), _ROWS_AT_ONCE), np.uint8)
    nodes, walking = np.empty(_ROWS_AT_ONCE, np.uint32), np.empty(_ROWS_AT_ONCE, np.uint32)
    for start in range(0, count, _ROWS_AT_ONCE):
        size = min(_ROWS_AT_ONCE, count - start)
        for feature in range(len(bins)):
            source, target = bins[feature, start:], block[feature]
            for row in range(size):
                target[row] = source[row]
        totals = scores[start:]
        for root in roots:
            for row in range(size):
                nodes[row], walking[row] = root, row
            remaining = np.uint64(size if left[root] else 0)
            while remaining:
                kept = np.uint64(0)
                for place in range(remaining):
                    walker = walking[place]
                    node = nodes[walker]
                    child = left[node] + (rightward[node] >> block[column[node], walker] & one)
                    nodes[walker], walking[kept] = child, walker
                    kept += np.uint64(left[child] != 0)
                remaining = kept
            for row in range(size):
                totals[row] += value[nodes[row]]
    return scores


@compiled
def _contributions(
    bins: Any, roots: Any, column: Any, rightward: Any, left: Any, value: Any
) -> Floats:
    amounts = np.zeros(bins.shape[::-1])
    for row in range(len(amounts)):
        for root in roots:
            node = np.uint64(root)
            while left[node]:
                child = left[node] + (rightward[node] >> bins[column[node], row] & np.uint64(1))
                amounts[row, column[node]] += value[child] - value[node]
                node = child
    return amounts
