"""Annotating a corpus into a file."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Unpack

from corefeat.annotation.layers import LAYERS, chosen_layers
from corefeat.annotation.loading import PipelineChoice, load_pipeline
from corefeat.conversion.writing import Conversion, target_of, write_documents
from corefeat.corpus import Plugins, ReadingOptions, open_corpus
from corefeat.document import Corpus
from corefeat.errors import CorefeatError
from corefeat.files import StrPath, as_path


def annotate(
    corpus: Corpus | StrPath,
    output: StrPath,
    *,
    to: str | None = None,
    pipeline: PipelineChoice = None,
    layers: str | Iterable[str] = LAYERS,
    plugins: Plugins = None,
    **reading: Unpack[ReadingOptions],
) -> Conversion:
    """Write a corpus with spaCy's lemmas, tags, syntax and names, in a format of `convert`.

    Its tokens, sentences and chains stay, and so do the `layers` that are not named. `pipeline`
    is a spaCy model, its name or its folder; by default the language's usual one.
    """
    file = as_path(output)
    to = target_of(file, to)
    if not (layers := chosen_layers(layers)):
        raise CorefeatError(f"name at least one layer of {', '.join(LAYERS)}")
    source = open_corpus(corpus, plugins=plugins, **reading)
    source.protect_from(file)
    read = source.read()
    documents = load_pipeline(pipeline, read.language).annotate_all(read.documents, layers)
    return replace(write_documents(documents, file, to), skipped=read.skipped)
