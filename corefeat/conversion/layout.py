"""A document's mentions as CoNLL-U has them: sets of nodes, with an empty node for each zero."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate

from corefeat.conversion.lines import origins_of, source_of
from corefeat.conversion.tally import Tally
from corefeat.document import Document, Sentence, Span
from corefeat.formats.drafts.notation import Dependencies, Empty, Node, Nodes, Notated


class Layout:
    """The empty nodes of the document's own lines all stay. A zero uses one if it can."""

    def __init__(self, document: Document, tally: Tally) -> None:
        self._document, self._spans = document, list(document.mentions.spans)
        source = source_of(document)
        speakers = document.speakers or [""] * len(document.sentence_ends)
        self.sentences = list(zip(document.sentences, speakers, strict=True))
        """Each with its speaker."""
        if source is None:
            self.sentences = _whole_sentences(document, self.sentences, tally)
        self._starts = [each.start for each, _ in self.sentences]
        self.nodes = Nodes()
        if source is not None:
            self._keep_nodes(source[1])
        self.added: dict[Empty, int] = {}
        """The new empty nodes, each with the ID of the word whose subject it is."""
        self._place_zeros(tally)
        self._empty = sorted(self.nodes.dependencies)
        self._words_before = [each.words_before for each in self._empty]
        self._complete_mentions()

    def place(self, node: Node) -> int:
        """Among all the document's nodes."""
        if isinstance(node, Empty):
            return node.words_before + bisect_left(self._empty, node)
        return node + bisect_right(self._words_before, node)

    def runs(self, mention: int) -> list[tuple[int, int]]:
        """The places of the first and the last node of each of a mention's parts."""
        ranges = self._ranges(mention)
        if mention not in self.nodes.members:
            return [(self.place(start), self.place(end - 1)) for start, end in ranges]
        places = {self.place(word) for start, end in ranges for word in range(start, end)}
        places.update(map(self.place, self.nodes.members[mention]))
        firsts, lasts = (sorted(at for at in places if at + step not in places) for step in (-1, 1))
        return list(zip(firsts, lasts, strict=True))

    def sentence_of(self, word: int) -> Sentence:
        return self.sentences[bisect_right(self._starts, word) - 1][0]

    def _ranges(self, mention: int) -> Sequence[tuple[int, int]]:
        if parts := self._document.mentions.parts.get(mention):
            return [(start, end) for start, end in sorted(parts) if start < end]
        start, end, _, _ = self._spans[mention]
        return [(start, end)] if start < end else []

    def _keep_nodes(self, read: Document) -> None:
        if not isinstance(read.mentions, Notated) or not (own := read.mentions.nodes):
            return
        self.nodes.dependencies.update(own.dependencies)
        heads = read.mentions.spans.matrix[:, 2].tolist()
        for at, origin in origins_of(self._document.mentions, read.mentions).items():
            if origin in own.members:
                self.nodes.members[at] = own.members[origin]
            if origin in own.heads and heads[origin] == self._spans[at].head:
                self.nodes.heads[at] = own.heads[origin]

    def _place_zeros(self, tally: Tally) -> None:
        members, dependencies = self.nodes.members, self.nodes.dependencies
        zeros = {at: each for at, each in enumerate(self._spans) if each.start == each.end}
        taken = {node for at in zeros for node in members.get(at, ())}
        free: defaultdict[Sentence, list[Empty]] = defaultdict(list)
        last: Counter[tuple[int, bool]] = Counter()
        for node in sorted(dependencies):
            last[node[:2]] = node.number
            if node not in taken:
                free[self.sentence_of(node.words_before - (not node.opens_sentence))].append(node)
        copies = Counter(zeros.values())
        for at, span in zeros.items():
            if at in members:
                continue
            start, end = sentence = self.sentence_of(span.head)
            parent = parent_of_zero(self._document, span.head)
            parent = parent if start <= parent < end else span.head
            if found := self._matching(span, parent, free[sentence], copies[span] == 1):
                free[sentence].remove(found)
            else:
                position = min(max(span.start, start), end)
                tally.lose(
                    "zero mentions, moved into their verb's sentence", position != span.start
                )
                # Between two sentences, the place after one is not the place before the next.
                last[place := (position, position == start)] += 1
                found = Empty(*place, last[place])
                dependencies[found] = frozenset([(parent, "nsubj")])
                self.added[found] = parent - start + 1
            members[at] = (found,)

    def _matching(self, zero: Span, parent: int, free: list[Empty], is_alone: bool) -> Empty | None:
        """The empty node that a zero stands for. A dropped subject never takes an object's."""
        if not free:
            return None
        document = self._document
        clause = clause_of(document, parent, is_subject=True)
        may_be_object = not is_alone or zero not in self._dropped_subjects
        for node in sorted(free, key=lambda each: each.words_before != zero.start):
            is_in_place = node.words_before == zero.start
            if (link := main_link(self.nodes.dependencies[node])) is None:
                if is_in_place:
                    return node
            elif clause_of(document, *link) == clause and (
                link[1] or (is_in_place and may_be_object)
            ):
                return node
        return None

    @cached_property
    def _dropped_subjects(self) -> set[Span]:
        return {each for each in self._document.noun_phrases if each.start == each.end}

    def _complete_mentions(self) -> None:
        """Brackets take in the empty nodes between their words, and every mention has a head."""
        members, heads, before = self.nodes.members, self.nodes.heads, self._words_before
        for at, span in enumerate(self._spans):
            heads.setdefault(at, span.head if span.start < span.end else members[at][0])
            if not before or span.end - span.start < 2:
                continue
            inside = {
                node
                for start, end in self._ranges(at)
                for node in self._empty[bisect_right(before, start) : bisect_left(before, end)]
            }
            if inside:
                members[at] = tuple(sorted(inside.union(members.get(at, ()))))


def parent_of_zero(document: Document, verb: int) -> int:
    """A subject belongs to the clause, not to the auxiliary that agrees with it."""
    is_auxiliary = document.relations[verb].startswith(("aux", "cop"))
    return int(document.governors[verb]) if is_auxiliary else verb


def clause_of(document: Document, parent: int, is_subject: bool) -> int:
    """The head of a zero's clause. In "sigue luchando", both verbs have the first one's subject."""
    word = parent_of_zero(document, parent)
    is_controlled = document.relations[word] == "xcomp" and not document.tokens[word].is_finite
    return int(document.governors[word]) if is_subject and is_controlled else word


def main_link(dependencies: Dependencies) -> tuple[int, bool] | None:
    """The word that governs an empty node, and whether the node is its subject."""
    links = [
        (parent, relation.startswith("nsubj"))
        for parent, relation in dependencies
        if not isinstance(parent, Empty)
    ]
    return min(links, key=lambda link: (not link[1], link[0]), default=None)


def _whole_sentences(
    document: Document, own: list[tuple[Sentence, str]], tally: Tally
) -> list[tuple[Sentence, str]]:
    """CorefUD has no mentions across sentences. Joining those keeps the chains as they are."""
    changes = [0] * (len(document.tokens) + 1)
    for span in document.mentions.spans:
        if span.start < span.end:
            changes[span.start + 1] += 1
            changes[span.end] -= 1
    is_inside = list(accumulate(changes))
    sentences: list[tuple[Sentence, str]] = []
    for sentence, speaker in own:
        if is_inside[sentence.start]:
            before, first_speaker = sentences.pop()
            tally.lose("sentence breaks inside a mention, left out")
            tally.lose("changes of speaker inside a mention, left out", speaker != first_speaker)
            sentence, speaker = Sentence(before.start, sentence.end), first_speaker
        if sentence.start < sentence.end:
            sentences.append((sentence, speaker))
    return sentences
