import pytest

import corefeat
from corefeat.features.batch import Batch
from corefeat.mentions.build import find_mentions
from corefeat.pairs.sampling import sample_pairs


@pytest.fixture(scope="package")
def parts(sample):
    """Some of the sample's documents to train on and some to explore, each with its pairs."""
    documents, features = list(corefeat.read_corpus(sample)), corefeat.list_features("paper")
    found = (find_mentions(part, "np") for part in (documents[:8], documents[8:12]))
    return [
        (data, Batch.of(features, data.mentions, sample_pairs(data, "candidates", 0).whole()))
        for data in found
    ]
