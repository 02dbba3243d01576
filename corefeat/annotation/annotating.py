"""Annotating a corpus or plain text into a file."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Unpack

from corefeat.annotation.layers import LAYERS, chosen_layers
from corefeat.annotation.loading import PipelineChoice, load_pipeline
from corefeat.conversion.tally import Tally
from corefeat.conversion.writing import Conversion, target_of, write_documents, write_stream
from corefeat.corpus import CorpusSource, Plugins, ReadingOptions, open_corpus
from corefeat.document import Corpus
from corefeat.errors import CorefeatError
from corefeat.files import StrPath, as_path
from corefeat.text.reading import is_text, open_texts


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
    is a spaCy model, its name or its folder; by default the language's usual one. `corpus` may
    be plain text too: a file, a folder, or `-` for standard input.
    """
    file = as_path(output)
    to = target_of(file, to)
    if not (layers := chosen_layers(layers)):
        raise CorefeatError(f"name at least one layer of {', '.join(LAYERS)}")
    if is_text(corpus, file, plugins, reading):
        if set(layers) != set(LAYERS):
            raise CorefeatError("plain text has no layers to keep; leave out --layers")
        return _annotate_text(open_texts(corpus, pipeline, reading), file, to)
    source = open_corpus(corpus, **reading)
    source.protect_from(file)
    read = source.read()
    documents = load_pipeline(pipeline, read.language).annotate_all(read.documents, layers)
    written = write_documents(documents, file, to)
    tally = Tally(losses=written.losses)
    for document in read if "lemmas" in layers else ():
        tally.lose_senses(document)
    return replace(written, losses=tally.losses, skipped=read.skipped)


def _annotate_text(source: CorpusSource, file: Path, to: str) -> Conversion:
    source.protect_from(file)
    names = source.chosen(None)
    return replace(write_stream(source.load(names), file, to), skipped=source.skipped_of(names))
