import random
import re

import pytest

import corefeat
from corefeat.corpus import open_corpus
from corefeat.formats.alpino import analyse
from corefeat.formats.alpino.tags import token_of
from corefeat.formats.trees import Node
from corefeat.languages import profile_of

WORDS_BY_TAG = {
    "LID[bep,stan,rest]": "de",
    "LID[onbep,stan,agr]": "een",
    "N[soort,ev,basis,zijd,stan]": "bakker fiets brief avond den tusschen groote",
    "N[soort,mv,basis]": "buren",
    "N[eigen,ev,basis,zijd,stan]": "Daniël",
    "N[eigen,ev,basis,gen]": "Pieters",
    "SPEC[deeleigen]": "Anna Smit",
    "ADJ[prenom,basis,met-e,stan]": "oude rode",
    "VNW[pers,pron,nomin,vol,3,ev,masc]": "hij",
    "VNW[pers,pron,obl,vol,3,getal,fem]": "haar",
    "VNW[bez,det,stan,vol,3,ev,prenom,zonder,agr]": "zijn",
    "VNW[bez,det,stan,vol,3m,ev,nom,met-e,zonder-n]": "zijne",
    "VNW[betr,pron,stan,vol,persoon,getal]": "die",
    "VNW[vb,pron,stan,vol,3o,ev]": "wat",
    "WW[pv,verl,ev]": "zag gaf was werd wachtte kwam",
    "WW[pv,verl,mv]": "zagen",
    "WW[vd,vrij,zonder]": "gezien",
    "VZ[init]": "door op van",
    "VG[neven]": "en",
    "BW[]": "toen",
    "LET[]": ", .",
}
TAGS = {word: tag for tag, words in WORDS_BY_TAG.items() for word in words.split()}


def analysed(brackets, tags=TAGS):
    forms, open_ = [], [Node("TOP", 0, 0)]
    for piece in [*re.findall(r"\(\w+|\)|[^\s()]+", brackets), ")"]:
        if piece == ")":
            (tree := open_.pop()).end = len(forms)
        elif piece[0] == "(":
            open_[-1].children.append(node := Node(piece[1:], len(forms), 0))
            open_.append(node)
        else:
            open_[-1].children.append(Node(tags[piece], len(forms), len(forms) + 1))
            forms.append(piece)
    return forms, analyse(tree, forms, [None] * len(forms))


@pytest.mark.parametrize(
    ("tree", "expected"),
    [
        ("(SMAIN hij gaf haar (NP een brief))", "hij nsubj gaf, haar iobj gaf, brief obj gaf"),
        ("(SMAIN (NP de bakker) zag hij)", "hij nsubj zag, bakker obj zag"),
        ("(SMAIN haar zag Daniël)", "Daniël nsubj zag, haar obj zag"),
        ("(SMAIN (NP de bakker) zagen (NP de buren))", "buren nsubj zagen, bakker obj zagen"),
        ("(SMAIN (NP de avond) kwam Daniël)", "Daniël nsubj kwam, avond obl kwam"),
        ("(SMAIN Daniël was bakker)", "Daniël nsubj was, bakker xcomp:attr was"),
        ("(SMAIN hij wachtte (PP op haar))", "haar obl:arg wachtte, op case haar"),
        (
            "(SMAIN hij werd (PPART (PP door Daniël) gezien))",
            "hij nsubj gezien, werd aux gezien, Daniël obl:agent gezien",
        ),
        ("(CONJ (SMAIN hij kwam) en (SMAIN zag Daniël (PP op fiets)))", "Daniël obj zag"),
        ("(CONJ (SMAIN hij kwam) en (SMAIN toen zag Daniël haar))", "Daniël nsubj zag"),
        ("(NP de bakker (REL die (SSUB haar zag)))", "die nsubj zag, zag acl:relcl bakker"),
        ("(NP de bakker (REL die (SSUB hij zag)))", "die obj zag"),
        ("(WHSUB wat (SSUB Daniël zag))", "wat obj zag, Daniël nsubj zag"),
        ("(NP Pieters oude fiets)", "Pieters nmod:poss fiets, oude amod fiets"),
        ("(NP de bakker (MWU Anna Smit))", "Anna appos bakker, Smit flat Anna"),
        ("(NP de groote fiets)", "groote amod fiets"),
        (
            "(SMAIN hij kwam (PP op zijne oude) , (NP rode fiets))",
            "zijne nmod:poss fiets, oude amod fiets, op case fiets, fiets obl kwam",
        ),
    ],
)
def test_relations(tree, expected):
    forms, (_, governors, relations, _) = analysed(tree)
    found = {f"{w} {r} {forms[g]}" for w, r, g in zip(forms, relations, governors, strict=True)}
    assert set(expected.split(", ")) <= found


@pytest.mark.parametrize(
    ("tree", "expected"),
    [
        ("(SMAIN hij zag (NP zijn fiets)) .", "hij|zijn|zijn fiets"),
        ("(NP de fiets (PP van (MWU Anna Smit)))", "de fiets van Anna Smit|Anna Smit"),
        ("(CONJ Daniël en (NP de bakker))", "Daniël|Daniël en de bakker|de bakker"),
        ("(PP op den) (NP oude , rode fiets)", "den oude , rode fiets"),
        ("(SMAIN hij kwam tusschen buren)", "hij|buren"),
    ],
)
def test_noun_phrases(tree, expected):
    forms, analysis = analysed(tree)
    assert "|".join(" ".join(forms[a:b]) for a, b in analysis.noun_phrases) == expected


@pytest.mark.parametrize(
    ("tag", "pairs"),
    [
        ("N[soort,mv,basis]", "mannen man, muren muur, brieven brief, menschen mens, oogen oog"),
        ("N(soort,mv,basis)", "tafels tafel, waarheden waarheid, kinderen kind, engelen engel"),
        ("ADJ[prenom,basis,met-e,stan]", "witte wit, groote groot, logische logisch"),
        ("WW[pv,verl,ev]", "stelde stellen, leefde leven, wandelde wandelen, kwam komen"),
        ("WW[vd,vrij,zonder]", "gemaakt maken, opgewekt opwekken"),
        ("WW[inf,vrij,zonder]", "loopen lopen, staan staan"),
    ],
)
def test_lemmas(tag, pairs):
    expected = dict(each.split() for each in pairs.split(", "))
    assert {form: token_of(tag, form, None).lemma for form in expected} == expected
    assert token_of(tag, "liepen", "given").lemma == "given"


def test_a_possessive_describes_its_owner():
    token = profile_of("nl").completed(token_of("LID[bep,gen,rest3]", "harer", None))
    assert (token.word_type, token.person, token.gender) == ("possessive", "3", "?")
    assert (token.possessor_gender, token.possessor_number) == ("feminine", "singular")


def test_any_tree_gives_one_root_and_no_cycle():
    chance = random.Random(0)
    labels = ["NP", "NP", "PP", "SMAIN", "SSUB", "CONJ", "MWU", "REL", "WHQ", "CP", "TI", "INF"]
    labels += ["PPART", "AP", "DU", "XX"]

    def grow(depth):
        if not depth or chance.random() < 0.4:
            return chance.choice([*TAGS, "de", "oude", "fiets"])
        children = " ".join(grow(depth - 1) for _ in range(chance.randint(1, 4)))
        return f"({chance.choice(labels)} {children})"

    for _ in range(1500):
        forms, (_, governors, relations, phrases) = analysed(grow(4))
        tops = set(range(len(forms)))
        for _ in forms:
            tops = {governors[at] for at in tops}
        assert [relations[at] for at in tops] == ["root"]
        assert not any(each.startswith("dep") for each in relations)
        assert all(0 <= start < end <= len(forms) for start, end in phrases)


def test_openboek(data):
    source = open_corpus("openboek")
    corpus = source.read(sorted(source.names)[-1:])
    phrases = {each[:2] for each in corpus[0].noun_phrases}
    found = [each.span[:2] in phrases for each in corpus[0].mentions]
    assert sum(found) > 0.85 * len(found)
    table = corefeat.pair_table(corpus, mentions="annotated", sample="soon")
    assert (table.drop(columns="coreferent").nunique(dropna=False) > 1).sum() >= 40
