import pytest

import corefeat
from tests.formats.ontonotes_layouts import as_conll, as_coref, as_parse, gum, without_crossing
from tests.formats.untidy import (
    SAVINGS,
    assert_damage_is_read_or_refused,
    assert_saving_changes_nothing,
    content,
)

FILES = {
    "coref": """\
<DOC DOCNO="bc/xyz/00/xyz_0001@0001@xyz@bc@en@on">
<TEXT PARTNO="000">
<COREF ID="1" TYPE="IDENT">Zoë</COREF> wants <COREF ID="1" TYPE="IDENT">*PRO*-1</COREF> to sell \
<COREF ID="1" TYPE="IDENT">her</COREF> R-AMP-D firm .
<COREF ID="1" TYPE="IDENT">She</COREF> says 0 \
<COREF ID="m_2" TYPE="IDENT" E_OFF="5">Arden-made</COREF> cars cost 0
</TEXT>
<TEXT PARTNO="001">
<COREF ID="1" TYPE="IDENT"><COREF ID="1" TYPE="APPOS" SUBTYPE="HEAD">Bo</COREF> , \
<COREF ID="1" TYPE="APPOS" SUBTYPE="ATTRIB">a cook</COREF></COREF> left
</TEXT>
</DOC>
""",
    "parse": """\
(TOP (S (NP-SBJ-1 (NNP Zoë))
        (VP (VBZ wants)
            (S (NP-SBJ (-NONE- *PRO*-1))
               (VP (TO to) (VP (VB sell) (NP (PRP$ her) (NN R-AMP-D) (NN firm))))))
        (. .)))

(TOP (S (NP-SBJ (PRP She))
        (VP (VBZ says)
            (SBAR (-NONE- 0)
                  (S (NP-SBJ (JJ Arden-made) (NNS cars)) (VP (VBP cost) (NP (CD 0))))))))

( (S (NP-SBJ (NP (NNP Bo)) (, ,) (NP (DT a) (NN cook))) (VP (VBD left))))
""",
    "name": """\
<DOC DOCNO="bc/xyz/00/xyz_0001@0001@xyz@bc@en@on">
<ENAMEX TYPE="PERSON">Zoë</ENAMEX> wants to sell her R-AMP-D firm .
She says <ENAMEX TYPE="GPE" E_OFF="5">Arden-made</ENAMEX> cars cost 0
<ENAMEX TYPE="PERSON">Bo</ENAMEX> , a cook left
</DOC>
""",
    "speaker": "0.0 2.5 Al_Roy male native\n2.5 4.0 Al_Roy male native\n4.0 5.0 Di female native\n",
}


def write(folder, **changes):
    for suffix, text in (FILES | changes).items():
        if text is not None:
            (folder / f"x.{suffix}").write_bytes(text.encode())
    return folder


def marked(document):
    return [(document.text(each.span), each.entity, each.link) for each in document.mentions]


def test_all_four_files(tmp_path):
    corpus = corefeat.read_corpus(write(tmp_path))
    first, second = corpus
    assert (first.name, second.name) == ("bc/xyz/00/xyz_0001", "bc/xyz/00/xyz_0001:1")
    assert [first.text(each) for each in first.sentences] == [
        "Zoë wants to sell her R&D firm .",
        "She says Arden-made cars cost 0",
    ]
    assert [each[:2] for each in marked(first)] == [
        ("Zoë", "1"),
        ("her", "1"),
        ("She", "1"),
        ("Arden-made", "m_2"),
    ]
    assert first.mentions.attributes == {3: {"e_off": "5"}}
    assert first.oddities == {
        "a mention with nothing but traces, left out": 1,
        "a mention of part of a word, widened to the word": 1,
    }
    assert marked(second) == [
        ("Bo , a cook", "1", "identity"),
        ("Bo", "appos-1", "predication"),
        ("a cook", "appos-1", "predication"),
    ]
    assert (first.speakers, second.speakers, first.genre) == (["Al_Roy"] * 2, ["Di"], "bc")
    assert [first.tokens[at].name_type for at in (0, 9, 10)] == ["person", "?", "location"]
    assert list(second.relations) == ["nsubj", "punct", "det", "appos", "root"]
    assert not corpus.other_files


@pytest.mark.parametrize(
    "missing", [["parse"], ["name"], ["speaker"], ["parse", "name", "speaker"]]
)
def test_any_companion_may_be_missing(tmp_path, missing):
    first, _ = corefeat.read_corpus(write(tmp_path, **dict.fromkeys(missing)))
    assert [each[0] for each in marked(first)] == ["Zoë", "her", "She", "Arden-made"]
    assert bool(first.speakers) == ("speaker" not in missing)
    assert bool(len(first.noun_phrases)) == ("parse" not in missing)
    named = [each.form for each in first.tokens if each.name_type == "location"]
    assert named == ([] if "name" in missing else ["Arden-made"])


@pytest.mark.parametrize(
    ("suffix", "old", "new", "message"),
    [
        ("coref", "her</COREF>", "her", "x.coref, line 3: a COREF element is never closed"),
        ("coref", " left", "</COREF> left", "x.coref, line 7: a COREF element closes"),
        ("coref", "cars", "a < b", "x.coref, line 4: expected a COREF tag"),
        ("coref", ' ID="m_2"', "", "x.coref, line 4: a COREF element needs an ID"),
        ("coref", " left", " has left", r"line 7: this sentence has 6 tokens.*x.parse, line 12"),
        ("coref", "</DOC>", "", "the file ends before </DOC>"),
        ("parse", "left))))", "left)))", "x.parse, line 12: a bracket of this tree is never"),
        ("parse", "(. .)))", "(. .))))", "x.parse, line 5: found '\\)'"),
        ("parse", "(VBD left)", "(X " * 999, "x.parse, line 12: a tree is more than 256"),
        ("name", " left", "", "x.name, line 4: this sentence has 4 tokens"),
        ("speaker", "4.0 5.0 Di female native", "", "x.speaker: found 2 lines for the 3"),
    ],
    ids=range(11),
)
def test_faults_are_located(tmp_path, suffix, old, new, message):
    with pytest.raises(corefeat.CorefeatError, match=message):
        corefeat.read_corpus(write(tmp_path, **{suffix: FILES[suffix].replace(old, new)}))


def test_untidy_saving(tmp_path):
    expected = content(write(tmp_path))
    for name, save in SAVINGS.items():
        saved = {suffix: save(text) for suffix, text in FILES.items()}
        assert content(write(tmp_path, **saved)) == expected, name
    assert_saving_changes_nothing(FILES["coref"], tmp_path / "x.coref")


@pytest.mark.parametrize("suffix", FILES)
def test_damage(tmp_path, suffix):
    file = write(tmp_path) / f"x.{suffix}"
    assert_damage_is_read_or_refused(FILES[suffix], file, tmp_path, count=25)


def test_all_of_gum_reads_back_from_both_layouts(data, tmp_path):
    columns, native = tmp_path / "columns", tmp_path / "native"
    columns.mkdir()
    native.mkdir()
    expected = {columns: {}, native: {}}
    for name, sentences, mentions in gum(data):
        nested = without_crossing(mentions)
        (columns / f"{name}.v4_gold_conll").write_text(as_conll(name, sentences, mentions), "utf-8")
        (native / f"{name}.coref").write_text(as_coref(name, sentences, nested), "utf-8")
        (native / f"{name}.parse").write_text(as_parse(sentences), "utf-8")
        expected[columns][name], expected[native][name] = sorted(mentions), sorted(nested)
    assert [sum(map(len, each.values())) for each in expected.values()] == [30_719, 30_715]
    words = []
    for folder, mentions in expected.items():
        corpus = corefeat.read_corpus(folder)
        assert mentions == {
            each.name: sorted((m.span.start, m.span.end, m.entity) for m in each.mentions)
            for each in corpus
        }
        words.append([token.form for each in corpus for token in each.tokens])
    assert words[0] == words[1]
    assert len(words[0]) == 233_926


def test_markup_in_any_case_and_spacing(tmp_path):
    (file := tmp_path / "a.coref").write_text(
        "<doc docno = 'x'>\n<Text partno=\"1\">\n<coref id='7' type='ident'>Al</coref> ran\n"
        "</text>\n</doc>\n"
    )
    (only,) = corefeat.read_corpus(file)
    assert (only.name, only.is_part, list(only.mentions.entities)) == ("x:1", True, ["7"])
