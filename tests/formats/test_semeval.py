import pytest

import corefeat
from tests.formats.untidy import assert_damage_is_read_or_refused, assert_saving_changes_nothing

# Word, lemma, tag, features, head, relation, name and coreference.
SPANISH = """\
La el d postype=article|gen=f|num=s 2 spec _ (1
alcaldesa alcaldesa n postype=common|gen=f|num=s 3 suj _ 1)
vendió vender v postype=main|num=s|person=3|mood=indicative 0 sentence _ _
barcos barco n postype=common|gen=m|num=p 3 cd _ (2
, , f punct=comma 4 f _ _
redes red n postype=common|gen=f|num=p 4 grup.nom _ _
y y c postype=coordinating 4 coord _ _
remos remo n postype=common|gen=m|num=p 4 grup.nom _ 2)

_ _ p _ 3 suj _ (1)
Ha haber v postype=auxiliary|num=s|person=3|mood=indicative 3 v _ _
vivido vivir v postype=main|mood=pastparticiple 0 sentence _ _
en en s postype=preposition 3 cc _ _
el el d postype=article|gen=m|num=s 6 spec (loc (3
Ferrol Ferrol n postype=proper|gen=c|num=c 4 sn loc) 3)"""
ENGLISH = """\
Ann ann NNP _ 3 NMOD (PERSON) (2|(1
's 's POS _ 1 SUFFIX _ 1)
cat cat NN _ 4 SBJ _ 2)
has have VBZ _ 0 ROOT _ _
slept sleep VBN _ 4 VC _ _
in in IN _ 5 LOC _ _
boxes box NNS _ 6 PMOD _ _
and and CC _ 7 COORD _ _
her her PRP$ _ 10 NMOD _ (1)
bed bed NN _ 8 CONJ _ _"""


def written(text, cells=lambda value: [value, value]):
    """`cells` gives a value's gold and predicted columns."""
    lines = []
    for sentence in text.split("\n\n"):
        for number, row in enumerate(sentence.split("\n"), 1):
            word, *layers, coreference = row.split()
            middle = [cell for value in layers for cell in cells(value)]
            lines.append("\t".join([str(number), word, *middle, "_", "_", coreference]))
        lines.append("")
    return "\n".join(["#begin document n.tbf.xml", *lines, "#end document n.tbf.xml\n"])


@pytest.fixture
def save(tmp_path):
    def save(text, name="es.txt"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return save


def arcs(document):
    forms = [each.form for each in document.tokens]
    pairs = zip(forms, document.relations, document.governors, strict=True)
    return " ".join(f"{form}:{relation}:{forms[above]}" for form, relation, above in pairs)


@pytest.mark.parametrize("cells", [lambda value: [value, "0"], lambda value: ["_", value]])
def test_gold_columns_are_read_or_else_the_predicted(save, cells):
    text = written(SPANISH, cells).replace("\t_\t0\t_\t_\t", "\t_\t_\t_\t_\t")
    (only,) = corefeat.read_corpus(save(text))
    assert arcs(only) == (
        "La:det:alcaldesa alcaldesa:nsubj:vendió vendió:root:vendió barcos:obj:vendió "
        ",:punct:barcos redes:conj:barcos y:cc:barcos remos:conj:barcos "
        "Ha:aux:vivido vivido:root:vivido en:case:Ferrol el:det:Ferrol Ferrol:obl:vivido"
    )
    assert only.tokens[3][:5] == ("barcos", "barco", "NOUN", "masculine", "plural")
    assert (only.tokens[12].name_type, only.tokens[12].gender) == ("location", "masculine")
    spans = [(0, 2, 1), (3, 8, 3), (8, 8, 8), (11, 13, 12)]
    assert [(each.span[:3], each.entity) for each in only.mentions] == [*zip(spans, "1213")]  # noqa: B905
    assert set(spans) <= {each[:3] for each in only.noun_phrases}
    assert (only.language, only.sentences, only.oddities) == ("es", [(0, 8), (8, 13)], {})


def test_english_function_words_give_way_to_content_words(save):
    (only,) = corefeat.read_corpus(save(written(ENGLISH)))
    assert arcs(only) == (
        "Ann:nmod:poss:cat 's:case:Ann cat:nsubj:slept has:aux:slept slept:root:slept "
        "in:case:boxes boxes:obl:slept and:cc:bed her:nmod:poss:bed bed:conj:boxes"
    )
    phrases = {"Ann 's", "Ann 's cat", "boxes", "boxes and her bed", "her", "her bed"}
    assert set(map(only.text, only.noun_phrases)) == phrases


def test_other_tag_sets_give_lemmas_and_say_what_is_unread(save):
    text = "Sie sie PPER _ 2 SUBJ _ (1)\nschlief schlafen VVFIN _ 0 ROOT _ _\n_ _ XY _ 2 X _ _"
    (only,) = corefeat.read_corpus(save(written(text)))
    assert [each.lemma for each in only.tokens] == ["sie", "schlafen", "_"]
    assert only.oddities == {
        "a tag that is neither AnCora's nor Penn's": 3,
        "a head whose tag or relation is unknown": 3,
    }


@pytest.mark.parametrize("kept", [1, 2])
def test_a_response_may_have_only_numbers_and_coreference(save, kept):
    rows = [each.split("\t") for each in written(SPANISH).split("\n")]
    bare = "\n".join("\t".join(row[:kept] + row[kept:][-1:]) for row in rows)
    key = save(written(SPANISH))

    def muc(response):
        scores = corefeat.score(key, save(response, "system.txt")).scores
        return scores.loc["muc", "f1"]

    assert (muc(bare), muc(bare.replace("\t(1)", "\t(9)"))) == (1, 0)


def test_a_head_outside_its_sentence_is_located(save):
    with pytest.raises(corefeat.CorefeatError, match="line 3: the head '9' is no word"):
        corefeat.read_corpus(save(written(SPANISH.replace("3 suj _ 1)", "9 suj _ 1)"))))


def test_untidy_saving_and_damage(tmp_path):
    assert_saving_changes_nothing(written(SPANISH), tmp_path / "a.conll")
    for text in (SPANISH, ENGLISH):
        assert_damage_is_read_or_refused(written(text), tmp_path / "b.conll", count=30)
