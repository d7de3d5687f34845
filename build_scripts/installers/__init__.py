"""Wrap the bundle for each system."""
