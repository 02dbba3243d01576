import re

import pytest

import corefeat
from tests.formats.untidy import assert_damage_is_read_or_refused, assert_saving_changes_nothing

NAME, HE, IT, THEY = "NP--U==-", "PP3CSN-NU", "PP3NSU-NU", "PP3[CN]PN-NU"
PAST, NOUN, THE_NOUN = "VADA=----A-", "NCCSU==I", "NCNSU==D"


def tag_file(*sentences, medium="P.M2"):
    """A word is `form[=lemma] tag edges`. An edge names the form that it points at."""
    rows = [row for each in sentences for row in ("<s>", *each.split("; "), "</s>")]
    places = {re.split("[ =]", row)[0]: at for at, row in enumerate(rows)}
    lines = ["<tei.2>", f'<catRef target="{medium}">', "<text id=X>"]
    for at, row in enumerate(rows):
        if row.startswith("<"):
            lines.append(row)
            continue
        word, tag, *edges = row.split()
        form, _, lemma = word.partition("=")
        pairs = (each.split(":") for each in edges)
        written = "|".join(f"{places[target] - at}:{label}" for target, label in pairs)
        lines.append(f'<W lemma="{lemma or form}" msd="{tag}" in="{written}" out="">{form}</W>')
    return "\n".join([*lines, "</text>", "</tei.2>", ""])


STORY = tag_file(
    f"Åge {NAME} Holm:namef; Holm {NAME} har:subj; har=have VADR=----A-; "
    f"malet VAPA=S[CN]I[ARU]-U har:vobj; det PD-NSU--U malet:dobj; "
    "gamle ANP[CN]SU=DU det:attr; hus NCNSU==I det:nobj; i SP det:attr; "
    f"Ribe {NAME} i:nobj; . XP har:pnct",
    f"Det {IT} glædede:subj har:coref-res; glædede {PAST} har:CONJ&3a;add; "
    "hans PO3[CN][SP]USNU glædede:dobj Holm:coref; unge ANP[CN]SU=DU hans:attr; "
    f"nabo {NOUN} hans:possd; som U= lo:subj nabo:ref; lo {PAST} hans:relr",
    f"Huset {THE_NOUN} mistede:subj det:coref-iden; mistede {PAST}; "
    f"taget {THE_NOUN} mistede:dobj Huset:assoc-const mistede:{{arg}}",
)
PAIR = f"Bo {NAME} kom:subj; og CC Ida:coord; Ida {NAME} Bo:conj; kom {PAST}"


@pytest.fixture
def read(tmp_path):
    def read(text):
        (file := tmp_path / "story.tag").write_text(text, encoding="utf-8")
        return corefeat.read_corpus(file)[0]

    return read


def chains(document):
    found = {}
    for mention in document.mentions:
        found.setdefault(mention.entity, []).append(document.text(mention.span))
    return list(found.values())


def phrases(document):
    return {document.text(each) for each in document.noun_phrases}


def test_content_words_become_heads(read):
    document = read(STORY)
    forms = [each.form for each in document.tokens]
    arcs = zip(forms, document.relations, document.governors, strict=True)
    assert [f"{form} {name} {forms[head]}" for form, name, head in arcs][:17] == [
        *("Åge flat Holm", "Holm nsubj malet", "har aux malet", "malet root malet"),
        *("det det hus", "gamle amod hus", "hus obj malet", "i case Ribe", "Ribe nmod hus"),
        *(". punct malet", "Det nsubj glædede", "glædede root glædede", "hans nmod:poss nabo"),
        *("unge amod nabo", "nabo obj glædede", "som nsubj lo", "lo acl:relcl nabo"),
    ]


def test_tags_give_morphology(read):
    tokens = {each.form: each for each in read(STORY).tokens}
    assert tokens["Huset"][2:7] == ("NOUN", "neuter", "singular", "?", "article")
    assert tokens["nabo"][2:7] == ("NOUN", "common", "singular", "?", "?")
    assert (tokens["det"].pos, tokens["det"].word_type) == ("DET", "article")
    assert (tokens["hans"].person, tokens["hans"].possessor_gender) == ("3", "masculine")
    assert (tokens["Holm"].name_type, tokens["Ribe"].name_type) == ("person", "other")
    assert tokens["har"].is_finite
    assert not tokens["malet"].is_finite


def test_edges_give_chains_and_are_all_kept(read):
    document = read(STORY)
    assert chains(document) == [
        ["Åge Holm har malet det gamle hus i Ribe", "Det"],
        ["Åge Holm", "hans"],
        ["det gamle hus i Ribe", "Huset"],
        ["hans unge nabo som lo", "som"],
        ["taget"],
    ]
    texts = [document.text(each.span) for each in document.mentions]
    assert [each.link for each in document.mentions].count("deixis") == 2
    assert list(document.mentions)[texts.index("Det")].link == "deixis"
    edges = [(texts[one], label) for one, _, label in document.mentions.edges]
    assert edges == [
        *(("Det", "coref-res"), ("hans", "coref"), ("som", "ref")),
        *(("Huset", "coref-iden"), ("taget", "assoc-const")),
    ]


@pytest.mark.parametrize(
    ("pronoun", "antecedent"),
    [
        (f"Han {HE} lo:subj Bo:coref", "Bo"),
        (f"De {THEY} lo:subj Bo:coref", "Bo og Ida"),
        (f"Det {IT} lo:subj Bo:coref Ida:coref", "Bo og Ida"),
    ],
)
def test_an_edge_on_a_first_conjunct(read, pronoun, antecedent):
    document = read(tag_file(PAIR, f"{pronoun}; lo {PAST}"))
    assert chains(document)[0] == [antecedent, pronoun.split()[0]]


def test_a_plural_does_not_merge_its_antecedents(read):
    first = f"Bo {NAME} så:subj; så {PAST}; Ida {NAME} så:dobj"
    document = read(tag_file(first, f"De {THEY} lo:subj Bo:coref Ida:coref; lo {PAST}"))
    assert chains(document) == [["Bo"], ["Ida"], ["De"]]
    assert document.mentions.split_antecedents == {"e3": ["e1", "e2"]}


def test_deixis_does_not_merge_two_chains(read):
    words = f"a {NOUN}; b {NOUN} a:coref; c {IT} a:coref-res; d {IT} c:coref"
    assert chains(read(tag_file(words))) == [["a", "b"], ["c", "d"]]


def test_a_phrase_leaves_out_what_stands_apart(read):
    words = f"Manden {NOUN} kom:subj; kom {PAST}; som U= lo:subj; lo {PAST} Manden:relr"
    stranded = f"Det {IT} på:nobj; tror {PAST}; han {HE} tror:subj; på SP tror:pobj"
    assert phrases(read(tag_file(words, stranded))) == {"Manden", "som", "Det", "han"}


def test_a_genitive_keeps_its_own_determiner(read):
    words = (
        "den PD-CSU--U; gamle ANP[CN]SU=DU den:attr; mands NCCSG==I den:nobj; "
        f"nye ANP[CN]SU=DU den:attr; bil {NOUN} den:possd"
    )
    assert phrases(read(tag_file(words))) == {"den gamle mands", "den gamle mands nye bil"}


@pytest.mark.parametrize(
    ("medium", "genre"),
    [("P.M1", "book"), ("P.M2", "newspaper"), ("P.M3.1", "periodical"), ("P.M4.2", "other")],
)
def test_the_medium_is_the_genre(read, medium, genre):
    document = read(tag_file(PAIR, medium=medium))
    assert (document.genre, document.language) == (genre, "da")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("1:namef", "90:namef", "line 5: .* points at line 95, which holds no word"),
        ("1:namef", "-1:coref", "line 5: .* points at line 4, which holds no word"),
        ("1:namef", "namef", "line 5: the edge 'namef' is not like"),
        ('A-" in=""', 'A-" in="-1:vobj"', "line 6: the heads form a cycle"),
        ("Åge</W>", "Åge", "line 5: expected one <W"),
        (">Åge<", "><", "line 5: this <W> holds no word"),
        ("</s>\n</text>", "</text>", "ends inside a sentence"),
    ],
)
def test_faults_are_located(read, old, new, message):
    with pytest.raises(corefeat.CorefeatError, match=message):
        read(STORY.replace(old, new, 1))


def test_known_flaws_are_counted(read):
    text = STORY.replace("-7:pnct", "-10:pnct").replace("-3:attr", "1:attr")
    assert read(text + '<W in="" out="">junk</W>\n').oddities == {
        "punctuation that depends on no word": 1,
        "a cycle of heads through a function word": 1,
        "a word without a tag": 1,
    }


def test_saving_changes_nothing(tmp_path):
    assert_saving_changes_nothing(STORY, tmp_path / "story.tag")


def test_damage_is_read_or_refused(tmp_path):
    assert_damage_is_read_or_refused(STORY, tmp_path / "story.tag", count=120)


def test_tags_in_any_case_and_spacing(read):
    other = STORY.replace("<s>", "<S >").replace("</s>", "</S >").replace("<W ", "<w ")
    assert other != STORY
    clean, untidy = read(STORY), read(other.replace("</W>", "</w>"))
    assert (list(untidy.tokens), untidy.sentences) == (list(clean.tokens), clean.sentences)
