"""Measurements, each run as `python -m benchmarks.NAME`. Compare figures only within one run."""
