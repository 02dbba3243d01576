"""What CoNLL-2012 and jsonlines have in common: chains of plain spans over bare words."""

from corefeat.conversion.brackets import Bracket
from corefeat.conversion.tally import Tally
from corefeat.document import Document


def plain_spans(document: Document, tally: Tally, zeros: str = "left out") -> list[Bracket]:
    """The mentions that have words, in order. Everything else is counted as lost."""
    layer = document.mentions
    overt = [(at, each) for at, each in enumerate(layer) if each.span.start < each.span.end]
    tally.lose(f"zero mentions, {zeros}", len(layer) - len(overt))
    tally.lose_other_links(each for _, each in overt)
    tally.lose_gaps(layer)
    tally.lose_all_but_chains(layer)
    tally.lose_analysis(document)
    return sorted(
        Bracket(each.span.start, each.span.end - 1, each.entity, at) for at, each in overt
    )
