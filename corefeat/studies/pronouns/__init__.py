"""The function of singular neuter pronouns, after Navarretta (2009)."""
