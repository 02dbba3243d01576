"""The web page in Chromium, by mouse and keyboard."""

import json

import pytest

import corefeat
from tests.explorer.browser import SETTLE, Browser
from tests.text.conftest import STORY

MARKUP = ["</script>", "<!--", "<img/src=x>", "&amp;"]
CORPUS = [
    {
        "doc_key": '"><b>story</b>',
        "sentences": [["She", "met", "Bob", "."], ["He", "typed", *MARKUP, "Ann", "her"]],
        "clusters": [[[0, 0], [10, 10], [11, 11]], [[2, 2], [4, 4]], [[6, 8]]],
    },
    {"doc_key": "other", "sentences": [["Rain", "."]], "clusters": []},
]
TYPED = """all(".sentence").map(line => [...line.querySelectorAll(".word:not(.zero), .gap")]
  .map(each => each.textContent).join(""))"""


@pytest.fixture(scope="module")
def browser(program, tmp_path_factory):
    browser = Browser(program("chromium"), tmp_path_factory.mktemp("browser"))
    yield browser
    browser.close()


def page_of(records, folder):
    lines = (json.dumps(each | {"language": "en"}) + "\n" for each in records)
    (file := folder / "in.jsonl").write_text("".join(lines))
    return corefeat.convert(file, folder / "out.html").file.read_text(encoding="utf-8")


def test_following_chains_in_a_corpus(browser, tmp_path):
    browser.open(page_of(CORPUS, tmp_path))
    assert browser.texts("option") == [each["doc_key"] for each in CORPUS]
    assert browser.texts(".word") == [w for each in CORPUS[0]["sentences"] for w in each]
    assert not browser.texts("img, b")
    assert len(browser.requests) == 1
    assert browser.texts(".title") == ["Ann", "Bob"]
    browser.click(".word", 4)
    assert browser.texts(".word.in-predicted") == ["Bob", "He"]
    assert browser.texts("[aria-current=true] .title") == ["Bob"]
    assert browser.texts(".place") == ["Chain 2: 2 of 2"]
    browser.click(".title", 1)
    assert not browser.texts(".selected")
    browser.click(".title")
    browser.click(".next")
    assert browser.texts(".word.selected") == ["Ann"]
    browser.press("n", "n")
    assert browser.texts(".word.selected") == ["her"]
    browser.press("Escape")
    assert not browser.texts(".selected, .in-predicted")

    shown = 'all(".text .tag").filter(each => each.offsetWidth).length'
    assert browser.run(shown) == 5
    browser.click(".singletons")
    assert browser.run(shown) == 6
    browser.click(".filter")
    browser.send("Input.insertText", text="bo")
    assert browser.texts(".title") == ["Bob"]
    browser.run('all(".documents")[0].focus()')
    browser.press("ArrowDown")
    assert browser.texts(".word") == ["Rain", "."]
    assert browser.texts(".entities") == ["No chains."]


def test_a_long_text_is_drawn_only_where_it_is_read(browser, tmp_path):
    sentences, last = [["It", "rains", "."]] * 20_000, 3 * 19_999
    record = {"sentences": sentences, "clusters": [[[0, 0], [last, last]]]}
    browser.open(page_of([record], tmp_path))
    browser.click(".word")
    browser.press("n")
    browser.run(SETTLE)
    assert 0 < browser.run('all(".word.selected")[0].getBoundingClientRect().top') < 1200
    assert browser.run('all(".word.selected")[0].position') == last
    assert browser.run('all(".word").length') < 3000


def test_text_keeps_its_spacing_and_paragraphs(browser, resolver, spanish):
    paragraphs = STORY.strip().split("\n\n")
    paragraphs[1] = "\t" + paragraphs[1].replace(". ", ".  ").replace("cabo ", "cabo\n")
    paragraphs.append(" ".join(MARKUP))
    text = "\n\n\n".join(paragraphs).replace("\n", "\r\n")
    browser.open(resolver.resolve_text(text, pipeline=spanish).html())
    assert browser.run(TYPED) == paragraphs
    assert browser.texts(".zero")
    spacing = 'getComputedStyle(all(".gap")[0]).whiteSpace'
    assert browser.run(spacing) == "pre-wrap"
    browser.click(".breaks")
    assert browser.run(spacing) == "normal"

    browser.open(resolver.resolve_text("", pipeline=spanish).html())
    assert browser.texts("h1") == ["The text is empty"]
