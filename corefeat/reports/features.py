"""The registry, described for the terminal."""

import textwrap
from collections.abc import Sequence
from itertools import groupby
from shutil import get_terminal_size

from corefeat.features.definition import LAYERS, Feature
from corefeat.features.selection import SETS


def named_sets(features: Sequence[Feature]) -> str:
    """What there is to choose besides the default."""
    sets = [
        _entry(name, f"{sum(map(each.holds, features))} {each.description}", 14)
        for name, each in SETS.items()
    ]
    groups = dict.fromkeys(each.group for each in features if each.is_extended)
    further = ", ".join(groups)
    heading = "Those are the default. `corefeat features` and `--features` also take a set"
    return "\n".join([heading, *sets, "or a group of the extended set", _entry("", further, 2)])


def overview(features: Sequence[Feature]) -> str:
    indent = max(len(each.name) for each in features) + 4
    blocks = [
        "\n".join([group, *(_entry(each.name, each.definition, indent) for each in members)])
        for group, members in groupby(features, lambda each: each.group)
    ]
    return "\n\n".join(
        [*blocks, f"{len(features)} features. `corefeat features NAME` explains one."]
    )


def explanations(features: Sequence[Feature]) -> str:
    return "\n\n".join(map(_explanation, features))


def _explanation(feature: Feature) -> str:
    fields = {
        "group": feature.group,
        "sets": ", ".join(name for name, each in SETS.items() if each.holds(feature)),
        "definition": feature.definition,
        "why": feature.why,
        "values": feature.values_text,
        "needs": ", ".join(LAYERS[layer] for layer in feature.needs) or "the text alone",
    }
    return "\n".join(
        [feature.name, *(_entry(name, text, 14) for name, text in fields.items() if text)]
    )


def _entry(label: str, text: str, indent: int) -> str:
    width = max(indent + 30, min(get_terminal_size().columns, 120))
    line = f"  {label}".ljust(indent) + text
    return textwrap.fill(line, width, subsequent_indent=" " * indent, break_on_hyphens=False)
