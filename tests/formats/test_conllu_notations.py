"""Other spellings of CoNLL-U's comments, and other notations for its coreference."""

import re

import pytest

import corefeat
from tests.conversion.chains import chains, udapi_chains
from tests.formats.test_conllu import bracketed, rows, unparsed
from tests.formats.untidy import assert_damage_is_read_or_refused

KEY = bracketed("(a--2(a--1)", "_", "a)", "(b--1)", "(b--1", "b)(b--1", "b)")
STANZA = unparsed(
    "start_char=0|coref_chains=start-repr-id0,unit-id0",
    "coref_chains=middle-repr-id0",
    "coref_chains=end-repr-id0",
    "coref_chains=unit-id1",
    "coref_chains=start-repr-id1",
    "coref_chains=start-id1,end-repr-id1",
    "coref_chains=end-id1",
)
OLD = unparsed(
    "ClusterId=c1|MentionSpan=1",
    "ClusterId=c1|MentionSpan=1-3",
    "_",
    "ClusterId=c2",
    "_",
    "ClusterId[1]=c2|ClusterId[2]=c2|MentionSpan[1]=5-6|MentionSpan[2]=6-7",
    "_",
)
OLD_IN_FULL = rows("""
    1 a _ _ _ _ _ _ _ ClusterId=c-1|ClusterType=person|MentionMisc=role:hero|MentionSpan=1
    1.1 _ _ _ _ _ _ _ 1:obj _

    0.1 _ _ _ _ _ _ _ 1:nsubj ClusterId=c-1|MentionSpan=0.1
    1 b _ _ _ _ _ _ _ _
    2 c _ _ _ _ _ _ _ ClusterId=c3|MentionSpan=2|SplitAnte=c-1,c2
    3 d _ _ _ _ _ _ _ Bridging=c-1:part|ClusterId=c2|MentionSpan=1,3
""")


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "text.conllu").write_text(text, encoding="utf-8")
        return corefeat.read_corpus(tmp_path / "text.conllu")

    return read


@pytest.mark.parametrize(
    "text",
    [STANZA, OLD, KEY.replace("Entity", "entity"), KEY.replace("Entity", "ENTITY")],
    ids=["Stanza", "CorefUD 0.x", "lower case", "upper case"],
)
def test_other_notations_give_the_same_chains(read, text):
    assert chains(read(text)[0]) == chains(read(KEY)[0])


@pytest.mark.parametrize("text", [STANZA, OLD, OLD_IN_FULL])
def test_convert_writes_them_as_entity(read, tmp_path, text):
    corpus = read(f"# newdoc id = d\n{text}")
    conversion = corefeat.convert(corpus, tmp_path / "out.conllu")
    assert udapi_chains(conversion.file) == [chains(corpus[0])]
    assert not re.search("coref_chains|Cluster|Mention|Bridging", conversion.file.read_text())


def test_old_corefud_has_heads_gaps_zeros_and_links(read):
    layer = read(OLD_IN_FULL)[0].mentions
    assert [each[:3] for each in layer.spans] == [(0, 1, 0), (1, 1, 1), (1, 4, 3), (2, 3, 2)]
    assert layer.parts == {2: [(1, 2), (3, 4)]}
    assert layer.attributes == {0: {"type": "person", "role": "hero"}, 2: {"bridge": "c-1:part"}}
    assert layer.split_antecedents == {"c3": ["c-1", "c2"]}


@pytest.mark.parametrize("text", [STANZA, OLD_IN_FULL])
def test_damage(tmp_path, text):
    assert_damage_is_read_or_refused(text, tmp_path / "a.conllu", count=80)


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        (unparsed("_", "Coref=(1)"), "Coref= in MISC", 2),
        (unparsed("_", "A=b|cluster_id=3"), "cluster_id= in MISC", 2),
        (unparsed("_", "(12", "12)"), "(12 in MISC", 2),
        (
            unparsed("Entity=(e1)", "coref_chains=unit-id0"),
            "both as coref_chains= and as Entity=",
            2,
        ),
        (unparsed("_", "coref_chains=0"), "not a mark of Stanza's", 2),
        (unparsed("coref_chains=start-id0", "_"), "has no end-id0", 1),
        (unparsed("ClusterId=c1|MentionSpan=1-3"), "names no words", 1),
        (unparsed("_ (1)"), "not from a further column", 1),
        ("# global.columns = ID FORM COREF\n1\ta\t(1)\n", "CoNLL-U Plus", 1),
    ],
)
def test_an_unread_notation_is_named(read, text, cause, line):
    with pytest.raises(corefeat.CorefeatError, match=re.escape(cause)) as caught:
        read(text)
    assert caught.value.line == line


def test_keys_that_only_look_like_coreference_are_passed_over(read):
    assert not len(read(unparsed("entity=B-PER", "Cluster=0110", "Split=train"))[0].mentions)


@pytest.mark.parametrize(
    "header",
    [
        "# newdoc_id = {}",
        "# Newdoc id = {}",
        "#NEWDOC ID={}",
        "# newdoc-id: {}",
        "# new_doc = {}",
        "# newdoc {}",
        "## newdocid = {}",
        "# newdoc\n# newdoc id = {}",
        "# newdoc id = {}\n# newdoc_title = Tales",
        "# doc_id = {}",
    ],
)
def test_documents_start_however_that_is_spelled(read, header):
    corpus = read("".join(f"{header.format(name)}\n{bracketed('(e1)')}" for name in "ab"))
    assert [(each.name, each.has_coreference) for each in corpus] == [("a", False), ("b", False)]


def test_a_doc_id_on_every_sentence_starts_a_document_where_it_changes(read):
    corpus = read("".join(f"# doc_id = {name}\n{unparsed('_')}" for name in "aab"))
    assert [len(each.tokens) for each in corpus] == [2, 1]


def test_other_comments_are_read_however_they_are_spelled(read):
    comments = (
        "#Global_entity: Etype-GRP\n# Meta::Genre=news\n# meta:language = da\n# Speaker_id: Bo\n"
    )
    (document,) = read(comments + bracketed("(person-1)", "(person-2)"))
    assert (document.genre, document.language, document.speakers) == ("news", "da", ["Bo"])
    assert list(document.mentions.entities) == ["1", "2"]


def test_stanzas_heads_without_a_parser_are_no_syntax(read):
    text = rows("\n".join(f"{at + 1} w _ _ _ _ {at} _ _ _" for at in range(3)))
    assert read(text)[0].lacks_syntax


def test_tags_that_are_not_universal_are_noted(read):
    (document,) = read(rows("1 a _ DET _ _ 2 det _ _\n2 b _ NN _ _ 0 root _ _"))
    ((place,),) = document.oddity_places.values()
    assert (place.line, place.detail) == (2, "NN")
