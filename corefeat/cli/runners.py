"""Making a runner's command from its own options and those that all runners take."""

import inspect
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

import corefeat
from corefeat.cli import options
from corefeat.cli.reading import reading_options
from corefeat.errors import CorefeatError
from corefeat.literals import literal

if TYPE_CHECKING:
    from corefeat.experiments.result import Saveable

Own = Callable[..., dict[str, Any] | None]
"""Declares a command's own options. It returns those that the runner takes in another form."""


def _required(corpus: options.Corpus, out: options.Out) -> None: ...


def _splitting(
    split: options.Split = None, test: options.Test = None, test_on: options.TestOn = "test"
) -> None: ...


def _shared(
    overwrite: options.Overwrite = False,
    mentions: options.Mentions = None,
    features: options.Features = None,
    plugins: options.Plugins = None,
    wordnet: options.WordNet = None,
    automatic: options.Automatic = None,
    pipeline: options.Pipeline = None,
    learner: Annotated[
        str, Option(metavar="NAME", help="memory, tree, logistic, boosting or (for chains) ranker.")
    ] = "memory",
    k: Annotated[
        int | None,
        Option("-k", "--k", metavar="N", help="How many nearest distances vote; usually 5."),
    ] = None,
    params: Annotated[
        list[str] | None,
        Option("--param", metavar="NAME=VALUE", help="A learner's parameter, such as metric=mvdm."),
    ] = None,
    sample: Annotated[
        str | None,
        Option(
            metavar="NAME",
            help="The training pairs: representative, balanced, all, soon, candidates, window:N, "
            "negatives:N, undersample, oversample or smoten. By default the first, or all within a "
            "window where chains are long; under a chain metric, candidates.",
        ),
    ] = None,
    window: options.Window = None,
    all_pairs: options.AllPairs = True,
    metric: Annotated[
        str | None,
        Option(
            metavar="NAME",
            help="What to optimise and report: f1 of pairs (the default), or for chains conll, "
            "muc, bcub, ceafm, ceafe, blanc or lea.",
        ),
    ] = None,
    decoder: options.Decoder = None,
    threshold: options.Threshold = None,
    key: options.Key = None,
    singletons: options.Singletons = True,
    by_anaphor: options.ByAnaphor = False,
    repeats: options.Repeats = 1,
    intervals: Annotated[
        str, Option(metavar="NAME", help="bootstrap, or subsets for the paper's t-interval.")
    ] = "bootstrap",
    significance: Annotated[
        str, Option(metavar="NAME", help="randomisation, the paired test; or the paper's tukey.")
    ] = "randomisation",
    seed: options.Seed = 0,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
) -> None: ...


def command(own: Own, splits: bool = True) -> Callable[..., None]:
    """The command that calls the public function of `own`'s name."""
    parameters: dict[str, inspect.Parameter] = {}
    for source in (_required, own, *([_splitting] if splits else []), _shared, reading_options):
        for name, parameter in inspect.signature(source).parameters.items():
            if source is own or name not in parameters:
                parameters[name] = parameter

    def run(**given: Any) -> None:
        given |= own(**{name: given[name] for name in inspect.signature(own).parameters}) or {}
        params = assignments("--param", given["params"])
        given["params"] = {name: literal(value) for name, value in params.items()}
        settings = {name: value for name, value in given.items() if value is not None}
        show(getattr(corefeat, own.__name__)(**settings), given["out"])

    run.__name__, run.__doc__ = own.__name__, own.__doc__
    run.__signature__ = inspect.Signature(list(parameters.values()))  # type: ignore[attr-defined]
    run.__annotations__ = {name: each.annotation for name, each in parameters.items()}
    return run


def assignments(option: str, given: Iterable[str] | None) -> dict[str, str]:
    found: dict[str, str] = {}
    for each in given or ():
        name, _, value = map(str.strip, each.partition("="))
        if not name or not value or name in found:
            raise CorefeatError(f"{option} takes NAME=VALUE, once for each name; got {each!r}")
        found[name] = value
    return found


def show(result: "Saveable", out: Path) -> None:
    from rich.console import Console

    Console().print(result.report)
    print(f"\nReport: {out / 'report.html'}")
