"""The ranker: boosted trees that choose each mention's antecedent, or none."""
