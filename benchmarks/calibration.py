"""For pairs: how often intervals cover the truth, and how often systems are called different."""

from pathlib import Path

import numpy as np
from scipy.special import expit, logit

import corefeat
from benchmarks.measure import data_folder
from benchmarks.simulation import DRAWS, equalised, show, show_discoveries, show_intervals
from corefeat.inference.bootstrap import bootstrap
from corefeat.inference.estimates import SIGNIFICANCE, Spread
from corefeat.inference.measures import MEASURES
from corefeat.inference.pair_scores import METRICS, OUTCOMES, pair_scores
from corefeat.inference.randomisation import holm, paired_test

PAIRS = MEASURES["f1"]
GUM_TRAIN = Path(__file__).parents[1] / "corpora/gum/split/train.txt"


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


def bold_and_timid(precision, size_spread, ease_spread, random, documents=200_000):
    """Two systems of equal precision, which make about 60 and 3 links in a document."""
    sizes = random.lognormal(-(size_spread**2) / 2, size_spread, (documents, 1))
    links = random.poisson(sizes * [60, 3])
    right = random.binomial(links, expit(random.normal(logit(precision), ease_spread, sizes.shape)))
    positives = np.maximum(np.ceil(100 * sizes).astype(int), right.max(axis=1, keepdims=True))
    return np.stack([0 * right, links - right, positives - right, right], axis=-1)


def unlike(metric, size_spread, random, documents=50_000):
    """A careful, steady system, and one of equal recall or F1 that is reckless and erratic."""
    positives = np.ceil(random.lognormal(3.5, size_spread, documents)).astype(int)

    def system(recall, recall_spread, errors):
        right = random.binomial(positives, expit(random.normal(recall, recall_spread, documents)))
        wrong = random.poisson(errors * positives)
        return np.stack([0 * right, wrong, positives - right, right], axis=-1)

    candidates = [system(each, 1, 2) for each in np.arange(3, -2, -0.25)]
    return equalised(system(-1, 0.1, 0.03), candidates, PAIRS, metric)


def thinned(counts, share, random):
    """A system that keeps only a random share of another's links."""
    dropped = random.binomial(counts[:, 1::2], 1 - share)
    return counts + dropped.repeat(2, axis=1) * [1, -1, 1, -1]


def false_discoveries(documents, systems, runs, random):
    """The share of tables in which some system seems to differ from the first, though none does."""
    found = 0
    for run in range(runs):
        counts = simulated(documents, np.zeros(1 + systems), 1.0, random)
        others, first, sizes = counts[:, 1:], counts[:, [0] * systems], PAIRS.size(counts[:, 0])
        p = paired_test(others, first, sizes, pair_scores, run, DRAWS, family=3 * systems).p
        found += (holm(p) < SIGNIFICANCE).any()
    return found / runs


def with_training(repeats, runs, random):
    """The coverage of a method's mean score, and the false discoveries between two equal methods.

    A model's skill is the mean of its 40 training documents' random effects, and varies about as
    much as the test set does. Each repeat trains on half of them, as under `--repeats`.
    """
    models = (simulated(500, [skill], 0.5, random) for skill in random.normal(0, 40**-0.5, 2000))
    truth, covered, found = (
        np.mean([pair_scores(each.sum(axis=(0, 1))) for each in models], 0),
        0,
        0,
    )
    for run in range(runs):
        effects = random.normal(0, 1, (40, 2))
        halves = [random.permutation(effects)[:20].mean(axis=0) for _ in range(repeats)]
        counts = simulated(40, np.ravel([effects.mean(axis=0), *halves]), 0.5, random)
        first, second, sizes = counts[:, 0], counts[:, 1], PAIRS.size(counts[:, 0])
        again = pair_scores(counts[:, 2:].sum(axis=0)).reshape(repeats, 2, len(METRICS))
        own, between = (
            Spread.of(each) if repeats else None
            for each in (again[:, 0], again[:, 0] - again[:, 1])
        )
        estimate = bootstrap(first, sizes, pair_scores, run, DRAWS)
        _, low, high = estimate.widened(own.margin) if own else estimate
        covered += (low <= truth) & (truth <= high)
        p = paired_test(first, second, sizes, pair_scores, run, DRAWS, spread=between).p
        found += p < SIGNIFICANCE
    return covered / runs, found / runs


def real_systems(corpus, **options):
    """Outcomes in each annotated document, scored out of fold: of two models, and of baselines."""
    results = [
        corefeat.crossval(corpus, features=features, **options).counts.set_index("condition")
        for features in ("paper", "paper,-NUMBER_AGR")
    ]
    systems = {name: results[0].loc[name] for name in ("model", "head_match", "always_yes")}
    systems["ablated"] = results[1].loc["model"]
    return {name: each[list(OUTCOMES)].to_numpy() for name, each in systems.items()}


def intervals(random, runs=2000):
    for spread in (0.5, 1.0):
        population = simulated(200_000, [0, -0.1], spread, random)
        show_intervals(f"size spread {spread}", population, runs, PAIRS, METRICS)
    fitted = {
        "ancora-es": {"wordnet": data_folder() / "wordnet"},
        "gum": {"documents": GUM_TRAIN, "folds": 2},
    }
    # The intervals' constants were not fitted to these.
    held_out = {"cdt": {}, "litbank": {"folds": 2, "learner": "tree", "window": 20}}
    for corpus, options in (fitted | held_out).items():
        systems, pairs = real_systems(corpus, **options), [("model", "ablated")]
        if corpus in fitted:
            pairs += [("head_match", "model"), ("always_yes", "model")]
        for pair in pairs:
            population = np.stack([systems[name] for name in pair], axis=1)
            metrics = ("precision", "f1") if "always_yes" in pair else METRICS
            show_intervals(f"{corpus}, {' less '.join(pair)}", population, runs, PAIRS, metrics)
        if corpus in fitted:
            thinner = [thinned(systems["model"], each, random) for each in np.linspace(1, 0, 21)]
            population = equalised(systems["head_match"], thinner, PAIRS, "recall")
            show_discoveries(f"{corpus}, equal recall", population, runs, PAIRS, ["recall"])


def significance(random, runs=4000):
    for size_spread, ease_spread in ((0, 0), (1, 0), (1, 0.5)):
        for precision in (0.5, 0.7, 0.9):
            population = bold_and_timid(precision, size_spread, ease_spread, random)
            name = f"equal precision {precision}, spreads {size_spread} and {ease_spread}"
            show_discoveries(name, population, runs, PAIRS, ["precision"])
    for spread in (0.5, 1.0):
        for metric in ("recall", "f1"):
            population = unlike(metric, spread, random)
            show_discoveries(f"equal, size spread {spread}", population, runs, PAIRS, [metric])
        for gap in (0, 0.1, 0.3):
            population = simulated(200_000, [0, -gap], spread, random)
            name = f"skills {gap} apart, size spread {spread}"
            show_discoveries(name, population, runs // 2, PAIRS, METRICS, (12, 40, 168))


def tables(random, runs=1000):
    for documents, systems in ((12, 5), (168, 1), (168, 47)):
        rate = false_discoveries(documents, systems, runs, random)
        print(f"{documents} documents, {3 * systems} tests: a false discovery in {rate:.1%}")
    for repeats in (0, 3, 5, 10):
        covered, found = with_training(repeats, runs, random)
        show(f"{repeats} repeats", METRICS, ("covered", covered), ("found", found))


if __name__ == "__main__":
    for part in (intervals, significance, tables):
        part(np.random.default_rng(0))
