import numpy as np
import pytest
import scipy.special
import scipy.stats
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import precision_recall_fscore_support

from benchmarks.calibration import PAIRS, simulated, with_training
from benchmarks.chain_calibration import CHAINS, real_systems
from benchmarks.simulation import coverage
from corefeat.inference.bootstrap import MIN_DOCUMENTS, bootstrap
from corefeat.inference.pair_scores import METRICS, count_outcomes, pair_scores
from corefeat.studies.pronouns.measures import kappas, tally


@given(st.lists(st.tuples(st.integers(0, 3), st.booleans(), st.booleans()), min_size=1))
def test_scores_equal_scikit_learns(rows):
    groups, gold, predicted = map(np.array, zip(*rows, strict=True))
    scores = pair_scores(count_outcomes(groups, 4, gold, predicted).sum(axis=0))
    expected = precision_recall_fscore_support(
        gold, predicted, average="binary", zero_division=np.nan
    )
    np.testing.assert_allclose(scores, expected[:3])


def interval(counts, **options):
    return bootstrap(counts, counts[:, 2:].sum(axis=1), pair_scores, seed=0, **options)


def clustered_counts(documents, size_spread=0.3):
    return simulated(documents, [0], size_spread, np.random.default_rng(0))[:, 0]


def scipys_percentiles(counts):
    return scipy.stats.bootstrap(
        (np.arange(len(counts)),),
        lambda chosen: pair_scores(counts[chosen].sum(axis=0)),
        method="percentile",
        vectorized=False,
        random_state=1,
    ).confidence_interval


def test_with_many_like_documents_intervals_are_scipys():
    _, *bounds = interval(counts := clustered_counts(600))
    np.testing.assert_allclose(bounds, scipys_percentiles(counts), atol=0.001)


def test_with_few_unlike_documents_they_are_wider():
    _, low, high = interval(counts := clustered_counts(12, size_spread=1))
    assert (high - low > 1.15 * np.ptp(scipys_percentiles(counts), axis=0)).all()


@pytest.mark.parametrize(("documents", "size_spread"), [(MIN_DOCUMENTS, 1.0), (170, 1.0)])
def test_intervals_cover_the_truth(documents, size_spread):
    population = simulated(100_000, [0], size_spread, np.random.default_rng(0))[:, 0]
    covered, width = coverage(population, documents, 300, PAIRS, METRICS)
    assert (covered > 0.935).all(), covered
    assert (width < 1.25).all(), width


def test_they_cover_it_where_a_few_long_documents_score_best():
    """As in AnCora, where 0.2.0's intervals covered the truth 5 times in 6."""
    random = np.random.default_rng(0)
    sizes = np.ceil(random.lognormal(3.8, 1.3, 1200)).astype(int)
    ease = np.log(sizes) / 2 - 1.6 + random.normal(0, 0.7, len(sizes))
    right = random.binomial(sizes, scipy.special.expit(ease))
    population = np.column_stack([sizes, (sizes - right) // 2, sizes - right, right])
    covered, width = coverage(population, 12, 600, PAIRS, ["f1"])
    assert covered > 0.93
    assert width < 1.25


def test_only_longer_documents_elsewhere_in_the_corpus_widen_an_interval():
    counts = clustered_counts(20)
    _, low, high = alone = interval(counts)
    np.testing.assert_equal(interval(counts, other_sizes=np.full(100, 10)), alone)
    wider = interval(counts, other_sizes=np.array([10, 1000]))
    assert (wider.low < low - 0.01).all()
    assert (wider.high > high + 0.01).all()


def test_intervals_of_the_conll_score_hold_with_the_fewest_documents():
    population = real_systems("sample", jobs=1)[:, 0]
    covered, _ = coverage(population, MIN_DOCUMENTS, 300, CHAINS, ["conll"])
    assert covered > 0.935


def test_repeats_make_intervals_and_tests_hold_over_trainings():
    covered, found = with_training(0, 100, np.random.default_rng(0))
    assert covered.mean() < 0.9
    assert found.mean() > 0.3
    covered, found = with_training(5, 200, np.random.default_rng(0))
    assert covered.mean() > 0.935
    assert found.mean() < 0.08


@pytest.mark.parametrize("right", [0, 3])
def test_a_score_of_0_or_1_has_about_the_exact_binomial_interval(right):
    _, low, high = interval(np.tile([50, 3 - right, 5, right], (12, 1)))
    exact = scipy.stats.binomtest(12 * right, 36).proportion_ci()
    np.testing.assert_allclose([low[0], high[0]], exact, atol=0.005)


def test_a_kappa_of_zero_has_an_interval():
    first, second = np.zeros(40, int), np.arange(40) // 39
    counts = tally(np.arange(40) // 4, first, second, 2)
    value, low, high = bootstrap(counts, np.full(10, 4), kappas, 0, least=-1)
    assert (value == 0).all()
    assert (low < high - 0.5).all()


@given(st.lists(st.lists(st.integers(0, 30), min_size=4, max_size=4), min_size=9, max_size=14))
def test_an_interval_holds_its_score_and_stays_within_0_and_1(rows):
    value, low, high = interval(np.array(rows), draws=200)
    assert (np.isnan(value) | ((low >= 0) & (low <= value) & (value <= high) & (high <= 1))).all()


def test_more_pairs_in_the_same_documents_do_not_narrow_an_interval():
    counts = clustered_counts(30)
    np.testing.assert_allclose(interval(counts * 100), interval(counts))


@pytest.mark.parametrize(
    ("documents", "has_interval"), [(MIN_DOCUMENTS - 1, False), (MIN_DOCUMENTS, True)]
)
def test_too_few_documents_give_no_interval(documents, has_interval):
    estimate = interval(clustered_counts(documents))
    assert np.isfinite(estimate.value).all()
    assert (np.isfinite([estimate.low, estimate.high]) == has_interval).all()
