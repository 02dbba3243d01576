"""Training a resolver on AnCora-Es beside TiMBL, and the speed of resolving.

An argument N trains on only N documents, with few rounds, to try the script.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import corefeat
from benchmarks.measure import COREFEAT, data_folder, median_run, run, seconds, timbl
from corefeat.conversion import write_documents

DATA = data_folder()
XML, SPLIT, WORDNET = DATA / "ancora-es/xml", DATA / "ancora-es/split", DATA / "wordnet"
MOST_TIMBL_RUNS, MOST_MEGABYTES, LEAST_MENTIONS_A_SECOND = 10, 4096, 3000
LENGTHS = (1, 2, 4, 8)


def split_for(scratch, size):
    (split := scratch / "split").mkdir()
    for part in ("train", "dev", "test"):
        names = (SPLIT / f"{part}.txt").read_text().splitlines()[:size]
        (split / f"{part}.txt").write_text("\n".join(names))
    return split


def training(scratch, split, options):
    """The peer is TiMBL on the sampled tables, as in main_job. Nothing is scored on test."""
    for part in ("train", "test"):
        table = scratch / f"{part}.data"
        corefeat.export_pairs(XML, table, split=split, part=part, wordnet=WORDNET, mentions="np")
    peer = timbl(scratch / "train.data", scratch / "test.data", "-k5", "-mO").process.seconds
    run([*COREFEAT, "train", "sample", "-o", scratch / "warm.model"])  # Numba compiles here
    model = scratch / "ancora.model"
    command = [*COREFEAT, "train", XML, "--split", split, "--wordnet", WORDNET, "-o", model]
    done = run([*command, "--mentions", "semeval", *options])
    print(
        f"train: {done.seconds:.0f} s, {done.seconds / peer:.1f} times TiMBL's {peer:.1f} s "
        f"(target: at most {MOST_TIMBL_RUNS}), {done.megabytes:.0f} MB (at most {MOST_MEGABYTES}), "
        f"a model of {model.stat().st_size / 2**20:.1f} MB"
    )
    return model


def resolving(scratch, split, model, resolver):
    corpus = corefeat.read_corpus(XML, documents=split / "train.txt")
    mentions = sum(len(each.mentions) for each in resolver.resolve(corpus))
    target = f"mentions a second (target: at least {LEAST_MENTIONS_A_SECOND:,})"
    rate = mentions / seconds(lambda: resolver.resolve(corpus), repeats=1)
    print(f"Resolver.resolve, {mentions:,} mentions: {rate:,.0f} {target}")
    command = [*COREFEAT, "resolve", model, XML, "--split", split, "--part", "train"]
    done = median_run([*command, "--wordnet", WORDNET, "-o", scratch / "out.conllu"], repeats=1)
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
        took = seconds(lambda d=document: resolver.resolve([d], mentions="annotated"), repeats=3)
        each = took / len(document.mentions)
        first = first or each
        print(
            f"one document of {len(document.tokens):,} tokens: {took:.2f} s, "
            f"{each / first:.2f} times the shortest's time for a mention"
        )


def main(scratch, size):
    split = split_for(scratch, size)
    model = training(scratch, split, ["--param", "rounds=20"] if size else [])
    resolver = corefeat.Resolver.load(model, wordnet=WORDNET)
    growth(scratch, resolving(scratch, split, model, resolver), resolver)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder), int(sys.argv[1]) if sys.argv[1:] else None)
