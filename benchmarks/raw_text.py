"""Resolving plain text, beside spaCy alone on the same words.

    python -m benchmarks.raw_text PIPELINE [MODEL] [--words N]

The text is GUM's training documents, end to end as one, and repeated if they are too few. Without
MODEL, one is trained on them with predicted mentions.
"""

import argparse
import re
import sys
import time
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

import spacy

import corefeat
from benchmarks.measure import COREFEAT, run
from corefeat.corpus import named_corpus

MOST_TIMES, MOST_MEGABYTES = 2, 2048
# spaCy's default batch of 256 paragraphs is no faster, and its memory would flatter corefeat.
PARAGRAPHS_AT_ONCE = 64
SPACY_ALONE = f"""
import sys, spacy
paragraphs = open(sys.argv[2], encoding="utf-8").read().split("\\n\\n")
for _ in spacy.load(sys.argv[1]).pipe(paragraphs, batch_size={PARAGRAPHS_AT_ONCE}):
    pass
"""


def paragraphs():
    folder, corpus, _ = named_corpus("gum")
    for name in (corpus.split / "train.txt").read_text().split():
        text = (folder / name).with_suffix(".conllu").read_text(encoding="utf-8")
        for paragraph in text.split("# newpar\n"):
            if sentences := re.findall(r"^# text = (.*)", paragraph, re.MULTILINE):
                yield " ".join(sentences)


def text_of(words):
    taken = []
    for paragraph in cycle(paragraphs()):
        taken.append(paragraph)
        if (words := words - len(paragraph.split())) <= 0:
            break
    return "\n\n".join(taken)


def verdict(own, peer):
    return (
        f"{own:.1f} s, {own / peer:.2f} times spaCy's {peer:.1f} s (target: at most {MOST_TIMES})"
    )


def in_python(text, model, pipeline):
    """Both are loaded and warm."""
    nlp, resolver = spacy.load(pipeline), corefeat.Resolver.load(model)
    resolver.resolve_text(text[:5000], pipeline=nlp)
    start = time.perf_counter()
    for _ in nlp.pipe(text.split("\n\n"), batch_size=PARAGRAPHS_AT_ONCE):
        pass
    middle = time.perf_counter()
    chains = resolver.resolve_text(text, pipeline=nlp).chains
    print(f"Resolver.resolve_text: {verdict(time.perf_counter() - middle, middle - start)}")
    mentions = [each for chain in chains for each in chain]
    print(f"{len(mentions):,} mentions in {len(chains):,} chains")


def as_commands(file, model, pipeline):
    """Both from the start of the process."""
    peer = run([sys.executable, "-c", SPACY_ALONE, pipeline, file])
    for suffix in (".html", ".conllu"):
        output = file.with_suffix(suffix)
        own = run([*COREFEAT, "resolve", model, file, "-o", output, "--pipeline", pipeline])
        print(
            f"corefeat resolve to {suffix}: {verdict(own.seconds, peer.seconds)}; "
            f"{own.megabytes - peer.megabytes:.0f} MB beyond spaCy's {peer.megabytes:.0f} MB "
            f"(under {MOST_MEGABYTES})"
        )


def main(scratch, pipeline, model, words):
    if model is None:
        corefeat.train("gum", model := scratch / "gum.model", mentions="predicted")
    (file := scratch / "book.txt").write_text(text := text_of(words), encoding="utf-8")
    print(f"{len(text.split()):,} words")
    in_python(text, model, pipeline)
    as_commands(file, model, pipeline)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pipeline", help="an English spaCy model's name or path")
    parser.add_argument("model", nargs="?", help="an English model file")
    parser.add_argument("--words", type=int, default=100_000)
    with TemporaryDirectory() as folder:
        main(Path(folder), **vars(parser.parse_args()))
