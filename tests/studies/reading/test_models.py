import numpy as np
import pandas as pd
import pytest

from benchmarks.mixed_models import lme4, natural_stories, simulated
from corefeat.errors import CorefeatError
from corefeat.studies.reading.models import Design


def design_of(values, subjects=30):
    at = np.arange(len(values))
    times = pd.DataFrame({"rt": 300.0 + at, "subject": at % subjects, "at": at // subjects})
    return Design.of(times, values, list("abc")[: values.shape[1]])


def test_real_times_give_lme4s_results(data, program):
    design = natural_stories(data).design({"story_position": 0, "link_depth": 1}, "exploratory")
    _, full, null, effects, errors = lme4(design, program("Rscript"))
    test = design.test()
    assert test.statistic == pytest.approx(null - full, abs=0.1)
    assert test.full.effects == pytest.approx(effects, rel=0.01)
    assert test.full.errors == pytest.approx(errors, rel=0.01)


def test_a_planted_effect_is_found_and_an_absent_one_seldom():
    random = np.random.default_rng(0)
    design = design_of(random.normal(size=(1500, 1)))
    absent = [simulated(design, 0, random).test() for _ in range(60)]
    assert all(each.converged for each in absent)
    assert sum(each.p < 0.05 for each in absent) <= 8
    assert 0.55 < np.mean([each.statistic for each in absent]) < 1.55  # chi-squared's mean is 1
    planted = [simulated(design, -25, random).test() for _ in range(10)]
    assert all(each.p < 0.05 for each in planted)
    assert np.mean([each.full.effects[-1] for each in planted]) == pytest.approx(-25, abs=4)


def test_a_fit_does_not_stop_at_a_bound():
    """At a scale of zero with the wrong sign below it, every allowed step is uphill."""
    random = np.random.default_rng(1)
    design = design_of(random.normal(size=(1500, 1)))
    pace = random.normal(0, 30, 30)[design.data["subject"]]
    design.data["rt"] = 350 + pace * (1 + 2 * design.data["x0"]) + random.normal(0, 100, 1500)
    stuck = design.fit(start=np.array([0, -0.6, 0.1]))
    assert stuck.converged
    assert stuck.deviance == pytest.approx(design.fit().deviance, abs=1e-3)


@pytest.mark.parametrize(
    ("values", "message"),
    [
        (np.ones((300, 1)), "a is the same for every word"),
        (np.arange(300.0)[:, None] * [1, 2], "one of a, b follows from the others"),
        (np.arange(40.0)[:, None], "40 times of 30 subjects in one half are too few"),
    ],
)
def test_models_that_cannot_be_fitted_are_refused(values, message):
    with pytest.raises(CorefeatError, match=message):
        design_of(values)
