"""Training a resolver on AnCora-Es beside TiMBL, and the speed of resolving.

To try the script, an argument N takes few rounds, N training documents for each part, and N
rows for TiMBL.
"""

import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import corefeat
from benchmarks.measure import COREFEAT, data_folder, run, timbl
from corefeat.conversion import write_documents

DATA = data_folder()
XML, SPLIT, WORDNET = DATA / "ancora-es/xml", DATA / "ancora-es/split", DATA / "wordnet"
MOST_TIMBL_RUNS, MOST_MEGABYTES, LEAST_MENTIONS_A_SECOND = 10, 4096, 3000
LENGTHS = (1, 2, 4, 8)


def small_split(scratch, size):
    (split := scratch / "split").mkdir()
    names = (SPLIT / "train.txt").read_text().splitlines()
    for at, part in enumerate(("train", "dev", "test")):
        (split / f"{part}.txt").write_text("\n".join(names[at * size : (at + 1) * size]))
    return split


def timed(resolver, documents, **options):
    """The seconds that resolving takes, and how many mentions there are."""
    start = time.perf_counter()
    resolved = resolver.resolve(documents, **options)
    return time.perf_counter() - start, sum(len(each.mentions) for each in resolved)


def timbl_run(scratch, split, rows):
    """Its seconds on the sampled tables, as in main_job, or on their first `rows`."""
    for part in ("train", "test"):
        table = scratch / f"{part}.data"
        corefeat.export_pairs(XML, table, split=split, part=part, wordnet=WORDNET, mentions="np")
        table.write_bytes(b"".join(table.read_bytes().splitlines(keepends=True)[:rows]))
    return timbl(scratch / "train.data", scratch / "test.data", "-k5", "-mO").process.seconds


def training(scratch, split, peer, options):
    warm = ["train", "sample", "-o", scratch / "warm.model", "--param", "rounds=1"]
    run([*COREFEAT, *warm])  # Numba compiles here
    model = scratch / "ancora.model"
    command = [*COREFEAT, "train", XML, "--split", split, "--wordnet", WORDNET, "-o", model]
    done = run([*command, "--mentions", "semeval", *options])
    print(
        f"train: {done.seconds:.0f} s, {done.seconds / peer:.1f} times TiMBL's {peer:.1f} s "
        f"(target: at most {MOST_TIMBL_RUNS}), {done.megabytes:.0f} MB (at most {MOST_MEGABYTES}), "
        f"a model of {model.stat().st_size / 2**20:.1f} MB"
    )
    print(done.output)
    return model


def resolving(scratch, split, model, resolver):
    corpus = corefeat.read_corpus(XML, documents=split / "train.txt")
    resolver.resolve(corpus.documents[:2])  # loads the compiled code and the WordNet
    took, mentions = timed(resolver, corpus)
    target = f"mentions a second (target: at least {LEAST_MENTIONS_A_SECOND:,})"
    print(f"Resolver.resolve, {mentions:,} mentions: {mentions / took:,.0f} {target}")
    command = [*COREFEAT, "resolve", model, XML, "--split", split, "--part", "train"]
    done = run([*command, "--wordnet", WORDNET, "-o", scratch / "out.conllu"])
    print(f"corefeat resolve: {mentions / done.seconds:,.0f} {target}, {done.megabytes:.0f} MB")
    return corpus


def growth(scratch, corpus, resolver):
    """One document that is ever more of the corpus's, end to end."""
    first = None
    for times in LENGTHS:
        file = scratch / "long.conllu"
        write_documents(corpus.documents[: times * len(corpus) // LENGTHS[-1]], file)
        lines = file.read_text(encoding="utf-8").splitlines(keepends=True)
        file.write_text("".join(x for x in lines if not x.startswith("# newdoc")), encoding="utf-8")
        (document,) = corefeat.read_corpus(file)
        took, mentions = timed(resolver, [document], mentions="annotated")
        each = took / mentions
        first = first or each
        print(
            f"one document of {len(document.tokens):,} tokens, {mentions:,} mentions: "
            f"{took:.2f} s, {each / first:.2f} times the shortest's time for a mention"
        )


def main(scratch, size):
    split = small_split(scratch, size) if size else SPLIT
    peer = timbl_run(scratch, split, size)
    model = training(scratch, split, peer, ["--param", "rounds=10", "--jobs", "1"] if size else [])
    resolver = corefeat.Resolver.load(model, wordnet=WORDNET)
    growth(scratch, resolving(scratch, split, model, resolver), resolver)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder), int(sys.argv[1]) if sys.argv[1:] else None)
