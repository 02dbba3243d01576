"""Features beyond the paper's 47, one module a group. Importing a module registers it."""

# isort: off
from corefeat.features.extended import strings, form, dialogue, binding, salience, context

__all__ = ["binding", "context", "dialogue", "form", "salience", "strings"]
