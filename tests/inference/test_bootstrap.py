import numpy as np
import pytest
import scipy.stats
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import precision_recall_fscore_support

from benchmarks.calibration import coverage, simulated
from benchmarks.chain_calibration import CONLL, outcomes
from corefeat.inference.bootstrap import MIN_DOCUMENTS, bootstrap
from corefeat.inference.pair_scores import count_outcomes, pair_scores


@given(st.lists(st.tuples(st.integers(0, 3), st.booleans(), st.booleans()), min_size=1))
def test_scores_equal_scikit_learns(rows):
    groups, gold, predicted = map(np.array, zip(*rows, strict=True))
    scores = pair_scores(count_outcomes(groups, 4, gold, predicted).sum(axis=0))
    expected = precision_recall_fscore_support(
        gold, predicted, average="binary", zero_division=np.nan
    )
    np.testing.assert_allclose(scores, expected[:3])


def interval(counts):
    return bootstrap(counts, counts[:, 2:].sum(axis=1), pair_scores, seed=0)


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
    _, *bounds = interval(counts := clustered_counts(300))
    np.testing.assert_allclose(bounds, scipys_percentiles(counts), atol=0.001)


def test_with_few_unlike_documents_they_are_wider():
    _, low, high = interval(counts := clustered_counts(12, size_spread=1))
    assert (high - low > 1.15 * np.ptp(scipys_percentiles(counts), axis=0)).all()


@pytest.mark.parametrize(
    ("documents", "size_spread"), [(MIN_DOCUMENTS, 1.0), (40, 0.5), (170, 1.0)]
)
def test_intervals_cover_the_truth_95_times_in_100(documents, size_spread):
    random = np.random.default_rng(0)
    population = simulated(100_000, [0, -0.1], size_spread, random)
    covered = coverage(population, documents, 1500, random, draws=500).mean(axis=1)
    assert ((covered > 0.93) & (covered < 0.97)).all(), covered


def test_intervals_of_the_conll_score_hold_with_the_fewest_documents():
    random = np.random.default_rng(0)
    covered = coverage(outcomes("sample", jobs=1), MIN_DOCUMENTS, 500, random, 200, CONLL)
    # The sample's single score is covered about 93 times in 100, and 500 runs vary by 1.
    assert ((covered > 0.90) & (covered < 0.98)).all(), covered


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
