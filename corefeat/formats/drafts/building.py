"""From drafts to documents: checks, the heads of spans, and what the language's profile adds."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from hashlib import sha256
from typing import NamedTuple

import numpy as np

from corefeat.arrays import Ints, Vocabulary
from corefeat.document import LINKS, Annotation, Coded, Document, Place, Spans, Token
from corefeat.formats.drafts.draft import Draft, Source
from corefeat.formats.drafts.notation import Notated
from corefeat.formats.drafts.noun_phrases import dropped_subjects, noun_phrases
from corefeat.formats.drafts.untagged import guess_head, guessed
from corefeat.languages import Profile, profile_of

MAX_DEPTH = 1024


def check(draft: Draft, source: Source) -> None:
    """Refuse a draft that could not be built."""
    size, ends = len(draft.tokens), draft.sentence_ends
    line = draft.sentence_lines[0] if draft.sentence_lines else None
    if not size:
        raise source.error("this document has no words", line)
    if ends and (ends[-1] != size or min(np.diff(ends, prepend=0)) < 1):
        raise source.error("the sentence ends must rise, up to the number of tokens", line)
    if len(draft.relations) != len(draft.governors) or len(draft.governors) not in (0, size):
        raise source.error("there must be one governor and one relation for each token", line)
    for each in draft.mentions:
        head = each.start if each.head is None else each.head
        if not (0 <= each.start <= each.end <= size and 0 <= head < size):
            raise source.error(f"a mention of entity {each.entity} lies outside the text", line)
    if draft.governors:
        governors = np.array(draft.governors)
        is_bad = (governors < 0) | (governors >= size)
        cause = "a head lies outside the document"
        if not is_bad.any():
            is_bad = depths_of(governors) > MAX_DEPTH
            cause = f"the heads form a cycle, or a chain of more than {MAX_DEPTH:,}"
        if is_bad.any():
            sentence = np.searchsorted(ends, is_bad.argmax(), side="right")
            raise source.error(cause, draft.sentence_lines[sentence] if line else None)


def depths_of(governors: Ints) -> Ints:
    """How many tokens lie above each. Those in or under a cycle get more than `MAX_DEPTH`."""
    depths, above = (governors != np.arange(len(governors))).astype(np.int64), governors
    for _ in range(MAX_DEPTH.bit_length()):
        if not (further := depths[above]).any():
            break
        depths, above = depths + further, above[above]
    return np.asarray(depths)


class _Syntax(NamedTuple):
    tokens: Coded[Token]
    governors: Ints
    relations: Coded[str]
    profile: Profile
    is_parsed: bool

    def noun_phrases(self, from_trees: Sequence[tuple[int, int]] | None) -> Spans:
        if from_trees is not None or not self.is_parsed:
            return self.spans((*each, None) for each in dict.fromkeys(from_trees or ()))
        plain = list(self.tokens), self.governors.tolist(), list(self.relations)
        overt = noun_phrases(*plain, depths_of(self.governors))
        return self.spans(overt + dropped_subjects(*plain, self.profile))

    def spans(self, rows: Iterable[tuple[int, int, int | None]]) -> Spans:
        """A span that is given no head gets its highest word, and of equals the first."""
        words, depths = list(self.tokens), depths_of(self.governors)
        is_punctuation = np.array([each.pos == "PUNCT" for each in words])
        ranks: list[int] = (depths + MAX_DEPTH * is_punctuation).tolist()

        def head_of(start: int, end: int) -> int:
            if end - start <= 1:
                return start
            if not self.is_parsed:
                return guess_head(words, start, end, self.profile)
            return start + (own := ranks[start:end]).index(min(own))

        headed = [(a, b, head_of(a, b) if head is None else head) for a, b, head in rows]
        matrix = np.array(headed, np.int64).reshape(-1, 3)
        is_zero = matrix[:, 0] == matrix[:, 1]
        return Spans(np.column_stack([matrix, depths[matrix[:, 2]] + is_zero]))


class Builder:
    """Its documents share their lists of distinct tokens and relations."""

    def __init__(self, language: str) -> None:
        self.language, self._profile = language, profile_of(language)
        self._read: Vocabulary[Token] = Vocabulary()
        self._completed: list[Token] = []
        self._relations: Vocabulary[str] = Vocabulary()

    def build(self, draft: Draft, name: str, file: str = "") -> Document:
        """`file` is where it was read from, within the corpus's folder."""
        size, has_syntax = len(draft.tokens), bool(draft.governors)
        ends = draft.sentence_ends or [size] * bool(size)
        tokens = self._tokens(draft.tokens if has_syntax else guessed(draft.tokens, ends))
        governors = np.array(draft.governors) if has_syntax else np.arange(size)
        relations = Coded(
            self._relations.listed, _codes(self._relations, draft.relations or ["root"] * size)
        )
        syntax = _Syntax(tokens, governors, relations, self._profile, has_syntax)
        entities = {each.entity for each in draft.mentions}
        digest = sha256((draft.text or repr(draft)).encode(errors="replace")).hexdigest()
        oddities, places = _oddities(draft, name, file or name)
        predictions = None
        if draft.predictions:
            predictions = partial(_predicted, draft.predictions, self.language, name, file)
        document = Document(
            name=name,
            language=self.language,
            tokens=tokens,
            governors=governors,
            relations=relations,
            sentence_ends=np.array(ends, np.int64),
            find_noun_phrases=partial(syntax.noun_phrases, draft.noun_phrases),
            has_constituents=draft.noun_phrases is not None,
            mentions=_annotation(
                draft, syntax.spans((m.start, m.end, m.head) for m in draft.mentions), predictions
            ),
            has_coreference=len(entities) < len(draft.mentions) or bool(draft.edges),
            source_digest=digest,
            speakers=draft.speakers if any(draft.speakers) else (),
            genre=draft.genre,
            zones=draft.zones,
            is_part=draft.is_part,
            oddities=oddities,
            oddity_places=places,
        )
        if draft.conllu:
            return replace(document, conllu=replace(draft.conllu, document=document))
        return document

    def _tokens(self, tokens: Sequence[Token]) -> Coded[Token]:
        codes = _codes(self._read, tokens)
        self._completed += map(self._profile.completed, self._read.listed[len(self._completed) :])
        return Coded(self._completed, codes)


def _codes(numbers: Vocabulary[Token] | Vocabulary[str], values: Sequence[object]) -> Ints:
    return np.fromiter(map(numbers.__getitem__, values), np.int64, len(values))  # type: ignore[arg-type]


def _predicted(read: Callable[[], Draft], language: str, name: str, file: str) -> Document:
    return Builder(language).build(read(), name, file)


def _annotation(
    draft: Draft, spans: Spans, predictions: Callable[[], Document] | None
) -> Annotation:
    entities: Vocabulary[str] = Vocabulary()
    mentions = draft.mentions
    return Notated(
        spans,
        Coded(entities.listed, _codes(entities, [each.entity for each in mentions])),
        Coded(LINKS, np.array([LINKS.index(each.link) for each in mentions], np.int64)),
        parts={at: each.parts for at, each in enumerate(mentions) if len(each.parts) > 1},
        attributes={at: each.attributes for at, each in enumerate(mentions) if each.attributes},
        edges=draft.edges,
        split_antecedents=draft.split_antecedents,
        nodes=draft.nodes,
        is_flat=draft.is_flat,
        predictions=predictions,
        dropped_rows=draft.dropped_rows,
    )


def _oddities(draft: Draft, name: str, file: str) -> tuple[dict[str, int], dict[str, list[Place]]]:
    """The counts of all the draft's oddities, and the places of those that are not harmless."""
    repeats = _repeated_spans(draft, name)
    counts = draft.oddities + repeats.oddities
    lines = draft.oddity_lines | repeats.oddity_lines
    places = {
        kind: [Place(file, *each) for each in lines.get(kind, ())] or [Place(file)]
        for kind in counts
        if kind not in draft.harmless
    }
    return dict(counts), places


def _repeated_spans(draft: Draft, name: str) -> Draft:
    """An empty draft with a note for each repeat. A user's draft may be built twice."""
    notes = Draft()
    overt = [(m.start, m.end, tuple(m.parts), m.entity) for m in draft.mentions if m.start < m.end]
    if len({each[:3] for each in overt}) == len(overt):
        return notes
    owners: dict[object, str] = {}
    for mention, count in Counter(overt).items():
        entity, line = mention[3], draft.line_of(mention[0])
        detail = f"document {name}, entity {entity}"
        notes.note("one span twice in an entity", line, count - 1, detail)
        if (owner := owners.setdefault(mention[:3], entity)) != entity:
            detail = f"document {name}, entities {owner} and {entity}"
            notes.note("one span in two entities", line, detail=detail)
    return notes
