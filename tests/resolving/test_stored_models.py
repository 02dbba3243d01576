"""Models of each released format, trained on the sample, with the chains that they gave then."""

import json
from pathlib import Path

import pytest

import corefeat
from tests.wordnet import lmf

STORED = Path(__file__).with_name("stored")
CHAINS = json.loads((STORED / "chains.json").read_text())


@pytest.mark.parametrize("name", CHAINS)
def test_a_stored_model_gives_the_chains_that_it_gave(name, tmp_path, caplog):
    needs = {
        "plugins": STORED / "plugin.py" if "plugin" in name else None,
        "wordnet": lmf.write(tmp_path / "wordnet") if "wordnet" in name else None,
    }
    corefeat.Resolver.load(STORED / name, **needs).save(tmp_path / "saved again")
    resolver = corefeat.Resolver.load(tmp_path / "saved again", **needs)
    assert "feature" not in caplog.text  # the probe's pairs are as they were
    (document,) = resolver.resolve(corefeat.read_corpus("sample", documents=["faro"]))
    assert document.has_coreference
    assert [[m.span.start, m.span.end, m.entity] for m in document.mentions] == CHAINS[name]
