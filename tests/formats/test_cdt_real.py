import re
from collections import Counter

import pytest

import corefeat
from corefeat.mentions.policies import default_policy


@pytest.fixture(scope="module")
def treebank(data):
    return corefeat.read_corpus(data / "cdt" / "coref")


def test_counts(treebank):
    assert (len(treebank), sum(len(each.tokens) for each in treebank)) == (341, 63_784)
    labels = Counter(edge.label[:5] for each in treebank for edge in each.mentions.edges)
    assert labels == {"coref": 4288, "ref": 788, "assoc": 561}
    genres = Counter(each.genre for each in treebank)
    assert genres == {"newspaper": 256, "periodical": 43, "book": 32, "other": 10}


def test_the_other_folders_load(data):
    syntax_only = corefeat.read_corpus(data / "cdt" / "syntax-only")
    assert len(syntax_only) == 195
    assert not any(each.has_coreference for each in syntax_only)
    assert len(corefeat.read_corpus(data / "cdt" / "second-annotator")) == 27


def test_bridging_singletons_leave_np_the_default(treebank):
    assert default_policy(treebank.documents) == "np"


def test_noun_phrases_hold_nearly_all_mentions(treebank):
    found = Counter()
    for document in treebank:
        phrases = set(document.noun_phrases)
        found.update(each.span in phrases for each in document.mentions if each.link == "identity")
    assert found[False] / found.total() < 0.05


def test_syntax_owes_nothing_to_coreference(treebank, data, tmp_path):
    edge = re.compile(r'(?<=["|])-?\d+:(?:coref[^"|]*|assoc[^"|]*|ref)(?=["|])')
    for file in (data / "cdt" / "coref").iterdir():
        (tmp_path / file.name).write_bytes(edge.sub("", file.read_bytes().decode()).encode())
    for whole, bare in zip(treebank, corefeat.read_corpus(tmp_path), strict=True):
        assert not len(bare.mentions)
        assert list(bare.tokens) == list(whole.tokens)
        assert bare.governors.tolist() == whole.governors.tolist()
        assert list(bare.relations) == list(whole.relations)
        assert list(bare.noun_phrases) == list(whole.noun_phrases)


def test_features_vary(treebank, data):
    table = corefeat.pair_table(treebank, mentions="np", wordnet=data / "wordnet")
    names = [each.name for each in corefeat.list_features("paper")]
    assert len(names) == 47
    assert {name for name in names if table[name].nunique(dropna=False) == 1} == {
        "ELLIP_m1",
        "ELLIP_m2",
    }
