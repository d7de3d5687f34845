"""A series as it looked from many origins at once. Nothing after an origin can be read through it."""

import numpy as np

from fuzzyloom.arrays import Floats, Indices
from fuzzyloom.series.forecaster import Transform


class Past:
    """Offset 0 is each origin, and offsets above 0 are the forecasts added since.

    A gap is bridged by a straight line if its far side was known at the origin, and else held level.
    Only a column that is `known_ahead` gives its real values after the origin.
    """

    def __init__(
        self, values: Floats, origins: Indices, transform: Transform, known_ahead: bool = False
    ) -> None:
        self._origins, self._earlier, self._known_ahead = origins, transform.earlier, known_ahead
        self._forecasts: list[Floats] = []
        # A blank at each end stands for every position outside the series.
        values = np.concatenate([[np.nan], values, [np.nan]])
        places, self._blank = np.arange(len(values)), np.isnan(values)
        self._next = np.minimum.accumulate(np.where(self._blank, len(values), places)[::-1])[::-1]
        self._held = values[np.maximum.accumulate(np.where(self._blank, 0, places))]
        self._bridged = self._held
        if self._blank[1:-1].any() and not self._blank.all():
            self._bridged = np.interp(places, places[~self._blank], values[~self._blank], left=np.nan)

    def value(self, offset: int) -> Floats:
        if offset > 0 and not self._known_ahead:
            return self._forecasts[offset - 1]
        places = self._places(offset)
        return np.where(self._next[places] <= self._origins + 1, self._bridged[places], self._held[places])

    def is_gap(self, offset: int) -> Floats:
        return self._blank[self._places(offset)] * 1.0

    def base(self, offset: int) -> Floats:
        """What the differences take from the value at that offset."""
        parts = (sign * self.value(offset - lag) for lag, sign in self._earlier)
        return sum(parts, np.zeros(len(self._origins)))

    def change(self, offset: int) -> Floats:
        return self.value(offset) - self.base(offset)

    def add(self, forecast: Floats) -> None:
        self._forecasts.append(forecast)

    def _places(self, offset: int) -> Indices:
        return np.clip(self._origins + offset + 1, 0, len(self._held) - 1)
