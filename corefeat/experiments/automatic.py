"""A run's corpora with automatic layers. Each document is parsed once, whatever the layers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from corefeat.annotation.layers import LAYERS, with_layers
from corefeat.annotation.loading import PipelineChoice, load_pipeline
from corefeat.annotation.pipeline import Pipeline
from corefeat.corpus import CorpusSource
from corefeat.document import Corpus, Document
from corefeat.experiments.workbench import Workbench
from corefeat.reports.labels import some_of


@dataclass(frozen=True)
class Automatic:
    bench: Workbench
    choice: PipelineChoice
    layers: Sequence[str]

    def pipeline(self, language: str) -> Pipeline:
        key = ("pipeline", self.choice, language)
        return self.bench.once(key, lambda: load_pipeline(self.choice, language))

    def source(self, source: CorpusSource) -> CorpusSource:
        if not self.layers:
            return source
        return replace(source, load=lambda names: self._annotated(list(source.load(names))))

    def _annotated(self, documents: list[Document]) -> Iterator[Document]:
        if not documents:
            return iter(())
        pipeline, once = self.pipeline(documents[0].language), self.bench.once
        parsed: dict[Document, Document] = once(("parsed", pipeline), dict)
        mixed: dict[Document, Document] = once(("layered", pipeline, *self.layers), dict)
        if new := [each for each in documents if each not in parsed]:
            parsed.update(zip(new, pipeline.annotate_all(new), strict=True))
        new = [each for each in documents if each not in mixed]
        pairs = ((each, parsed[each]) for each in new)
        mixed.update(zip(new, with_layers(pairs, self.layers), strict=True))
        return (mixed[each] for each in documents)

    def record(self, corpus: Corpus) -> dict[str, str]:
        """The model's name and version. Its path says nothing to others."""
        return {"pipeline": str(self.pipeline(corpus.language))} if self.layers else {}

    def notes(self, tested: Corpus) -> Iterator[str]:
        if not self.layers:
            return
        pipeline = self.pipeline(tested.language)
        layers = "all annotation but the tokens, sentences and chains"
        layers = layers if len(self.layers) == len(LAYERS) else f"the {some_of(self.layers)}"
        yield f"In training and in testing, spaCy's {pipeline} supplied {layers}."
        if warning := pipeline.warning_for(tested.name):
            yield warning
