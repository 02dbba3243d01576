"""What the runners of one command share: corpora read, tables made, trials done, and workers."""

from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from importlib.util import find_spec
from os import PathLike
from types import TracebackType
from typing import Any, Self, TypeVar, cast
from weakref import WeakValueDictionary

from corefeat.corpus import CorpusSource, Plugins, ReadingOptions, open_corpus
from corefeat.document import Corpus, Document
from corefeat.errors import CorefeatError
from corefeat.features.plugins import LoadedPlugins, load_plugins
from corefeat.files import StrPath, as_path
from corefeat.guard import Inputs
from corefeat.inputs import inputs_of
from corefeat.memory.jit import thread_count
from corefeat.progress import Advance, log, progress
from corefeat.trials.checkpoints import Checkpoints
from corefeat.trials.performing import Family, Resolution
from corefeat.trials.tables import PairTable
from corefeat.trials.trial import Trial, TrialResult
from corefeat.trials.workers import Workers

Value = TypeVar("Value")


class Workbench:
    """Leaving it without an error means that the run is saved, so its checkpoints go."""

    def __init__(self, out: StrPath | None, jobs: int | None, scheduler: str | None) -> None:
        if scheduler and not find_spec("distributed"):
            raise CorefeatError(
                'a scheduler needs the Dask extra: pip install ".[dask]" in a clone'
            )
        self._checkpoints = Checkpoints(None if out is None else as_path(out))
        self.threads, self._scheduler = thread_count(jobs), scheduler
        self._shelves: dict[Hashable, dict[tuple[object, ...], Any]] = {}
        self._tables: WeakValueDictionary[str, PairTable] = WeakValueDictionary()
        self.inputs = Inputs()
        """The corpora opened so far, with their lists."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: type | None, _: object, __: TracebackType | None) -> None:
        if "workers" in vars(self):
            self.workers.close()
        if failure is None:
            self._checkpoints.discard()
            if resumed := self._checkpoints.resumed:
                log.info("Resumed from an earlier run: %d finished conditions", resumed)

    @cached_property
    def workers(self) -> Workers:
        if not self._scheduler:
            return Workers(self.threads)
        from corefeat.trials.cluster import Cluster

        return Cluster(self._scheduler)

    def once(
        self, key: tuple[object, ...], make: Callable[[], Value], shelf: Hashable = None
    ) -> Value:
        """What is put on a `shelf` can be cleared away. The rest stays."""
        made = self._shelves.setdefault(shelf, {})
        if key not in made:
            made[key] = make()
        return cast("Value", made[key])

    def clear(self, shelf: Hashable) -> None:
        del self._shelves[shelf]

    def clear_all_but(self, shelves: Collection[Hashable]) -> None:
        for each in self._shelves.keys() - {None, *shelves}:
            del self._shelves[each]

    def plugins(self, files: Plugins) -> LoadedPlugins:
        """The features and readers with these files' own. The files run once."""
        paths = (files,) if isinstance(files, str | PathLike) else tuple(files or ())
        return self.once(("plugins", paths), lambda: load_plugins(paths))

    def source(
        self, corpus: Corpus | StrPath, reading: ReadingOptions, plugins: Plugins = None
    ) -> CorpusSource:
        """A corpus that reads each document at most once."""
        loaded = self.plugins(plugins)
        readers = tuple(each.function for each in loaded.formats.values())
        how = (readers, *(value for key, value in sorted(reading.items()) if key != "documents"))
        source = self.once(
            ("source", corpus, how), lambda: open_corpus(corpus, plugins=loaded, **reading)
        )
        self.inputs |= source.inputs | inputs_of(**reading)
        read: dict[str, Document] = self.once(("documents", corpus, how), dict)

        def load(names: list[str]) -> Iterator[Document]:
            if unread := [name for name in names if name not in read]:
                read.update((each.name, each) for each in source.load(unread))
            return (read[name] for name in names if name in read)

        return replace(source, load=load, listing=reading.get("documents"))

    def register(self, table: PairTable) -> PairTable:
        """Trials can name a table for as long as someone holds the one returned."""
        return self._tables.setdefault(table.digest, table)

    def examine(self, trial: Trial, context: str, question: Callable[[Resolution], Any]) -> Any:
        """Do a trial of chains here, where its model can be asked a question.

        The answer is JSON data. `context` is all else that it depends on, so that it can be saved.
        """

        def answer() -> Any:
            with progress("Training and resolving", 1) as advance:
                (resolution,) = Family([trial], self._tables, self.threads, advance).resolve()
            self._checkpoints.keep(trial, resolution.result)
            return question(resolution)

        return self._checkpoints.beside(trial, context, answer)

    def count(
        self, trials: Sequence[Trial], advance: Advance, callers: int = 1
    ) -> list[TrialResult]:
        known = self._checkpoints
        missing = {each.key: each for each in trials if known.find(each) is None}
        advance(len(trials) - len(missing))
        for trial, result in self.workers.run(missing.values(), self._tables, advance, callers):
            known.keep(trial, result)
        return [cast("TrialResult", known.find(each)) for each in trials]
