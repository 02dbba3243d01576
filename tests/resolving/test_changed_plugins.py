"""A model refuses a plug-in or a WordNet that has changed, and accepts a harmless edit."""

import gzip
import json
import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

import corefeat
from corefeat import CorefeatError, Resolver
from corefeat.resolving import signatures
from tests.wordnet import lmf

PLUGIN = '''
import json
from functools import cache
from pathlib import Path

import numpy as np

import corefeat

NAMES = {True: "same", False: "other"}
SCALE = 10
ENGLISH = {"he", "she", "they"}
MEMO = {}
FILE = Path(__file__).with_name("data.json")


@cache
def data():
    return json.loads(FILE.read_text())


def score_of(mention):
    return data()[mention.document_name] * 2


@corefeat.feature
def SYMBOL(m1, m2):
    """Same function."""
    return NAMES[m1.function == m2.function]


@corefeat.feature(values=float, vectorized=True)
def NUMBER(m1, m2):
    return np.log1p(m2.position - m1.position) / SCALE


@corefeat.feature(values=bool)
def LOGIC(m1, m2):
    is_near = m2.sentence - m1.sentence < 2
    return is_near


@corefeat.feature
def FOREIGN(m1, m2):
    return m2.head_lemma in ENGLISH


@corefeat.feature
def CACHED(m1, m2):
    if m2.head_lemma not in MEMO:
        MEMO[m2.head_lemma] = m2.head_lemma == "it"
    return MEMO[m2.head_lemma]


@corefeat.feature(values=float)
def LOOKUP(m1, m2):
    score = score_of(m2)
    return score + m2.position / 1000


@corefeat.feature(values=float, vectorized=True)
def NOISE(m1, m2):
    return np.random.default_rng().random(len(m1))
'''
TRAINED_ON = ["aviso.xml", "ballena.xml", "biblioteca.xml"]
QUICK = {"learner": "memory", "sample": "soon", "threshold": 0.5, "jobs": 1}


def write(folder, source=PLUGIN, data=None):
    (folder / "data.json").write_text(json.dumps(data or dict.fromkeys(TRAINED_ON, 1)))
    (folder / "mine.py").write_text(source)
    return folder / "mine.py"


def edited(*changes):
    source = PLUGIN
    for old, new in changes:
        assert old in source
        source = source.replace(old, new)
    return source


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plugin")
    options = {"features": "custom", "documents": TRAINED_ON, **QUICK}
    corefeat.train("sample", folder / "model", plugins=write(folder), **options)
    return folder / "model"


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("SYMBOL", '"same"', '"equal"'),
        ("SYMBOL", 'True: "same", False', 'False: "same", True'),
        ("NUMBER", "SCALE = 10", "SCALE = 10.1"),
        ("NUMBER", "np.log1p", "np.sqrt"),
        ("LOGIC", "return is_near", "return not is_near"),
        ("LOGIC", "< 2", "< 3"),
        ("FOREIGN", '"he", "she"', '"it"'),
        ("CACHED", '== "it"', '== "this"'),
        ("LOOKUP", "* 2", "* 3"),
        ("LOOKUP", "score + m2", "score - m2"),
        ("NOISE", "len(m1))", "len(m1)) * 5"),
    ],
)
def test_a_changed_feature_is_refused(model, tmp_path, name, old, new):
    with pytest.raises(CorefeatError, match=f"feature {name} .*train again"):
        Resolver.load(model, plugins=write(tmp_path, edited((old, new))))


def test_harmless_edits_pass_in_silence(model, tmp_path, caplog):
    source = edited(
        ("import json", "# A comment.\n\nimport json"),
        ("Same function.", "Both have one grammatical function."),
        ("    score = score_of(m2)", '    """Mine."""\n    # Why.\n\n    own = score_of(\n m2\n)'),
        ("score + m2", "own + m2"),
        ("is_near", "is_close"),
        ("MEMO = {}", "MEMO = {}\ncorefeat.feature(name='UNUSED')(lambda m1, m2: 1)"),
    )
    Resolver.load(model, plugins=write(tmp_path, source).rename(tmp_path / "moved.py"))
    assert not caplog.text


def test_a_rewrite_with_the_same_values_passes_with_a_note(model, tmp_path, caplog):
    Resolver.load(model, plugins=write(tmp_path, edited(("< 2", "<= 1"))))
    assert "LOGIC has changed" in caplog.text


def test_the_check_holds_in_another_process(model, tmp_path):
    code = (
        f"import corefeat; corefeat.Resolver.load({str(model)!r}, plugins={str(write(tmp_path))!r})"
    )
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    done = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize(("score", "is_noted"), [(1, False), (100, True)])
def test_a_look_up_serves_new_documents(model, tmp_path, caplog, score, is_noted):
    resolver = Resolver.load(model, plugins=write(tmp_path, data={"faro.xml": score}))
    (document,) = resolver.resolve(corefeat.read_corpus("sample", documents=["faro"]))
    assert document.has_coreference
    assert ("values of the feature LOOKUP are unlike" in caplog.text) == is_noted


def test_another_python_can_still_compare_values(model, tmp_path, caplog, monkeypatch):
    monkeypatch.setattr(signatures, "INTERPRETER", "cpython-399")
    Resolver.load(model, plugins=write(tmp_path))
    assert "LOOKUP cannot be checked" in caplog.text
    assert "LOGIC" not in caplog.text
    with pytest.raises(CorefeatError, match="LOGIC gives other values"):
        Resolver.load(model, plugins=write(tmp_path, edited(("< 2", "< 3"))))


def test_the_card_holds_no_code_and_no_value(model):
    with ZipFile(model) as archive:
        card = archive.read("model.json").decode()
    assert not [
        each for each in ("log1p", "SCALE", "other", "she", "mine", TRAINED_ON[0]) if each in card
    ]


class TestWordNet:
    @pytest.fixture
    def trained(self, tmp_path):
        wordnet = lmf.write(tmp_path / "wordnet")
        corefeat.train("sample", tmp_path / "m", wordnet=wordnet, documents=TRAINED_ON, **QUICK)
        return tmp_path / "m", wordnet

    def test_other_content_under_the_same_name_size_and_time_is_refused(self, trained):
        model, wordnet = trained
        resolver, file = Resolver.load(model, wordnet=wordnet), wordnet / "es.xml"
        before = file.stat()
        file.write_bytes(file.read_bytes().replace(b"coche", b"carro"))
        os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
        with pytest.raises(CorefeatError, match=r"another WordNet .* has other content"):
            Resolver.load(model, wordnet=wordnet)
        with pytest.raises(CorefeatError, match="another WordNet"):
            resolver.resolve(corefeat.read_corpus("sample", documents=["faro"]))

    def test_a_missing_sense_map_is_named(self, trained):
        model, wordnet = trained
        (wordnet / "ili-map-pwn16.tab").unlink()
        with pytest.raises(CorefeatError, match="lacks the sense map"):
            Resolver.load(model, wordnet=wordnet)

    def test_the_same_content_passes_however_it_is_stored(self, trained, tmp_path):
        other = lmf.write(tmp_path / "other")
        renamed = (other / "es.xml").read_bytes().replace(b"tiny-es", b"small-es")
        (other / "a.xml.gz").write_bytes(gzip.compress(renamed))
        (other / "es.xml").unlink()
        assert Resolver.load(trained[0], wordnet=other).wordnet == other


class TestFormat1:
    STORED = Path(__file__).with_name("stored")

    def test_a_wordnet_is_known_by_its_lexicons(self, tmp_path):
        file = lmf.write(tmp_path) / "es.xml"
        file.write_bytes(file.read_bytes().replace(b'version="1"', b'version="2"'))
        with pytest.raises(CorefeatError, match="this one is tiny-en:1, tiny-es:2"):
            Resolver.load(self.STORED / "format-1-wordnet.model", wordnet=tmp_path)

    @pytest.mark.parametrize("learner", ["ranker", "memory"])
    @pytest.mark.parametrize(
        ("name", "old", "new"),
        [("NEARBY", '"far"', '"distant"'), ("GAP", "np.log1p(", "100 * np.log1p(")],
    )
    def test_new_values_are_noted(self, tmp_path, caplog, learner, name, old, new):
        plugin = write(tmp_path, (self.STORED / "plugin.py").read_text().replace(old, new))
        resolver = Resolver.load(self.STORED / f"format-1-plugin-{learner}.model", plugins=plugin)
        resolver.resolve(corefeat.read_corpus("sample", documents=["faro"]))
        assert f"values of the feature {name} are unlike" in caplog.text


CONSTANTS = """
import re

import corefeat

PATTERN = re.compile("he|she")
WORDS = ["they", *(f"word{at}" for at in range(300))]
KINDS = {"pronoun"}


@corefeat.feature
def MATCHED(m1, m2):
    return bool(PATTERN.fullmatch(m2.text))


@corefeat.feature
def LISTED(m1, m2):
    found = []
    for each in (m1, m2):
        found.append(each.text in WORDS)
    return all(found)


@corefeat.feature
def BY_DOCUMENT(m1, m2):
    return m2.kind in KINDS and m2.document_name != ""
"""


def test_patterns_word_lists_and_looked_up_data_count(tmp_path, caplog):
    options = {"features": "custom", "documents": TRAINED_ON, **QUICK}
    corefeat.train("sample", model := tmp_path / "m", plugins=write(tmp_path, CONSTANTS), **options)
    for old, name in (("he|she", "MATCHED"), ("they", "LISTED")):
        with pytest.raises(CorefeatError, match=f"code of the feature {name} has changed"):
            Resolver.load(model, plugins=write(tmp_path, CONSTANTS.replace(old, "it")))
    Resolver.load(model, plugins=write(tmp_path, CONSTANTS))
    assert "looks up differs" not in caplog.text
    Resolver.load(model, plugins=write(tmp_path, CONSTANTS.replace("pronoun", "name")))
    assert "feature BY_DOCUMENT looks up differs" in caplog.text
