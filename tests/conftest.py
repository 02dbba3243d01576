import os
import shutil
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import corefeat
from corefeat.annotation.loading import USUAL_MODELS, load_pipeline
from corefeat.cli import main
from corefeat.features.registry import REGISTRY
from corefeat.files import bundled_corpora
from corefeat.formats import FORMATS

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("quick")


def _absent(reason):
    if os.environ.get("CI"):
        pytest.fail(f"CI must run this test, but {reason}")
    pytest.skip(reason)


@pytest.fixture(scope="session", autouse=True)
def _private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        folder = tmp_path_factory.mktemp("cache")
        patch.setattr("corefeat.files.user_cache_path", lambda *_, **__: folder)
        yield


@pytest.fixture(autouse=True)
def _restore_registry():
    before = dict(REGISTRY), dict(FORMATS)
    yield
    for registry, entries in zip((REGISTRY, FORMATS), before, strict=True):
        registry.clear()
        registry.update(entries)


@pytest.fixture(scope="session")
def data():
    """The folder of real corpora and WordNets."""
    folder = os.environ.get("COREFEAT_DATA")
    if not folder or not Path(folder, "ancora-es").is_dir():
        _absent("COREFEAT_DATA does not name a folder with the real corpora")
    return Path(folder)


@pytest.fixture(scope="session")
def model_path():
    """Find the folder of a language's usual spaCy model."""

    def find(language):
        name, folder = USUAL_MODELS[language], os.environ.get("COREFEAT_PIPELINES")
        found = sorted(Path(folder).glob(f"{name}/{name}-*")) if folder else []
        if not found or not find_spec("spacy"):
            _absent(f"spaCy is not installed, or COREFEAT_PIPELINES names no folder with {name}")
        return found[-1]

    return find


@pytest.fixture(scope="session")
def pipeline(model_path):
    """Load a language's usual spaCy model, once."""
    return cache(lambda language: load_pipeline(model_path(language), language))


@pytest.fixture(scope="session")
def program():
    """Find an oracle by name."""
    return lambda name: shutil.which(name) or _absent(f"{name} is not installed")


@pytest.fixture(scope="session")
def sample():
    """The folder of the bundled sample's XML files."""
    return bundled_corpora() / "sample" / "xml"


@pytest.fixture(scope="session")
def tables():
    """The sample's exported train and test pairs, from which scores can be worked out apart."""
    return {part: corefeat.pair_table("sample", part=part) for part in ("train", "test")}


class Command:
    def __init__(self, capsys):
        self._capsys = capsys

    def _run(self, arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return stop.value.code, self._capsys.readouterr()

    def __call__(self, *arguments):
        """Run a command that must succeed, and return what it printed."""
        status, output = self._run(arguments)
        assert status == 0, output.err
        return output.out

    def error(self, *arguments):
        """Run a command that must fail, and return its one error message."""
        status, output = self._run(arguments)
        assert status == 1, output
        (message,) = [line for line in output.err.splitlines() if line.startswith("error: ")]
        return message


@pytest.fixture
def cli(capsys):
    return Command(capsys)
