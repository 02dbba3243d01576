"""Sharing trials out among this machine's cores, and gathering their outcomes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import nullcontext

from joblib import Parallel, delayed
from threadpoolctl import threadpool_limits

from corefeat.learners.choice import Learner
from corefeat.memory.jit import thread_count
from corefeat.progress import Advance
from corefeat.trials.performing import Tables, perform
from corefeat.trials.trial import Trial, TrialResult

_MOST_TRIALS_IN_TASK = 12
"""Together they search faster; but none is saved until all have ended."""


class Workers:
    """Threads, since the learners free the GIL and threads can share one model.

    The cores are divided among the tasks that run at once, so no more threads than cores work.
    """

    def __init__(self, jobs: int | None) -> None:
        self.capacity = thread_count(jobs)

    def run(
        self, trials: Iterable[Trial], tables: Tables, advance: Advance, callers: int = 1
    ) -> Iterator[tuple[Trial, TrialResult]]:
        """Each trial's outcomes, as they come. `callers` threads may call this at once."""
        if not (tasks := _in_tasks(trials, self.capacity)):
            return
        cores = max(1, self.capacity // callers)
        at_once = min(cores, len(tasks), self.most_at_once(tasks[0][0].learner))

        def work(task: list[Trial]) -> Iterator[tuple[Trial, TrialResult]]:
            return zip(task, self._perform(task, tables, cores // at_once, advance), strict=True)

        parallel = Parallel(at_once, "threading", return_as="generator_unordered", batch_size=1)
        # The limit is the process's. Were it set only inside, threads would undo each other's.
        with threadpool_limits(1, "blas") if at_once > 1 else nullcontext():
            for outcomes in parallel(map(delayed(work), tasks)):
                yield from outcomes

    def close(self) -> None:
        """Threads hold nothing between runs."""

    def most_at_once(self, learner: Learner) -> int:
        """A ranker takes much memory to train, and keeps all cores busy by itself."""
        return 1 if learner.is_ranker else self.capacity

    def _perform(
        self, task: Sequence[Trial], tables: Tables, threads: int, advance: Advance
    ) -> list[TrialResult]:
        return perform(task, tables, threads, advance)


def _in_tasks(trials: Iterable[Trial], capacity: int) -> list[list[Trial]]:
    families = defaultdict(list)
    for trial in trials:
        families[trial.family].append(trial)
    tasks = []
    for members in families.values():
        rounds = -(-len(members) // (_MOST_TRIALS_IN_TASK * capacity))
        count = min(len(members), rounds * capacity)
        tasks += [members[start::count] for start in range(count)]
    return tasks
