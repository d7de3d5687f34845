"""FCM + GA: a Mamdani system whose words come from fuzzy c-means, with c and m found by a genetic search."""

from fuzzyloom.learning.fcm_ga.learner import learn

__all__ = ["learn"]
