"""All that a model file says of its resolver, besides what was learned."""

from collections.abc import Iterable
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, JsonValue, model_validator

from corefeat.chains.anaphors import ANAPHOR_TYPES
from corefeat.chains.decoding import DECODERS, Decoding
from corefeat.chains.key import KEYS
from corefeat.errors import CorefeatError, choose
from corefeat.experiments.fields import Count, Flag, SettingError, Whole, one_of
from corefeat.features.definition import Feature
from corefeat.inference.measures import MEASURES
from corefeat.learners.choice import LEARNERS, Learner
from corefeat.mentions.policies import POLICIES
from corefeat.pairs.strategies import training_strategy
from corefeat.reports.labels import counted, some_of

STORABLE = ("ranker", "memory")
_METRICS = [name for name, measure in MEASURES.items() if measure.of_chains]

Threshold = Annotated[float, Field(gt=0, le=1, strict=True)]


def _storable(name: str) -> str:
    if name.casefold() in LEARNERS.keys() - STORABLE:
        raise CorefeatError(
            f"the {name} learner cannot be saved without pickle; choose {' or '.join(STORABLE)}"
        )
    return choose("learner", name, STORABLE)


class _Record(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Settings(_Record):
    """The options of `train`, checked. In a model, the mention policy is never None."""

    learner: Annotated[str, AfterValidator(_storable)]
    params: dict[str, JsonValue]
    by_anaphor: Flag
    sample: Annotated[str, AfterValidator(lambda name: str(training_strategy(name)))]
    mentions: Annotated[str, one_of("mention policy", POLICIES)] | None
    window: Count
    decoder: Annotated[str, one_of("decoder", DECODERS)]
    threshold: Threshold | None
    metric: Annotated[str, one_of("chain metric", _METRICS)]
    key: Annotated[str, one_of("key", KEYS)] | None = None
    singletons: Flag
    seed: Annotated[Whole, Field(ge=0)]

    @model_validator(mode="after")
    def _fit_the_learner(self) -> Self:
        if self.learner == "ranker" and self.by_anaphor:
            raise SettingError("by_anaphor", "the ranker is one model for all anaphors")
        if self.learner == "ranker" and self.sample != "candidates":
            raise SettingError("sample", "the ranker learns from the candidates sample alone")
        if self.learner == "ranker" and "k" in self.params:
            raise SettingError("k", "the ranker has no k; it is for --learner memory")
        return self

    @property
    def chosen_learner(self) -> Learner:
        return Learner(self.learner, self.params)


class StoredFeature(_Record):
    """A feature is known by its name. Its code is never stored, nor where that was."""

    name: str
    values: tuple[str, ...] | str
    """The declared symbols, or the kind of value in words."""
    from_plugin: bool

    @classmethod
    def of(cls, feature: Feature) -> Self:
        values = feature.values if isinstance(feature.values, tuple) else feature.values_text
        return cls(name=feature.name, values=values, from_plugin=not feature.is_built_in)

    def has_values_of(self, feature: Feature) -> bool:
        """In any order."""
        return _unordered(self.values) == _unordered(self.of(feature).values)


class Card(_Record):
    corefeat: str
    """The version that trained the model."""
    corpus: str
    fingerprint: str
    language: str
    documents: int
    """How many it learned from."""
    layers: tuple[str, ...]
    wordnet: str | None
    """The lexicons that it was trained with, if any."""
    settings: Settings
    has_singletons: bool | None = None
    """Whether mentions without a link are part of its answer. A model of 0.2.0 does not say."""
    thresholds: Annotated[
        tuple[Threshold, ...], Field(min_length=len(ANAPHOR_TYPES), max_length=len(ANAPHOR_TYPES))
    ]
    features: Annotated[tuple[StoredFeature, ...], Field(min_length=1)]

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if self.settings.mentions is None:
            raise CorefeatError("it names no mention policy")
        return self

    @property
    def decoding(self) -> Decoding:
        return Decoding(self.settings.decoder, self.thresholds)

    def features_among(self, available: Iterable[Feature]) -> list[Feature]:
        """The model's features, which must have the values that it learned."""
        known = {(each.name, not each.is_built_in): each for each in available}
        found = {each: known.get((each.name, each.from_plugin)) for each in self.features}
        missing = [stored for stored, feature in found.items() if feature is None]
        if added := [each.name for each in missing if each.from_plugin]:
            raise CorefeatError(
                f"the model needs the plug-in that defines {some_of(added)}; "
                "give it with --plugin, or install it"
            )
        if missing:
            raise CorefeatError(
                f"the model needs the built-in {some_of([each.name for each in missing])} of "
                f"corefeat {self.corefeat}, which this version lacks or a plug-in has replaced"
            )
        for stored, feature in found.items():
            if feature and not stored.has_values_of(feature):
                raise CorefeatError(
                    f"the feature {stored.name} declares other values than when the model was "
                    "trained; restore it, or train again"
                )
        return list(filter(None, found.values()))

    def __str__(self) -> str:
        settings, thresholds = self.settings, f"{self.thresholds[0]:g}"
        if len(set(self.thresholds)) > 1:
            by_type = zip(ANAPHOR_TYPES, self.thresholds, strict=True)
            thresholds = some_of([f"{each:g} for a {kind}" for kind, each in by_type])
        return (
            f"{LEARNERS[settings.learner].capitalize()} on "
            f"{counted(len(self.features), 'feature')}, trained on "
            f"{counted(self.documents, 'document')} of {self.corpus} ({self.language}).\n"
            f"Mentions: {settings.mentions}. Window: {settings.window}. "
            f"Decoder: {settings.decoder}. Threshold: {thresholds}."
        )


def _unordered(values: tuple[str, ...] | str) -> set[str] | str:
    return values if isinstance(values, str) else set(values)
