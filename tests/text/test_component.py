import multiprocessing
import os
import shutil
import subprocess
import sys
import tomllib
from importlib import import_module
from pathlib import Path

import pytest

import corefeat
from tests.text.conftest import STORY

ROOT = Path(__file__).parents[2]
TEXT = STORY.split("\n\n")[1]


@pytest.fixture
def nlp(spanish, model):
    import_module("corefeat.text.component")
    spanish.nlp.add_pipe("corefeat", config={"model": str(model)})
    yield spanish.nlp
    spanish.nlp.remove_pipe("corefeat")


def groups(doc):
    return {key: [(s.start, s.end, s.text) for s in spans] for key, spans in doc.spans.items()}


def test_spans_hold_the_resolvers_chains(nlp, resolver):
    with nlp.select_pipes(disable="corefeat"):
        chains = resolver.resolve_text(TEXT, pipeline=nlp, singletons=False).chains
    doc = nlp(TEXT)
    assert chains
    assert list(doc.spans) == [f"coref_clusters_{at + 1}" for at in range(len(chains))]
    found = [[(each.start_char, each.text) for each in spans] for spans in doc.spans.values()]
    assert found == [[(each.start, each.text) for each in chain] for chain in chains]


def test_pipe_with_white_space_and_empty_texts(nlp):
    texts = [TEXT, "", "\n ", f"\n\n{STORY}", "Sí."]
    docs = list(nlp.pipe(texts, batch_size=3))
    assert list(map(groups, docs)) == [groups(nlp(each)) for each in texts]
    assert [bool(each.spans) for each in docs] == [True, False, False, True, False]
    assert all(s.text == s.text.strip() for spans in docs[3].spans.values() for s in spans)
    assert groups(type(docs[0])(nlp.vocab).from_bytes(docs[0].to_bytes())) == groups(docs[0])


def test_spawned_workers_give_the_same_spans(nlp, model, monkeypatch):
    spacy = import_module("spacy")
    monkeypatch.setattr("spacy.language.mp", multiprocessing.get_context("spawn"))
    light = spacy.blank("es")  # a real parser takes long to send
    light.add_pipe("corefeat", config={"model": str(model)})
    parsed = [nlp(each, disable=["corefeat"]) for each in (TEXT, STORY)]
    found = light.pipe(parsed, n_process=2, batch_size=1)
    assert list(map(groups, found)) == [groups(nlp(each)) for each in (TEXT, STORY)]


def test_running_again_replaces_only_its_own_groups(nlp):
    doc = nlp(TEXT)
    doc.spans["mine_1"] = [doc[:1]]
    before = groups(doc)
    doc.spans["coref_clusters_99"] = [doc[:1]]
    assert groups(nlp.get_pipe("corefeat")(doc)) == before


def test_it_needs_a_parse_and_its_own_language(nlp, model):
    with pytest.raises(corefeat.CorefeatError, match="after the pipeline's parser"):
        nlp.get_pipe("corefeat")(nlp.make_doc(TEXT))
    english = import_module("spacy").blank("en")
    with pytest.raises(
        corefeat.CorefeatError, match="language es, but the spaCy pipeline is for en"
    ):
        english.add_pipe("corefeat", config={"model": str(model)})(nlp(TEXT))


def test_a_saved_pipeline_loads_through_the_entry_point_without_the_model_file(
    nlp, model, tmp_path
):
    spacy, doc = import_module("spacy"), nlp(TEXT)
    small = spacy.blank("es")
    small.add_pipe("corefeat", config={"model": str(shutil.copy(model, tmp_path / "gone"))})
    small.to_disk(tmp_path / "saved")
    content = small.to_bytes()
    (tmp_path / "gone").unlink()
    wanted = groups(doc)
    assert wanted
    doc.spans.clear()
    doc.to_disk(tmp_path / "doc")
    assert (
        groups(spacy.util.load_model_from_config(small.config).from_bytes(content)(doc)) == wanted
    )

    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["entry-points"]
    (installed := tmp_path / "installed-1.dist-info").mkdir()
    (installed / "METADATA").write_text("Name: installed\nVersion: 1\n")
    target = declared["spacy_factories"]["corefeat"]
    (installed / "entry_points.txt").write_text(f"[spacy_factories]\ncorefeat = {target}\n")
    script = (
        "import spacy; nlp = spacy.load('saved'); "
        "nlp(spacy.tokens.Doc(nlp.vocab).from_disk('doc')).to_disk('doc')"
    )
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=environment, check=True)
    assert groups(type(doc)(nlp.vocab).from_disk(tmp_path / "doc")) == wanted
