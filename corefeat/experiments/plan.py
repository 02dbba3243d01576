"""The settings that all runners share. A runner adds its own, and says what to do with them."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import KW_ONLY, field, fields
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, TypeVar

from pydantic import AfterValidator, ConfigDict, Field, PlainValidator
from pydantic.dataclasses import dataclass
from sklearn.base import is_classifier

from corefeat.annotation.layers import LAYERS
from corefeat.chains.decoding import DECODERS
from corefeat.chains.key import KEYS
from corefeat.corpus import CorpusSource, ReadingOptions
from corefeat.document import Corpus
from corefeat.errors import CorefeatError, choose
from corefeat.experiments import fields as kinds
from corefeat.experiments.automatic import Automatic
from corefeat.experiments.fields import Count, Flag, Place, SettingError, Whole, one_of
from corefeat.experiments.result import Result, Saveable
from corefeat.experiments.scoring import INTERVALS, SIGNIFICANCE_TESTS
from corefeat.experiments.splits import Split, split_corpus, whole_corpus
from corefeat.experiments.workbench import Workbench
from corefeat.features.definition import Feature
from corefeat.files import StrPath
from corefeat.inference.measures import CHAINS, MEASURES, Measure
from corefeat.learners.choice import LEARNERS, Learner
from corefeat.lists import PARTS
from corefeat.mentions.policies import POLICIES
from corefeat.pairs.strategies import training_strategy

if TYPE_CHECKING:
    from corefeat.experiments.study import Study

Outcome = TypeVar("Outcome", bound=Result)
Saved = TypeVar("Saved", bound=Saveable)

STRICT = ConfigDict(extra="forbid", defer_build=True)
MOST_REPEATS = 1000

# These say where things are and how to work. The record identifies the data by its content.
_UNRECORDED = {
    *("corpus", "out", "overwrite", "plugins", "wordnet", "jobs", "scheduler", "split", "test"),
    *("k", "params", "pipeline", "automatic", *ReadingOptions.__optional_keys__),
    *("metric", "decoder", "threshold", "key", "singletons", "by_anaphor"),  # stated if used
}
_OF_CHAINS = {"decoder": None, "threshold": None, "key": None, "singletons": True}
"""The settings that only a chain metric takes, with their defaults."""


def _learner(value: Any) -> Any:
    if isinstance(value, str):
        return choose("learner", value, LEARNERS)
    if isinstance(value, type) or not hasattr(value, "get_params") or not is_classifier(value):
        raise CorefeatError(f"expected a name or a scikit-learn classifier; got {value!r}")
    return value


def _jobs(count: int) -> int:
    if count == 0:
        raise CorefeatError("must not be 0")
    return count


Jobs = Annotated[Whole, AfterValidator(_jobs)]
Strategy = Annotated[str, AfterValidator(lambda name: str(training_strategy(name)))]


class Runnable(ABC, Generic[Saved]):
    """A dataclass of settings, with `out` and `overwrite`, that `run` can carry out."""

    command: ClassVar[str]

    @abstractmethod
    def study(self, bench: Workbench) -> Any:
        """The data to work on, with an `outline`, a `record` and a `shelf`, as in `Study`."""

    def check(self, study: Any) -> None:
        """Refuse settings that do not fit the data, before any section's work starts."""

    @abstractmethod
    def run(self, study: Any) -> Saved: ...


@dataclass(frozen=True, config=STRICT)
class Plan(Runnable[Outcome]):
    """Options of every runner:
    corpus: A corpus, a path, or a manifest's name.
    out: A folder to save the run in. A run that is stopped resumes from there.
    overwrite: Replace another run in that folder.
    mentions: The mention policy; by default `np` where singletons are unmarked, else `annotated`.
    features: Names, groups and exclusions; by default the paper's and your own, and for the
        ranker the `extended` ones too.
    plugins: Python files that define features.
    wordnet: A folder of WN-LMF files.
    automatic: The layers to take from spaCy in every part of the split: `lemmas`, `tags`, `syntax`
        and `names`. By default none or, if a `pipeline` is given, all.
    pipeline: A spaCy model's name or folder; by default the language's usual one.
    learner: `memory`, `tree`, `logistic`, `boosting`, `ranker`, or a scikit-learn classifier.
    k: How many nearest distances vote in the memory-based learner.
    params: The learner's other parameters.
    sample: The training pairs, such as `representative`, `balanced`, `soon` or `window:3`. By
        default the first, or all pairs within 50 mentions where chains are long.
    window: Pair each mention only with so many mentions before it.
    all_pairs: Score every pair of the test set too, and not only its representative sample.
    metric: `f1` scores pairs. `conll`, `muc`, `bcub`, `ceafm`, `ceafe`, `blanc` and `lea` score
        chains. By default the first, and for the ranker the second.
    decoder: How links become chains: `best` (the default), `closest` or `merge`.
    threshold: The least score of a link; by default the best on documents that are not scored.
    key: What chains are scored against: the corpus's own `annotation`, or its entities over the
        mentions of the `policy`. By default the first, and for `semeval` mentions the second.
    singletons: Score the key's entities of one mention too.
    by_anaphor: Train a classifier each for pronouns, names and other noun phrases.
    repeats: Train this many more times, to bring that variation into intervals and tests.
    intervals: `bootstrap`, or the paper's `subsets`.
    significance: `randomisation`, the paired test on random halves of the documents, or the
        paper's `tukey`.
    seed: Decides all that is random.
    jobs: How many threads work; by default one for each core.
    scheduler: The address of a Dask scheduler to work on.
    format, language, encoding, profile, skip_invalid, documents: As for `read_corpus`.
    """

    corpus: kinds.CorpusName
    _: KW_ONLY
    out: Place | None = None
    overwrite: Flag = False
    mentions: Annotated[str, one_of("mention policy", POLICIES)] | None = None
    features: kinds.FeatureNames | None = None
    plugins: kinds.Places = ()
    wordnet: Place | None = None
    automatic: kinds.Layers | None = None
    pipeline: Place | None = None
    learner: Annotated[Any, PlainValidator(_learner)] = "memory"
    k: Count | None = None
    params: dict[str, Any] = field(default_factory=dict)
    sample: Strategy | None = None
    window: Count | None = None
    all_pairs: Flag = True
    metric: Annotated[str, one_of("metric", MEASURES)] | None = None
    decoder: Annotated[str, one_of("decoder", DECODERS)] | None = None
    threshold: Annotated[float, Field(gt=0, le=1, strict=True)] | None = None
    key: Annotated[str, one_of("key", KEYS)] | None = None
    singletons: Flag = True
    by_anaphor: Flag = False
    repeats: Annotated[Count, Field(le=MOST_REPEATS)] = 1
    intervals: Annotated[str, one_of("kind of interval", INTERVALS)] = "bootstrap"
    significance: Annotated[str, one_of("test", SIGNIFICANCE_TESTS)] = "randomisation"
    seed: Annotated[Whole, Field(ge=0)] = 0
    jobs: Jobs | None = None
    scheduler: str | None = None
    format: str | None = None
    language: str | None = None
    encoding: str | None = None
    profile: Place | None = None
    skip_invalid: Flag = False
    documents: kinds.DocumentList | None = None

    def divide(self, bench: Workbench) -> Split:
        """Read the documents, and say which train and which test. By default, folds will."""
        return whole_corpus(self.source(bench, self.corpus, self.reading))

    def source(
        self, bench: Workbench, corpus: Corpus | StrPath, reading: ReadingOptions
    ) -> CorpusSource:
        automatic = Automatic(bench, self.pipeline, self.replaced_layers)
        return automatic.source(bench.source(corpus, reading, self.plugins))

    @property
    def replaced_layers(self) -> Sequence[str]:
        return LAYERS if self.automatic is None and self.pipeline else self.automatic or ()

    @abstractmethod
    def run(self, study: "Study") -> Outcome: ...

    def study(self, bench: Workbench) -> "Study":
        from corefeat.experiments.study import Study

        return Study(self, bench)

    def settings(self, features: Sequence[Feature], learner: Learner) -> dict[str, Any]:
        """What the run's record states. A runner checks here what needs the features."""
        own = {f.name: getattr(self, f.name) for f in fields(self) if f.name not in _UNRECORDED}
        own |= {"features": [each.name for each in features], "learner": learner.settings}
        own |= {"by_anaphor": True} if self.by_anaphor else {}
        own |= {"automatic": self.replaced_layers} if self.replaced_layers else {}
        self._check_measure(learner)
        if not self.measure.of_chains:
            return own
        del own["all_pairs"]
        own |= {"metric": self.measure.key, "decoder": self.chosen_decoder}
        return own | {"threshold": self.threshold, "key": self.key, "singletons": self.singletons}

    def _check_measure(self, learner: Learner) -> None:
        if learner.is_ranker and not self.measure.of_chains:
            raise SettingError("metric", "the ranker makes chains; choose a metric such as conll")
        if learner.is_ranker and self.by_anaphor:
            raise SettingError("by_anaphor", "the ranker is one model for all types of anaphor")
        if learner.is_ranker and self.sample not in (None, "candidates"):
            raise SettingError("sample", "the ranker trains on the candidates sample only")
        for key, usual in _OF_CHAINS.items():
            if getattr(self, key) != usual and not self.measure.of_chains:
                raise SettingError(key, "this is for chains; choose a metric such as conll")

    @property
    def measure(self) -> Measure:
        return MEASURES[self.metric or ("conll" if self.learner == "ranker" else "f1")]

    @property
    def chosen_decoder(self) -> str:
        return self.decoder or "best"

    @property
    def chooses_threshold(self) -> bool:
        return self.measure.of_chains and self.threshold is None

    @property
    def has_few_features(self) -> bool:
        """Then five distances take in most training pairs, so k is 1 by default."""
        return False

    @property
    def test_sets(self) -> list[str]:
        return [CHAINS] if self.measure.of_chains else self.pair_test_sets

    @property
    def pair_test_sets(self) -> list[str]:
        return ["representative", "all"] if self.all_pairs else ["representative"]

    @property
    def reading(self) -> ReadingOptions:
        return ReadingOptions(
            format=self.format,
            language=self.language,
            encoding=self.encoding,
            profile=self.profile,
            skip_invalid=self.skip_invalid,
            documents=self.documents,
        )

    def chosen_learner(self) -> Learner:
        learner = Learner(self.learner, self.params)
        if self.k and not learner.is_memory_based:
            raise SettingError("k", f"the {learner.name} learner has no k")
        if self.k and self.params.get("k", self.k) != self.k:
            raise SettingError("k", f"it is given twice, as {self.k} and {self.params['k']}")
        needs_one = self.has_few_features and self.learner == "memory" and "k" not in self.params
        k = self.k or (1 if needs_one else None)
        return learner.with_params({"k": k}) if k else learner


@dataclass(frozen=True, kw_only=True, config=STRICT)
class SplitPlan(Plan[Outcome]):
    """Options that divide the documents:
    split: A folder with train.txt, test.txt and perhaps dev.txt.
    test: A corpus to test on, in place of a split.
    test_on: The part of the split to score, `test` or `dev`.
    """

    split: Place | None = None
    test: kinds.CorpusName | None = None
    test_on: Annotated[str, one_of("part to test on", PARTS[1:])] = "test"

    @property
    def needs_dev(self) -> bool:
        return self.chooses_threshold

    def divide(self, bench: Workbench) -> Split:
        source = self.source(bench, self.corpus, self.reading)
        whole = self.reading | {"documents": None}
        other = None if self.test is None else self.source(bench, self.test, whole)
        return split_corpus(source, self.split, other, self.test_on, self.seed, self.needs_dev)


@contextmanager
def blaming(key: str) -> Iterator[None]:
    """Name the setting that an error comes from."""
    try:
        yield
    except SettingError:
        raise
    except CorefeatError as error:
        raise SettingError(key, str(error)) from error


def as_json(settings: Any) -> Any:
    """As a saved record would read back."""
    return json.loads(json.dumps(settings, default=_plain))


def _plain(value: Any) -> Any:
    """A NumPy number as Python's, and anything else by its name."""
    return value.tolist() if hasattr(value, "tolist") else getattr(value, "__name__", str(value))
