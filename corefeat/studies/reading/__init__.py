"""Coreference as a predictor of reading times, after Jaffe, Shain and Schuler (2020)."""
