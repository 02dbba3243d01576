"""TiMBL's output lines and weights file."""

from collections.abc import Collection
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from corefeat.delimited import symbols, write_rows
from corefeat.escaping import for_csv, quoted
from corefeat.files import write_files, writing
from corefeat.memory.rows import Array
from corefeat.memory.voting import Decision
from corefeat.tables.options import WEIGHTING_BY_FLAG
from corefeat.tables.reading import TableFile

_ROWS_AT_ONCE = 2**13


def write_lines(
    path: Path,
    test: TableFile,
    classes: Array,
    decision: Decision,
    shown: Collection[str],
    class_order: Array,
) -> None:
    """Each test row, then its predicted class, and then the votes and the distance if asked."""
    separator = test.separator if test.format in ("columns", "tabbed") else ","
    escape = (
        for_csv
        if path.suffix.lower() == ".csv"
        else quoted
        if test.format in ("csv", "arff", "parquet")
        else str
    )
    with writing(path) as file:
        for start in range(0, test.size, _ROWS_AT_ONCE):
            rows = slice(start, start + _ROWS_AT_ONCE)
            last = [pa.array(classes[decision.winner[rows]], pa.string())]
            if "db" in shown:
                last.append(
                    pa.array(_votes(decision.votes[rows, class_order], classes[class_order]))
                )
            if "di" in shown:
                last.append(
                    pa.array([f"{'':7}{each:#.14g}" for each in decision.distance[rows].tolist()])
                )
            cells = [symbols(codes[rows], values, escape) for codes, values in test.columns]
            endings = pc.binary_join_element_wise(*last, " ").dictionary_encode()
            texts = endings.dictionary.to_numpy(zero_copy_only=False)
            # Beside TiMBL's votes and distance, a class is quoted only for a CSV file.
            quote = str if len(last) > 1 and escape is quoted else escape
            write_rows(file, [*cells, symbols(endings.indices.to_numpy(), texts, quote)], separator)


def _votes(votes: Array, classes: Array) -> list[str]:
    parts: list[list[str]] = [[] for _ in votes]
    rows, labels = np.nonzero(votes)
    for row, label, vote in zip(
        rows.tolist(), classes[labels], votes[rows, labels].tolist(), strict=True
    ):
        parts[row].append(f"{label} {vote:#.6g}")
    return [f"{{ {', '.join(each)} }}" for each in parts]


def write_weights(path: Path, statistics: pd.DataFrame) -> None:
    lines = []
    for flag, name in WEIGHTING_BY_FLAG.items():
        lines += [f"# {flag}", "# Fea.\tWeight"]
        for number, row in enumerate(statistics.to_dict("records"), 1):
            weight = "Ignore" if row["metric"] == "ignore" else f"{row.get(name, 1):.15g}"
            lines.append(f"{number}\t{weight}")
        lines.append("#")
    write_files({path: "\n".join([*lines, ""]).encode()})
