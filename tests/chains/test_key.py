"""With all defaults, `train` and `evaluate` report what `score` gives the output of `resolve`."""

from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import corefeat
from corefeat.chains.key import Key, keeps_singletons
from corefeat.chains.metrics import COUNTS
from corefeat.conversion.chains import with_chains
from corefeat.files import bundled_corpora
from corefeat.mentions.build import find_mentions

SMALL = {"learner": "ranker", "params": {"rounds": 8}, "features": "soon", "jobs": 1}


def has_singletons(corpus):
    return any(1 in Counter(each.mentions.entities).values() for each in corpus)


@pytest.mark.parametrize(
    ("corpus", "count", "marks_singletons"),
    [("ontogum", 4, False), ("gum", 4, True), ("ancora-es", 20, False), ("cdt", 20, False)],
)
def test_real_corpora(data, corpus, count, marks_singletons, tmp_path):
    lists, split, out = bundled_corpora() / corpus / "split", tmp_path / "split", tmp_path / "out"
    train, dev = ((lists / f"{each}.txt").read_text().split() for each in ("train", "dev"))
    split.mkdir()
    for part, names in {"train": train, "dev": dev[::2], "test": dev[1::2]}.items():
        (split / f"{part}.txt").write_text("\n".join(names[:: max(1, len(names) // count)]))

    def scored(part):
        corefeat.resolve(resolver, corpus, file := out / f"{part}.conllu", split=split, part=part)
        assert has_singletons(corefeat.read_corpus(file)) == marks_singletons
        return corefeat.score(corpus, file, split=split, part=part).counts[list(COUNTS)]

    resolver = corefeat.train(corpus, split=split, **SMALL)
    counts = corefeat.evaluate(corpus, split=split, **SMALL).counts.query("condition == 'model'")
    assert counts["muc"].sum() > 0
    np.testing.assert_array_equal(resolver.scores.counts[list(COUNTS)], scored("dev"))
    np.testing.assert_array_equal(counts[list(COUNTS)], scored("test"))


@pytest.fixture(scope="module")
def found(sample):
    documents = corefeat.read_corpus(sample).documents[:6]
    return {policy: find_mentions(documents, policy) for policy in ("np", "annotated")}


@given(st.integers(0, 2**31), st.sampled_from(["np", "annotated"]), st.booleans(), st.booleans())
@settings(max_examples=25)
def test_any_chains_count_as_in_the_scorer(found, seed, policy, is_scored, is_kept):
    data, random = found[policy], np.random.default_rng(seed)
    rows = np.arange(len(data.mentions))
    entities = rows - data.mentions.position + random.integers(20, size=len(rows))
    response = with_chains(data.documents, data.mentions, entities, policy, is_kept)
    sides = corefeat.Corpus("key", data.documents), corefeat.Corpus("response", response)
    expected = corefeat.score(*sides, singletons=is_scored).counts[list(COUNTS)].to_numpy()
    key = Key.of(data, "annotation", is_scored, is_kept)
    np.testing.assert_array_equal(key.count(entities), expected)
    is_within = np.isin(np.arange(6), [1, 4])[:, None]
    np.testing.assert_array_equal(key.within([1, 4]).count(entities), expected * is_within)


def test_a_test_corpus_is_scored_in_its_own_scheme(data, tmp_path):
    names = (bundled_corpora() / "gum/split/train.txt").read_text().split()
    (file := tmp_path / "test.conllu").write_bytes(
        b"".join(
            next((data / "gum/coref/ontogum/conllu").glob(f"{each}.*")).read_bytes()
            for each in names[:2]
        )
    )
    result = corefeat.evaluate("gum", documents=names[2:8], test=file, threshold=0.5, **SMALL)
    alone = result.counts.query("condition == 'all_singletons'")
    assert alone["key_mentions"].sum() > 0 == alone["response_mentions"].sum()


@pytest.mark.parametrize(
    ("alone", "policy", "is_kept"),
    [(0, "annotated", False), (1, "annotated", True), (1, "np", False), (3, "np", True)],
)
def test_singletons_stay_only_where_the_corpus_marks_them(alone, policy, is_kept, tmp_path):
    chains = [[[at, at], [at + 1, at + 1]] for at in range(0, 12, 2)]
    chains += [[[at, at]] for at in range(12, 12 + alone)]
    words = ", ".join(['"it"'] * 15)
    (file := tmp_path / "d.jsonl").write_text(f'{{"sentences": [[{words}]], "clusters": {chains}}}')
    assert keeps_singletons(corefeat.read_corpus(file).documents, policy, "annotation") == is_kept
