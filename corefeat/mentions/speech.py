"""Who speaks each sentence, and which tokens are quoted."""

import numpy as np

from corefeat.arrays import Flags, Ints, offsets_of
from corefeat.document import UNKNOWN
from corefeat.mentions.columns import Labels, labels
from corefeat.mentions.tokens import DOUBLE_QUOTES, OTHER_QUOTES, Tokens

_DASHES = ("-", "--", "–", "—", "―")


def speakers_of(tokens: Tokens) -> Labels:
    """One for each sentence."""
    return labels(
        [
            name or UNKNOWN
            for each in tokens.documents
            for name in each.speakers or [UNKNOWN] * len(each.sentence_ends)
        ]
    )


def opens_turn(tokens: Tokens, speakers: Labels) -> Flags:
    """Whether each token is a new speaker's first. If none is named, a leading dash shows it."""
    starts, opens = tokens.sentence_starts, np.zeros(len(tokens.document), np.bool_)
    has_dash = tokens.has("form", *_DASHES)[starts] & (speakers == UNKNOWN)
    opens[starts] = (speakers.codes != np.roll(speakers.codes, 1)) | has_dash
    return opens


def quoted_tokens(tokens: Tokens) -> Flags:
    """Whether each token is in a quotation, which takes in its closing mark only.

    Novels leave marks unmatched, so counting them goes wrong. A double mark that starts a sentence
    therefore opens a quotation, one that ends a sentence closes it, and only the others alternate.
    """
    every = np.arange(len(tokens.document))
    is_mark = tokens.has("pos", "PUNCT") & tokens.has("form", *DOUBLE_QUOTES)
    is_first = np.diff(tokens.sentence, prepend=-1) > 0
    is_last = np.roll(is_first, -1)
    opens = is_mark & is_first & ~is_last
    is_sure = opens | (is_mark & is_last) | (np.diff(tokens.document, prepend=-1) > 0)
    sure = np.maximum.accumulate(np.where(is_sure, every, 0))
    seen = np.cumsum(is_mark)
    is_open_after = (opens[sure] + seen - seen[sure]) % 2 == 1
    is_inside: Flags = np.where(is_mark, ~is_open_after, is_open_after)
    return is_inside | tokens.in_quotes(every, OTHER_QUOTES)


def events_until(tokens: Tokens, events: Flags, positions: Ints) -> Ints:
    """How many events fall after the document's first token, up to and at each position."""
    totals = offsets_of(events)
    first = tokens.document_starts[tokens.document[positions]]
    return np.asarray(totals[positions + 1] - totals[first + 1])
