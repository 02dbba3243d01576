"""Mention attributes that the features' own tests do not reach, policies, and gold entities."""

from dataclasses import replace

import pytest

import corefeat
from corefeat import CorefeatError
from corefeat.mentions.build import find_mentions
from tests.trees import document, marked, read, xml


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[]suj/1 dormimos", {"number": "plural", "person": "1", "gender": "?"}),
        ("[]suj/1 han comido", {"number": "plural", "verb": "comer", "kind": "elliptical"}),
        ("[mi gato]1", {"person": "3", "kind": "nominal"}),
        ("[la Liga_Rural]1", {"gender": "feminine", "number": "singular", "kind": "name"}),
        ("[[la gata] y [la casa]]coord/1", {"gender": "feminine", "number": "plural"}),
        ("[[la gata] y [el perro]]coord/1", {"gender": "?", "is_conjoined": True}),
        ("[[la gata]1 y [el perro]]coord", {"number": "singular", "is_conjoined": False}),
        ("[el gato [[negro]s.a y [viejo]s.a]s.a/coord]1", {"is_conjoined": False}),
        ("[sus/1 gatos]suj duermen", {"number": "?", "pronoun_type": "possessive"}),
        ("[mi/1/possessornum=s gata]", {"number": "singular", "person": "1", "gender": "?"}),
        ("[el gato [[que]relatiu/suj/1 come]S]", {"function": "subject", "np_type": "relative"}),
        ("verla/1", {"gender": "feminine", "function": "d-obj", "verb": "ver", "kind": "pronoun"}),
        ("darles/1", {"gender": "?", "number": "plural", "function": "i-obj"}),
        ("dárselo/1", {"gender": "masculine", "pronoun_type": "3-person"}),
        ("[comer]S/1", {"is_pronoun": False}),
        ('[" El gato " ,]1', {"text": "el gato", "in_quotes": True}),
        ("[20 euros]1", {"numeral": "20", "pos": "NOUN"}),
        ("[EE._UU.]1", {"acronym": "EU"}),
        ("[ÁREA]1", {"acronym": "AREA"}),
        ("[B]1", {"acronym": "?"}),
        ("[M-30]1", {"acronym": "?"}),
    ],
)
def test_attributes(text, expected):
    mentions, rows = marked(text, "annotated")
    mention = mentions.records[rows[1]]
    assert {name: getattr(mention, name) for name in expected} == expected


def test_mentions_are_in_reading_order_with_the_outermost_first():
    parsed = document("[[el gato [de [Inés]]sp] y [Blas]]coord . []suj [lo]cd come")
    found = find_mentions([parsed], "np").mentions
    texts = ["el gato de inés y blas", "el gato de inés", "inés", "blas", "", "lo"]
    assert found.text.tolist() == texts


def test_positions_and_counts_start_again_in_each_document():
    parsed = document("duerme . [Inés]suj come [pan]cd")
    found = find_mentions([parsed, document("duerme"), replace(parsed, number=2)], "np").mentions
    rows = [(m.document, m.position, m.sentence, m.start, m.repeats) for m in found.records]
    assert rows == [(0, 0, 1, 2, 1), (0, 1, 1, 4, 1), (2, 0, 1, 2, 1), (2, 1, 1, 4, 1)]


def test_a_language_without_a_profile_gets_no_spanish_rules():
    parsed = read(xml("[mesa [de [madera]]sp [del [río]]sp]"), language="xx")
    found = find_mentions([parsed], "np").mentions
    assert not found.is_attributive_noun.any()
    assert set(found.np_type) == {"common"}


def test_policy_errors():
    parsed = document("[Inés]")
    with pytest.raises(CorefeatError, match="choose from np, semeval, annotated"):
        find_mentions([parsed], "nps")
    with pytest.raises(CorefeatError, match="has no 'semeval' mentions"):
        find_mentions([replace(parsed, mention_sets={})], "semeval")


def test_only_identity_links_and_the_chain_goes_on_past_the_others():
    parsed = document(
        "[Blas]1 es [pintor]1/coreftype=pred . [pan] [éste]1/coreftype=dx [él]1/coreftype=ident"
    )
    assert find_mentions([parsed], "np").gold.entities.tolist() == [0, 1, 2, 3, 0]


def test_entities_are_local_to_their_document():
    parsed = document("[Blas]1 [él]1/coreftype=ident")
    assert find_mentions([parsed, parsed], "np").gold.entities.tolist() == [0, 0, 2, 2]


def test_phrases_that_share_a_span_keep_their_own_entities():
    parsed = document("[[Blas]1]2 [él]1/coreftype=ident")
    assert find_mentions([parsed], "np").gold.entities.tolist() == [0, 1, 1]


@pytest.mark.parametrize(("policy", "missed"), [("np", 2), ("semeval", 1), ("annotated", 0)])
def test_gold_mentions_that_a_policy_misses_are_counted(policy, missed):
    parsed = document("[Inés]1 ve [su/1/coreftype=ident gato] . verla/1/coreftype=ident")
    gold = find_mentions([parsed], policy).gold
    assert (gold.annotated, gold.missed) == (3, missed)


def test_layers_are_those_that_the_documents_have():
    bare = read('<article><sentence><x wd="Hola"/></sentence></article>')
    rich = document("[Inés]person/suj ve [un banco/sense=16:00000005]cd")
    layers = {"lemmas", "pos", "morphology", "names", "senses", "syntax", "functions"}
    assert find_mentions([bare], "np").layers == set()
    assert find_mentions([rich], "np").layers == layers


def test_a_document_has_one_name_and_number_in_every_part_and_command(sample):
    whole, seen = corefeat.read_corpus(sample), set()

    @corefeat.feature(vectorized=True)
    def own_data(m1, m2):
        seen.update(zip(m1.document.tolist(), m2.document_name, strict=True))
        return m1.document_length == [len(whole[each].tokens) for each in m1.document]

    corefeat.evaluate("sample", features="HEAD_MATCH,own_data", k=1)
    table = corefeat.pair_table(sample, documents=["zorra", "faro"], features="own_data")
    assert seen == set(enumerate(each.name for each in whole))
    assert table.iloc[:, 0].astype(str).str.lower().eq("true").all()
