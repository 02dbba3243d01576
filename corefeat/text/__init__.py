"""Plain text: reading it, parsing it in pieces, and chains by character offsets.

spaCy imports `component` whenever it makes a pipeline, so nothing is imported here.
"""
