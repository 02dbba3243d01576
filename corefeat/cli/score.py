"""The command that scores chains."""

import json
from typing import Annotated, Any

from typer import Argument, Option

import corefeat
from corefeat.cli import options
from corefeat.cli.reading import reads_corpus


@reads_corpus
def score(
    key: Annotated[
        str, Argument(metavar="KEY", help="The right chains: a file, a folder or a corpus's name.")
    ],
    response: Annotated[str, Argument(metavar="RESPONSE", help="A system's chains.")],
    against: Annotated[
        str | None, Option(metavar="RESPONSE", help="A second response, for a paired test.")
    ] = None,
    match: Annotated[
        str | None, Option(metavar="NAME", help="exact, partial or head. By default exact.")
    ] = None,
    zeros: Annotated[
        str | None,
        Option(
            metavar="NAME",
            help="verb, linear, dependent or ignore. "
            "By default verb, if both formats can hold zeros.",
        ),
    ] = None,
    singletons: Annotated[
        bool | None, Option(help="Score entities of one mention. By default they count.")
    ] = None,
    corefud: Annotated[
        bool,
        Option(
            "--corefud",
            help="As in CorefUD's shared tasks: --match head --zeros dependent --no-singletons.",
        ),
    ] = False,
    mentions: Annotated[
        str | None,
        Option(metavar="POLICY", help="np, semeval or annotated. By default, the key as it is."),
    ] = None,
    split: options.Split = None,
    part: Annotated[
        str | None, Option(metavar="NAME", help="Only the key's train, dev or test documents.")
    ] = None,
    as_json: options.Json = False,
    seed: options.Seed = 0,
    response_format: Annotated[
        str | None, Option(metavar="NAME", help="For responses, what --format is for the key.")
    ] = None,
    **reading: Any,
) -> None:
    """Score a response's chains: MUC, B-cubed, CEAF, BLANC, LEA and the CoNLL mean."""
    result = corefeat.score(
        key,
        response,
        against=against,
        match=match,
        zeros=zeros,
        singletons=singletons,
        corefud=corefud,
        mentions=mentions,
        split=split,
        part=part,
        seed=seed,
        response_format=response_format,
        **reading,
    )
    if as_json:
        print(json.dumps(result.as_dict(), indent=2))
        return
    from rich.console import Console

    Console().print(result.report)
    print(result.signature)
