"""A spaCy model at work on documents that are tokenised already."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from corefeat.annotation.layers import LAYERS, chosen_layers, with_layers
from corefeat.annotation.tokenised import parse_tokens
from corefeat.conversion.tally import split_antecedents
from corefeat.document import Document, Spans
from corefeat.errors import CorefeatError
from corefeat.formats.drafts import Draft, Marked
from corefeat.formats.drafts.building import Builder
from corefeat.languages import UNDETERMINED
from corefeat.progress import progress

if TYPE_CHECKING:
    from spacy.language import Language

_SAME_TEXTS = {
    "AnCora": "ancora",
    "Danish DDT": "cdt|ddt",
    "OntoNotes": "ontonotes|conll-?2012",
    "LassySmall": "lassy|sonar",
}
"""Treebanks as models name them among their sources, and the corpora that share their texts."""


class Pipeline:
    def __init__(self, nlp: "Language") -> None:
        self.nlp = nlp
        self.language: str = nlp.meta["lang"]
        self.name = f"{self.language}_{nlp.meta['name']}"
        self.version: str = nlp.meta["version"]
        if not any("token.dep" in nlp.get_pipe_meta(each).assigns for each in nlp.pipe_names):
            raise CorefeatError(f"the spaCy model {self.name} has no parser; choose one that has")

    def __str__(self) -> str:
        return f"{self.name} {self.version}"

    def require_language(self, language: str | None) -> None:
        if language not in (None, UNDETERMINED, self.language):
            raise CorefeatError(
                f"the spaCy model {self.name} is for the language {self.language}, but the text "
                f"is in {language}; choose another --pipeline, or correct it with --language"
            )

    def annotate(
        self, documents: Iterable[Document], layers: Collection[str] = LAYERS
    ) -> Iterator[Document]:
        """Each document with these layers replaced. Its tokens, sentences and chains stay."""
        builder = Builder(self.language)
        pairs = ((each, self._annotated(each, builder)) for each in documents)
        return iter(with_layers(pairs, chosen_layers(layers)))

    def annotate_all(
        self, documents: Sequence[Document], layers: Collection[str] = LAYERS
    ) -> list[Document]:
        """As `annotate`, showing progress."""
        size, done = sum(len(each.tokens) for each in documents), []
        with progress(f"Annotating {size:,} tokens with {self}", size) as advance:
            for each in self.annotate(documents, layers):
                done.append(each)
                advance(len(each.tokens))
        return done

    def warning_for(self, corpus: str) -> str:
        """What to say if, by its name, the corpus is among the model's training data."""
        for source in self.nlp.meta.get("sources") or ():
            name = str(source.get("name") if isinstance(source, dict) else source)
            for treebank, pattern in _SAME_TEXTS.items():
                if treebank in name and re.search(pattern, corpus, re.IGNORECASE):
                    return (
                        f"{self.name} was itself trained on {name}, which has the texts of "
                        f"{corpus}. Its annotation is better here than on new text, so the loss "
                        "from automatic annotation is understated."
                    )
        return ""

    def _annotated(self, document: Document, builder: Builder) -> Document:
        self.require_language(document.language)
        draft = parse_tokens(self.nlp, document)
        sets = [document.mentions.spans, *document.mention_sets.values()]
        draft.mentions = [
            Marked(start, end, "", head=head if start == end else _nominal_head(draft, start, end))
            for spans in sets
            for start, end, head, _ in spans
        ]
        draft.text = f"{document.source_digest} {self}"
        built = builder.build(draft, document.name)
        cuts = np.cumsum([len(each) for each in sets])[:-1]
        mentions, *others = map(Spans, np.split(built.mentions.spans.matrix, cuts))
        is_divided = len(built.sentence_ends) > len(document.sentence_ends)
        return replace(
            document,
            language=built.language,
            tokens=built.tokens,
            governors=built.governors,
            relations=built.relations,
            sentence_ends=built.sentence_ends,
            find_noun_phrases=built.find_noun_phrases,
            has_constituents=False,
            mentions=replace(
                document.mentions,
                spans=mentions,
                split_antecedents=split_antecedents(document.mentions),
                are_nodes=False,
            ),
            source_digest=built.source_digest,
            mention_sets=dict(zip(document.mention_sets, others, strict=True)),
            speakers=[*document.speakers] * (len(built.sentence_ends) if is_divided else 1),
        )


def _nominal_head(draft: Draft, start: int, end: int) -> int | None:
    """Where the parse tears a mention apart, its highest word is often the verb of a clause."""
    for at in range(start, end):
        is_loose = draft.governors[at] == at or not start <= draft.governors[at] < end
        is_nominal = draft.tokens[at].pos in ("NOUN", "PROPN", "PRON")
        if is_loose and is_nominal and draft.relations[at] not in ("compound", "nmod:poss"):
            return at
    return None
