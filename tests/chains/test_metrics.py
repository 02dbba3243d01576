from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import linear_sum_assignment
from scorch import scores as scorch

from corefeat.chains.assignment import best_edges, best_totals
from corefeat.chains.metrics import COUNTS, MEASURES, METRICS, chain_scores, count_chains
from tests.scoring.responses import ORACLES

entity = st.integers(-1, 6)
documents = st.lists(st.tuples(entity, entity), max_size=40)


def counted(*rows_by_document, singletons=True):
    rows = [
        [at, *(-1 if each < 0 else each + 1000 * at for each in row)]
        for at, rows in enumerate(rows_by_document)
        for row in rows
    ]
    columns = np.array(rows, np.int64).reshape(-1, 3).T
    return count_chains(*columns, len(rows_by_document), singletons)


def scored(rows, name):
    values = dict(zip(METRICS, chain_scores(counted(rows)[0]), strict=True))
    return [values[name + end] for end in MEASURES.values()]


def entities(rows, side):
    labels = {row[side] for row in rows} - {-1}
    return [{at for at, row in enumerate(rows) if row[side] == each} for each in labels]


@given(documents)
def test_scores_are_scorchs(rows):
    # scorch has its own conventions for a side that lacks links or non-links.
    rows = [*rows, (0, 0), (0, 1), (1, 1)]
    key, response = entities(rows, 0), entities(rows, 1)
    for name, oracle in ORACLES.items():
        assert scored(rows, name) == pytest.approx(oracle(key, response), abs=1e-8), name
    conll = chain_scores(counted(rows))[0, -1]
    assert conll == pytest.approx(scorch.conll2012(key, response), abs=1e-8)


@given(documents)
def test_lea_is_the_weighted_share_of_links_resolved(rows):
    def links(entity):
        return set(combinations(sorted(entity), 2)) or {tuple(entity)}

    def resolved(ours, theirs):
        found = set().union(*map(links, theirs))
        right = sum(len(each) * len(links(each) & found) / len(links(each)) for each in ours)
        return right / max(1, sum(map(len, ours)))

    key, response = entities(rows, 0), entities(rows, 1)
    expected = [resolved(key, response), resolved(response, key)]
    assert scored(rows, "lea")[:2] == pytest.approx(expected, abs=1e-8)


@given(st.lists(documents, min_size=1, max_size=5))
def test_documents_count_alone_and_add_up_exactly(several):
    counts = counted(*several)
    assert counts.shape == (len(several), len(COUNTS))
    assert (counts == np.vstack([counted(each) for each in several])).all()
    assert (counts * 2**30 % 1 == 0).all()
    assert (chain_scores(counts[None])[0, -1] == chain_scores(counts[-1])).all()


@given(documents)
def test_singletons_leave_each_side_first(rows):
    sides = list(zip(*rows, strict=True))
    pruned = [[each if side.count(each) > 1 else -1 for each in side] for side in sides]
    assert (counted(rows, singletons=False) == counted(list(zip(*pruned, strict=True)))).all()


def test_nothing_scores_zero_and_the_key_itself_exactly_one():
    assert not chain_scores(counted([], [(0, -1), (0, -1)])).any()
    assert (chain_scores(counted([(0, 5)] * 7 + [(1, 3)] * 3 + [(2, 0)])) == 1).all()


@pytest.mark.parametrize("edges", [300, 900, 3000])
def test_assignment_is_as_good_as_the_dense_solvers(edges):
    random = np.random.default_rng(edges)
    groups, rows, columns = np.unique(random.integers([[30], [15], [15]], size=(3, edges)), axis=1)
    rows, columns = rows + 15 * groups, columns + 15 * groups
    weights = random.integers(1, 9, len(rows)) / 8
    dense = np.zeros((450, 450))
    dense[rows, columns] = weights
    best = dense[linear_sum_assignment(dense, maximize=True)].reshape(30, 15).sum(axis=1)
    assert (best_totals(rows, columns, weights, groups, 30) == best).all()
    chosen = best_edges(rows, columns, weights)
    assert weights[chosen].sum() == best.sum()
    assert len(set(rows[chosen])) == len(set(columns[chosen])) == len(chosen)
