"""Joining the words that a corpus counts as one token, as AnCora does "Nueva_York"."""

from bisect import bisect_right
from itertools import pairwise

from corefeat.annotation.tree import Tree
from corefeat.annotation.words import Words

_FUNCTION_WORDS = {"case": "ADP", "mark": "SCONJ", "cc": "CCONJ"}


def joined(words: Words, bounds: list[int], forms: list[str]) -> Words:
    """Token `n` is the words from `bounds[n]` up to the next. Its highest word stands for it."""
    tree, ranges = Tree(words), [range(*each) for each in pairwise(bounds)]
    token_of = [at for at, own in enumerate(ranges) for _ in own]
    heads = [
        min(own, key=lambda at: len(list(tree.above(at)))) if len(own) > 1 else own[0]
        for own in ranges
    ]

    def of_heads(values: list[str]) -> list[str]:
        return [values[each] for each in heads]

    lemmas, parts = of_heads(words.lemmas), of_heads(words.parts_of_speech)
    for at, (own, form) in enumerate(zip(ranges, forms, strict=True)):
        if len(own) > 1:
            parts[at] = _FUNCTION_WORDS.get(words.relations[heads[at]], parts[at])
            lemmas[at] = form if parts[at] == "PROPN" else form.lower()
        elif not any(map(str.isalnum, form)):  # spaCy may have been shown a plainer mark
            lemmas[at] = form
    return Words(
        language=words.language,
        places=heads,
        forms=forms,
        lemmas=lemmas,
        parts_of_speech=parts,
        tags=of_heads(words.tags),
        features=of_heads(words.features),
        governors=[token_of[words.governors[each]] for each in heads],
        relations=of_heads(words.relations),
        names=of_heads(words.names),
        sentence_ends=sorted({bisect_right(bounds, end - 1) for end in words.sentence_ends}),
    )
