import re

import pytest

import corefeat
from corefeat.annotation.layers import with_layers
from corefeat.detection.candidates import SOURCES, propose
from corefeat.detection.evidence import Evidence
from corefeat.files import bundled_corpora


def dev_list(name):
    return bundled_corpora() / name / "split/dev.txt"


def proposed(corpus):
    return [(list(spans), sources.tolist()) for spans, sources in map(propose, corpus)]


def parsed(tmp_path, *rows):
    lines = (
        f"{at}\t{form}\t{form}\t{pos}\t_\t_\t{head}\t{relation}\t_\t_"
        for at, (form, pos, head, relation) in enumerate(map(str.split, rows), 1)
    )
    (file := tmp_path / "one.conllu").write_text("\n".join(lines) + "\n\n")
    (document,) = corefeat.read_corpus(file, language="en")
    return document


def test_boundaries_that_a_parser_may_have_got_wrong_are_offered(tmp_path):
    document = parsed(
        tmp_path,
        *("Ann PROPN 5 nsubj", ", PUNCT 3 punct", "nurse NOUN 1 appos", ", PUNCT 3 punct"),
        *("saw VERB 0 root", "goat NOUN 7 compound", "sheds NOUN 5 obj", "of ADP 9 case"),
        *("tin NOUN 7 nmod", "in ADP 11 case", "Peru PROPN 5 obl"),
    )
    assert {document.text(span) for span in propose(document).spans} == {
        *("Ann , nurse", "Ann", "nurse", "goat", "goat sheds", "goat sheds of tin", "tin", "Peru"),
        *("goat sheds of tin in Peru", "tin in Peru"),
    }


def test_with_other_tags_the_boundaries_are_still_doubted_and_the_old_tags_unread(tmp_path):
    rows = ("Ann PROPN 2 nsubj", "saw VERB 0 root", "sheds NOUN 2 obj", "of ADP 5 case")
    own = parsed(tmp_path, *rows, "tin NOUN 3 nmod", "today NOUN 2 advmod")
    retagged = parsed(tmp_path, *rows, "tin NOUN 3 nmod", "today ADV 2 advmod")
    assert proposed(with_layers([(own, retagged)], ["tags"])) == proposed([retagged])


def test_constituents_are_not_doubted():
    doubts = 1 << SOURCES.index("shortened") | 1 << SOURCES.index("extended")
    assert not any((propose(d).sources & doubts).any() for d in corefeat.read_corpus("sample"))


def test_text_without_syntax_has_no_candidates(tmp_path):
    (file := tmp_path / "bare.jsonl").write_text('{"sentences": [["He", "left"]], "clusters": []}')
    assert proposed(corefeat.read_corpus(file)) == [([], [])]


@pytest.mark.parametrize("name", ["ontogum", "ancora-es"])
def test_few_candidates_cover_most_mentions(data, name):
    documents = corefeat.read_corpus(name, documents=dev_list(name)).documents
    found = Evidence.of(documents, with_answers=True).data
    assert found.gold.is_annotated.sum() >= 0.92 * found.gold.annotated > 3000
    assert 2 * len(found.mentions) <= sum(len(each.tokens) for each in documents)


def without_coreference(text):
    text = re.sub(r'<sn [^>]*(elliptic|missing)="yes"[^>]*(/>|>\s*</sn>)', "", text)
    text = re.sub(r' (entity|entityref|coreftype|corefsubtype)="[^"]*"', "", text)
    text = re.sub(r"(?m)^(\d+\.\d+\t.*|# global\.Entity.*)\n", "", text)
    return re.sub(r"(?m)^(\d+\t(?:[^\t\n]*\t){7})[^\t\n]*\t[^\t\n]*$", r"\1_\t_", text)


def assert_same_when_stripped(files, folder, language):
    for kind, change in (("whole", str), ("bare", without_coreference)):
        (folder / kind).mkdir()
        for file in files:
            (folder / kind / file.name).write_text(change(file.read_text("utf-8")), "utf-8")
    whole, bare = (corefeat.read_corpus(folder / k, language=language) for k in ("whole", "bare"))
    assert sum(len(each.mentions) for each in whole) > 100
    assert not any(len(each.mentions) for each in bare)
    assert proposed(whole) == proposed(bare)


def test_the_samples_candidates_owe_nothing_to_chains_or_empty_nodes(sample, tmp_path):
    assert_same_when_stripped(sorted(sample.iterdir()), tmp_path, "es")


def test_nor_do_ancoras(data, tmp_path):
    names = dev_list("ancora-es").read_text().split()
    assert_same_when_stripped([data / "ancora-es/xml" / each for each in names], tmp_path, "es")


def test_nor_do_ontogums(data, tmp_path):
    names, folder = dev_list("ontogum").read_text().split(), data / "gum/coref/ontogum/conllu"
    files = [folder / f"{name.removesuffix('.conllu')}.conllu" for name in names]
    assert_same_when_stripped(files, tmp_path, "en")


def test_nor_do_corefuds(data, tmp_path):
    assert_same_when_stripped(sorted((data / "corefud").rglob("es_*.conllu")), tmp_path, "es")
