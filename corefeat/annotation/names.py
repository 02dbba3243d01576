"""One type for each name of a document. spaCy decides anew in each sentence, and often wavers."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from corefeat.document import NameType, Token


def with_agreed_names(tokens: Sequence[Token]) -> list[Token]:
    """Each proper noun with the type that its form has most often. `other` is the last resort."""
    votes: defaultdict[str, Counter[NameType]] = defaultdict(Counter)
    names = Counter(each for each in tokens if each.pos == "PROPN")
    for name, count in names.items():
        votes[name.form][name.name_type] += 0 if name.name_type == "other" else count
    agreed = {
        each: each._replace(name_type=votes[each.form].most_common(1)[0][0]) for each in names
    }
    return [agreed[each] if each.pos == "PROPN" else each for each in tokens]
