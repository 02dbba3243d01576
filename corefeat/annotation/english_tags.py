"""Where the tags and lemmas of spaCy's English models depart from Universal Dependencies."""

from corefeat.annotation.words import Words

FINITE_TAGS = frozenset(["VBD", "VBP", "VBZ", "MD"])

_LEMMAS = {"an": "a", "these": "this", "those": "that", "people": "person", "n’t": "not"}
_LEMMAS |= {"’re": "be", "’m": "be", "’ve": "have", "’ll": "will"}
_PRONOUN_TYPES = {"WDT": "Int", "EX": "Dem", "DT": "Ind", "PDT": "Ind"}


def mend_tags(words: Words) -> None:
    """It reads ClearNLP's relations."""
    parts, features, relations = words.parts_of_speech, words.features, words.relations
    for at, (form, tag) in enumerate(zip(words.forms, words.tags, strict=True)):
        words.lemmas[at] = _LEMMAS.get(form.lower(), words.lemmas[at])
        if tag == "MD":
            features[at] = "VerbForm=Fin"
        elif tag == "IN" and form.lower() == "that" and relations[at] in ("nsubj", "dobj", "pobj"):
            parts[at], features[at] = "PRON", "Number=Sing|PronType=Dem"
        elif tag == "WRB":
            parts[at] = "ADV"
        elif tag == "POS":
            words.lemmas[at] = "'s"
        elif form == "’s" and tag == "VBZ":
            words.lemmas[at] = "be"
        elif tag == "JJ" and words.names[at] == "NORP":
            words.lemmas[at] = form
        elif tag in _PRONOUN_TYPES and "PronType" not in features[at]:
            features[at] += f"|PronType={_PRONOUN_TYPES[tag]}"
        elif form == "_" or (parts[at] == "X" and not any(map(str.isalnum, form))):
            parts[at] = "PUNCT"
            if words.governors[at] != at:
                relations[at] = "punct"
