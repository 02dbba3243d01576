"""A dependency tree that can be rearranged."""

from collections.abc import Iterator

from corefeat.annotation.words import Words


class Tree:
    """It changes the words' own lists."""

    def __init__(self, words: Words) -> None:
        self.words, self.governors, self.relations = words, words.governors, words.relations
        self._below: list[set[int]] = [set() for _ in self.governors]
        for word, governor in enumerate(self.governors):
            if governor != word:
                self._below[governor].add(word)

    def dependents(self, word: int, *relations: str) -> list[int]:
        """In reading order: those with these relations, or all."""
        if not (below := self._below[word]):
            return []
        return sorted(at for at in below if not relations or self.relations[at] in relations)

    def having(self, *relations: str) -> list[int]:
        return [at for at, each in enumerate(self.relations) if each in relations]

    def bottom_up(self) -> list[int]:
        order = [at for at, governor in enumerate(self.governors) if governor == at]
        for word in order:
            order += self.dependents(word)
        return order[::-1]

    def above(self, word: int) -> Iterator[int]:
        """The word, its governor, and so on up to the root."""
        yield word
        while self.governors[word] != word:
            yield (word := self.governors[word])

    def attach(self, word: int, governor: int, relation: str | None = None) -> None:
        self._below[self.governors[word]].discard(word)
        self.governors[word] = governor
        if governor != word:
            self._below[governor].add(word)
        self.relations[word] = relation or self.relations[word]

    def promote(self, word: int, over: int, demoted: str) -> None:
        """Give a word the place and the dependents of one above it, which it then governs."""
        governor = self.governors[over]
        self.attach(word, word if governor == over else governor, self.relations[over])
        for each in self.dependents(over):
            self.attach(each, word)
        self.attach(over, word, demoted)
