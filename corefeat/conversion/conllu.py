"""Writing CoNLL-U in CorefUD's conventions."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from corefeat.conversion.cells import Names, fitted
from corefeat.conversion.entities import entity_columns
from corefeat.conversion.layout import Layout
from corefeat.conversion.tally import Tally, is_tagged
from corefeat.document import UNKNOWN, Document, Sentence, Token

_GENDERS = {"masculine": "Masc", "feminine": "Fem", "neuter": "Neut", "common": "Com"}
_NUMBERS = {"singular": "Sing", "plural": "Plur"}
_WORD_TYPES = {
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


def texts(documents: Iterable[Document], tally: Tally) -> Iterator[str]:
    names, ids = Names(tally), Names(Tally())
    for document in documents:
        name = names.distinct(fitted(document.name, " ", "document names", tally))
        lines = [
            f"# newdoc id = {name}",
            "# global.Entity = eid-etype-head-other",
            f"# meta::lang = {document.language}",
        ]
        if document.genre:
            lines.append(f"# meta::genre = {fitted(document.genre, ' ', 'genres', tally)}")
        # A sentence id has no space, and a slash in it would name a zone.
        stem = ids.distinct("_".join(name.replace("/", " ").split()))
        tally.lose_senses_and_stress(document)
        yield "\n".join([*lines, *_sentences(document, stem, tally), ""])


def _sentences(document: Document, stem: str, tally: Tally) -> Iterator[str]:
    layout, tagged, parsed = Layout(document, tally), is_tagged(document), document.has_syntax
    coreference = entity_columns(document.mentions, layout, tally)
    tokens, relations = list(document.tokens), list(document.relations)
    governors, typed = document.governors.tolist(), document.typed
    paragraph_starts = set(typed.paragraph_starts.tolist() if typed else ())
    is_spaced = [each.strip() != each for each in typed.gaps()[1:-1]] + [True] if typed else []
    for number, (sentence, speaker) in enumerate(layout.sentences, 1):
        start, end = sentence
        forms = [fitted(each.form, " ", "words", tally) for each in tokens[start:end]]
        if start in paragraph_starts:
            yield "# newpar"
        yield f"# sent_id = {stem}-s{number}"
        if speaker:
            yield f"# speaker = {fitted(speaker, ' ', 'speakers', tally)}"
        spaces = is_spaced[start:end] or [True] * len(forms)
        yield f"# text = {''.join(a + ' ' * b for a, b in zip(forms, spaces, strict=True)).strip()}"
        tree = _tree(sentence, tokens, governors, relations, tally) if parsed else None
        for node, word, zero, head in layout.nodes(sentence):
            misc = coreference.get(node, [])
            if zero:
                # The subject belongs to the clause, not to the auxiliary that agrees with it.
                if relations[head].startswith(("aux", "cop")) and start <= governors[head] < end:
                    head = governors[head]
                columns = f"{word}.{zero}\t_\t_\tPRON\t_\t_\t_\t_\t{head - start + 1}:nsubj"
            else:
                token = tokens[start + word - 1]
                analysis = _analysis(token) if tagged else _lemma_alone(token)
                syntax = tree[word - 1] if tree else "_\t_\t_"
                columns = f"{word}\t{forms[word - 1]}\t{analysis}\t{syntax}"
                # In bare text, a name of no known type was only guessed.
                if token.name_type != UNKNOWN and (tagged or token.name_type != "other"):
                    misc = sorted([*misc, f"NE={token.name_type}"])
                if typed:
                    first, after = typed.offsets[start + word - 1].tolist()
                    clings = ["SpaceAfter=No"] * (not spaces[word - 1])
                    misc = sorted([*misc, *clings, f"TokenRange={first}:{after}"])
            yield f"{columns}\t{'|'.join(misc) or '_'}"
        yield ""


def _tree(
    sentence: Sentence,
    tokens: list[Token],
    governors: list[int],
    relations: list[str],
    tally: Tally,
) -> list[str]:
    """HEAD, DEPREL and DEPS of each word. The first root that is not punctuation takes the rest."""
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
        columns.append(f"{head}\t{relation}\t{head}:{relation}")
    return columns


def _lemma_alone(token: Token) -> str:
    """Untagged text may have lemmas. A reader takes the form for a missing one."""
    lemma = "" if token.lemma == token.form else " ".join(token.lemma.split())
    return f"{lemma or '_'}\t_\t_\t_"


@lru_cache(2**16)
def _analysis(token: Token) -> str:
    """LEMMA, UPOS, XPOS and FEATS."""
    features = {
        "Gender": _GENDERS.get(token.gender),
        "Gender[psor]": _GENDERS.get(token.possessor_gender),
        "Number": _NUMBERS.get(token.number),
        "Number[psor]": _NUMBERS.get(token.possessor_number),
        "Person": None if token.person == UNKNOWN else token.person,
        "VerbForm": "Fin" if token.is_finite else None,
        **_WORD_TYPES.get(token.word_type, {}),
    }
    names = sorted((name for name, value in features.items() if value), key=str.lower)
    feats = "|".join(f"{name}={features[name]}" for name in names)
    cells = " ".join(token.lemma.split()), token.pos, "_".join(token.tag.split()), feats
    return "\t".join(each or "_" for each in cells)
