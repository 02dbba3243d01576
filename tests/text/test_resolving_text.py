import io
import json
import re
import textwrap
from dataclasses import replace
from unicodedata import normalize

import pytest
import udapi
from hypothesis import given, settings
from hypothesis import strategies as st

import corefeat
from corefeat.annotation import load_pipeline
from corefeat.text.parsing import Parser
from tests.text.conftest import STORY

ENGLISH = "The keeper said that it was the end of the light, and he went to the top of the tower."


@pytest.fixture
def run(model, spanish, monkeypatch):
    """The start of a command. The usual spaCy model seems to be installed."""
    monkeypatch.setattr("corefeat.annotation.loading._load", lambda _: spanish.nlp)
    monkeypatch.setattr("corefeat.text.language._last_loaded", load_pipeline)
    return "resolve", model, "--jobs", 1


def records(file):
    return [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]


def plain(text):
    return " ".join(normalize("NFC", re.sub(r"-\s+", "-", text)).split())


@settings(max_examples=15)
@given(
    st.sampled_from(["", "\ufeff", "\ufeff \n\n"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from([" ", "\t", " \xa0"]),
    st.sampled_from(["NFC", "NFD"]),
    st.integers(20, 100),
    st.integers(2, 5),
)
def test_however_it_is_typed_the_chains_are_the_same(
    resolver, spanish, opening, end, space, form, width, breaks
):
    paragraphs = (end.join(textwrap.wrap(each, width)) for each in STORY.split("\n\n"))
    text = opening + normalize(form, (end * breaks).join(paragraphs).replace(" ", space))
    typed, clean = (resolver.resolve_text(each, pipeline=spanish) for each in (text, STORY))
    assert list(typed.document.tokens) == list(clean.document.tokens)
    assert typed.document.sentences == clean.document.sentences
    assert len(clean.chains) < len(clean.document.mentions)
    for found, wanted in zip(typed.chains, clean.chains, strict=True):
        assert [plain(text[a:b]) for a, b, _ in found] == [each.text for each in wanted]
        assert all(text[a:b] == own == own.strip() for a, b, own in found)


@given(st.text(max_size=40))
@settings(max_examples=40)
def test_any_string_is_parsed_and_its_tokens_lie_in_order(spanish, text):
    document = Parser(spanish).parse(text, "any")
    edges = [0, *document.typed.offsets.ravel().tolist(), len(text)]
    assert edges == sorted(edges)
    assert not any(each.isprintable() and each != " " for each in "".join(document.typed.gaps()))


def test_mentions_are_the_documents_and_dropped_subjects_stand_by_their_verbs(resolver, spanish):
    resolved = resolver.resolve_text(STORY, pipeline=spanish.nlp)
    document = resolved.document
    assert max(map(len, resolved.chains)) > 1
    for excerpts, spans in zip(resolved.chains, document.mentions.chains(), strict=True):
        for (start, _, text), span in zip(excerpts, spans, strict=True):
            assert text.replace(" ", "") == document.text(span).replace(" ", "")
            assert text or STORY.startswith(document.tokens[span.head].form, start)
    found = [each for chain in resolved.chains for each in chain]
    assert (STORY.index("Subía"),) * 2 + ("",) in found
    assert "∅" in repr(resolved)
    with pytest.raises(TypeError, match="resolve_text"):
        resolver.resolve(STORY)


def test_predicted_mentions_in_texts_with_few_or_none(spanish, caplog):
    resolver = corefeat.train(
        "sample", mentions="predicted", params={"rounds": 5}, threshold=0.1, jobs=1
    )
    caplog.clear()
    for text in ("", "\n", ".", "😀", "Y", "¡Ay!"):
        assert resolver.resolve_text(text, pipeline=spanish, singletons=False).chains == []
    chains = resolver.resolve_text(STORY, pipeline=spanish, singletons=True).chains
    assert "María Núñez" in [each.text for chain in chains for each in chain]
    assert not caplog.text


def test_a_text_beyond_spacys_limit(resolver, spanish, monkeypatch):
    monkeypatch.setattr("corefeat.text.cleaning.LONGEST_PIECE", 200)
    monkeypatch.setattr(spanish.nlp, "max_length", 200)
    text = " ".join(STORY.split()) * 3
    document = resolver.resolve_text(text, pipeline=spanish).document
    assert [text[a:b] for a, b in document.typed.offsets] == [t.form for t in document.tokens]
    assert document.typed.paragraph_starts.tolist() == [0]


@pytest.mark.parametrize("encoding", [None, "utf-16"])
def test_jsonlines_offsets_count_the_files_characters(cli, run, story, encoding):
    text = "\ufeff" + normalize("NFD", STORY).replace("\n", "\r\n")
    story.write_bytes(text.encode(encoding or "utf-8"))
    cli(
        *run,
        story,
        "-o",
        out := story.with_suffix(".jsonl"),
        *["--encoding", encoding] * bool(encoding),
    )
    (record,) = records(out)
    assert record["text"] == text
    mentions = [each for chain in record["chains"] for each in chain]
    assert all(text[each["start"] : each["end"]] == each["text"] for each in mentions)
    offsets = record["offsets"]
    assert {(offsets[a][0], offsets[b][1]) for c in record["clusters"] for a, b in c} == {
        (each["start"], each["end"]) for each in mentions if each["text"]
    }
    assert len(corefeat.read_corpus(out)[0].mentions) > 10


def test_conllu_gives_udapi_the_text_and_the_chains(cli, run, story, resolver, spanish):
    cli(*run, story, "-o", out := story.with_suffix(".conllu"))
    read = udapi.Document(str(out))
    assert all(each.text == each.compute_text() for each in read.trees)
    assert "".join(" \n"[bool(t.newpar)] + t.text for t in read.trees).split("\n")[1:] == [
        each.strip() for each in STORY.split("\n\n")
    ]
    for node in read.nodes:
        assert STORY[slice(*map(int, node.misc["TokenRange"].split(":")))] == node.form
    chains = resolver.resolve_text(STORY, pipeline=spanish).chains
    assert sorted(len(each.mentions) for each in read.coref_entities) == sorted(map(len, chains))


def test_a_folder_and_standard_input(cli, run, story, monkeypatch, caplog):
    folder = story.parent
    (folder / "more").mkdir()
    (folder / "more/short.TXT").write_text("Ana canta.")
    (folder / "blank.txt").write_text(" \n")
    (folder / "photo.png").write_bytes(b"\x89PNG\0")
    said = cli(*run, folder, "-o", out := folder / ".hidden/out.jsonl")
    assert [each["doc_key"] for each in records(out)] == ["more/short.TXT", "story.txt"]
    assert "1  texts without words" in said
    assert "photo.png" in caplog.text
    chains = records(out)[1]["chains"]
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(story.read_bytes())))
    cli(*run, "-", "-o", out)
    assert [(each["doc_key"], each["chains"]) for each in records(out)] == [("stdin", chains)]


@pytest.mark.parametrize("text", ["", "\ufeff", " \r\n\t\n"])
def test_empty_text_gives_an_empty_result(cli, run, story, resolver, text):
    assert resolver.resolve_text(text).chains == []
    story.write_bytes(text.encode())
    for suffix in (".jsonl", ".conllu", ".conll"):
        assert "0 mentions" in cli(*run, story, "-o", out := story.with_suffix(suffix))
        assert out.read_bytes() == b""


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (b"PK\x03\x04\0\0", [], "story.txt: this is a binary file"),
        (b"\x89PNG\r\n\0", ["--encoding", "latin-1"], "this is a binary file"),
        (b"%PDF-1.4\n", [], "this is a binary file"),
        ("Hola.\nAdiós".encode("latin-1"), [], "story.txt, line 2: this is not UTF-8 text"),
        (b"\0", ["--skip-invalid"], "nothing could be read"),
        (ENGLISH.encode(), [], "the model is for the language es, but story.txt seems to be in en"),
        (b"Hej", ["--language", "da"], "the model is for the language es, but --language says da"),
        (b"Hola", ["--mentions", "annotated"], "Use a model trained with --mentions predicted"),
    ],
)
def test_bad_input(cli, run, story, content, options, message):
    story.write_bytes(content)
    assert message in cli.error(*run, story, "-o", out := story.with_suffix(".html"), *options)
    assert not out.exists()


def test_what_counts_as_text(cli, run, story, tmp_path):
    out = tmp_path / "out.jsonl"
    assert "is the corpus" in cli.error(*run, story, "-o", story, "--to", "html")
    odd = story.rename(tmp_path / "a.log")
    assert "--format text" in cli.error(*run, odd, "-o", out)
    cli(*run, odd, "-o", out, "--format", "TEXT")
    assert records(out)[0]["text"] == STORY
    corefeat.convert("sample", story, to="conllu", documents=["faro"])
    cli(*run, story, "-o", out)
    assert "text" not in records(out)[0]


def test_languages(resolver, pipeline):
    options = {"pipeline": pipeline("es"), "language": "es-ES", "singletons": True}
    assert resolver.resolve_text(ENGLISH, **options).chains
    with pytest.raises(corefeat.CorefeatError, match="en_core_web_md is for the language en"):
        resolver.resolve_text(STORY, pipeline=pipeline("en"))
    settings = resolver.card.settings.model_copy(update={"mentions": "semeval"})
    other = replace(resolver, card=resolver.card.model_copy(update={"settings": settings}))
    with pytest.raises(corefeat.CorefeatError, match="the semeval policy takes its mentions from"):
        other.resolve_text(STORY)


def test_a_foreign_text_can_be_skipped(resolver, spanish, tmp_path):
    (folder := tmp_path / "texts").mkdir()
    (folder / "ours.txt").write_text(STORY, encoding="utf-8")
    (folder / "foreign.txt").write_text(ENGLISH, encoding="utf-8")
    out = tmp_path / "out.jsonl"
    done = corefeat.resolve(resolver, folder, out, pipeline=spanish, skip_invalid=True)
    assert [each["doc_key"] for each in records(out)] == ["ours.txt"]
    assert "seems to be in en" in done.skipped["foreign.txt"]


def test_annotate_takes_text(cli, run, story):
    cli("annotate", story, "-o", parsed := story.with_suffix(".conllu"))
    (document,) = corefeat.read_corpus(parsed)
    assert (document.language, len(document.mentions)) == ("es", 0)
    assert "María Núñez" in map(document.text, document.noun_phrases)
    assert "--layers" in cli.error("annotate", story, "-o", parsed, "--layers", "tags")
    story.write_text(ENGLISH)
    assert "seems to be in en" in cli.error("annotate", story, "-o", parsed, "--pipeline", "any")


def test_a_corpus_without_syntax_is_annotated_on_the_way(cli, run, tmp_path):
    bare = corefeat.convert("sample", tmp_path / "bare.jsonl", documents=["faro", "pozo"]).file
    cli(*run, bare, "-o", out := tmp_path / "out.conllu")
    for before, after in zip(*map(corefeat.read_corpus, (bare, out)), strict=True):
        assert before.text_digest == after.text_digest
        assert after.has_coreference


def test_without_a_pipeline_the_error_says_what_to_install(cli, model, tmp_path, monkeypatch):
    monkeypatch.setattr("corefeat.annotation.loading.find_spec", lambda _: None)
    bare = corefeat.convert("sample", tmp_path / "bare.jsonl", documents=["faro"]).file
    message = cli.error("resolve", model, bare, "-o", tmp_path / "out.conllu")
    assert re.search("has no syntax.*spacy download es_core_news_md", message)
