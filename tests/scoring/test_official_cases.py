"""The test cases of the CoNLL reference scorer and of CorefUD's scorer."""

import csv
from functools import cache

import pytest

import corefeat

# CorefUD's scorer halves BLANC where the key has only one kind of link, and the reference does not.
HALVED_BLANC = {"M3", "M6", "N3", "N6"}
MEASURES = ("recall", "precision", "f1")


@cache
def scored(key, response, **options):
    return corefeat.score(key, response, **options).as_dict()


def options_of(row):
    if "matching" not in row:
        return {}
    return {
        "match": row["matching"].removesuffix("-corefud"),
        "zeros": row["zero_match_method"] if row["keep_zeros"] == "True" else "ignore",
    }


@pytest.mark.parametrize(
    ("table", "size", "halved"),
    [
        ("conll/expected.tsv", 91, 0),
        ("corefud/expected-conll.tsv", 115, 4),
        ("corefud/expected-corefud.tsv", 320, 4),
    ],
)
def test_every_expected_row(data, table, size, halved):
    file = data / "scorer-cases" / table
    rows = list(csv.DictReader(file.read_text().splitlines(), delimiter="\t"))
    wrong, doubled = [], 0
    for row in rows:
        files = file.parent / row["key_file"], file.parent / row["response_file"]
        found = scored(*files, **options_of(row))[row["metric"]]
        is_halved = "matching" in row and row["metric"] == "blanc" and row["case"] in HALVED_BLANC
        doubled += is_halved
        expected = [float(row[each]) * (1 + is_halved) for each in MEASURES]
        if [found[each] for each in MEASURES] != pytest.approx(expected, abs=1e-4):
            wrong.append((row["case"], row["metric"]))
    assert wrong == []
    assert (len(rows), doubled) == (size, halved)
