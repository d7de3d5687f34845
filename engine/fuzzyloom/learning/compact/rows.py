"""Rows on a common scale, so that nothing learned depends on the user's units."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from fuzzyloom.arrays import Floats, Indices
from fuzzyloom.data.dataset import Dataset

_ROWS_AT_ONCE = 4096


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


@dataclass(frozen=True)
class Scale:
    """Standardises one variable, and holds it to the range that was seen."""

    low: float
    high: float
    mean: float
    deviation: float

    @classmethod
    def of(cls, values: Floats) -> "Scale":
        low, high = float(values.min()), float(values.max())
        if low == high:
            return cls(low, high, low, 1.0)
        shares = (values - low) / (high - low)  # the squares of the values themselves could overflow
        return cls(low, high, low + float(shares.mean()) * (high - low), float(shares.std()) * (high - low))

    def standard(self, values: Floats) -> Floats:
        return (values.clip(self.low, self.high) - self.mean) / self.deviation

    def original(self, value: float) -> float:
        return self.mean + value * self.deviation


class Scaling:
    """The scales of a dataset's variables, taken from its `training` rows alone."""

    def __init__(self, dataset: Dataset, training: Indices) -> None:
        self.dataset = dataset
        self.inputs = [Scale.of(values[training]) for values in dataset.x.T]
        self.output = Scale.of(dataset.y[training])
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
