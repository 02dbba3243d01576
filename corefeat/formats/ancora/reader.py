"""From AnCora files to documents: the checks, the mention sets and the coreference layer."""

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

import numpy as np

from corefeat.arrays import Flags, Ints
from corefeat.document import LINKS, Annotation, Coded, Document, Spans
from corefeat.formats.ancora.nodes import Inventory, Nodes
from corefeat.formats.ancora.rules import RELATIONS
from corefeat.formats.ancora.syntax import Syntax
from corefeat.formats.forest import Forest, forests

_LINK_BY_COREFTYPE = {
    "": LINKS.index("identity"),
    "ident": LINKS.index("identity"),
    "pred": LINKS.index("predication"),
    "dx": LINKS.index("deixis"),
}


def read(files: Mapping[str, Path], encoding: str | None) -> Iterator[Document]:
    inventory, names = Inventory(), iter(files)
    for forest in forests(list(files.values()), encoding):
        yield from _documents(forest, inventory.nodes(forest), names)


def _documents(forest: Forest, nodes: Nodes, names: Iterator[str]) -> Iterator[Document]:
    syntax, inventory = Syntax(forest, nodes), nodes.inventory
    _check(forest, nodes, syntax)
    words, spans = syntax.words(), syntax.spans()
    origins = syntax.start[forest.roots]
    spans[:, :3] -= origins[forest.file, None]

    def by_file(chosen: Flags) -> list[Ints]:
        elements = np.flatnonzero(chosen)
        return np.split(elements, np.searchsorted(elements, forest.roots[1:]))

    is_phrase = (syntax.end > syntax.start) | nodes.have("elliptic", "yes")
    is_phrase &= ~nodes.have("missing", "yes") & (forest.depth > 0)
    is_annotated = is_phrase & (nodes.entity != inventory.entities[""])
    noun_phrases = by_file(is_phrase & nodes.have("tag", "sn"))
    annotated = by_file(is_annotated)
    semeval = by_file(is_phrase & _in_semeval(forest, nodes, is_annotated))
    sentences = by_file((forest.depth == 1) & nodes.have("tag", "sentence"))
    links = nodes.translate("coreftype", _LINK_BY_COREFTYPE, -1)
    is_linked = ~nodes.have("coreftype", "")

    for file, root in enumerate(forest.roots.tolist()):
        origin, end, mentions = origins[file], syntax.end[root], annotated[file]
        entities = nodes.entity[mentions].tolist()
        yield Document(
            name=next(names),
            language=nodes.markup_of(root).lng.lower() or "es",
            tokens=Coded(inventory.tokens.listed, words[origin:end]),
            governors=syntax.governors[origin:end] - origin,
            relations=Coded(RELATIONS, syntax.relations[origin:end]),
            # Punctuation that strays outside the sentences joins the one before it.
            sentence_ends=np.append(syntax.start[sentences[file][1:]], end) - origin,
            find_noun_phrases=partial(Spans, spans[noun_phrases[file]]),
            has_constituents=True,
            mentions=Annotation(
                Spans(spans[mentions]),
                Coded(inventory.entities.listed, nodes.entity[mentions]),
                Coded(LINKS, links[mentions]),
                are_nodes=True,
            ),
            # Documents that nobody annotated have stray entities, but no link and no chain.
            has_coreference=bool(is_linked[mentions].any()) or len(set(entities)) < len(entities),
            source_digest=forest.digests[file],
            mention_sets={"semeval": Spans(spans[semeval[file]])},
        )


def _in_semeval(forest: Forest, nodes: Nodes, is_annotated: Flags) -> Flags:
    is_apposed = nodes.have("tag", "grup.nom")[forest.parent]
    refers = nodes.have("entityref", "nne") | (nodes.have("entityref", "ne") & ~is_apposed)
    kept = nodes.have("tag", "sn") & (is_annotated | refers)
    kept |= nodes.have("tag", "relatiu", "d", "p", "grup.nom") & is_annotated
    return kept & ~nodes.have("coreftype", "pred")


def _check(forest: Forest, nodes: Nodes, syntax: Syntax) -> None:
    is_root, is_empty = forest.depth == 0, syntax.start == syntax.end
    is_elliptic = nodes.have("elliptic", "yes")
    may_be_empty = is_elliptic | nodes.have("missing", "yes")
    may_be_empty |= nodes.have("tag", "article", "sentence", "grup.verb")
    is_leaf = np.diff(forest.depth, append=0) != 1
    faults = {
        "not AnCora XML: the root is <{0.tag}>, not <article>": (
            is_root & ~nodes.have("tag", "article")
        ),
        "<{0.tag}> stands outside any <sentence>": (
            (forest.depth == 1) & ~nodes.have("tag", "sentence", "f")
        ),
        "this <{0.tag}> has neither children nor a wd attribute": (
            is_empty & is_leaf & ~may_be_empty
        ),
        "this document has no words": is_empty & is_root,
        "an elliptic <{0.tag}> needs a clause with words": is_elliptic & is_empty[forest.parent],
        "coreftype {0.coreftype!r} is not ident, pred or dx": (
            ~nodes.have("coreftype", *_LINK_BY_COREFTYPE)
        ),
    }
    for cause, is_faulty in faults.items():
        if is_faulty.any():
            element = int(is_faulty.argmax())
            raise forest.error(element, cause.format(nodes.markup_of(element)))
