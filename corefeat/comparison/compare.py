"""Corpora or genres side by side, and how well a model of one does on another."""

import dataclasses
import os
from collections.abc import Iterator, Sequence
from typing import Annotated, Any

import numpy as np
import pandas as pd
from pydantic import BeforeValidator, Field, PlainValidator
from pydantic.dataclasses import dataclass

from corefeat.comparison.panel import Panel, Side
from corefeat.comparison.profiles import profile, scheme_notes, value_shares
from corefeat.document import Corpus
from corefeat.errors import CorefeatError, suggest
from corefeat.experiments.design import USUAL_WINDOW, WINDOW_NOTE
from corefeat.experiments.fields import Count, Flag, SettingError, Whole, listed, one_of
from corefeat.experiments.plan import STRICT, Plan
from corefeat.experiments.result import Comparison
from corefeat.experiments.runner import runner
from corefeat.experiments.study import Study
from corefeat.experiments.summary import power_notes, summarise
from corefeat.experiments.workbench import Workbench
from corefeat.features.definition import Feature
from corefeat.files import StrPath
from corefeat.inference.estimates import SIGNIFICANCE
from corefeat.inference.randomisation import holm
from corefeat.learners.choice import Learner
from corefeat.lists import PARTS
from corefeat.pairs.strategies import training_strategy
from corefeat.reports.comparison import comparison_report
from corefeat.reports.model import Report

_MOST_SIZE_RATIO = 1.5

Names = Annotated[Sequence[str], BeforeValidator(listed)]


def _corpora(value: Any) -> list[Any]:
    kinds = (Corpus, str, os.PathLike)
    corpora = [value] if isinstance(value, kinds) else listed(value)
    if not corpora or not all(isinstance(each, kinds) for each in corpora):
        raise CorefeatError(f"expected a list of corpora; got {value!r}")
    return corpora


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class CorpusComparison(Comparison):
    """The result of `compare`. A condition is what was trained on, and `tested_on` the rest."""

    profiles: pd.DataFrame
    weights: pd.DataFrame
    """Each feature's number of values and its weights, in each corpus's training pairs."""
    correlations: pd.DataFrame
    """Spearman's, between the gain ratios of the features that vary in both corpora."""
    values: pd.DataFrame
    """The distribution of each feature's values in each corpus's training pairs."""
    cross_validated: Sequence[str]
    """The corpora or genres that have no split of their own."""

    @property
    def report(self) -> Report:
        return comparison_report(self)


@dataclass(frozen=True, config=STRICT)
class Compare(Plan[CorpusComparison]):
    """Profile some corpora, or one corpus's genres; train on each, and test on each.

    corpus: A list of corpora. One with a split keeps it, and the others are cross-validated.
    by: `corpus`, or `genre` for the genres of one corpus, which are cross-validated.
    genres: Named groups of genres, to be compared in place of every single one.
    train_on: The corpora or genres to train on; by default all.
    equal_sizes: Train on about as many mentions of each as the smallest has.
    folds: How many folds a corpus without a split gets.
    test_on: The part of a split to score, `test` or `dev`.
    """

    command = "compare"

    corpus: Annotated[Sequence[Corpus | StrPath] | Corpus | StrPath, PlainValidator(_corpora)]  # type: ignore[assignment]
    _: dataclasses.KW_ONLY
    by: Annotated[str, one_of("way to divide", ("corpus", "genre"))] = "corpus"
    genres: dict[str, Annotated[Names, Field(min_length=1)]] = dataclasses.field(
        default_factory=dict
    )
    train_on: Names = ()
    equal_sizes: Flag = False
    folds: Annotated[Whole, Field(ge=2)] = 5
    test_on: Annotated[str, one_of("part to test on", PARTS[1:])] = "test"
    window: Count = USUAL_WINDOW

    @property
    def corpora(self) -> list[Corpus | StrPath]:
        return _corpora(self.corpus)

    @property
    def pair_test_sets(self) -> list[str]:
        return ["all"]

    def study(self, bench: Workbench) -> Panel:
        return Panel(self, bench)

    def settings(self, features: Sequence[Feature], learner: Learner) -> dict[str, Any]:
        if self.by == "genre" and len(self.corpora) > 1:
            raise SettingError("by", "genres are compared within one corpus")
        if self.genres and self.by != "genre":
            raise SettingError("genres", "groups of genres need by = genre")
        if self.documents is not None and len(self.corpora) > 1:
            raise SettingError("documents", "a list of documents goes with one corpus")
        if training_strategy(self.sample or "all").sample in ("representative", "balanced"):
            raise SettingError("sample", "the paper's sample does not compare across corpora")
        if not self.all_pairs:
            raise SettingError("all_pairs", "corpora are compared on all pairs within the window")
        return super().settings(features, learner)

    def run(self, study: Study) -> CorpusComparison:
        assert isinstance(study, Panel)
        sides, sources = study.sides, self._sources(study.sides)
        main = study.transfer(sources, 0)
        again = [study.transfer(sources, n + 1) for n in range(self.repeats * (self.repeats > 1))]
        names, parts = [each.name for each in sources], {}
        for at, (side, outcomes) in enumerate(zip(sides, main.outcomes, strict=True)):
            if totals := [each.outcomes[at].counts.sum(axis=0) for each in again]:
                outcomes = dataclasses.replace(outcomes, replicates=np.stack(totals))
            others = [name for name in names if name != side.name and side.name in names]
            references = dict.fromkeys(others, side.name)
            parts[side.name] = summarise(
                side, outcomes, references, models=names, tables=len(sides)
            )

        def joined(tables: Sequence[pd.DataFrame], column: str) -> pd.DataFrame:
            named = [
                each.assign(**{column: name}) for name, each in zip(parts, tables, strict=True)
            ]
            return pd.concat([each for each in named if len(each)] or named, ignore_index=True)

        scores, differences, counts, data = (
            joined(
                [each[key] for each in parts.values()], "corpus" if key == "data" else "tested_on"
            )
            for key in ("scores", "differences", "counts", "data")
        )
        thresholds = gains = None
        if self.measure.of_chains:
            thresholds, gains = (
                joined([each[key] for each in parts.values()], "tested_on")
                for key in ("thresholds", "over_head_match")
            )
        for table in (differences, gains):
            if table is not None and "p" in table:  # the family of tests is the whole table
                table["p_holm"] = holm(table["p"].to_numpy())
                table["significant"] = table["p_holm"] < SIGNIFICANCE
        for side, outcomes in zip(sides, main.outcomes, strict=True):
            if side.name in names:
                parts[side.name]["notes"][:0] = power_notes(len(outcomes.by_text), differences)
        mentions = dict(zip(names, main.training_mentions, strict=True))
        scores["training_mentions"] = [mentions.get(name, 0) for name in scores["condition"]]
        profiles = pd.DataFrame(
            [profile(each.data("train"), self.window) for each in sides],
            pd.Index(parts, name="corpus"),
        )
        weights = joined([each.weights for each in sides], "corpus")
        live = weights[weights["values"] > 1].pivot_table("gain_ratio", "feature", "corpus")
        correlations = live.reindex(columns=list(parts)).corr("spearman")
        wordnets = {name: each["record"]["wordnet"] for name, each in parts.items()}
        return CorpusComparison(
            scores=scores,
            differences=differences,
            counts=counts,
            thresholds=thresholds,
            over_head_match=gains,
            cross_validated=[each.name for each in sides if each.is_cross_validated],
            data=data,
            profiles=profiles.reset_index(),
            weights=weights,
            correlations=correlations.reset_index(),
            values=joined(
                [value_shares(each.training_table().columns()) for each in sides], "corpus"
            ),
            notes=[
                *_size_notes(main.training_mentions),
                *self._scheme_notes(profiles, sides),
                *_gathered(parts),
            ],
            record=study.record | {"wordnet": wordnets, "test_sets": self.test_sets},
            split={},
        )

    def _sources(self, sides: Sequence[Side]) -> list[Side]:
        known = {each.name.casefold(): each for each in sides}
        for name in self.train_on:
            if name.casefold() not in known:
                hint = suggest(name, known) or f" There are {', '.join(known)}."
                raise SettingError("train_on", f"nothing is named {name!r}.{hint}")
        wanted = {name.casefold() for name in self.train_on} or known
        return [side for name, side in known.items() if name in wanted]

    def _scheme_notes(self, profiles: pd.DataFrame, sides: Sequence[Side]) -> Iterator[str]:
        if self.by == "genre":
            yield "The genres share one annotation scheme, which explains no difference here."
        elif len(sides) > 1:
            languages = ", ".join(dict.fromkeys(each.split.corpus.language for each in sides))
            yield (
                f"These corpora ({languages}) were annotated apart. A difference between them may "
                "come from their guidelines or their syntax as well as from language or genre."
            )
            yield from scheme_notes(profiles)


def _size_notes(training_mentions: Sequence[int]) -> Iterator[str]:
    if (ratio := max(training_mentions) / max(1, min(training_mentions))) > _MOST_SIZE_RATIO:
        yield (
            f"One training set is {ratio:.1f} times the size of another, which by itself moves the "
            "scores; --equal-sizes rules that out."
        )


def _gathered(parts: dict[str, dict[str, Any]]) -> Iterator[str]:
    """Each side's notes. One that holds for all is said once."""
    owners: dict[str, list[str]] = {}
    for name, part in parts.items():
        # The profiles say what share of links the window cuts in each.
        for note in (each for each in part["notes"] if not each.startswith(WINDOW_NOTE)):
            owners.setdefault(note, []).append(name)
    for note, names in owners.items():
        yield note if len(names) == len(parts) else f"{', '.join(names)}: {note}"


compare = runner(Compare)
