"""Which documents a resolver learns from, and which it is checked on. Test is never read."""

from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

from corefeat.corpus import CorpusSource
from corefeat.document import Corpus, Document
from corefeat.experiments.splits import held_out, hold_out_ranks, split_corpus
from corefeat.files import StrPath
from corefeat.mentions.preparation import annotated_documents


class Division(NamedTuple):
    corpus: Corpus
    """All that was read."""
    train: Sequence[Document]
    dev: Sequence[Document]
    dev_name: str


def divide(source: CorpusSource, split: StrPath | None, seed: int, holds_out: bool) -> Division:
    """Without a dev part, some texts are held out, if that is wanted and another remains."""
    folder = split or source.outline.split
    parts = source.parts(folder, "train") if folder else {}
    if parts.get("dev"):
        made = split_corpus(source, folder, None, "dev", seed)
        return Division(made.corpus, made.train, made.test, "dev")
    corpus = source.read(parts.get("train"))
    documents = annotated_documents(corpus, listed=bool(folder or source.listing))
    annotated = [each for each in documents if each.has_coreference]
    is_held = held_out(hold_out_ranks(annotated, seed))
    held = list(compress(annotated, is_held)) if holds_out and not is_held.all() else []
    held_texts = {each.text_digest for each in held}
    train = [each for each in documents if each.text_digest not in held_texts]
    return Division(corpus, train, held, "held-out")
