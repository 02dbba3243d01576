"""Scoring a response's chains against a key's."""

from corefeat.scoring.result import ChainScores
from corefeat.scoring.scorer import score

__all__ = ["ChainScores", "score"]
