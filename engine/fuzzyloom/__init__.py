"""Fuzzyloom: readable fuzzy rules from tables."""
