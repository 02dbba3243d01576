"""What a reader must know about the data before trusting a run's figures."""

from collections.abc import Iterator, Sequence

import pandas as pd

from corefeat.chains.key import ANNOTATION
from corefeat.experiments.scoring import Outcomes
from corefeat.experiments.splits import Split
from corefeat.features.definition import LAYERS, PAPER_GROUPS, Feature
from corefeat.formats.notes import reading_notes
from corefeat.inference.bootstrap import MIN_DOCUMENTS, effective_number, roughness_notes
from corefeat.inference.subsets import SUBSETS
from corefeat.languages import UNDETERMINED, Profile, profile_of
from corefeat.learners.choice import Learner
from corefeat.mentions.build import MentionedDocuments
from corefeat.mentions.policies import FEW_SINGLETONS, FROM_SYNTAX, POLICIES, singleton_share
from corefeat.pairs.sampling import MOST_POSITIVE_SHARE
from corefeat.reports.labels import some_of

_LEAST_EFFECTIVE_SHARE = 1 / 3
_NEED_PROFILE = "NP, ATTRIBa and COUNTER_MATCH"


def outcome_notes(outcomes: Outcomes, intervals: str, learner: Learner) -> Iterator[str]:
    measure, counts = outcomes.measure, outcomes.by_text[:, :, 0].sum(axis=2)
    made = zip(outcomes.conditions, measure.links_made(counts.sum(axis=0)), strict=True)
    if silent := [name for name, links in made if not links and name != "all_singletons"]:
        note = (
            f"The model never answered yes in {len(silent)} of the conditions: {some_of(silent)}."
        )
        if learner.is_memory_based and learner.settings["k"] > 1:
            note += (
                " With few features, the nearest distances take in most of the training pairs, "
                "and the majority wins; try k = 1."
            )
        yield note
    share = measure.about(counts[:, 0].sum(axis=0), 1).get("positive_share", 0)
    if share > MOST_POSITIVE_SHARE:
        yield (
            f"The test pairs are {share:.0%} coreferent, which makes their scores easy to reach. "
            "Judge them against always answering yes."
        )
    texts, needed = len(counts), MIN_DOCUMENTS if intervals == "bootstrap" else SUBSETS
    effective = effective_number(outcomes.sizes)
    if texts < needed:
        yield f"There are too few test documents for intervals: {texts}, of {needed} needed."
    elif effective < texts * _LEAST_EFFECTIVE_SHARE:
        yield (
            f"A few long documents hold most {measure.unit}: the {texts:,} weigh as "
            f"{effective:.0f} of equal size. The intervals are wider for it."
        )
    yield from roughness_notes(texts)
    if copies := len(outcomes.documents) - texts:
        yield f"Test documents that are resampled with another, as its copy or part: {copies:,}."


def split_notes(split: Split) -> Iterator[str]:
    if profile_of(language := split.corpus.language) == Profile():
        hint = " If it is a known one, give --language." if language == UNDETERMINED else ""
        yield f"There is no profile of the language {language}, which limits {_NEED_PROFILE}.{hint}"
    if split.left_out:
        yield f"Documents left out for having no coreference annotation: {split.left_out:,}."
    if kept := sum(not each.has_coreference for each in {*split.train, *split.dev, *split.test}):
        yield (
            f"Documents with no coreference annotation, kept because a list names them: {kept:,}. "
            "None of their pairs counts as coreferent."
        )
    if unread := len(split.corpus.unread):
        yield f"Documents of the corpus that this run's lists do not use: {unread:,}."
    for corpus in filter(None, (split.corpus, split.test_corpus)):
        yield from reading_notes(corpus)


def mention_notes(test: MentionedDocuments) -> Iterator[str]:
    policy, gold = test.policy, test.gold
    note = f"The mentions are {POLICIES[policy]} (policy {policy})."
    if test.is_predicted:
        right = gold.annotated - gold.missed
        note += (
            f" Before linking, the {len(test.mentions):,} in the scored documents have precision "
            f"{right / max(1, len(test.mentions)):.1%} and recall "
            f"{right / max(1, gold.annotated):.1%}, by exact match."
        )
    elif gold.missed:
        note += (
            f" They miss {gold.missed / gold.annotated:.1%} of the scored documents' "
            f"{gold.annotated:,} annotated mentions."
        )
    if policy not in FROM_SYNTAX and singleton_share(test.documents) < FEW_SINGLETONS:
        note += " The corpus leaves singletons unmarked, so this gives part of the answer away."
    yield note


def key_notes(test: MentionedDocuments, key: str | None, keeps_singletons: bool) -> Iterator[str]:
    """What the scores leave out, or hold against the answer. Pair scores have no `key`."""
    if key != ANNOTATION:
        if test.gold.missed:
            yield "The links of the missed mentions are not scored."
        return
    if not keeps_singletons:
        yield (
            "The corpus does not mark singletons as a rule, so mentions that get no link are "
            "dropped from the answer."
        )
    if others := sum(each != "identity" for d in test.documents for each in d.mentions.links):
        yield (
            f"The annotation's chains also hold predicates and discourse deictics ({others:,}). "
            "Only identity is learned, so they count against recall."
        )


def feature_notes(
    features: Sequence[Feature], layers: frozenset[str], weights: pd.DataFrame
) -> Iterator[str]:
    for layer, description in LAYERS.items():
        limited = ", ".join(each.name for each in features if layer in each.needs)
        if limited and layer == "wordnet" and layer not in layers:
            yield f"No WordNet was given, so only the same lemma or sense matches in {limited}."
        elif limited and layer not in layers:
            yield f"The corpus has no {description}, which limits {limited}."
    if {"senses", "wordnet"} <= layers and "sense map" not in layers:
        yield (
            "The WordNet folder lacks ili-map-pwn16.tab, so words were looked up in all their "
            "senses, not in the annotated one."
        )
    if constant := weights.loc[weights["values"] == 1, "feature"].tolist():
        yield f"Constant in the training pairs, and so without effect: {', '.join(constant)}."
    own = (each for each in features if each.group not in PAPER_GROUPS and not each.is_extended)
    if added := [each.name for each in own]:
        yield f"Added to the paper's features: {', '.join(added)}."
