"""A trained resolver: from documents to documents with predicted chains."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import compress
from typing import TYPE_CHECKING, Self, overload

import numpy as np

from corefeat.arrays import Ints
from corefeat.chains.decoding import decode
from corefeat.conversion.chains import with_chains, without_chains
from corefeat.corpus import Plugins
from corefeat.detection.finder import Finder
from corefeat.document import Corpus, Document
from corefeat.errors import CorefeatError, choose
from corefeat.features.definition import LAYERS, Feature
from corefeat.features.plugins import available_features
from corefeat.files import StrPath, as_path
from corefeat.languages import UNDETERMINED
from corefeat.learners.linking import Linker
from corefeat.mentions.policies import (
    FROM_SYNTAX,
    POLICIES,
    PREDICTED,
    select_spans,
    with_predicted,
)
from corefeat.mentions.preparation import prepare
from corefeat.mentions.table import Mentions
from corefeat.portions import portions
from corefeat.progress import log
from corefeat.reports.labels import counted, some_of
from corefeat.resolving.card import Card
from corefeat.resolving.drift import Drift
from corefeat.resolving.linkers import files_of, linker_from, links_among, threads_for
from corefeat.resolving.model_file import damaged, read_model, write_model
from corefeat.wordnet import load_wordnet

if TYPE_CHECKING:
    from corefeat.annotation.loading import PipelineChoice
    from corefeat.scoring import ChainScores
    from corefeat.text.resolving import ResolvedText

TOKENS_AT_ONCE = 200_000
_TOKENS_TO_SHOW_LAYERS = 100
"""A shorter parsed input may simply have no common noun, say, or no name."""
_LINKER, _FINDER = "linker/", "finder.json"


@dataclass(frozen=True, eq=False, repr=False)
class Resolver:
    """Get one from `corefeat.train` or `Resolver.load`."""

    card: Card
    """What it was trained on, and how."""
    features: Sequence[Feature]
    linker: Linker
    finder: Finder | None
    """What predicts mentions, under that policy."""
    wordnet: StrPath | None
    threads: int
    scores: "ChainScores | None" = None
    """Just after training: its scores on the dev or held-out documents, if there were any."""

    @classmethod
    def load(
        cls,
        path: StrPath,
        *,
        plugins: Plugins = None,
        wordnet: StrPath | None = None,
        jobs: int | None = None,
    ) -> Self:
        """Read a model file. It runs no code, so give the plug-ins and WordNet that it needs."""
        file, threads = as_path(path), threads_for(jobs)
        card, parts = read_model(file)
        features = card.features_among(available_features(plugins or ()).values())
        if card.wordnet is not None and wordnet is None:
            raise CorefeatError(
                f"the model was trained with a WordNet ({card.wordnet}); give --wordnet"
            )
        if card.wordnet is None and wordnet is not None:
            log.warning("The model was trained without a WordNet, so none is used.")
            wordnet = None
        if wordnet is not None:
            card.check_wordnet(load_wordnet(wordnet, card.language))
        own = {name.removeprefix(_LINKER): each for name, each in parts.items()}
        is_predicted = card.settings.mentions == PREDICTED
        try:
            linker = linker_from(own, card, threads)
            finder = Finder.from_stored(parts[_FINDER]) if is_predicted else None
        except Exception as error:  # each library has its own ways to fail on bad data
            raise damaged(file, f"{type(error).__name__}: {error}") from error
        return cls(card, features, linker, finder, wordnet, threads)

    def save(self, path: StrPath) -> None:
        """Write the model file. It replaces an older model, but no other file."""
        parts = {_LINKER + name: each for name, each in files_of(self.linker).items()}
        parts |= {_FINDER: self.finder.stored()} if self.finder else {}
        write_model(as_path(path), self.card, parts)

    @overload
    def resolve(
        self, documents: Corpus, *, mentions: str | None = ..., singletons: bool | None = ...
    ) -> Corpus: ...
    @overload
    def resolve(
        self,
        documents: Iterable[Document],
        *,
        mentions: str | None = ...,
        singletons: bool | None = ...,
    ) -> Iterable[Document]: ...
    def resolve(
        self,
        documents: Iterable[Document],
        *,
        mentions: str | None = None,
        singletons: bool | None = None,
    ) -> Iterable[Document]:
        """A corpus, or a list of the documents, whose `mentions` hold the predicted chains.

        `mentions` overrides the model's policy. `singletons` are kept if it was scored with them.
        """
        if isinstance(documents, str):
            raise TypeError("resolve takes documents; for a string, call resolve_text")
        resolved = list(self.stream(documents, mentions=mentions, singletons=singletons))
        return replace(documents, documents=resolved) if isinstance(documents, Corpus) else resolved

    def resolve_text(
        self,
        text: str,
        *,
        pipeline: "PipelineChoice" = None,
        language: str | None = None,
        mentions: str | None = None,
        singletons: bool | None = None,
    ) -> "ResolvedText":
        """The chains in a string. `pipeline` is a spaCy model, by default the language's usual."""
        from corefeat.text.resolving import resolve_text

        return resolve_text(self, text, pipeline, language, mentions, singletons)

    def stream(
        self,
        documents: Iterable[Document],
        *,
        mentions: str | None = None,
        singletons: bool | None = None,
    ) -> Iterator[Document]:
        """As `resolve`, but holding only some documents at a time."""
        policy = self.policy(mentions)
        finder = self.finder if policy == PREDICTED else None
        if singletons is None:
            has_singletons = self.card.has_singletons
            if has_singletons is None:
                has_singletons = not finder or finder.marks_singletons
            # Under another policy that reads the annotation, the user marked these mentions.
            are_given = policy != self.card.settings.mentions and policy not in FROM_SYNTAX
            singletons = self.card.settings.singletons and (has_singletons or are_given)
        layers: set[str] = set()
        drift = Drift(self.features, self.linker)
        done = bare = unparsed = tokens = 0
        for some in portions(documents, lambda each: len(each.tokens), TOKENS_AT_ONCE):
            self.check_language(some)
            some = self._with_predicted(some, finder) if finder else some
            has_mentions = [_has_mentions(each, policy) for each in some]
            chained: Iterator[Document] = iter(())
            if mentioned := list(compress(some, has_mentions)):
                (data,) = prepare([self._in_own_language(mentioned)], policy, self.wordnet)
                if data.wordnet:  # its files may have changed since the model was loaded
                    self.card.check_wordnet(data.wordnet)
                stage = f"Resolving documents {done + 1:,} to {done + len(some):,}"
                entities = self._entities(data.mentions, stage, drift)
                chained = iter(with_chains(mentioned, data.mentions, entities, policy, singletons))
                layers |= data.layers
            for document, is_mentioned in zip(some, has_mentions, strict=True):
                yield next(chained) if is_mentioned else without_chains(document)
                unparsed += not is_mentioned and document.lacks_syntax
            done, bare = done + len(some), bare + has_mentions.count(False)
            tokens += sum(len(each.tokens) for each in some)
        if "syntax" in layers and tokens < _TOKENS_TO_SHOW_LAYERS:
            layers.update(self.card.layers)
        for note in (*self._notes(policy, layers, done, bare, unparsed), *drift.notes()):
            log.warning(note)

    def policy(self, mentions: str | None = None) -> str:
        """The mention policy that `mentions` names, or else the model's."""
        own = str(self.card.settings.mentions)
        policy = choose("mention policy", mentions or own, POLICIES)
        if policy == PREDICTED and self.finder is None:
            raise CorefeatError(
                f"the model was trained with {own} mentions, so it has no filter to predict any; "
                "train one with --mentions predicted"
            )
        return policy

    def check_language(self, documents: Sequence[Document]) -> None:
        own = self.card.language
        for document in documents:
            if document.language != own and UNDETERMINED not in (own, document.language):
                raise CorefeatError(
                    f"the model is for the language {own}, and {document.name} is in "
                    f"{document.language}; to resolve it all the same, give --language {own}"
                )

    def _in_own_language(self, documents: Sequence[Document]) -> list[Document]:
        """Where either language is undetermined, the model's profile is the one that it knows."""
        own = self.card.language
        return [d if d.language == own else replace(d, language=own) for d in documents]

    def _with_predicted(self, documents: Sequence[Document], finder: Finder) -> list[Document]:
        spans = finder.spans(self._in_own_language(documents), self.threads)
        return with_predicted(documents, spans)

    def _entities(self, mentions: Mentions, stage: str, drift: Drift) -> Ints:
        how = self.linker, self.features, self.card.settings, self.threads
        links = links_among(mentions, *how, stage, drift)
        return decode(links, mentions.kind.codes.astype(np.int64), self.card.decoding)

    def _notes(
        self, policy: str, layers: set[str], documents: int, bare: int, unparsed: int
    ) -> Iterator[str]:
        if bare:
            needs = ", which needs syntax," if unparsed and policy in FROM_SYNTAX else ""
            is_unfit = bare == documents and (needs or policy not in FROM_SYNTAX)
            hint = " See --mentions." if is_unfit else ""
            yield (
                f"The {policy} policy{needs} finds no mentions in {bare:,} of "
                f"{counted(documents, 'document')}, kept without chains.{hint}"
            )
        lacking = [LAYERS.get(each, f"a {each}") for each in self.card.layers if each not in layers]
        if lacking and bare < documents:
            yield (
                f"The model was trained with {some_of(lacking)}, which the input lacks. "
                "Expect worse chains."
            )

    def __repr__(self) -> str:
        return str(self.card)


def _has_mentions(document: Document, policy: str) -> bool:
    try:
        return len(select_spans(document, policy)) > 0
    except CorefeatError as error:  # the user may not know that the policy is the model's
        raise CorefeatError(f"{error}; see --mentions") from None
