"""Training on one table file and classifying another."""

import shlex
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from corefeat.errors import CorefeatError, FileError, choose
from corefeat.files import StrPath, as_path, real_path
from corefeat.guard import Inputs, check_output
from corefeat.memory.columns import CellError
from corefeat.memory.jit import thread_count
from corefeat.memory.learner import Learner
from corefeat.memory.leave_one_out import leave_one_out
from corefeat.memory.settings import Settings
from corefeat.progress import progress
from corefeat.tables import options as timbl_options
from corefeat.tables.layout import FORMATS
from corefeat.tables.output import write_lines, write_weights
from corefeat.tables.reading import TableFile, read_table
from corefeat.tables.result import Classification
from corefeat.tables.task import make_task, with_decimal_points


def knn(
    train: StrPath, test: StrPath, output: StrPath | None = None, options: str | Sequence[str] = ()
) -> Classification:
    """Classify a table file as TiMBL would, under its options, such as `"-k5 -mO:N3"`.

    `test` may be `"leave_one_out"`. `output` gets each test row with its predicted class.
    """
    parsed = timbl_options.parse(
        [
            "-f",
            "train",
            "-t",
            "test",
            *(shlex.split(options) if isinstance(options, str) else options),
        ]
    )
    parsed.train, parsed.test = as_path(train), str(as_path(test))
    parsed.output = as_path(output) if output else parsed.output
    return run(parsed)


def run(options: Namespace) -> Classification:
    leaves_one_out = options.test == timbl_options.LEAVE_ONE_OUT
    paths = [Path(options.train)] + ([] if leaves_one_out else [Path(options.test)])
    _check_outputs(options, paths)
    with _explained(None):
        threads, fixed = thread_count(options.jobs), timbl_options.fixed_settings(options)
        Settings(**fixed)  # bad options are refused before any long reading
    format_ = options.format and choose("format", options.format, FORMATS)
    with progress("Reading the tables"):
        test = train = read_table(paths[0], format_, options.encoding, threads, None)
        if not leaves_one_out:
            test = read_table(paths[1], format_, options.encoding, threads, train)
    task = make_task(train, test, options.T)
    metrics = timbl_options.metrics(options.m, len(task.names))
    task = with_decimal_points(task, [at for at, each in enumerate(metrics) if each == "numeric"])

    *features, (codes, values) = task.train.columns
    present, first_rows = np.unique(codes, return_index=True)
    classes, ranks = np.unique(values[present], return_inverse=True)
    labels = ranks.take(np.searchsorted(present, codes))
    with _explained(task.train), progress(f"Learning from {len(labels):,} rows"):
        settings = Settings(
            **fixed, metric=metrics, weighting=timbl_options.weighting(options.w, metrics)
        )
        learner = Learner(settings, task.names, features, labels, threads)
    with_votes = "db" in options.shown
    with (
        _explained(task.test),
        progress(f"Classifying {task.test.size:,} rows", task.test.size) as advance,
    ):
        if leaves_one_out:
            decision = leave_one_out(learner, not options.sloppy, threads, with_votes, advance)
        else:
            decision = learner.classify(task.test.columns[:-1], threads, with_votes, advance)

    if options.normalise:
        decision.votes[:] /= decision.votes.sum(axis=1, keepdims=True)
    statistics = learner.feature_statistics()
    if options.W:
        write_weights(Path(options.W), statistics)
    if options.output:
        # TiMBL lists the votes in the order in which training first shows the classes.
        order = ranks[np.argsort(first_rows)]
        write_lines(Path(options.output), task.test, classes, decision, options.shown, order)
    gold = task.test.columns[-1]
    return Classification(
        gold.values[gold.codes], classes[decision.winner], int(decision.is_tied.sum()), statistics
    )


def _check_outputs(options: Namespace, tables: list[Path]) -> None:
    weights = [Path(options.w), Path(options.w.rpartition(":")[0])]  # as in FILE:ig
    inputs = Inputs.of("a table to read", tables) | Inputs.of("the weights to read", weights)
    outputs = [Path(each) for each in (options.output, options.W) if each]
    for output in outputs:
        check_output(output, inputs)
    if len(outputs) == 2:
        lines, saved = outputs
        if real_path(lines) == real_path(saved) or Inputs.of("an output", [lines]).role_of(saved):
            raise FileError(saved, "this file is named twice, and would be overwritten")


@contextmanager
def _explained(table: TableFile | None) -> Iterator[None]:
    """The learner's complaints, with the place in the file where it has one."""
    try:
        yield
    except CorefeatError:
        raise
    except ValueError as error:
        if table and isinstance(error, CellError):
            raise table.error(error.row, error.cause) from error
        raise CorefeatError(str(error)) from error
