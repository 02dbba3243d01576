"""What a report holds, and its rendering."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from html import escape
from io import StringIO

from jinja2 import Environment, PackageLoader, StrictUndefined
from rich.console import Console, Group, RenderableType
from rich.text import Text

from corefeat.reports.figures import Figure
from corefeat.reports.tables import Table


@dataclass(frozen=True)
class Section:
    title: str
    text: str = ""
    table: Table | None = None
    figure: Figure | None = None
    widget: Callable[[], str] | None = None
    """Makes HTML with a script of its own, and escapes what it quotes."""


@dataclass(frozen=True)
class Report:
    title: str
    caveat: str = ""
    finding: str = ""
    sections: Sequence[Section] = ()
    """The first one's table is the one that the terminal shows."""
    notes: Sequence[str] = ()
    method: str = ""
    signature: str = ""
    parts: Mapping[str, "Report"] = field(default_factory=dict)
    """The reports that it consists of, by name, if it has no sections of its own."""

    @property
    def caveats(self) -> list[str]:
        """Its own and its parts', once each."""
        return list(dict.fromkeys(filter(None, (r.caveat for r in (self, *self.parts.values())))))

    def html(self) -> str:
        templates = Environment(
            loader=PackageLoader("corefeat.reports"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        return templates.get_template("report.html").render(report=self)

    def fragment(self) -> str:
        """The page for a notebook, in a frame that keeps its styles to itself."""
        style = "width: 100%; height: 42em; border: 0"
        sections = (each for part in (self, *self.parts.values()) for each in part.sections)
        # Even so, the frame has an origin of its own, and cannot reach the notebook.
        allowed = '="allow-scripts"' * any(each.widget for each in sections)
        return f'<iframe sandbox{allowed} style="{style}" srcdoc="{escape(self.html())}"></iframe>'

    def files(self) -> dict[str, str | bytes]:
        """Its tables and figures on their own, by file name."""
        files: dict[str, str | bytes] = {}
        for section in self.sections:
            if table := section.table:
                files |= {f"{table.name}.tex": table.latex(), f"{table.name}.md": table.markdown()}
            if figure := section.figure:
                files |= {f"{figure.name}.svg": figure.svg, f"{figure.name}.pdf": figure.pdf}
        return files

    def __rich__(self) -> RenderableType:
        lines: list[RenderableType] = [Text(self.title, style="bold")]
        lines += [Text(each, style="yellow") for each in self.caveats]
        for part in self.parts.values():
            lines += [Text(f"\n{part.title}", style="bold"), Text(part.finding)]
        lines += [Text(f"\n{self.finding}")] if self.finding else []
        if self.sections and (table := self.sections[0].table):
            lines += [*table.for_terminal(), Text(f"{table.caption}\n", style="dim")]
        return Group(*lines, *(Text(f"• {note}") for note in self.notes))

    def text(self) -> str:
        buffer = StringIO()
        Console(file=buffer, width=88, force_jupyter=False, color_system=None).print(self)
        return buffer.getvalue()
