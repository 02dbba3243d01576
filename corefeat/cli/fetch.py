"""The command that gets corpora."""

from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option

import corefeat


def fetch(
    name: Annotated[
        str | None, Argument(metavar="[NAME]", help="A corpus, or wordnet. Without one, list them.")
    ] = None,
    to: Annotated[
        Path | None,
        Option(metavar="DIR", help="The data folder. By default COREFEAT_DATA, else your cache."),
    ] = None,
    origin: Annotated[
        str | None, Option(metavar="PATH_OR_URL", help="A mirror to fetch from.")
    ] = None,
    force: Annotated[
        bool, Option("--force", help="Replace the corpus's folder if it holds something else.")
    ] = False,
) -> None:
    """Download a public corpus or the WordNets, at a pinned version."""
    if name is not None:
        print(corefeat.fetch(name, to=to, origin=origin, force=force))
        return
    if origin or force:
        raise BadParameter("name the corpus to fetch")

    from corefeat.fetching import holdings

    for each in holdings(to):
        absence = "not fetched" if each.can_be_fetched else "get by hand"
        print(f"{each.name:16}{'present' if each.is_present else absence:14}{each.title}")
