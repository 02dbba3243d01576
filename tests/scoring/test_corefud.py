"""`--corefud`, the pairing of zeros, and the notes on what `score` met."""

from collections import defaultdict

import numpy as np
import pytest
from scipy.optimize import linear_sum_assignment
from scorch import scores as scorch

import corefeat
from corefeat.conversion import write_documents
from tests.conversion.chains import read_by_udapi
from tests.conversion.test_passing_through import FILES, chained
from tests.formats.test_conllu import bracketed, rows, unparsed

KEY = rows("""
    1 Ana _ PROPN _ _ 2 nsubj _ Entity=(e1--1)
    2 vio _ VERB _ _ 0 root _ _
    3 el _ DET _ _ 4 det _ Entity=(e2--2
    4 mar _ NOUN _ _ 2 obj _ Entity=e2)

    0.1 _ _ PRON _ _ _ _ 1:obj Entity=(e2--1)
    0.2 _ _ PRON _ _ _ _ 1:nsubj Entity=(e1--1)
    1 Mira _ VERB _ _ 0 root _ _
""")


@pytest.fixture
def score(tmp_path):
    def score(key, response, **options):
        files = tmp_path / "key.conllu", tmp_path / "response.conllu"
        for file, text in zip(files, (key, response), strict=True):
            file.write_text(text, encoding="utf-8")
        return corefeat.score(*files, **options)

    return score


def conll(result):
    return result.as_dict()["conll"]["f1"]


def test_an_undeclared_head_is_the_first_word(score):
    bare = KEY.replace("--1", "").replace("--2", "")
    result = score(KEY, bare, corefud=True)
    assert conll(result) == pytest.approx(0.625)
    assert any("declare no head in response.conllu" in each for each in result.notes)
    assert conll(score(bare, KEY, corefud=True)) == pytest.approx(0.625)
    assert conll(score(bare, bare, corefud=True)) == conll(score(KEY, bare, match="head")) == 1


def test_a_key_without_a_field_for_heads_takes_them_from_its_tree(score):
    bare = KEY.replace("--1", "").replace("--2", "")
    result = score(f"# global.Entity = eid-etype\n{bare}", KEY, corefud=True)
    assert conll(result) == 1
    assert any("take their heads from their trees" in each for each in result.notes)


def test_chains_in_memory_declare_their_heads(tmp_path):
    (tmp_path / "key.conllu").write_text(KEY)
    key = corefeat.read_corpus(tmp_path / "key.conllu")
    response = chained(key.documents, "annotated", [0, 1, 1, 0].__getitem__)
    assert conll(corefeat.score(key, corefeat.Corpus("ours", response), corefud=True)) == 1


def test_zeros_go_by_their_verb_unless_linear_is_asked(score):
    subject, verb = KEY.splitlines()[-3:-1]
    moved = KEY.replace(f"{subject}\n{verb}", f"{verb}\n{subject.replace('0.2', '1.1')}")
    assert conll(score(KEY, moved)) == 1 > conll(score(KEY, moved, zeros="linear"))
    swapped = KEY.replace("0.1", "0.x").replace("0.2", "0.1").replace("0.x", "0.2").split("\n")
    swapped[5:7] = swapped[6], swapped[5]
    assert conll(score(KEY, "\n".join(swapped))) == 1


def test_a_response_without_mentions_gets_a_note(score):
    result = score(bracketed("(a)", "(a)"), unparsed("Link=1", "Link=1"))
    assert conll(result) == 0
    assert any("no mention at all in response.conllu" in each for each in result.notes)


def test_a_repeated_mention_is_placed(score, caplog):
    header = "# newdoc id = {d}\n"
    result = score(header + bracketed("(7)", "(7)"), header + bracketed("(484)", "(484)(484)"))
    assert conll(result) == 1
    assert any("(in {d}, token 2, entity 484): 1" in each for each in result.notes)
    assert "response.conllu, line 3 (document {d}, entity 484)" in caplog.text + str(result.notes)


def entities_by_udapi(file):
    """Each mention as its nodes, its head, and a zero's dependencies. Singletons are left out."""

    def place(node):
        return node.root.bundle.number, node.ord

    found = defaultdict(dict)
    for mention in (m for each in read_by_udapi(file).coref_entities for m in each.mentions):
        links = mention.head.deps if mention.head.is_empty() else []
        links = frozenset((place(each["parent"]), each["deprel"]) for each in links)
        found[mention.entity.eid][
            frozenset(map(place, mention.words)), place(mention.head), links
        ] = 1
    return [list(each) for each in found.values() if len(each) > 1]


def shared_task_pairs(key, response):
    """The shared tasks' three steps: zeros by their dependencies, equal mentions, equal heads."""

    def f1(a, b):
        return 2 * len(a & b) / (len(a) + len(b)) if a and b else 0

    def extent(mention):
        return min(mention[0]), max(mention[0])

    steps = (
        lambda a, b: 10 * f1(a[2], b[2]) + f1({x for x, _ in a[2]}, {x for x, _ in b[2]}),
        lambda a, b: a[:2] == b[:2],
        lambda a, b: (a[1] == b[1]) * len(a[0] & b[0]) / len(a[0]),
    )
    pairs = {}
    for likeness in steps:
        ours = sorted((m for each in key for m in each if m not in pairs.values()), key=extent)
        theirs = sorted((m for each in response for m in each if m not in pairs), key=extent)
        table = np.array([[likeness(a, b) for b in theirs] for a in ours], float)
        table = table.reshape(len(ours), len(theirs))
        best = zip(*linear_sum_assignment(table, maximize=True), strict=True)
        pairs |= {theirs[b]: ours[a] for a, b in best if table[a, b]}
    return pairs


def test_real_scores_equal_those_of_a_plain_scorer_over_udapi(data, tmp_path):
    key_file, file = tmp_path / "key.conllu", tmp_path / "response.conllu"
    key_file.write_text("# newdoc".join((data / FILES[1]).read_text().split("# newdoc")[:7]))
    documents = corefeat.read_corpus(key_file).documents
    write_documents(chained(documents, "np", lambda row: row % 9), file)
    trees = [list(read_by_udapi(each).trees) for each in (key_file, file)]
    labels = [[(t.newdoc, t.sent_id, [n.form for n in t.descendants]) for t in e] for e in trees]
    assert labels[0] == labels[1]
    key, response = entities_by_udapi(key_file), entities_by_udapi(file)
    pairs = shared_task_pairs(key, response)
    sides = list(map(set, key)), [{pairs.get(m, ("own", m)) for m in each} for each in response]
    found = corefeat.score(key_file, file, corefud=True).as_dict()
    for name, oracle in (("muc", scorch.muc), ("bcub", scorch.b_cubed), ("ceafe", scorch.ceaf_e)):
        assert 0 < found[name]["f1"] == pytest.approx(oracle(*sides)[2])
