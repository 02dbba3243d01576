"""Commands that look at a corpus or at the features."""

import json
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

import corefeat
from corefeat.cli import options
from corefeat.cli.reading import reads_corpus
from corefeat.cli.summary import summary_of

Part = Annotated[
    str | None, Option(metavar="NAME", help="Only the split's train, dev or test documents.")
]


@reads_corpus
def stats(
    corpus: options.Corpus,
    mentions: Annotated[
        str | None,
        Option(metavar="POLICY", help="np, semeval or annotated. By default, count as annotated."),
    ] = None,
    as_json: options.Json = False,
    **reading: Any,
) -> None:
    """Count a corpus's documents, tokens, mentions and entities."""
    counts = corefeat.corpus_stats(corpus, mentions=mentions, **reading)
    if as_json:
        print(json.dumps(counts, indent=2))
        return
    for name, value in counts.items():
        print(f"{name.replace('_', ' '):40}{value if isinstance(value, str) else f'{value:,}':>14}")


def features(
    name: Annotated[str | None, Argument(metavar="[NAME]", help="A feature, group or set.")] = None,
    plugins: options.Plugins = None,
) -> None:
    """List the features, or explain one."""
    from corefeat.features.plugins import load_plugins
    from corefeat.features.selection import SETS
    from corefeat.reports.features import explanations, named_sets, overview

    loaded = load_plugins(plugins)
    chosen = corefeat.list_features(name, loaded)
    print(explanations(chosen) if name and name.lower() not in SETS else overview(chosen))
    if not name:
        print(f"\n{named_sets(corefeat.list_features('all,extended', loaded))}")


@reads_corpus
def pairs(
    corpus: options.Corpus,
    output: Annotated[
        Path,
        Option(
            "--output",
            "-o",
            metavar="FILE",
            help="A .csv, .parquet, .arff or (C4.5) .data file, or - for CSV on standard output.",
        ),
    ],
    split: options.Split = None,
    part: Part = None,
    sample: options.Sample = "representative",
    mentions: Annotated[
        str | None,
        Option(
            metavar="POLICY",
            help="np, semeval or annotated. By default np where singletons are unmarked.",
        ),
    ] = None,
    window: options.Window = None,
    features: options.Features = None,
    wordnet: options.WordNet = None,
    seed: options.Seed = 0,
    **reading: Any,
) -> None:
    """Export the table of pairs and their features."""
    export = corefeat.export_pairs(
        corpus,
        output,
        split=split,
        part=part,
        sample=sample,
        mentions=mentions,
        window=window,
        features=features,
        wordnet=wordnet,
        seed=seed,
        **reading,
    )
    files = ", ".join(map(str, export.files))
    with summary_of(output):
        print(f"Wrote {export.pairs:,} pairs, {export.positives:,} of them coreferent: {files}")
