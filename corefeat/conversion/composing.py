"""New CoNLL-U lines for a document that has none of its own, still without its coreference."""

from collections.abc import Iterator

from corefeat.conversion import columns
from corefeat.conversion.cells import fitted
from corefeat.conversion.layout import Layout
from corefeat.conversion.tally import Tally, is_tagged
from corefeat.document import UNKNOWN, Document, Token
from corefeat.formats.conllu.fields import DEFAULT_FIELDS


def compose(
    document: Document, layout: Layout, name: str, stem: str, has_deps: bool, tally: Tally
) -> Iterator[str]:
    """`stem` starts each sentence's id. With `has_deps`, DEPS repeats HEAD and DEPREL."""
    tally.lose_senses_and_stress(document)
    yield f"# newdoc id = {name}"
    yield f"# global.Entity = {DEFAULT_FIELDS}"
    yield f"# meta::lang = {document.language}"
    if document.genre:
        yield f"# meta::genre = {fitted(document.genre, ' ', 'genres', tally)}"
    if document.is_part:
        yield "# meta::is_part = yes"
    tagged, parsed, typed = is_tagged(document), document.has_syntax, document.typed
    tokens = list(document.tokens)
    syntax = tokens, document.governors.tolist(), list(document.relations)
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
        spaced = [f"{a} " if b else a for a, b in zip(forms, spaces, strict=True)]
        yield f"# text = {''.join(spaced).strip()}"
        tree = columns.tree(sentence, *syntax, tally) if parsed else columns.stand_in_tree(sentence)
        for at, (head, relation) in enumerate(tree):
            token, misc = tokens[start + at], []
            # In bare text, a name of no known type was only guessed.
            if token.name_type != UNKNOWN and (tagged or token.name_type != "other"):
                misc.append(f"NE={token.name_type}")
            if not spaces[at]:
                misc.append("SpaceAfter=No")
            if typed:
                misc.append("TokenRange={}:{}".format(*typed.offsets[start + at].tolist()))
            analysis = columns.analysis(token) if tagged else _lemma_alone(token)
            deps = f"{head}:{relation}" if has_deps else "_"
            items = "|".join(misc) if misc else "_"
            yield f"{at + 1}\t{forms[at]}\t{analysis}\t{head}\t{relation}\t{deps}\t{items}"
        yield ""


def _lemma_alone(token: Token) -> str:
    """Untagged text may have lemmas. A reader takes the form for a missing one."""
    lemma = "" if token.lemma == token.form else " ".join(token.lemma.split())
    return f"{lemma or '_'}\tX\t_\t_"
