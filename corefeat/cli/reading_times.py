"""The commands of the study of reading times."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

import corefeat
from corefeat.cli import options
from corefeat.cli.reading import reads_corpus
from corefeat.cli.runners import assignments, show
from corefeat.cli.summary import summary_of
from corefeat.errors import CorefeatError

Zones = Annotated[
    Path | None,
    Option(metavar="FILE", help="A table of what readers saw at once, with story and word."),
]


@reads_corpus
def predictors(
    corpus: options.Corpus,
    output: Annotated[
        Path,
        Option(
            "--output",
            "-o",
            metavar="FILE",
            help="A .csv, .tsv or .parquet file, or - for standard output.",
        ),
    ],
    zones: Zones = None,
    **reading: Any,
) -> None:
    """Write predictors of reading time for each token."""
    table = corefeat.export_predictors(corpus, output, zones=zones, **reading)
    with summary_of(output):
        print(f"Wrote {output}: tokens {len(table):,}, anaphors {table['is_anaphor'].sum():,}")


@reads_corpus
def reading_times(
    times: Annotated[
        Path, Argument(metavar="TIMES", help="A table with subject, story, zone and rt.")
    ],
    out: options.Out,
    corpus: Annotated[
        str, Option("--corpus", metavar="CORPUS", help="The text that was read.")
    ] = "naturalstories",
    zones: Zones = None,
    zone_offset: Annotated[
        int, Option(metavar="N", help="Subtract N from the times' zones to get the text's.")
    ] = 0,
    surprisal: Annotated[
        list[str] | None,
        Option(metavar="[NAME=]FILE", help="A table of surprisal or log probabilities."),
    ] = None,
    critical: Annotated[
        list[str] | None,
        Option(metavar="NAMES", help="The predictors to test. By default link_depth."),
    ] = None,
    controls: Annotated[
        list[str] | None,
        Option(metavar="NAMES", help="By default word_length, story_position and surprisals."),
    ] = None,
    spillover: Annotated[
        list[str] | None,
        Option(metavar="NAME=LAG", help="Do not choose this lag: 0 to 3, or a control's name."),
    ] = None,
    all_words: Annotated[
        bool, Option("--all-words", help="Test coreference on all words, not only anaphors.")
    ] = False,
    word_intercepts: Annotated[
        bool, Option("--word-intercepts", help="Give each word of the text a random intercept.")
    ] = False,
    shortest: Annotated[float, Option(metavar="MS", help="Keep times above this.")] = 100,
    longest: Annotated[float, Option(metavar="MS", help="Keep times below this.")] = 3000,
    least_correct: Annotated[
        int, Option(metavar="N", help="Keep readers of a story with N correct answers or more.")
    ] = 5,
    test_on: Annotated[str, Option(metavar="HALF", help="held-out or exploratory.")] = "held-out",
    overwrite: options.Overwrite = False,
    **reading: Any,
) -> None:
    """Test whether coreference explains reading times, with mixed models."""
    names = {"critical": critical, "controls": controls}
    reading |= {key: ",".join(each) for key, each in names.items() if each}
    result = corefeat.reading_times(
        times,
        corpus=corpus,
        out=out,
        overwrite=overwrite,
        zones=zones,
        zone_offset=zone_offset,
        surprisal=_tables(surprisal or []),
        spillover=assignments("--spillover", spillover),
        all_words=all_words,
        word_intercepts=word_intercepts,
        shortest=shortest,
        longest=longest,
        least_correct=least_correct,
        test_on=test_on,
        **{key: each for key, each in reading.items() if each is not None},
    )
    show(result, out)


def _tables(given: list[str]) -> list[str] | dict[str, str]:
    named = [each for each in given if "=" in each and not Path(each).exists()]
    if named and named != given:
        raise CorefeatError("--surprisal: give every table as NAME=FILE, or none")
    return assignments("--surprisal", named) or given
