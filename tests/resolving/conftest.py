import pytest

import corefeat

QUICK = {
    "ranker": {"params": {"rounds": 10}},
    "memory": {"learner": "memory", "k": 1, "sample": "soon"},
}


@pytest.fixture(scope="session")
def resolvers():
    """By learner, trained on the sample."""
    return {name: corefeat.train("sample", jobs=1, **each) for name, each in QUICK.items()}


@pytest.fixture(scope="session")
def models(resolvers, tmp_path_factory):
    """Their files."""
    folder = tmp_path_factory.mktemp("models")
    for name, resolver in resolvers.items():
        resolver.save(folder / name)
    return {name: folder / name for name in resolvers}
