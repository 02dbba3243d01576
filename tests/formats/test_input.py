"""Any file gives a document or one clear error."""

from unicodedata import normalize

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from corefeat import CorefeatError, list_features, read_corpus
from corefeat.detection.candidates import propose
from corefeat.errors import FileError
from corefeat.features.table import feature_table
from corefeat.mentions.build import find_mentions
from corefeat.mentions.policies import POLICIES, with_predicted
from corefeat.pairs.sampling import sample_pairs
from tests.trees import document, read, xml

GOOD = xml(
    "[Inés [( IN )]]person/suj/1 ve [[su/1 camión rojo] y [dos gatos]]coord/cd/2 . "
    '" []suj/1/coreftype=ident ha comido [en [el [de [Blas]]sp]]sp/cc verla/3 "'
)


def declared(encoding):
    return f'<?xml version="1.0" encoding="{encoding}"?>\n{GOOD}'


def contents(parsed):
    return [*parsed.tokens], [*parsed.governors], [*parsed.noun_phrases], [*parsed.mentions]


def within(body):
    return f"<article>\n<sentence>\n{body}\n</sentence>\n</article>"


HARMLESS = {
    "BOM": b"\xef\xbb\xbf" + GOOD.encode(),
    "CRLF": GOOD.replace("\n", "\r\n"),
    "one line": GOOD.replace("\n", ""),
    "Latin-1": declared("ISO-8859-1").encode("latin-1"),
    "UTF-16": declared("UTF-16").encode("utf-16"),
    "NFD": normalize("NFD", GOOD),
    "character references": GOOD.encode("ascii", "xmlcharrefreplace"),
    "single quotes": GOOD.replace('"', "'"),
    "licence": "<!-- a <licence> -->\n" + GOOD,
    "comments": GOOD.replace("<spec>", "<spec><!-- <d wd='x'/> --><?note <a> ?>"),
    "CDATA": GOOD.replace("<spec>", "<spec><![CDATA[<d wd='x'/> ]]>"),
    "text": GOOD.replace("<spec>", "<spec>a > b/"),
    "end tags": GOOD.replace('wd="."/>', 'wd="."> </f>'),
    "markup in an attribute": GOOD.replace("<spec>", '<spec note="&lt;a/> &amp; b/">'),
    "doctype": '<!DOCTYPE article SYSTEM "absent.dtd">\n' + GOOD,
    "prefixed attributes": GOOD.replace("<article", '<article xmlns:x="urn:x"').replace(
        "<n ", '<n x:wd="other" xml:lang="es" '
    ),
}


@pytest.mark.parametrize("variant", HARMLESS)
def test_the_way_a_file_is_written_does_not_matter(variant):
    assert contents(read(HARMLESS[variant])) == contents(read(GOOD))


def test_an_encoding_can_be_named():
    assert contents(read(GOOD.encode("latin-1"), encoding="latin1")) == contents(read(GOOD))
    with pytest.raises(CorefeatError, match="unknown encoding 'klingon'"):
        read(GOOD, encoding="klingon")
    with pytest.raises(FileError, match="line 3: the bytes are not in the encoding ascii"):
        read(within('<n wd="ñu"/>'), encoding="ascii")


def test_a_named_encoding_overrides_the_declared_one():
    assert contents(read(declared("ISO-8859-1"), encoding="utf-8")) == contents(read(GOOD))


@pytest.mark.parametrize("encoding", ["latin-1", "latin_1", "cp1252", "utf-16", "utf-8-sig"])
def test_an_encoding_can_have_its_python_name(encoding):
    assert contents(read(GOOD.encode(encoding), encoding=encoding)) == contents(read(GOOD))


LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
BAD = {
    "mismatched": (within("<sn></sp>"), 3, "malformed or truncated XML"),
    "truncated": ("<article>\n<sentence>\n<n wd=", 3, "malformed or truncated XML"),
    "empty": ("", 1, "empty"),
    "CoNLL": ("1\tEl\tel\tDET\n", 1, "malformed or truncated XML"),
    "binary": (bytes(range(256)), 1, "malformed or truncated XML"),
    "other XML": ("\n<html><p>Hola</p></html>", 2, "not AnCora XML: the root is <html>"),
    "namespace": ('<article xmlns="urn:other"><p/></article>', 1, "root is <{urn:other}article>"),
    "no sentence": ('<article>\n<n wd="a"/></article>', 2, "<n> stands outside any <sentence>"),
    "no words": ("<article>\n<sentence/></article>", 1, "has no words"),
    "no form": (within('<n lem="a"/>'), 3, "<n> has neither children nor a wd"),
    "no clause": (within('<v wd="a"/><S>\n<sn elliptic="yes"/></S>'), 4, "needs a clause"),
    "link": (within('<n wd="a" coreftype="same"/>'), 3, "coreftype 'same' is not"),
    "Latin-1 as UTF-8": (within('<n wd="ñu"/>').encode("latin-1"), 3, "--encoding"),
    "nesting": (within("<S>" * 5000 + "</S>" * 5000), 3, "nested more than 256 deep"),
    "undefined entity": (within('<n wd="&ntilde;"/>'), 3, "ntilde"),
    "entity of an unread DTD": (
        '<!DOCTYPE article SYSTEM "absent.dtd">' + within('<n wd="&ntilde;u"/>'),
        3,
        "ntilde",
    ),
    "entity": ('<!DOCTYPE article [<!ENTITY a "b">]>' + within('<n wd="&a;"/>'), 1, "refused"),
    "expansion": (
        f'<!DOCTYPE article [<!ENTITY e0 "ha">{LAUGHS}]><article><f wd="&e9;"/></article>',
        1,
        "entity declarations are refused",
    ),
}


@pytest.mark.parametrize("fault", BAD)
def test_a_bad_file_among_good_ones_is_named_with_its_line(fault, tmp_path):
    content, line, cause = BAD[fault]
    for name, text in {"a.xml": GOOD, "bad.xml": content, "c.xml": GOOD}.items():
        (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
    with pytest.raises(FileError, match=cause) as caught:
        read_corpus(tmp_path)
    assert str(caught.value).startswith(f"{tmp_path / 'bad.xml'}, line {line}: ")
    assert "\n" not in str(caught.value)


@pytest.mark.parametrize(
    "doctype", ['[<!ENTITY x SYSTEM "{}">]', '[<!ENTITY % p SYSTEM "{}"> %p; <!ENTITY x "">]']
)
def test_external_entities_are_never_loaded(doctype, tmp_path):
    # Loading this would end in a syntax error instead of the refusal.
    (tmp_path / "outside").write_text("<<<")
    prologue = f"<!DOCTYPE article {doctype.format((tmp_path / 'outside').as_uri())}>"
    with pytest.raises(FileError, match="entity declarations are refused"):
        read(prologue + within('<n wd="a"/>&x;'))


def test_an_external_dtd_is_never_loaded(tmp_path):
    (tmp_path / "outside.dtd").write_text("<<<")
    prologue = f'<!DOCTYPE article SYSTEM "{(tmp_path / "outside.dtd").as_uri()}">'
    assert contents(read(prologue + GOOD)) == contents(read(GOOD))


def test_an_oversized_file_is_refused(monkeypatch):
    monkeypatch.setattr("corefeat.formats.xml.MAX_FILE_BYTES", 100)
    with pytest.raises(FileError, match="may be at most"):
        read(GOOD)


FEATURES = list_features("paper")


def check_feature_tables(parsed):
    (parsed,) = with_predicted([parsed], [propose(parsed).spans])
    for policy in POLICIES:
        found = find_mentions([parsed], policy)
        pairs, count = sample_pairs(found, "all", 0).whole(), len(found.mentions)
        table = feature_table(FEATURES, found.mentions, pairs)
        assert table.shape == (count * (count - 1) // 2, 47)
        assert not table.isna().any(axis=None)
        assert (table.select_dtypes(np.number) >= 0).all(axis=None)


def check_tables_or_error(content):
    try:
        parsed = read(content)
    except FileError:
        return
    check_feature_tables(parsed)


@pytest.mark.parametrize("text", ["duerme", ",", "[Inés]1", "[]suj/1 duerme", "[,]1 [,]1"])
def test_documents_with_next_to_nothing(text):
    check_feature_tables(document(text))


@given(st.integers(0, len(GOOD)), st.integers(0, 40), st.binary(max_size=3))
def test_damaged_bytes(place, lost, inserted):
    content = GOOD.encode()
    check_tables_or_error(content[:place] + inserted + content[place + lost :])


TAGS = ["sn", "grup.nom", "spec", "sp", "S", "sentence", "grup.verb", "conj", "n", "v", "d", "x"]
ATTRIBUTES = [
    *[("elliptic", "yes"), ("missing", "yes"), ("coord", "yes"), ("entity", "entity1")],
    *[("func", "suj"), ("ne", "odd"), ("postype", "possessive"), ("gen", "x"), ("person", "4")],
    *[("wd", ""), ("wd", "?"), ("wd", "A_B"), ("wd", "ßİ"), ("wd", "dámelo"), ("lem", "?")],
]


def mutate(root, random):
    element, other = random.choices(list(root.iter())[1:], k=2)
    match random.randrange(5):
        case 0:
            element.tag = random.choice(TAGS)
        case 1:
            element.attrib.clear()
            element.set("wd", "x")
        case 2 if element is not other and element not in other.iterancestors():
            other.addnext(element)
        case 3:
            other.addprevious(etree.Element("sn", elliptic="yes", entity="entity2"))
        case _:
            element.set(*random.choice(ATTRIBUTES))


@given(st.randoms(use_true_random=True), st.integers(1, 12))
def test_damaged_trees(random, changes):
    root = etree.fromstring(GOOD)
    for _ in range(changes):
        mutate(root, random)
    check_tables_or_error(etree.tostring(root))
