"""One runner's settings, applied to its data: its documents, mentions and tables."""

from collections.abc import Hashable, Sequence
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from corefeat.arrays import Ints
from corefeat.chains.key import Key, default_key, keeps_singletons
from corefeat.document import Corpus, Document
from corefeat.errors import CorefeatError
from corefeat.experiments.automatic import Automatic
from corefeat.experiments.design import Design, chain_design, pair_design
from corefeat.experiments.plan import Plan, as_json, blaming
from corefeat.experiments.scoring import Statistics
from corefeat.experiments.splits import Split, hold_out_ranks
from corefeat.experiments.workbench import Workbench
from corefeat.features.definition import Feature
from corefeat.features.selection import choose_features
from corefeat.inference.measures import CHAINS
from corefeat.learners.weights import feature_weights
from corefeat.lists import PARTS
from corefeat.mentions.build import MentionedDocuments
from corefeat.mentions.policies import PREDICTED, default_policy
from corefeat.mentions.preparation import prepare
from corefeat.pairs.sampling import sample_pairs
from corefeat.pairs.strategies import training_strategy
from corefeat.trials.tables import Holding, PairTable

_CHOSEN = ("mentions", "sample", "window", "key")
"""The settings that the data decides, if the user does not."""


class Study:
    """Making one checks the settings. The corpus is read when it is first needed."""

    def __init__(self, plan: Plan[Any], bench: Workbench) -> None:
        self.plan, self.bench, self.measure = plan, bench, plan.measure
        self.automatic = Automatic(bench, plan.pipeline, plan.replaced_layers)
        available = bench.plugins(plan.plugins).features
        self.learner = plan.chosen_learner()
        with blaming("features"):
            selection = self.learner.selection(plan.features)
            self.features = choose_features(selection, available.values())
        self.names = [each.name for each in self.features]
        with blaming("params"):
            self.learner.check(self.features)
        self.statistics = Statistics(plan.intervals, plan.significance, plan.seed)
        settings = as_json(plan.settings(self.features, self.learner))
        given = {k: each for k, each in settings.items() if each is not None or k not in _CHOSEN}
        self.outline: dict[str, Any] = {
            "command": plan.command,
            "settings": given,
            "seed": plan.seed,
        }
        """The part of the record that is known before the corpus is read."""
        self._sizes: dict[tuple[str, str], dict[str, str | int]] = {}

    @cached_property
    def split(self) -> Split:
        return self.plan.divide(self.bench)

    @cached_property
    def policy(self) -> str:
        split = self.split
        corpora = [split.train, split.test] if split.test_corpus else [split.train]
        return self.plan.mentions or default_policy(*corpora)

    @property
    def key_name(self) -> str:
        return self.plan.key or default_key(self.policy)

    @cached_property
    def design(self) -> Design:
        plan, split = self.plan, self.split
        if self.measure.of_chains:
            return chain_design(plan.sample, plan.window)
        # The parts of one corpus are alike, and must get one design whichever is scored.
        corpora = [self.data("train"), *([self.data("test")] if split.test_corpus else [])]
        parts = [self.data(part) for part in PARTS if getattr(split, part)]
        return pair_design(corpora, parts, plan.sample, plan.window, plan.test_sets)

    @cached_property
    def record(self) -> dict[str, Any]:
        split, design = self.split, self.design
        chosen = {"mentions": self.policy, "sample": design.sample, "window": design.window}
        if self.measure.of_chains:
            chosen["key"] = self.key_name
        return self.outline | {
            "settings": self.outline["settings"] | chosen | self.automatic.record(split.corpus),
            "corpus": identify(split.corpus),
            "test_corpus": identify(split.test_corpus) if split.test_corpus else None,
            "split": {"origin": split.origin, "digest": split.digest},
        }

    def data(self, part: str) -> MentionedDocuments:
        """The mentions of the split's `train`, `dev` or `test` documents."""
        documents: Sequence[Document] = getattr(self.split, part)
        policy, wordnet = self.policy, self.plan.wordnet
        key = ("mentions", tuple(documents), policy, wordnet)
        if policy == PREDICTED:
            learned = ("finder", tuple(self.split.train), self.plan.seed)
            return self.bench.once((*key, learned), lambda: self._predicted(documents, learned))
        return self.bench.once(key, lambda: prepare([documents], policy, wordnet)[0])

    def _predicted(self, documents: Sequence[Document], key: tuple[Any, ...]) -> MentionedDocuments:
        from corefeat.detection.finder import Finder

        train, threads = self.split.train, self.bench.threads
        finder, spans = self.bench.once(key, lambda: Finder.fit(train, self.plan.seed, threads))
        if list(documents) != list(train):
            spans = finder.spans(documents, threads)
        return finder.described(documents, spans, self.plan.wordnet)

    @property
    def shelf(self) -> Hashable:
        """Only studies that agree in this share their large tables."""
        return tuple(self.features), self.policy, self.learner.is_ranker, self.automatic.layers

    def keeps_singletons(self, part: str) -> bool:
        """As in a saved resolver the training set decides, but a test corpus has its own scheme."""
        is_other = part == "test" and self.split.test_corpus
        documents = self.split.test if is_other else self.split.train
        how = tuple(documents), self.policy, self.key_name
        return self.bench.once(("singletons", *how), lambda: keeps_singletons(*how))

    def key(self, part: str) -> Key:
        data, how = self.data(part), (self.key_name, self.plan.singletons)
        kept = self.keeps_singletons(part)
        return self.bench.once(("key", data, how, kept), lambda: Key.of(data, *how, kept))

    def features_of(self, part: str) -> Sequence[Feature]:
        """A feature that is itself learned is worked out in another way for training."""
        return self._prepared_features

    @cached_property
    def _prepared_features(self) -> Sequence[Feature]:
        if all(each.is_built_in for each in self.features):
            return self.features
        data, sample = self.data("train"), training_strategy(self.design.sample).sample
        pairs = sample_pairs(data, sample, self.plan.seed, self.design.window)
        return self.learner.prepared(self.features, data.mentions, pairs)

    def table(self, part: str, sample: str, repeat: int = 0) -> PairTable:
        """The pairs of a sample or test set. A repeat's own negatives are not kept."""
        data, sample = self.data(part), "candidates" if sample == CHAINS else sample
        holding: Holding = (
            "if small" if part != "train" else "kept" if self.learner.is_ranker else "joined"
        )

        key = self.key(part) if self.measure.of_chains and sample == "candidates" else None

        def make() -> PairTable:
            pairs = sample_pairs(data, sample, self.seed(repeat), self.design.window)
            if not pairs.positives:
                raise CorefeatError(
                    f"no two {self.policy} mentions of the {self._called(part)} set "
                    f"corefer in the {sample} sample"
                )
            return self.bench.register(PairTable(self.features_of(part), data, key, pairs, holding))

        if repeat and sample != "candidates":  # nothing in that sample is drawn at random
            return make()
        how = holding, self.design.window, self.plan.seed, key
        table = self.bench.once((data, sample, how), make, self.shelf)
        self._sizes.setdefault((part, sample), _sizes(self._called(part), sample, data, table))
        return table

    def training_table(self, repeat: int = 0) -> PairTable:
        return self.table("train", training_strategy(self.design.sample).sample, repeat)

    def seed(self, repeat: int) -> int:
        sequence = np.random.SeedSequence([self.plan.seed, repeat])
        return int(sequence.generate_state(1)[0]) if repeat else self.plan.seed

    @cached_property
    def weights(self) -> pd.DataFrame:
        """Each feature's statistics in the training pairs, heaviest first."""
        batches = list(pairs := self.training_table())
        labels = np.concatenate([each.coreferent for each in batches])
        table = feature_weights(self.learner, batches[0].values[:0], pairs.columns(), labels)
        table.insert(1, "group", [each.group for each in self.features])
        return table.sort_values("gain_ratio", ascending=False, kind="stable", ignore_index=True)

    @cached_property
    def hold_out_ranks(self) -> Ints:
        return hold_out_ranks(self.split.train, self.plan.seed)

    def sizes(self) -> pd.DataFrame:
        """A row for each table that was made."""
        keys = sorted(self._sizes, key=lambda key: PARTS.index(key[0]))
        return pd.DataFrame([self._sizes[key] for key in keys]).drop_duplicates()

    def _called(self, part: str) -> str:
        return self.split.called.get(part, part)


def _sizes(
    part: str, sample: str, data: MentionedDocuments, table: PairTable
) -> dict[str, str | int]:
    kinds = data.mentions.kind.value_counts()
    return {
        "part": part,
        "sample": sample,
        "documents": len(data.documents),
        "tokens": sum(len(document.tokens) for document in data.documents),
        "entities": len(np.unique(data.gold.entities)),
        "mentions": len(data.mentions),
        "names": int(kinds["name"]),
        "nominals": int(kinds["nominal"]),
        "pronouns": int(kinds["pronoun"] + kinds["elliptical"]),
        "positives": table.positives,
        "negatives": table.size - table.positives,
    }


def identify(corpus: Corpus) -> dict[str, str]:
    return {
        "name": corpus.name,
        "language": corpus.language,
        "fingerprint": corpus.fingerprint,
        "caveat": corpus.caveat,
    }
