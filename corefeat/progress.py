"""Progress of long work: a bar in a terminal, log lines anywhere else."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeAlias

from rich.console import Console
from rich.progress import Progress, TimeElapsedColumn

log = logging.getLogger("corefeat")

Advance: TypeAlias = Callable[[float], None]

_SECONDS_BETWEEN_LINES = 10
_IS_QUIET = ContextVar("is_quiet", default=False)
log.addFilter(lambda _: not _IS_QUIET.get())


@contextmanager
def quiet(is_quiet: bool = True) -> Iterator[None]:
    """No progress and no notes, for small work that is called in a loop."""
    token = _IS_QUIET.set(is_quiet)
    try:
        yield
    finally:
        _IS_QUIET.reset(token)


@contextmanager
def progress(description: str, total: int | None = None) -> Iterator[Advance]:
    """Show a stage of work. Call the yielded function with the amount just done."""
    console = Console(stderr=True)
    if _IS_QUIET.get() or not (console.is_terminal or console.is_jupyter):
        yield _log_lines(description, total)
        return
    columns = (*Progress.get_default_columns(), TimeElapsedColumn())
    with Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(description, total=total)
        yield lambda amount: bar.advance(task, amount)


def _log_lines(description: str, total: int | None) -> Advance:
    log.info(description)
    done, last = 0.0, time.monotonic()

    def advance(amount: float) -> None:
        nonlocal done, last
        done += amount
        if total and time.monotonic() - last > _SECONDS_BETWEEN_LINES:
            last = time.monotonic()
            log.info("%s: %d%%", description, 100 * done / total)

    return advance
