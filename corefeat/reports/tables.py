"""Tables of formatted cells, and their rendering for the terminal, LaTeX and Markdown."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from rich import box
from rich.table import Table as TerminalTable
from rich.text import Text

from corefeat.escaping import for_latex, for_markdown

_MOST_PRINTED_COLUMNS, _MOST_PRINTED_NUMBERS, _MOST_PAGE_COLUMNS = 8, 6, 10
_MOST_LINES_ON_A_PAGE = 40
_LATEX_SIGNS = str.maketrans(
    {"–": "--", "−": "$-$", "†": r"\dag{}", "\N{FIGURE SPACE}": r"\phantom{0}"}
)


class Cell(NamedTuple):
    text: str
    detail: str = ""
    """Shown small, under the text."""
    is_key: bool = False


class Heading(NamedTuple):
    text: str
    group: str = ""
    """A heading above it, shared with its neighbours."""
    is_numeric: bool = True


@dataclass(frozen=True)
class Table:
    name: str
    caption: str
    headings: Sequence[Heading]
    rows: Sequence[Sequence[Cell]]

    @property
    def groups(self) -> list[tuple[str, int]]:
        """The upper headings and how many columns each spans, if there are any."""
        names = [heading.group for heading in self.headings]
        return [(name, len(list(run))) for name, run in groupby(names)] if any(names) else []

    def panels(self, most_columns: int = _MOST_PAGE_COLUMNS) -> list["Table"]:
        """The table, or if it is too wide, one for each group, after the ungrouped columns."""
        groups = [name for name, _ in self.groups if name]
        if len(self.headings) <= most_columns or not groups:
            return [self]
        columns = (
            [at for at, heading in enumerate(self.headings) if heading.group in ("", name)]
            for name in groups
        )
        return list(map(self._with_columns, columns))

    def _with_columns(self, kept: Sequence[int]) -> "Table":
        headings = [self.headings[at] for at in kept]
        return replace(self, headings=headings, rows=[[r[at] for at in kept] for r in self.rows])

    def for_terminal(self) -> list[TerminalTable]:
        """Too many numbers without groups are printed in two halves, each after the labels."""
        panels = self.panels(_MOST_PRINTED_COLUMNS)
        numbers = [at for at, heading in enumerate(self.headings) if heading.is_numeric]
        if not self.groups and len(numbers) > _MOST_PRINTED_NUMBERS:
            labels = [at for at in range(len(self.headings)) if at not in numbers]
            halves = numbers[: len(numbers) // 2], numbers[len(numbers) // 2 :]
            panels = [self._with_columns([*labels, *each]) for each in halves]
        return [panel._terminal_panel() for panel in panels]

    def _terminal_panel(self) -> TerminalTable:
        table = TerminalTable(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
        groups = {heading.group for heading in self.headings} - {""}
        if len(groups) == 1:
            table.title, table.title_justify = Text(f"\n {groups.pop()}"), "left"
        for text, group, is_numeric in self.headings:
            # There are no spanning cells, so each column repeats a word or two of its group.
            short = group.lower().removeprefix("representative ")
            label = f"{short}\n{text}" if group in groups else text
            table.add_column(
                Text(label), justify="right" if is_numeric else "left", overflow="fold"
            )
        for row in self.rows:
            table.add_row(*map(_terminal_cell, row))
        return table

    def markdown(self) -> str:
        labels = [f"{group}: {text}" if group else text for text, group, _ in self.headings]
        rows = [
            map(for_markdown, labels),
            ["--:" if heading.is_numeric else ":--" for heading in self.headings],
            *(map(_markdown_cell, row) for row in self.rows),
        ]
        lines = [f"| {' | '.join(cells)} |" for cells in rows]
        return "\n".join([*lines, "", for_markdown(self.caption), ""])

    def latex(self) -> str:
        """Needs booktabs, and longtable if it has more lines than a page."""
        return "\n".join(panel._latex_panel() for panel in self.panels(_MOST_PRINTED_COLUMNS))

    def _latex_panel(self) -> str:
        head, body = [r"\toprule"], []
        if self.groups:
            spans, rules, first = [], "", 1
            for name, span in self.groups:
                spans.append(rf"\multicolumn{{{span}}}{{c}}{{{_latex(name)}}}")
                rules += rf"\cmidrule(lr){{{first}-{first + span - 1}}}" if name else ""
                first += span
            head += [_latex_row(spans), rules]
        head += [_latex_row([_latex(heading.text) for heading in self.headings]), r"\midrule"]
        for row in self.rows:
            styles = [r"{\bfseries\boldmath %s}" if cell.is_key else "%s" for cell in row]
            body.append(_latex_row([s % _latex(c.text) for s, c in zip(styles, row, strict=True)]))
            if any(cell.detail for cell in row):
                body.append(_latex_row([rf"{{\scriptsize {_latex(c.detail)}}}" for c in row]))
        columns = "".join("r" if heading.is_numeric else "l" for heading in self.headings)
        caption, size = (
            rf"\caption{{{_latex(self.caption)}}}",
            r"\footnotesize\setlength{\tabcolsep}{3pt}",
        )
        if len(body) > _MOST_LINES_ON_A_PAGE:
            begin = [r"% Needs booktabs and longtable.", r"\begingroup" + size]
            begin += [rf"\begin{{longtable}}{{{columns}}}", *head, r"\endhead"]
            end = [caption, r"\end{longtable}", r"\endgroup"]
        else:
            begin = [r"% Needs booktabs.", r"\begin{table}", r"\centering" + size]
            begin += [rf"\begin{{tabular}}{{{columns}}}", *head]
            end = [r"\end{tabular}", caption, r"\end{table}"]
        return "\n".join([*begin, *body, r"\bottomrule", *end, ""])


def _markdown_cell(cell: Cell) -> str:
    text = f"**{for_markdown(cell.text)}**" if cell.is_key else for_markdown(cell.text)
    return f"{text} ({for_markdown(cell.detail)})" if cell.detail else text


def _terminal_cell(cell: Cell) -> Text:
    text = Text(cell.text, style="bold" if cell.is_key else "")
    return Text.assemble(text, (f"\n{cell.detail}", "dim")) if cell.detail else text


def _latex(text: str) -> str:
    return for_latex(text).translate(_LATEX_SIGNS)


def _latex_row(cells: list[str]) -> str:
    return " & ".join(cells) + r" \\"
