"""The command that converts a corpus."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

import corefeat
from corefeat.cli import options
from corefeat.cli.reading import reads_corpus
from corefeat.cli.summary import summary_of

Input = Annotated[
    str,
    Argument(
        metavar="INPUT",
        help="Text or a corpus: a file, a folder, a corpus's name, or - for standard input.",
    ),
]
Output = Annotated[
    Path,
    Option(
        "--output",
        "-o",
        metavar="FILE",
        help="A .conllu, .conll, .jsonl or .html file, or - for standard output.",
    ),
]
To = Annotated[
    str | None,
    Option(metavar="NAME", help="conllu, conll2012, jsonlines or html. By default, by extension."),
]


@reads_corpus
def convert(
    corpus: options.Corpus,
    output: Output,
    to: To = None,
    mentions: Annotated[
        str | None,
        Option(metavar="POLICY", help="np, semeval or annotated. By default, write as annotated."),
    ] = None,
    **reading: Any,
) -> None:
    """Write a corpus as CorefUD CoNLL-U, CoNLL-2012, jsonlines or a web page."""
    written = corefeat.convert(corpus, output, to=to, mentions=mentions, **reading)
    with summary_of(output):
        print(written)
