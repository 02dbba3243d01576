"""What the models say in their treebanks' own way, put as the corpus readers put it."""

from corefeat.annotation.words import Words

_NOT_NAMES = frozenset(["ADP", "AUX", "CCONJ", "DET", "PART", "PRON", "PUNCT", "SCONJ"])


def mend(words: Words) -> None:
    for at, (label, part) in enumerate(zip(words.names, words.parts_of_speech, strict=True)):
        # MISC is often put on a whole clause, and a proper noun is of the type "other" anyway.
        if label == "MISC" or part in _NOT_NAMES:
            words.names[at] = ""
    if own := {"es": _spanish, "da": _danish}.get(words.language):
        for at, form in enumerate(words.forms):
            own(words, at, form.lower())


def _spanish(words: Words, at: int, form: str) -> None:
    if form == "lo" and words.relations[at] == "det":  # as in "lo importante"
        words.parts_of_speech[at], words.lemmas[at] = "DET", "el"
        words.features[at] = "Definite=Def|Number=Sing|PronType=Art"


def _danish(words: Words, at: int, form: str) -> None:
    parts, relations = words.parts_of_speech, words.relations
    is_in_relative = relations[words.governors[at]] == "acl:relcl"
    if form in ("der", "som") and is_in_relative and relations[at] in ("nsubj", "obj", "obl"):
        parts[at], words.features[at] = "PRON", "PronType=Rel"
    elif parts[at] == "DET" and "Poss=Yes" in words.features[at]:
        parts[at] = "PRON"
    elif form in ("den", "det", "de") and parts[at : at + 2] == ["DET", "ADJ"]:
        words.features[at] = words.features[at].replace("PronType=Dem", "PronType=Art")
