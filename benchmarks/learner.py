"""The learner beside TiMBL and scikit-learn: ratios, and agreement.

Name sections to run only those: `python -m benchmarks.learner overlap cliffs`.
"""

import sys
import time
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from sklearn.neighbors import KNeighborsClassifier

import corefeat
from benchmarks.measure import COREFEAT, data_folder, median_run, seconds, timbl
from corefeat import MemoryBasedClassifier

DATA = data_folder()
SCRATCH = TemporaryDirectory()
NUMERIC = [each.name for each in corefeat.list_features("paper") if each.values is int]


class Task:
    """Two tables whose last column is the class, in memory and as C4.5 files."""

    def __init__(self, name, train, test):
        self.X, self.y, self.test = train.iloc[:, :-1], train.iloc[:, -1], test.iloc[:, :-1]
        self.files = [Path(SCRATCH.name, f"{name}.{part}") for part in ("train", "test", "some")]
        for table, file in zip((train, test), self.files, strict=False):
            table.to_csv(file, header=False, index=False)

    def compare(self, label, flags, rows=slice(None), **options):
        """`rows` picks test rows, where TiMBL would take too long over them all."""
        train, whole, some = self.files
        some.write_text("".join(np.array(whole.read_text().splitlines(True), object)[rows]))
        peer, test = timbl(train, some, *flags.split()), self.test.iloc[rows]
        model = MemoryBasedClassifier(**options).fit(self.X, self.y)
        ours = seconds(lambda: model.predict(test), repeats=3)
        differing = np.flatnonzero(model.predict(test).astype(str) != peer.predictions)
        print(
            f"{label:26} TiMBL {peer.search_seconds:7.2f} s, predict {ours:6.3f} s: "
            f"{peer.search_seconds / ours:5.0f} times; {len(differing)} of {len(test):,} differ",
            *differing[:8],
        )
        return peer


def every(step):
    return slice(None, None, step)


@cache
def pairs(part, sample="representative"):
    options = {"part": part, "wordnet": DATA / "wordnet"}
    table = corefeat.pair_table("ancora-es", sample=sample, **options).reset_index(drop=True)
    # TiMBL reads no empty cell, so an unknown truth value is the symbol "?".
    return table.assign(
        **table.select_dtypes("boolean").astype("string").fillna("?").astype("category")
    )


@cache
def ancora():
    return Task("ancora", pairs("train"), pairs("test"))


def numbers(names):
    return ",".join(str(ancora().X.columns.get_loc(name) + 1) for name in names)


def overlap():
    task = ancora()
    peer = task.compare("overlap", "-k5")
    whole = peer.process.seconds
    for kind in ("category", "str", "object"):
        symbolic = dict.fromkeys(task.X.columns.difference(NUMERIC), kind)
        X, test = task.X.astype(symbolic), task.test.astype(symbolic)
        ours = seconds(lambda X=X, test=test: MemoryBasedClassifier().fit(X, task.y).predict(test))
        print(f"fit and predict, {kind} columns: {ours:.2f} s, {whole / ours:.0f} times")
    command = median_run(
        [*COREFEAT, "knn", *task.files[:2], "-k5", "-o", Path(SCRATCH.name, "out")]
    )
    print(
        f"process: TiMBL {whole:.1f} s, {peer.process.megabytes:.0f} MB; corefeat knn "
        f"{command.seconds:.2f} s, {command.megabytes:.0f} MB: {whole / command.seconds:.0f} times"
    )

    both = pd.concat([task.X, task.test]).apply(lambda column: pd.factorize(column)[0]).to_numpy()
    knn = KNeighborsClassifier(metric="hamming", n_jobs=-1).fit(both[: len(task.X)], task.y)
    start = time.perf_counter()
    predicted = knn.predict(both[len(task.X) :: 170])
    projected = (time.perf_counter() - start) * len(task.test) / len(predicted)
    agreement = np.mean(predicted.astype(str) == np.array(peer.predictions)[::170])
    print(f"scikit-learn, from {len(predicted)} rows: {projected:.0f} s; {agreement:.1%} agree")


def graded():
    numeric = dict.fromkeys(NUMERIC, "numeric")
    ancora().compare("8 numeric features", f"-k5 -mO:N{numbers(NUMERIC)}", metric=numeric)
    ancora().compare("mvdm", "-k5 -mM", metric="mvdm")


def agreement():
    task = ancora()
    metrics = {"J": "jeffrey", "S": "jensen_shannon", "L": "levenshtein", "DC": "dice"}
    for flag, metric in metrics.items():
        task.compare(metric, f"-k5 -m{flag}", every(3), metric=metric)
    for flag, name in {"ig": "info_gain", "x2": "chi_squared", "sv": "shared_variance"}.items():
        task.compare(name, f"-k5 -w{flag}", every(3), weighting=name)
    task.compare("no weighting", "-k5 -wnw", every(170), weighting="none")
    for flag, name in {
        "ID": "inverse_distance",
        "IL": "inverse_linear",
        "ED": "exponential",
    }.items():
        task.compare(name, f"-k5 -d{flag}", every(3), voting=name)
    # After a tied vote TiMBL keeps a stale distance, which alters the rows that follow.
    model = MemoryBasedClassifier(voting="inverse_linear").fit(task.X, task.y)
    is_tied = model._learner.classify(model._columns(task.test), 1, with_votes=False).is_tied
    untied = np.flatnonzero(~is_tied[::3]) * 3
    task.compare("inverse_linear, no ties", "-k5 -dIL", untied, voting="inverse_linear")
    task.compare("igtree", "-a1", algorithm="igtree")


def word_windows():
    """Tagging GUM's words from three words on either side. Every tenth document is for testing."""
    tables = []
    for file in sorted((DATA / "gum/dep").glob("*.conllu")):
        rows = (line.split("\t") for line in file.read_text(encoding="utf-8").splitlines())
        tokens = pd.DataFrame([(row[1], row[4]) for row in rows if row[0].isdigit()])
        words, tags = (tokens[at].map(lambda text: text.encode().hex()) for at in (0, 1))
        window = {f"w{offset}": words.shift(-offset, fill_value="_") for offset in range(-3, 4)}
        tables.append(pd.DataFrame(window).assign(tag=tags))
    train = pd.concat(table for at, table in enumerate(tables) if at % 10)
    return Task("gum", train.sort_values("tag", kind="stable"), pd.concat(tables[::10]))


def cliffs():
    task = ancora()
    ranked = MemoryBasedClassifier().fit(task.X, task.y).feature_statistics_["weight"].nlargest(47)
    for count in (1, 3, 10):
        for end, names in (("heaviest", ranked.index[:count]), ("lightest", ranked.index[-count:])):
            ignored = task.X.columns.difference(names)
            metric = dict.fromkeys(ignored, "ignore")
            flags, rows = f"-k5 -mO:I{numbers(ignored)}", every(100 if end == "lightest" else 1)
            task.compare(f"{count} {end} features", flags, rows, metric=metric)
    task.compare("k=1", "-k1", k=1)
    task.compare("k=25", "-k25", every(10), k=25)
    words = word_windows()
    for k in (1, 5):
        words.compare(f"word windows, k={k}", f"-k{k}", every(24), k=k)


def scaling():
    distinct = pairs("train", "all").drop_duplicates().sample(frac=1, random_state=0)
    test, times = pairs("test").iloc[:, :-1], []
    for size in (len(distinct) // 10, len(distinct) // 10 * 10):
        X, y = distinct.iloc[:size, :-1], distinct.iloc[:size, -1]
        model = MemoryBasedClassifier()
        fit = seconds(lambda model=model, X=X, y=y: model.fit(X, y), repeats=3)
        times.append((fit, seconds(lambda model=model: model.predict(test))))
        print(f"{size:,} distinct rows: fit {fit:.2f} s, predict {times[-1][1]:.3f} s")
    print(
        "ten times the rows: fit {:.1f} times, predict {:.1f} times".format(
            *np.divide(*times[::-1])
        )
    )


def many():
    train, test = pairs("train"), pairs("test").iloc[:, :-1]
    X, y, names = train.iloc[:, :-1], train.iloc[:, -1], list(test)
    model = MemoryBasedClassifier().fit(X, y)
    ranked = model.feature_statistics_["weight"].nlargest(47).index
    jobs = {
        "47 subsets lacking one feature": lambda: model.predict_subsets(
            test, [set(names) - {n} for n in names]
        ),
        "47 growing subsets": lambda: model.predict_subsets(
            test, [ranked[: n + 1] for n in range(47)]
        ),
        "k from 1 to 25": lambda: model.predict_for_k(test, range(1, 26)),
        "leave one out": model.predict_leave_one_out,
        "one query": lambda: model.predict(test[:1]),
        "fit and predict, 100 rows": lambda: (
            MemoryBasedClassifier().fit(X[:100], y[:100]).predict(test[:100])
        ),
    }
    for label, job in jobs.items():
        print(f"{label}: {seconds(job, repeats=1):.3f} s")


if __name__ == "__main__":
    sections = {each.__name__: each for each in (overlap, graded, cliffs, scaling, many, agreement)}
    for section in sys.argv[1:] or sections:
        sections[section]()
