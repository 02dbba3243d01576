"""One PALinkA document, read by a profile."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar
from unicodedata import normalize

from corefeat.document import Edge, Link
from corefeat.errors import FileError
from corefeat.formats.drafts import Draft, Marked
from corefeat.formats.links import join_links
from corefeat.formats.palinka.elements import attributes_of, first_of, name_of
from corefeat.formats.palinka.profile import Scheme
from corefeat.formats.palinka.words import UNIVERSAL, mark_determiners, token_of
from corefeat.formats.xml import Element

Key = TypeVar("Key")
Fault = Callable[[str, Element], FileError]


def _inverted(table: Mapping[Key, Sequence[str]]) -> dict[str, Key]:
    return {name: key for key, names in table.items() for name in names}


class Reader:
    """`error` makes the error for a fault in the file, and `misfit` for one in the profile."""

    def __init__(self, scheme: Scheme, error: Fault, misfit: Fault) -> None:
        self._scheme, self._error, self._misfit = scheme, error, misfit
        self._roles, self._labels = _inverted(scheme.roles()), _inverted(scheme.labels)
        self._functions, self._tags = _inverted(scheme.functions), _inverted(scheme.tags)
        self._lines: list[int] = []
        self._draft = Draft(language=scheme.language, token_lines=self._lines)
        self._ids: dict[str, int] = {}
        self._clauses: set[int] = set()
        self._links: list[tuple[Element, int | None]] = []
        self._strangers: list[Element] = []
        self._is_new_sentence = True

    def read(self, root: Element) -> Draft:
        draft = self._draft
        self._visit(root, "", None)
        if not draft.mentions:
            raise self._misfit("no element is one of mentions.elements", root)
        draft.sentence_ends = [*draft.sentence_ends[1:], len(draft.tokens)]
        for link, owner in self._links:
            self._add_edges(link, owner)
        for element in () if self._links else self._strangers:
            if not self._ids.keys().isdisjoint(attributes_of(element).values()):
                cause = "this element names a mention, but is not in links.elements"
                raise self._misfit(cause, element)
        join_links(draft, self._kind)
        return draft

    def _visit(self, element: Element, speaker: str, owner: int | None) -> None:
        """The parser limits nesting, and so the recursion."""
        role, draft = self._roles.get(name_of(element), ""), self._draft
        if role == "skip":
            return
        if role == "links.elements":
            self._links.append((element, owner))
            return
        if role == "words.elements":
            self._add_word(element, speaker)
            return
        if role == "turns.elements":
            speaker = first_of(attributes_of(element), self._scheme.turns.speaker)
        elif role.startswith("mentions"):
            owner = self._open_mention(element, role == "mentions.clauses")
        elif not role and owner is not None and not len(element):
            self._strangers.append(element)
        is_boundary = role in ("sentences.elements", "turns.elements")
        self._is_new_sentence |= is_boundary
        self._refuse_text(element.text, element)
        for child in element:
            self._visit(child, speaker, owner)
            self._refuse_text(child.tail, child)
        self._is_new_sentence |= is_boundary
        if role.startswith("mentions") and owner is not None:
            if (mention := draft.mentions[owner]).start == len(draft.tokens):
                raise self._error("this mention holds no word", element)
            draft.mentions[owner] = mention._replace(end=len(draft.tokens))
            mark_determiners(draft.tokens, mention.start, len(draft.tokens))

    def _refuse_text(self, text: str | None, near: Element) -> None:
        if text and text.strip():
            raise self._misfit(f"the text {text.strip()[:30]!r} is in none of words.elements", near)

    def _add_word(self, element: Element, speaker: str) -> None:
        draft, names, attributes = self._draft, self._scheme.words, attributes_of(element)
        if any(name_of(each) in self._roles for each in element.iterdescendants()):
            raise self._misfit("this word holds another word, a mention or a link", element)
        if not (form := " ".join("".join(map(str, element.itertext())).split())):
            raise self._error("this word is empty", element)
        self._lines.append(element.sourceline or 1)
        if self._is_new_sentence:
            self._is_new_sentence = False
            draft.sentence_ends.append(len(draft.tokens))
            draft.sentence_lines.append(self._lines[-1])
            draft.speakers.append(normalize("NFC", speaker))
        lemma, tag = first_of(attributes, names.lemma), first_of(attributes, names.tag)
        pos = self._tags.get(tag.casefold(), "")
        form, lemma = normalize("NFC", form), normalize("NFC", lemma)
        draft.tokens.append(token := token_of(form, lemma, tag, pos, names.stress_mark))
        if token.pos == "X" and tag and not (pos or tag in UNIVERSAL):
            draft.note("a tag that gives no part of speech", element.sourceline, detail=tag[:40])

    def _open_mention(self, element: Element, is_clause: bool) -> int:
        names, attributes = self._scheme.mentions, attributes_of(element)
        at, start = len(self._draft.mentions), len(self._draft.tokens)
        if (id_ := first_of(attributes, names.id)) and self._ids.setdefault(id_, at) != at:
            raise self._error(f"a second mention has the id {id_!r}", element)
        written = first_of(attributes, names.function)
        if written and written.casefold() not in self._functions:
            raise self._misfit(f"the function {written!r} is not under [functions]", element)
        kept = {
            key: value for key, value in attributes.items() if key not in names.id + names.function
        }
        if function := self._functions.get(written.casefold() or name_of(element)):
            kept["function"] = function
        if is_clause:
            self._clauses.add(at)
        self._draft.mentions.append(Marked(start, start, "", attributes=kept))
        return at

    def _add_edges(self, link: Element, owner: int | None) -> None:
        names, attributes = self._scheme.links, attributes_of(link)
        if source := first_of(attributes, names.source):
            owner = self._find(source, link)
        if owner is None:
            raise self._misfit("this link is in no mention, and has no links.source", link)
        label = first_of(attributes, names.label)
        if names.label and label.casefold() not in self._labels:
            cause = f"the label {label!r} is not under [labels]"
            raise self._misfit(cause if label else "this link has no links.label", link)
        targets = " ".join(first_of(attributes_of(each), names.target) for each in link.iter())
        if not targets.strip():
            raise self._misfit("this link has no links.target", link)
        if "".join(map(str, link.itertext())).strip():
            raise self._misfit("this link holds text", link)
        for target in targets.split():
            self._draft.edges.append(Edge(owner, self._find(target, link), label or "identity"))

    def _find(self, id_: str, link: Element) -> int:
        if not self._ids:
            raise self._misfit("no mention has a mentions.id", link)
        if id_ not in self._ids:
            raise self._error(f"this link names {id_[:40]!r}, which is no mention's id", link)
        return self._ids[id_]

    def _kind(self, edge: Edge) -> Link | None:
        kind = self._labels.get(edge.label.casefold(), "identity")
        if kind == "other":
            return None
        return "deixis" if {edge.anaphor, edge.antecedent} & self._clauses else kind
