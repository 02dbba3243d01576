"""All that a model file says of its resolver, besides what was learned."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Self

from pydantic import AfterValidator, Field, JsonValue, model_validator

from corefeat.chains.anaphors import ANAPHOR_TYPES
from corefeat.chains.decoding import DECODERS, Decoding
from corefeat.chains.key import KEYS
from corefeat.errors import CorefeatError, choose
from corefeat.experiments.fields import Count, Flag, SettingError, Whole, one_of
from corefeat.features.definition import VALUE_KINDS, Feature
from corefeat.inference.measures import MEASURES
from corefeat.learners.choice import LEARNERS, Learner
from corefeat.mentions.policies import POLICIES
from corefeat.pairs.strategies import training_strategy
from corefeat.reports.labels import counted, some_of
from corefeat.resolving.signatures import Record, Signature
from corefeat.wordnet import WordNet

STORABLE = ("ranker", "memory")
_METRICS = [name for name, measure in MEASURES.items() if measure.of_chains]

Threshold = Annotated[float, Field(gt=0, le=1, strict=True)]


def _storable(name: str) -> str:
    if name.casefold() in LEARNERS.keys() - STORABLE:
        raise CorefeatError(
            f"the {name} learner cannot be saved without pickle; choose {' or '.join(STORABLE)}"
        )
    return choose("learner", name, STORABLE)


class Settings(Record):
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


class StoredFeature(Record):
    """A feature is known by its name. Its code is never stored, nor where that was."""

    name: str
    values: tuple[str, ...] | str
    """The declared symbols, or the kind of value in words."""
    from_plugin: bool
    signature: Signature | None = None
    """Of a plug-in's feature. A model of format 1 has none."""

    @classmethod
    def of(cls, feature: Feature) -> Self:
        from_plugin = not feature.is_built_in
        signature = Signature.of(feature) if from_plugin else None
        values = _declared_values(feature)
        return cls(name=feature.name, values=values, from_plugin=from_plugin, signature=signature)

    @property
    def is_unsigned(self) -> bool:
        return self.from_plugin and self.signature is None

    def as_trained(self, feature: Feature, trained_by: str) -> Feature:
        """The feature, with its values read as in training. One that has changed is refused."""
        if self.is_unsigned:
            feature = replace(feature, floats_are_symbols=True)
        elif feature.values is None and self.values == VALUE_KINDS[float]:
            feature = replace(feature, values=float)
        if _unordered(self.values) != _unordered(_declared_values(feature)):
            raise CorefeatError(
                f"the feature {self.name} declares other values than when the model was "
                "trained; restore it, or train again"
            )
        if self.signature:
            self.signature.check(feature, trained_by)
        return feature


class Card(Record):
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
    wordnet_digest: str | None = None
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
        return [stored.as_trained(each, self.corefeat) for stored, each in found.items() if each]

    def check_wordnet(self, given: WordNet) -> None:
        """A model of format 1 knows only the names and versions of its WordNet's lexicons."""
        has_same_name = given.description == self.wordnet
        if given.digest == self.wordnet_digest if self.wordnet_digest else has_same_name:
            return
        other = "has other content" if has_same_name else f"is {given.description}"
        if has_same_name and ("sense map" in self.layers) != ("sense map" in given.layers):
            other = f"{'has' if 'sense map' in given.layers else 'lacks'} the sense map"
        raise CorefeatError(
            f"the model was trained with another WordNet ({self.wordnet}), and this one {other}; "
            "give that one with --wordnet, or train again"
        )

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


def _declared_values(feature: Feature) -> tuple[str, ...] | str:
    return feature.values if isinstance(feature.values, tuple) else feature.values_text


def _unordered(values: tuple[str, ...] | str) -> set[str] | str:
    return values if isinstance(values, str) else set(values)
