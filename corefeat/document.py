"""The document model, which knows no file format.

Readers express syntax as dependency relations over the tokens, whatever the source had, so that
the linguistics of mentions is written once. Positions count tokens from 0 at the start of the
document, and ranges exclude their end. Documents keep arrays, and make objects on request: a
corpus of Python objects takes twice as long to read.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Final, Generic, Literal, NamedTuple, TypeAlias, TypeVar, get_args

from corefeat.arrays import Ints

UNKNOWN: Final = "?"
"""Unmarked, or not applicable. To the learner it is a value like any other."""

Gender: TypeAlias = Literal["?", "masculine", "feminine", "neuter", "common"]
Number: TypeAlias = Literal["?", "singular", "plural"]
Person: TypeAlias = Literal["?", "1", "2", "3"]
NameType: TypeAlias = Literal["?", "person", "organization", "location", "date", "number", "other"]
WordType: TypeAlias = Literal[
    "?",
    "article",
    "indefinite",
    "possessive",
    "relative",
    "demonstrative",
    "numeral",
    "interrogative",
    "personal",
    "exclamative",
]
Link: TypeAlias = Literal["identity", "predication", "deixis"]
LINKS: tuple[Link, ...] = get_args(Link)

Value = TypeVar("Value")


class Token(NamedTuple):
    """A word or punctuation mark. It holds no position, so equal tokens can be one object."""

    form: str
    lemma: str
    pos: str = "X"
    """A Universal Dependencies part of speech."""
    gender: Gender = UNKNOWN
    number: Number = UNKNOWN
    person: Person = UNKNOWN
    word_type: WordType = UNKNOWN
    """The kind of pronoun or determiner."""
    possessor_number: Number = UNKNOWN
    name_type: NameType = UNKNOWN
    """The type of the named entity that this token heads."""
    senses: tuple[str, ...] = ()
    """Annotated WordNet senses, such as `pwn16:00017954-n`."""
    possessor_gender: Gender = UNKNOWN
    """A possessive's `gender` and `number` are those of the thing owned, if it shows them."""
    is_finite: bool = False
    """A verb in the indicative, subjunctive or conditional, which has a subject."""
    is_stressed: bool = False
    tag: str = ""
    """The corpus's own tag."""


class Sentence(NamedTuple):
    start: int
    end: int


class Span(NamedTuple):
    """A phrase. A dropped subject is an empty one, whose head is the verb that agrees with it."""

    start: int
    end: int
    head: int
    depth: int
    """The number of nodes above the phrase in its sentence's tree."""

    @property
    def reading_order(self) -> tuple[int, bool, int]:
        """Of spans that start together, empty ones come first, and then the longer."""
        return self.start, self.start < self.end, -self.end

    def among(self, ranges: Sequence[tuple[int, int]] | Ints) -> tuple[int, int]:
        """Its range in other units, given each token's. An empty one stays on its verb's side."""
        if self.start < self.end:
            return int(ranges[self.start][0]), int(ranges[self.end - 1][1])
        place = ranges[self.start][0] if self.start <= self.head else ranges[self.start - 1][1]
        return int(place), int(place)


class Mention(NamedTuple):
    """A phrase of the coreference annotation."""

    span: Span
    entity: str
    link: Link
    """How the mention relates to the rest of its entity."""


class Edge(NamedTuple):
    """A link as it was annotated, between two of a document's mentions, given by position."""

    anaphor: int
    antecedent: int
    label: str


@dataclass(frozen=True, eq=False, repr=False)
class Coded(Generic[Value]):
    """A sequence kept as indices into a list of values, which many documents can share."""

    values: Sequence[Value]
    codes: Ints

    def __len__(self) -> int:
        return len(self.codes)

    def __getitem__(self, position: int) -> Value:
        return self.values[int(self.codes[position])]

    def __iter__(self) -> Iterator[Value]:
        return map(self.values.__getitem__, self.codes.tolist())


@dataclass(frozen=True, eq=False, repr=False)
class Spans:
    """A sequence of spans, kept as a matrix with the columns of `Span`."""

    matrix: Ints

    def __len__(self) -> int:
        return len(self.matrix)

    def __iter__(self) -> Iterator[Span]:
        return map(Span._make, self.matrix.tolist())


@dataclass(frozen=True, eq=False, repr=False)
class Annotation:
    """A document's coreference layer: a sequence of mentions."""

    spans: Spans
    entities: Coded[str]
    links: Coded[Link]
    parts: Mapping[int, Sequence[tuple[int, int]]] = field(default_factory=dict)
    """The ranges of each discontinuous mention. Its span runs from the first to the last."""
    attributes: Mapping[int, Mapping[str, str]] = field(default_factory=dict)
    """What else is annotated on some mentions, such as `type` or a pronoun's `function`."""
    edges: Sequence[Edge] = ()
    """Where the corpus links mentions one to one: every link, be it identity or not."""
    split_antecedents: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The entities that together make up an entity."""
    are_nodes: bool = False
    """The mentions are nodes of the trees, so one matches a noun phrase exactly or not at all."""

    def __len__(self) -> int:
        return len(self.spans)

    def __iter__(self) -> Iterator[Mention]:
        return map(Mention, self.spans, self.entities, self.links)

    def chains(self) -> list[list[Span]]:
        """The spans of each entity, all in reading order."""
        chains: dict[str, list[Span]] = {}
        for each in sorted(self, key=lambda mention: mention.span.reading_order):
            chains.setdefault(each.entity, []).append(each.span)
        return list(chains.values())


class Excerpt(NamedTuple):
    """A stretch of a text, by offsets that count Unicode code points from 0."""

    start: int
    end: int
    text: str


@dataclass(frozen=True, eq=False, repr=False)
class Typed:
    """The plain text that a document was made from, character for character."""

    text: str
    offsets: Ints
    """For each token, the offsets of its first character and of the one after its last."""
    paragraph_starts: Ints
    """The first token of each paragraph."""

    def chains(self, mentions: Annotation) -> list[list[Excerpt]]:
        """The mentions of each entity, all in reading order."""
        ranges = ([span.among(self.offsets) for span in chain] for chain in mentions.chains())
        return [[Excerpt(a, b, self.text[a:b]) for a, b in chain] for chain in ranges]

    def gaps(self) -> list[str]:
        """What stands before each token, and after the last."""
        edges = [0, *self.offsets.ravel().tolist(), len(self.text)]
        return [self.text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]


class Place(NamedTuple):
    """Where a reader met something."""

    file: str
    """The file's path within the corpus's folder."""
    line: int = 0
    """Counted from 1, and 0 if unknown."""
    detail: str = ""

    def __str__(self) -> str:
        line = f", line {self.line}" if self.line else ""
        return f"{self.file}{line} ({self.detail})" if self.detail else self.file + line


@dataclass(frozen=True, eq=False, repr=False)
class Lines:
    """The CoNLL-U lines that a document was read from, for a writer to pass through."""

    text: str
    fields: str
    """The value of `# global.Entity` that holds for them. Empty for another notation."""
    file: Path
    first_line: int
    document: "Document | None" = None
    """As it was read. Where a document differs from this, the lines are out of date."""
    replaced: frozenset[str] = frozenset()
    """The layers that have since been annotated anew."""


@dataclass(frozen=True, eq=False, repr=False)
class Document:
    name: str
    language: str
    tokens: Coded[Token]
    governors: Ints
    """For each token, the position of the token that it depends on. A root has its own."""
    relations: Coded[str]
    """For each token, its relation to that governor, named as in Universal Dependencies."""
    sentence_ends: Ints
    find_noun_phrases: Callable[[], Spans]
    mentions: Annotation
    has_coreference: bool
    source_digest: str
    """A hash of what the document was read from."""
    mention_sets: Mapping[str, Spans] = field(default_factory=dict)
    """Further mention policies that the document's format defines, by name."""
    speakers: Sequence[str] = ()
    """Who utters each sentence, if the corpus says. An unknown speaker is the empty string."""
    genre: str = ""
    oddities: Mapping[str, int] = field(default_factory=dict)
    """How often each kind of flaw was met, and read by its documented rule."""
    typed: Typed | None = None
    """Only a document that was made from plain text has it."""
    has_constituents: bool = False
    """Its noun phrases are nodes of the corpus's trees, and not found in its dependencies."""
    zones: Sequence[int] = ()
    """For each token, the number of what a reader was shown at once, if the corpus says."""
    conllu: Lines | None = None
    number: int = 0
    """Its place among all the documents of its corpus, whichever of them are read."""
    oddity_places: Mapping[str, Sequence[Place]] = field(default_factory=dict)
    """The first places of those oddities for which something was left unread or guessed."""
    is_part: bool = False
    """It is a numbered part of a longer text, and named NAME:N."""

    @cached_property
    def noun_phrases(self) -> Spans:
        """Found when first wanted, from syntax alone and never from the coreference annotation."""
        return self.find_noun_phrases()

    @property
    def has_syntax(self) -> bool:
        return any(at != governor for at, governor in enumerate(self.governors.tolist()))

    @property
    def lacks_syntax(self) -> bool:
        """A parser would add some. Sentences of one word have none to lack."""
        is_bare = not self.has_syntax and not len(self.noun_phrases)
        return is_bare and len(self.tokens) > len(self.sentence_ends)

    @property
    def sentences(self) -> list[Sentence]:
        ends = self.sentence_ends.tolist()
        return list(map(Sentence, [0, *ends], ends))

    def text(self, span: Span | Sentence) -> str:
        return " ".join([self.tokens[position].form for position in range(span.start, span.end)])

    @cached_property
    def text_digest(self) -> bytes:
        """A hash of the words alone: one text has one digest, whatever its name or annotation."""
        return sha256(" ".join([token.form for token in self.tokens]).encode()).digest()

    def __repr__(self) -> str:
        return f"<Document {self.name}: {len(self.tokens):,} tokens>"


@dataclass(frozen=True, eq=False, repr=False)
class Corpus:
    """Documents in one language, in order of name."""

    name: str
    documents: Sequence[Document]
    split: Path | None = None
    """The split that the corpus's manifest gives."""
    caveat: str = ""
    """What every report on this corpus must say first."""
    other_files: Sequence[str] = ()
    """Files in the corpus's folder that are not documents."""
    unread: Sequence[str] = ()
    """Documents in the corpus's folder that were not asked for."""
    skipped: Mapping[str, str] = field(default_factory=dict)
    """Invalid documents that were passed over on request, each with its fault."""
    files: Mapping[str, Path] = field(default_factory=dict)
    """The file of each document, by the document's name."""

    @property
    def language(self) -> str:
        return self.documents[0].language

    @property
    def fingerprint(self) -> str:
        """A hash that changes with the name or content of any document."""
        parts = (f"{document.name}\t{document.source_digest}" for document in self)
        return sha256("\n".join(parts).encode(errors="backslashreplace")).hexdigest()

    def __iter__(self) -> Iterator[Document]:
        return iter(self.documents)

    def __getitem__(self, index: int) -> Document:
        return self.documents[index]

    def __len__(self) -> int:
        return len(self.documents)

    def __repr__(self) -> str:
        return f"<Corpus {self.name}: {len(self):,} documents>"
