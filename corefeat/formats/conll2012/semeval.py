"""The columns of SemEval-2010 Task 1, in which a dropped subject has a row of its own."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import accumulate, compress

from corefeat.document import Token
from corefeat.formats import penn
from corefeat.formats.ancora import nodes
from corefeat.formats.conll2012 import brackets, relations
from corefeat.formats.conll2012.rows import NOTHING, Table, cells_of, lines_of
from corefeat.formats.conllu.ancora import add_agreement
from corefeat.formats.drafts import Draft, Source
from corefeat.formats.dropped_rows import in_words
from corefeat.formats.penn.words import token_of
from corefeat.formats.treebank import named

# From the lemma on, each gold column is followed by a predicted one. Then come the predicates,
# their arguments, and coreference.
WORD, _LEMMA, _TAG, _FEATURES, _HEAD, _RELATION, _NAME = 1, 2, 4, 6, 8, 10, 12
_LEAST_WIDTH = 17
_ANCORA_TAGS = frozenset("acdfinprsvwz")
_DROPPED = "_"
_LEAST_KNOWN_SHARE = 0.8


def fits(first: Table) -> bool:
    heads = (cell for column in first.columns[_HEAD : _HEAD + 2] for cell in column)
    is_wide = len(first.columns) >= _LEAST_WIDTH
    return is_wide and all(cell.isdecimal() or cell in NOTHING for cell in heads)


def draft_of(sentences: Sequence[Table], source: Source) -> Draft:
    for each in sentences:
        if (width := len(each.columns)) < _LEAST_WIDTH:
            cause = f"expected SemEval-2010's {_LEAST_WIDTH} columns or more, but found {width}"
            raise source.error(cause, each.lines[0])
    forms, lines = cells_of(sentences, WORD), lines_of(sentences)
    lemmas, tags, features, heads, labels, names = (
        _layer(sentences, each) for each in (_LEMMA, _TAG, _FEATURES, _HEAD, _RELATION, _NAME)
    )
    draft = Draft(sentence_ends=list(accumulate(len(each.lines) for each in sentences)))
    is_ancora = _are_mostly(tags, _ANCORA_TAGS.__contains__)
    make_token: Callable[..., Token] = _ancora_token
    scheme = relations.ANCORA
    if _are_mostly(tags, penn.TAGS.__contains__):
        make_token, scheme = _penn_token, relations.ENGLISH
    elif not is_ancora:
        make_token = _untagged
        draft.note("a tag that is neither AnCora's nor Penn's", lines[0], sum(map(bool, tags)))
    draft.tokens, draft.token_lines = list(map(make_token, forms, lemmas, tags, features)), lines

    governors = _governors(sentences, heads, source)
    if any(heads) and make_token is not _untagged and _are_mostly(labels, scheme.knows):
        draft.governors, draft.relations = relations.as_universal(
            draft.tokens, governors, labels, scheme
        )
    else:
        draft.note("a head whose tag or relation is unknown", lines[0], sum(map(bool, heads)))
    for start, end, label, *_ in brackets.mentions(names, lines, draft, source):
        words = range(start, end)
        head = next((at for at in words if governors[at] not in words), None)
        for at in words if head is None else [head]:
            draft.tokens[at] = named(draft.tokens[at], label)
    draft.mentions = brackets.mentions(cells_of(sentences, -1), lines, draft, source)
    draft.is_flat = not is_ancora
    if is_ancora:
        _drop_subjects(draft)
    if is_ancora and draft.governors:
        add_agreement(draft)
    starts = [0, *draft.sentence_ends][:-1]
    draft.sentence_lines = [draft.token_lines[at] for at in starts]
    return draft


def _drop_subjects(draft: Draft) -> None:
    """Take the rows of dropped subjects out of a draft that has a token for each row."""
    tokens, above, ends = draft.tokens, draft.governors, draft.sentence_ends
    is_word = [each.form != _DROPPED or each.pos == "PUNCT" for each in tokens]
    position = [0, *accumulate(map(int, is_word))]
    auxiliaries = {
        above[at]: at
        for at, relation in enumerate(draft.relations)
        if relation == "aux" and tokens[at].is_finite
    }
    for row in (at for at, each in enumerate(is_word) if not each):
        if above and is_word[above[row]]:
            verb = position[auxiliaries.get(above[row], above[row])]
        else:  # the next word of its sentence, or the last
            verb = min(position[row], position[ends[bisect_right(ends, row)]] - 1)
        draft.dropped_rows[row] = max(0, verb)
    # What depends on a dropped subject goes to its verb.
    above = [each if is_word[each] else above[each] for each in above]
    draft.governors = [
        position[each if is_word[each] else at] for at, each in compress(enumerate(above), is_word)
    ]
    draft.tokens = list(compress(tokens, is_word))
    draft.relations = list(compress(draft.relations, is_word))
    draft.token_lines = list(compress(draft.token_lines, is_word))
    draft.sentence_ends = sorted({position[end] for end in ends} - {0})
    draft.mentions = list(in_words(draft.mentions, draft.dropped_rows))


def _layer(sentences: Sequence[Table], gold: int) -> list[str]:
    """The gold column or, if the document leaves that empty, the predicted one."""
    column = gold + 1 if NOTHING.issuperset(cells_of(sentences, gold)) else gold
    return [value for each in sentences for value in each.values(column)]


def _are_mostly(values: Sequence[str], is_known: Callable[[str], bool]) -> bool:
    given = list(filter(None, values))
    return sum(map(is_known, given)) > _LEAST_KNOWN_SHARE * len(given)


def _governors(sentences: Sequence[Table], heads: Sequence[str], source: Source) -> list[int]:
    """Each row's head, among the document's rows. A root, or a row without a head, has itself."""
    governors: list[int] = []
    for table in sentences:
        rows = {number: at for at, number in enumerate(table.columns[0], len(governors))}
        for at, line in enumerate(table.lines, len(governors)):
            if (head := heads[at]) not in rows and head not in ("", "0"):
                raise source.error(f"the head {head[:40]!r} is no word of this sentence", line)
            governors.append(at if head in ("", "0") else rows[head])
    return governors


@lru_cache(2**16)
def _ancora_token(form: str, lemma: str, tag: str, features: str) -> Token:
    """The features are the attributes of AnCora's XML."""
    attributes = dict(each.partition("=")[::2] for each in features.split("|"))
    token = nodes.token_of(tag, {**attributes, "wd": form or "_", "lem": lemma})
    if tag == "v" and "person" in attributes and "mood" not in attributes:
        token = token._replace(is_finite=True)
    name_type = "other" if token.pos == "PROPN" else token.name_type
    return token._replace(tag=tag, name_type=name_type)


def _penn_token(form: str, lemma: str, tag: str, _features: str) -> Token:
    return token_of(penn.unescaped(form) or "_", tag, lemma or None)


def _untagged(form: str, lemma: str, tag: str, _features: str) -> Token:
    return Token(word := penn.unescaped(form) or "_", lemma or word, tag=tag)
