import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import corefeat
from tests.formats.untidy import (
    assert_damage_is_read_or_refused,
    assert_saving_changes_nothing,
    content,
)

STANDARD = """\
#begin document (nw/xyz/00/xyz_0001); part 000
xyz_0001  0  0  Zoë    NNP   (TOP(S(NP(NP*  -     -   -  Speaker#1  (PERSON)  (ARG0*  (4|(1
xyz_0001  0  1  's     POS   *)             -     -   -  Speaker#1  *         *       1)
xyz_0001  0  2  firms  NNS   *)             -     -   -  Speaker#1  *         *)      4)
xyz_0001  0  3  left   VBD   (VP*           quit  01  1  Speaker#1  *         (V*)    -
xyz_0001  0  4  New    NNP   (NP*           -     -   -  Speaker#1  (GPE*     (ARG1*  -
xyz_0001  0  5  Arden  NNP   *))            -     -   -  Speaker#1  *)        *)      -
xyz_0001  0  6  /.     .     *))            -     -   -  Speaker#1  *         *       -

xyz_0001  0  0  -LRB-  XX    (TOP*          -     -   -  -          *         -
xyz_0001  0  1  she    XX    *)             -     -   -  -          *         (1)

#end document
#begin document (nw/xyz/00/xyz_0001); part 001
xyz_0001  1  0  It     PRP   (TOP(S(NP*)    -     -   -  Bo         *         -
xyz_0001  1  1  rains  VBZ   (VP*)))        -     -   -  Bo         *         -

#end document
"""


@pytest.fixture
def read(tmp_path):
    def read(text, name="a.conll", **options):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return corefeat.read_corpus(tmp_path / name, language="en", **options)

    return read


def document(*rows):
    return "\n".join(["#begin document (d); part 0", *rows, "#end document\n"])


def cells(*coreference):
    return document(*(f"d 0 {at} w{at} {cell}" for at, cell in enumerate(coreference)))


def spans(read):
    return [(each.span.start, each.span.end, each.entity) for each in read.mentions]


def test_the_standard_columns(read):
    first, second = read(STANDARD, "a.v4_gold_conll")
    assert (first.name, second.name) == ("nw/xyz/00/xyz_0001", "nw/xyz/00/xyz_0001:1")
    assert (first.genre, first.speakers, second.speakers) == ("nw", ["Speaker#1", ""], ["Bo"])
    assert [first.text(each) for each in first.sentences] == [
        "Zoë 's firms left New Arden .",
        "( she",
    ]
    assert [each.lemma for each in first.tokens][2:4] == ["firm", "quit"]
    assert [first.tokens[at].name_type for at in (0, 2, 5)] == ["person", "?", "location"]
    assert list(first.relations)[:6] == ["nmod:poss", "case", "nsubj", "root", "flat", "obj"]
    assert spans(first) == [(0, 3, "4"), (0, 2, "1"), (8, 9, "1")]
    assert first.tokens[8].gender == "feminine"
    assert (first.has_coreference, second.has_coreference) == (True, False)


@pytest.mark.parametrize(
    "row",
    [
        "{word} {cell}",
        "{at}\t{word}\t{cell}",
        "{at}\t{word}\t{cell}\t",
        "d {at} {word} {cell}",
        "d\t0\t{at}\t{word}\t{cell}",
        "d\t0   {at}\t\t{word} {cell}",
        "{at}\t{word}\t_\t_\t_\t_\t_\t{cell}",
        "d\t0\t{at}\t{word}\t-\t*\t-\t-\t-\t-\t*\t{cell}",
    ],
)
def test_relatives_read_as_untagged_words(read, row):
    words = zip(["the", "cat", "hid", "it"], ["(0", "0)", "_", "(0)"], strict=True)
    rows = [row.format(at=at, word=word, cell=cell) for at, (word, cell) in enumerate(words)]
    (only,) = read(document(*rows))
    assert only.text(only.sentences[0]) == "the cat hid it"
    assert spans(only) == [(0, 2, "0"), (3, 4, "0")]
    assert [each.span.head for each in only.mentions] == [1, 3]
    assert (len(only.noun_phrases), only.speakers, only.oddities) == (0, (), {})


def test_an_empty_last_cell_may_be_trimmed(read):
    text = document("d\t0\t0\tAl\t_\t(1)", "d\t0\t1\tran\t_\t")
    assert spans(read(text)[0]) == spans(read(text.replace("\t\n", "\n"))[0]) == [(0, 1, "1")]


def test_a_stray_tab_loses_no_mention(read):
    assert spans(read(document("0\tAl\t(1)\t", "1\tran\t_"))[0]) == [(0, 1, "1")]


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (["(1", "(1", "1)", "1)"], [(0, 4, "1"), (1, 3, "1")]),
        (["(1(2)", "1)"], [(0, 2, "1"), (0, 1, "2")]),
        (["(1", "1)|(1", "1)"], [(0, 3, "1"), (1, 2, "1")]),
        (["(1", "(2", "1)", "2)"], [(0, 3, "1"), (1, 4, "2")]),
        (["(1", "1", "1)"], [(0, 3, "1")]),
    ],
)
def test_brackets_pair_as_in_the_reference_scorer(read, written, expected):
    assert spans(read(cells(*written))[0]) == expected


@pytest.mark.parametrize(
    ("header", "name"),
    [
        ("# begin document x", "x"),
        ("#begin document (x);", "x"),
        ("#begin document x part 12", "x:12"),
    ],
)
def test_headers(read, header, name):
    assert read(f"{header}\n0 a -\n# end document")[0].name == name


def test_oddities_are_counted(read):
    rows = ["0\t#tag\t(person-1-Al_%28x%29)", "1\t.\t_", "2\t\t(2|(2", "3\t!\t2", "4\tb\t2)2)"]
    (only,) = read("junk\n" + document(*rows) + "more junk\n", "GUM_news_x.conll")
    assert only.oddities == {
        "a line outside any document": 2,
        "an empty word": 1,
        "a bare id inside a mention": 1,
        "one span twice in an entity": 1,
        "a sentence break guessed from punctuation": 1,
    }
    assert only.sentence_ends.tolist() == [2, 5]
    assert (only.genre, only.mentions.attributes) == ("news", {0: {"type": "person"}})


def test_one_unknown_tag_is_told(read):
    places = read(STANDARD.replace("NNS ", "nns "))[0].oddity_places
    assert places == {"a tag that is neither Penn nor CGN": [("a.conll", 2, "nns")]}


def test_an_unknown_tag_set_still_gives_noun_phrases(read):
    (only,) = read(document("d 0 0 ta PN (TOP(IP(NP*) -", "d 0 1 lai VV (VP*))) -"))
    assert [(each.start, each.end) for each in only.noun_phrases] == [(0, 1)]
    assert only.oddities == {"a tag that is neither Penn nor CGN": 2}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (cells("-", "(1", "-"), "line 3: a mention of entity 1 is never closed"),
        (cells("-", "1)"), "line 3: a mention of entity 1 closes"),
        (cells("-", "NN"), "line 3: expected coreference brackets"),
        (cells("()"), "line 2: a bracket has no entity id"),
        (cells("-", "x -", "-"), "line 3: expected 5 columns, but found 6"),
        (document("d 0 0 a -", "", "0 a -"), "line 4: expected 5 columns"),
        (document("d 0 0 [WORD] -"), "line 1: this is a skeleton"),
        (document(), "line 1: this document has no words"),
        (STANDARD.removesuffix("#end document\n"), 'line 14: this document has no "#end'),
        (STANDARD.replace("(VP*)))", "(VP*))"), "line 16: a bracket of a tree is still open"),
        (STANDARD.replace("(GPE*", "*"), "line 7: a bracket of a name closes"),
        (STANDARD.replace("(VP*)))", "(VP" * 999 + "*"), "line 16: a tree is more than 256"),
        ("0 a -\n", 'no "#begin document" line'),
    ],
    ids=range(13),
)
def test_faults_are_located(read, text, message):
    with pytest.raises(corefeat.CorefeatError, match=message):
        read(text)


def test_an_invalid_part_can_be_skipped(read):
    corpus = read(STANDARD.replace("4)", "-"), skip_invalid=True)
    assert (len(corpus), list(corpus.skipped)) == (1, ["nw/xyz/00/xyz_0001"])


def test_untidy_saving(tmp_path):
    assert_saving_changes_nothing(STANDARD, tmp_path / "a.conll")
    (tmp_path / "b.conll").write_text(re.sub("  +", "\t", STANDARD), "utf-8")
    assert content(tmp_path / "b.conll") == content(tmp_path / "a.CONLL")


def test_damage(tmp_path):
    assert_damage_is_read_or_refused(STANDARD, tmp_path / "a.conll", count=100)


@pytest.mark.parametrize(
    ("folder", "language", "counts"),
    [
        ("litbank/conll", "en", (100, 210_532, 29_103, 7_927)),
        ("openboek/coref", "nl", (9, 103_522, 23_633, 8_925)),
        ("gum/coref/ontogum/conll", "en", (237, 233_926, 30_719, 7_026)),
        ("gum/coref/gum/conll", "en", (237, 233_926, 65_473, 34_016)),
    ],
)
def test_real_corpora(data, folder, language, counts):
    corpus = corefeat.read_corpus(data / folder)
    rows = [(1, len(d.tokens), len(d.mentions), len(set(d.mentions.entities))) for d in corpus]
    assert (corpus.language, tuple(map(sum, zip(*rows, strict=True)))) == (language, counts)


@given(
    name=st.lists(st.sampled_from(["my", "1", "0", "draft.txt"]), min_size=1, max_size=4),
    sentences=st.lists(
        st.lists(st.sampled_from(["Ada", "1990", "my", "7"]), min_size=1, max_size=3),
        min_size=1,
        max_size=3,
    ),
    gap=st.sampled_from([" ", "   ", "\t"]),
    first=st.sampled_from([0, 1]),
)
def test_no_name_and_no_word_shifts_the_columns(read, name, sentences, gap, first):
    rows = [f"#begin document ({' '.join(name)}); part 000"]
    for words in sentences:
        for at, word in enumerate(words, first):
            rows.append(gap.join([" ".join(name), "0", str(at), word, *"-*---", "Bo", "*", "(1)"]))
        rows.append("")
    (only,) = read("\n".join([*rows, "#end document"]))
    assert [only.text(each).split() for each in only.sentences] == sentences
    assert list(only.speakers) == ["Bo"] * len(sentences)


def test_names_in_the_speakers_place_are_names(read):
    rows = "T 0 1 Ina NNP (TOP(S(NP*) Ina sg fem (PER*) (1)", "T 0 2 ran VBD (VP*))) run - - - -"
    (only,) = read(document(*rows))
    assert (only.speakers, only.tokens[0].name_type) == ((), "person")
    unread = only.oddity_places["a column of unknown meaning"]
    assert list(map(str, unread)) == [
        "a.conll, line 2 (column 8: sg)",
        "a.conll, line 2 (column 9: fem)",
    ]


@pytest.mark.parametrize(
    ("rows", "columns"),
    [
        (["d 0 0 Al NNP 2 nsubj (1)", "d 0 1 ran VBD 0 root -"], 2),
        (["d 0 0 Al - * - - - B-PER * (1)", "d 0 1 ran - * - - - O * -"], 1),
        (["d 0 0 Al - * - - - - B-PER (1)", "d 0 1 ran - * - - - - O -"], 1),
        (["d 0 0 Al - * - - - - * (7) (1)", "d 0 1 ran - * - - - - * - -"], 1),
        (["1 Al NNP (1)", "2 ran VBD -"], 1),
    ],
)
def test_a_column_that_looks_wrong_is_told_and_not_read(read, rows, columns):
    (only,) = read(document(*rows))
    assert (only.tokens[0].form, only.tokens[0].lemma.lower()) == ("Al", "al")
    assert (spans(only), only.speakers) == ([(0, 1, "1")], ())
    assert only.oddities == {"a column of unknown meaning": columns}


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (["Al NNP (1)", "ran VBD -"], "line 2: any of columns 1 to 2 may hold the words"),
        (["1 a -", "2-3 del -"], "line 3: expected a word's number in column 1, but found '2-3'"),
        (["0 hi *", "1 Al (PERSON)"], "line 3: the last column must hold coreference"),
    ],
)
def test_an_ambiguous_layout_is_refused(read, rows, message):
    with pytest.raises(corefeat.CorefeatError, match=message):
        read(document(*rows))


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_numbers_tell_sentences_and_lost_rows(read, gap):
    (only,) = read(document(gap.join(["d 0 0 a -", "d 0 1 b -", "d 0 0 c -", "d 0 2 e -"])))
    assert only.sentences == [(0, 2), (2, 4)]
    assert only.oddities == {"a word whose number does not follow the last one's": 1}


@pytest.mark.parametrize(
    "marker", ["#Begin document", "# BEGIN  DOCUMENT", "#begin_document", " ##\tbegindocument:"]
)
def test_markers_in_any_spelling(read, marker):
    end = marker.replace("begin", "end").replace("Begin", "End").replace("BEGIN", "END")
    corpus = read(cells("(1)") + f"{marker} (e); Part 002\n0 a (1)\n{end}\n")
    assert [(each.name, each.is_part) for each in corpus] == [("d", False), ("e:2", True)]


def test_a_document_whose_header_is_unknown_is_not_dropped(read):
    text = cells("(1)") + "#start e\n0 a (1)\n#end document\n"
    with pytest.raises(corefeat.CorefeatError, match=r'line 5: .* no "#begin document" opens'):
        read(text)
    assert len(read(text, skip_invalid=True).skipped) == 1
