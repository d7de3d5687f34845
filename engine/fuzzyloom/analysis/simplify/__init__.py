"""Shortening a system while its error stays within a tolerance."""

from fuzzyloom.analysis.simplify.search import Simplified, simplify

__all__ = ["Simplified", "simplify"]
