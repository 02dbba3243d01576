import lightgbm
import numpy as np
import pytest

from corefeat.ranking.forest import BINS, Forest


def grown(seed, rounds=12, leaves=20):
    rng = np.random.default_rng(seed)
    bins = rng.integers(0, BINS, (5, 1500)).astype(np.uint8)
    bins[3] %= 30
    target = np.sin(bins[0] / 7) * (bins[3] % 3) + (bins[1] > 62) + rng.normal(size=1500) / 9
    data = lightgbm.Dataset(bins.T.astype(np.float32), target, categorical_feature=[3])
    params = {"num_leaves": leaves, "verbosity": -1, "num_threads": 1, "min_data_per_group": 5}
    booster = lightgbm.train(params, data, rounds)
    unseen = rng.integers(0, BINS, (5, 700)).astype(np.uint8)
    return booster, Forest.of(booster.dump_model()["tree_info"]), unseen


@pytest.mark.parametrize("seed", range(4))
def test_scores_are_lightgbms(seed):
    booster, forest, bins = grown(seed)
    assert forest.scores(bins) == pytest.approx(booster.predict(bins.T.astype(float)), abs=1e-5)


def test_contributions_add_up_to_the_score_and_spare_unused_columns():
    _, forest, bins = grown(0, leaves=4)
    amounts = forest.contributions(bins)
    base = forest.value[forest.roots].sum()
    assert amounts.sum(axis=1) + base == pytest.approx(forest.scores(bins), abs=1e-4)
    assert amounts[:, 0].any()
    assert not amounts[:, 4].any()


@pytest.mark.parametrize(
    ("field", "value"), [("roots", 10**6), ("column", 5), ("left", 10**6), ("value", np.nan)]
)
def test_a_stored_forest_cannot_point_outside_itself(field, value):
    lists = {name: each.tolist() for name, each in grown(0)[1]._asdict().items()}
    assert len(Forest.checked(list(lists.values()), 5).roots) == 12
    lists[field][0] = value
    with pytest.raises(ValueError, match="hang together"):
        Forest.checked(list(lists.values()), 5)


def test_a_stored_forest_cannot_loop():
    with pytest.raises(ValueError, match="hang together"):
        Forest.checked([[0], [0] * 3, [0] * 3, [1, 1, 0], [0] * 3], 1)
