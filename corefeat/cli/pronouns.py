"""The commands of the study of neuter pronouns."""

from pathlib import Path
from typing import Annotated, Any

from typer import Option

import corefeat
from corefeat.cli import options
from corefeat.cli.reading import reads_corpus
from corefeat.cli.runners import command, show


@reads_corpus
def pronouns(
    corpus: options.Corpus,
    out: options.Out,
    inputs: Annotated[
        str | None,
        Option(metavar="NAMES", help="words, lemmas, tags, both or syntax. By default all."),
    ] = None,
    windows: Annotated[
        str | None,
        Option(
            metavar="N+N", help="Words before and after, as in 1+2,3+5. By default the paper's."
        ),
    ] = None,
    learners: Annotated[
        str | None,
        Option(metavar="NAMES", help="bayes, svm, memory, forest or boosting. By default all."),
    ] = None,
    folds: Annotated[int, Option(metavar="N", help="How many folds of documents.")] = 10,
    repeats: Annotated[int, Option(metavar="N", help="Do it N times, with new folds.")] = 1,
    clustering: Annotated[bool, Option(help="Cluster the pronouns by EM too.")] = True,
    second: Annotated[
        str | None,
        Option(metavar="CORPUS", help="Another annotation of some of the texts, for kappa."),
    ] = None,
    second_documents: Annotated[
        Path | None, Option(metavar="LIST", help="Read only these documents of it.")
    ] = None,
    seed: options.Seed = 0,
    jobs: options.Jobs = None,
    overwrite: options.Overwrite = False,
    **reading: Any,
) -> None:
    """Classify neuter pronouns by their function."""
    given: dict[str, Any] = reading | {"inputs": inputs, "windows": windows, "learners": learners}
    result = corefeat.pronouns(
        corpus,
        out=out,
        overwrite=overwrite,
        folds=folds,
        repeats=repeats,
        clustering=clustering,
        second=second,
        second_documents=second_documents,
        seed=seed,
        jobs=jobs,
        **{name: value for name, value in given.items() if value is not None},
    )
    show(result, out)


@command
def pronoun_feature() -> None:
    """Measure what a pronoun's predicted function is worth as a feature."""
