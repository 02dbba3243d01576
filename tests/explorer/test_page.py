"""The explorer in Chromium, by mouse and keyboard."""

import json
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from scipy.special import logit

import corefeat
from corefeat.chains.decoding import Decoding, chosen_links
from corefeat.chains.links import Links
from corefeat.explorer import explore
from corefeat.features.batch import Batch
from corefeat.learners.choice import Learner
from corefeat.learners.linking import fit_linker
from corefeat.mentions.build import find_mentions
from corefeat.pairs.sampling import sample_pairs
from tests.explorer.browser import SETTLE, Browser

MARKUP = ["</script>", "<!--", "<img/src=x>", "</template>", "&amp;"]
STORY = {
    "doc_key": "<b>story</b>",
    "language": "en",
    "sentences": [
        ["Ann", "met", "Bob", "in", "New_York", "."],
        ["She", "saw", "him", "."],
        ["He", "typed", *MARKUP],
        ["There", "Ann", "slept", "."],
    ],
    "speakers": ["<i>A</i>", "<i>A</i>", "B", "B"],
    "clusters": [
        [[0, 0], [6, 6], [18, 18]],
        [[2, 2], [8, 8], [10, 10]],
        [[4, 4], [17, 17]],
        [[12, 14]],
        [[13, 16]],
    ],
}
ANN, BOB, NEW_YORK, SHE, HIM, HE, CODE, CROSSING, THERE, ANN_AGAIN = range(10)
SCORES = {
    (ANN, SHE): 0.9,
    (BOB, HIM): 0.4,
    (SHE, HIM): 0.7,
    (BOB, HE): 0.35,
    (HIM, HE): 0.2,
    (CODE, CROSSING): 0.6,
    (NEW_YORK, THERE): np.nan,
    (SHE, ANN_AGAIN): 0.8,
    (THERE, ANN_AGAIN): 0.55,
}
NOTE = {"doc_key": "note", "sentences": [["Cy", "hurt", "himself"]], "clusters": [[[0, 0], [2, 2]]]}


@pytest.fixture(scope="module")
def browser(program, tmp_path_factory):
    browser = Browser(program("chromium"), tmp_path_factory.mktemp("browser"))
    yield browser
    browser.close()


def page(*explorers):
    head = '<!DOCTYPE html><meta charset="utf-8"><style>button, table { display: none }</style>'
    return head + "".join(each.html() for each in explorers)


def by_hand(folder, records, scores, decoder="best"):
    """An explorer of some scores. The six mentions before each are candidates, but for a NaN."""
    (file := folder / "texts.jsonl").write_text("\n".join(map(json.dumps, records)))
    data = find_mentions(list(corefeat.read_corpus(file, language="en")), "annotated")
    (distance,) = corefeat.list_features("MENTION_DIST")
    features = [replace(distance, definition=MARKUP[0])]
    batch = Batch.of(features, data.mentions, sample_pairs(data, "all", 0, window=6).whole())
    pairs = zip(batch.m1.tolist(), batch.m2.tolist(), strict=True)
    links = Links(batch.m1, batch.m2, np.array([scores.get(pair, 0.01) for pair in pairs]))
    candidates = np.flatnonzero(~np.isnan(links.score))
    batch, links = batch.take(candidates), links.take(candidates)
    chosen = chosen_links(links, data.mentions.kind.codes, Decoding.at(decoder, 0.5))
    return explore(data, features, SimpleNamespace(), [batch], links, chosen, 1)


@pytest.fixture
def story(browser, tmp_path):
    browser.open(page(by_hand(tmp_path, [STORY, NOTE], SCORES)))
    return browser


def learned(parts, learner, **options):
    (training, pairs), (data, batch) = parts
    linker = fit_linker(learner, [pairs], 0, 1, **options)
    links = linker.links([batch], 1)
    chosen = chosen_links(links, data.mentions.kind.codes, Decoding.at("best", 0.2))
    features = corefeat.list_features("paper")
    return explore(data, features, linker, [batch], links, chosen, 1, training)


def decision(browser):
    """The outcome, the mentions that the panel quotes, and their scores."""
    (outcome,) = browser.texts(".outcome")
    return [outcome[1:], *browser.texts(".quotation q, .score b")]


def test_errors_are_counted_and_ranked(tmp_path):
    errors = by_hand(tmp_path, [STORY, NOTE], SCORES).errors
    assert errors["count"].is_monotonic_decreasing
    assert errors.groupby("error")["count"].sum().to_dict() == {
        "missed link": 2,
        "wrong entity": 1,
        "false anaphor": 1,
        "missed, no candidate": 1,
    }


def test_the_text_shows_both_layers_and_stays_text(story):
    story.click(".singletons")
    assert story.texts(".text .word") == [word for each in STORY["sentences"] for word in each]
    assert story.texts(".speaker, .name") == ["<b>story</b>", "<i>A</i>", "B"]
    assert "".join(story.texts(".text .bracket")) == "[]" * 6 + "[⟨]⟩" + "[]" * 2
    assert "".join(story.texts(".text .gold")) == "123122––31"
    assert "".join(story.texts(".text .predicted")) == "1––11–44–1"
    assert story.texts(".features details p") == [MARKUP[0]]
    assert story.run("all('img, i, [id]').length") == 0
    assert len(story.requests) == 1


def test_each_listed_error_jumps_to_its_decision(story):
    expected = [
        ["Wrong entity", "him", "She", "0.700", "Bob", "0.400"],
        ["Missed link", "He", "Bob", "0.350"],
        ["False anaphor", " ".join(MARKUP[1:]), " ".join(MARKUP[:3]), "0.600"],
        ["Missed, no candidate", "There", "New_York"],
        ["Missed link", "himself", "Cy", "0.010"],
    ]
    assert len(story.texts(".instances button")) == len(expected)
    for number, each in enumerate(expected):
        story.click(".instances button", number)
        assert decision(story) == each
        assert " ".join(story.texts(".word.selected")) == each[1]
    assert story.texts(".name") == ["note"]


def test_a_click_in_the_text_shows_right_and_wrong_links(story):
    story.click(".text .tag", SHE)
    assert decision(story) == ["Right link", "She", "Ann", "0.900"]
    assert story.texts(".word.in-gold") == ["Ann", "She", "Ann"]
    assert story.texts(".word.in-predicted") == ["Ann", "She", "him", "Ann"]
    story.click(".text .word", 8)
    assert story.texts(".word.right, .word.linked") == ["Bob", "She"]
    assert story.texts(".value") == ["0", "2"]
    assert "only the values are shown" in story.texts(".detail")[0]


def test_filters_narrow_the_lists_and_the_marks(story):
    assert len(story.texts(".text .sign")) == 4
    story.click(".counts tbody tr:first-child button", -1)
    assert story.texts(".instances b") == ["He", "himself"]
    assert story.texts(".text .sign") == ["−"]
    story.run("all('.kind')[0].focus()")
    story.press("ArrowDown")
    assert len(story.texts(".instances b")) == 1
    story.click(".tab", 1)
    assert story.texts(".documents button") == ["<b>story</b>1", "note0"]
    story.click(".documents button", 1)
    assert story.texts(".text .word") == NOTE["sentences"][0]


def test_the_keyboard_alone_will_do(story):
    story.press("Tab", "n", "n", "p")
    assert decision(story)[1] == "He"
    story.run("all('.tab')[1].focus()")
    story.press("Tab", "ArrowDown", "ArrowDown")
    assert decision(story)[1] == "There"
    story.press("Tab", "Tab", "Tab", "ArrowRight")
    assert decision(story) == ["Right link", "Ann", "She", "0.800"]
    story.press(*["Tab"] * 5, "Enter")
    assert story.texts(".features details[open] p") == [MARKUP[0]]


def test_each_of_merged_links_can_be_opened(browser, tmp_path):
    browser.open(page(by_hand(tmp_path, [STORY], SCORES, "merge")))
    browser.click(".text .tag", ANN_AGAIN)
    assert decision(browser) == ["Wrong entity", "Ann", "There", "0.550", "She", "0.800"]
    browser.click(".link", 0)
    assert decision(browser)[2:4] == ["She", "0.800"]


def test_explorers_on_one_page_keep_apart(browser, tmp_path):
    browser.open(page(by_hand(tmp_path, [STORY], SCORES), by_hand(tmp_path, [STORY], {})))
    browser.explorer = 1
    browser.click(".text .word", 6)
    browser.press("n")
    assert decision(browser)[:2] == ["Missed link", "him"]
    browser.explorer = 0
    assert decision(browser)[:2] == ["Wrong entity", "him"]


def test_a_resolver_without_errors_or_links(browser, tmp_path):
    browser.open(page(by_hand(tmp_path, [NOTE | {"clusters": [[[0, 0]]]}], {})))
    browser.click(".next")
    browser.click(".text .word")
    assert decision(browser) == ["New entity", "Cy"]


def test_what_is_left_out_is_said(browser, tmp_path, monkeypatch):
    monkeypatch.setattr("corefeat.explorer.MOST_WORDS", 22)
    monkeypatch.setattr("corefeat.explorer.MOST_EXPLAINED_PAIRS", 4)
    browser.open(page(by_hand(tmp_path, [STORY, NOTE], SCORES)))
    documents, pairs = browser.texts(".guide .note")
    assert "1 of 2" in documents
    assert pairs.endswith("errors only.")
    assert browser.texts(".counts tfoot button")[-1] == "5"
    assert browser.texts(".value") == ["0", "2"]
    browser.click(".text .tag", SHE)
    assert decision(browser)[-1] == "0.900"
    assert "left out" in browser.texts(".detail .note")[0]


def test_a_long_text_is_drawn_where_it_is_read(browser, tmp_path):
    sentences = [["It", "rained", f"{number}"] for number in range(3000)]
    long = {"sentences": sentences, "clusters": [[[3 * at, 3 * at] for at in range(3000)]]}
    scores = {(at, at + 1): 0.9 for at in range(1, 2998)} | {(2994, 2999): 0.123}
    browser.open(page(by_hand(tmp_path, [long], scores)))
    browser.click(".next")
    assert decision(browser) == ["Missed link", "It", "It", "0.123"]
    assert browser.texts(".value") == ["4"]
    assert len(browser.texts(".text .tag")) < 600
    assert "It rained 1500" in browser.texts(".text")[0]
    assert browser.run("""
      const box = all(".text .tag.selected")[0].getBoundingClientRect();
      Boolean(root.elementFromPoint(box.x + 5, box.y + 5).closest(".tag.selected"))""")


def test_a_long_list_is_drawn_around_its_mark_and_grows_both_ways(browser, tmp_path):
    records = [
        {"sentences": [["It"]] * size, "clusters": [[[at, at] for at in range(size)]]}
        for size in (301, 201)
    ]
    browser.open(page(by_hand(tmp_path, records, {})))
    browser.click(".tab", 1)
    browser.click(".documents button", 1)
    browser.click(".tab", 0)
    places = "all('.instances button%s').map(each => each.place)"
    assert browser.run(places % "[aria-current]") == [300]
    assert len(browser.run(places % "")) < 200
    for top in [0] * 6 + [10**6] * 6:
        browser.run(f"all('.instances')[0].scrollTop = {top}; {SETTLE}")
    assert browser.run(places % "") == list(range(500))


@pytest.mark.parametrize("learner", [Learner("logistic")], ids=lambda learner: learner.name)
def test_contributions_explain_the_gap_between_two_scores(browser, parts, learner):
    browser.open(page(learned(parts, learner)))
    browser.click(".counts button[aria-label^='wrong entity, all']")
    browser.click(".more")
    amounts = [float(each.replace("−", "-")) for each in browser.texts(".amount")]
    linked, right = logit(np.array(browser.texts(".score b"), float))
    assert len(amounts) >= 2 * 47
    assert sum(amounts[::2]) - sum(amounts[1::2]) == pytest.approx(linked - right, abs=0.15)


def test_neighbours_are_quoted_from_training_on_a_phone(browser, parts):
    browser.open(page(learned(parts, Learner("memory"))), width=380)
    browser.click(".counts button[aria-label^='wrong entity, dropped subject']")
    assert browser.texts(".word.selected") == ["∅"]
    texts = {each.name: [token.form for token in each.tokens] for each in parts[0][0].documents}
    quoted = browser.texts(".neighbour q, .neighbour .words + .hint")
    assert len(quoted) >= 18
    for m2, m1, name in zip(*[iter(quoted)] * 3, strict=True):
        assert {each.strip("∅ ").split()[0].strip(",") for each in (m1, m2)} <= set(texts[name])
    browser.click(".neighbour summary")
    differences = [each.split(" ", 1)[1] for each in browser.texts("details[open] li")]
    assert differences
    assert all(len(set(each.split(", here "))) == 2 for each in differences)
    assert browser.run("document.documentElement.scrollWidth <= innerWidth")
