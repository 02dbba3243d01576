"""The Copenhagen Dependency Treebank's .tag files: one document a file."""

from functools import partial

from corefeat.formats.cdt.coreference import add_coreference
from corefeat.formats.cdt.lines import read_lines
from corefeat.formats.cdt.shape import cycles, lift_detached
from corefeat.formats.cdt.syntax import Conversion
from corefeat.formats.drafts import Draft, Entry, Source

_FUNCTION_WORDS = {"ADP", "ADV", "CCONJ", "SCONJ"}


def entries(source: Source) -> list[Entry]:
    return [Entry("", partial(_read, source))]


def _read(source: Source) -> Draft:
    draft, arcs = read_lines(source)
    for cycle in cycles(arcs.heads):
        # The treebank's own cycles are all slips over which way a function word's edge runs.
        if not any(draft.tokens[at].pos in _FUNCTION_WORDS for at in cycle):
            raise source.error("the heads form a cycle", arcs.lines[min(cycle)])
        arcs.heads[min(cycle)], arcs.labels[min(cycle)] = min(cycle), ""
        draft.note("a cycle of heads through a function word", arcs.lines[min(cycle)])
    conversion = Conversion(draft, arcs.heads, arcs.labels)
    conversion.run()
    lift_detached(draft)
    add_coreference(draft, arcs.links, conversion.referents)
    return draft
