"""AnCora's documents give the same mention attributes from CorefUD as from their XML."""

from difflib import SequenceMatcher

import pytest

import corefeat
from corefeat.mentions.build import find_mentions

LEAST_AGREEMENT = {
    "is_pronoun": 0.95,
    "number": 0.95,
    "gender": 0.95,
    "is_elliptical": 0.95,
    "head": 0.90,
}


def word_ranges(in_xml, in_conllu):
    """For each XML token, its words in CoNLL-U, which splits multiwords, "del" and clitics."""
    pieces = [
        (at, each) for at, token in enumerate(in_xml.tokens) for each in token.form.split("_")
    ]
    words = [token.form for token in in_conllu.tokens]
    matcher = SequenceMatcher(None, [each for _, each in pieces], words, autojunk=False)
    ranges = {}
    for kind, first, after, start, end in matcher.get_opcodes():
        for offset, (at, _) in enumerate(pieces[first:after]):
            own = (
                range(start + offset, start + offset + 1) if kind == "equal" else range(start, end)
            )
            ranges[at] = range(ranges.get(at, own).start, own.stop)
    return ranges


def aligned(data):
    """Pairs of annotated mentions, and their words, matched by where they lie and nothing else."""
    folder = data / "corefud/CorefUD_Spanish-AnCora"
    listing = (folder / "dev-docs-to-xml.tsv").read_text().splitlines()
    files = dict(line.split("\t") for line in listing)
    conllu = corefeat.read_corpus(folder).documents
    read = corefeat.read_corpus(data / "ancora-es/xml", documents=list(files.values()))
    xml = [next(x for x in read if files[each.name].startswith(x.name)) for each in conllu]
    ranges = {a.number: word_ranges(a, b) for a, b in zip(xml, conllu, strict=True)}
    twins = {a.number: b.number for a, b in zip(xml, conllu, strict=True)}
    ours = {
        (each.document, each.start, each.end): each
        for each in find_mentions(conllu, "annotated").mentions.records
    }
    theirs = find_mentions(xml, "annotated").mentions.records
    pairs = []
    for each in theirs:
        words = ranges[each.document]
        start = words[each.start].start
        end = words[each.end - 1].stop if each.end > each.start else start
        # A lone verb in the XML stands for its clitic, which is the last of its words.
        is_clitic = each.end - each.start == 1 and each.is_pronoun and end - start > 1
        starts = [start, end - 1] if is_clitic else [start]
        candidates = (ours.get((twins[each.document], at, end)) for at in starts)
        if found := next(filter(None, candidates), None):
            pairs.append((each, found, words[each.head]))
    return pairs, len(theirs)


@pytest.fixture(scope="module")
def pairs(data):
    pairs, count = aligned(data)
    assert len(pairs) > 0.85 * count
    return pairs


def agrees(name, in_xml, in_conllu, head_words):
    if name == "head":
        return in_conllu.head in head_words
    return getattr(in_xml, name) == getattr(in_conllu, name)


@pytest.mark.parametrize(("name", "least"), LEAST_AGREEMENT.items())
def test_aligned_mentions_agree(pairs, name, least):
    assert sum(agrees(name, *each) for each in pairs) / len(pairs) >= least
