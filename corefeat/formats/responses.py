"""Reading a system's output, where a file holds predictions beside the gold annotation."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from corefeat.document import Document
from corefeat.errors import CorefeatError
from corefeat.formats.drafts.notation import Notated


def load_responses(
    load: Callable[[list[str]], Iterator[Document]], names: list[str]
) -> Iterator[Document]:
    """Load documents with their predictions, if they have any, as their mentions."""
    documents = list(load(names))
    predicted = {
        each.name: replace(each.mentions.predictions(), number=each.number)
        for each in documents
        if isinstance(each.mentions, Notated) and each.mentions.predictions
    }
    # Its clusters are the gold ones, which would score as if they were all predicted.
    if predicted and (bare := [each.name for each in documents if each.name not in predicted]):
        raise CorefeatError(
            f"the response has predicted clusters for {next(iter(predicted))}, but not for "
            f"{bare[0]}; give every document some, or an empty list"
        )
    return iter(predicted.values() if predicted else documents)
