"""Commands that run an experiment and write a run folder."""

from functools import partial
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

import corefeat
from corefeat.cli import options
from corefeat.cli.runners import assignments, command, show


def demo(out: options.Out = Path("demo-run"), overwrite: options.Overwrite = False) -> None:
    """Evaluate on the bundled sample, offline."""
    show(corefeat.demo(out, overwrite=overwrite), out)


@command
def evaluate() -> None:
    """Train, and score with confidence intervals beside some baselines."""


@command
def sampling(
    strategies: Annotated[
        list[str] | None,
        Option(
            metavar="NAMES",
            help="Samples as for --sample, or the groups paper (the default), sweep, nearby and "
            "resampled.",
        ),
    ] = None,
) -> dict[str, Any]:
    """Compare samples of training pairs."""
    return {"strategies": strategies and ",".join(strategies)}


@command
def ablate(
    each: Annotated[
        str, Option(metavar="UNIT", help="What to leave out at a time: feature or group.")
    ] = "feature",
    only: Annotated[
        list[str] | None,
        Option(metavar="NAMES", help="The features to try. The others stay in the model."),
    ] = None,
    sets: Annotated[
        list[str] | None,
        Option("--set", metavar="NAME=NAMES", help="Features to leave out together."),
    ] = None,
    shuffled: Annotated[
        bool, Option("--shuffled", help="Shuffle each column, and do not leave it out.")
    ] = False,
    alone: Annotated[bool, Option("--alone", help="Use each with no other feature.")] = False,
    all_pairs: options.AllPairs = False,
) -> dict[str, Any]:
    """Measure what each feature is worth."""
    return {"sets": assignments("--set", sets)}


@command
def select(
    method: Annotated[
        str, Option(metavar="NAME", help="paper (forward, in order), forward or backward (greedy).")
    ] = "paper",
    order: Annotated[
        str,
        Option(metavar="NAME", help="For paper: info_gain, gain_ratio or gain_ratio_per_value."),
    ] = "info_gain",
    choose_on: Annotated[
        str, Option(metavar="PART", help="dev, or test as in the paper, which is optimistic.")
    ] = "dev",
    steps: Annotated[int | None, Option(metavar="N", help="The most steps to take.")] = None,
    patience: Annotated[
        int, Option(metavar="N", help="A greedy search ends after N steps without a gain.")
    ] = 3,
) -> None:
    """Choose features on dev, and score the choice on test."""


@partial(command, splits=False)
def crossval(
    folds: Annotated[
        str, Option(metavar="N|DIR", help="How many folds, or an earlier run's folds folder.")
    ] = "10",
    repeats: Annotated[int, Option(metavar="N", help="Do it N times, with new folds.")] = 1,
    all_pairs: options.AllPairs = False,
) -> None:
    """Cross-validate by document."""


@command
def curve(
    sizes: Annotated[
        str | None,
        Option(
            metavar="N,N", help="Numbers of training documents. By default all, half, and so on."
        ),
    ] = None,
    repeats: options.Repeats = 5,
    all_pairs: options.AllPairs = False,
) -> None:
    """Draw learning curves."""


@command
def tune(
    grid: Annotated[
        list[str] | None,
        Option(metavar="NAME=VALUES", help="A parameter's values to try, such as k=1,3,5."),
    ] = None,
) -> dict[str, Any]:
    """Search the learner's parameters by successive halving."""
    return {"grid": assignments("--grid", grid)}


@command
def layers(
    automatic: Annotated[
        str | None,
        Option(metavar="LAYERS", help="Those to try. By default lemmas, tags, syntax and names."),
    ] = None,
    singly: Annotated[bool, Option(help="Try each layer alone, as well as all together.")] = True,
) -> None:
    """Compare gold annotation with spaCy's, layer by layer."""


@partial(command, splits=False)
def compare(
    corpus: Annotated[
        list[str], Argument(metavar="CORPUS...", help="Files, folders, or names of corpora.")
    ],
    by: Annotated[
        str, Option(metavar="UNIT", help="corpus, or genre for the genres of one corpus.")
    ] = "corpus",
    genres: Annotated[
        list[str] | None,
        Option("--genres", metavar="NAME=GENRES", help="A group of genres to count as one."),
    ] = None,
    train_on: Annotated[
        str | None, Option(metavar="NAMES", help="Train only on these corpora or genres.")
    ] = None,
    equal_sizes: Annotated[
        bool, Option("--equal-sizes", help="Train on as many mentions of each.")
    ] = False,
    folds: Annotated[int, Option(metavar="N", help="Folds for a corpus without a split.")] = 5,
    sample: Annotated[
        str | None,
        Option(
            metavar="NAME",
            help="The training pairs: all (the default for pairs), candidates, soon or window:N.",
        ),
    ] = None,
    all_pairs: Annotated[bool, Option(hidden=True)] = True,
    test_on: options.TestOn = "test",
    window: options.Window = 50,
) -> dict[str, Any]:
    """Compare corpora or genres: train on each, and test on each."""
    return {"genres": assignments("--genres", genres)}


def run(
    file: Annotated[Path, Argument(metavar="EXPERIMENT.toml", help="An experiment file.")],
    out: Annotated[
        Path | None,
        Option(
            "--out", "-o", metavar="DIR", help="The folder for the results; by default NAME-run."
        ),
    ] = None,
    overwrite: options.Overwrite = False,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
) -> None:
    """Run the sections of an experiment file."""
    out = out or Path(f"{file.stem}-run")
    show(corefeat.run(file, out=out, overwrite=overwrite, jobs=jobs, scheduler=scheduler), out)
