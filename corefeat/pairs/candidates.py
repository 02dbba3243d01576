"""The far antecedents that a resolver considers, besides those in its window."""

import numpy as np

from corefeat.arrays import Ints, expand
from corefeat.mentions.table import Mentions

CANDIDATE_WINDOW = 40
_FOR_EACH_WORD = 4


def distant_candidates(mentions: Mentions, first: Ints) -> tuple[Ints, Ints]:
    """For each keyword of a mention, the last few that have it too, before its own `first`.

    The pairs come ordered by the later mention, and their number is linear in a document's length.
    """
    owners, words = mentions.words.keywords.entries()
    count = len(first)
    uses = np.sort(words * count + owners)
    words, owners = np.divmod(uses, count)
    document_start = owners - mentions.position[owners]
    earliest, end = (
        np.searchsorted(uses, words * count + row) for row in (document_start, first[owners])
    )
    start = np.maximum(earliest, end - _FOR_EACH_WORD)
    which, places = expand(start, end - start)
    m2, m1 = np.divmod(np.unique(owners[which] * count + owners[places]), count)
    return m1, m2
