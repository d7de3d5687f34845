"""A few rules grown one at a time: formulas, single values or classes. See docs/methods/compact.md."""

from fuzzyloom.learning.compact.choice import choose
from fuzzyloom.learning.compact.learner import grow
from fuzzyloom.learning.compact.rows import left_out

__all__ = ["choose", "grow", "left_out"]
