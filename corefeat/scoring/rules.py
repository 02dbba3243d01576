"""The choices that decide which mentions count, and which of them match."""

from typing import NamedTuple

from corefeat.errors import choose

MATCHES = ("exact", "partial", "head")
ZEROS = ("verb", "linear", "dependent", "ignore")


class Rules(NamedTuple):
    match: str
    zeros: str
    singletons: bool
    corefud: bool = False
    """As in CorefUD's scorer, a mention that declares no head has its first word as head."""

    def but(self, match: str | None, zeros: str | None, singletons: bool | None) -> "Rules":
        """With the choices that the user made."""
        return Rules(
            self.match if match is None else choose("way to match", match, MATCHES),
            self.zeros if zeros is None else choose("treatment of zeros", zeros, ZEROS),
            self.singletons if singletons is None else singletons,
            self.corefud,
        )

    @property
    def are_corefud(self) -> bool:
        """Whether they ask for a way of matching that only CorefUD's scorer defines."""
        return self.corefud or self.match != "exact" or self.zeros == "dependent"


REFERENCE = Rules("exact", "verb", singletons=True)
SHARED_TASK = Rules("head", "dependent", singletons=False, corefud=True)
