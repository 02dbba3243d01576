"""The cells of CoNLL-U that hold a word's lemma, tags and syntax."""

from functools import lru_cache

from corefeat.conversion.tally import Tally
from corefeat.document import UNKNOWN, Sentence, Token

_GENDERS = {"masculine": "Masc", "feminine": "Fem", "neuter": "Neut", "common": "Com"}
_NUMBERS = {"singular": "Sing", "plural": "Plur"}
WORD_TYPES = {
    "article": {"Definite": "Def", "PronType": "Art"},
    "indefinite": {"PronType": "Ind"},
    "possessive": {"Poss": "Yes", "PronType": "Prs"},
    "relative": {"PronType": "Rel"},
    "demonstrative": {"PronType": "Dem"},
    "numeral": {"NumType": "Card"},
    "interrogative": {"PronType": "Int"},
    "personal": {"PronType": "Prs"},
    "exclamative": {"PronType": "Exc"},
}


@lru_cache(2**16)
def analysis(token: Token) -> str:
    """LEMMA, UPOS, XPOS and FEATS, with tabs between them."""
    lemma, tag = " ".join(token.lemma.split()), "_".join(token.tag.split())
    return "\t".join([lemma or "_", token.pos or "X", tag or "_", feature_cell(features(token))])


def features(token: Token) -> dict[str, str | None]:
    return {
        **agreement(token),
        "VerbForm": "Fin" if token.is_finite else None,
        **WORD_TYPES.get(token.word_type, {}),
    }


def agreement(token: Token) -> dict[str, str | None]:
    return {
        "Gender": _GENDERS.get(token.gender),
        "Gender[psor]": _GENDERS.get(token.possessor_gender),
        "Number": _NUMBERS.get(token.number),
        "Number[psor]": _NUMBERS.get(token.possessor_number),
        "Person": None if token.person == UNKNOWN else token.person,
    }


def feature_cell(values: dict[str, str | None]) -> str:
    names = sorted((name for name, value in values.items() if value), key=str.lower)
    return "|".join(f"{name}={values[name]}" for name in names) or "_"


def tree(
    sentence: Sentence,
    tokens: list[Token],
    governors: list[int],
    relations: list[str],
    tally: Tally,
) -> list[tuple[int, str]]:
    """HEAD and DEPREL of each word. The first root that is not punctuation takes the rest."""
    words = range(*sentence)
    roots = {at for at in words if governors[at] == at or governors[at] not in words}
    root = min(roots, key=lambda at: (tokens[at].pos == "PUNCT", at))
    tally.lose("further roots of a sentence, attached to its first", len(roots) - 1)
    columns = []
    for at in words:
        head, relation = governors[at] - words.start + 1, "_".join(relations[at].split()) or "dep"
        if at == root:
            head, relation = 0, "root"
        elif at in roots:
            head = root - words.start + 1
            relation = "punct" if tokens[at].pos == "PUNCT" else "parataxis"
        columns.append((head, relation))
    return columns


def stand_in_tree(sentence: Sentence) -> list[tuple[int, str]]:
    """Valid CoNLL-U needs a tree. The reader knows that this one is no syntax."""
    return [(0, "root")] + [(1, "dep")] * (sentence.end - sentence.start - 1)
