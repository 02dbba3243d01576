"""Every origin here is a repository or a file that the test makes."""

import logging
import os
import subprocess
import tarfile
from hashlib import sha256
from pathlib import Path

import pytest

import corefeat
from corefeat.fetching import repositories
from corefeat.wordnet.cache import load_wordnet

FILES = {"a.conll": b"one\r\ntwo", "b \xe9.conll": b"", "c.conll": b"three\n"}


def git(folder, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    command = ["git", "-C", folder, *identity, *arguments]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()


def commit(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    git(folder, "init")
    git(folder, "add", ".")
    git(folder, "commit", "-m", "Add")
    return git(folder, "rev-parse", "HEAD")


def contents(folder):
    return {each.name: each.read_bytes() for each in folder.iterdir()}


class World:
    def __init__(self, root):
        self.root, self.origin, self.data = root, root / "origin", root / "data"
        self.folder = self.data / "toy" / "conll"
        files = {f"coref/{name}": content for name, content in FILES.items()}
        self.commit = commit(self.origin, files | {"coref/notes.txt": b"?", "big.bin": b"unwanted"})
        commit(self.origin, {"coref/a.conll": b"changed since"})
        git(self.origin, "config", "uploadpack.allowFilter", "true")
        self.describe()

    def describe(self, name="toy", top="", end="", **changes):
        sums = "".join(f"{sha256(data).hexdigest()}  {file}\n" for file, data in FILES.items())
        keys = {"url": str(self.origin), "commit": self.commit, "paths": "coref/*.conll"}
        keys |= {"count": 3, "sha256": sha256(sums.encode()).hexdigest()} | changes
        table = "".join(f"{key} = {value!r}\n" for key, value in keys.items() if value)
        (folder := self.root / "corpora" / name).mkdir(parents=True, exist_ok=True)
        (folder / "manifest.toml").write_text(
            f'title = "Toy"\nlicence = "CC0"\ncitation = "Doe (2001)"\nfolder = "{name}/conll"\n'
            f'obtain = "Ask Doe."\n{top}\n' + (f"[repository]\n{table}{end}" if keys["url"] else "")
        )
        return folder

    def leftovers(self):
        return [each for each in self.data.rglob("*") if each != self.folder.parent]


@pytest.fixture
def world(tmp_path, monkeypatch, program):
    program("git")
    monkeypatch.setenv("GIT_ALLOW_PROTOCOL", "file")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "gitconfig"))
    monkeypatch.setenv("COREFEAT_DATA", str(tmp_path / "data"))
    monkeypatch.setattr("corefeat.corpus.bundled_corpora", lambda: tmp_path / "corpora")
    return World(tmp_path)


@pytest.mark.parametrize("can_filter", ["true", "false"])
def test_gets_the_pinned_files_and_credits_them(world, caplog, monkeypatch, can_filter):
    monkeypatch.setattr(repositories, "_FILES_A_REQUEST", 2)
    git(world.origin, "config", "uploadpack.allowFilter", can_filter)
    with caplog.at_level(logging.INFO, "corefeat"):
        assert corefeat.fetch("Toy") == world.folder
    assert contents(world.folder) == FILES
    assert list(world.folder.parent.iterdir()) == [world.folder]
    assert "CC0" in caplog.text
    assert "Doe (2001)" in caplog.text


def test_needs_no_other_file_of_the_repository(world):
    blob = git(world.origin, "rev-parse", "HEAD:big.bin")
    (world.origin / ".git" / "objects" / blob[:2] / blob[2:]).unlink()
    assert contents(corefeat.fetch("toy")) == FILES


def test_the_users_git_settings_change_nothing(world, monkeypatch):
    (hooks := world.root / "hooks").mkdir()
    for name in ("post-checkout", "reference-transaction"):
        (hooks / name).write_text(f"#!/bin/sh\ntouch {world.root}/ran\n")
        (hooks / name).chmod(0o755)
    (world.root / "gitconfig").write_text(f"[core]\nautocrlf = true\nhooksPath = {hooks}\n")
    monkeypatch.setenv("GIT_WORK_TREE", str(world.root))
    assert contents(corefeat.fetch("toy")) == FILES
    assert not (world.root / "ran").exists()


def test_links_are_left_out(world):
    (world.origin / "coref" / "link.conll").symlink_to("../big.bin")
    world.describe(commit=commit(world.origin, {"coref/a.conll": FILES["a.conll"]}))
    assert contents(corefeat.fetch("toy")) == FILES


def test_a_split_can_choose_the_files(world):
    split = world.describe(count=2, sha256=None, end="only_split = true") / "split"
    split.mkdir()
    (split / "train.txt").write_text("a\n")
    (split / "test.txt").write_text("c.conll\n")
    assert contents(corefeat.fetch("toy")).keys() == {"a.conll", "c.conll"}


def test_a_companion_comes_too(world):
    world.describe("root", paths="*.bin", count=1, sha256=None, top='also = ["toy"]')
    assert contents(corefeat.fetch("root")) == {"big.bin": b"unwanted"}
    assert contents(world.folder) == FILES


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"sha256": "0" * 64}, "checksum"),
        ({"count": 4}, "3 of the files, where there should be 4"),
        ({"commit": "1" * 40}, "could not get commit 111111111111"),
        ({"paths": "gone/*.conll"}, "could not get commit"),
    ],
)
def test_a_failure_leaves_nothing(world, cli, change, cause):
    world.describe(**change)
    assert cause in cli.error("fetch", "toy")
    assert not world.leftovers()


@pytest.mark.parametrize("stage", ["write_bytes", "rename"])
def test_an_interruption_keeps_the_old_folder(world, monkeypatch, stage):
    world.folder.mkdir(parents=True)
    (world.folder / "mine").write_bytes(b"work")
    real = getattr(Path, stage)

    def interrupt(path, argument):
        if path.name in ("c.conll", "new"):
            raise KeyboardInterrupt
        return real(path, argument)

    monkeypatch.setattr(Path, stage, interrupt)
    with pytest.raises(KeyboardInterrupt):
        corefeat.fetch("toy", force=True)
    assert world.leftovers() == [world.folder, world.folder / "mine"]


def test_a_corpus_that_is_there_is_not_fetched_again(world, cli, caplog):
    cli("fetch", "toy")
    world.origin.rename(world.root / "moved")
    cli("fetch", "toy")
    assert "toy is already in" in caplog.text


def test_a_changed_folder_is_replaced_only_on_request(world, cli):
    (corefeat.fetch("toy") / "a.conll").write_bytes(b"corrected")
    assert "--force" in cli.error("fetch", "toy")
    assert contents(world.folder)["a.conll"] == b"corrected"
    cli("fetch", "toy", "--force")
    assert contents(world.folder) == FILES


def test_a_mirror_and_another_folder(world, cli, monkeypatch):
    world.origin.rename(world.root / "my mirror")
    monkeypatch.chdir(world.root)
    assert "does not appear to be a git repository" in cli.error("fetch", "toy")
    assert "neither a folder nor a URL" in cli.error("fetch", "toy", "--origin", "typo")
    printed = cli("fetch", "toy", "--origin", "my mirror", "--to", "else where")
    assert contents(Path(printed.strip())) == contents(world.root / "else where/toy/conll") == FILES


def test_listing_and_refusals(world, cli, monkeypatch):
    world.describe("licensed", url=None)
    assert " ".join(cli("fetch").split()) == "licensed get by hand Toy toy not fetched Toy"
    assert "cannot fetch licensed. Ask Doe." in cli.error("fetch", "licensed")
    assert "choose from licensed, toy" in cli.error("fetch", "tyo")
    with monkeypatch.context() as patch:
        patch.setenv("PATH", os.devnull)
        assert "needs git" in cli.error("fetch", "toy")
    cli("fetch", "toy")
    assert "toy             present" in cli("fetch")


LEXICON = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.1.dtd">
<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">
<Lexicon id="toy-en" label="Toy" language="en" email="" license="" version="1.4">
<Synset id="a" ili="i1"><SynsetRelation relType="hypernym" target="b"/></Synset>
<Synset id="b" ili="i2"/>
</Lexicon></LexicalResource>"""


@pytest.fixture
def archive(world):
    """A packed WordNet, beside the repository as in a mirror."""
    (world.root / "toy-en.xml").write_text(LEXICON)
    with tarfile.open(packed := world.root / "toy-en.tar.xz", "w:xz") as tar:
        tar.add(world.root / "toy-en.xml", "toy-en/toy-en.xml")
    return packed


def _with_lexicon(world, name, url):
    world.describe(end=f'[[lexicons]]\nid = "{name}"\nurl = "{url}"')


def test_wordnets_come_from_a_mirror_ready_to_load(world, archive):
    _with_lexicon(world, "toy-en:1.4", (world.root / "gone" / archive.name).as_uri())
    with pytest.raises(corefeat.CorefeatError, match="could not get file:"):
        corefeat.fetch("toy")
    assert load_wordnet(corefeat.fetch("toy", origin=world.root), "en").description == "toy-en:1.4"


def test_a_wrong_or_cut_wordnet_is_refused(world, archive, cli):
    _with_lexicon(world, "toy-en:2.0", archive.as_uri())
    assert "holds toy-en:1.4, not toy-en:2.0" in cli.error("fetch", "toy")
    whole = archive.read_bytes()
    altered = whole[:200] + bytes([whole[200] ^ 1]) + whole[201:]
    for content in (whole[:-90], altered, b"<html>Sign in</html>", b""):
        archive.write_bytes(content)
        assert "damaged" in cli.error("fetch", "toy")
    assert not world.leftovers()


def test_a_linked_folder_stays_a_link_and_keeps_its_mode_and_files(world, cli):
    (disk := world.root / "disk").mkdir(0o700)
    world.folder.parent.mkdir(parents=True)
    world.folder.symlink_to(disk)
    cli("fetch", "toy")
    assert world.folder.is_symlink()
    assert (contents(disk), disk.stat().st_mode & 0o777) == (FILES, 0o700)
    (disk / "mine").write_bytes(b"work")
    (disk / "a.conll").write_bytes(b"corrected")
    assert "whose files are kept" in cli.error("fetch", "toy", "--force")


def test_the_origin_and_a_read_only_folder_are_not_replaced(world, cli):
    world.folder.parent.mkdir(parents=True)
    world.origin.rename(world.folder)
    assert "holds the origin" in cli.error("fetch", "toy", "--force", "--origin", world.folder)
    world.folder.chmod(0o555)
    assert "read-only" in cli.error("fetch", "toy", "--force")
