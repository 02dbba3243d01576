"""Writing CoNLL-2012, with the tabs at which the reference scorer splits a line."""

import re
from collections.abc import Iterable, Iterator

from corefeat.conversion.brackets import marks, nested
from corefeat.conversion.cells import Names, fitted
from corefeat.conversion.flat import plain_spans
from corefeat.conversion.tally import Tally
from corefeat.document import Document

_PART = re.compile(r"(.+):([0-9]{1,9})")
_NO_ANALYSIS = "-\t*\t-\t-\t-"  # tag, tree, lemma, frameset and sense


def texts(documents: Iterable[Document], tally: Tally) -> Iterator[str]:
    names = Names(tally)
    for document in documents:
        name, part = _name_and_part(document, tally)
        name = names.distinct(name, part)
        cells = _coreference_cells(document, tally)
        words = [fitted(each.form, "_", "words", tally) for each in document.tokens]
        lines = [f"#begin document ({name}); part {part:03}"]
        for number, (start, end) in enumerate(document.sentences):
            speaker = document.speakers[number] if document.speakers else ""
            speaker = fitted(speaker or "-", "_", "speakers", tally)
            lines += [
                f"{name}\t{part}\t{at - start}\t{words[at]}\t{_NO_ANALYSIS}\t{speaker}\t*\t"
                + cells.get(at, "-")
                for at in range(start, end)
            ]
            lines.append("")
        tally.lose("documents' genres, left out", bool(document.genre))
        yield "\n".join([*lines, "#end document\n"])


def _name_and_part(document: Document, tally: Tally) -> tuple[str, int]:
    name = fitted(document.name, "_", "document names", tally)
    if name.startswith("#"):  # it starts every line, and would make each a comment
        name = f"_{name}"
        tally.lose("document names, written with _ before their #")
    return (found[1], int(found[2])) if (found := _PART.fullmatch(name)) else (name, 0)


def _coreference_cells(document: Document, tally: Tally) -> dict[int, str]:
    # The scorer takes a cell's opening brackets before its closing ones, in whatever order.
    brackets = nested(plain_spans(document, tally), tally, may_touch=False)
    numbers = tally.number(each.entity for each in brackets)
    labelled = ((each, label := str(numbers[each.entity]), label) for each in brackets)
    return {at: "|".join(each) for at, each in marks(labelled).items()}
