"""The extended features' values, reasoned from their definitions. Phrases 1 and 2 are m1 and m2."""

import numpy as np
import pytest

from corefeat import list_features
from corefeat.features.registry import stem_of
from tests import dependencies, trees

DOG = "The/DET/3/det old/ADJ/3/amod dog/NOUN/4/nsubj"
ANN = "Ann/PROPN/0/root Lee/PROPN/1/flat"
SAID = "[Ann/PROPN/2/nsubj]1 said/VERB/0/root he/PRON/6/nsubj is/AUX/6/cop a/DET/6/det"

CONSTITUENCY = [
    (
        "[un gato]suj/1 duerme . [el gato]suj/2 come",
        """STR_MATCH=true EXACT_MATCH=false CORE_MATCH=true HEAD_FORM_MATCH=true NOUNS=equal
        NAME_MATCH=? SURNAME_MATCH=? NAME_WORDS=? MODIFIERS=? NUMBERS=? ALIAS=false DEF_NP=true
        DEM_NP=false PROPER_NAME=false SEMCLASS=? HEAD_SIMILARITY=10 HEAD_RIVALS=1 WORD_SEEN=1
        KIND_m1=nominal HEAD_m2=gato HEAD_POS_m1=NOUN DETERMINER_m1=uno DETERMINER_m2=el
        SENTENCE_m1=0 SENTENCE_m2=1 HEAD_COUNT_m1=2 HEAD_SEEN_m1=0 HEAD_SEEN_m2=1 TEXT_SEEN_m2=0
        C_COMMAND=? CLAUSES=? COARGUMENTS=false GOVERNOR_MATCH=false SENTENCE_OVERLAP=1
        PREVIOUS_WORD_m2=? NEXT_WORD_m1=duerme FIRST_WORD_m1=un LAST_WORD_m1=gato
        GOVERNOR_m1=dormir GOVERNOR_POS_m2=VERB SPEAKER_MATCH=? TURN_DIST=0 GENRE=?""",
    ),
    (
        "[el gato]suj/1 duerme . [el gato]suj/2 duerme",
        "EXACT_MATCH=true TEXT_SEEN_m2=1 GOVERNOR_MATCH=true SENTENCE_OVERLAP=2",
    ),
    ("[tres gatos]1 . [dos gatos]2", "STR_MATCH=false CORE_MATCH=true"),
    ("[14 gatos]1 . [20 gatos]2", "NUMBERS=disjoint"),
    ("[el gato]1 . [los gatos]2", "HEAD_FORM_MATCH=false NUMBER_m1=singular NUMBER_m2=plural"),
    (
        "[el gato negro [[que]suj come]S]1 . [este gato negro]2",
        """STR_MATCH=false CORE_MATCH=true MODIFIERS=equal DEM_NP=true LENGTH_m1=5 WORDS_SHARED=2
        WORDS_NEW=0 ATTACHED_m1=adjective+clause ATTACHED_m2=adjective""",
    ),
    (
        "[el gato negro]1 . [el gato viejo [de [Soria]]sp]2",
        "MODIFIERS=disjoint MODIFIERS_NEW=2 WORDS_NEW=2 INNER_NAMES=m2-only NAME_WORDS=?",
    ),
    (
        "[Inés_de_Castro]person/1 . [Castro]person/2",
        """ALIAS=true NAME_MATCH=false SURNAME_MATCH=true NAME_WORDS=m2-fewer NAME_LENGTH_m1=2
        PROPER_NAME=true SEMCLASS=true KIND_m2=name PERSON_RIVALS=1""",
    ),
    ("[Inés_de_Castro]person/1 . [Villa_de_Soria]location/2", "ALIAS=false SEMCLASS=false"),
    ("[la Liga_Rural]1 . [LR]2", "ALIAS=true NAME_WORDS=disjoint"),
    ("[Inés]person/1 . [él]2", "SEMCLASS=? PRONOUN_m1=? PRONOUN_m2=él GENDER_m2=masculine"),
    ("[Inés]person/1 . [yo]2", "SEMCLASS=true PERSON_m1=3 PERSON_m2=1 PERSON_AGR=false"),
    ("[el pintor , [Luis_Mora] ,]1 . [Luis_Mora]2", "NAME_MATCH=true ATTACHED_m1=apposition"),
    ("[el pintor , [Luis_Mora]2 ,]1", "APPOSITIVE=true GOVERNS=true RELATION_m2=appos"),
    ("[el río [de [Soria]]sp]1 . [Soria]2", "HEAD_INSIDE=true HEAD_AROUND=false"),
    ("[México]1 . [el río [de [Mexicali]]sp]2", "HEAD_AROUND=true STEMS_SHARED=1 WORDS_SHARED=0"),
    ("[el pintor]1 . [la pintora]2", "HEAD_SIMILARITY=8"),
    (
        "[[el gato]2 y [el perro]]coord/1",
        "SAME_HEAD_TOKEN=true CONJOINED_m1=true CONJOINED_m2=false",
    ),
    (
        "[Inés]suj/1 es [una pintora]atr/2",
        "PREDICATIVE=true COARGUMENTS=true C_COMMAND=true CLAUSES=same GOVERNOR_m2=ser",
    ),
    (
        "[]suj/1 come [el pan]cd/2",
        """STR_MATCH=? EXACT_MATCH=? CORE_MATCH=? HEAD_FORM_MATCH=? GOVERNS=false COARGUMENTS=true
        PREDICATIVE=false KIND_m1=elliptical LENGTH_m1=0 FIRST_WORD_m1=? NEXT_WORD_m1=come""",
    ),
    ("[el gato]1 . verla/2", "PRONOUN_m2=la GOVERNOR_m2=ver"),
    (
        "[el gato [[que]suj/2 come]S]suj/1 duerme",
        """CLAUSE_HOST=true CLAUSES=m1-above CLAUSE_RELATION_m1=root CLAUSE_RELATION_m2=acl
        CLAUSE_DEPTH_m1=1 CLAUSE_DEPTH_m2=2 STEPS_UP=2 STEPS_DOWN=0 NOUNS_ABOVE_m2=0""",
    ),
    (
        "[el gato [de [Inés]1]sp]suj/3 ve [la casa]cd/2",
        """C_COMMAND=false CLAUSE_HOST=? NOUNS_ABOVE_m1=1 STEPS_DOWN=1 STEPS_UP=0 PLACE_m1=1
        PLACE_m2=2 PREPOSITION_m1=de PREPOSITION_m2=? PREVIOUS_WORD_m2=ve""",
    ),
    (
        "[la gata]suj/1 ve [los perros]3 . [las casas]suj/4 duermen . "
        "[el gato]suj/5 ve [la mesa]cd/2",
        "SUBJECT_RIVALS=3 NUMBER_RIVALS=2 GENDER_RIVALS=2 HEAD_RIVALS=0 PERSON_RIVALS=0",
    ),
    (
        '" [yo]suj/1 duermo " dice [Inés]suj/2',
        "QUOTED_ANTECEDENT=true QUOTED_ANAPHOR=false QUOTE_DIST=1",
    ),
]

DEPENDENCY = [
    (
        f"[{ANN}]1 | [Lee/PROPN/0/root]2",
        "ALIAS=true NAME_MATCH=false SURNAME_MATCH=true NAME_LENGTH_m1=2 HEAD_m1=lee",
    ),
    (f"[{ANN}]1 | [Ann/PROPN/0/root]2", "ALIAS=true SURNAME_MATCH=false NAME_WORDS=m2-fewer"),
    (
        f"[{ANN}]1 | [Bob/PROPN/0/root Lee/PROPN/1/flat]2",
        "ALIAS=false NAME_MATCH=false NAME_WORDS=overlap WORD_SEEN=1",
    ),
    (
        f"[a/DET/2/det poet/NOUN/0/root Ann/PROPN/2/appos Lee/PROPN/3/flat]1 | [{ANN}]2",
        "NAME_MATCH=true SURNAME_MATCH=true NAME_WORDS=equal NOUNS=m1-only",
    ),
    (
        "[Jan/PROPN/0/root van/PROPN/1/flat Dam/PROPN/2/flat]1 | "
        "[Els/PROPN/0/root van/PROPN/1/flat Zee/PROPN/1/flat]2",
        "NAME_WORDS=disjoint NAME_LENGTH_m1=2",
    ),
    ("[Ann/PROPN/0/root 's/PART/1/case]1 | [Ann/PROPN/0/root]2", "STR_MATCH=true CORE_MATCH=true"),
    ("[Ann's/PROPN/0/root]1 | [Ann/PROPN/0/root]2", "ALIAS=true"),
    (
        "[Ann/PROPN/3/nmod:poss 's/PART/1/case dog/NOUN/0/root]1 | "
        "[Bob/PROPN/3/nmod:poss 's/PART/1/case dog/NOUN/0/root]2",
        "STR_MATCH=false CORE_MATCH=false INNER_NAMES=disjoint",
    ),
    (
        "[his/PRON/2/nmod:poss dog/NOUN/0/root]1 | [her/PRON/2/nmod:poss dog/NOUN/0/root]2",
        "STR_MATCH=false CORE_MATCH=true",
    ),
    (
        "[Ann/PROPN/4/nsubj]1 is/AUX/4/cop [a/DET/4/det poet/NOUN/0/root]2",
        """PREDICATIVE=true COARGUMENTS=true C_COMMAND=true CLAUSES=same CLAUSE_DEPTH_m2=1
        GOVERNOR_m2=is GOVERNS=false""",
    ),
    (f"{SAID} [poet/NOUN/2/ccomp]2", "PREDICATIVE=false COARGUMENTS=false CLAUSES=m1-above"),
    (
        "Ann/PROPN/0/root [Bob/PROPN/1/appos]1 and/CCONJ/4/cc [Tom/PROPN/2/conj]2",
        "APPOSITIVE=false",
    ),
    (
        f"[{DOG}]1 saw/VERB/0/root [itself/PRON/4/obj]2",
        "COARGUMENTS=true PRONOUN_m2=itself RELATION_m1=nsubj ATTACHED_m1=adjective",
    ),
    (
        "When/SCONJ/3/mark [he/PRON/3/nsubj]1 came/VERB/5/advcl [Bob/PROPN/5/nsubj]2 "
        "left/VERB/0/root",
        "CLAUSES=m2-above C_COMMAND=false CLAUSE_RELATION_m1=advcl",
    ),
    (
        "Ann/PROPN/2/nsubj tried/VERB/0/root [singing/VERB/2/xcomp]1 | [It/PRON/0/root]2",
        "RELATION_m1=xcomp GOVERNOR_m1=tried",
    ),
    ("[I/PRON/0/root]1 | [she/PRON/0/root]2", "SEMCLASS=true"),
    ("[I/PRON/0/root]1 | [it/PRON/0/root]2", "SEMCLASS=?"),
    (
        "Ann: [I/PRON/0/root]1 | Bob: Yes/INTJ/0/root | Ann: [I/PRON/0/root]2",
        "SPEAKER_MATCH=true TURN_DIST=2 GENRE=fiction",
    ),
    ("Ann: [I/PRON/0/root]1 | Bob: [You/PRON/0/root]2", "SPEAKER_MATCH=false TURN_DIST=1"),
    ("- [I/PRON/0/root]1 | - [You/PRON/0/root]2", "SPEAKER_MATCH=? TURN_DIST=1"),
    ('" [I/PRON/0/root]1 " | " [You/PRON/0/root]2 "', "QUOTE_DIST=2 QUOTED_ANAPHOR=true"),
    # A speech of two paragraphs opens twice, and closes once.
    (
        '" Yes/INTJ/0/root | " Yes/INTJ/0/root | [I/PRON/0/root]1 " | [She/PRON/0/root]2',
        "QUOTED_ANTECEDENT=true QUOTED_ANAPHOR=false",
    ),
    # Without syntax
    (
        "the/X/0/root [Ann/PROPN/0/root Lee/PROPN/0/root]1 [Bob/PROPN/0/root Lee/PROPN/0/root]2",
        "NAME_WORDS=overlap SURNAME_MATCH=true C_COMMAND=false COARGUMENTS=false GOVERNOR_m1=?",
    ),
]


def values(expected):
    return dict(each.split("=") for each in expected.split())


def computed(names, mentions, rows):
    m1, m2 = (mentions.take(np.array([rows[number]])) for number in (1, 2))
    return {each.name: str(each.compute(m1, m2)[0]) for each in list_features(list(names))}


@pytest.mark.parametrize(("text", "expected"), CONSTITUENCY, ids=[text for text, _ in CONSTITUENCY])
def test_values_from_constituents(text, expected):
    assert computed(values(expected), *trees.marked(text, "annotated")) == values(expected)


@pytest.mark.parametrize(("text", "expected"), DEPENDENCY, ids=[text for text, _ in DEPENDENCY])
def test_values_from_dependencies(text, expected):
    assert computed(values(expected), *dependencies.marked(text)) == values(expected)


def test_a_surname_comes_last_where_the_first_word_is_the_head():
    marked = dependencies.marked(f"[{ANN}]1 | [Lee/PROPN/0/root]2", "es")
    assert computed(["SURNAME_MATCH"], *marked) == {"SURNAME_MATCH": "true"}


def test_every_feature_has_a_case():
    tested = {stem_of(name) for _, each in CONSTITUENCY + DEPENDENCY for name in values(each)}
    assert tested == {stem_of(each.name) for each in list_features("extended,-paper")}
