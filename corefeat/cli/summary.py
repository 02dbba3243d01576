"""Keeping a command's summary out of its output."""

import sys
from contextlib import AbstractContextManager, nullcontext, redirect_stdout
from pathlib import Path

from corefeat.files import is_standard_output


def summary_of(*outputs: Path | str | None) -> AbstractContextManager[object]:
    """In this block, printing goes to standard error if an output is standard output."""
    is_taken = any(is_standard_output(Path(each)) for each in outputs if each)
    return redirect_stdout(sys.stderr) if is_taken else nullcontext()
