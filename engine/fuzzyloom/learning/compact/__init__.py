"""A few rules grown one at a time: formulas, single values or classes. See docs/methods/compact.md."""

from fuzzyloom.learning.compact.learner import grow

__all__ = ["grow"]
