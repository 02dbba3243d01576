"""Workers on a Dask cluster, for which joblib's threads only wait.

joblib's own Dask backend scatters data, which is lost with a worker, and it runs tasks at home if
the cluster has a single thread.
"""

import asyncio
from collections.abc import Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import suppress
from threading import Lock
from uuid import uuid4

from distributed import Client, KilledWorker, WorkerPlugin, get_worker, rpc

from corefeat import __version__
from corefeat.errors import CorefeatError
from corefeat.learners.choice import Learner
from corefeat.progress import Advance, log, progress
from corefeat.trials.performing import Tables, perform
from corefeat.trials.tables import PairTable
from corefeat.trials.trial import Trial, TrialResult
from corefeat.trials.workers import Workers

_SECONDS_TO_CONNECT = 10
_SECONDS_FOR_A_WORKER = 60


class Cluster(Workers):
    """Each table is sent once. The scheduler hands it to every worker, new ones included."""

    def __init__(self, address: str) -> None:
        try:
            # In a thread of its own, since a notebook's has an event loop running.
            with ThreadPoolExecutor(1) as thread:
                thread.submit(asyncio.run, _greet(address)).result()
        except Exception as error:  # what answers there may be any program
            raise CorefeatError(f"no Dask scheduler answers at {address}") from error
        self._client = Client(address, set_as_default=False)
        self._prefix, self._lock = f"corefeat-{uuid4().hex}-", Lock()
        self._sent: set[str] = set()
        try:
            self.capacity = self._capacity(address)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        with suppress(Exception):  # a scheduler that is gone holds nothing
            self._withdraw(set(self._sent))
        self._client.close()

    def _capacity(self, address: str) -> int:
        try:
            with progress(f"Waiting for a worker at {address}"):
                self._client.wait_for_workers(1, _SECONDS_FOR_A_WORKER)
        except TimeoutError as error:
            raise CorefeatError(f"the Dask scheduler at {address} has no workers") from error
        for worker, versions in self._client.get_versions(packages=["corefeat"])["workers"].items():
            if versions["packages"]["corefeat"] != __version__:
                raise CorefeatError(f"the Dask worker {worker} needs corefeat {__version__}")
        return int(sum(self._client.nthreads().values()))

    def most_at_once(self, learner: Learner) -> int:
        return self.capacity

    def _perform(
        self, task: Sequence[Trial], tables: Tables, threads: int, advance: Advance
    ) -> list[TrialResult]:
        try:
            self._send(task[0], tables)
            future = self._client.submit(_on_worker, tuple(task), self._prefix, pure=False)
            outcomes: list[TrialResult] = future.result()
        except KilledWorker as error:
            raise CorefeatError("the Dask workers keep dying; give them more memory") from error
        except (CancelledError, OSError) as error:
            raise CorefeatError("the Dask scheduler was lost; run again to resume") from error
        advance(len(outcomes))
        return outcomes

    def _send(self, trial: Trial, tables: Tables) -> None:
        with self._lock:
            self._withdraw(self._sent - set(tables))
            for digest in trial.tables - self._sent:
                log.info("Sending a table of %s pairs", f"{tables[digest].size:,}")
                self._client.register_plugin(_Holder(tables[digest]), self._prefix + digest)
                self._sent.add(digest)

    def _withdraw(self, digests: set[str]) -> None:
        for digest in digests:
            self._client.unregister_worker_plugin(self._prefix + digest)
            self._sent.remove(digest)


async def _greet(address: str) -> None:
    """A client would wait for ever on a port that is open and silent."""
    async with asyncio.timeout(_SECONDS_TO_CONNECT), rpc(address) as scheduler:
        await scheduler.ncores()


class _Holder(WorkerPlugin):  # type: ignore[misc]
    def __init__(self, table: PairTable) -> None:
        self.table = table


def _on_worker(task: Sequence[Trial], prefix: str) -> list[TrialResult]:
    """One thread each, since the worker runs as many tasks as it has threads."""
    held = get_worker().plugins
    tables = {digest: held[prefix + digest].table for digest in task[0].tables}
    return perform(task, tables, 1, lambda _amount: None)
