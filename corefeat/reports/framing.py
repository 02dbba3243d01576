"""What every runner's report has around its own sections: a title, the data, and the method."""

from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import TYPE_CHECKING, Any

from corefeat import __version__
from corefeat.features.selection import list_features
from corefeat.inference.estimates import DRAWS
from corefeat.learners.choice import LEARNERS
from corefeat.pairs.strategies import training_strategy
from corefeat.reports.chain_tables import decoding_in_words, recall_table, systems
from corefeat.reports.model import Report, Section
from corefeat.reports.score_tables import data_table, head_match_table, pairs_table

if TYPE_CHECKING:
    from corefeat.experiments.result import Result

_LONGEST_SETTING = 40
_FEATURE_SETS = {
    "paper": "pairwise features of Recasens and Hovy (2009)",
    "extended": "features of the extended set",
    "soon": "pairwise features of Soon, Ng and Lim (2001)",
}


def framed(
    result: "Result", subject: str, finding: str, sections: Sequence[Section], design: str = ""
) -> Report:
    """`design` is the runner's own part of the method."""
    record = result.record
    corpora = [each for each in (record["corpus"], record["test_corpus"]) if each]
    part, other = record["settings"].get("test_on", "test"), record["test_corpus"]
    origin = f"The train and {part} documents came from {record['split']['origin']}."
    identity = {
        "corpus": record["corpus"]["fingerprint"][:12],
        **({"test_corpus": other["fingerprint"][:12]} if other else {}),
        "split": record["split"]["digest"],
        "language": record["corpus"]["language"],
    }
    if (gains := result.over_head_match) is not None:
        table = head_match_table(gains, "Condition")
        sections = [*sections, Section("Against the baseline", table=table)]
    if result.measure.of_chains:
        names = {name: name for name in result.scores["condition"]}
        rows = systems(result.scores, result.thresholds, names, "")
        table = recall_table(result, ["Condition"], rows)
        sections = [*sections, Section("Recall and precision", table=table)]
    return Report(
        title=f"{subject} on {', tested on '.join(each['name'] for each in corpora)}",
        caveat=" ".join(dict.fromkeys(each["caveat"] for each in corpora)).strip(),
        finding=finding,
        sections=[
            *sections,
            Section("Data", table=data_table(result.data)),
            Section("Pairs", table=pairs_table(result.data)),
        ],
        notes=result.notes,
        method=method(result, f"{origin} {design}".strip()),
        signature=signature(record, identity),
    )


def method(result: "Result", design: str) -> str:
    uncertainty = _uncertainty(result.record, has_intervals=result.scores["low"].count() > 0)
    if result.measure.of_chains:
        design += f" {decoding_in_words(result, _chosen_on(result))}"
    return f"{_training(result.record)} {design} {uncertainty}".strip()


def _chosen_on(result: "Result") -> str:
    """Where the thresholds come from."""
    parts = set(result.data["part"])
    has_dev = "dev" in parts and result.record["settings"].get("test_on") != "dev"
    places = {
        "the dev documents": has_dev,
        "held-out training documents": "held-out" in parts,
        "a fifth of each fold's training documents, held out": "whole" in parts,
    }
    return ", or on ".join(place for place, is_used in places.items() if is_used)


def scored_pairs(result: "Result", test_set: str | None = None) -> str:
    """A test set in words; by default the first."""
    name, window = test_set or result.record["test_sets"][0], result.record["settings"]["window"]
    if result.measure.of_chains:
        return "whole chains"
    within = f" within {window} mentions" if window else ""
    return ("all pairs" if name == "all" else f"the {name} sample") + within


def scored_part(result: "Result") -> str:
    return str(result.record["settings"]["test_on"])


def _training(record: Mapping[str, Any]) -> str:
    settings, learner = record["settings"], dict(record["settings"]["learner"])
    name = learner.pop("name")
    kind = LEARNERS.get(name, f"a {name} classifier")
    within = f", within a window of {settings['window']} mentions" if settings["window"] else ""
    if settings["sample"] == "candidates" and within:
        within = f" (a window of {settings['window']})"
    apart = " There was one for each type of anaphor." * ("by_anaphor" in settings)
    details = f" ({', '.join(f'{key} = {each}' for key, each in learner.items())})"
    return (
        f"{kind[0].upper()}{kind[1:]}{details if learner else ''} was trained on "
        f"{_features_in_words(settings['features'])}. "
        f"Its training pairs were {training_strategy(settings['sample']).description}{within}."
        f"{apart}"
    )


def _uncertainty(record: Mapping[str, Any], has_intervals: bool) -> str:
    settings = record["settings"]
    if not has_intervals:
        return ""
    intervals = (
        f"Intervals come from up to {DRAWS:,} resamples of the scored documents, "
        "paired for differences, and are widened by the jackknife."
        if settings["intervals"] == "bootstrap"
        else "Each score is the mean over six random subsets of the scored documents, with its "
        "t-interval."
    )
    repeats = record.get("repeats", settings["repeats"])
    is_drawn = settings["sample"] != "candidates"
    if repeats == 1:
        return (
            f"{intervals} They leave out the variation that comes from the training data"
            f"{' and from sampling its negative pairs' * is_drawn}; --repeats includes it."
        )
    how = "new folds" if record["command"] == "crossval" else "half the training documents or fewer"
    return (
        f"{intervals} They include the variation of training, measured in {repeats} repeats with "
        f"{how}{' and new negative pairs' * is_drawn}."
        + (" Tukey's test does not include it." if settings["significance"] == "tukey" else "")
    )


def _features_in_words(names: list[str]) -> str:
    """By their differences from the nearest named set."""
    sets = {name: [each.name for each in list_features(name)] for name in _FEATURE_SETS}
    nearest = min(sets, key=lambda name: len(set(sets[name]) ^ set(names)))
    lacking = [each for each in sets[nearest] if each not in names]
    added = [each for each in names if each not in sets[nearest]]
    if len(lacking) + len(added) > len(names) or (nearest == "soon" and (lacking or added)):
        return f"the pairwise feature{'s' * (len(names) > 1)} {', '.join(names)}"
    changes = [
        f"{word} {', '.join(some)}"
        for word, some in (("without", lacking), ("with", added))
        if some
    ]
    return ", ".join([f"the {len(sets[nearest])} {_FEATURE_SETS[nearest]}", *changes])


def signature(record: Mapping[str, Any], identity: Mapping[str, Any]) -> str:
    """A line of all settings. `identity` says what the data is."""
    settings = dict(record["settings"])
    learner = dict(settings.pop("learner"))
    if "metric" in settings:  # the memory-based learner has a parameter of that name
        settings["scored_by"] = settings.pop("metric")
    parts = {
        "corefeat": __version__,
        "runner": record["command"],
        **identity,
        "wordnet": record["wordnet"],
        "learner": learner.pop("name"),
        **learner,
        **settings,
    }
    return signature_line(parts)


def signature_line(parts: Mapping[str, Any]) -> str:
    return " | ".join(f"{name}={_briefly(value)}" for name, value in parts.items())


def _briefly(value: Any) -> str:
    """A long list is given by its length and a hash."""
    if not isinstance(value, list | dict):
        return str(value).lower() if value is None or isinstance(value, bool) else str(value)
    text = ",".join(map(str, value)) if isinstance(value, list) else str(value)
    if len(text) <= _LONGEST_SETTING and isinstance(value, list):
        return text or "default"
    return f"{len(value)}#{sha256(text.encode()).hexdigest()[:6]}"
