"""Scoring LitBank against scorch, the whole command, and the growth with a document's length."""

import logging
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np

import corefeat
from benchmarks.measure import COREFEAT, data_folder, median_run
from corefeat.chains.metrics import MEASURES, count_chains
from corefeat.scoring.counting import METRICS, scores_of
from tests.scoring.responses import ORACLES, chains, write_spoiled

LEAST_SPEED_UP = 5
SPOILED_SHARE = 0.15


def timed(work, repeats=3):
    """The median processor time, and the result."""
    times = []
    for _ in range(repeats):
        start = time.process_time()
        result = work()
        times.append(time.process_time() - start)
    return median(times), result


def against_scorch(scratch):
    key = corefeat.read_corpus(data_folder() / "litbank")
    file = write_spoiled(scratch / "response.jsonl", key, SPOILED_SHARE)
    response = corefeat.read_corpus(file)
    pairs = [(chains(a), chains(b)) for a, b in zip(key, response, strict=True)]
    peer, theirs = timed(lambda: [[each(*pair) for each in ORACLES.values()] for pair in pairs])
    ours, result = timed(lambda: corefeat.score(key, response))
    shared = [METRICS.index(name + end) for name in ORACLES for end in MEASURES.values()]
    values = scores_of(result.counts.to_numpy())[:, shared]
    gap = abs(values - np.reshape(theirs, values.shape)).max()
    print(
        f"LitBank, with matching, LEA, overlap and intervals: {ours:.2f} s; scorch's five metrics "
        f"{peer:.2f} s; {peer / ours:.1f} times as fast (target: at least {LEAST_SPEED_UP}). "
        f"The largest difference in any document's score is {gap:.0e}"
    )
    process = median_run([*COREFEAT, "score", "litbank", file])
    print(f"the command, reading both sides: {process.seconds:.1f} s, {process.megabytes:.0f} MB")


def as_documents_grow():
    """Entities' sizes are skewed, and a quarter of the mentions are in the wrong one."""
    random = np.random.default_rng(0)
    for mentions, documents in ((15_000, 150), (20_000, 1), (200_000, 1)):
        size = mentions // documents
        document = np.arange(mentions) // size
        key, other = document * size + (random.random((2, mentions)) ** 3 * size / 2).astype(int)
        rows = document, key, np.where(random.random(mentions) < 0.25, other, key), documents
        seconds, _ = timed(lambda rows=rows: count_chains(*rows))
        print(f"counting {mentions:,} mentions in {documents} documents: {1000 * seconds:.0f} ms")


if __name__ == "__main__":
    logging.disable(logging.WARNING)
    with TemporaryDirectory() as folder:
        against_scorch(Path(folder))
    as_documents_grow()
