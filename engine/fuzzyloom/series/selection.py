"""Stepwise least squares: the few columns that pay for themselves."""

from collections.abc import Sequence

import numpy as np

from fuzzyloom.arrays import Floats, Indices

LAG, DRIVER, WAVE = range(3)  # the kinds of column
_LIMITS = (8, 6, 24)
_WAVE_COST = 3.5


class Selection:
    """Columns are added greedily, cut back to the best score, and then dropped while that improves it.

    The score is Schwarz's criterion, with a little more to pay for each column since many are tried.
    Waves pay together to come in, and little each after that, since a real season needs most of them.
    `floor` is the least variance that counts as error, so that rounding cannot decide between exact fits.
    """

    def __init__(self, x: Floats, y: Floats, forced: Sequence[int], kinds: Indices, floor: float) -> None:
        rows, self._floor, self._is_wave = len(y), floor, kinds == WAVE
        both = np.column_stack([x, y])
        known = ~np.isnan(both)
        both = np.where(known, both - np.nansum(both, axis=0) / known.sum(axis=0).clip(1), 0)
        self._sizes = np.sqrt((both**2).mean(axis=0))
        self._sizes[self._sizes == 0] = 1
        both /= self._sizes
        self._gram, self._rows = both.T @ both / rows + 1e-13 * np.eye(both.shape[1]), rows
        path = [list(forced)]
        while len(chosen := path[-1]) < rows * 2 // 5:
            left = self._left(chosen)
            room = np.bincount(kinds[chosen], minlength=len(_LIMITS)) < _LIMITS
            fresh = left.diagonal()[:-1]
            gains = np.where(room[kinds] & (fresh > 1e-9), left[-1, :-1] ** 2 / fresh.clip(1e-9), 0)
            if gains.max() <= 0:
                break
            path.append([*chosen, int(gains.argmax())])
        best = min(path, key=self._score)
        while True:
            fewer = [[at for at in best if at != gone] for gone in best if gone not in forced]
            fewer.append([at for at in best if not self._is_wave[at]])
            if (better := min([best, *fewer], key=self._score)) is best:
                break
            best = better
        self.chosen, self.score = sorted(best), self._score(best)

    def slopes(self) -> dict[int, float]:
        chosen = self.chosen
        slopes = np.linalg.solve(self._gram[np.ix_(chosen, chosen)], self._gram[chosen, -1])
        return dict(zip(chosen, (slopes * self._sizes[-1] / self._sizes[chosen]).tolist(), strict=True))

    def _left(self, chosen: list[int]) -> Floats:
        """The covariances that the chosen columns leave unexplained."""
        cross = self._gram[chosen]
        return np.asarray(self._gram - cross.T @ np.linalg.solve(cross[:, chosen], cross))

    def _score(self, chosen: list[int]) -> float:
        cross = self._gram[chosen, -1]
        share = self._gram[-1, -1] - cross @ np.linalg.solve(self._gram[np.ix_(chosen, chosen)], cross)
        variance = max(share * self._sizes[-1] ** 2, self._floor)
        waves, cost = int(self._is_wave[chosen].sum()), np.log(self._rows) + 2
        for_waves = cost + self._is_wave.sum() / 2 + waves * _WAVE_COST if waves else 0
        return float(self._rows * np.log(variance) + (len(chosen) - waves) * cost + for_waves)
