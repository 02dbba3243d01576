"""Annotating a corpus or plain text into a file."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Unpack

from corefeat.annotation.layers import LAYERS, chosen_layers
from corefeat.annotation.loading import PipelineChoice, load_pipeline
from corefeat.conversion.tally import Tally
from corefeat.conversion.writing import Conversion, target_of, write_documents, write_stream
from corefeat.corpus import Plugins, ReadingOptions, open_corpus, prepare_reading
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
    readers = prepare_reading(plugins, reading)
    if is_text(corpus, readers, reading):
        if set(layers) != set(LAYERS):
            raise CorefeatError("plain text has no layers to keep; leave out --layers")
        source = open_texts(corpus, pipeline, readers, reading)
        source.protect_from(file, pipeline=pipeline)
        names = source.chosen(None)
        written = write_stream(source.stream(names), file, to)
        return replace(written, skipped=source.skipped_of(names))
    source = open_corpus(corpus, plugins=readers, **reading)
    source.protect_from(file, pipeline=pipeline)
    read = source.read()
    documents = load_pipeline(pipeline, read.language).annotate_all(read.documents, layers)
    written = write_documents(documents, file, to)
    tally = Tally(losses=written.losses)
    for document in read if "lemmas" in layers else ():
        tally.lose_senses(document)
    return replace(written, losses=tally.losses, skipped=read.skipped)
