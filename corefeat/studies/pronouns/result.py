"""What `pronouns` returns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import pandas as pd

from corefeat.experiments.result import Saveable
from corefeat.reports.model import Report
from corefeat.studies.pronouns.report import pronouns_report


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class PronounFunctions(Saveable):
    """The result of `pronouns`.

    A condition is `majority`, `best`, or an input's name. The last two use, for each fold, the
    setting that was best without that fold: of all settings, or of those with that input.
    """

    differences: pd.DataFrame
    classes: pd.DataFrame
    """The scores of each function."""
    confusions: pd.DataFrame
    settings: pd.DataFrame
    """Each setting's own scores, and how many folds chose it. The highest is optimistic."""
    instances: pd.DataFrame
    """Each pronoun, with its fold and the `best` prediction in the first repeat."""
    clusters: pd.DataFrame | None
    agreement: pd.DataFrame | None
    arff: Mapping[str, str]
    """The text of an ARFF file for each input and window, by file name."""
    notes: Sequence[str]

    @property
    def report(self) -> Report:
        return pronouns_report(self)

    def files(self, report: Report) -> dict[str, str | bytes]:
        return super().files(report) | {f"arff/{name}": text for name, text in self.arff.items()}
