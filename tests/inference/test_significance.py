import numpy as np
import pytest
import scipy.stats
from hypothesis import given
from hypothesis import strategies as st
from statsmodels.stats.multitest import multipletests

from benchmarks.calibration import false_discoveries, simulated
from corefeat.inference.estimates import Spread
from corefeat.inference.pair_scores import pair_scores
from corefeat.inference.randomisation import holm, randomisation_test
from corefeat.inference.subsets import anova_and_tukey, subset_interval, subset_scores


def systems(documents, skills, seed=0):
    return simulated(documents, skills, 0.7, np.random.default_rng(seed))


@pytest.mark.parametrize("seed", range(3))
def test_p_values_are_those_of_scipys_exact_test(seed):
    counts = systems(10, [0, 0.1], seed)
    rows = counts.reshape(-1, 4)

    def difference(first, second):
        return pair_scores(rows[first].sum(axis=0))[2] - pair_scores(rows[second].sum(axis=0))[2]

    exact = scipy.stats.permutation_test(
        np.arange(20).reshape(10, 2).T, difference, permutation_type="samples", vectorized=False
    )
    p = randomisation_test(counts[:, 0], counts[:, 1], pair_scores, seed)
    assert p[2] == pytest.approx(exact.pvalue, abs=0.015)


def test_a_system_does_not_differ_from_itself():
    counts = systems(20, [0])
    assert (randomisation_test(counts, counts, pair_scores, 0) == 1).all()


def test_variation_between_trainings_weakens_the_evidence():
    first, second = systems(100, [0, 0.3]).swapaxes(0, 1)
    gap = abs(pair_scores(first.sum(axis=0)) - pair_scores(second.sum(axis=0)))
    assert (randomisation_test(first, second, pair_scores, 0) < 0.001).all()
    assert (randomisation_test(first, second, pair_scores, 0, Spread(gap, 9)) > 0.3).all()


@given(st.lists(st.floats(0, 1) | st.just(np.nan), min_size=1, max_size=12))
def test_holm_equals_statsmodels(monkeypatch, p):
    monkeypatch.setattr("gc.collect", lambda *_: 0)  # statsmodels calls it each time, which is slow
    adjusted, is_tested = holm(np.array(p)), ~np.isnan(p)
    assert np.isnan(adjusted[~is_tested]).all()
    if is_tested.any():
        expected = multipletests(np.array(p)[is_tested], method="holm")[1]
        np.testing.assert_allclose(adjusted[is_tested], expected)


def test_tables_of_equal_systems_rarely_show_a_discovery():
    assert 0.01 < false_discoveries(30, 4, 600, np.random.default_rng(0), draws=1000) < 0.06


def test_the_papers_interval_is_students_over_six_subsets():
    counts = systems(40, [0])[:, 0]
    assert (
        subset_scores(counts, lambda sums: sums, 0).sum(axis=0).tolist() == counts.sum(0).tolist()
    )
    scores = subset_scores(counts, pair_scores, 0)
    assert len(scores) == 6
    expected = scipy.stats.ttest_1samp(scores, 0).confidence_interval()
    np.testing.assert_allclose(subset_interval(counts, pair_scores, 0)[1:], expected)


def test_anova_and_tukey_equal_scipys():
    scores = subset_scores(systems(60, [0, 0.1, 0.5, -0.3]), pair_scores, 0)
    anova, tukey = anova_and_tukey(scores, np.array([1, 2, 3]), np.zeros(3, int))
    groups = scores[..., 2].T
    np.testing.assert_allclose(anova[:, 2], scipy.stats.f_oneway(*groups).pvalue)
    np.testing.assert_allclose(tukey[:, 2], scipy.stats.tukey_hsd(*groups).pvalue[1:, 0])
