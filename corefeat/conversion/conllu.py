"""Writing CoNLL-U in CorefUD's conventions. A document that was read from it keeps its lines."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path

from corefeat.conversion.cells import Names, fitted
from corefeat.conversion.composing import compose
from corefeat.conversion.editing import Editor
from corefeat.conversion.entities import entity_columns
from corefeat.conversion.identifiers import Identifiers, renamed
from corefeat.conversion.layout import Layout
from corefeat.conversion.lines import has_read_mentions, source_of
from corefeat.conversion.tally import Tally
from corefeat.conversion.updating import update
from corefeat.document import Document, Lines
from corefeat.formats.conllu.brackets import ITEM
from corefeat.formats.conllu.comments import PATTERNS, headers, value_of
from corefeat.formats.conllu.fields import DEFAULT_FIELDS, are_ids_local
from corefeat.formats.conllu.notations import is_coreference
from corefeat.languages import profile_of

_TOKENS_AHEAD = 100_000


def texts(documents: Iterable[Document], tally: Tally) -> Iterator[str]:
    rest = iter(documents)
    ahead = _in_file_order(_read_ahead(rest))
    yield from map(_Writer(ahead, tally).text, chain(ahead, rest))


def _read_ahead(documents: Iterator[Document]) -> list[Document]:
    """Enough to settle what must hold for the whole file: all of them, if they have lines."""
    ahead, tokens = [], 0
    for document in documents:
        ahead.append(document)
        if (tokens := tokens + len(document.tokens)) > _TOKENS_AHEAD and not document.conllu:
            break
    return ahead


def _in_file_order(documents: list[Document]) -> list[Document]:
    """A corpus is in order of name, but CorefUD's scorer needs the order of the key's file."""
    names = [each.name for each in documents]
    places = [(each.conllu.file, each.conllu.first_line) for each in documents if each.conllu]
    if len(places) < len(documents) or names != sorted(names):
        return documents
    files = {file: at for at, file in enumerate(dict.fromkeys(file for file, _ in places))}
    order = sorted(range(len(places)), key=lambda at: (files[places[at][0]], places[at][1]))
    return [documents[at] for at in order]


def _own_fields(document: Document) -> str:
    """The `global.Entity` under which its brackets can stay as they are, or the empty string."""
    return document.conllu.fields if document.conllu and has_read_mentions(document) else ""


def _is_one_file(documents: Sequence[Document]) -> bool:
    """Whether they are documents of one file, with their names, and in its order."""
    places: list[tuple[Path, int]] = []
    for document in documents:
        if not (source := source_of(document)) or source[1].name != document.name:
            return False
        places.append((source[0].file, source[0].first_line))
    return len({file for file, _ in places}) == 1 and places == sorted(set(places))


class _Writer:
    def __init__(self, ahead: Sequence[Document], tally: Tally) -> None:
        self._tally, self._is_one_file = tally, _is_one_file(ahead)
        self._names, self._stems = Names(tally), Names(Tally())
        self._entity_ids, self._sentence_ids = Identifiers(), Identifiers()
        own = list(map(_own_fields, ahead))
        used = {fields for fields, each in zip(own, ahead, strict=True) if len(each.mentions)}
        self._fields = ""
        """The one `global.Entity` that other tools expect in a file. Empty if nothing changes."""
        if not all(own) or (len(used) > 1 and not self._is_one_file):
            self._fields = DEFAULT_FIELDS
        elif used and not self._is_one_file:
            self._fields = used.pop()
        self._declared = ""
        for fields, each in zip(own, ahead, strict=True):
            if each.conllu and fields == DEFAULT_FIELDS:
                self._entity_ids.reserve(each.mentions.entities.values, each.conllu.file)
        # The validator wants DEPS in all sentences or in none, and an empty node needs them.
        self._has_deps = any(map(_may_have_zeros, ahead))

    def text(self, document: Document) -> str:
        if source := source_of(document):
            return self._passed_through(document, *source)
        tally = self._tally
        tally.lose(
            "documents with changed words or sentences, written without their input's comments, "
            "ranges and further columns",
            document.conllu is not None,
        )
        name, layout = self._name(document), Layout(document, tally)
        # A sentence id has no space, and a slash in it would name a zone.
        stem = self._stems.distinct("_".join(name.replace("/", " ").split()))
        has_deps = self._has_deps or bool(layout.added)
        editor = Editor("\n".join(compose(document, layout, name, stem, has_deps, tally)))
        self._declared = DEFAULT_FIELDS
        self._write_mentions(editor, document, layout)
        return editor.text()

    def _name(self, document: Document) -> str:
        return self._names.distinct(fitted(document.name, " ", "document names", self._tally))

    def _passed_through(self, document: Document, lines: Lines, read: Document) -> str:
        tally, fields = self._tally, self._fields or lines.fields
        editor = Editor(lines.text if self._is_one_file else self._with_distinct_ids(lines))
        if not self._is_one_file:
            name = self._name(document)
            if not PATTERNS["newdoc"].search(lines.text) or headers(lines.text)[0].name != name:
                editor.set_comment("newdoc", name)
                tally.lose("documents, given their name as # newdoc id")
        declared = value_of("fields", lines.text)
        if (declared or self._declared) != fields and (self._fields or len(document.mentions)):
            editor.set_comment("fields", declared := fields)
        self._declared = declared or self._declared
        update(editor, document, lines, read, tally)
        if _own_fields(document) == fields:
            tally.number(document.mentions.entities)
            self._keep_entities_apart(editor, document, lines)
        else:
            self._remove_mentions(editor, document, lines)
            self._write_mentions(editor, document, Layout(document, tally))
        return editor.text()

    def _with_distinct_ids(self, lines: Lines) -> str:
        def distinct(comment: re.Match[str]) -> str:
            own = comment[1].strip()
            chosen = self._sentence_ids.of(own, lines.file, prefix=f"{own}~", first=2)
            self._tally.lose("sentence ids that another file has too, numbered", chosen != own)
            return comment[0] if chosen == own else f"\n# sent_id = {chosen}"

        return PATTERNS["sent_id"].sub(distinct, lines.text)

    def _keep_entities_apart(self, editor: Editor, document: Document, lines: Lines) -> None:
        if are_ids_local(lines.fields):
            return
        ids = {each: self._entity_ids.of(each, lines.file) for each in document.mentions.entities}
        if changes := {old: new for old, new in ids.items() if old != new}:
            self._tally.lose("entity ids that another file has too, replaced", len(changes))
            for line in editor.nodes():
                items = [each for each in editor.misc(line) if ITEM.match("|" + each)]
                new = [renamed(each, lines.fields, changes) for each in items]
                if new != items:
                    editor.remove_from_misc(line, items)
                    editor.add_to_misc(line, new)

    def _remove_mentions(self, editor: Editor, document: Document, lines: Lines) -> None:
        others = 0
        for line in editor.nodes():
            if old := list(filter(is_coreference, editor.misc(line))):
                others += sum(not ITEM.match("|" + each) for each in old)
                editor.remove_from_misc(line, old)
        if lines.fields:
            self._tally.lose("further coreference attributes in MISC, left out", others)
        if has_read_mentions(document):
            what = f"mentions, rewritten as Entity= with the fields {DEFAULT_FIELDS}"
            self._tally.lose(what, len(document.mentions))

    def _write_mentions(self, editor: Editor, document: Document, layout: Layout) -> None:
        misc = entity_columns(document.mentions, layout, self._entity_ids.new, self._tally)
        lines = editor.nodes()
        for node, parent in sorted(layout.added.items()):
            items = "|".join(misc.pop(place := layout.place(node), ["_"]))
            editor.add_empty_node(node, f"_\t_\tPRON\t_\t_\t_\t_\t{parent}:nsubj\t{items}")
            lines.insert(place, -1)  # so that the lines go by place
        for place, own in misc.items():
            editor.add_to_misc(lines[place], own)


def _may_have_zeros(document: Document) -> bool:
    starts, ends = document.mentions.spans.matrix.T[:2]
    drops_subjects = profile_of(document.language).drops_subjects
    return bool((starts == ends).any()) or (drops_subjects and document.has_syntax)
