"""Arguments and options, which mean the same in every command."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

Corpus = Annotated[
    str,
    Argument(metavar="CORPUS", help="A file, a folder, or a corpus's name (sample, ancora-es)."),
]
Format = Annotated[
    str | None,
    Option(
        "--format",
        metavar="NAME",
        help="ancora, conllu, conll2012, ontonotes, cdt, palinka, jsonlines or links. "
        "By default the files tell.",
    ),
]
Language = Annotated[
    str | None, Option(metavar="CODE", help="The language, in place of the one the files declare.")
]
Encoding = Annotated[
    str | None, Option(metavar="NAME", help="The encoding, in place of the one the files declare.")
]
Profile = Annotated[
    str | None,
    Option(metavar="NAME|FILE", help="For PALinkA XML: markable, dad, or a profile of your own."),
]
SkipInvalid = Annotated[
    bool, Option("--skip-invalid", help="Pass over invalid documents, and list them.")
]
Documents = Annotated[
    Path | None, Option(metavar="LIST", help="Read only the documents that this file names.")
]
Mentions = Annotated[
    str | None,
    Option(
        metavar="POLICY",
        help="np, semeval, annotated or predicted. By default np where singletons are unmarked.",
    ),
]
Window = Annotated[
    int | None, Option(metavar="N", help="Pair each mention only with the N mentions before it.")
]
Features = Annotated[
    list[str] | None,
    Option(
        metavar="NAMES",
        help="Features, groups and sets; -NAME excludes. For example extended,-COUNT.",
    ),
]
Plugins = Annotated[
    list[Path] | None,
    Option("--plugin", metavar="FILE", help="A Python file that adds features or readers."),
]
WordNet = Annotated[
    Path | None,
    Option(metavar="DIR", help="A folder of WN-LMF WordNets, or wordnet for the fetched ones."),
]
Pipeline = Annotated[
    str | None,
    Option(metavar="NAME|DIR", help="A spaCy model. By default the language's usual one."),
]
Automatic = Annotated[
    str | None,
    Option(
        metavar="LAYERS",
        help="Take these from spaCy: lemmas, tags, syntax, names. With --pipeline alone, all.",
    ),
]
Sample = Annotated[
    str,
    Option(
        metavar="NAME",
        help="representative, balanced, all, soon, candidates, window:N or negatives:N.",
    ),
]
Split = Annotated[
    Path | None,
    Option(metavar="DIR", help="A folder with train.txt, test.txt and perhaps dev.txt."),
]
Test = Annotated[
    str | None, Option(metavar="CORPUS", help="A corpus to test on, in place of a split.")
]
TestOn = Annotated[str, Option(metavar="PART", help="The part of the split to score: test or dev.")]
Seed = Annotated[int, Option(min=0, metavar="N", help="Decides all that is random.")]
Jobs = Annotated[
    int | None, Option(metavar="N", help="Threads to work with. By default one for each core.")
]
Out = Annotated[Path, Option("--out", "-o", metavar="DIR", help="The folder for the results.")]
Overwrite = Annotated[bool, Option("--overwrite", help="Replace another run in that folder.")]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Scheduler = Annotated[
    str | None, Option(metavar="ADDRESS", help="Work on the cluster of this Dask scheduler.")
]
AllPairs = Annotated[bool, Option(help="Score all test pairs beside the sample.")]
Decoder = Annotated[
    str | None,
    Option(metavar="NAME", help="How links become chains: best (the default), closest or merge."),
]
Threshold = Annotated[
    float | None,
    Option(metavar="P", help="The least score of a link. By default the best one on dev."),
]
Key = Annotated[
    str | None,
    Option(
        metavar="NAME",
        help="What chains are scored against: annotation (the corpus's own), or policy (its "
        "entities over the run's mentions). By default annotation, but policy under semeval.",
    ),
]
Singletons = Annotated[bool, Option(help="Score the key's entities of one mention too.")]
ByAnaphor = Annotated[
    bool, Option("--by-anaphor", help="A classifier each for pronouns, names and other phrases.")
]
Repeats = Annotated[
    int, Option(metavar="N", help="Train N more times, to bring that variation into the intervals.")
]
