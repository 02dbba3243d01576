"""Making OpenMP, which LightGBM and scikit-learn use, safe to fork.

GNU's runtime keeps its threads between calls. A forked child does not inherit them, and would wait
for them for ever.
"""

import os
from typing import Any

from threadpoolctl import ThreadpoolController, threadpool_limits

_SOFT_PAUSE = 1
_has_unpaused_runtime = False
_has_lost_threads = False


def openmp_threads(wanted: int) -> int:
    """How many threads OpenMP may use. With one, it waits for no other."""
    return 1 if _has_lost_threads else wanted


def thread_limits(threads: int) -> Any:
    """A context. BLAS gets one thread, since with more its sums depend on their number."""
    return threadpool_limits({"blas": 1, "openmp": openmp_threads(threads)})


def _pause(runtime: object) -> bool:
    """End the runtime's idle threads, which it starts again when needed. GCC 9 added this."""
    pause = getattr(runtime, "omp_pause_resource_all", None)
    return pause is not None and pause(_SOFT_PAUSE) == 0


def _before_fork() -> None:
    global _has_unpaused_runtime
    runtimes = ThreadpoolController().select(prefix="libgomp").lib_controllers
    _has_unpaused_runtime = False in [_pause(each.dynlib) for each in runtimes]


def _in_child() -> None:
    global _has_lost_threads
    _has_lost_threads |= _has_unpaused_runtime


if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_before_fork, after_in_child=_in_child)
