"""Resolving a string."""

from dataclasses import dataclass
from html import escape
from typing import TYPE_CHECKING

from corefeat.annotation.loading import PipelineChoice
from corefeat.conversion import html
from corefeat.conversion.tally import Tally
from corefeat.document import Document, Excerpt
from corefeat.errors import CorefeatError
from corefeat.mentions.policies import FROM_SYNTAX
from corefeat.progress import progress, quiet
from corefeat.text.language import opening_of, pipeline_for
from corefeat.text.parsing import Parser

if TYPE_CHECKING:
    from corefeat.resolving.resolver import Resolver

_LONG = 50_000
"""From so many characters on, there is progress to show."""


@dataclass(frozen=True, eq=False)
class ResolvedText:
    text: str
    chains: list[list[Excerpt]]
    """Each entity's mentions, in reading order. A dropped subject is an empty one."""
    document: Document
    """The tokens, the syntax, and the same chains over tokens."""

    def html(self) -> str:
        """A page of the text with its chains in colour."""
        return "".join(html.texts([self.document] if len(self.document.tokens) else [], Tally()))

    def _repr_html_(self) -> str:
        style, page = "width: 100%; height: 30rem; border: 0", escape(self.html())
        return f'<iframe sandbox="allow-scripts" style="{style}" srcdoc="{page}"></iframe>'

    def __repr__(self) -> str:
        lines = (" | ".join(" ".join(m.text.split()) or "∅" for m in each) for each in self.chains)
        return "\n".join(f"{at}. {line}" for at, line in enumerate(lines, 1)) or "No chains."


def require_found_mentions(policy: str) -> None:
    if policy not in FROM_SYNTAX:
        raise CorefeatError(
            f"the {policy} policy takes its mentions from the coreference annotation, which plain "
            "text lacks. Use a model trained with --mentions predicted; or give --mentions np to "
            "take every noun phrase, and expect worse chains"
        )


def resolve_text(
    resolver: "Resolver",
    text: str,
    pipeline: PipelineChoice,
    language: str | None,
    mentions: str | None,
    singletons: bool | None,
) -> ResolvedText:
    if not isinstance(text, str):
        raise TypeError(f"the text must be a string, not {type(text).__name__}")
    require_found_mentions(resolver.policy(mentions))
    chosen = pipeline_for(
        {"the text": opening_of(text)}, pipeline, language, resolver.card.language
    )
    with quiet(len(text) < _LONG):
        with progress("Parsing the text", len(text)) as advance:
            parsed = Parser(chosen).parse(text, "text", advance)
        (document,) = resolver.stream([parsed], mentions=mentions, singletons=singletons)
    assert document.typed
    return ResolvedText(text, document.typed.chains(document.mentions), document)
