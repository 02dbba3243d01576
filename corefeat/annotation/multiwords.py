"""Joining the words that a corpus counts as one token, as AnCora does "Nueva_York"."""

from bisect import bisect_right
from itertools import pairwise

from corefeat.annotation.tree import Tree
from corefeat.annotation.words import Words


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

    return Words(
        words.language,
        heads,
        forms,
        [
            words.lemmas[own.start] if len(own) == 1 and any(map(str.isalnum, form)) else form
            for own, form in zip(ranges, forms, strict=True)
        ],
        of_heads(words.parts_of_speech),
        of_heads(words.tags),
        of_heads(words.features),
        [token_of[words.governors[each]] for each in heads],
        of_heads(words.relations),
        of_heads(words.names),
        [words.opens_name[own.start] for own in ranges],
        sorted({bisect_right(bounds, end - 1) for end in words.sentence_ends}),
    )
