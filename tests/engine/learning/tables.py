"""Small generated tables, and short ways to learn from them."""

import numpy as np

from fuzzyloom.data.dataset import prepare
from fuzzyloom.data.table import Column, Kind
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.learning.settings import FcmSettings, Fixed, GaSettings, LearnSettings, Method

QUICK = GaSettings(population=12, generations=5)


def column(name, values):
    if np.asarray(values).dtype.kind != "U":
        return Column(name, Kind.NUMBER, np.asarray(values, dtype=float))
    labels, codes = np.unique(values, return_inverse=True)
    return Column(name, Kind.CATEGORY, codes.astype(np.int32), tuple(labels.tolist()))


def dataset_of(*columns):
    """The columns are named x0, x1 and so on, and the last is the target."""
    *inputs, target = (column(f"x{at}", values) for at, values in enumerate(columns))
    return prepare(inputs, target, np.arange(len(target.values)))


def wave(rows=300, inputs=3, seed=0):
    """Columns in which only the first two inputs matter."""
    rng = np.random.default_rng(seed)
    x = rng.random((inputs, rows))
    return [*x, np.sin(4 * x[0]) + x[1] + rng.normal(0, 0.05, rows)]


def quick(max_rules=None, seed=0, ga=QUICK, **fcm):
    return LearnSettings(method=Method.FCM_GA, max_rules=max_rules, seed=seed, ga=ga, fcm=FcmSettings(**fcm))


def all_fixed(clusters, fuzziness, **others):
    pairs = enumerate(zip(clusters, fuzziness, strict=True))
    return quick(fixed=tuple(Fixed(name=f"x{at}", clusters=c, fuzziness=m) for at, (c, m) in pairs), **others)


def answers(system, dataset):
    return Predictor(system).run(dataset.x).values[:, 0]


def rmse(system, dataset):
    return np.sqrt(np.mean((answers(system, dataset) - dataset.y) ** 2))


def peaks(variable):
    return np.array([variable.peak(word) for word in variable.sets])
