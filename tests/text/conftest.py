import pytest

import corefeat

STORY = (
    "El faro del cabo\n\n"
    "María Núñez cuidó el faro del cabo durante treinta años. Lo heredó de su padre, un piloto "
    "franco-alemán que nunca se fió del mar. Subía al faro cada noche y encendía la lámpara.\n\n"
    "El inspector llegó en marzo 😀. Habló con María y le pidió las llaves del faro. "
    "Ella no quiso dárselas al inspector.\n"
)


@pytest.fixture(scope="package")
def resolver():
    return corefeat.train(
        "sample", mentions="np", params={"rounds": 20, "learning_rate": 0.3}, threshold=0.1, jobs=1
    )


@pytest.fixture(scope="package")
def model(resolver, tmp_path_factory):
    resolver.save(file := tmp_path_factory.mktemp("model") / "sample.model")
    return file


@pytest.fixture(scope="package")
def spanish(pipeline):
    return pipeline("es")


@pytest.fixture
def story(tmp_path):
    (file := tmp_path / "story.txt").write_bytes(STORY.encode())
    return file
