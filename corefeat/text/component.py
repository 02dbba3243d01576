"""The spaCy component. spaCy imports this for every pipeline, so corefeat is imported late."""

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Self

from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.util import minibatch

from corefeat.errors import CorefeatError

if TYPE_CHECKING:
    from corefeat.document import Span as Phrase
    from corefeat.resolving.resolver import Resolver

_FILE = "corefeat.model"


@Language.factory(  # type: ignore[untyped-decorator]
    "corefeat",
    requires=["token.dep", "token.head"],
    assigns=["doc.spans"],
    default_config={
        "span_cluster_prefix": "coref_clusters",
        "singletons": False,
        "mentions": None,
        "wordnet": None,
    },
)
def make_component(
    nlp: Language,
    name: str,
    model: str,
    span_cluster_prefix: str,
    singletons: bool,
    mentions: str | None,
    wordnet: str | None,
) -> "Component":
    return Component(nlp.meta["lang"], model, span_cluster_prefix, singletons, mentions, wordnet)


class Component:
    """Fills `doc.spans["coref_clusters_1"]` and so on, with one entity's mentions each."""

    def __init__(
        self,
        language: str,
        model: str,
        prefix: str,
        singletons: bool,
        mentions: str | None,
        wordnet: str | None,
    ) -> None:
        self._language, self._model, self._prefix = language, model, prefix
        self._singletons, self._mentions, self._wordnet = singletons, mentions, wordnet

    @cached_property
    def resolver(self) -> "Resolver":
        """Loaded when first wanted: a saved pipeline has its own copy, and the file may be gone."""
        return self._load(self._model)

    def __getstate__(self) -> dict[str, object]:
        """A worker gets the resolver itself, since it may lack the features added here."""
        return vars(self) | {"resolver": self.resolver}

    def _load(self, file: str | Path) -> "Resolver":
        from corefeat.languages import UNDETERMINED
        from corefeat.resolving.resolver import Resolver
        from corefeat.text.resolving import require_found_mentions

        resolver = Resolver.load(file, wordnet=self._wordnet)
        require_found_mentions(resolver.policy(self._mentions))
        if resolver.card.language not in (self._language, UNDETERMINED):
            raise CorefeatError(
                f"the model is for the language {resolver.card.language}, "
                f"but the spaCy pipeline is for {self._language}"
            )
        return resolver

    def __call__(self, doc: Doc) -> Doc:
        (resolved,) = self.pipe([doc])
        return resolved

    def pipe(self, docs: Iterable[Doc], *, batch_size: int = 128) -> Iterator[Doc]:
        from corefeat.annotation import draft_of
        from corefeat.formats.drafts.building import Builder
        from corefeat.progress import quiet

        resolver = self.resolver
        for batch in minibatch(docs, batch_size):
            if any(len(each) and not each.has_annotation("DEP") for each in batch):
                raise CorefeatError("corefeat needs a parse; add it after the pipeline's parser")
            builder, drafted = Builder(self._language), list(map(draft_of, batch))
            documents = [builder.build(each.draft, "the text") for each in drafted]
            with quiet():
                resolved = resolver.resolve(
                    documents, mentions=self._mentions, singletons=self._singletons
                )
            for doc, (_, places), document in zip(batch, drafted, resolved, strict=True):
                self._store(doc, document.mentions.chains(), places)
            yield from batch

    def _store(self, doc: Doc, chains: "list[list[Phrase]]", places: list[int]) -> None:
        for key in list(doc.spans):
            if key.startswith(f"{self._prefix}_") and key.rpartition("_")[2].isdigit():
                del doc.spans[key]
        units = [(each, each + 1) for each in places]
        for number, chain in enumerate(chains, 1):
            doc.spans[f"{self._prefix}_{number}"] = [Span(doc, *m.among(units)) for m in chain]

    def to_disk(self, path: str | Path, *, exclude: Collection[str] = ()) -> None:
        self.resolver.save(Path(path, _FILE))

    def from_disk(self, path: str | Path, *, exclude: Collection[str] = ()) -> Self:
        self.resolver = self._load(Path(path, _FILE))
        return self

    def to_bytes(self, *, exclude: Collection[str] = ()) -> bytes:
        with TemporaryDirectory() as folder:
            self.to_disk(folder)
            return Path(folder, _FILE).read_bytes()

    def from_bytes(self, content: bytes, *, exclude: Collection[str] = ()) -> Self:
        with TemporaryDirectory() as folder:
            Path(folder, _FILE).write_bytes(content)
            return self.from_disk(folder)
