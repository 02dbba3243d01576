"""Files that could be misread without a word: each is read rightly, noted or refused."""

import io
import json

import pytest

import corefeat
from corefeat.formats.notes import reading_notes

SENTENCES = [["Ada", "fed", "her", "cat"], ["It", "purred"]]
GOLD = {"sentences": SENTENCES, "clusters": [[[0, 0], [2, 2]], [[2, 3], [4, 4]]]}


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


def sentence(*words):
    """Each word is its form, and perhaps its MISC after a space."""
    cells = ([*each.split(), "_"] for each in words)
    rows = ("\t".join([str(n), each[0], *"_______", each[1]]) for n, each in enumerate(cells, 1))
    return "\n".join(rows) + "\n\n"


def notes(file):
    return " ".join(reading_notes(corefeat.read_corpus(file)))


@pytest.mark.parametrize(
    "other",
    [
        {"hyp": [[[0, 0], [4, 4]]]},
        {"predictions": []},
        {"model_output": [["Ada", "It"]]},
        {"predicted_antecedents": [-1, 0]},
    ],
)
def test_gold_is_not_scored_in_place_of_an_answer_under_any_key(write, other):
    key, response = write("k.jsonl", json.dumps(GOLD)), write("r.jsonl", json.dumps(GOLD | other))
    with pytest.raises(corefeat.CorefeatError, match=f'may be under "{min(other)}"'):
        corefeat.score(key, response)


def test_other_keys_are_noted_and_offsets_are_no_answer(write):
    offsets = [[[at, at + 1] for at in range(len(each))] for each in SENTENCES]
    file = write("r.jsonl", json.dumps(GOLD | {"offsets": offsets, "title": "Cats"}))
    assert corefeat.score(file, file).scores.loc["conll", "f1"] == 1
    assert "offsets, title" in notes(file)


def test_brackets_that_start_with_the_type(write):
    words = "Ada Entity=(person-1)", "her Entity=(person-2(person-1)", "aunt Entity=person-2)"
    (document,) = corefeat.read_corpus(write("d.conllu", sentence(*words)))
    chains = [list(map(document.text, each)) for each in document.mentions.chains()]
    assert chains == [["Ada", "her"], ["her aunt"]]


@pytest.mark.parametrize("key", ["doc", "document", "doc_name", "newdoc\xa0id", "\xa0newdoc id"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_spellings_of_a_new_document(write, key, mark):
    text = "".join(f"{mark}# {key} = {name}\n{sentence(name)}" for name in "ab")
    assert [each.name for each in corefeat.read_corpus(write("d.conllu", text))] == ["a", "b"]


@pytest.mark.parametrize(
    ("first", "second", "note"),
    [
        ("newdoc id = a", "doc_id = b", "names another document"),
        ("text_id = a", "text_id = b", "names another document"),
        ("newdoc id = a", "newdoc id = a", "the id of the last one"),
        ("newdoc id = a", "doc_id = a", ""),
    ],
)
def test_doubtful_boundaries_are_noted(write, first, second, note):
    found = notes(write("d.conllu", f"# {first}\n{sentence('x')}# {second}\n{sentence('y')}"))
    assert note in found
    assert ("line" in found) == bool(note)


def test_an_id_that_changes_within_a_conll_document(write):
    text = "#begin document (d)\nd 0 0 Ada (1)\n\ne 0 0 She (1)\n#end document\n"
    assert "changes within one document, at d.conll, line 4" in notes(write("d.conll", text))


def test_a_hash_is_a_word_where_coreference_follows(write):
    text = "#begin document (d)\nRoom (1\n# -\n5 1)\n# a comment\n#end document\n"
    (document,) = corefeat.read_corpus(write("d.conll", text))
    assert [each.form for each in document.tokens] == ["Room", "#", "5"]


def test_a_format_takes_only_its_own_files_of_a_shared_extension(write, tmp_path):
    write("a.conllu", sentence("x"))
    write("b.conll", "#begin document (b)\nb 0 0 y -\n#end document\n")
    corpus = corefeat.read_corpus(tmp_path, format="conllu")
    assert (len(corpus), corpus.other_files) == (1, ["b.conll"])


def test_a_repeated_text_is_noted(write, caplog):
    lines = (json.dumps(GOLD | {"doc_key": name}) for name in "ab")
    corefeat.read_corpus(write("d.jsonl", "\n".join(lines)))
    assert "repeat another's words: 1, such as a and b" in caplog.text


def test_a_prediction_is_found_though_another_copy_sorts_between(write, tmp_path):
    write("a.jsonl", json.dumps(GOLD | {"doc_key": "story"}))
    write("z.jsonl", json.dumps(GOLD | {"doc_key": "story", "clusters": [[[0, 0], [4, 4]]]}))
    write("copy.jsonl", json.dumps(GOLD | {"doc_key": "copy"}))
    with pytest.raises(corefeat.CorefeatError, match="one document with different coreference"):
        corefeat.read_corpus(tmp_path)


def test_a_piped_corpus_is_not_parsed_as_prose(cli, monkeypatch, tmp_path):
    piped = io.TextIOWrapper(io.BytesIO(f"# newdoc id = a\n{sentence('x')}".encode()))
    monkeypatch.setattr("sys.stdin", piped)
    assert "seems to be CoNLL-U" in cli.error("annotate", "-", "-o", tmp_path / "out.conllu")
