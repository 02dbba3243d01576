import json
import sys

import pytest

import corefeat
from corefeat.annotation import draft_of, load_pipeline
from corefeat.annotation.names import with_agreed_names
from corefeat.annotation.tokenised import PIECE
from corefeat.corpus import open_corpus


def jsonlines(folder, sentences, clusters=()):
    file = folder / "story.jsonl"
    file.write_text(json.dumps({"doc_key": "a", "sentences": sentences, "clusters": clusters}))
    return file


def dev_documents(name, count):
    source = open_corpus(name)
    return source.read((source.part(None, "dev") if source.outline.split else source.names)[:count])


def chains(document):
    return sorted((each.span[:2], each.entity) for each in document.mentions)


def test_a_bare_corpus_gains_every_layer_and_keeps_its_chains(cli, model_path, tmp_path):
    sentences = [
        ["Mary", "Smith", "lives", "in", "Paris", "."],
        ["She", "loves", "her", "dogs", "."],
    ]
    file, out = jsonlines(tmp_path, sentences, [[[0, 1], [6, 6], [8, 8]]]), tmp_path / "a.conllu"
    printed = cli("annotate", file, "-o", out, "--pipeline", model_path("en"))
    assert "1 document, 3 mentions and 1 entity " in printed
    (document,) = corefeat.read_corpus(out)
    mary, _, lives, _, paris, _, she, _, her, dogs, _ = document.tokens
    assert (mary.name_type, paris.name_type) == ("person", "location")
    assert (lives.lemma, dogs.number, she.gender) == ("live", "plural", "feminine")
    assert (her.word_type, her.possessor_gender) == ("possessive", "feminine")
    assert list(document.relations)[:6] == ["nsubj", "flat", "root", "case", "obl", "punct"]
    assert [each.span[:3] for each in document.mentions] == [(0, 2, 0), (6, 7, 6), (8, 9, 8)]


def test_lemmas_alone_are_written(pipeline, tmp_path):
    file, out = jsonlines(tmp_path, [["The", "dogs", "barked"]]), tmp_path / "a.conllu"
    corefeat.annotate(file, out, pipeline=pipeline("en"), layers="lemmas", language="en")
    assert [each.lemma for each in corefeat.read_corpus(out)[0].tokens] == ["the", "dog", "bark"]


@pytest.mark.parametrize("text", ["", "\ufeff \r\n"])
def test_empty_text_needs_no_language(tmp_path, text):
    (file := tmp_path / "empty.txt").write_bytes(text.encode())
    done = corefeat.annotate(file, tmp_path / "a.conllu")
    assert (done.file.read_bytes(), done.losses) == (b"", {"texts without words, left out": 1})


def test_a_name_gets_its_commonest_specific_type():
    kinds = ["other", "other", "other", "location", "person", "person"]
    tokens = [corefeat.Token("Bath", "Bath", "PROPN", name_type=each) for each in kinds]
    tokens += [corefeat.Token("Bath", "bath", "NOUN"), tokens[0]._replace(form="Emma")]
    assert [each.name_type for each in with_agreed_names(tokens)] == [*["person"] * 6, "?", "other"]


def test_white_space_is_no_token(pipeline):
    doc = pipeline("en").nlp("\n\n Ann  sings.\n\n\nShe is\there. ")
    draft, places = draft_of(doc)
    assert [each.form for each in draft.tokens] == ["Ann", "sings", ".", "She", "is", "here", "."]
    assert [doc[each].text for each in places] == [each.form for each in draft.tokens]
    assert draft.sentence_ends == [3, 7]
    assert draft_of(pipeline("en").nlp(" \n")).draft.tokens == []


@pytest.mark.parametrize(
    ("name", "count", "least"),
    [("ontogum", 2, 0.8), ("ancora-es", 4, 0.75), ("cdt", 8, 0.65), ("openboek", 1, 0.55)],
)
def test_real_corpora_keep_their_own_and_get_trees_like_theirs(data, pipeline, name, count, least):
    corpus, attached = dev_documents(name, count), []
    for own, parsed in zip(corpus, pipeline(corpus.language).annotate(corpus), strict=True):
        assert parsed.text_digest == own.text_digest
        assert parsed.source_digest != own.source_digest
        assert (parsed.sentences, chains(parsed)) == (own.sentences, chains(own))
        assert (list(parsed.speakers), parsed.genre) == (list(own.speakers), own.genre)
        assert all(s.start <= s.head < s.end for s in parsed.mentions.spans if s.start < s.end)
        same = zip(own.governors == parsed.governors, own.tokens, strict=True)
        attached += [is_same for is_same, token in same if token.pos != "PUNCT"]
    assert least < sum(attached) / len(attached) < 1


def test_spanish_multiwords_and_dropped_subjects(pipeline, tmp_path):
    words = [
        ["Ana_Gil", "llegó", "del", "norte", "a_pesar_de", "todo", "."],
        ["Tenía", "frío", "."],
    ]
    corpus = corefeat.read_corpus(jsonlines(tmp_path, words), language="es")
    (document,) = pipeline("es").annotate(corpus)
    name = document.tokens[0]
    assert (name.form, name.pos, name.name_type) == ("Ana_Gil", "PROPN", "person")
    assert document.tokens[4].pos == "ADP"
    assert [each.head for each in document.noun_phrases if each.start == each.end] == [7]


@pytest.mark.parametrize(
    ("layer", "fields"),
    [("lemmas", {"lemma", "senses"}), ("names", {"name_type"}), ("syntax", set())],
)
def test_a_layer_changes_nothing_else(pipeline, layer, fields):
    own = corefeat.read_corpus("sample")[0]
    (mixed,) = pipeline("es").annotate([own], [layer])
    pairs = list(zip(own.tokens, mixed.tokens, strict=True))
    changed = {f for a, b in pairs for f in a._fields if getattr(a, f) != getattr(b, f)}
    assert changed <= fields
    assert bool(changed) == bool(fields)
    assert (list(own.relations) != list(mixed.relations)) == (layer == "syntax")


@pytest.mark.parametrize("layers", ["lemmas", "names"])
def test_word_senses_are_counted_as_lost_once(pipeline, tmp_path, layers):
    own = corefeat.read_corpus("sample", documents=["faro"])
    done = corefeat.annotate(own, tmp_path / "a.conllu", pipeline=pipeline("es"), layers=layers)
    assert done.losses["word senses, left out"] == sum(bool(t.senses) for t in own[0].tokens)


def test_a_long_document_without_sentences_is_given_some(pipeline, tmp_path):
    words = ["The", "dog", "barked", "at", "a", "cat", "."] * (PIECE // 5)
    (document,) = pipeline("en").annotate(corefeat.read_corpus(jsonlines(tmp_path, [words])))
    assert document.sentence_ends.tolist() == list(range(7, len(words) + 1, 7))


def test_odd_tokens_are_kept(pipeline, tmp_path):
    words = [["_", "a b", "-LRB-", "__x__", "“", "…"], ["."], ["the", "end"]]
    corpus = corefeat.read_corpus(jsonlines(tmp_path, words), language="en")
    (document,) = pipeline("en").annotate(corpus)
    assert document.text_digest == corpus[0].text_digest
    assert list(document.relations).count("root") == len(words)


def test_most_features_vary_on_litbank_once_it_is_annotated(data, model_path, tmp_path):
    names, file = open_corpus("litbank").names[:3], tmp_path / "litbank.conllu"
    corefeat.annotate("litbank", file, pipeline=model_path("en"), documents=names)
    features = [each.name for each in corefeat.list_features("paper")]
    before, after = (
        (
            corefeat.pair_table(corpus, mentions="annotated")[features].nunique(dropna=False) > 1
        ).sum()
        for corpus in (corefeat.read_corpus("litbank", documents=names), file)
    )
    assert before < 35 <= after <= len(features) == 47


def test_missing_spacy_gets_the_commands_that_install_it(cli, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "spacy", None)
    message = cli.error("annotate", "sample", "-o", tmp_path / "a.conllu")
    assert "pip install spacy" in message
    assert "python -m spacy download es_core_news_md" in message


def test_models_that_will_not_do(cli, model_path, tmp_path):
    danish = model_path("da")
    import spacy

    spacy.blank("es").to_disk(tmp_path / "blank")
    (tmp_path / "broken").mkdir()
    (tmp_path / "empty").mkdir()
    (tmp_path / "broken/config.cfg").write_text("nonsense")
    for model, cause in [
        ("es_core_news_xl", "python -m spacy download es_core_news_xl"),
        (tmp_path / "empty", "nor a folder with one's config.cfg"),
        ("numpy", "cannot load this as a model"),
        (tmp_path / "broken", "cannot load this as a model"),
        (tmp_path / "blank", "has no parser"),
        (danish, "is for the language da, but the text is in es"),
    ]:
        assert cause in cli.error(
            "annotate", "sample", "-o", tmp_path / "a.conllu", "--pipeline", model
        )
    assert not (tmp_path / "a.conllu").exists()


def test_settings_that_will_not_do(cli, tmp_path):
    command = "annotate", "sample", "-o", tmp_path / "a.conllu", "--layers"
    assert "unknown layer 'trees'" in cli.error(*command, "trees")
    assert "at least one layer" in cli.error(*command, "")
    for language, cause in [("fi", "name one for fi"), ("und", "could not be told")]:
        with pytest.raises(corefeat.CorefeatError, match=cause):
            load_pipeline(None, language)
