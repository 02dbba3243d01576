"""The named sets of features, and the extended set in use."""

import re
from pathlib import Path

import numpy as np
import pytest

import corefeat
from corefeat import MemoryBasedClassifier, list_features, read_corpus
from corefeat.features.batch import Batch
from corefeat.features.registry import stem_of
from corefeat.features.table import _narrowed, feature_table
from corefeat.mentions.build import find_mentions
from corefeat.mentions.discourse import Discourse
from corefeat.mentions.syntax import Syntax
from corefeat.mentions.words import Words
from corefeat.pairs.sampling import candidate_pairs, sample_pairs
from tests import dependencies

EXTENDED = list_features("extended")
# The names that Soon, Ng and Lim (2001) use, and ours.
SOON = {
    "DIST": "SENT_DIST",
    "I_PRONOUN": "PRON_m1",
    "J_PRONOUN": "PRON_m2",
    "NUMBER": "NUMBER_AGR",
    "GENDER": "GENDER_MASCFEM",
    **{
        name: name
        for name in (
            "STR_MATCH",
            "DEF_NP",
            "DEM_NP",
            "SEMCLASS",
            "PROPER_NAME",
            "ALIAS",
            "APPOSITIVE",
        )
    },
}


def names(selection=None):
    return [each.name for each in list_features(selection)]


def table(documents, policy="annotated"):
    mentions = find_mentions(documents, policy).mentions
    return feature_table(EXTENDED, mentions, candidate_pairs(mentions, 5).whole(), compact=True)


def differing(left, right):
    return [name for name in left if not np.array_equal(left[name], right[name])]


def test_soon_is_the_twelve():
    assert sorted(names("soon")) == sorted(SOON.values())


def test_extended_follows_the_papers_and_is_no_default():
    assert names("extended")[:47] == names("paper") == names()
    assert names("extended,-paper") == names("extended")[47:] != []


def test_sets_groups_and_stems_exclude():
    assert set(names("soon")) - set(names("soon,-strings")) == {"STR_MATCH", "ALIAS"}
    assert set(names("extended")) - set(names("extended,-HEAD")) == {"HEAD_m1", "HEAD_m2"}
    assert len(names("-soon")) == 47 - 5


def test_a_users_feature_takes_an_extended_name_and_stays_out_of_the_set():
    mine = corefeat.feature(name="ALIAS")(lambda m1, m2: True)
    assert list_features("alias") == [mine]
    assert mine in list_features()
    assert mine not in list_features("extended")


def test_the_listing_shows_the_sets(cli):
    listing = cli("features")
    assert re.search(rf"extended +{len(EXTENDED)} ", listing)
    assert re.search("soon +12 ", listing)
    assert all(each.group in listing for each in EXTENDED)
    assert {each.name for each in EXTENDED} <= set(cli("features", "extended").split())
    assert "why" not in cli("features", "soon").split()
    assert re.search("sets +extended, soon", cli("features", "alias"))


@pytest.mark.parametrize(
    ("numbers", "kind"),
    [([0, 127], "i1"), ([128], "i2"), ([-128], "i1"), ([-129], "i2"), ([32768], "i4"), ([], "i1")],
)
def test_narrowing_keeps_every_value(numbers, kind):
    narrowed = _narrowed(np.array(numbers, np.int64))
    assert (narrowed.tolist(), narrowed.dtype) == (numbers, np.dtype(kind))


@pytest.mark.parametrize("metric", ["overlap", "mvdm", "numeric"])
def test_the_learner_answers_alike_on_narrow_columns(sample, metric):
    data = find_mentions(read_corpus(sample).documents, "np")
    pairs = sample_pairs(data, "balanced", 0).whole()
    features = [each for each in EXTENDED if each.values is int]
    wide = feature_table(features, data.mentions, pairs)
    wide["FAR_APART"] = pairs.m1 % 3 * 127 - 127  # a difference of these overflows a byte
    narrow = Batch.of(features, data.mentions, pairs).values
    narrow["FAR_APART"] = _narrowed(wide["FAR_APART"].to_numpy())
    # Batches are narrowed one by one, so test pairs may come in another type than training pairs.
    assert np.dtype("i1") in {*narrow.dtypes}
    answers = [
        MemoryBasedClassifier(metric=metric)
        .fit(train[::2], pairs.coreferent[::2])
        .predict_proba(test[1::2])
        for train, test in ((wide, wide), (narrow, narrow), (narrow, wide), (wide, narrow))
    ]
    assert all(np.array_equal(answers[0], each) for each in answers[1:])


@pytest.mark.parametrize("text", ["Yes/INTJ/0/root", "[Ann/PROPN/0/root]1", "[!/PUNCT/0/root]1"])
def test_a_document_of_one_mention_or_none_has_no_pairs_and_disturbs_no_other(text):
    small = dependencies.document(text)
    other = dependencies.document('" [I/PRON/0/root]1 | Bob: [Ann/PROPN/0/root]1 "')
    assert table([small]).shape == (0, len(EXTENDED))
    assert table([small, other, small]).to_numpy().tolist() == table([other]).to_numpy().tolist()


@pytest.mark.parametrize(
    "pattern",
    ["gum/dep/GUM_conversation_grounded.conllu", "litbank/conll/105_*", "openboek/coref/Co*"],
)
def test_real_documents_are_independent_of_their_neighbours(data, pattern):
    (document,) = read_corpus(min(data.glob(pattern)))
    alone, twice = table([document]), table([document, document])
    assert not differing(twice[len(alone) :], alone)
    assert (alone[["STR_MATCH", "ALIAS", "NAME_WORDS", "PRONOUN_m2"]].nunique() > 1).all()


def test_gums_entity_types_and_links_reach_no_feature(data, tmp_path):
    file = data / "gum/dep/GUM_conversation_grounded.conllu"
    bare = re.sub(r"(?m)^(\d(?:[^\t\n]*\t){9}).*$", r"\1_", file.read_text(encoding="utf-8"))
    (copy := tmp_path / file.name).write_text(bare, encoding="utf-8")
    tables = [table(read_corpus(each).documents, "np") for each in (file, copy)]
    assert not differing(*tables)


def test_every_extended_feature_and_column_is_documented():
    def words(page):
        text = (Path(__file__).parents[2] / "docs" / page).read_text(encoding="utf-8")
        return set(re.findall(r"\w+", text))

    assert not {stem_of(name) for name in names("extended,-paper")} - words("extended-features.md")
    assert not {*Words.columns(), *Syntax.columns(), *Discourse.columns()} - words("features.md")
