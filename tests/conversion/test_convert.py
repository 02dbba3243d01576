import pytest

import corefeat
from corefeat.conversion.writing import WRITERS

LINE = '{"doc_key": "a", "sentences": [["Ann", "hurt", "herself"]], "clusters": [[[0,0], [2,2]]]}\n'
PLUGIN = """
import corefeat

@corefeat.reader("words", ".words")
def read(path):
    yield corefeat.Draft([corefeat.Token(each, each) for each in path.read_text().split()])
"""


@pytest.fixture
def source(tmp_path):
    (tmp_path / "corpus").mkdir()
    (file := tmp_path / "corpus" / "in.jsonl").write_text(LINE)
    return file


def test_the_command_prints_what_it_wrote_and_lost(cli, tmp_path):
    printed = cli("convert", "sample", "-o", tmp_path / "new" / "sample.CONLL")
    assert "Wrote 36 documents, 838 mentions and 280 entities as CoNLL-2012" in printed
    assert " 110  zero mentions, left out" in printed
    assert " 244  sentences' syntax, left out" in printed


def test_to_overrides_the_extension(cli, source, tmp_path):
    cli("convert", source, "-o", tmp_path / "out.conll", "--to", "conllu")
    assert (tmp_path / "out.conll").read_text().startswith("# newdoc id = a\n")
    assert "--to conllu|conll2012|jsonlines" in cli.error("convert", source, "-o", tmp_path / "o")
    assert "unknown target" in cli.error("convert", source, "-o", tmp_path / "o", "--to", "xml")


@pytest.mark.parametrize("policy", ["np", "semeval", "annotated"])
def test_a_policy_writes_the_chains_that_a_learner_sees(tmp_path, policy):
    conversion = corefeat.convert("sample", tmp_path / "out.conllu", mentions=policy)
    seen = corefeat.corpus_stats("sample", mentions=policy)
    written = corefeat.corpus_stats(conversion.file)
    for count in ("mentions", "entities", "coreferent_pairs"):
        assert written[count] == seen[count]
    assert conversion.losses["predicates and discourse deictics, taken out of their chains"] == 58


def test_noun_phrases_need_syntax(cli, source, tmp_path):
    message = cli.error("convert", source, "-o", tmp_path / "out.conll", "--mentions", "np")
    assert "finds no mentions" in message


def test_the_input_is_never_overwritten(cli, source, tmp_path):
    (tmp_path / "links").mkdir()
    (tmp_path / "links" / "in.jsonl").symlink_to(source)
    for corpus in (source, source.parent, tmp_path / "links", tmp_path / "links" / "in.jsonl"):
        assert "is the corpus" in cli.error("convert", corpus, "-o", source)
    assert source.read_text() == LINE


def test_earlier_output_beside_an_input_file_is_replaced(source):
    (output := source.with_name("out.conllu")).write_text("old")
    assert corefeat.convert(source, output).mentions == 2


def test_an_interrupted_write_leaves_the_old_file(source, tmp_path, monkeypatch):
    def interrupted(*_):
        yield "half"
        raise KeyboardInterrupt

    monkeypatch.setitem(WRITERS, "conllu", interrupted)
    (output := tmp_path / "out.conllu").write_text("old")
    with pytest.raises(KeyboardInterrupt):
        corefeat.convert(source, output)
    assert output.read_text() == "old"
    assert sorted(each.name for each in tmp_path.iterdir()) == ["corpus", "out.conllu"]


def test_skipped_documents_are_listed(cli, source, tmp_path, caplog):
    source.write_text(LINE + '{"doc_key": "b"}')
    cli("convert", source, "-o", tmp_path / "out.conll", "--skip-invalid")
    assert "Skipped as invalid: b (in.jsonl, line 2" in caplog.text


def test_a_plugin_can_bring_the_reader(cli, tmp_path):
    (tmp_path / "mine.py").write_text(PLUGIN)
    (tmp_path / "a.words").write_text("Hello there")
    output = tmp_path / "out.jsonl"
    cli("convert", tmp_path / "a.words", "-o", output, "--plugin", tmp_path / "mine.py")
    assert '[["Hello", "there"]]' in output.read_text()


def test_an_installed_plugins_reader_serves_every_command(tmp_path, monkeypatch):
    (tmp_path / "installed_reader.py").write_text(PLUGIN)
    (metadata := tmp_path / "installed_reader-1.dist-info").mkdir()
    (metadata / "METADATA").write_text("Name: installed-reader\nVersion: 1\n")
    (metadata / "entry_points.txt").write_text("[corefeat.features]\na=installed_reader")
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "a.words").write_text("Hello there")
    assert corefeat.convert(tmp_path / "a.words", tmp_path / "out.jsonl").documents == 1
