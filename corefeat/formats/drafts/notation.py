"""How a file wrote its mentions. Only scoring needs it, to compare two files on equal terms."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from corefeat.document import Annotation, Document


class Empty(NamedTuple):
    """An empty node, known by its place. Between two sentences there are two places."""

    words_before: int
    opens_sentence: bool
    number: int
    """Among the empty nodes in that place, from 1."""


Node: TypeAlias = int | Empty
Dependencies: TypeAlias = frozenset[tuple[Node, str]]


@dataclass(frozen=True)
class Nodes:
    """CoNLL-U's mentions are sets of nodes, of which the document model keeps only the words."""

    dependencies: dict[Empty, Dependencies] = field(default_factory=dict)
    """Every empty node's parents and relations."""
    members: dict[int, tuple[Empty, ...]] = field(default_factory=dict)
    """The empty nodes in each mention that has some."""
    heads: dict[int, Node] = field(default_factory=dict)
    """The head of each mention that declares one among several nodes."""


@dataclass(frozen=True, eq=False, repr=False)
class Notated(Annotation):
    nodes: Nodes | None = None
    is_flat: bool = False
    """The format has no way to write a zero, or a mention with a gap."""
    predictions: Callable[[], Document] | None = None
    """Gives the document with a system's mentions, if the file has them beside these."""
    dropped_rows: Mapping[int, int] = field(default_factory=dict)
    """Rows of the file that are dropped subjects and no words, each with its verb's position."""
