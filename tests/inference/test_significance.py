import numpy as np
import pytest
import scipy.stats
from hypothesis import given
from hypothesis import strategies as st
from statsmodels.stats.multitest import multipletests

from benchmarks.calibration import PAIRS, bold_and_timid, false_discoveries, simulated
from benchmarks.chain_calibration import CHAINS, unlike
from benchmarks.simulation import discoveries
from corefeat.inference.estimates import Spread
from corefeat.inference.pair_scores import METRICS, pair_scores
from corefeat.inference.randomisation import holm, paired_test
from corefeat.inference.subsets import anova_and_tukey, subset_interval, subset_scores


def systems(documents, skills, seed=0):
    return simulated(documents, skills, 0.7, np.random.default_rng(seed))


def compared(first, second, **options):
    sizes = PAIRS.size(first).reshape(len(first), -1)[:, 0]
    return paired_test(first, second, sizes, pair_scores, 0, **options)


@pytest.mark.parametrize("seed", range(3))
def test_for_recall_p_values_are_those_of_scipys_exact_test(seed):
    counts = 1000 * systems(10, [0, 0.1], seed)
    rows = counts.reshape(-1, 4)

    def difference(first, second):
        return pair_scores(rows[first].sum(axis=0))[1] - pair_scores(rows[second].sum(axis=0))[1]

    exact = scipy.stats.permutation_test(
        np.arange(20).reshape(10, 2).T, difference, permutation_type="samples", vectorized=False
    )
    assert compared(counts[:, 0], counts[:, 1]).p[1] == pytest.approx(exact.pvalue)


def test_a_system_does_not_differ_from_itself():
    counts = systems(20, [0])
    estimate, p = compared(counts, counts)
    assert (p == 1).all()
    assert not np.any(estimate)


def test_equal_recall_by_chance_still_has_an_interval():
    first = systems(12, [0])[:, 0]
    second = first + np.outer(np.arange(12) < 1, [-1, 1, 0, 0])
    value, low, high = compared(first, second).estimate
    assert low[1] < value[1] == 0 < high[1]


def test_a_change_in_three_documents_is_no_evidence():
    first = systems(50, [0])[:, 0]
    second = first + np.outer(np.arange(50) < 3, [0, 0, 5, -5])
    np.testing.assert_allclose(compared(first, second).p, 2 / 2**3, atol=0.02)


@pytest.mark.parametrize(("documents", "precision"), [(12, 0.6), (12, 0.9), (168, 0.6)])
def test_a_bold_and_a_timid_system_of_equal_precision_seldom_differ(documents, precision):
    population = bold_and_timid(precision, 0, 0, np.random.default_rng(0), 50_000)
    found, by_swapping = discoveries(population, documents, 600, PAIRS, ["precision"])
    assert found <= 0.06
    assert by_swapping > 0.3


def test_nor_do_they_in_chains():
    population = unlike(1.0, np.random.default_rng(0), 600)["muc_precision"]
    found, by_swapping = discoveries(population, 12, 500, CHAINS, ["muc_precision"])
    assert found <= 0.06 < by_swapping


@pytest.mark.parametrize(("documents", "gap"), [(12, 0.3), (168, 0.1)])
def test_between_like_systems_it_is_as_powerful_as_swapping_them(documents, gap):
    population = simulated(50_000, [0, -gap], 1.0, np.random.default_rng(0))
    found, by_swapping = discoveries(population, documents, 500, PAIRS, METRICS)
    assert (found > by_swapping - 0.03).all()


@given(st.integers(0, 10**6), st.integers(9, 30), st.booleans())
def test_an_interval_excludes_zero_just_when_p_is_under_5_percent(seed, documents, has_repeats):
    first, second = systems(documents, [0, 0.2], seed).swapaxes(0, 1)
    spread = Spread(np.full(3, 0.005), 4) if has_repeats else None
    (value, low, high), p = compared(first, second, spread=spread)
    assert (((low > 0) | (high < 0)) == (p < 0.05)).all()
    assert ((low <= value) & (value <= high)).all()


def test_the_order_of_the_systems_changes_only_signs():
    first, second = systems(30, [0, 0.1]).swapaxes(0, 1)
    (value, low, high), p = compared(first, second)
    estimate, reverse = compared(second, first)
    np.testing.assert_allclose([*estimate, reverse], [-value, -high, -low, p])


def test_small_p_values_are_fine_enough_for_their_family():
    counts = systems(40, [0, 0.02, 2])
    both = counts[:, 1:], counts[:, [0, 0]]
    rough, fine = compared(*both).p, compared(*both, family=500).p
    assert (rough[1] * 500 > 0.05).all()
    assert (fine[1] * 500 < 0.01).all()
    np.testing.assert_equal(fine[0], rough[0])


def test_variation_between_trainings_weakens_the_evidence():
    first, second = systems(100, [0, 0.3]).swapaxes(0, 1)
    gap = abs(pair_scores(first.sum(axis=0)) - pair_scores(second.sum(axis=0)))
    assert (compared(first, second).p < 0.001).all()
    assert (compared(first, second, spread=Spread(gap, 9)).p > 0.3).all()


@given(st.lists(st.floats(0, 1) | st.just(np.nan), min_size=1, max_size=12))
def test_holm_equals_statsmodels(monkeypatch, p):
    monkeypatch.setattr("gc.collect", lambda *_: 0)  # statsmodels calls it each time, which is slow
    adjusted, is_tested = holm(np.array(p)), ~np.isnan(p)
    assert np.isnan(adjusted[~is_tested]).all()
    if is_tested.any():
        expected = multipletests(np.array(p)[is_tested], method="holm")[1]
        np.testing.assert_allclose(adjusted[is_tested], expected)


def test_tables_of_equal_systems_rarely_show_a_discovery():
    assert 0.01 < false_discoveries(30, 4, 400, np.random.default_rng(0)) < 0.06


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
