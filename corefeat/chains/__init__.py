"""From links to entities, and the metrics that score entities."""
