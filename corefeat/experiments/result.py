"""What every runner returns."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any

import pandas as pd

from corefeat.experiments.run_folder import RunFolder, csv_text
from corefeat.files import StrPath
from corefeat.guard import Inputs
from corefeat.inference.measures import MEASURES, Measure
from corefeat.reports.model import Report


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class Saveable(ABC):
    """Tables with a report, which a notebook and a terminal both show."""

    scores: pd.DataFrame
    """Fractions, with the bounds of their 95% intervals."""
    record: Mapping[str, Any]
    """The settings, and what identifies the data."""
    inputs: Inputs = field(default_factory=Inputs)
    """The files that the run read, which `save` never replaces."""

    @property
    @abstractmethod
    def report(self) -> Report: ...

    def files(self, report: Report) -> dict[str, str | bytes]:
        """The run folder's content, but for the page and the record."""
        values = {each.name: getattr(self, each.name) for each in fields(self)}
        tables = {name: each for name, each in values.items() if isinstance(each, pd.DataFrame)}
        return {f"{name}.csv": csv_text(table) for name, table in tables.items()} | report.files()

    def save(self, out: StrPath, *, overwrite: bool = False) -> None:
        """Write the run folder: the report, the tables, the lists of documents and the settings."""
        report = self.report
        files = {"report.html": report.html(), **self.files(report)}
        RunFolder(out, overwrite).save(self.record, files, self.inputs)

    def __repr__(self) -> str:
        return self.report.text()

    def _repr_html_(self) -> str:
        return self.report.fragment()


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class Result(Saveable):
    counts: pd.DataFrame
    """The outcomes in each test document, from which every score follows."""
    data: pd.DataFrame
    """The sizes of the training and test sets."""
    notes: Sequence[str]
    split: Mapping[str, Sequence[str]]
    thresholds: pd.DataFrame | None = None
    """Under a chain metric, each model's least score of a link, by type of anaphor."""
    over_head_match: pd.DataFrame | None = None
    """Under a chain metric, the paired gain over that baseline, unless `differences` holds it."""

    @property
    def measure(self) -> Measure:
        return MEASURES[self.record["settings"].get("metric", "f1")]

    def files(self, report: Report) -> dict[str, str | bytes]:
        return super().files(report) | split_lists(self.split)


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class Comparison(Result):
    differences: pd.DataFrame
    """Each condition's scores less its reference's, with paired intervals and p-values."""


def split_lists(split: Mapping[str, Sequence[str]]) -> dict[str, bytes]:
    return {f"split/{part}.txt": list_text(names).encode() for part, names in split.items()}


def list_text(names: Iterable[str]) -> str:
    return "".join(f"{name}\n" for name in names)
