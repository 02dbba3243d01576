"""Reading times beside the predictors of their zones: read, filtered and halved."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd

from corefeat.arrays import Flags, Floats
from corefeat.errors import FileError
from corefeat.reports.labels import counted, some_of
from corefeat.studies.reading.alignment import STORY, by_number, check_words
from corefeat.studies.reading.predictors import OF_COREFERENCE
from corefeat.studies.reading.surprisal import read_surprisal
from corefeat.tables.named import NamedTable

HALVES = ("exploratory", "held-out")
OF_THE_TEXT = ("word_length", "story_position", "is_anaphor", *OF_COREFERENCE)

_TIMES = {"subject": ["workerid", "participant"], "rt": ["time"], **STORY, "zone": []}


class Filters(NamedTuple):
    shortest: float
    longest: float
    least_correct: int


@dataclass(frozen=True)
class Observations:
    zones: pd.DataFrame
    """A row for each zone of the text, in order, with every predictor."""
    times: pd.DataFrame
    """Those that pass the filters: `subject`, `rt`, `half`, and `at`, the row of their zone."""
    steps: pd.DataFrame
    """What was left after each filter."""
    surprisals: list[str]
    notes: list[str]

    def half(self, name: str) -> pd.DataFrame:
        return self.times[self.times["half"] == name]

    def spilled(self, predictor: str, lag: int, times: pd.DataFrame) -> Floats:
        """For each time, the predictor's value `lag` zones earlier in the story."""
        shifted = self.zones.groupby("story", sort=False)[predictor].shift(lag)
        return np.asarray(shifted.to_numpy(float)[times["at"].to_numpy()])


def observe(
    path: Path,
    tokens: pd.DataFrame,
    surprisal: Iterable[tuple[str, Path]],
    offset: int,
    filters: Filters,
) -> Observations:
    zones, table = _zones(tokens), NamedTable(path)
    subject, rt, *_ = table.require(_TIMES)
    found = by_number(table, zones, offset)
    notes = check_words(table, zones, found)
    # Numbered in order of name, so that the halves do not depend on the order of the rows.
    names = pd.Series(table.labels(subject), dtype=str).str.lower().str.rstrip(".")
    subjects = pd.factorize(names, sort=True)[0]
    times = pd.DataFrame({"subject": subjects, "at": found})
    times["rt"] = table.numbers(rt, may_be_missing=True)
    times["half"] = np.take(HALVES, (subjects + zones["sent"].to_numpy()[found]) % 2)
    if repeats := int(times[found >= 0].duplicated(["subject", "at"]).sum()):
        notes += [f"{counted(repeats, 'time')} for a word that the subject had read: all are kept."]

    tests: dict[str, Flags] = {"In the table": np.ones(len(times), bool)}
    tests[f"Over {filters.shortest:g} and under {filters.longest:g} ms"] = (
        times["rt"].between(filters.shortest, filters.longest, "neither").to_numpy()
    )
    if table.find("correct"):
        is_attentive = table.numbers("correct", may_be_missing=True) >= filters.least_correct
        tests[f"At least {filters.least_correct} correct answers"] = is_attentive
    else:
        notes += ["The times have no column named correct, so no inattentive reader is left out."]
    tests["On a word of the story"] = found >= 0
    tests["Neither first nor last in its sentence"] = ~zones["is_edge"].to_numpy()[found]
    left = {}
    for step, passes in tests.items():
        times = left[step] = times[passes[times.index]]
        if times.empty:
            raise FileError(path, f"no reading time passes this filter: {step.lower()}")
    left |= {f"The {half} half": times[times["half"] == half] for half in HALVES}
    sizes = [(step, len(own), own["subject"].nunique()) for step, own in left.items()]

    surprisals: list[str] = []
    read_stories = set(zones["story"].iloc[times["at"].unique()])
    for name, file in surprisal:
        measures, own_notes = read_surprisal(NamedTable(file), name, zones)
        notes += own_notes
        for measure in measures:
            if measure in zones:
                raise FileError(file, f"the name {measure} is taken; give another, as NAME=FILE")
            if lacking := read_stories - set(zones["story"][measures[measure].notna()]):
                raise FileError(file, f"there is no {measure} for story {some_of(sorted(lacking))}")
        zones, surprisals = zones.join(measures), [*surprisals, *map(str, measures)]
    steps = pd.DataFrame(sizes, columns=["step", "times", "subjects"])
    return Observations(zones, times.sort_values(["subject", "at", "rt"]), steps, surprisals, notes)


def _zones(tokens: pd.DataFrame) -> pd.DataFrame:
    """A zone is as long as its tokens together, and otherwise has the greatest of their values."""
    values = tokens.astype(dict.fromkeys(OF_THE_TEXT, float))
    rules = {"sent": "first", "word": "sum"} | dict.fromkeys(OF_THE_TEXT, "max")
    grouped = values.groupby(["story", "zone"], sort=False, as_index=False)
    zones = grouped.agg(rules | {"word_length": "sum"})
    zones.loc[zones["is_anaphor"] == 0, ["distance_words", "distance_referents"]] = 0
    sentences = zones.groupby(["story", "sent"])
    is_edge = (sentences.cumcount() == 0) | (sentences.cumcount(ascending=False) == 0)
    return zones.assign(is_edge=is_edge)
