"""Commands that train a resolver and apply it."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

import corefeat
from corefeat.cli import options
from corefeat.cli.convert import Input, Output, To
from corefeat.cli.corpora import Part
from corefeat.cli.reading import reads_corpus
from corefeat.cli.runners import assignments
from corefeat.cli.summary import summary_of
from corefeat.literals import literal


@reads_corpus
def train(
    corpus: options.Corpus,
    output: Annotated[
        Path, Option("--output", "-o", metavar="MODEL", help="The model file to write.")
    ],
    split: Annotated[
        Path | None, Option(metavar="DIR", help="A folder with train.txt and perhaps dev.txt.")
    ] = None,
    mentions: options.Mentions = None,
    features: options.Features = None,
    wordnet: options.WordNet = None,
    learner: Annotated[str, Option(metavar="NAME", help="ranker or memory.")] = "ranker",
    k: Annotated[
        int | None,
        Option("-k", "--k", metavar="N", help="For memory: how many nearest distances vote."),
    ] = None,
    params: Annotated[
        list[str] | None,
        Option("--param", metavar="NAME=VALUE", help="A learner's parameter, such as rounds=100."),
    ] = None,
    by_anaphor: options.ByAnaphor = False,
    sample: Annotated[
        str | None,
        Option(metavar="NAME", help="For memory: the training pairs. By default candidates."),
    ] = None,
    window: options.Window = None,
    decoder: options.Decoder = None,
    threshold: options.Threshold = None,
    metric: Annotated[
        str, Option(metavar="NAME", help="The chain metric that chooses the threshold.")
    ] = "conll",
    key: options.Key = None,
    singletons: options.Singletons = True,
    seed: options.Seed = 0,
    jobs: options.Jobs = None,
    **reading: Any,
) -> None:
    """Train a resolver, and save it as one file."""
    from rich.console import Console

    resolver = corefeat.train(
        corpus,
        output,
        split=split,
        mentions=mentions,
        features=features,
        wordnet=wordnet,
        learner=learner,
        k=k,
        params={name: literal(value) for name, value in assignments("--param", params).items()},
        by_anaphor=by_anaphor,
        sample=sample,
        window=window,
        decoder=decoder or "best",
        threshold=threshold,
        metric=metric,
        key=key,
        singletons=singletons,
        seed=seed,
        jobs=jobs,
        **reading,
    )
    with summary_of(output):
        print(resolver, end="\n\n")
        if resolver.scores:
            Console().print(resolver.scores.report, "")
        print(f"Model: {output}")


@reads_corpus
def resolve(
    model: Annotated[Path, Argument(metavar="MODEL", help="A file that `train` wrote.")],
    corpus: Input,
    output: Output,
    to: To = None,
    pipeline: options.Pipeline = None,
    mentions: Annotated[
        str | None,
        Option(
            metavar="POLICY", help="np, semeval, annotated or predicted. By default the model's."
        ),
    ] = None,
    singletons: Annotated[
        bool | None,
        Option(help="Write entities of one mention. By default, if the model was scored so."),
    ] = None,
    split: options.Split = None,
    part: Part = None,
    wordnet: options.WordNet = None,
    jobs: options.Jobs = None,
    **reading: Any,
) -> None:
    """Write a text or a corpus with the chains that a model predicts."""
    written = corefeat.resolve(
        model,
        corpus,
        output,
        to=to,
        pipeline=pipeline,
        mentions=mentions,
        singletons=singletons,
        split=split,
        part=part,
        wordnet=wordnet,
        jobs=jobs,
        **reading,
    )
    with summary_of(output):
        print(written)
