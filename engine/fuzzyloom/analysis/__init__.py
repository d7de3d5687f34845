"""Measuring and checking a system."""
