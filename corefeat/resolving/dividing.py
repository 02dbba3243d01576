"""Which documents a resolver learns from, and which it is checked on."""

from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np

from corefeat.corpus import CorpusSource
from corefeat.document import Corpus, Document
from corefeat.errors import CorefeatError
from corefeat.experiments.splits import held_out, hold_out_ranks, split_corpus
from corefeat.files import StrPath
from corefeat.mentions.preparation import annotated_documents
from corefeat.overlap import refuse_shared_text
from corefeat.progress import log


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
        division = Division(made.corpus, made.train, made.test, "dev")
    else:
        corpus = source.read(parts.get("train"))
        documents = annotated_documents(corpus, listed=bool(folder or source.listing))
        division = _holding_out(corpus, documents, seed, holds_out)
    used = {"train": division.train, "dev" if parts.get("dev") else "held-out": division.dev}
    refuse_shared_text({**used, "test": _readable(source, parts.get("test", []))})
    return division


def _readable(source: CorpusSource, names: list[str]) -> list[Document]:
    """Test documents are read only to find leaks, so a fault in them does not stop training."""
    try:
        return list(source.load(names)) if names else []
    except CorefeatError as error:
        log.warning("The test part was not checked for training texts: %s", error)
        return []


def _holding_out(
    corpus: Corpus, documents: Sequence[Document], seed: int, holds_out: bool
) -> Division:
    is_annotated = np.array([each.has_coreference for each in documents])
    ranks = hold_out_ranks(documents, seed)
    is_chosen = held_out(ranks[is_annotated])
    if not holds_out or is_chosen.all():
        return Division(corpus, documents, [], "held-out")
    is_held = np.isin(ranks, ranks[is_annotated][is_chosen])
    train, held = (list(compress(documents, each)) for each in (~is_held, is_held & is_annotated))
    return Division(corpus, train, held, "held-out")
