"""The guard of outputs, for every command that writes. Links, pipes and devices are made here."""

import json
import os
import shutil
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import pytest
import typer

import corefeat
from corefeat.cli import app, main
from corefeat.files import writing

PLUGIN = "import corefeat\n@corefeat.feature\ndef SAME(a, b): return a.text == b.text\n"
READING = "--documents list.txt --plugin mine.py --profile profile.toml"
OF_READING = ["corpus/a.conllu", "list.txt", "mine.py", "profile.toml"]
SPLIT = "--split split --wordnet nets"
OF_SPLIT = [*OF_READING, "split/train.txt", "split/test.txt", "nets/es.xml"]
QUICK = ["--features", "HEAD_MATCH,SENT_DIST", "--jobs", "1"]


class Writer(NamedTuple):
    command: str
    output: str
    more: str
    """Further options, which name the `inputs`."""
    inputs: list[str]
    beside: str = ""
    """The file under test, if it is written beside the output."""

    @property
    def file(self):
        return Path(self.beside or self.output)

    def __call__(self, output=None):
        return [*self.command.split(), output or self.output]


PAIRS = "pairs corpus --features HEAD_MATCH -o"
TRAIN = "train corpus --learner memory --features HEAD_MATCH --threshold 0.5 --jobs 1 -o"
WRITERS = {
    "convert": Writer("convert corpus -o", "out.conllu", READING, OF_READING),
    "annotate": Writer("annotate corpus --layers names -o", "out.conllu", READING, OF_READING),
    "resolve": Writer(
        "resolve model corpus -o",
        "out.conllu",
        f"{READING} --split split --part test",
        [*OF_READING, "model", "split/test.txt"],
    ),
    "train": Writer(TRAIN, "out.model", f"{READING} {SPLIT}", OF_SPLIT),
    "pairs": Writer(PAIRS, "out.csv", f"{READING} {SPLIT} --part train", OF_SPLIT),
    "pairs parquet": Writer(PAIRS, "out.parquet", READING, OF_READING),
    "pairs arff": Writer(PAIRS, "out.arff", READING, OF_READING),
    "pairs ids": Writer(PAIRS, "out.data", READING, OF_READING, "out.data.ids.csv"),
    "predictors": Writer(
        "predictors corpus -o", "out.csv", f"{READING} --zones t.data", [*OF_READING, "t.data"]
    ),
    "knn": Writer("knn t.data u.data -o", "out", "-w w.txt:ig", ["t.data", "u.data", "w.txt"]),
    "knn weights": Writer("knn t.data u.data -W", "out", "-w w.txt", ["t.data", "w.txt"]),
}
RUNNERS = {
    *("demo", "evaluate", "sampling", "ablate", "select", "crossval", "curve", "tune", "layers"),
    *("compare", "pronouns", "pronoun-feature", "reading-times", "run"),
}


@pytest.fixture(scope="module")
def template(sample, tmp_path_factory):
    folder = tmp_path_factory.mktemp("template")
    names = sorted(each.name for each in sample.iterdir())[:4]
    for letter, name in zip("abcd", names, strict=True):
        corefeat.convert(sample / name, folder / f"corpus/{letter}.conllu")
    profile = Path(corefeat.__file__).parent / "formats/palinka/profiles/dad.toml"
    texts = {
        "list.txt": "\n".join(names),
        "split/train.txt": "# my own\n" + "\n".join(names[:3]),
        "split/test.txt": names[3],
        "nets/es.xml": "<LexicalResource/>",
        "mine.py": PLUGIN,
        "profile.toml": profile.read_text(encoding="utf-8"),
        "t.data": "a,b,x\na,c,y\n",
        "u.data": "a,b,x\n",
        "w.txt": "1 1\n2 1\n",
    }
    for name, text in texts.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    options = {"learner": "memory", "features": "HEAD_MATCH", "threshold": 0.5, "jobs": 1}
    corefeat.train(folder / "corpus", folder / "model", **options)
    return folder


@pytest.fixture(autouse=True)
def _scratch(template, tmp_path, monkeypatch):
    shutil.copytree(template, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)


@pytest.fixture(params=WRITERS)
def writer(request, monkeypatch):
    if request.param == "annotate":
        spanish = request.getfixturevalue("pipeline")("es")
        monkeypatch.setattr("corefeat.annotation.annotating.load_pipeline", lambda *_: spanish)
    return WRITERS[request.param]


def snapshot():
    return {each: each.read_bytes() for each in Path().rglob("*") if each.is_file()}


@pytest.fixture
def refused(cli, monkeypatch):
    """The error of a command that must change nothing, and must not start on its work."""

    def run(*arguments, work=("formats.loading.Loader.load", "tables.classify.read_table")):
        before = snapshot()
        with monkeypatch.context() as patch:
            for each in work:
                patch.setattr(f"corefeat.{each}", None)
            message = cli.error(*arguments)
        assert snapshot() == before
        return message

    return run


def test_every_command_that_writes_is_tested():
    commands = typer.main.get_command(app).commands
    covered = {each.command.split()[0] for each in WRITERS.values()} | RUNNERS | {"fetch"}
    assert commands.keys() - covered == {"stats", "features", "score"}


def test_no_input_is_replaced_under_any_name(writer, refused):
    for name in writer.inputs:
        for link in (writer.file.symlink_to, writer.file.hardlink_to):
            link(name)
            assert "so it is kept" in refused(*writer(), *writer.more.split()), name
            writer.file.unlink()


def test_models_runs_and_read_only_files_are_kept(writer, cli, refused):
    if not writer.command.startswith("train"):
        shutil.copy("model", writer.file)
        assert "is a model" in refused(*writer())
        writer.file.unlink()
    cli(*writer())
    writer.file.chmod(0o444)
    assert "read-only" in refused(*writer())
    writer.file.chmod(0o644)
    record = {"format": 1, "versions": {"corefeat": "0.2.0"}, "files": [writer.file.name]}
    Path("run.json").write_text(json.dumps(record))
    assert "belongs to the run" in refused(*writer())
    Path("locked").mkdir(0o555)
    assert "can be written to" in refused(*writer(f"locked/new/{writer.output}"))


def test_links_and_modes_stay(writer, cli):
    cli(*writer())
    content, target = writer.file.read_bytes(), Path("target")
    for link in (writer.file.symlink_to, writer.file.hardlink_to):
        writer.file.unlink()
        target.write_bytes(Path("model").read_bytes() if "train" in writer.command else b"old")
        target.chmod(0o640)
        link(target)
        cli(*writer())
        assert writer.file.samefile(target)
        assert (target.read_bytes(), stat.S_IMODE(target.stat().st_mode)) == (content, 0o640)
    assert not list(Path().glob(".*"))


def test_a_pipe_and_standard_output_get_the_files_bytes(writer, capfdbinary):
    def run(output=None):
        with pytest.raises(SystemExit, match=r"^0$"):
            main(writer(output))
        return capfdbinary.readouterr().out

    run()
    content = writer.file.read_bytes()
    writer.file.unlink()
    os.mkfifo(writer.file)
    with ThreadPoolExecutor() as pool:
        # Holding both ends keeps a failure from leaving the reader waiting.
        held = os.open(writer.file, os.O_RDWR)
        with writer.file.open("rb") as pipe:
            received = pool.submit(pipe.read)
            try:
                run()
            finally:
                os.close(held)
            assert received.result() == content
    assert writer.file.is_fifo()
    if writer.file.suffix not in (".parquet", ".arff") and not writer.beside:
        assert run("-") == content


def test_a_device_stays_one(cli):
    try:
        os.mknod("sink", stat.S_IFCHR | 0o666, os.stat(os.devnull).st_rdev)  # noqa: PTH116
        Path("sink").write_bytes(b"")
    except PermissionError:
        pytest.skip("devices cannot be made here")
    cli("convert", "corpus", "-o", "sink")
    assert Path("sink").is_char_device()


def test_a_private_file_is_never_readable_and_a_new_one_follows_the_umask():
    Path("private").touch(0o600)
    before = set(Path().iterdir())
    with writing(Path("private")) as stream:
        stream.write(b"secret")
        (scratch,) = set(Path().iterdir()) - before
        assert stat.S_IMODE(scratch.stat().st_mode) == 0o600
    with writing(Path("new")):
        assert stat.S_IMODE(Path("private").stat().st_mode) == 0o600
    Path("usual").touch()
    assert Path("new").stat().st_mode == Path("usual").stat().st_mode


def test_a_failure_leaves_a_hard_linked_file_whole():
    Path("twin").hardlink_to("u.data")
    with pytest.raises(KeyboardInterrupt), writing(Path("twin")) as stream:  # noqa: PT012
        stream.write(b"half")
        raise KeyboardInterrupt
    assert Path("u.data").read_text() == "a,b,x\n"


def test_odd_links(cli, refused):
    Path("loop.conllu").symlink_to("loop.conllu")
    assert "leads to itself" in refused("convert", "corpus", "-o", "loop.conllu")
    Path("ahead.conllu").symlink_to("later/out.conllu")
    cli("convert", "corpus", "-o", "ahead.conllu")
    assert Path("ahead.conllu").is_symlink()
    assert Path("later/out.conllu").is_file()


def test_a_corpus_in_memory_still_knows_its_files():
    with pytest.raises(corefeat.CorefeatError, match="is the corpus"):
        corefeat.convert(corefeat.read_corpus("corpus"), "corpus/a.conllu")


def test_redirected_output_in_a_windows_code_page():
    Path("mine.py").write_text(PLUGIN.replace("SAME", "ΔΙΑ"), encoding="utf-8")
    command = [sys.executable, "-m", "corefeat", "features", "--plugin", "mine.py"]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert rb"\u0394\u0399\u0391" in printed


class TestOutputDoesNotBecomeInput:
    @pytest.mark.parametrize("command", ["convert", "annotate", "resolve model"])
    @pytest.mark.parametrize("output", ["corpus/p.conllu", "corpus/new/p.jsonl", "alias/p.CONLL"])
    def test_in_the_corpus(self, refused, command, output):
        Path("alias").symlink_to("corpus")
        assert "would be read as part of" in refused(*command.split(), "corpus", "-o", output)

    def test_among_texts_or_in_a_split(self, refused):
        arguments = ["--to", "conllu", "-o"]
        for name in ("split/p.md", "split/p.conllu"):
            assert "would be read" in refused("resolve", "model", "split", *arguments, name)
        parts = ["--split", "split", "--part", "test", *arguments]
        assert "part of the split" in refused("resolve", "model", "corpus", *parts, "split/dev.txt")

    def test_what_is_not_read_may_go_there(self, cli):
        before = corefeat.read_corpus("corpus").fingerprint
        for _ in range(2):
            cli("resolve", "model", "corpus", "-o", "corpus/page.html")
            cli(*PAIRS.split(), "corpus/pairs.csv")
            cli("evaluate", "corpus", "--split", "split", "--out", "corpus/run", *QUICK)
        corpus = corefeat.read_corpus("corpus")
        assert (corpus.fingerprint, corpus.other_files) == (before, ["page.html", "pairs.csv"])

    def test_predictions_beside_their_input_are_not_read_as_gold(self, cli):
        cli("resolve", "model", "corpus/a.conllu", "-o", "corpus/predicted.conllu")
        cli("score", "corpus/a.conllu", "corpus/predicted.conllu")
        assert "one document with different coreference" in cli.error(*TRAIN.split(), "new.model")
        with pytest.raises(corefeat.CorefeatError, match="leave one out"):
            corefeat.read_corpus("corpus", documents=["a.conllu", "predicted.conllu"])
        assert len(corefeat.read_corpus("corpus", documents=["a.conllu"])) == 1


class TestRunFolders:
    WORK = ("experiments.workbench.Workbench.count",)
    EVALUATE = ("evaluate", "corpus", "--overwrite", *QUICK)

    def test_a_users_split_is_kept(self, refused):
        for given, cause in ((["--split", "split"], "part of the split"), ([], "no run made")):
            assert cause in refused(*self.EVALUATE, "--out", ".", *given, work=self.WORK)

    @pytest.mark.parametrize("name", ["report.html", "data.csv", "run.json", "evaluate/data.csv"])
    def test_a_users_file_is_kept(self, refused, name):
        Path("out", name).parent.mkdir(parents=True)
        Path("out", name).write_text("{}")
        Path("e.toml").write_text('corpus = "corpus"\n[evaluate]')
        command = ("run", "e.toml", "--overwrite") if "/" in name else self.EVALUATE
        assert "no run made" in refused(*command, "--out", "out", work=self.WORK)

    def test_a_split_that_is_right_already_stays_the_users(self, cli, refused):
        Path("split/train.txt").write_text(Path("split/train.txt").read_text()[9:] + "\n")
        Path("split/test.txt").write_text(Path("split/test.txt").read_text() + "\n")
        cli(*self.EVALUATE, "--out", ".", "--split", "split")
        before = {each: each.read_bytes() for each in Path("split").iterdir()}
        cli("crossval", *self.EVALUATE[1:], "--folds", "2", "--out", ".")
        assert {each: each.read_bytes() for each in Path("split").iterdir()} == before

    def test_a_runs_own_lists_are_kept_while_they_are_read(self, cli, refused):
        cli(*self.EVALUATE, "--split", "split", "--out", "run")
        cli(*self.EVALUATE, "--split", "run/split", "--out", "run", "--seed", "1")
        narrower = {"split": "run/split", "documents": ["a.conllu", "b.conllu", "d.conllu"]}
        result = corefeat.evaluate("corpus", features="HEAD_MATCH", **narrower)
        with pytest.raises(corefeat.CorefeatError, match="part of the split"):
            result.save("run", overwrite=True)
        listed = ["--documents", "run/split/train.txt", "--folds", "2"]
        cli("crossval", *self.EVALUATE[1:], *listed, "--out", "run")
        assert [each.name for each in Path("run/split").iterdir()] == ["train.txt"]

    def test_an_experiment_file_and_a_read_only_file_are_kept(self, cli, refused):
        Path("e.toml").write_text('corpus = "corpus"\nsplit = "split"\n[evaluate]')
        Path("out").mkdir()
        Path("out/scores.csv").symlink_to("../e.toml")
        assert "the experiment file" in refused("run", "e.toml", "-o", "out", work=self.WORK)
        cli(*self.EVALUATE, "--split", "split", "--out", "run")
        Path("run/scores.csv").chmod(0o444)
        arguments = ["--split", "split", "--out", "run", "--seed", "1"]
        assert "read-only" in refused(*self.EVALUATE, *arguments, work=self.WORK)

    def test_standard_output_is_no_folder(self, refused):
        assert "needs a folder" in refused(*self.EVALUATE, "--out", "-")
