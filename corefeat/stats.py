"""Counts of all that was read from a corpus."""

from collections import Counter
from typing import Unpack

import numpy as np

from corefeat.corpus import Plugins, ReadingOptions, open_corpus
from corefeat.document import Corpus
from corefeat.files import StrPath


def corpus_stats(
    corpus: Corpus | StrPath,
    *,
    mentions: str | None = None,
    plugins: Plugins = None,
    **reading: Unpack[ReadingOptions],
) -> dict[str, int | str]:
    """Count a corpus as it is annotated or, given a mention policy, as a learner would see it."""
    read = open_corpus(corpus, plugins=plugins, **reading).read()
    if mentions is None:
        codes = (document.mentions.entities.codes for document in read)
        sizes = np.concatenate([np.unique(each, return_counts=True)[1] for each in codes])
    else:
        from corefeat.mentions.preparation import prepare

        sizes = np.bincount(prepare([read.documents], mentions, None)[0].gold.entities)
        sizes = sizes[sizes > 0]
    return {
        "corpus": read.name,
        "language": read.language,
        "documents": len(read),
        "documents_with_coreference": sum(document.has_coreference for document in read),
        "sentences": sum(len(document.sentence_ends) for document in read),
        "tokens": sum(len(document.tokens) for document in read),
        "noun_phrases": sum(len(document.noun_phrases) for document in read),
        "mention_policy": mentions.lower() if mentions else "as annotated",
        "mentions": int(sizes.sum()),
        "entities": len(sizes),
        "singletons": int((sizes == 1).sum()),
        "coreferent_pairs": int((sizes * (sizes - 1) // 2).sum()),
        "unlisted_documents": len(read.unread),
        "other_files": len(read.other_files),
        "skipped_documents": len(read.skipped),
        **sum((Counter(each.oddities) for each in read), Counter()),
    }
