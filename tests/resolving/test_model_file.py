import json
import pickle
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import corefeat
from corefeat import CorefeatError, Resolver
from corefeat.resolving import model_file
from tests.conversion.chains import chains
from tests.resolving.conftest import QUICK
from tests.wordnet import lmf

PLUGIN = """
import corefeat

@corefeat.feature(values=%s)
def SAME_START(m1, m2):
    return "yes" if m1.text[:1] == m2.text[:1] else "no"
"""


def edited(model, target, entries=(), method=ZIP_DEFLATED, **header):
    """A well-formed zip with other entries, or other keys in its header. None drops an entry."""
    with ZipFile(model) as archive:
        contents = {name: archive.read(name) for name in archive.namelist()}
    contents["model.json"] = json.dumps(json.loads(contents["model.json"]) | header)
    with ZipFile(target, "w", method) as archive:
        for name, content in (contents | dict(entries)).items():
            if content is not None:
                archive.writestr(name, content)
    return target


def predictions(resolver):
    return list(map(chains, resolver.resolve(corefeat.read_corpus("sample", documents=["faro"]))))


@pytest.mark.parametrize("learner", QUICK)
def test_a_model_loads_as_it_was_and_has_the_same_bytes_each_time(
    resolvers, models, learner, tmp_path
):
    loaded = Resolver.load(models[learner])
    assert predictions(loaded) == predictions(resolvers[learner])
    loaded.save(tmp_path / "model")
    assert (tmp_path / "model").read_bytes() == models[learner].read_bytes()
    corefeat.train("sample", tmp_path / "model", jobs=2, **QUICK[learner])
    assert (tmp_path / "model").read_bytes() == models[learner].read_bytes()


def test_resampled_pairs_are_fitted_again_alike(sample, tmp_path):
    options = {"learner": "memory", "sample": "undersample", "by_anaphor": True, "seed": 3}
    trained = corefeat.train(
        sample, tmp_path / "m", documents=["pozo", "carta", "viaje"], **options
    )
    assert predictions(Resolver.load(tmp_path / "m")) == predictions(trained)


def test_the_header_says_what_the_model_is(models, sample):
    with ZipFile(models["ranker"]) as archive:
        header = json.loads(archive.read("model.json"))
        assert {Path(name).suffix for name in archive.namelist()} <= {".json", ".txt"}
    read = corefeat.read_corpus(sample, documents=sample.parent / "split/train.txt")
    assert (header["format"], header["language"], header["wordnet"]) == (2, "es", None)
    assert (header["corpus"], header["fingerprint"]) == ("sample", read.fingerprint)
    assert (header["settings"]["mentions"], header["settings"]["window"]) == ("np", 40)
    assert "syntax" in header["layers"]
    stored = {"name": "HEAD_MATCH", "values": ["true", "false", "?"], "from_plugin": False}
    assert stored | {"signature": None} in header["features"]


@given(place=st.floats(0, 1, exclude_max=True), bit=st.integers(0, 7), near_end=st.booleans())
def test_a_flipped_bit_is_refused_or_harmless(models, tmp_path, place, bit, near_end):
    content = bytearray(models["ranker"].read_bytes())
    content[-1 - int(place * (400 if near_end else len(content)))] ^= 1 << bit
    (tmp_path / "model").write_bytes(content)
    try:
        Resolver.load(tmp_path / "model").save(tmp_path / "again")
    except CorefeatError:
        return
    assert (tmp_path / "again").read_bytes() == models["ranker"].read_bytes()


@pytest.mark.parametrize("share", [0.01, 0.5, 0.9999])
def test_a_truncated_model(models, tmp_path, share):
    content = models["ranker"].read_bytes()
    (tmp_path / "model").write_bytes(content[: int(share * len(content))])
    with pytest.raises(CorefeatError, match=r"damaged \(it is cut short"):
        Resolver.load(tmp_path / "model")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 3, "novelty": 1}, "has format 3, and this corefeat reads up to 2"),
        ({"format": "1"}, "damaged"),
        ({"kind": "a Keras model"}, "not a model that"),
        ({"thresholds": [0.5]}, "damaged .thresholds"),
        ({"plugins": ["mine.py"]}, "damaged .plugins"),
        ({"thresholds": [0.123] * 3}, "changed after training"),
        ({"entries": {"model.json": "[" * 10**5}}, "damaged"),
        ({"entries": {"linker/3.npy": None}}, "damaged"),
        ({"entries": {"linker/symbols.json": "[]"}}, "damaged"),
        ({"method": ZIP_BZIP2}, "damaged"),
    ],
)
def test_an_altered_model(models, tmp_path, change, message):
    with pytest.raises(CorefeatError, match=message):
        Resolver.load(edited(models["memory"], tmp_path / "model", **change))


def test_a_repacked_model_loads_only_if_its_files_are_as_they_were(models, tmp_path):
    model, copy = models["ranker"], tmp_path / "model"
    assert Resolver.load(edited(model, copy, {"linker/": ""})).card == Resolver.load(model).card
    for name, content in model_file.read_model(model)[1].items():
        for altered in (content[: len(content) // 2], content.replace(b"\n", b"\r\n") + b" ", None):
            with pytest.raises(CorefeatError, match="changed after training"):
                Resolver.load(edited(model, copy, {name: altered}))


def test_a_feature_that_this_version_lacks(models, tmp_path):
    card, parts = model_file.read_model(models["memory"])
    features = (card.features[0].model_copy(update={"name": "NEW"}),)
    model_file.write_model(tmp_path / "m", card.model_copy(update={"features": features}), parts)
    with pytest.raises(CorefeatError, match="built-in NEW"):
        Resolver.load(tmp_path / "m")


def test_foreign_files(cli, tmp_path):
    (tmp_path / "empty").touch()
    (tmp_path / "pickled").write_bytes(pickle.dumps({"format": 1}))
    with ZipFile(tmp_path / "zipped", "w") as archive:
        archive.writestr("notes.txt", "hello")
    for name in ("empty", "pickled", "zipped", "."):
        message = cli.error("resolve", tmp_path / name, "sample", "-o", tmp_path / "out.conllu")
        assert "not a model that `corefeat train` wrote" in message
    assert "no such model" in cli.error("resolve", tmp_path / "x", "sample", "-o", "out.conllu")


def test_an_array_of_objects_is_not_unpickled(models, tmp_path):
    class Witness:
        def __reduce__(self):
            return Path.touch, (tmp_path / "unpickled",)

    np.save(stream := BytesIO(), np.array([Witness()]), allow_pickle=True)
    card, parts = model_file.read_model(models["memory"])
    model_file.write_model(tmp_path / "model", card, parts | {"linker/0.npy": stream.getvalue()})
    with pytest.raises(CorefeatError, match=r"damaged.*pickle"):
        Resolver.load(tmp_path / "model")
    assert not (tmp_path / "unpickled").exists()


def test_the_unpacked_size_is_limited(resolvers, models, tmp_path, monkeypatch):
    monkeypatch.setattr(model_file, "MAX_UNPACKED_BYTES", models["memory"].stat().st_size)
    with pytest.raises(CorefeatError, match="may unpack to at most"):
        Resolver.load(models["memory"])
    with pytest.raises(CorefeatError, match="may unpack to at most"):
        resolvers["memory"].save(tmp_path / "model")


def test_a_plugin_must_be_given_again_and_unchanged(cli, sample, tmp_path):
    (plugin := tmp_path / "mine.py").write_text(PLUGIN % ["yes", "no"])
    model, file = tmp_path / "model", sample / "faro.xml"
    cli("train", file, "-o", model, "--plugin", plugin, "--param", "rounds=3")
    with ZipFile(model) as archive:
        assert b"mine" not in archive.read("model.json")
    command = ["resolve", model, file, "-o", tmp_path / "out.conllu"]
    assert "needs the plug-in that defines SAME_START" in cli.error(*command)
    cli(*command, "--plugin", plugin)
    plugin.write_text(PLUGIN % ["yes", "no", "maybe"])
    assert "SAME_START declares other values" in cli.error(*command, "--plugin", plugin)


def test_a_wordnet_must_be_given_again(cli, models, sample, tmp_path, caplog):
    wordnet = lmf.write(tmp_path / "wordnet")
    model, rest = tmp_path / "model", [sample / "faro.xml", "-o", tmp_path / "out.conllu"]
    corefeat.train(sample / "pozo.xml", model, wordnet=wordnet, **QUICK["memory"])
    assert "give --wordnet" in cli.error("resolve", model, *rest)
    assert "no such WordNet" in cli.error("resolve", model, *rest, "--wordnet", tmp_path / "none")
    cli("resolve", model, *rest, "--wordnet", wordnet)
    assert "lacks" not in caplog.text
    cli("resolve", models["memory"], *rest, "--wordnet", wordnet)
    assert "trained without a WordNet" in caplog.text
