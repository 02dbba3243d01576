"""Studies that are built on the workbench."""
