"""The error explorer on AnCora-Es: the time to make it, to load it and to answer a click."""

import json
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np

import corefeat
from corefeat.chains.decoding import Decoding, chosen_links
from corefeat.explorer import explore
from corefeat.features.batch import Batch
from corefeat.files import bundled_corpora
from corefeat.learners.choice import Learner
from corefeat.learners.linking import fit_linker
from corefeat.mentions.build import find_mentions
from corefeat.pairs.sampling import sample_pairs
from tests.explorer.browser import SETTLE, Browser

TRAINED, EXPLORED, LONG, LINKS = 100, 200, 5000, 15_000
LEARNERS = {"ranker": ("extended", "candidates"), "memory": ("paper", "soon")}
CLICKS = {
    "an error": ".instances button",
    "a document": ".documents button",
    "a filter": ".counts button",
}


def batches_of(data, features, sample="candidates"):
    pairs = sample_pairs(data, sample, 0)
    return [Batch.of(features, data.mentions, each) for each in pairs.batches()]


def as_one_text(documents, file):
    """The first documents, run together until they hold `LONG` mentions."""
    sentences, clusters, offset = [], {}, 0
    for document in documents:
        sentences += [document.text(each).split(" ") for each in document.sentences]
        for (start, end, *_), entity, _ in document.mentions:
            if start < end and sum(map(len, clusters.values())) < LONG:
                span = [offset + start, offset + end - 1]
                clusters.setdefault((document.name, entity), []).append(span)
        offset += len(document.tokens)
        if sum(map(len, clusters.values())) == LONG:
            break
    file.write_text(json.dumps({"sentences": sentences, "clusters": list(clusters.values())}))
    return find_mentions(list(corefeat.read_corpus(file, language="es")), "annotated")


def time_page(html, scratch):
    """Milliseconds until the answer has been drawn."""
    browser = Browser("chromium", scratch)
    try:
        for _ in range(2):  # the first time, Chromium is still starting
            browser.open(f'<!DOCTYPE html><meta charset="utf-8">{html}')
        print(f"  load: {browser.run('performance.now()'):.0f} ms")
        for name, selector in CLICKS.items():
            browser.click(".tab", int(name == "a document"))
            click = f"""
              const start = performance.now(), buttons = all("{selector}");
              buttons[NUMBER * 7 % buttons.length].click();
              {SETTLE}.then(() => new Promise(requestAnimationFrame))
                .then(() => performance.now() - start)"""
            times = [browser.run(click.replace("NUMBER", str(each))) for each in range(1, 21)]
            print(f"  {name}: median {median(times):.0f} ms, at most {max(times):.0f} ms")
    finally:
        browser.close()


def main(scratch):
    listed = bundled_corpora() / "ancora-es/split/train.txt"
    documents = list(corefeat.read_corpus("ancora-es", documents=listed))
    training = find_mentions(documents[-TRAINED:], "np")
    cases = {
        f"{EXPLORED} documents": find_mentions(documents[:EXPLORED], "np"),
        "one text": as_one_text(documents, scratch / "long.jsonl"),
    }
    for learner in sys.argv[1:] or LEARNERS:
        selection, sample = LEARNERS[learner]
        features, start = corefeat.list_features(selection), time.process_time()
        linker = fit_linker(Learner(learner), batches_of(training, features, sample), 0, 1)
        print(f"{learner}, {len(features)} features: fitted in {time.process_time() - start:.1f} s")
        for name, data in cases.items():
            batches = batches_of(data, features)
            start = time.process_time()
            links = linker.links(batches, 1)
            chosen = chosen_links(links, data.mentions.kind.codes, Decoding.at("best", 0))
            chosen = chosen.take(np.sort(np.argsort(-chosen.score)[:LINKS]))
            scored = time.process_time()
            html = explore(data, features, linker, batches, links, chosen, 1, training).html()
            print(
                f" {name}, {len(data.mentions):,} mentions, {len(chosen.m2):,} links: scored in "
                f"{scored - start:.1f} s, explained in {time.process_time() - scored:.1f} s, "
                f"{len(html) / 1e6:.1f} MB"
            )
            time_page(html, scratch)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder))
