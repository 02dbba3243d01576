"""A choice of learner: one of five by name, or any scikit-learn classifier."""

import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any
from uuid import uuid4

import joblib
import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, clone

from corefeat.errors import CorefeatError, suggest
from corefeat.features.definition import Feature
from corefeat.features.selection import Selection, terms_of
from corefeat.features.table import with_inferred_values
from corefeat.learners.openmp import thread_limits
from corefeat.memory.classifier import MemoryBasedClassifier
from corefeat.memory.settings import IGNORE, OTHERS
from corefeat.mentions.table import Mentions
from corefeat.pairs.sampling import Sample

LEARNERS = {
    "memory": "a memory-based classifier",
    "tree": "a decision tree",
    "logistic": "a logistic regression",
    "boosting": "a gradient-boosted ensemble of trees",
    "ranker": "a gradient-boosted ranker of antecedents",
}
_STATED = ("k", "metric", "weighting", "voting")
_LIBRARIES = {"builtins", "numpy", "sklearn", "imblearn", "corefeat"}


@dataclass(frozen=True, eq=False)
class Learner:
    """A choice of learner, from which estimators are made."""

    kind: Any
    """A name, or an estimator."""
    params: Mapping[str, Any] = field(default_factory=dict)
    by_anaphor: Sequence[Mapping[str, Any]] = ()
    """Further parameters for each of `ANAPHOR_TYPES`, if they were tuned apart."""

    @property
    def name(self) -> str:
        return self.kind if isinstance(self.kind, str) else type(self.kind).__name__

    @property
    def is_memory_based(self) -> bool:
        return self.name == "memory" or type(self.kind) is MemoryBasedClassifier

    @property
    def is_ranker(self) -> bool:
        return self.name == "ranker"

    @property
    def settings(self) -> dict[str, Any]:
        """What a report must state."""
        defaults = self._bare().get_params() if self.is_memory_based else {}
        stated = {name: defaults[name] for name in _STATED if name in defaults}
        if not isinstance(self.kind, str):
            stated["estimator"] = _described(self.kind)
        return {"name": self.name, **stated, **self.params}

    @cached_property
    def is_reproducible(self) -> bool:
        """Whether its settings say all that it does. A user's own code may change unseen."""
        return set(_packages([self.kind, self.params, self.by_anaphor])) <= _LIBRARIES

    @cached_property
    def identity(self) -> str:
        if not self.is_reproducible:
            return uuid4().hex
        # An estimator's repr leaves out much of a long one, so estimators are hashed whole.
        params = [sorted(each.items()) for each in (self.params, *self.by_anaphor)]
        return str(joblib.hash(clone([self.kind, params], safe=False)))

    def with_params(self, params: Mapping[str, Any]) -> "Learner":
        return replace(self, params={**self.params, **params})

    def for_anaphor(self, at: int) -> "Learner":
        return self.with_params(self.by_anaphor[at]) if self.by_anaphor else self

    def selection(self, given: Selection) -> Selection:
        """The ranker's usual features are the extended ones, and exclusions are taken from them."""
        if not self.is_ranker:
            return given
        terms = terms_of([] if given is None else given)
        return ["extended", "all", *terms] if all(t.startswith("-") for t in terms) else terms

    def check(self, features: Sequence[Feature]) -> None:
        """Refuse bad parameters now, and not after the corpus has been read."""
        known = self._bare().get_params()
        for name in self.params.keys() - known:
            hint = suggest(name, known) or f" It has {', '.join(known)}."
            raise CorefeatError(f"the {self.name} learner has no parameter {name!r}.{hint}")
        if self.is_ranker:
            self.estimator(seed=0).check()
        elif isinstance(self.kind, str):
            toy = pd.DataFrame({each.name: np.arange(40) % 2 for each in features})
            with warnings.catch_warnings(action="ignore"), thread_limits(1):
                self.fit(toy, np.arange(40) < 20, seed=0, threads=1)

    def prepared(
        self, features: Sequence[Feature], mentions: Mentions, training: Sample
    ) -> list[Feature]:
        """The features, with those that give floats declared so, if this learner can use them."""
        features = with_inferred_values(features, mentions, training)
        floats = [each.name for each in features if each.values is float]
        if floats and self.is_memory_based and self.estimator(seed=0).algorithm == "igtree":
            raise CorefeatError(
                f"igtree matches only equal values, so it cannot use the floats of {floats[0]}; "
                "use the ib1 algorithm, or have the feature return symbols"
            )
        return features

    def estimator(self, seed: int) -> Any:
        estimator = self._bare().set_params(**self.params)
        unseeded = [
            name
            for name, value in estimator.get_params().items()
            if name.endswith("random_state") and value is None
        ]
        return estimator.set_params(**dict.fromkeys(unseeded, seed % 2**32))

    def fit(self, values: pd.DataFrame, labels: Any, seed: int, threads: int) -> Any:
        estimator = self.estimator(seed)
        if self.is_memory_based:
            estimator.set_params(metric=metrics_for(values, estimator.metric), n_jobs=threads)
        else:
            from corefeat.learners.encoding import symbolic_step, with_encoder

            if isinstance(inner := symbolic_step(estimator), MemoryBasedClassifier):
                inner.set_params(metric=metrics_for(values, inner.metric))
            estimator = with_encoder(estimator, is_tree=self.name in ("tree", "boosting"))
        with self.blamed():
            return estimator.fit(values, labels)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        try:
            yield
        except CorefeatError:
            raise
        except Exception as error:  # a user's estimator can raise anything
            raise CorefeatError(f"the {self.name} learner failed: {error}") from error

    def _bare(self) -> Any:
        """Each library is imported only if its learner is wanted."""
        match self.kind:
            case "memory":
                return MemoryBasedClassifier()
            case "tree":
                from sklearn.tree import DecisionTreeClassifier

                return DecisionTreeClassifier(criterion="entropy", min_samples_leaf=20)
            case "logistic":
                from sklearn.linear_model import LogisticRegression

                return LogisticRegression(max_iter=1000)
            case "boosting":
                from sklearn.ensemble import HistGradientBoostingClassifier

                # Stopping early would validate on pairs from the documents that it trains on.
                return HistGradientBoostingClassifier(early_stopping=False)
            case "ranker":
                from corefeat.ranking.ranker import Ranker

                return Ranker()
        return clone(self.kind)


def metrics_for(values: pd.DataFrame, metric: Any) -> Any:
    """The memory-based learner's metrics, in a table that mixes symbols and numbers.

    `numeric` and `NAME+numeric` are for the numbers alone. Floats are compared as numbers, unless
    a list or mapping gives that very feature another metric.
    """
    if isinstance(metric, Mapping) and metric.get(OTHERS) != IGNORE:
        floats = (name for name, each in values.dtypes.items() if each.kind == "f")
        return dict.fromkeys(floats, "numeric") | dict(metric)
    if not isinstance(metric, str):
        return metric
    symbolic = "overlap" if metric == "numeric" else metric.removesuffix("+numeric")
    kinds = "f" if symbolic == metric else "if"
    return ["numeric" if each.kind in kinds else symbolic for each in values.dtypes]


def _described(estimator: Any) -> str:
    """Its class and parameters, which a `__repr__` of the user's own may not show."""
    if type(estimator).__repr__ is BaseEstimator.__repr__:
        text = estimator.__repr__(N_CHAR_MAX=10_000)
    else:
        params = (f"{name}={each!r}" for name, each in estimator.get_params(deep=False).items())
        text = f"{type(estimator).__name__}({', '.join(params)})"
    return " ".join(text.split())


def _packages(value: Any) -> Iterator[str]:
    """Where the code of an estimator and of all its parts comes from."""
    yield str(getattr(value, "__module__", None) or type(value).__module__).partition(".")[0]
    if hasattr(value, "get_params") and not isinstance(value, type):
        value = value.get_params(deep=False)
    parts = value.values() if isinstance(value, Mapping) else value
    for part in parts if isinstance(value, Mapping | list | tuple) else ():
        yield from _packages(part)
