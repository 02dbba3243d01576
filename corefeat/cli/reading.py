"""The options of every command that reads a corpus."""

import inspect
from collections.abc import Callable

from corefeat.cli import options


def reading_options(
    plugins: options.Plugins = None,
    documents: options.Documents = None,
    format: options.Format = None,
    language: options.Language = None,
    encoding: options.Encoding = None,
    profile: options.Profile = None,
    skip_invalid: options.SkipInvalid = False,
) -> None: ...


def reads_corpus(command: Callable[..., None]) -> Callable[..., None]:
    """Show Typer the reading options in place of a command's `**reading`."""
    *own, _ = inspect.signature(command).parameters.values()
    parameters = [*own, *inspect.signature(reading_options).parameters.values()]
    command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    command.__annotations__ = {each.name: each.annotation for each in parameters}
    return command
