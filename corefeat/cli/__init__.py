"""The command line. It handles arguments only, and imports the work when it is asked for."""

import gc
import io
import logging
import sys
from typing import Annotated

import typer

from corefeat import __version__
from corefeat.cli import (
    annotate,
    convert,
    corpora,
    experiments,
    fetch,
    knn,
    pronouns,
    reading_times,
    resolving,
    score,
)
from corefeat.errors import CorefeatError

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    experiments.demo,
    fetch.fetch,
    corpora.stats,
    convert.convert,
    annotate.annotate,
    corpora.features,
    corpora.pairs,
    experiments.evaluate,
    experiments.sampling,
    experiments.ablate,
    experiments.select,
    experiments.crossval,
    experiments.curve,
    experiments.tune,
    experiments.layers,
    experiments.compare,
    pronouns.pronouns,
    pronouns.pronoun_feature,
    experiments.run,
    resolving.train,
    resolving.resolve,
    score.score,
    reading_times.predictors,
    reading_times.reading_times,
):
    app.command()(command)
app.command(
    add_help_option=False,
    context_settings={"allow_extra_args": True, "ignore_unknown_options": True},
)(knn.knn)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"corefeat {__version__}")
        raise typer.Exit


@app.callback()
def _top(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Which features decide coreference, on which corpus, and how sure can you be?"""


def main(arguments: list[str] | None = None) -> None:
    """Run a command. Bad input ends in one line on standard error, and exit status 1."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Windows gives redirected output a code page, which lacks many characters.
        sys.stdout.reconfigure(errors="backslashreplace")
    log, handler = logging.getLogger("corefeat"), logging.StreamHandler()
    log.setLevel(logging.INFO)
    log.addHandler(handler)
    try:
        app(arguments, prog_name="corefeat")
    except CorefeatError as error:
        _fail(str(error))
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    finally:
        log.removeHandler(handler)


def program() -> None:
    """The process is ours, so it need not search the libraries' objects for cycles as they load."""
    gc.set_threshold(100_000)
    try:
        main()
    finally:
        gc.freeze()  # nor at exit


def _fail(message: str) -> None:
    print(f"error: {message}", file=sys.stderr)
    sys.exit(1)
