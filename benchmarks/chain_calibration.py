"""For chains: how often intervals cover the truth, and how often equal systems seem to differ."""

import numpy as np

import corefeat
from benchmarks.calibration import GUM_TRAIN
from benchmarks.simulation import equalised, show_discoveries, show_intervals
from corefeat.chains.metrics import count_chains
from corefeat.inference.measures import MEASURES

CHAINS = MEASURES["conll"]
METRICS = [name for name in CHAINS.metrics if not name.startswith("mentions")]


def real_systems(corpus, **options):
    """By document, the counts of a quick model, scored out of fold, and of head match."""
    quick = {"learner": "tree", "features": "soon", "sample": "soon", "window": 10, "folds": 2}
    counts = corefeat.crossval(corpus, metric="conll", threshold=0.5, **quick | options).counts
    sides = (counts[counts["condition"] == each] for each in ("model", "head_match"))
    return np.stack([each[list(CHAINS.counts)] for each in sides], axis=1)


def unlike(size_spread, random, documents=3000):
    """For each metric, a timid and a bold system that are equal in it.

    The timid one answers for 3 mentions in 10, or for 6 if precision is not what is compared. The
    bold one answers for all, and makes as many errors as it takes.
    """
    sizes = 5 + random.lognormal(4, size_spread, documents).astype(int)
    document = np.repeat(np.arange(documents), sizes)
    first, size = (sizes.cumsum() - sizes)[document], sizes[document]

    def entities():
        """Each document has a few long chains, and many short ones."""
        return first + (size * random.random(len(document)) ** 3 / 2).astype(int)

    key = entities()

    def system(answered, errors):
        is_wrong = random.random(len(key)) < errors
        response = np.where(is_wrong, entities(), key)
        # Half of the errors are mentions with wrong bounds, which are not the key's.
        is_misplaced = is_wrong & (random.random(len(key)) < 0.5)
        response[random.random(len(key)) > answered] = -1
        rows = (
            np.concatenate([document, document[is_misplaced]]),
            np.concatenate([key, np.full(is_misplaced.sum(), -1)]),
            np.concatenate([np.where(is_misplaced, -1, response), response[is_misplaced]]),
        )
        return count_chains(*rows, documents)

    bold = [system(1, errors) for errors in np.linspace(0, 1, 21)]
    timid, very_timid = system(0.6, 0.1), system(0.3, 0.2)
    return {
        name: equalised(very_timid if "precision" in name else timid, bold, CHAINS, name)
        for name in METRICS
    }


def intervals(runs=1000):
    for name, (corpus, options) in {
        "AnCora": ("ancora-es", {}),
        "AnCora, semeval": ("ancora-es", {"mentions": "semeval"}),
        "GUM": ("gum", {"documents": GUM_TRAIN}),
        # The intervals' constants were not fitted to the rest.
        "LitBank": ("litbank", {}),
        "CDT": ("cdt", {}),
    }.items():
        show_intervals(name, real_systems(corpus, **options), runs, CHAINS, METRICS)


def significance(runs=3000):
    for metric, population in unlike(1.0, np.random.default_rng(0)).items():
        show_discoveries("equal scores", population, runs, CHAINS, [metric])


if __name__ == "__main__":
    intervals()
    significance()
