"""The command that annotates a corpus with spaCy."""

from typing import Annotated, Any

from typer import Option

import corefeat
from corefeat.cli import options
from corefeat.cli.convert import Input, Output, To
from corefeat.cli.reading import reads_corpus
from corefeat.cli.summary import summary_of


@reads_corpus
def annotate(
    corpus: Input,
    output: Output,
    to: To = None,
    pipeline: options.Pipeline = None,
    layers: Annotated[
        str, Option(metavar="NAMES", help="The layers to add or replace. The others stay.")
    ] = "lemmas,tags,syntax,names",
    **reading: Any,
) -> None:
    """Add lemmas, tags, dependencies and names with spaCy."""
    written = corefeat.annotate(corpus, output, to=to, pipeline=pipeline, layers=layers, **reading)
    with summary_of(output):
        print(written)
