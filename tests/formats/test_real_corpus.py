"""The reader on AnCora itself, against published counts and a plain walk of the trees."""

import re
from unicodedata import normalize

import pytest
from lxml import etree

from corefeat import list_features, read_corpus
from corefeat.features.table import feature_table
from corefeat.mentions.build import find_mentions
from corefeat.pairs.sampling import sample_pairs

COREFERENCE = re.compile(
    rb' (entity|coreftype|corefsubtype|entityref|homophoricDD|identdegree|iarg[^=]*)="[^"]*"'
)
WORDS = etree.XPath("descendant-or-self::*[@wd and not(*)]")


@pytest.fixture(scope="module")
def folder(data):
    return data / "ancora-es" / "xml"


@pytest.fixture(scope="module")
def corpus(folder):
    return read_corpus(folder)


@pytest.fixture(scope="module")
def subset(corpus):
    return corpus.documents[::10]


def test_counts(corpus):
    assert len(corpus) == 1_525
    assert sum(len(each.sentences) for each in corpus) == 16_307
    assert sum(len(each.tokens) for each in corpus) == 483_536
    assert sum(len(each.noun_phrases) for each in corpus) == 139_038
    assert sum(each.has_coreference for each in corpus) == 1_237


@pytest.mark.parametrize(
    ("part", "policy", "count"), [("train", "np", 86_401), ("test", "semeval", 13_279)]
)
def test_mentions_of_the_split(corpus, folder, part, policy, count):
    names = set((folder.parent / "split" / f"{part}.txt").read_text().split())
    documents = [each for each in corpus if each.name in names]
    assert len(find_mentions(documents, policy).mentions) == count


def walk(element, spans, start=0, depth=-1):
    """Note each element's start, end and depth, and return its end."""
    end = start + ("wd" in element.attrib and not len(element))
    for child in element:
        end = walk(child, spans, end, depth + 1)
    spans[element] = (start, end, depth)
    return end


def test_tokens_and_spans_equal_those_of_a_plain_walk(subset, folder):
    for document in subset:
        root, spans = etree.parse(folder / document.name).getroot(), {}
        walk(root, spans)
        forms = [normalize("NFC", word.get("wd")) for word in WORDS(root)]
        assert [token.form for token in document.tokens] == forms
        starts = [spans[sentence][0] for sentence in root.iterfind("sentence")]
        assert [sentence.start for sentence in document.sentences][1:] == starts[1:]
        for found, path in [
            (document.noun_phrases, "//sn[not(@missing='yes')]"),
            (document.mentions.spans, "//*[@entity != '' and not(@missing='yes')]"),
        ]:
            expected = [spans[element] for element in root.xpath(path)]
            assert [(span.start, span.end, span.depth) for span in found] == expected
            assert all(start <= head < end or start == end for start, end, head, _ in found)


def test_no_mention_or_feature_reads_the_coreference_layer(subset, folder, tmp_path):
    for number, document in enumerate(subset):
        content = etree.tostring(etree.parse(folder / document.name))
        (tmp_path / f"{number:04}.xml").write_bytes(COREFERENCE.sub(b"", content))
    annotated = find_mentions(subset, "np")
    stripped = find_mentions(read_corpus(tmp_path).documents, "np")

    assert annotated.gold.annotated > 0 == stripped.gold.annotated
    before, after = ([each[2:] for each in x.mentions.records] for x in (annotated, stripped))
    assert before == after  # but for the documents' numbers and names
    pairs, features = sample_pairs(annotated, "representative", 0).whole(), list_features("paper")
    before, after = (feature_table(features, x.mentions, pairs) for x in (annotated, stripped))
    assert [name for name in before if not before[name].equals(after[name])] == []
