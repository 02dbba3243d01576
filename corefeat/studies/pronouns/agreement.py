"""Cohen's kappa between two annotations of the same texts."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from corefeat.errors import CorefeatError
from corefeat.inference.bootstrap import MIN_DOCUMENTS, bootstrap
from corefeat.overlap import text_numbers
from corefeat.reports.labels import counted
from corefeat.studies.pronouns.instances import Instances
from corefeat.studies.pronouns.measures import kappas, tally


@dataclass(frozen=True)
class Agreement:
    table: pd.DataFrame
    """Kappa over `all` functions, and for each against the rest."""
    notes: list[str]


def agreement(first: Instances, second: Instances, seed: int) -> Agreement:
    """Texts are paired by their words, whatever their names."""
    if first.are_derived != second.are_derived:
        raise CorefeatError("only one of the two annotations gives functions; the other has links")
    ours, theirs = _by_place(first), _by_place(second)
    if not (shared := [place for place in ours if place in theirs]):
        raise CorefeatError("no pronoun is labelled in both annotations; texts must match in full")
    pairs = [(ours[each], theirs[each]) for each in shared]
    seen = {function for pair in pairs for function in pair}
    classes = [each for each in dict.fromkeys([*first.classes, *second.classes]) if each in seen]
    one, other = np.array([list(map(classes.index, pair)) for pair in pairs]).T
    digests = (each.text_digest for each in first.documents)
    text_of = dict(zip(digests, text_numbers(first.documents), strict=True))
    distinct, texts = np.unique([text_of[digest] for digest, _ in shared], return_inverse=True)
    counts = tally(texts, one, other, len(classes))
    value, low, high = bootstrap(counts, np.bincount(texts), kappas, seed, least=-1)
    agreed, in_second, in_first = (
        [each.sum(), *each] for each in counts.sum(axis=0).reshape(3, -1)
    )
    table = pd.DataFrame(
        {"function": ["all", *classes], "first": in_first, "second": in_second, "agreed": agreed}
    ).assign(kappa=value, low=low, high=high)
    note = f"Kappa rests on {counted(len(shared), 'pronoun')} in {counted(len(distinct), 'text')}."
    if len(distinct) < MIN_DOCUMENTS:
        note += f" An interval needs {MIN_DOCUMENTS} texts."
    if unpaired := len(theirs) - len(shared):
        note += f" It leaves out {unpaired:,} that only the second annotation has."
    return Agreement(table, [note])


def _by_place(instances: Instances) -> dict[tuple[bytes, int], str]:
    found: dict[tuple[bytes, int], tuple[str, str]] = {}
    for (d, at), function in zip(instances.pronouns, instances.functions, strict=True):
        document = instances.documents[d]
        name, earlier = found.setdefault((document.text_digest, at), (document.name, function))
        if earlier != function:
            raise CorefeatError(
                f"{name} and {document.name} label one text differently; keep one on each side"
            )
    return {place: function for place, (_, function) in found.items()}
