import numpy as np
import pytest

import corefeat
from corefeat.experiments.workbench import Workbench
from tests.scores import of_documents, refitted, values


@pytest.fixture
def trials(monkeypatch):
    """Every trial that a runner asks for."""
    asked, count = [], Workbench.count
    monkeypatch.setattr(Workbench, "count", lambda s, t, *a: asked.extend(t) or count(s, t, *a))
    return asked


def test_a_curve_trains_on_nested_sets(tables, trials):
    result = corefeat.curve("sample", sizes="12, 3, 24", repeats=1)
    small, middle, whole = (each.train_documents for each in trials)
    assert (len(small), len(middle), whole) == (3, 12, None)
    assert set(small) < set(middle)
    train = of_documents(tables["train"], np.take(result.split["train"], middle))
    assert values(result.scores, "12 documents") == refitted(train, tables["test"])
    assert values(result.scores, "24 documents") == refitted(*tables.values())
    assert result.differences["reference"].unique().tolist() == ["3 documents", "12 documents"]


def test_tuning_stays_within_the_training_documents(tables, trials):
    grid = {
        "k": [1, 3, 9],
        "metric": "overlap, mvdm+numeric",
        "voting": ["majority", "exponential"],
    }
    result = corefeat.tune("sample", grid=grid)
    *searched, tuned, _ = trials
    assert all(each.tests == (tuned.train,) for each in searched)
    assert not any(set(each.train_documents) & set(each.test_documents) for each in searched)

    rounds = [rows for _, rows in result.search.groupby("round")]
    assert list(map(len, rounds)) == [12, 4, 2]
    survivors = rounds[0]["candidate"].isin(rounds[1]["candidate"])
    assert rounds[0].loc[survivors, "f1"].min() >= rounds[0].loc[~survivors, "f1"].max()
    assert result.search.loc[0, list(grid)].tolist() == list(map(str, result.best.values()))
    assert result.search.loc[0, "f1"] == rounds[2]["f1"].max()

    best = dict(result.best)
    if best["metric"] != "overlap":
        best["metric"] = [
            "numeric" if t.kind in "if" else "mvdm" for t in tables["train"].dtypes[:-1]
        ]
    assert values(result.scores, "tuned") == refitted(*tables.values(), **best)
    assert values(result.scores, "untuned") == refitted(*tables.values())


def test_fixed_parameters_leave_the_usual_grid():
    params = {"metric": "mvdm", "weighting": "none"}
    result = corefeat.tune("sample", k=3, params=params, features="classical")
    assert list(result.best) == ["voting"]


def test_the_last_step_of_a_curve_includes_the_variation_of_training(trials):
    once, often = (corefeat.curve("sample", sizes=[12, 24], repeats=n).differences for n in (1, 5))
    assert [len(each.train_documents) for each in trials[-2:]] == [8, 12]
    assert (often["high"] - often["low"] > 1.1 * (once["high"] - once["low"])).all()
