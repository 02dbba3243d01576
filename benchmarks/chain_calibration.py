"""How often the intervals of the CoNLL score, and of a difference in it, cover the truth.

A corpus's documents are the population, and test sets are drawn from it with replacement.
"""

from pathlib import Path

import numpy as np

import corefeat
from benchmarks.calibration import coverage
from corefeat.inference.bootstrap import MIN_DOCUMENTS
from corefeat.inference.measures import MEASURES

CONLL = MEASURES["conll"]
CORPORA = Path(__file__).parents[1] / "corpora"


def outcomes(corpus, **options):
    """By document, the counts of a quick model, scored out of fold, and of head match."""
    quick = {"learner": "tree", "features": "soon", "sample": "soon", "window": 10, "folds": 2}
    counts = corefeat.crossval(corpus, metric="conll", threshold=0.5, **quick, **options).counts
    sides = (counts[counts["condition"] == each] for each in ("model", "head_match"))
    return np.stack([each[list(CONLL.counts)] for each in sides], axis=1)


if __name__ == "__main__":
    random = np.random.default_rng(0)
    for corpus, options in {
        "litbank": {},
        "gum": {"documents": CORPORA / "gum/split/train.txt"},
        "ancora-es": {"documents": CORPORA / "ancora-es/split/train.txt", "mentions": "semeval"},
        "sample": {},
    }.items():
        population = outcomes(corpus, **options)
        for documents in (MIN_DOCUMENTS, 12, 40, 168):
            score, change = coverage(population, documents, 1000, random, 500, CONLL).ravel()
            print(f"{corpus}, {documents} documents: CoNLL {score:.1%}; difference {change:.1%}")
