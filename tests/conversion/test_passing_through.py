"""CoNLL-U in and out: only the layer that a command writes may change."""

from dataclasses import replace
from unicodedata import normalize

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import corefeat
from corefeat.conversion import write_documents
from corefeat.conversion.chains import with_chains
from corefeat.corpus import open_corpus
from corefeat.document import Annotation, Coded, Spans
from corefeat.mentions.build import find_mentions
from corefeat.scoring.counting import count
from corefeat.scoring.rules import REFERENCE, SHARED_TASK
from tests.conversion.chains import chains, document, read_by_udapi, udapi_chains
from tests.conversion.lines import added_zeros, validator_errors, without
from tests.formats.test_conllu import rows
from tests.formats.untidy import mutations

FINITE = "Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin"
TALE = rows(f"""
    # newdoc id = tale
    # global.Entity = eid-etype-head-other
    # meta::lang = es
    # sent_id = a1
    # speaker = Luis
    # text = Inés vino del mar.
    1 Inés Inés PROPN _ Case=Nom|Gender=Fem 2 nsubj 2:nsubj Entity=(e1-person-1)|Gloss=Agnes
    2 vino venir VERB _ {FINITE} 0 root 0:root _
    3-4 del _ _ _ _ _ _ _ _
    3 de de ADP _ _ 5 case 5:case _
    4 el el DET _ Definite=Def|PronType=Art 5 det 5:det Bridge=e1<e2:home|Entity=(e2-place-2
    5 mar mar NOUN _ Number=Sing 2 obl 2:obl:de Entity=e2)|SpaceAfter=No
    6 . . PUNCT _ _ 2 punct 2:punct _

    # sent_id = a2
    # text = Miró.
    0.1 _ _ PRON _ _ _ _ 1:obj Entity=(e2-place-1)
    0.2 _ _ PRON _ _ _ _ 1:nsubj Entity=(e1-person-1)
    1 Miró mirar VERB _ {FINITE} 0 root 0:root SpaceAfter=No
    2 . . PUNCT _ _ 1 punct 1:punct _

    # sent_id = a3
    # text = Verlos dolió y cantó.
    1-2 Verlos _ _ _ _ _ _ _ _
    1 Ver ver VERB _ VerbForm=Inf 3 csubj 3:csubj _
    2 los él PRON _ PronType=Prs 1 obj 1:obj Entity=(e3--1)|SplitAnte=e1<e3,e2<e3
    3 dolió doler VERB _ {FINITE} 0 root 0:root _
    4 y y CCONJ _ _ 5 cc 5:cc _
    5 cantó cantar VERB _ {FINITE} 3 conj 3:conj SpaceAfter=No
    6 . . PUNCT _ _ 3 punct 3:punct _
""")
ALL_RULES = [REFERENCE, REFERENCE._replace(zeros="linear"), SHARED_TASK]
FILES = [
    "corefud/CorefUD_English-LitBank/en_litbank-corefud-dev.conllu",
    "corefud/CorefUD_Spanish-AnCora/es_ancora-corefud-dev.conllu",
    "rucor/ru_rucor-corefud-dev.conllu",
    "gum/dep/GUM_bio_byron.conllu",
    "gum/coref/ontogum/conllu/GUM_bio_byron.conllu",
    "naturalstories/parses/ud/stories-aligned.conllx",
    "scorer-cases/corefud/tests-corefud/exact-match/TC-O.key",
]


@pytest.fixture
def save(tmp_path):
    def save(text, name="in.conllu"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return save


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.conllu"


@pytest.fixture
def tale(save):
    return corefeat.read_corpus(save(TALE))[0]


@pytest.fixture(scope="module")
def resolver():
    return corefeat.train("sample", mentions="np", params={"rounds": 5}, jobs=1)


def written(documents, file):
    return write_documents(documents, file).file.read_text(encoding="utf-8")


def chained(documents, policy, entity_of, singletons=True):
    mentions = find_mentions(documents, policy).mentions
    entities = np.array([entity_of(row) for row in range(len(mentions))])
    return with_chains(documents, mentions, entities, policy, singletons)


def assert_scores_as_written(key, response, file):
    write_documents(response, file)
    read = corefeat.read_corpus(file, language=key[0].language).documents
    for rules in ALL_RULES:
        in_memory = count(key, response, rules).counts
        assert np.array_equal(in_memory, count(key, read, rules).counts)


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_convert_gives_the_same_lines_in_the_files_order(save, out, form):
    second = TALE.replace("= tale", "= early").replace("# global.Entity", "# no longer")
    file = save(normalize(form, TALE + second))
    conversion = corefeat.convert(file, out)
    assert out.read_bytes() == file.read_bytes()
    assert (conversion.mentions, conversion.entities, conversion.losses) == (10, 6, {})


@pytest.mark.parametrize("file", FILES)
def test_real_files_come_through_convert_byte_for_byte(data, out, file):
    assert not corefeat.convert(data / file, out).losses
    assert out.read_bytes() == (data / file).read_bytes()


def test_a_chosen_document_gets_the_declaration_that_held_for_it(save, out):
    word = "1 a _ _ _ _ _ _ _ Entity=(person-1)"
    text = rows(f"# newdoc id = a\n# global.Entity = etype-GRP\n{word}")
    second = corefeat.read_corpus(save(text + rows(f"# newdoc id = b\n{word}")))[1]
    assert written([second], out) == text.replace("= a", "= b")


def test_joined_files_keep_their_ids_apart(save, out):
    save(TALE, "in/a.conllu")
    save(TALE.replace("# newdoc id = tale\n", ""), "in/b.conllu")
    conversion = corefeat.convert(out.parent / "in", out)
    assert conversion.losses == {
        "documents, given their name as # newdoc id": 1,
        "sentence ids that another file has too, numbered": 3,
        "entity ids that another file has too, replaced": 3,
    }
    assert not validator_errors(out)
    first, second = udapi_chains(out)
    assert first == second
    linked = [each for each in read_by_udapi(out).coref_entities if each.split_ante]
    assert [[part.eid for part in each.split_ante] for each in linked] == [
        ["e1", "e2"],
        ["e4", "e5"],
    ]


def test_joined_files_get_one_declaration(save, out):
    save(TALE, "in/a.conllu")
    other = "# newdoc id = z\n# global.Entity = etype-GRP-infstat\n# sent_id = z\n# text = a b\n"
    other += "1 a a X _ _ 0 root 0:root Entity=(place-1-new\n2 b b X _ _ 1 obj 1:obj Entity=1)"
    save(rows(other), "in/b.conllu")
    conversion = corefeat.convert(out.parent / "in", out, language="es")
    assert out.read_text().startswith(TALE)
    assert "Entity=(e4-place-1-infstat:new\n" in out.read_text()
    assert list(conversion.losses.values()) == [1]
    assert not validator_errors(out)


def test_predictions_replace_all_gold_and_use_the_subjects_empty_node(tale, out):
    text = written(chained([tale], "np", lambda row: 0), out)
    assert added_zeros(TALE, text) == 1
    assert "\t1:obj\t_\n0.2\t_\t_\tPRON\t_\t_\t_\t_\t1:nsubj\tEntity=(e1--1)\n" in text
    assert "\t5:cc\t_\n4.1\t_\t_\tPRON\t_\t_\t_\t_\t5:nsubj\tEntity=(e1--1)\n" in text
    assert not any(each in text for each in ("Bridge", "SplitAnte", "person", "place"))
    assert not validator_errors(out)


def test_a_dropped_subject_never_takes_an_objects_node(save, out):
    text = TALE.replace("0.2\t_\t_\tPRON\t_\t_\t_\t_\t1:nsubj\tEntity=(e1-person-1)\n", "")
    response = written(chained(corefeat.read_corpus(save(text)).documents, "np", lambda _: 0), out)
    assert "\t1:obj\t_\n0.2\t_\t_\tPRON\t_\t_\t_\t_\t1:nsubj\tEntity=(e1--1)\n" in response


@pytest.mark.parametrize(("row", "relation"), [(2, "obj"), (3, "nsubj")])
def test_an_annotated_zero_keeps_its_node_when_its_neighbour_is_left_out(tale, out, row, relation):
    response = chained([tale], "annotated", lambda at: 0 if at == row else at, singletons=False)
    text = written(response, out)
    assert (added_zeros(TALE, text), text.count("Entity=(")) == (0, 2)
    assert f"\t1:{relation}\tEntity=(e1--1)\n" in text


def test_resolve_changes_only_coreference(resolver, save, out):
    later = TALE.replace("= tale", "= early").replace("= a", "= b")
    file = save(normalize("NFD", TALE + later))
    corefeat.resolve(resolver, file, out, singletons=True)
    assert added_zeros(file.read_text(), out.read_text()) == 2


def test_resolve_does_not_write_the_parse_that_it_needed(resolver, pipeline, save, out):
    words = ["Ana", "vino", "y", "cantó", "su", "canción", "."]
    text = rows("\n".join(f"{at} {word}" + " _" * 8 for at, word in enumerate(words, 1)))
    corefeat.resolve(resolver, save(text), out, pipeline=pipeline("es").nlp, singletons=True)
    added_zeros(text, out.read_text())
    assert "Entity=" in out.read_text()


@pytest.mark.parametrize("policy", ["np", "annotated"])
def test_the_spanish_corpus_is_resolved_in_place(data, resolver, save, out, policy):
    text = "# newdoc".join((data / FILES[1]).read_text().split("# newdoc")[:9])
    key = corefeat.read_corpus(save(text)).documents
    assert_scores_as_written(key, resolver.resolve(key, mentions=policy), out)
    assert bool(added_zeros(text, out.read_text())) == (policy == "np")
    assert not validator_errors(out)


@pytest.mark.parametrize("folder", ["ancora-es/xml", "cdt/coref", "gum/coref/ontogum/conllu"])
@pytest.mark.parametrize("policy", ["np", "annotated"])
def test_real_chains_score_the_same_in_memory_and_as_written(data, out, folder, policy):
    source = open_corpus(data / folder)
    key = source.read(sorted(source.names)[-3:]).documents
    assert_scores_as_written(key, chained(key, policy, lambda row: row % 3), out)


@settings(max_examples=30)
@given(st.data())
def test_random_chains_score_the_same_in_memory_and_as_written(out, data):
    marked = []
    for _ in range(data.draw(st.integers(1, 7))):
        cuts = sorted(data.draw(st.sets(st.integers(0, 7), min_size=1, max_size=4)))
        parts = [tuple(cuts[:2]), tuple(cuts[2:])] if len(cuts) == 4 else ()
        entity = data.draw(st.sampled_from("ab"))
        marked.append((cuts[0], cuts[-1], entity, "identity", min(cuts[0], 6), parts))
    key = [document("a b c | d e f g", *marked)]
    if data.draw(st.booleans()):
        key = corefeat.read_corpus(write_documents(key, out.with_stem("key")).file).documents
    singletons = data.draw(st.booleans())
    response = chained(key, "annotated", lambda _: data.draw(st.integers(0, 1)), singletons)
    assert_scores_as_written(key, response, out)
    assert write_documents(response, out).mentions == len(response[0].mentions)


def test_damaged_lines_that_are_read_can_be_written_and_scored(save, out):
    readable = 0
    for text in mutations(TALE, 60):
        try:
            key = corefeat.read_corpus(save(text), language="es").documents
        except corefeat.CorefeatError:
            continue
        readable += 1
        assert written(key, out).split() == text.split() or "\n# global.Entity = e" not in text
        if all(len(each.noun_phrases) for each in key):
            assert_scores_as_written(key, chained(key, "np", lambda row: row % 2), out)
    assert readable > 10


def with_token(document, at, **changes):
    tokens = list(document.tokens)
    tokens[at] = tokens[at]._replace(**changes)
    return replace(document, tokens=Coded(tokens, np.arange(len(tokens))))


def with_governor(document, at, governor):
    return replace(document, governors=np.where(np.arange(14) == at, governor, document.governors))


@pytest.mark.parametrize(
    ("change", "old", "new"),
    [
        (lambda d: replace(d, name="saga"), "= tale", "= saga"),
        (lambda d: replace(d, language="ca"), "= es", "= ca"),
        (lambda d: replace(d, genre="myth"), "tale\n", "tale\n# meta::genre = myth\n"),
        (lambda d: replace(d, speakers=()), "# speaker = Luis\n", ""),
        (lambda d: with_token(d, 1, lemma="ir"), "venir", "ir"),
        (lambda d: with_token(d, 0, gender="masculine"), "Nom|Gender=Fem", "Nom|Gender=Masc"),
        (lambda d: with_token(d, 0, name_type="person"), "Agnes", "Agnes|NE=person"),
        (lambda d: with_token(d, 4, pos="PROPN"), "mar\tNOUN", "mar\tPROPN"),
        (lambda d: with_governor(d, 5, 4), "2\tpunct\t2:punct", "5\tpunct\t5:punct"),
    ],
)
def test_a_change_made_in_python_is_written_and_nothing_else(tale, out, change, old, new):
    assert written([change(tale)], out) == TALE.replace(old, new)


def test_changed_mentions_are_written(tale, out):
    layer = tale.mentions
    merged = replace(layer, entities=Coded(["x"], np.zeros(5, int)), split_antecedents={})
    some = Annotation(Spans(layer.spans.matrix[1:4]), Coded("ab", np.array([0, 0, 1])), layer.links)
    for changed in (replace(tale, mentions=merged), replace(tale, mentions=some)):
        assert added_zeros(TALE, written([changed], out)) == 0
        assert udapi_chains(out) == [chains(changed)]
    assert "1:obj\tEntity=(e1--1)\n" in out.read_text()


def test_changed_words_or_sentences_give_new_lines_and_say_so(tale, out):
    joined = replace(tale, sentence_ends=np.array([6, 14]), speakers=())
    for changed in (with_token(tale, 0, form="Ana"), joined):
        losses = write_documents([changed], out).losses
        assert any("changed words or sentences" in each for each in losses)
        (read,) = corefeat.read_corpus(out)
        assert (read.text_digest, read.sentences) == (changed.text_digest, changed.sentences)


def test_an_order_that_the_user_chose_stays(save, out):
    early = TALE.replace("= tale", "= early")
    documents = corefeat.read_corpus(save(early + TALE)).documents
    assert written(documents[::-1], out) == TALE + early


@pytest.mark.parametrize(
    ("layer", "columns", "keys"),
    [
        ("lemmas", [2], "-"),
        ("tags", [3, 4, 5], "-"),
        ("syntax", [6, 7, 8], "-"),
        ("names", [], "NE"),
    ],
)
@pytest.mark.parametrize(("file", "language"), [(FILES[1], "es"), (FILES[3], "en")])
def test_annotate_changes_only_its_layers(
    data, pipeline, save, out, file, language, layer, columns, keys
):
    text = "# newdoc".join((data / file).read_text().split("# newdoc")[:3])
    corefeat.annotate(save(text), out, pipeline=pipeline(language).nlp, layers=layer)
    assert out.read_text() != text
    assert without(out.read_text(), columns, keys) == without(text, columns, keys)


def test_a_replaced_layer_keeps_nothing_of_the_old_one(pipeline, save, out):
    conversion = corefeat.annotate(save(TALE), out, pipeline=pipeline("es").nlp)
    assert not any(each in out.read_text() for each in ("Tense", "obl:de"))
    assert "0.1\t_\t_\tPRON\t_\t_\t_\t_\t1:obj\tEntity=(e2-place-1)\n" in out.read_text()
    assert conversion.losses["words' enhanced dependencies, replaced by the basic ones"] == 1
    assert not validator_errors(out)


@pytest.mark.parametrize("zeros", [[], [(3, 3, "a", "identity", 3)]])
def test_text_without_syntax_is_valid_and_reads_back_as_such(out, zeros):
    plain = document("Go | Stop", name="a")
    bare = document("Ann met Bo | left early", (0, 1, "a"), (2, 3, "b"), *zeros)
    write_documents([plain, bare], out)
    assert not validator_errors(out, "en", level=2 if zeros else 5)
    for before, after in zip([plain, bare], corefeat.read_corpus(out), strict=True):
        assert (list(after.tokens), after.has_syntax) == (list(before.tokens), False)


def test_the_converted_sample_is_as_valid_as_its_annotation(out):
    (error,) = validator_errors(corefeat.convert("sample", out).file)
    assert "same-span-entity-mentions" in error  # the sample has one span in two entities
