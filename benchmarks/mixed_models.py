"""The mixed models beside lme4's on real reading times, and their tests on simulated ones."""

import argparse
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.stats import binomtest

from benchmarks.measure import data_folder
from corefeat.experiments.workbench import Workbench
from corefeat.studies.reading.models import Design
from corefeat.studies.reading.plan import ReadingPlan

OPTIMISERS = ("nloptwrap", "bobyqa")
"""lme4's default, and the one that it advises next. Either can stop at a bound."""

_LME4 = """
suppressMessages(library(lme4))
given <- commandArgs(TRUE)
data <- read.csv(given[1])
control <- lmerControl(optimizer = given[4])
fit <- function(formula) lmer(as.formula(formula), data, REML = FALSE, control = control)
seconds <- system.time({full <- fit(given[2]); null <- fit(given[3])})[["elapsed"]]
errors <- sqrt(diag(vcov(full)))
cat(sprintf("%.8f", c(seconds, deviance(full), deviance(null), fixef(full), errors)))
"""


def lme4(design, rscript="Rscript", optimiser=OPTIMISERS[0]):
    """The seconds for both fits alone, their deviances, and the full model's effects and errors."""
    with tempfile.TemporaryDirectory() as folder:
        design.data.to_csv(data := Path(folder, "data.csv"), index=False)
        (script := Path(folder, "fit.R")).write_text(_LME4)
        command = [rscript, script, data, design.formula(), design.formula(is_null=True), optimiser]
        output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    seconds, full, null, *estimates = map(float, output.split())
    return seconds, full, null, *np.split(np.array(estimates), 2)


def natural_stories(data):
    plan = ReadingPlan(
        data / "naturalstories/per-subject/batch2-partial.csv",
        surprisal={"gpt3": data / "naturalstories/probs/all_stories_gpt3.csv"},
        zone_offset=1,
        critical=["link_depth", "prev_mentions"],
    )
    return plan.study(Workbench(None, 1, None)).analysis


def simulated(design, effect, generator):
    """New times for a design. Subjects differ in every slope, even where its mean is zero."""
    X = design.data.filter(like="x").assign(intercept=1).to_numpy()
    subjects = pd.factorize(design.data["subject"])[0]
    controls = X.shape[1] - 2
    means, spreads = [*[12] * controls, effect, 350], [*[10] * controls, 10, 100]
    slopes = generator.normal(means, spreads, (subjects.max() + 1, X.shape[1]))
    noise = generator.gamma(2, 110, len(X)) - 220  # skewed, as reading times are
    times = (X * slopes[subjects]).sum(axis=1) + noise
    return Design(design.data.assign(rt=times), design.deviations)


def compare(name, design):
    start = time.perf_counter()
    test = design.test()
    ours = time.perf_counter() - start
    print(f"{name}, {len(design.data):,} times: chi-squared {test.statistic:.3f} in {ours:.2f} s")
    for optimiser in OPTIMISERS:
        theirs, full, null, effects, _ = lme4(design, optimiser=optimiser)
        print(
            f"  lme4 with {optimiser}: {null - full:.3f} in {theirs:.2f} s, ratio "
            f"{ours / theirs:.2f}; effects within {abs(test.full.effects / effects - 1).max():.3%};"
            f" its deviances exceed ours by {full - test.full.deviance:.3f} (full) and "
            f"{null - test.null.deviance:.3f} (null)",
            flush=True,
        )


def calibrate(design, effect, runs):
    generator = np.random.default_rng(abs(effect))
    tests = [simulated(design, effect, generator).test() for _ in range(runs)]
    done = [each for each in tests if each.converged]
    rejected = binomtest(sum(each.p < 0.05 for each in done), len(done))
    low, high = rejected.proportion_ci()
    estimates, errors = np.array([(t.full.effects[-1], t.full.errors[-1]) for t in done]).T
    print(
        f"Planted {effect} ms: {len(done)} of {runs} converged; mean estimate "
        f"{estimates.mean():.2f}; p < 0.05 in {rejected.statistic:.1%} ({low:.1%} to {high:.1%}); "
        f"intervals cover it in {np.mean(np.abs(estimates - effect) < 1.96 * errors):.1%}",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=500, help="simulations without an effect")
    runs = parser.parse_args().runs
    analysis = natural_stories(data_folder())
    lags, _ = analysis.choose_spillover()
    controls = {name: lags[name] for name in analysis.controls}
    designs = {
        name: analysis.design(controls | {name: lags[name]}, "held-out")
        for name in analysis.critical
    }
    for name, design in designs.items():
        compare(name, design)
    compare("gpt3 on all words", analysis.design(controls, "held-out"))
    if runs:
        calibrate(designs["link_depth"], 0, runs)
        calibrate(designs["link_depth"], -10, max(1, runs // 5))


if __name__ == "__main__":
    main()
