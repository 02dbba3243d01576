"""Writing the jsonlines of neural coreference systems."""

import json
from collections.abc import Iterable, Iterator

from corefeat.conversion.flat import plain_spans
from corefeat.conversion.tally import Tally
from corefeat.document import Document


def texts(documents: Iterable[Document], tally: Tally) -> Iterator[str]:
    for document in documents:
        typed = document.typed
        spans = plain_spans(
            document, tally, "in chains but not in clusters" if typed else "left out"
        )
        numbers = tally.number(each.entity for each in spans)
        clusters: list[list[tuple[int, int]]] = [[] for _ in numbers]
        for each in spans:
            clusters[numbers[each.entity]].append((each.first, each.last))
        words = [each.form for each in document.tokens]
        sentences = [words[start:end] for start, end in document.sentences]
        speakers = document.speakers or [""] * len(sentences)
        record: dict[str, object] = {
            "doc_key": document.name,
            "sentences": sentences,
            "speakers": [
                [speaker or "-"] * len(each)
                for speaker, each in zip(speakers, sentences, strict=True)
            ],
            "clusters": clusters,
            "language": document.language,
        }
        if document.is_part:
            record["is_part"] = True
        if typed:
            chains = [
                [each._asdict() for each in chain] for chain in typed.chains(document.mentions)
            ]
            record |= {"chains": chains, "offsets": typed.offsets.tolist(), "text": typed.text}
        yield json.dumps(record | ({"genre": document.genre} if document.genre else {})) + "\n"
