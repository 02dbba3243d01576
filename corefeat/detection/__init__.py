"""Predicted mentions: candidates from the parse, and a learned filter."""
