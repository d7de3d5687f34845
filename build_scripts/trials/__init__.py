"""Trials of the built .deb. They use the standard library alone, and are too slow for the test suite."""
