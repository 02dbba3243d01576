"""How often intervals cover the truth, and how often equal systems are called different."""

import numpy as np
from scipy.special import expit

import corefeat
from benchmarks.measure import data_folder
from corefeat.inference.bootstrap import bootstrap
from corefeat.inference.estimates import SIGNIFICANCE, difference_of
from corefeat.inference.measures import MEASURES
from corefeat.inference.pair_scores import OUTCOMES, pair_scores
from corefeat.inference.randomisation import holm, randomisation_test


def simulated(documents, skills, size_spread, random):
    """Outcomes by document and system. Documents differ in size and in how hard they are."""
    pairs = np.ceil(random.lognormal(5.5, size_spread, (documents, 1))).astype(int)
    positives = random.binomial(pairs, 0.2)
    ease = random.normal(0, 0.5, (documents, 1)) + random.normal(
        skills, 0.15, (documents, len(skills))
    )
    right = random.binomial(positives, expit(1 + ease))
    wrong = random.binomial(pairs - positives, expit(-3 - ease))
    return np.stack([pairs - positives - wrong, wrong, positives - right, right], axis=-1)


def coverage(population, documents, runs, random, draws, measure=MEASURES["f1"]):
    """For the first of two systems' scores, and for the differences: the share of runs covered."""
    paired, width = population.reshape(len(population), -1), len(measure.counts)
    tested = measure.scorer(measure.tested)

    def score(counts):
        return np.concatenate([tested(counts[..., :width]), difference_of(tested)(counts)], -1)

    truth, covered = score(paired.sum(axis=0)), 0
    for run in range(runs):
        counts = random.choice(paired, documents)
        _, low, high = bootstrap(counts, measure.size(counts[:, :width]), score, run, draws)
        covered += (low <= truth) & (truth <= high)
    return (covered / runs).reshape(2, -1)


def false_discoveries(documents, systems, runs, random, draws):
    """The share of tables in which some system seems to differ from the first, though none does."""
    found = 0
    for run in range(runs):
        counts = simulated(documents, np.zeros(1 + systems), 1.0, random)
        p = randomisation_test(
            counts[:, 1:], counts[:, [0] * systems], pair_scores, run, draws=draws
        )
        found += (holm(p) < SIGNIFICANCE).any()
    return found / runs


def ancora():
    """Two real systems' outcomes in every annotated document, each scored out of fold."""
    results = [
        corefeat.crossval("ancora-es", wordnet=data_folder() / "wordnet", features=features)
        for features in ("paper", "paper,-NUMBER_AGR")
    ]
    counts = [each.counts.query("condition == 'model'")[list(OUTCOMES)] for each in results]
    return np.stack(counts, axis=1)


if __name__ == "__main__":
    random = np.random.default_rng(0)
    populations = {
        "like sizes": simulated(200_000, [0, -0.1], 0.5, random),
        "unlike sizes": simulated(200_000, [0, -0.1], 1.0, random),
        "AnCora": ancora(),
    }
    for name, population in populations.items():
        for documents in (12, 40, 168):
            scores, changes = 100 * coverage(population, documents, 2000, random, 2000).round(3)
            print(f"{name}, {documents} documents: P, R, F1 {scores}; their differences {changes}")
    for documents, systems in ((12, 5), (168, 1), (168, 47)):
        rate = false_discoveries(documents, systems, 1000, random, 10_000 if systems > 5 else 2000)
        print(f"{documents} documents, {3 * systems} tests: a false discovery in {rate:.1%}")
