"""What every feature in the registry promises, checked on the bundled sample."""

import re

import numpy as np
import pandas as pd
import pytest

from corefeat import list_features, read_corpus
from corefeat.features.definition import LAYERS
from corefeat.mentions.build import find_mentions
from corefeat.mentions.policies import POLICIES, PREDICTED

PAPER = {
    "classical": """PRON_m1 PRON_m2 HEAD_MATCH WORDNET_MATCH NP_m1 NP_m2 NE_m1 NE_m2 NE_MATCH
        SUPERTYPE_MATCH GENDER_AGR NUMBER_AGR ACRONYM QUOTES FUNCTION_m1 FUNCTION_m2 COUNT_m1
        COUNT_m2 SENT_DIST MENTION_DIST WORD_DIST""",
    "language-specific": """ELLIP_m1 ELLIP_m2 GENDER_PRON GENDER_MASCFEM GENDER_PERSON ATTRIBa_m1
        ATTRIBa_m2 ATTRIBb_m1 ATTRIBb_m2""",
    "corpus-specific": """NOMPRED_m1 NOMPRED_m2 APPOS_m1 APPOS_m2 PRONTYPE_m1 PRONTYPE_m2 EMBEDDED
        MODIF_m1 MODIF_m2""",
    "novel": """FUNCTION_TRANS COUNTER_MATCH MODIF_MATCH VERB_MATCH NUMBER_PRON TREE-DEPTH_m1
        TREE-DEPTH_m2 DOC_LENGTH""",
}

FEATURES = list_features("extended")
# The sample names no speakers and no genre.
CONSTANT = {"SPEAKER_MATCH", "TURN_DIST", "GENRE"}

every_feature = pytest.mark.parametrize("feature", FEATURES, ids=lambda each: each.name)


class AllPairs:
    def __init__(self, documents, policy, wordnet):
        self.mentions = find_mentions(documents, policy, wordnet).mentions
        document = self.mentions.document_index
        self.m1, self.m2 = np.nonzero(np.triu(document[:, None] == document, 1))
        self.document = document[self.m1]

    def column(self, feature, rows=slice(None)):
        return feature.compute(self.mentions.take(self.m1[rows]), self.mentions.take(self.m2[rows]))


@pytest.fixture(scope="module", params=[each for each in POLICIES if each != PREDICTED])
def policy(request):
    return request.param


@pytest.fixture(scope="module")
def pairs(sample, policy, wordnet):
    return AllPairs(read_corpus(sample).documents, policy, wordnet)


@pytest.fixture(scope="module")
def pairs_again(sample, policy, wordnet):
    return AllPairs(read_corpus(sample).documents, policy, wordnet)


@pytest.fixture(scope="module")
def pairs_by_document(sample, policy, wordnet):
    files = sorted(sample.iterdir())
    return [AllPairs(read_corpus(file).documents, policy, wordnet) for file in files]


@pytest.fixture(scope="module")
def pairs_with_and_without_coreference(sample, wordnet, tmp_path_factory):
    folder = tmp_path_factory.mktemp("bare")
    for file in sample.iterdir():
        text = file.read_text(encoding="utf-8")
        bare = re.sub(r' (entity|entityref|coreftype|corefsubtype|homophoricDD)="[^"]*"', "", text)
        assert bare != text
        (folder / file.name).write_text(bare, encoding="utf-8")
    return [AllPairs(read_corpus(each).documents, "np", wordnet) for each in (sample, folder)]


def test_the_registry_has_the_names_groups_and_order_of_the_paper():
    expected = [(name, group) for group, names in PAPER.items() for name in names.split()]
    assert [(each.name, each.group) for each in list_features("paper")] == expected
    assert [len(list_features(group)) for group in PAPER] == [21, 9, 9, 8]


@every_feature
def test_is_documented(feature):
    assert feature.definition.endswith(".")
    assert feature.why.endswith(".")
    assert "{" not in feature.definition
    assert set(feature.needs) <= set(LAYERS)
    assert feature.values is not None or feature.is_extended
    if isinstance(feature.values, tuple):
        assert ("?" in feature.values) == ("?" in feature.definition)


@every_feature
def test_gives_each_pair_a_declared_value(feature, pairs, policy):
    column = pairs.column(feature)
    assert len(column) == len(pairs.m1)
    assert not pd.isna(column).any()
    if policy == "np":  # the others leave out attributive phrases
        assert (len(pd.unique(column)) == 1) == (feature.name in CONSTANT)
    if feature.values is int:
        assert column.dtype == np.int64
        assert column.min() >= 0
    elif feature.values is not None:
        assert tuple(column.categories) == feature.values


@every_feature
def test_is_deterministic(feature, pairs, pairs_again):
    assert pairs.column(feature).tolist() == pairs_again.column(feature).tolist()


@every_feature
def test_does_not_depend_on_the_coreference(feature, pairs_with_and_without_coreference):
    annotated, bare = pairs_with_and_without_coreference
    assert annotated.column(feature).tolist() == bare.column(feature).tolist()


@every_feature
def test_does_not_depend_on_the_batch(feature, pairs):
    whole, shuffled = pairs.column(feature), np.random.default_rng(0).permutation(len(pairs.m1))
    for rows in np.split(shuffled, [0, 1, 3, 500]):  # the first batch is empty
        batch = pairs.column(feature, rows)
        assert batch.tolist() == whole[rows].tolist()
        assert batch.dtype == whole.dtype


@every_feature
def test_does_not_depend_on_the_other_documents(feature, pairs, pairs_by_document):
    apart = [value for each in pairs_by_document for value in each.column(feature).tolist()]
    assert apart == pairs.column(feature).tolist()
