"""A resolver that is trained once, saved as one file, and applied to other documents."""
