import json

import pytest

import corefeat
from corefeat.conversion import write_documents
from corefeat.document import Edge
from corefeat.languages import profile_of
from tests.conversion.chains import chains, document, read_by_udapi, udapi_chains

RICH = document(
    "Ann met Bo | left early , tired | Both are cooks , I hear , of note",
    (0, 1, "ann", "identity", None, (), {"type": "person", "note": "a-b (c)"}),
    (2, 3, "bo", "identity", None, (), {"bridge": "ann:set"}),
    (3, 3, "ann", "identity", 3),
    (7, 8, "both"),
    (9, 16, "both", "predication", 9, [(9, 10), (14, 16)]),
    name="nw/tale:2",
    speakers=["Mary Ann", "", "Bo"],
    genre="news",
    split_antecedents={"both": ["ann", "bo"]},
    edges=[Edge(2, 0, "coref"), Edge(1, 0, "assoc")],
)


def rows(file):
    return [line.split("\t") for line in file.read_text().splitlines() if "\t" in line]


def test_udapi_finds_all_that_corefud_can_say(tmp_path):
    conversion = write_documents([RICH], tmp_path / "a.conllu")
    ann, bo, both = read_by_udapi(conversion.file).coref_entities
    zero = ann.mentions[1].head
    assert (ann.etype, zero.ord, zero.deps[0]["parent"].form) == ("person", 0.1, "left")
    assert both.split_ante == [ann, bo]
    assert [(each.target, each.relation) for each in bo.mentions[0].bridging] == [(ann, "set")]
    assert [each.form for each in both.mentions[1].words] == ["cooks", "of", "note"]
    assert both.mentions[1].other["CorefType"] == "pred"
    words = {" ".join(row[2:8]) for row in rows(conversion.file) if "." not in row[0]}
    assert words == {"_ X _ _ 0 root", "_ X _ _ 1 dep"}
    assert conversion.losses == {
        "one-to-one links, kept only as chains": 1,
        "bridging and other links between entities, left out": 1,
    }


def test_conllu_reads_back_with_its_attributes_and_metadata(tmp_path):
    (read,) = corefeat.read_corpus(write_documents([RICH], tmp_path / "a.conllu").file)
    assert (read.name, read.language, read.genre) == ("nw/tale:2", "en", "news")
    assert list(read.speakers) == ["Mary Ann", "", "Bo"]
    assert read.mentions.attributes[0] == {"type": "person", "note": "a-b (c)"}
    assert read.mentions.split_antecedents == {"e3": ["e1", "e2"]}
    assert list(read.mentions.links) == list(RICH.mentions.links)


def test_conllu_keeps_the_samples_words_syntax_and_heads(tmp_path):
    corpus = corefeat.read_corpus("sample")
    conversion = corefeat.convert(corpus, tmp_path / "a.conllu")

    def analysis(document):
        completed = map(profile_of("es").completed, document.tokens)
        words = [(*each[:6], each.possessor_number) for each in completed]
        heads = sorted(each[:3] for each in document.mentions.spans if each.start < each.end)
        names = [each.name_type for each in document.tokens if each.name_type not in ("?", "other")]
        return document.name, words, document.governors.tolist(), heads, names

    assert list(map(analysis, corefeat.read_corpus(conversion.file))) == list(map(analysis, corpus))
    entities = read_by_udapi(conversion.file).coref_entities
    assert len(entities) == corefeat.corpus_stats(corpus)["entities"]
    assert sum(len(each.split_ante) > 1 for each in entities) == 11


def test_a_mention_across_sentences_joins_them_under_one_root(tmp_path):
    crossing = document(
        "Go on | Stop it | Then",
        (1, 3, "a"),
        governors=[0, 0, 2, 2, 4],
        relations=["root", "advmod", "root", "obj", "root"],
        speakers=["Ann", "Bo", "Bo"],
    )
    conversion = write_documents([crossing], tmp_path / "a.conllu")
    assert [row[6] for row in rows(conversion.file)] == ["0", "1", "1", "3", "0"]
    assert udapi_chains(conversion.file) == [chains(crossing)]
    assert conversion.losses == {
        "sentence breaks inside a mention, left out": 1,
        "changes of speaker inside a mention, left out": 1,
        "further roots of a sentence, attached to its first": 1,
    }


def test_interleaved_discontinuous_mentions_of_an_entity_lose_the_second_gap(tmp_path):
    outer = (0, 7, "a", "identity", None, [(0, 1), (6, 7)])
    inner = (2, 5, "a", "identity", None, [(2, 3), (4, 5)])
    conversion = write_documents([document("a b c d e f g", outer, inner)], tmp_path / "a.conllu")
    assert udapi_chains(conversion.file) == [[[((0, 1), (6, 7)), ((2, 5),)]]]
    assert list(conversion.losses.values()) == [1]


@pytest.mark.parametrize(
    ("extension", "second", "kept"),
    [("conllu", 1, 1), ("conllu", 2, 2), ("conll", 1, 1), ("conll", 2, 1), ("jsonl", 1, 2)],
)
def test_brackets_cannot_hold_crossing_mentions_of_one_entity(tmp_path, extension, second, kept):
    crossing = document("a b c d", (0, 3, "a"), (second, 4, "a"))
    conversion = write_documents([crossing], tmp_path / f"a.{extension}")
    assert (conversion.mentions, sum(conversion.losses.values())) == (kept, 2 - kept)


FLAT_LOSSES = {
    "zero mentions, left out": 1,
    "predicates and discourse deictics, written as identity": 1,
    "discontinuous mentions, written with their gaps filled": 1,
    "split antecedents, left out": 1,
    "mentions' attributes, left out": 2,
    "one-to-one links, kept only as chains": 1,
    "bridging and other links between entities, left out": 2,
}


def test_conll2012_has_twelve_columns_and_parts(tmp_path):
    conversion = write_documents([RICH], tmp_path / "a.conll")
    assert conversion.file.read_text().startswith("#begin document (nw/tale); part 002\n")
    assert " ".join(rows(conversion.file)[0]) == "nw/tale 2 0 Ann - * - - - Mary_Ann * (0)"
    assert corefeat.read_corpus(conversion.file)[0].name == RICH.name
    assert conversion.losses == FLAT_LOSSES | {
        "speakers, written with _ for spaces": 1,
        "documents' genres, left out": 1,
    }


def test_jsonlines_has_inclusive_ends_and_a_speaker_for_each_word(tmp_path):
    conversion = write_documents([RICH], tmp_path / "a.jsonl")
    record = json.loads(conversion.file.read_text())
    assert record["clusters"] == [[[0, 0]], [[2, 2]], [[7, 7], [9, 15]]]
    assert record["speakers"][:2] == [["Mary Ann"] * 3, ["-"] * 4]
    assert conversion.losses == FLAT_LOSSES
