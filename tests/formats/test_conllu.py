import re

import pytest

import corefeat
from corefeat.document import Token
from corefeat.mentions.build import find_mentions
from tests.formats.untidy import assert_damage_is_read_or_refused, assert_saving_changes_nothing


def rows(text):
    """Columns are written here with spaces."""
    lines = [each.strip() for each in text.strip().split("\n")]
    return (
        "\n".join(each if each[:1] == "#" else "\t".join(each.split()) for each in lines) + "\n\n"
    )


STORY = rows("""
    # newdoc id = faro
    # global.Entity = eid-etype-head-other
    # meta::genre = fiction
    # meta::lang = es
    # speaker = Ana María
    1 Inés Inés PROPN np0000p _ 3 nsubj _ Entity=(e1-person-1)
    2 es ser AUX _ Mood=Ind|Number=Sing|Person=3|VerbForm=Fin 3 cop _ _
    3 farera farero NOUN _ Gender=Fem|Number=Sing 0 root _ Entity=(e1-person-1-CorefType:pred.x)

    0.1 _ _ PRON _ _ _ _ 2:nsubj Entity=(e1--1)
    1 Ha haber AUX _ Mood=Ind|Number=Sing|Person=3|VerbForm=Fin 2 aux _ _
    2 ido ir VERB _ VerbForm=Part 0 root _ Entity=(e5--1-CorefType:dx)
    3-4 al _ _ _ _ _ _ _ _
    3 a a ADP _ _ 5 case _ _
    4 el el DET _ Definite=Def|PronType=Art 5 det _ Entity=(e%2D2-place%2Dx-2
    5 faro faro NOUN _ Gender=Masc|Number=Sing 2 obl _ Entity=e%2D2)
    6 con con ADP _ _ 8 case _ _
    7 su su DET _ Person=3|Poss=Yes|PronType=Prs 8 det _ Bridge=e%2D2<e3:part|Entity=(e3--2(e1--1)
    8 llave llave NOUN _ Gender=Fem|Number=Sing 2 obl _ Entity=e3)

    # speaker = Luis
    1 Ellas él PRON _ Number=Plur|PronType=Prs 2 nsubj _ Entity=(e4--1)|SplitAnte=e1<e4,e3<e4
    2 tardan tardar VERB _ Mood=Ind|Number=Plur|VerbForm=Fin 0 root _ _
""")


@pytest.fixture
def read(tmp_path):
    def read(text, name="text.conllu", **options):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return corefeat.read_corpus(tmp_path / name, **options)

    return read


def unparsed(*values):
    lines = (f"{at} w{at} _ _ _ _ _ _ _ {each}" for at, each in enumerate(values, 1))
    return rows("\n".join(lines))


def bracketed(*values):
    return unparsed(*(each if each == "_" else f"Entity={each}" for each in values))


def test_a_document_is_read_whole(read):
    (story,) = read(STORY)
    assert (story.name, story.genre, story.language) == ("faro", "fiction", "es")
    assert story.speakers == ["Ana María", "", "Luis"]
    assert story.sentence_ends.tolist() == [3, 11, 13]
    assert [(story.text(m.span), m.span.head, m.entity, m.link) for m in story.mentions] == [
        ("Inés", 0, "e1", "identity"),
        ("farera", 2, "e1", "predication"),
        ("", 3, "e1", "identity"),
        ("ido", 4, "e5", "deixis"),
        ("el faro", 7, "e-2", "identity"),
        ("su llave", 10, "e3", "identity"),
        ("su", 9, "e1", "identity"),
        ("Ellas", 11, "e4", "identity"),
    ]
    assert story.mentions.split_antecedents == {"e4": ["e1", "e3"]}
    assert story.mentions.attributes == {
        0: {"type": "person"},
        1: {"type": "person", "CorefType": "pred.x"},
        4: {"type": "place-x"},
        5: {"bridge": "e-2:part"},
    }


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        (["(a", "(b", "a)", "b)"], [(0, 3, "a"), (1, 4, "b")]),
        (["(a", "(a", "a)", "a)"], [(0, 4, "a"), (1, 3, "a")]),
        (["(a", "a)(a", "a)"], [(0, 2, "a"), (1, 3, "a")]),
        (["(a[1/2]", "a[1/2])", "(a[2/2])"], [(0, 3, "a")]),
    ],
    ids=["crossing", "nested in itself", "sharing a word", "parts that touch"],
)
def test_brackets(read, values, expected):
    (document,) = read(bracketed(*values))
    assert [(*each.span[:2], each.entity) for each in document.mentions] == expected
    assert not document.mentions.parts


@pytest.mark.parametrize(("field", "head"), [("", 0), ("--2", 2), ("--9", 0)])
def test_a_discontinuous_mention_is_never_headed_in_its_gap(read, field, head):
    (document,) = read(bracketed(f"(a[1/2]{field})", "_", f"(a[2/2]{field}", "a[2/2])"))
    assert [each.span[:3] for each in document.mentions] == [(0, 4, head)]
    assert document.mentions.parts == {0: [(0, 1), (2, 4)]}
    assert bool(document.oddities) == (field == "--9")


def test_an_empty_node_counts_for_the_head_field_and_is_no_token(read):
    text = """
        1 a _ _ _ _ _ _ _ Entity=(x--3
        1.1 _ _ _ _ _ _ _ _ Entity=(y)
        2 b _ _ _ _ _ _ _ _
        3 c _ _ _ _ _ _ _ Entity=x)
    """
    (document,) = read(rows(text))
    assert [each.span[:3] for each in document.mentions] == [(0, 3, 1), (1, 1, 1)]
    assert document.oddities == {"a zero mention that no word governs": 1}


def test_documents_keep_the_declared_fields_and_the_comments_above_them(read):
    text = "# global.Entity = entity-GRP\n" + bracketed("(person-1)")
    text += "# meta::genre = news\n# newdoc id = next\n" + bracketed("(place-7", "place-7)")
    found = {each.name: (each.genre, list(each.mentions.entities)) for each in read(text)}
    assert found == {"text.conllu": ("", ["1"]), "next": ("news", ["7"])}


def test_text_without_heads_or_entities(read):
    (document,) = read(unparsed("NE=person", "NER=B-GPE", "NER=O", "ner=S-MISC"))
    assert [each.name_type for each in document.tokens] == ["person", "location", "?", "other"]
    assert (document.has_coreference, len(document.noun_phrases)) == (False, 0)


@pytest.mark.parametrize(
    ("name", "language"), [("cs_pdt-corefud-dev.conllu", "cs"), ("my_text.conllu", "und")]
)
def test_only_a_ud_file_name_declares_a_language(read, name, language):
    assert read(unparsed("_"), name).language == language


@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        ("DET _ Definite=Ind|PronType=Art 0 root", {"word_type": "indefinite"}),
        ("PRON _ Gender=Fem,Masc|PronType=Int,Rel 0 root", {"word_type": "relative"}),
        (
            "PRON pt0cs000 PronType=Int,Rel 0 root",
            {"word_type": "interrogative", "tag": "pt0cs000"},
        ),
        (
            "PROPN _ Gender=Com|Number=Dual 0 root",
            {"name_type": "other", "gender": "common", "number": "plural"},
        ),
        ("VERB _ Mood=Imp|VerbForm=Fin 0 root", {}),
        ("VERB _ Mood=Cnd 0 root", {"is_finite": True}),
        (
            "DET _ Gender=Neut|Gender[psor]=Fem|Poss=Yes 1 det",
            {"word_type": "possessive", "gender": "neuter", "possessor_gender": "feminine"},
        ),
        (
            "PRON _ Number=Plur|Person=1|PronType=Prs 1 nmod:poss",
            {"word_type": "possessive", "person": "1", "possessor_number": "plural"},
        ),
    ],
)
def test_features_serve_a_language_without_a_profile(read, columns, expected):
    (document,) = read(rows(f"1 a _ NOUN _ _ 0 root _ _\n2 b _ {columns} _ _"), language="xx")
    assert document.tokens[1] == Token("b", "b", columns.split()[0], **expected)


def test_ancoras_names_agree_and_its_clitics_are_heads(read):
    text = """
        1 ministra _ NOUN ncfs000 Gender=Fem|Number=Sing 0 root _ _
        2 Gil _ PROPN np00000 _ 1 appos _ _

        1 Gil _ PROPN np00000 _ 2 nsubj _ _
        2 ver _ VERB _ _ 0 root _ Entity=(e1--1
        3 lo _ PRON _ PronType=Prs 2 obj _ Entity=e1)
        4 Soria _ PROPN np00000 _ 2 obl _ _
    """
    (document,) = read(rows(text))
    assert [document.tokens[at].gender for at in (1, 2, 5)] == ["feminine", "feminine", "?"]
    assert [each.span[:3] for each in document.mentions] == [(3, 5, 4)]


def test_catalan_is_told_from_spanish_and_has_its_clitics(read):
    words = ["els", "veïns", "i", "les", "filles", "van", "amb", "ella", "per", "fer-ho"]
    text = "".join(f"{at}\t{each}" + "\t_" * 8 + "\n" for at, each in enumerate(words, 1))
    text = text.replace("fer-ho" + "\t_" * 8, "fer-ho\t_\tVERB" + "\t_" * 5 + "\tEntity=(e1)")
    corpus = read(text)
    assert (corpus.language, corpus[0].tokens[7].gender) == ("ca", "feminine")
    assert find_mentions(corpus.documents, "annotated").mentions.is_pronoun.tolist() == [True]


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("Entity=e3)", "_", 18, "e3 is never closed"),
        ("Entity=e3)", "Entity=e9)", 19, "never opened"),
        ("Entity=e3)", "Entity=e3", 19, "is not brackets"),
        ("(e5--1", "(e5[1/2]--1", 12, "e5[2/2] never comes"),
        ("(e5--1", "(e5[2/2]--1", 12, "does not follow"),
        ("e3<e4", "e8<e4", 22, "does not join two entities"),
        ("\tser\t", "\t", 7, "found 9"),
        ("\tal\t", "\t", 13, "found 9"),
        ("6\tcon", "7\tcon", 17, "expected the word id 6"),
        ("3\tcop", "4\tcop", 7, "no word of this sentence"),
        ("3\tcop", "2\tcop", 7, "cycle"),
        ("Part\t0", "Part\t1", 11, "cycle"),
        ("0.1\t", "2.1\t", 10, "out of order"),
        ("2:nsubj", "12:nsubj", 10, "DEPS"),
        ("= eid-", "= id-", 6, "no eid or GRP"),
    ],
)
def test_a_fault_is_reported_with_its_line(read, old, new, line, cause):
    before = "# newdoc id = first\n" + unparsed("_")
    text = before + STORY.replace(old, new)
    with pytest.raises(corefeat.CorefeatError, match=re.escape(cause)) as caught:
        read(text)
    assert caught.value.line == line + before.count("\n")
    corpus = read(text, skip_invalid=True)
    assert ([each.name for each in corpus], list(corpus.skipped)) == (["first"], ["faro"])


def test_untidy_saving(tmp_path):
    assert_saving_changes_nothing(STORY, tmp_path / "story.conllu")


def test_damage(tmp_path):
    text = STORY.replace("(e5--1-CorefType:dx)", "(e5[1/2])").replace("=e3)", "=e3)(e5[2/2])")
    assert_damage_is_read_or_refused(text, tmp_path / "story.conllu")
