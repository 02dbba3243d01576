import json
import os
import shutil

import pytest

import corefeat
from corefeat.corpus import open_corpus


@pytest.fixture
def folder(sample, tmp_path):
    first, second, *_ = sorted(sample.iterdir())
    (tmp_path / "corpus/news").mkdir(parents=True)
    shutil.copyfile(first, tmp_path / "corpus/news/año.tbf.xml")
    shutil.copyfile(second, tmp_path / "corpus/B.XML")
    return tmp_path / "corpus"


def names(corpus):
    return [document.name for document in corpus]


def test_documents_are_named_by_their_place_in_the_folder(folder):
    (folder / "README").write_text("notes")
    (folder / "._B.XML").write_bytes(b"\0resource fork")
    (folder / "news/up").symlink_to(folder)
    corpus = corefeat.read_corpus(folder)
    assert (names(corpus), corpus.other_files) == (["B.XML", "news/año.tbf.xml"], ["README"])
    assert names(corefeat.read_corpus(folder / "B.XML")) == ["B.XML"]


@pytest.mark.parametrize(
    "listing",
    [
        "news/año.tbf.xml",
        "\ufeffnews/año.tbf.xml\r\n\r\n",
        "# the news\n  ./news/año  \n",
        "NEWS\\an\u0303o.tbf.xml\nnews/año.tbf.xml",
        '"news/año.tbf.xml";;\n;;\n',
    ],
)
def test_lists_as_people_type_them(folder, tmp_path, listing):
    (tmp_path / "list").write_bytes(listing.encode())
    corpus = corefeat.read_corpus(folder, documents=tmp_path / "list")
    assert (names(corpus), corpus.unread) == (["news/año.tbf.xml"], ["B.XML"])


@pytest.mark.parametrize(
    ("listing", "message"),
    [
        (b"B.XML\nb", "line 2: 'b' could be B.XML or b.tbf.xml"),
        (b"B.XML\nnews/a\xf1o", "line 2: this is not UTF-8"),
        (b"\n", "names no documents"),
    ],
)
def test_bad_lists(folder, tmp_path, listing, message):
    shutil.copy(folder / "B.XML", folder / "b.tbf.xml")
    (tmp_path / "list").write_bytes(listing)
    with pytest.raises(corefeat.CorefeatError, match=message):
        corefeat.read_corpus(folder, documents=tmp_path / "list")


def test_fingerprint_follows_content_and_not_place(folder, tmp_path):
    before = corefeat.read_corpus(folder).fingerprint
    assert corefeat.read_corpus(shutil.copytree(folder, tmp_path / "moved")).fingerprint == before
    file = folder / "B.XML"
    file.write_bytes(file.read_bytes().replace(b'"entity1"', b'"entity99"', 1))
    assert corefeat.read_corpus(folder).fingerprint != before


def test_mixed_languages_need_a_decision(folder):
    file = folder / "B.XML"
    file.write_bytes(file.read_bytes().replace(b'lng="es"', b'lng="ca"'))
    with pytest.raises(corefeat.CorefeatError, match="mixes languages"):
        corefeat.read_corpus(folder)
    assert corefeat.read_corpus(folder, language="ES").language == "es"


def test_language_must_be_a_code(folder):
    with pytest.raises(corefeat.CorefeatError, match="'spanish' is not a language code"):
        corefeat.read_corpus(folder, language="spanish")


def test_documents_may_be_named_in_python(folder):
    assert corefeat.read_corpus(folder, documents=["b"])[0].name == "B.XML"


def test_a_file_name_that_is_not_text(folder):
    (folder / "B.XML").rename(folder / os.fsdecode(b"caf\xe9.xml"))
    with pytest.raises(corefeat.CorefeatError, match="is not UTF-8; rename it"):
        corefeat.read_corpus(folder)


def test_named_corpus_is_looked_up_in_the_data_folder(folder, tmp_path, monkeypatch):
    monkeypatch.setenv("COREFEAT_DATA", str(tmp_path))
    with pytest.raises(corefeat.CorefeatError, match=r"ancora-es is not here\. Download"):
        corefeat.read_corpus("ancora-es")
    shutil.copytree(folder, tmp_path / "ancora-es/xml")
    assert len(corefeat.read_corpus("ancora-es")) == 2


def test_a_mistyped_option_is_not_ignored():
    with pytest.raises(TypeError, match="wordnets"):
        corefeat.evaluate("sample", wordnets="here")


def conllu(*ids):
    row = "1\t{0}\t{0}\tNOUN\t_\t_\t0\troot\t_\t_\n\n"
    return "".join(f"# newdoc id = {each}\n{row.format(each)}" for each in ids)


@pytest.fixture
def with_ids(tmp_path):
    files = {"a.conllu": conllu("one", "two"), "news/a.conllu": conllu("three"), "README": "Notes"}
    files |= {
        "news/b.conllu": conllu("four"),
        "news/c.conllu": conllu("5"),
        "web/c.conllu": conllu("6"),
    }
    for name, text in files.items():
        (tmp_path / "ud" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "ud" / name).write_text(text)
    return tmp_path / "ud"


@pytest.mark.parametrize(
    ("listing", "expected"),
    [
        ("a.conllu\nREADME", "one two"),
        ("./news/a.conllu\ntwo", "three two"),
        ("b.conllu", "four"),
        ("B", "four"),
        ("ud/a.conllu\n../ud/web/c.conllu", "6 one two"),
        ("ud\\news\\b.conllu", "four"),
        ("{}/news/b.conllu", "four"),
    ],
)
def test_a_list_of_files_names_their_documents(with_ids, tmp_path, listing, expected):
    (tmp_path / "train.txt").write_text(listing.format(with_ids))
    corpus = corefeat.read_corpus(with_ids, documents=tmp_path / "train.txt")
    assert names(corpus) == expected.split()
    assert open_corpus(with_ids).part(tmp_path, "train") == expected.split()


@pytest.mark.parametrize(
    ("entry", "message"),
    [("c.conllu", "could be news/c.conllu or web/c.conllu"), ("other/b.conllu", "no document")],
)
def test_a_file_is_not_guessed(with_ids, entry, message):
    with pytest.raises(corefeat.CorefeatError, match=message):
        corefeat.read_corpus(with_ids, documents=[entry])


@pytest.mark.parametrize("record", ["{}", "[1]", "no JSON", '{"files": ["b.conllu"]}'])
def test_another_programs_run_json_hides_nothing(with_ids, record):
    (with_ids / "news/run.json").write_text(record)
    assert len(corefeat.read_corpus(with_ids)) == 6


def test_a_run_hides_only_its_own_files(with_ids):
    record = {"format": 1, "versions": {"corefeat": "0.2.0"}, "files": ["scores.md"]}
    (with_ids / "news/run.json").write_text(json.dumps(record))
    (with_ids / "news/scores.md").write_text("| F1 |")
    corpus = corefeat.read_corpus(with_ids)
    assert (len(corpus), corpus.other_files) == (6, ["README"])


def test_a_named_format_may_have_any_extension(with_ids):
    for number, file in enumerate(list(with_ids.rglob("*.conllu"))):
        file.rename(file.with_suffix([".txt", ".dep"][number % 2]))
    corpus = corefeat.read_corpus(with_ids, format="conllu")
    assert (len(corpus), corpus.other_files) == (6, ["README"])
    with pytest.raises(corefeat.CorefeatError, match="no other file begins like jsonlines"):
        corefeat.read_corpus(with_ids, format="jsonlines")
    with pytest.raises(corefeat.CorefeatError, match="would be read as part of the corpus"):
        corefeat.convert(with_ids, with_ids / "all.out", to="conllu", format="conllu")


def test_a_profile_is_never_ignored_in_silence(with_ids, caplog):
    with pytest.raises(corefeat.CorefeatError, match=r"no profile 'absent\.toml'"):
        corefeat.read_corpus(with_ids, profile="absent.toml")
    corefeat.read_corpus(with_ids, profile="dad")
    assert "the profile is not used" in caplog.text
