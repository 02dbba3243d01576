"""What a reader leaves unread must reach the user, whatever the command."""

import inspect
import shutil

import pytest
from typer.main import get_command_name

import corefeat
from corefeat.cli import app, main
from corefeat.formats import loading
from tests.studies.reading.conftest import invented  # noqa: F401

FEW = "--features HEAD_MATCH,SENT_DIST --jobs 1 -o {out}"
COMMANDS = {
    "stats": "{corpus}",
    "convert": "{corpus} -o {out}.jsonl",
    "annotate": "{corpus} -o {out}.conllu",
    "pairs": "{corpus} --features HEAD_MATCH -o {out}.csv",
    "predictors": "{corpus} -o {out}.csv",
    "score": "{corpus} {corpus}",
    "train": "{corpus} --learner memory --features HEAD_MATCH --jobs 1 -o {out}.model",
    "resolve": "{model} {corpus} --jobs 1 -o {out}.jsonl",
    "evaluate": "{corpus} " + FEW,
    "sampling": "{corpus} " + FEW,
    "ablate": "{corpus} " + FEW,
    "select": "{corpus} --steps 1 " + FEW,
    "crossval": "{corpus} --folds 2 " + FEW,
    "curve": "{corpus} " + FEW,
    "tune": "{corpus} --grid k=1,3 " + FEW,
    "layers": "{corpus} --automatic lemmas " + FEW,
    "compare": "{corpus} --by genre --folds 2 " + FEW,
    "run": "{experiment} --jobs 1 -o {out}",
    "pronouns": "{danish} --folds 3 --repeats 1 --no-clustering --windows 1+1 --jobs 1 -o {out}",
    "pronoun-feature": "{danish} " + FEW,
    "reading-times": "{times} --corpus {stories} --critical link_depth -o {out}",
}
CONLL = "#begin document (d); part 0\nd 0 0 Ada (1)\nd 0 1 fed -\nd 0 2 her {}\n#end document\n"


@pytest.fixture
def run(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(list(map(str, arguments)))
        output = capsys.readouterr()
        assert stop.value.code == 0, output.err
        return output

    return run


class Inputs(dict):
    """Each input is made only for the commands that name it."""

    def __init__(self, request, folder):
        self.fixture, self.folder = request.getfixturevalue, folder

    def __missing__(self, name):
        self[name] = getattr(self, name)()
        return self[name]

    def out(self):
        return self.folder / "out"

    def corpus(self):
        return self.untidy([self.fixture("converted")], "broken.conllu")

    def danish(self):
        return self.untidy(sorted(self.fixture("data").glob("cdt/coref/*"))[:40], "broken.tag")

    def stories(self):
        folder = self.untidy([self.fixture("invented").text], "broken.links.tsv")
        (folder / "text.tsv").rename(folder / "text.links.tsv")
        return folder

    def times(self):
        return self.fixture("invented").folder / "times.csv"

    def model(self):
        return (
            self.fixture("request").config.rootpath / "tests/resolving/stored/format-1-memory.model"
        )

    def experiment(self):
        head = f"corpus = '{self['corpus']}'\nskip_invalid = true\nfeatures = 'HEAD_MATCH'\n"
        (file := self.folder / "study.toml").write_text(f"{head}[evaluate]\n[crossval]\nfolds = 2")
        return file

    def untidy(self, files, broken):
        (folder := self.folder / "mine").mkdir()
        for each in files:
            shutil.copy(each, folder)
        for name in (broken, "minutes.pdf", "README.md"):
            (folder / name).write_text("1\tno corpus\n")
        return folder


@pytest.fixture(scope="module")
def converted(tmp_path_factory):
    corefeat.convert("sample", file := tmp_path_factory.mktemp("notes") / "all.conllu")
    return file


def test_every_command_that_reads_a_corpus_is_tried():
    reading = {
        get_command_name(each.callback.__name__)
        for each in app.registered_commands
        if "skip_invalid" in inspect.signature(each.callback).parameters
    }
    assert reading | {"run"} == COMMANDS.keys()


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_tells_once_what_was_left_unread(command, run, request, tmp_path, monkeypatch):
    def check(draft, source, check=loading.check):
        draft.note("a planted flaw", 7)
        draft.count_harmless("a planted regularity")
        draft.genre = "ab"[len(draft.tokens) % 2]
        check(draft, source)

    if command in ("annotate", "layers"):
        nlp = request.getfixturevalue("pipeline")("es").nlp
        monkeypatch.setattr("corefeat.annotation.loading._load", lambda _: nlp)
    inputs = Inputs(request, tmp_path)
    arguments = [each.format_map(inputs) for each in COMMANDS[command].split()]
    monkeypatch.setattr(loading, "check", check)
    output = run(command, *arguments, *([] if command == "run" else ["--skip-invalid"]))

    notes = ["in mine: a planted flaw", "Skipped as invalid: broken", "other file (minutes.pdf)"]
    counts = [2, 1, 2] if command == "score" else [1, 1, 1]  # it reads a key and a response
    assert [output.err.count(each) for each in notes] == counts
    assert "regularity" not in output.err
    assert "README" not in output.err
    if command == "resolve":  # it reads in portions
        assert "36 times, first at all.conllu, line 7." in output.err
    reports = [each.read_text("utf-8") for each in inputs["out"].rglob("report.html")]
    assert bool(reports) == COMMANDS[command].endswith("{out}")
    for text in ["".join(reports)] if reports else [output.out] if command == "score" else []:
        assert all(each in " ".join(text.split()) for each in [*notes, ", line 7"])
        assert not any(str(tmp_path) in line for line in text.splitlines() if "flaw" in line)


def test_a_repeated_mention_is_told_by_document_line_and_entity(tmp_path):
    (key := tmp_path / "key.conll").write_text(CONLL.format("(1)"))
    (response := tmp_path / "response.conll").write_text(CONLL.format("(1)|(1)"))
    assert (
        "Unread or guessed in response.conll: one span twice in an entity, "
        "at response.conll, line 4 (document d, entity 1)."
    ) in corefeat.score(key, response).notes


def test_python_tells_when_it_reads_and_not_again(tmp_path, caplog):
    (tmp_path / "sub").mkdir()
    (tmp_path / "sub/a.conll").write_text("one\n# comment\n" + CONLL.format("(1)") + "two\nthree\n")
    corefeat.corpus_stats(corefeat.read_corpus(tmp_path))
    assert [each for each in caplog.messages if "Unread" in each] == [
        f"Unread or guessed in {tmp_path.name}: a line outside any document, 3 times, "
        "first at sub/a.conll, line 1 and sub/a.conll, line 8."
    ]


def test_a_users_reader_may_count_oddities_with_or_without_lines(tmp_path, caplog):
    @corefeat.reader("words", ".words")
    def read(path):
        draft = corefeat.Draft(tokens=[corefeat.Token("a", "a")])
        draft.oddities["a counted thing"] += 1
        draft.note("a placed thing", 3)
        yield draft

    (file := tmp_path / "a.words").write_text("a")
    assert corefeat.read_corpus(file)[0].oddities == {"a counted thing": 1, "a placed thing": 1}
    assert "a counted thing, at a.words." in caplog.text
    assert "a placed thing, at a.words, line 3." in caplog.text


@pytest.mark.parametrize("folder", ["litbank", "openboek/coref"])
def test_clean_corpora_are_quiet(data, folder, caplog):
    corefeat.read_corpus(data / folder)
    assert not [each for each in caplog.records if each.levelname == "WARNING"]
