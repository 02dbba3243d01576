"""Counts of what a writer wrote, and of what its format could not hold."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from corefeat.document import UNKNOWN, Annotation, Document, Mention

_BETWEEN_ENTITIES = "bridging and other links between entities, left out"


@dataclass
class Tally:
    mentions: int = 0
    entities: int = 0
    losses: dict[str, int] = field(default_factory=dict)

    def lose(self, what: str, count: int = 1) -> None:
        if count:
            self.losses[what] = self.losses.get(what, 0) + count

    def number(self, entities: Iterable[str]) -> dict[str, int]:
        """Count the written mentions, given by their entities, and number those in order."""
        listed = list(entities)
        numbers = {each: at for at, each in enumerate(dict.fromkeys(listed))}
        self.mentions += len(listed)
        self.entities += len(numbers)
        return numbers

    def lose_edges(self, layer: Annotation) -> None:
        """The chains still hold those links that stay within an entity."""
        within = sum(
            layer.entities[each.anaphor] == layer.entities[each.antecedent] for each in layer.edges
        )
        self.lose("one-to-one links, kept only as chains", within)
        self.lose(_BETWEEN_ENTITIES, len(layer.edges) - within)

    def lose_other_links(self, mentions: Iterable[Mention]) -> None:
        others = sum(each.link != "identity" for each in mentions)
        self.lose("predicates and discourse deictics, written as identity", others)

    def lose_gaps(self, layer: Annotation) -> None:
        self.lose("discontinuous mentions, written with their gaps filled", len(layer.parts))

    def lose_all_but_chains(self, layer: Annotation) -> None:
        self.lose("split antecedents, left out", len(split_antecedents(layer)))
        attributes = layer.attributes.values()
        self.lose(
            "mentions' attributes, left out", sum(len(a) - ("bridge" in a) for a in attributes)
        )
        self.lose(
            _BETWEEN_ENTITIES, sum(len(each.get("bridge", "").split()) for each in attributes)
        )
        self.lose_edges(layer)

    def lose_analysis(self, document: Document) -> None:
        """For the formats that are written with bare words."""
        self.lose("sentences' syntax, left out", document.has_syntax * len(document.sentence_ends))
        self.lose(
            "words' tags, lemmas and morphology, left out",
            is_tagged(document) * len(document.tokens),
        )
        typed = sum(each.name_type not in (UNKNOWN, "other") for each in document.tokens)
        self.lose("name types, left out", typed)
        self.lose(
            "documents' CoNLL-U comments, ranges and MISC attributes, left out",
            document.conllu is not None,
        )
        self.lose_senses_and_stress(document)

    def lose_senses(self, document: Document) -> None:
        self.lose("word senses, left out", sum(bool(each.senses) for each in document.tokens))

    def lose_senses_and_stress(self, document: Document) -> None:
        self.lose_senses(document)
        self.lose("stress marks, left out", sum(each.is_stressed for each in document.tokens))


def is_tagged(document: Document) -> bool:
    """In bare text, names and function words have guessed tags, but nouns never do."""
    return document.has_syntax or any(each.tag or each.pos == "NOUN" for each in document.tokens)


def split_antecedents(layer: Annotation) -> dict[str, list[str]]:
    """AnCora tells them by an entity's name, such as entity1+entity7."""
    named = (
        {each: each.split("+") for each in layer.entities if "+" in each} if layer.are_nodes else {}
    )
    return named | {whole: list(parts) for whole, parts in layer.split_antecedents.items()}
