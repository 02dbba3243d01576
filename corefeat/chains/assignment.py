"""The best one-to-one pairing of two sets, few of whose pairs are worth anything."""

import numpy as np

from corefeat.arrays import Floats, Ints

_EDGES_AT_ONCE = 512
_WORTHWHILE = 0.95


def best_totals(rows: Ints, columns: Ints, weights: Floats, groups: Ints, size: int) -> Floats:
    """The weight of the best pairing in each of `size` groups of edges, which share no node.

    A node with one edge can only go to its neighbour. So that edge's weight is counted at once,
    and the neighbour's other edges keep what they would gain over it. Little survives this.
    """
    totals, before = np.zeros(size), np.inf
    while 0 < len(rows) < _WORTHWHILE * before:
        before = len(rows)
        for _ in range(2):
            leaves = np.bincount(columns)[columns] == 1
            sure, owners = np.zeros((2, rows.max(initial=0) + 1))
            np.maximum.at(sure, rows[leaves], weights[leaves])
            owners[rows] = groups
            totals += np.bincount(owners.astype(np.int64), sure, size)
            weights = weights - sure[rows]
            left = weights > 0
            rows, columns, weights, groups = columns[left], rows[left], weights[left], groups[left]
    chosen = best_edges(rows, columns, weights)
    return totals + np.bincount(groups[chosen], weights[chosen], size)


def best_edges(rows: Ints, columns: Ints, weights: Floats) -> Ints:
    """Which edges, no two with a row or column in common, have the greatest total weight."""
    if not len(rows):
        return rows
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    # The solver's time is quadratic in the nodes, so it gets a few components at a time.
    shift = rows.max() + 1
    nodes = shift + columns.max() + 1
    graph = coo_array((weights, (rows, columns + shift)), shape=(nodes, nodes))
    components = connected_components(graph, directed=False)[1][rows]
    batches = (np.cumsum(np.bincount(components)) // _EDGES_AT_ONCE)[components]
    order = np.argsort(batches, kind="stable")
    parts = np.split(order, np.flatnonzero(np.diff(batches[order])) + 1)
    return np.concatenate([at[_solve(rows[at], columns[at], weights[at])] for at in parts])


def _solve(rows: Ints, columns: Ints, weights: Floats) -> Ints:
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import min_weight_full_bipartite_matching

    rows, columns = (np.unique(each, return_inverse=True)[1] for each in (rows, columns))
    # Every row must be matched, so each gets a column of its own that stands for none.
    spare = np.arange(rows.max() + 1)
    places = np.r_[rows, spare], np.r_[columns, spare + columns.max() + 1]
    costs = weights.max() + 1 - np.r_[weights, np.zeros(len(spare))]
    graph = csr_array((costs, tuple(each.astype(np.int32) for each in places)))
    return np.flatnonzero(min_weight_full_bipartite_matching(graph)[1][rows] == columns)
