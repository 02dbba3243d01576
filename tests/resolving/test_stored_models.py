"""Models of each released format, trained on the sample, with the chains that they gave then."""

import json
from pathlib import Path

import pytest

import corefeat

STORED = Path(__file__).with_name("stored")
CHAINS = json.loads((STORED / "chains.json").read_text())


@pytest.mark.parametrize("name", CHAINS)
def test_a_stored_model_gives_the_chains_that_it_gave(name):
    resolver = corefeat.Resolver.load(STORED / name)
    (document,) = resolver.resolve(corefeat.read_corpus("sample", documents=["faro"]))
    assert document.has_coreference
    assert [[m.span.start, m.span.end, m.entity] for m in document.mentions] == CHAINS[name]
