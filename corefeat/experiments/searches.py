"""Searches through subsets of the features, which see only the documents to choose on."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from corefeat.arrays import Floats
from corefeat.experiments.measuring import Condition, count
from corefeat.experiments.scoring import Outcomes
from corefeat.experiments.study import Study
from corefeat.experiments.summary import training_sizes
from corefeat.inference.bootstrap import MIN_DOCUMENTS
from corefeat.inference.estimates import SIGNIFICANCE
from corefeat.inference.measures import Counts
from corefeat.inference.randomisation import holm
from corefeat.reports.labels import counted

ORDERS: dict[str, Callable[[pd.DataFrame], "pd.Series[float]"]] = {
    "info_gain": lambda weights: weights["info_gain"],
    "gain_ratio": lambda weights: weights["gain_ratio"],
    "gain_ratio_per_value": lambda weights: weights["gain_ratio"] / weights["values"],
}


class Step(NamedTuple):
    feature: str
    action: str
    """`start`, `added`, `dropped` (tried, and found harmful) or `removed`."""
    features: Sequence[str]
    counts: Counts
    change: Floats
    """Of each tested metric, from the last step that was not dropped."""
    p: Floats

    @property
    def is_harmful(self) -> bool:
        """The paper's rule: a significant fall in F1, and in precision or recall if it has them."""
        *parts, whole = (self.change < 0) & (self.p < SIGNIFICANCE)
        return bool(whole and (any(parts) or not parts))


class Search:
    def __init__(self, study: Study, part: str, most_steps: int | None) -> None:
        self._study, self._part = study, part
        self._measure = study.measure
        self._test_sets = study.design.test_sets[:1]
        self._most = most_steps or len(study.names)
        self._steps: list[Step] = []

    def in_order(self, order: str) -> list[str]:
        """The paper's forward selection."""
        weights = self._study.weights
        kept: list[str] = []
        ranked = weights["feature"].iloc[np.argsort(-ORDERS[order](weights), kind="stable")]
        for number, name in enumerate(tried := ranked.tolist()[: self._most], 1):
            (counts,) = self._count(f"Step {number} of {len(tried)}: {name}", [[*kept, name]])
            step = self._step(name, "added", [*kept, name], counts)
            self._steps.append(step._replace(action="dropped") if step.is_harmful else step)
            kept += [] if step.is_harmful else [name]
        return kept

    def greedily(self, is_forward: bool, patience: int) -> list[str]:
        """Take the best step each time. The best subset met wins, and of equals the smallest."""
        names = self._study.names
        current = [] if is_forward else names
        if current:
            self._steps.append(
                self._step("", "start", names, *self._count("All features", [names]))
            )
        for number in range(1, min(self._most, len(names) - bool(current)) + 1):
            if is_forward:
                options = {name: [*current, name] for name in names if name not in current}
            else:
                options = {name: [each for each in current if each != name] for name in current}
            counts = self._count(f"Step {number}: {len(options)} subsets", list(options.values()))
            best = int(np.argmax([self._measure.value(each) for each in counts]))
            name, current = list(options.items())[best]
            action = "added" if is_forward else "removed"
            self._steps.append(self._step(name, action, current, counts[best]))
            if len(self._steps) - 1 - self._best() >= patience:
                break
        return list(self._steps[self._best()].features)

    def path(self) -> pd.DataFrame:
        steps = self._steps
        outcomes, sizes = (
            self._outcomes([each.counts for each in steps]),
            training_sizes(self._study),
        )
        scores = self._study.statistics.scores(outcomes, training_sizes=sizes)
        scores = scores.set_index(["metric", "condition"], drop=False)
        order = [(m, str(at)) for at in range(len(steps)) for m in self._measure.tested]
        scores = scores.loc[order].reset_index(drop=True)
        first = 0 if steps[0].action == "start" else 1
        about = pd.DataFrame(
            [(at, s.feature, s.action, len(s.features)) for at, s in enumerate(steps, first)],
            columns=["step", "feature", "action", "features"],
        )
        change, p = (np.concatenate(each) for each in zip(*(s[-2:] for s in steps), strict=True))
        marks = np.where(p < SIGNIFICANCE, np.where(change > 0, "*", "†"), "")
        return pd.concat(
            [
                about.iloc[scores["condition"].astype(int)].reset_index(drop=True),
                scores.iloc[:, 1:],
            ],
            axis=1,
        ).assign(change=change, p=p, p_holm=holm(p), mark=marks)

    def notes(self) -> Iterator[str]:
        texts = len(self._outcomes([self._steps[0].counts]).by_text)
        if texts < MIN_DOCUMENTS:
            yield (
                f"The choices rest on only {counted(texts, 'document')}: too few for intervals, or "
                "to show that a feature hurts."
            )

    def _best(self) -> int:
        ranks = [(self._measure.value(each.counts), -len(each.features)) for each in self._steps]
        return ranks.index(max(ranks))

    def _count(self, label: str, subsets: Sequence[Sequence[str]]) -> list[Counts]:
        conditions = {str(at): Condition(features=each) for at, each in enumerate(subsets)}
        outcomes = count(self._study, label, conditions, self._part, self._test_sets)
        return list(outcomes.counts.swapaxes(0, 1))

    def _outcomes(self, counts: Sequence[Counts]) -> Outcomes:
        documents = self._study.data(self._part).documents
        names = [str(at) for at in range(len(counts))]
        return Outcomes(self._measure, names, self._test_sets, documents, np.stack(counts, axis=1))

    def _step(self, feature: str, action: str, features: Sequence[str], counts: Counts) -> Step:
        change = p = np.full(len(self._measure.tested), np.nan)
        if earlier := [each for each in self._steps if each.action != "dropped"]:
            both = self._outcomes([counts, earlier[-1].counts])
            after, before = self._measure.scorer(self._measure.tested)(
                both.counts.sum(axis=(0, 2, 3))
            )
            tests = self._study.statistics.differences(both, {"0": "1"}, tables=self._most)
            change, p = after - before, tests["p" if "p" in tests else "p_tukey"].to_numpy()
        return Step(feature, action, features, counts, change, p)
