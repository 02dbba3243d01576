"""The learner alone. TiMBL's options do not fit Typer's grammar, so they are passed on whole."""

from typer import Context

from corefeat.cli.summary import summary_of
from corefeat.tables.options import parse


def knn(context: Context) -> None:
    """Classify a table of any features, with TiMBL's options."""
    options = parse(context.args)
    from corefeat.tables.classify import run

    result = run(options)
    with summary_of(options.output, options.W):
        if "f" in options.shown:
            print(result.feature_statistics.reset_index().to_string(index=False), end="\n\n")
        if "s" not in options.shown:
            print(result)
        if "cm" in options.shown:
            print(f"\n{result.confusion.to_string()}")
