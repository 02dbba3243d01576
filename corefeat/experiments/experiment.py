"""Running every section of an experiment file, with one report for them all."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import pandas as pd

from corefeat.errors import CorefeatError, FileError
from corefeat.experiments.experiment_file import Section, read_experiment
from corefeat.experiments.fields import SettingError
from corefeat.experiments.result import Saveable
from corefeat.experiments.run_folder import RunFolder
from corefeat.experiments.runner import planned_files
from corefeat.experiments.workbench import Workbench
from corefeat.files import StrPath, as_path
from corefeat.inputs import inputs_of
from corefeat.progress import log
from corefeat.reports.model import Report


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class Experiment(Saveable):
    """The result of `run`. Index it with a section's name for that runner's result."""

    sections: Mapping[str, Saveable]

    def __getitem__(self, name: str) -> Saveable:
        return self.sections[name]

    @property
    def report(self) -> Report:
        parts = {name: each.report for name, each in self.sections.items()}
        for name, title in self.record["titles"].items():
            parts[name] = replace(parts[name], title=title or parts[name].title)
        return Report(self.record["title"], parts=parts)

    def files(self, report: Report) -> dict[str, str | bytes]:
        inner = {
            f"{name}/{file}": content
            for name, each in self.sections.items()
            for file, content in each.files(report.parts[name]).items()
        }
        return super().files(report) | inner


def run(
    file: StrPath,
    *,
    out: StrPath | None = None,
    overwrite: bool = False,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Experiment:
    """Run an experiment file. Every section is checked before the first one starts.

    Args:
        file: A TOML file.
        out: A folder to save the run in. A run that is stopped resumes from there.
        overwrite: Replace another run in that folder.
        jobs: How many threads work; by default one for each core.
        scheduler: The address of a Dask scheduler to work on.
    """
    if jobs == 0:
        raise CorefeatError("jobs: must not be 0")
    path = as_path(file)
    experiment = read_experiment(path)
    titles = {section.name: section.title for section in experiment.sections}
    record = {"command": "run", "title": experiment.title, "titles": titles}
    check = (lambda _: None) if out is None else RunFolder(out, overwrite).check
    inputs = inputs_of(experiment=path)
    planned: dict[str, bytes | None] = {"report.html": None, "scores.csv": None}
    with Workbench(out, jobs, scheduler) as bench:
        studies, records, results = {}, {}, {}
        for section in experiment.sections:
            with _located(path, section):
                studies[section.name] = section.plan.study(bench)
        check(record | {"sections": {name: each.outline for name, each in studies.items()}})
        for section in experiment.sections:
            with _located(path, section):
                records[section.name] = studies[section.name].record
                section.plan.check(studies[section.name])
                own = planned_files(section.plan, studies[section.name])
            planned |= {f"{section.name}/{name}": content for name, content in own.items()}
            inputs |= inputs_of(**vars(section.plan))
        check(record | {"sections": records})
        if out is not None:
            RunFolder(out, overwrite).check_files(planned, inputs | bench.inputs)
        for number, section in enumerate(experiment.sections, 1):
            log.info("Section %d of %d: %s", number, len(titles), section.name)
            with _located(path, section):
                results[section.name] = section.plan.run(studies.pop(section.name))
            bench.clear_all_but([each.shelf for each in studies.values()])
        # As objects, whole numbers stay whole where other sections lack the column.
        shared = set.intersection(*(set(each.scores) for each in results.values()))
        tables = [
            each.scores.astype(dict.fromkeys(set(each.scores) - shared, object)).assign(
                section=name
            )
            for name, each in results.items()
        ]
        inputs |= bench.inputs
        result = Experiment(
            scores=pd.concat(tables, ignore_index=True),
            record=record | {"sections": {name: each.record for name, each in results.items()}},
            sections={name: replace(each, inputs=inputs) for name, each in results.items()},
            inputs=inputs,
        )
        if out is not None:
            result.save(out, overwrite=overwrite)
    return result


@contextmanager
def _located(path: Path, section: Section) -> Iterator[None]:
    try:
        yield
    except SettingError as error:
        raise FileError(path, section.place.of(error)) from error
    except CorefeatError as error:
        raise FileError(path, f"{section.place.label} {error}") from error
