"""Type-2 systems: FCM + GA, then a second search that keeps its words and rules and tunes their grades."""

from fuzzyloom.learning.type2.learner import learn

__all__ = ["learn"]
