import json

import pytest

import corefeat
from tests.formats.untidy import assert_damage_is_read_or_refused, assert_saving_changes_nothing

STORY = {
    "doc_key": "story_0",
    "sentences": [["The", "café", "lost", "its", "cook", "."], ["He", "misses", "it", "."]],
    "speakers": [["Ann"] * 6, ["-"] * 4],
    "clusters": [[[0, 1], [3, 3], [8, 8]], [[6, 6], [3, 4]]],
}


def lines(*records):
    return "".join(json.dumps(each, ensure_ascii=False) + "\n" for each in records)


@pytest.fixture
def read(tmp_path):
    def read(text, **options):
        (tmp_path / "a.jsonl").write_text(text, encoding="utf-8")
        return corefeat.read_corpus(tmp_path / "a.jsonl", **options)

    return read


def test_spans_include_their_end_and_count_over_the_document(read):
    (document,) = read(lines(STORY | {"language": "en", "genre": "fiction"}))
    assert [(document.text(each.span), each.entity) for each in document.mentions] == [
        ("The café", "0"),
        ("its cook", "1"),
        ("its", "0"),
        ("He", "1"),
        ("it", "0"),
    ]
    assert document.sentences == [(0, 6), (6, 10)]
    assert (document.name, document.language, document.genre) == ("story_0", "en", "fiction")
    assert list(document.speakers) == ["Ann", ""]
    assert not len(document.noun_phrases)


def test_names_and_speakers_are_optional_and_speakers_may_be_one_a_sentence(read):
    bare = {"sentences": STORY["sentences"], "clusters": []}
    corpus = read(lines(bare, bare | {"doc_key": 7, "speakers": ["Ann", 2]}))
    assert {each.name: list(each.speakers) for each in corpus} == {"a.jsonl": [], "7": ["Ann", "2"]}


def test_escaped_accents_are_composed_and_a_line_separator_ends_no_line(read):
    (document,) = read('{"sentences": [["cafe\\u0301", "a\u2028b"]], "clusters": []}')
    assert [each.form for each in document.tokens] == ["café", "a\u2028b"]


def test_whole_floats_are_positions_and_blanks_make_no_other_speaker(read):
    record = {"sentences": [["a", "b"]], "speakers": [["Bo ", "Bo"]], "clusters": [[[0.0, 1.0]]]}
    (only,) = read(lines(record))
    assert (only.mentions.spans.matrix[0, 1], only.speakers, only.oddities) == (2, ["Bo"], {})


def test_oddities_are_counted(read):
    record = {
        "sentences": [[], ["Hi", "you"]],
        "speakers": [[], ["Ann", "Bo"]],
        "clusters": [[], [[1, 1], [1, 1]]],
        "predicted_clusters": [[[0, 0]]],
        "language": "english",
    }
    (document,) = read(lines(record))
    assert document.oddities == {
        "empty sentences": 1,
        "empty clusters": 1,
        "sentences with several speakers": 1,
        "one span twice in an entity": 1,
        "unread predicted_clusters": 1,
        "languages that are not codes": 1,
    }


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (lines(STORY | {"subtoken_map": [0, 0, 1]}), "subword form"),
        (lines(STORY | {"clusters": [[[9, 10]]]}), r"\[9, 10\] does not fit the document's 10"),
        (lines(STORY | {"clusters": [[[-1, 0]]]}), "does not fit"),
        (lines(STORY | {"clusters": [[[3, 2]]]}), "does not fit"),
        (lines(STORY | {"clusters": [[[0, 1, 2]]]}), "two whole numbers"),
        (lines(STORY | {"clusters": [[[False, True]]]}), "two whole numbers"),
        (lines(STORY | {"clusters": [[0, 1]]}), "two whole numbers"),
        (lines(STORY | {"sentences": ["A cat .", "It sat ."]}), "lists of words"),
        (lines(STORY | {"speakers": [["Ann"], ["Bo"]]}), "sentence 1 has 6 words, but 1"),
        (lines(STORY | {"speakers": ["Ann"]}), "each of 2 sentences"),
        (lines(STORY | {"doc_key": ["a"]}), "doc_key must be a string"),
        ('{"sentences": [["a"]], "mention_clusters": []}', "no 'clusters' key.*mention_clusters"),
        ('{"sentences": [[101]], "clusters": []}', "a word must be a string, not 101"),
        ('{"sentences": [["\\ud800"]], "clusters": []}', "surrogate"),
        ('{"sentences": [], "clusters": []}', "no words"),
        ("{", "invalid JSON at column 2"),
        ("[]", "one JSON object"),
        pytest.param("[" * 200_000, "nest too deep", id="deep"),
        pytest.param("9" * 5000, "too long", id="long"),
    ],
)
def test_a_fault_names_its_line_and_can_be_skipped(read, line, cause):
    text = lines(STORY | {"doc_key": "good"}) + "\n" + line
    with pytest.raises(corefeat.CorefeatError, match=f"a.jsonl, line 3: .*{cause}"):
        read(text)
    corpus = read(text, skip_invalid=True)
    assert ([each.name for each in corpus], len(corpus.skipped)) == (["good"], 1)


def test_saving_changes_nothing(tmp_path):
    assert_saving_changes_nothing(lines(STORY, STORY | {"doc_key": "b"}), tmp_path / "a.jsonl")


def test_damage_is_read_or_refused(tmp_path):
    assert_damage_is_read_or_refused(lines(STORY), tmp_path / "a.jsonl")


GOLD = {"sentences": [["Ada", "fed", "her", "cat", "."], ["It", "purred", "."]]}
GOLD["clusters"] = [[[0, 0], [2, 2]], [[2, 3], [5, 5]]]
WRONG = [[[0, 0], [5, 5]]]


@pytest.fixture
def scored(tmp_path):
    def scored(*response, key=(GOLD,), load=lambda file: file):
        for name, records in (("key", key), ("response", response)):
            (tmp_path / f"{name}.jsonl").write_text(lines(*records))
        result = corefeat.score(tmp_path / "key.jsonl", load(tmp_path / "response.jsonl"))
        return result.scores.loc["muc", "f1"], result.scores.loc["mentions", "recall"]

    return scored


@pytest.mark.parametrize("name", ["predicted_clusters", "pred_clusters", "systemClusters"])
def test_a_response_is_scored_by_its_predictions_and_a_key_by_its_clusters(scored, name):
    both = GOLD | {name: WRONG}
    assert scored(both) == scored(both, key=[both]) == (0, 0.5)
    assert scored(both, load=corefeat.read_corpus) == (0, 0.5)
    assert scored(GOLD | {name: []}) == (0, 0)
    assert scored(GOLD | {"clusters": [], name: GOLD["clusters"]}) == (1, 1)
    assert scored({"sentences": GOLD["sentences"], name: GOLD["clusters"]}) == (1, 1)


def test_other_keys_beside_a_systems_clusters_do_no_harm(scored):
    others = {"gold_clusters": GOLD["clusters"], "cluster_texts": [["Ada", "It"]]}
    assert scored(GOLD | others | {"clusters": WRONG}) == (0, 0.5)


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ({"span_clusters": WRONG}, 'line 1: the system\'s clusters may be under "span_clusters"'),
        ({"predictions": {"a": WRONG}}, 'may be under "predictions"'),
        ({"pred_clusters": [], "predicted_clusters": []}, '"pred_clusters" or "predicted_'),
        ({"predicted_clusters": None}, "predicted_clusters must be a list"),
        ({"predicted_clusters": WRONG, "subtoken_map": [0]}, "subword form"),
        ({"sentences": [["[CLS]", "A", "##da", "fed", "her", "cat", ".", "[SEP]"]]}, "subword"),
    ],
)
def test_doubtful_predictions_are_refused_by_name(scored, more, cause):
    with pytest.raises(corefeat.CorefeatError, match=cause):
        scored(GOLD | more)


def test_gold_clusters_never_stand_in_for_missing_predictions(scored):
    a, b = GOLD | {"doc_key": "a"}, STORY | {"doc_key": "b"}
    with pytest.raises(corefeat.CorefeatError, match="predicted clusters for a, but not for b"):
        scored(a | {"predicted_clusters": WRONG}, b, key=[a, b])


def test_one_file_can_be_the_key_and_both_responses(tmp_path):
    (file := tmp_path / "a.jsonl").write_text(lines(GOLD | {"predicted_clusters": WRONG}))
    result = corefeat.score(file, file, against=file)
    assert result.scores.loc["muc", "f1"] == result.against.loc["muc", "f1"] == 0
