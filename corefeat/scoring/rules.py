"""The choices that decide which mentions count, and which of them match."""

from typing import NamedTuple

from corefeat.errors import choose

MATCHES = ("exact", "partial", "head")
ZEROS = ("linear", "dependent", "ignore")


class Rules(NamedTuple):
    match: str
    zeros: str
    singletons: bool

    def but(self, match: str | None, zeros: str | None, singletons: bool | None) -> "Rules":
        """With the choices that the user made."""
        return Rules(
            self.match if match is None else choose("way to match", match, MATCHES),
            self.zeros if zeros is None else choose("treatment of zeros", zeros, ZEROS),
            self.singletons if singletons is None else singletons,
        )

    @property
    def are_corefud(self) -> bool:
        """Whether they ask for a way of matching that only CorefUD's scorer defines."""
        return self.match != "exact" or self.zeros == "dependent"


REFERENCE = Rules("exact", "linear", singletons=True)
SHARED_TASK = Rules("head", "dependent", singletons=False)
