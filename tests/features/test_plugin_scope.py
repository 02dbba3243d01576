"""A plug-in file holds for the call that names it, and for no other call or thread."""

import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from types import SimpleNamespace

import pytest

import corefeat

FEATURE = "import corefeat\n@corefeat.feature\ndef {}(a, b): return a.text == b.text\n"
READER = """
import corefeat

@corefeat.reader("words", ".words")
def read(path):
    words = path.read_text().split()
    marked = [corefeat.Marked(at, at + 1, word) for at, word in enumerate(words)]
    tokens = [corefeat.Token(word, word) for word in words]
    yield corefeat.Draft(tokens, [len(words)], marked, language="en")
"""


def own(plugins=()):
    return [each.name for each in corefeat.list_features(plugins=plugins) if not each.is_built_in]


@pytest.fixture
def probe(monkeypatch, tmp_path):
    """A module through which a plug-in reports to the test."""
    monkeypatch.chdir(tmp_path)
    probe = SimpleNamespace(runs=0, started=Event(), may_end=Event())
    monkeypatch.setitem(sys.modules, "probe", probe)
    return probe


def test_a_reader_serves_every_command_once_and_is_then_gone(probe, tmp_path, cli):
    (tmp_path / "mine.py").write_text(f"{READER}\nimport probe\nprobe.runs += 1")
    (tmp_path / "c").mkdir()
    for letter in "abcdefghij":
        (tmp_path / f"c/{letter}.words").write_text(f"{letter}1 {letter}2 {letter}1 {letter}3")
    for command in [
        "stats c",
        "convert c -o out.jsonl",
        "pairs c -o out.csv",
        "predictors c -o out.csv",
        "score c c",
        "evaluate c -o run --features STR_MATCH",
        "train c -o model --learner memory --features STR_MATCH",
        "resolve model c -o out.jsonl",
    ]:
        probe.runs = 0
        cli(*command.split(), "--plugin", "mine.py")
        assert probe.runs == 1, command
        assert "not a format that corefeat reads" in cli.error("stats", "c")


def test_other_threads_neither_see_a_plugin_nor_lose_their_own_features(probe, tmp_path):
    pause = "import probe\nprobe.started.set()\nprobe.may_end.wait(30)\n"
    (tmp_path / "slow.py").write_text(FEATURE.format("SLOW") + pause)
    (tmp_path / "other.py").write_text(FEATURE.format("OTHER"))
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(own, "slow.py")
        assert probe.started.wait(30)
        corefeat.feature(name="MINE")(lambda a, b: True)
        others = [pool.submit(own, each) for each in ((), "other.py")]
        probe.may_end.set()
        assert [each.result() for each in (slow, *others)] == [
            ["SLOW"],
            ["MINE"],
            ["MINE", "OTHER"],
        ]
    assert own() == ["MINE"]


def test_a_plugin_that_imports_its_features_works_every_time(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "my_definitions.py").write_text(FEATURE.format("IMPORTED"))
    (plugin := tmp_path / "mine.py").write_text("import my_definitions")
    assert [own(plugin), own(), own(plugin)] == [["IMPORTED"], [], ["IMPORTED"]]
