"""From a corpus to the mention tables that are learned from or exported."""

from collections.abc import Sequence

from corefeat.document import Corpus, Document
from corefeat.errors import CorefeatError
from corefeat.files import StrPath
from corefeat.mentions.build import MentionedDocuments, find_mentions
from corefeat.wordnet import load_wordnet


def annotated_documents(corpus: Corpus, listed: bool) -> list[Document]:
    """The documents with coreference annotation, and the others too if the user listed them."""
    if not any(document.has_coreference for document in corpus):
        raise CorefeatError(f"no document read from {corpus.name} has coreference annotation")
    return [document for document in corpus if listed or document.has_coreference]


def prepare(
    parts: Sequence[Sequence[Document]], policy: str, wordnet: StrPath | None
) -> list[MentionedDocuments]:
    if policy.lower() == "np" and not all(any(len(d.noun_phrases) for d in each) for each in parts):
        raise CorefeatError("there is no syntax to find noun phrases in; use --mentions annotated")
    lexicons = {
        language: None if wordnet is None else load_wordnet(wordnet, language)
        for language in {documents[0].language for documents in parts}
    }
    return [find_mentions(part, policy, lexicons[part[0].language]) for part in parts]
