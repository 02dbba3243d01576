"""The command that scores chains."""

from typing import Annotated

from typer import Argument, Option

import corefeat


def score(
    key: Annotated[str, Argument(metavar="KEY", help="The corpus with the right chains.")],
    response: Annotated[str, Argument(metavar="RESPONSE", help="A system's chains.")],
    singletons: Annotated[bool, Option(help="Score entities of one mention.")] = True,
) -> None:
    """Score a response's chains: MUC, B-cubed, CEAF, BLANC, LEA and the CoNLL mean."""
    print(corefeat.score(key, response, singletons=singletons))
