"""A figure, as SVG and PDF whose text stays text. The same data gives the same bytes."""

import warnings
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from threading import Lock
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from matplotlib.figure import Figure as Canvas

_STYLE: Any = {
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlesize": "medium",
    "figure.figsize": (7, 3.2),
    "font.size": 8.5,
    "legend.frameon": False,
    "pdf.fonttype": 42,  # publishers refuse the default, Type 3
    "svg.fonttype": "none",
    "svg.hashsalt": "corefeat",
    "text.parse_math": False,
}
_STYLING = Lock()
"""A style holds for the whole process, so only one thread draws at a time."""
_NO_METADATA = {"svg": ["Date", "Creator", "Format", "Type"], "pdf": ["CreationDate"]}


@dataclass(frozen=True)
class Figure:
    name: str
    caption: str
    draw: "Callable[[Canvas], None]"
    """Drawing waits until a page is wanted, since matplotlib is slow to load."""

    @cached_property
    def svg(self) -> str:
        svg = self._render("svg").decode()
        return svg[svg.index("<svg") :]

    @property
    def pdf(self) -> bytes:
        return self._render("pdf")

    @cached_property
    def _canvas(self) -> "Canvas":
        from matplotlib.figure import Figure as Canvas

        self.draw(canvas := Canvas())
        return canvas

    def _render(self, kind: str) -> bytes:
        import matplotlib.style

        buffer, metadata = BytesIO(), dict.fromkeys(_NO_METADATA[kind])
        with _STYLING, matplotlib.style.context(["default", _STYLE]), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph")  # on the page, the viewer's fonts draw it
            self._canvas.savefig(buffer, format=kind, metadata=metadata)
            self._canvas.set_layout_engine(None)  # laid out once, both files are alike
        return buffer.getvalue()
