"""The input's chains never reach the output."""

from dataclasses import replace

import pytest

import corefeat
from tests.conversion.chains import chains, document
from tests.resolving.scattering import scattered

TREES = """#begin document (story); part 000
story 0 0 The DT (TOP(S(NP* - - - - * (1
story 0 1 mayor NN *) - - - - * 1)
story 0 2 sold VBD (VP* - - - - * -
story 0 3 her PRP$ (NP* - - - - * (2|(1)
story 0 4 boat NN *)))) - - - - * 2)

story 0 0 The DT (TOP(S(NP* - - - - * (2
story 0 1 boat NN *) - - - - * 2)
story 0 2 bored VBD (VP* - - - - * -
story 0 3 the DT (NP* - - - - * (1
story 0 4 mayor NN *)))) - - - - * 1)

#end document
"""


def assert_blind(resolver, file, policy, tmp_path):
    inputs = file, scattered(file, tmp_path / "scattered")
    before, after = map(corefeat.corpus_stats, inputs)
    assert before["entities"] < before["mentions"] == after["mentions"] == after["entities"]
    outputs = [
        corefeat.resolve(resolver, each, tmp_path / f"{at}.conllu", mentions=policy, language="es")
        for at, each in enumerate(inputs)
    ]
    assert outputs[0].entities < outputs[0].mentions
    assert outputs[0].file.read_bytes() == outputs[1].file.read_bytes()


@pytest.mark.parametrize("learner", ["ranker", "memory"])
@pytest.mark.parametrize("policy", ["np", "annotated", "semeval"])
def test_ancora_xml(resolvers, learner, policy, sample, tmp_path):
    assert_blind(resolvers[learner], sample / "faro.xml", policy, tmp_path)


@pytest.mark.parametrize("policy", ["np", "annotated"])
def test_conllu(resolvers, policy, tmp_path):
    file = corefeat.convert("sample", tmp_path / "in.conllu", documents=["faro", "carta"]).file
    assert_blind(resolvers["ranker"], file, policy, tmp_path)


@pytest.mark.parametrize("policy", ["np", "annotated"])
def test_conll2012(resolvers, policy, tmp_path):
    (file := tmp_path / "in.conll").write_text(TREES)
    ranker = resolvers["ranker"]  # it knows no English, so it links only on a faint hope
    eager = replace(ranker, card=ranker.card.model_copy(update={"thresholds": (1e-6,) * 3}))
    assert_blind(eager, file, policy, tmp_path)


@pytest.mark.parametrize("policy", ["np", "annotated"])
@pytest.mark.parametrize(
    "pattern",
    ["gum/dep/GUM_bio_byron.conllu", "corefud/*AnCora/*.conllu", "openboek/*/Hugo*.conll"],
)
def test_real_conll_files(resolvers, data, pattern, policy, tmp_path):
    (whole,) = data.glob(pattern)
    first_documents = "# newdoc".join(whole.read_text(encoding="utf-8").split("# newdoc")[:11])
    (file := tmp_path / whole.name).write_text(first_documents, encoding="utf-8")
    assert_blind(resolvers["ranker"], file, policy, tmp_path)


@pytest.mark.parametrize("policy", ["np", "annotated", "semeval"])
def test_real_ancora_xml(resolvers, data, policy, tmp_path):
    name = (data / "ancora-es/split/dev.txt").read_text().splitlines()[0]
    assert_blind(resolvers["ranker"], data / "ancora-es/xml" / name, policy, tmp_path)


@pytest.mark.parametrize("singletons", [True, False])
def test_only_the_parts_of_the_annotation_survive(resolvers, singletons):
    text = "Rita vio el perro , y el perro vio a Rita y Ana"
    rich = document(
        text,
        (6, 8, "a+b", "predication"),
        (2, 8, "d", "identity", 3, [(2, 4), (6, 8)], {"type": "animal", "bridge": "a"}),
        (2, 8, "c", "identity", 3),
        (0, 1, "a"),
        (10, 11, "b", "deixis"),
        (12, 13, "a"),
        edges=[corefeat.document.Edge(5, 3, "coref")],
        split_antecedents={"d": ["a", "b"]},
    )
    (resolved,) = resolvers["memory"].resolve(
        [corefeat.Document(**vars(rich) | {"language": "es"})],
        mentions="annotated",
        singletons=singletons,
    )
    layer = resolved.mentions
    assert not any([layer.attributes, layer.edges, layer.split_antecedents])
    assert set(layer.links) == {"identity"}
    assert all(each.isdigit() for each in layer.entities)
    found, given = ([m for chain in chains(each) for m in chain] for each in (resolved, rich))
    assert ((2, 4), (6, 8)) in found
    assert sorted(found) == sorted(given) if singletons else set(found) < set(given)
