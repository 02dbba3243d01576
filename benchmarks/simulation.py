"""Drawing test sets from a population of documents, whose true scores are known.

A population has counts by document and system. The methods of release 0.2.0 are run as peers.
"""

import numpy as np

from corefeat.inference.bootstrap import bootstrap, jackknife_interval
from corefeat.inference.estimates import SIGNIFICANCE, difference_of
from corefeat.inference.randomisation import paired_test

DRAWS = 1000


def drawn_sets(population, documents, runs):
    random = np.random.default_rng(documents)
    return enumerate(random.choice(population, documents) for _ in range(runs))


def coverage(population, documents, runs, measure, metrics, knows_corpus=True):
    """For one system: how often intervals cover the truth, and their median width over 0.2.0's.

    As in the runners, the intervals of pair scores are told the sizes of the corpus's documents.
    """
    score, now, before = measure.scorer(metrics), [], []
    others = measure.size(population[:5000]) if knows_corpus and not measure.of_chains else None
    for run, counts in drawn_sets(population, documents, runs):
        given = counts, measure.size(counts), score, run, DRAWS
        now.append(bootstrap(*given, metrics=metrics, other_sizes=others)[1:])
        before.append(stretched_percentiles(*given))
    truth, (low, high) = score(population.sum(axis=0)), np.swapaxes(now, 0, 1)
    widths = np.nanmedian(np.ptp([now, before], axis=2), axis=1)
    return ((low <= truth) & (truth <= high)).mean(axis=0), widths[0] / widths[1]


def difference_coverage(population, documents, runs, measure, metrics):
    score, covered = measure.scorer(metrics), 0
    truth = difference_of(score)(population.sum(axis=0).ravel())
    for run, counts in drawn_sets(population, documents, runs):
        sizes = measure.size(counts[:, 0])
        _, low, high = paired_test(*counts.swapaxes(0, 1), sizes, score, run, DRAWS).estimate
        covered += (low <= truth) & (truth <= high)
    return covered / runs


def discoveries(population, documents, runs, measure, metrics):
    """How often two systems are called different: by the paired test, and by 0.2.0's."""
    score, p = measure.scorer(metrics), []
    for run, counts in drawn_sets(population, documents, runs):
        first, second = counts.swapaxes(0, 1)
        now = paired_test(first, second, measure.size(first), score, run, DRAWS).p
        p.append([now, swap_test(first, second, score, run)])
    return (np.array(p) < SIGNIFICANCE).mean(axis=0)


def equalised(first, candidates, measure, metric):
    """A population of two systems with equal scores.

    The candidates run from better than the first to worse. The second is a mix of two neighbours.
    """
    score = measure.scorer([metric])
    target = score(first.sum(axis=0))
    at = np.argmax(score(np.sum(candidates, axis=1)) < target)
    assert at > 0, f"no two candidates lie on either side of the first in {metric}"
    better, worse = candidates[at - 1 : at + 1]
    mixes = better.sum(axis=0) + (worse - better).cumsum(axis=0)
    taken = 1 + abs(score(mixes) - target).argmin()
    return np.stack([first, np.concatenate([worse[:taken], better[taken:]])], axis=1)


def swap_test(first, second, score, seed):
    """Swaps the systems in a random half of the documents."""
    swaps = np.random.default_rng(seed).integers(2, size=(DRAWS, len(first))).astype(float)
    swaps[0] = 0
    moved = swaps @ (second - first)
    gaps = abs(score(first.sum(axis=0) + moved) - score(second.sum(axis=0) - moved))
    return 1 - (gaps < gaps[0] - 1e-12).mean(axis=0)


def stretched_percentiles(counts, sizes, score, seed, draws):
    """The bootstrap's percentiles, stretched to the width of the jackknife's t-interval."""
    documents, value = len(counts), score(counts.sum(axis=0))
    times = np.random.default_rng(seed).multinomial(documents, [1 / documents] * documents, draws)
    ends = np.nanquantile(score(times.astype(float) @ counts), [0.025, 0.975], axis=0) - value
    _, low, high = jackknife_interval(counts, sizes, score, 0, 0)
    width = high - low
    return (value + ends * (width / np.ptp(ends, axis=0).clip(min=1e-12)).clip(min=1)).clip(0, 1)


def show(label, metrics, *columns):
    """Each column is a name and a fraction for each metric."""
    for name, values in columns:
        cells = (f"{metric} {100 * each:.1f}" for metric, each in zip(metrics, values, strict=True))
        print(f"{label}: {name}: {', '.join(cells)}", flush=True)


def show_intervals(name, population, runs, measure, metrics):
    """Of the first system's scores, and of its differences from the second's."""
    for documents in (12, 40, 168):
        settings = documents, runs, measure, metrics
        covered, width = coverage(population[:, 0], *settings)
        show(
            f"{name}, {documents} documents",
            metrics,
            ("covered", covered),
            ("width in percent of 0.2.0's", width),
            ("differences covered", difference_coverage(population, *settings)),
        )


def show_discoveries(name, population, runs, measure, metrics, sizes=(12, 168)):
    for documents in sizes:
        now, before = discoveries(population, documents, runs, measure, metrics)
        show(f"{name}, {documents} documents", metrics, ("found", now), ("by 0.2.0", before))
