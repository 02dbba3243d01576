"""TiMBL's command-line options, as its users type them."""

import re
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Hashable, Mapping, Sequence
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from corefeat.errors import CorefeatError, FileError
from corefeat.files import read_text

Choice = TypeVar("Choice")

LEAVE_ONE_OUT = "leave_one_out"
WEIGHTING_BY_FLAG = {
    "nw": "none",
    "gr": "gain_ratio",
    "ig": "info_gain",
    "x2": "chi_squared",
    "sv": "shared_variance",
}
_WEIGHTING_FLAGS = {
    **{flag: flag for flag in WEIGHTING_BY_FLAG},
    **{str(n): flag for n, flag in enumerate(WEIGHTING_BY_FLAG)},
}
_METRICS = {
    "o": "overlap",
    "n": "numeric",
    "m": "mvdm",
    "j": "jeffrey",
    "s": "jensen_shannon",
    "l": "levenshtein",
    "dc": "dice",
    "i": "ignore",
}
_VOTINGS = {"z": "majority", "id": "inverse_distance", "il": "inverse_linear", "ed": "exponential"}
_ALGORITHMS = {"0": "ib1", "ib1": "ib1", "1": "igtree", "ig": "igtree", "igtree": "igtree"}
_VERBOSITIES = ("db", "di", "cm", "cs", "as", "s", "f", "o")
_NORMALISATIONS = {"0": True, "probability": True}


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise CorefeatError(f"{message}; see corefeat knn --help")


def parser() -> ArgumentParser:
    options = _Parser(
        prog="corefeat knn",
        usage="corefeat knn TRAIN TEST [-o FILE] [options]",
        description="Classify a table by memory-based learning, with TiMBL's options and output. "
        "Tables are C4.5, Columns, tab-separated, ARFF, CSV with a header, or Parquet.",
        prefix_chars="-+",
        allow_abbrev=False,
    )
    add = options.add_argument
    add("files", nargs="*", help=SUPPRESS)
    add("-f", dest="train", metavar="TRAIN", help="the training table, if not given first")
    add("-t", dest="test", metavar="TEST", help=f"the test table, or {LEAVE_ONE_OUT}")
    add(
        "-o",
        "--output",
        metavar="FILE",
        help="write each test row and its predicted class; - prints",
    )
    add("-k", type=int, default=1, metavar="N", help="how many nearest distances vote (1)")
    add("-m", default="O", metavar="METRICS", help="O N M J S L DC or I, as in -mO:N3:I2,5-7 (O)")
    add("-w", default="gr", metavar="WEIGHTS", help="nw gr ig x2 sv, 0 to 4, or a file (gr)")
    add("-d", default="Z", metavar="VOTES", help="Z, ID, IL, or ED:a:b (Z)")
    add("-L", type=int, default=1, metavar="N", help="values rarer than this use overlap (1)")
    add("-a", default="IB1", metavar="ALGORITHM", help="0 or IB1, 1 or IG (IB1)")
    add("-F", "--format", metavar="NAME", help="C4.5, Columns, Tabbed, ARFF, CSV or Parquet")
    add("-T", type=int, metavar="N", help="the column of the class (the last)")
    add("-W", metavar="FILE", help="save the weights")
    add(
        "+v",
        dest="shown",
        action="append",
        default=[],
        metavar="WHAT",
        help="db (votes), di (distance), cm (confusions), f (weights) or s (silence): +vdb+di",
    )
    add("-G", nargs="?", const="0", metavar="0", help="give the votes of +vdb as probabilities")
    add(
        "--sloppy",
        nargs="?",
        const="true",
        default="false",
        metavar="true",
        help=f"{LEAVE_ONE_OUT} with the weights of all the rows",
    )
    add("--jobs", "--clones", type=int, metavar="N", help="threads (one for each core)")
    add("--encoding", metavar="NAME", help="the tables' encoding (UTF-8)")
    add("-v", dest="hidden", action="append", default=[], help=SUPPRESS)
    # These tune TiMBL's storage or progress, and change no result.
    add("-p", "-e", "-c", "-M", "-N", dest="harmless", type=int, help=SUPPRESS)
    add("+D", "-D", "+H", "-H", "-x", dest="harmless", action="store_true", help=SUPPRESS)
    return options


def parse(arguments: Sequence[str]) -> Namespace:
    options, unknown = parser().parse_known_intermixed_args(arguments)
    if unknown:
        raise CorefeatError(f"the option {unknown[0]} is not supported; see corefeat knn --help")
    files = list(options.files)
    options.train = options.train or (files.pop(0) if files else None)
    options.test = options.test or (files.pop(0) if files else None)
    if files or not options.test:
        raise CorefeatError("name one training table and one test table; see corefeat knn --help")
    if options.test == "cross_validate" or options.test.startswith("@"):
        raise CorefeatError(f"-t {options.test} is not supported")
    shown, hidden = (
        set("+".join(each).lower().split("+")) - {""} for each in (options.shown, options.hidden)
    )
    options.shown = {
        _look_up("+v", each, dict(zip(_VERBOSITIES, _VERBOSITIES, strict=True)))
        for each in shown - hidden
    }
    options.normalise = options.G is not None and _look_up("-G", options.G, _NORMALISATIONS)
    options.sloppy = _look_up("--sloppy=", options.sloppy, {"true": True, "false": False})
    return options


def fixed_settings(options: Namespace) -> dict[str, Any]:
    """The learner's settings that do not depend on the table."""
    found = re.fullmatch(r"ED:?(\d*\.?\d+)(?::(\d*\.?\d+))?", options.d, re.IGNORECASE)
    return {
        "k": options.k,
        "voting": _look_up("-d", "ed" if found else options.d, _VOTINGS),
        "decay": float(found[1]) if found else 1.0,
        "decay_power": float(found[2] or 1) if found else 1.0,
        "algorithm": _look_up("-a", options.a, _ALGORITHMS),
        "frequency_threshold": options.L,
    }


def metrics(text: str, count: int) -> list[str]:
    """A metric for each feature from the likes of `O:N3:I2,5-7`."""
    default, *exceptions = text.split(":")
    chosen: dict[int, str] = {}
    for exception in exceptions:
        found = re.fullmatch(r"([A-Za-z]+)(\d+(?:-\d+)?(?:,\d+(?:-\d+)?)*)", exception)
        if found is None:
            raise CorefeatError(
                f"-m{text}: expected a metric and features, as in N3,5-7; got {exception!r}"
            )
        metric = _look_up("-m", found[1], _METRICS)
        for part in found[2].split(","):
            first, last = int(part.partition("-")[0]), int(part.rpartition("-")[2])
            if not 1 <= first <= last <= count:
                raise CorefeatError(f"-m{text}: {part} is not among the {count} features")
            for number in range(first, last + 1):
                if chosen.setdefault(number, metric) != metric:
                    raise CorefeatError(f"-m{text} gives feature {number} two metrics")
    return [chosen.get(number, _look_up("-m", default, _METRICS)) for number in range(1, count + 1)]


def weighting(text: str, metrics: Sequence[str]) -> str | list[float]:
    """A weighting's name, or the weights in a file: `FILE`, or `FILE:ig` for one of its blocks."""
    file, colon, flag = text.rpartition(":")
    if Path(text).is_file() and text.lower() not in _WEIGHTING_FLAGS:
        return _read_weights(Path(text), "gr", metrics)
    if colon and Path(file).is_file():
        return _read_weights(Path(file), _look_up("-w FILE:", flag, _WEIGHTING_FLAGS), metrics)
    if Path(text).suffix:
        raise FileError(text, "no such file of weights")
    return WEIGHTING_BY_FLAG[_look_up("-w", text, _WEIGHTING_FLAGS)]


def _read_weights(path: Path, flag: str, metrics: Sequence[str]) -> list[float]:
    weights: dict[Hashable, float] = {}
    block = flag
    for number, line in enumerate(read_text(path).splitlines(), 1):
        if line.startswith("#"):
            block = line[1:].strip() if line[1:].strip() in WEIGHTING_BY_FLAG else block
        elif line.strip() and block == flag:
            try:
                feature, weight = line.split()
                weights[int(feature)] = 0.0 if weight.lower() == "ignore" else float(weight)
            except ValueError as error:
                raise FileError(
                    path, "expected a feature's number and its weight", number
                ) from error
    used = {at for at, metric in enumerate(metrics, 1) if metric != "ignore"}
    if not used <= weights.keys() <= set(range(1, len(metrics) + 1)):
        raise FileError(path, f"expected {flag} weights for features 1 to {len(metrics)}")
    return [weights.get(at, 0.0) for at in range(1, len(metrics) + 1)]


def _look_up(option: str, value: str, known: Mapping[str, Choice]) -> Choice:
    if value.lower() not in known:
        raise CorefeatError(f"{option}{value} is not supported; choose from {', '.join(known)}")
    return known[value.lower()]
