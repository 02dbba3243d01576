"""The conversion of trees, which needs no spaCy. Expected trees follow the UD guidelines."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from corefeat.annotation.clearnlp import to_universal
from corefeat.annotation.drafting import draft_from
from corefeat.annotation.multiwords import joined
from corefeat.annotation.tokenised import PIECE, _pieces
from corefeat.annotation.words import Words
from corefeat.formats.drafts.building import Builder

PARTS = {"NN": "NOUN", "NNP": "PROPN", "PRP": "PRON", "IN": "ADP", "JJ": "ADJ", "CD": "NUM"}
PARTS |= {"VBZ": "VERB", "VB": "VERB", "DT": "DET", ".": "PUNCT", "CC": "CCONJ"}
LABELS = "prep pobj pcomp agent dative attr acomp conj cc punct compound nmod npadvmod nsubj ccomp"
LABELS += " xcomp relcl advmod amod appos aux expl"


def sentence(rows):
    """From form, tag, governor (from 1) and relation. Proper nouns are names of people."""
    forms, tags, heads, relations = map(list, zip(*rows, strict=True))
    return Words(
        language="en",
        places=list(range(len(rows))),
        forms=forms,
        lemmas=["be" if each == "is" else each for each in forms],
        parts_of_speech=[PARTS.get(each, "PART") for each in tags],
        tags=tags,
        features=[""] * len(rows),
        governors=[int(each) - 1 if int(each) else at for at, each in enumerate(heads)],
        relations=relations,
        names=["PERSON" if each == "NNP" else "" for each in tags],
        sentence_ends=[len(rows)],
    )


def converted(text):
    to_universal(words := sentence([each.split("/") for each in text.split()]))
    return words


@pytest.mark.parametrize(
    ("clearnlp", "universal"),
    [
        (
            "sits/VBZ/0/root on/IN/1/prep top/NN/2/pobj of/IN/3/prep it/PRP/4/pobj",
            "root case>top obl>sits case>it nmod>top",
        ),
        (
            "runs/VBZ/0/root out/IN/1/prep of/IN/2/prep town/NN/3/pobj",
            "root case>town fixed>out obl>runs",
        ),
        ("way/NN/0/root of/IN/1/prep going/VB/2/pcomp", "root mark>going acl>way"),
        ("seen/VB/0/root by/IN/1/agent us/PRP/2/pobj", "root case>us obl:agent>seen"),
        (
            "she/PRP/2/nsubj is/VBZ/0/root a/DT/4/det vet/NN/2/attr in/IN/2/prep town/NN/5/pobj",
            "nsubj>vet cop>vet det>vet root case>town obl>vet",
        ),
        ("there/EX/2/expl is/VBZ/0/root tea/NN/2/attr", "expl>is root nsubj>is"),
        (
            "it/PRP/2/nsubj is/VBZ/0/root hard/JJ/2/acomp to/TO/5/aux say/VB/2/xcomp",
            "expl>hard cop>hard root mark>say csubj>hard",
        ),
        (
            "tea/NN/0/root ,/./1/punct jam/NN/1/conj and/CC/3/cc bread/NN/3/conj",
            "root punct>jam conj>tea cc>bread conj>tea",
        ),
        (
            "Ann/NNP/2/compound Lee/NNP/4/poss 's/POS/2/case dog/NN/0/root",
            "nmod:poss>dog flat>Ann case>Ann root",
        ),
        (
            "Mr./NNP/3/compound Al/NNP/3/compound Lee/NNP/0/root",
            "nmod:desc>Al root flat>Al",
        ),
        ("make/VB/0/root her/PRP/3/nsubj laugh/VB/1/ccomp", "root obj>make xcomp>make"),
        ("costs/VBZ/0/root $/$/3/nmod 5/CD/1/dobj", "root obj>costs nummod>$"),
        ("rains/VBZ/3/ccomp ;/./3/punct pours/VBZ/0/root", "root punct>pours parataxis>rains"),
    ],
)
def test_constructions(clearnlp, universal):
    words = converted(clearnlp)
    found = [
        relation + f">{words.forms[governor]}" * (governor != at)
        for at, (governor, relation) in enumerate(
            zip(words.governors, words.relations, strict=True)
        )
    ]
    assert " ".join(found) == universal


def test_a_title_gives_its_name_a_gender():
    tokens = draft_from(converted("Mrs./NNP/2/compound Lee/NNP/0/root")).tokens
    assert (tokens[1].gender, tokens[1].name_type) == ("feminine", "person")


def test_a_noun_phrase_keeps_the_bracket_that_closes_its_apposition():
    words = converted("bank/NN/5/nsubj (/./1/punct ECB/NN/1/appos )/./5/punct acts/VBZ/0/root")
    document = Builder("en").build(draft_from(words), "")
    assert "bank ( ECB )" in map(document.text, document.noun_phrases)


@st.composite
def sentences(draw):
    order = draw(st.permutations(range(draw(st.integers(1, 12)))))
    forms = st.sampled_from(["is", "it", "make", "out", "of", "such", "as", "(", ")", '"', "Mr."])
    tags = st.sampled_from([*PARTS, "$", "TO", "EX", "XX", "-LRB-", "-RRB-"])
    rows = {order[0]: (draw(forms), draw(tags), 0, "root")}
    for at in order[1:]:
        governor = draw(st.sampled_from(list(rows)))
        rows[at] = draw(forms), draw(tags), governor + 1, draw(st.sampled_from(LABELS.split()))
    return sentence([rows[at] for at in sorted(rows)])


def assert_is_one_tree(words):
    (root,) = [at for at, governor in enumerate(words.governors) if at == governor]
    assert [at for at, each in enumerate(words.relations) if each == "root"] == [root]
    for at in range(len(words.forms)):
        for _ in words.forms:
            at = words.governors[at]
        assert at == root


@given(st.lists(sentences(), min_size=10, max_size=10))
def test_any_parse_stays_a_tree(parses):
    for words in parses:
        to_universal(words)
        assert_is_one_tree(words)
        assert not {"prep", "pobj", "pcomp", "attr", "npadvmod"} & set(words.relations)


@given(sentences(), st.sets(st.integers(1, 11)))
def test_joining_any_words_leaves_a_tree(words, cuts):
    size = len(words.forms)
    bounds = [0, *sorted(each for each in cuts if each < size), size]
    assert_is_one_tree(joined(words, bounds, ["a_b"] * (len(bounds) - 1)))


@given(st.sets(st.integers(1, 5 * PIECE)), st.integers(1, 5 * PIECE))
def test_pieces_are_bounded_and_cut_no_sentence_that_fits(stops, size):
    stops = sorted(each for each in stops if each < size)
    pieces = list(_pieces(stops, size))
    assert [start for start, _ in pieces] == [0] + [end for _, end in pieces[:-1]]
    assert pieces[-1][1] == size
    for start, end in pieces:
        assert 0 < end - start <= PIECE
        assert end in (*stops, size) or not any(start < each < end for each in stops)
