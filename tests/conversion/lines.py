"""Comparing CoNLL-U files line by line, and the Universal Dependencies validator."""

import io
import re
from pathlib import Path

PREDICTED_ZERO = re.compile(r"\d+\.\d+\t_\t_\tPRON\t_\t_\t_\t_\t\d+:nsubj\t_")


def without(text, columns=(), keys="Entity|Bridge|SplitAnte"):
    """The lines, less these columns of their words and these keys of MISC."""
    lines = []
    for cells in (line.rstrip().split("\t") for line in text.split("\n")):
        if len(cells) == 10:
            cells[9] = "|".join(e for e in cells[9].split("|") if not re.match(f"({keys})=", e))
            cells[9] = cells[9] or "_"
        if cells[0].isdigit():
            cells = [each for at, each in enumerate(cells) if at not in columns]
        if "Entity" not in keys or not cells[0].startswith("# global.Entity"):
            lines.append("\t".join(cells))
    return lines


def added_zeros(before, after):
    """How many lines `after` has gained. It may differ in nothing else but coreference."""
    expected, added = without(before)[::-1], 0
    for line in without(after):
        if line == expected[-1]:
            expected.pop()
        else:
            assert PREDICTED_ZERO.fullmatch(line), (line, expected[-1])
            added += 1
    assert not expected
    return added


def validator_errors(file, language="ud", level=2):
    import udtools

    output, data = io.StringIO(), Path(udtools.__file__).parent / "data"
    validator = udtools.Validator(language, level, True, datapath=str(data), output=output)
    validator.validate_files([str(file)])
    return [each for each in output.getvalue().splitlines() if " WARNING " not in each]
