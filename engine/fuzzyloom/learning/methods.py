"""The table of learning methods."""

from collections.abc import Callable

from threadpoolctl import threadpool_limits

from fuzzyloom.data.dataset import Dataset
from fuzzyloom.learning import fcm_ga
from fuzzyloom.learning.learned import Learned
from fuzzyloom.learning.settings import LearnSettings, Method
from fuzzyloom.progress import SILENT, Monitor

METHODS: dict[Method, Callable[[Dataset, LearnSettings, Monitor], Learned]] = {
    Method.FCM_GA: fcm_ga.learn,
}


def learn(dataset: Dataset, settings: LearnSettings, monitor: Monitor = SILENT) -> Learned:
    # Threaded sums round differently on different machines, and gain nothing on arrays this small.
    with threadpool_limits(1):
        return METHODS[settings.method](dataset, settings, monitor)
