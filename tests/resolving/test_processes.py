"""Resolvers and results in other processes, spawned or forked."""

import multiprocessing
import os
import pickle
import subprocess
import sys

import pytest

import corefeat
from tests.wordnet import lmf

PLUGIN = """
import sqlite3
from functools import cache

import corefeat

CONNECTION = sqlite3.connect(":memory:", check_same_thread=False)

@cache
def ending(word):
    return word[-2:]

@corefeat.feature
def ENDING(m1, m2):
    return ending(m1.head_lemma) == ending(m2.head_lemma)

@corefeat.feature
def QUERIED(m1, m2):
    return CONNECTION.execute("select ? / 7.0", [m2.position - m1.position]).fetchone()[0]
"""

FORKING = """
import faulthandler, os
import corefeat
from corefeat.learners import openmp

def work():
    options = {"features": "soon", "jobs": 2}
    resolver = corefeat.train("sample", params={"rounds": 3}, mentions="predicted", **options)
    scores = corefeat.evaluate("sample", learner="boosting", all_pairs=False, **options).scores
    return chains(resolver), scores["value"].tolist()

def chains(resolver):
    return [list(each.mentions) for each in resolver.resolve(corefeat.read_corpus("sample"))]

expected = work()
for can_pause in (False, True):
    pause = openmp._pause
    if not can_pause:
        openmp._pause = lambda _: False
    if not os.fork():
        faulthandler.dump_traceback_later(300, exit=True)
        os._exit(work() != expected or openmp.openmp_threads(2) != 1 + can_pause)
    assert os.wait()[1] == 0
    openmp._pause = pause
"""


def chains(resolver, corpus):
    return [list(each.mentions) for each in resolver.resolve(corpus)]


def test_a_spawned_process_gives_the_same_chains(resolvers, tmp_path):
    (plugin := tmp_path / "mine.py").write_text(PLUGIN)
    reach = 2
    corefeat.feature(name="LOCAL")(lambda m1, m2: m2.sentence - m1.sentence < reach)
    extended = corefeat.train(
        "sample",
        features="custom,WORDNET_MATCH,PRON",
        plugins=plugin,
        wordnet=lmf.write(tmp_path / "wordnet"),
        params={"rounds": 5},
        jobs=1,
    )
    corpus = corefeat.read_corpus("sample", documents=["faro", "taxista"])
    jobs = [(each, corpus) for each in (*resolvers.values(), extended)]
    expected = [chains(*each) for each in jobs]
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        returned = pool.starmap_async(corefeat.Resolver.resolve, jobs).get(300)
    assert [[list(each.mentions) for each in one] for one in returned] == expected


def test_a_feature_that_cannot_be_sent_is_named():
    scope = {"pending": (each for each in "ab")}
    exec("def STUCK(m1, m2): return next(pending)", scope)
    with pytest.raises(pickle.PicklingError, match="feature STUCK cannot be pickled"):
        pickle.dumps(corefeat.feature(scope["STUCK"]))


@pytest.mark.skipif(sys.platform != "linux", reason="only there is fork usual")
def test_a_forked_child_trains_and_resolves_after_its_parent_has():
    environment = os.environ | {"OMP_WAIT_POLICY": "passive"}
    done = subprocess.run([sys.executable, "-c", FORKING], env=environment, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()


def test_corpora_and_results_survive_pickling(resolvers):
    def again(value):
        return pickle.loads(pickle.dumps(value))

    corpus = resolvers["memory"].resolve(corefeat.read_corpus("sample", documents=["faro"]))
    (document,), (copy,) = corpus, again(corpus)
    assert list(copy.mentions) == list(document.mentions)
    assert list(copy.noun_phrases) == list(document.noun_phrases)
    assert repr(again(resolvers["ranker"].scores)) == repr(resolvers["ranker"].scores)
    result = corefeat.evaluate("sample", features="soon", all_pairs=False, jobs=1)
    assert again(result).scores.equals(result.scores)
    assert again(corefeat.list_features("extended")) == corefeat.list_features("extended")
