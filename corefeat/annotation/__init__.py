"""Lemmas, tags, dependencies and names from spaCy, which is imported only when a model loads."""

from corefeat.annotation.drafting import Drafted, draft_of
from corefeat.annotation.layers import LAYERS
from corefeat.annotation.loading import load_pipeline
from corefeat.annotation.pipeline import Pipeline

__all__ = ["LAYERS", "Drafted", "Pipeline", "draft_of", "load_pipeline"]
