"""Rows on a common scale, so that nothing learned depends on the user's units."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from fuzzyloom.arrays import Floats, Indices, Mask
from fuzzyloom.data.dataset import Dataset
from fuzzyloom.messages import Message
from fuzzyloom.model.variables import Variable

_ROWS_AT_ONCE = 4096
_MOST_WILD = 0.05


def wild(values: Floats) -> Mask:
    """The one or two values at either end that lie far beyond all the rest, as a typing error does.

    They are too few to learn from, and in least squares would outweigh everything else.
    """
    if len(values) * _MOST_WILD < 1:
        return np.zeros(len(values), dtype=np.bool_)
    low, high = np.partition(values, (2, -3))[[2, -3]].tolist()
    reach = 4 * (high - low) or np.inf
    return np.asarray((values < low - reach) | (values > high + reach))


def left_out(dataset: Dataset) -> tuple[Message, ...]:
    """A note on the rows that the rules do not learn from, if there are any. It names the wildest number."""
    count = int((~_ordinary(dataset, np.arange(len(dataset)), lambda: None)).sum())
    if not count:
        return ()
    found: list[tuple[float, str, float]] = []
    for variable, values in _numbers(dataset):
        odd = wild(values)
        middle, span = float(values[~odd].mean()), float(np.ptp(values[~odd]))
        found += [(abs(value - middle) / span, variable.name, value) for value in values[odd].tolist()]
    _, name, value = max(found)
    template = (
        "“{name}” holds {value}, far beyond its other values: it may be a typing error. "
        "Rows with such a number are left out of learning ({count})."
    )
    return (Message.of("wild-rows", template, name=name, value=value, count=count),)


def _numbers(dataset: Dataset) -> list[tuple[Variable, Floats]]:
    columns = zip((*dataset.inputs, dataset.output), (*dataset.x.T, dataset.y), strict=True)
    return [(variable, values) for variable, values in columns if not variable.is_category]


def _ordinary(dataset: Dataset, rows: Indices, check: Callable[[], None]) -> Mask:
    ordinary = np.ones(len(rows), dtype=np.bool_)
    for _, values in _numbers(dataset):
        check()
        ordinary &= ~wild(values[rows])
    if (~ordinary).mean() > _MOST_WILD:  # so many are the nature of the table
        ordinary[:] = True
    return ordinary


@dataclass(frozen=True, eq=False)
class Rows:
    """`x` is (inputs, rows), with a category as the position of its word.

    `y` is (1, rows) for a number, and for a classifier has a line of 0 and 1 for each class.
    """

    x: Floats
    y: Floats

    def __len__(self) -> int:
        return int(self.x.shape[1])

    def features(self, terms: Indices) -> Floats:
        """What a conclusion multiplies: a line of ones, then the inputs `terms`."""
        return np.concatenate([np.ones((1, len(self))), self.x[terms]])


def design_of(strengths: Floats, features: Floats) -> Floats:
    """A line for each feature of each rule."""
    return (strengths[:, None] * features).reshape(len(strengths) * len(features), features.shape[1])


@dataclass(frozen=True)
class Scale:
    """Standardises one variable, and holds it to the range that was seen."""

    low: float
    high: float
    mean: float
    deviation: float

    @classmethod
    def of(cls, seen: Floats, ordinary: Mask) -> "Scale":
        values = seen[ordinary]
        low, span = float(values.min()), float(np.ptp(values))
        shares = (values - low) / (span or 1.0)  # the squares of the values themselves could overflow
        mean, deviation = low + float(shares.mean()) * span, float(shares.std()) * span
        return cls(float(seen.min()), float(seen.max()), mean, deviation or 1.0)

    @property
    def plausible(self) -> tuple[float, float]:
        """What a rule may conclude, on the standard scale: a little past the range, but no unseen sign."""
        margin = (self.high - self.low) / 4
        low = self.low - margin if self.low < 0 else max(self.low - margin, 0.0)
        high = self.high + margin if self.high > 0 else min(self.high + margin, 0.0)
        return (low - self.mean) / self.deviation, (high - self.mean) / self.deviation

    def standard(self, values: Floats) -> Floats:
        return np.asarray((values.clip(self.low, self.high) - self.mean) / self.deviation)

    def original(self, value: float) -> float:
        return self.mean + value * self.deviation

    def converted(self, value: float, other: "Scale") -> float:
        return (self.mean - other.mean + value * self.deviation) / other.deviation


class Scaling:
    """The scales of a dataset's variables, from its `training` rows alone. `check` may raise to stop.

    `ordinary` is those rows without the few that hold a wild number.
    """

    def __init__(self, dataset: Dataset, training: Indices, check: Callable[[], None]) -> None:
        self.dataset = dataset
        ordinary = _ordinary(dataset, training, check)
        self.ordinary = training[ordinary]
        scales = []
        for values in (*dataset.x.T, dataset.y):
            check()
            scales.append(Scale.of(values[training], ordinary))
        self.inputs, self.output = scales[:-1], scales[-1]
        self._words: dict[int, Floats] = {}
        for column, variable in enumerate(dataset.inputs):
            if variable.is_category:
                self._words[column] = np.zeros(len(variable.categories))
                for position, word in enumerate(variable.sets):
                    self._words[column][np.array(word.parameters, dtype=np.intp)] = position

    def rows(self, chosen: Indices) -> Rows:
        x = np.empty((len(self.inputs), len(chosen)))
        for column, scale in enumerate(self.inputs):
            values, words = self.dataset.x[:, column][chosen], self._words.get(column)
            x[column] = scale.standard(values) if words is None else words[values.astype(np.intp)]
        y, classes = self.dataset.y[chosen][None], len(self.dataset.output.categories)
        return Rows(x, (y == np.arange(classes)[:, None]) * 1.0 if classes else self.output.standard(y))

    def chunks(self, chosen: Indices) -> Iterator[Rows]:
        return (self.rows(chosen[at : at + _ROWS_AT_ONCE]) for at in range(0, len(chosen), _ROWS_AT_ONCE))

    def answers(self, blended: Floats) -> Floats:
        """Values in the user's units, or class codes, from predictions shaped like `Rows.y`."""
        if self.dataset.output.is_category:
            return np.asarray(blended.argmax(axis=0), dtype=np.float64)
        scale = self.output
        return np.asarray((scale.mean + blended[0] * scale.deviation).clip(scale.low, scale.high))
