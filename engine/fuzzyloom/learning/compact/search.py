"""Estimating what each split of a rule would gain, without fitting all the rules again."""

from collections.abc import Iterator

import numpy as np

from fuzzyloom.arrays import Floats
from fuzzyloom.learning.compact.fitting import Fit
from fuzzyloom.learning.compact.ramps import (
    Room,
    given_splits,
    group_splits,
    narrows,
    open_inputs,
    ramp_splits,
)
from fuzzyloom.learning.compact.tree import Extent, Split
from fuzzyloom.learning.scaling import design_of

_INPUTS_AT_ONCE = 32
_BEST_OF_A_BATCH = 30
_MOST_ROWS = 1000
_LEAST_SUPPORT = 4.0  # rows on each side of a split
_DRAWS = 200
_PLACES = [4, 50, 100, 150, 195]  # among the draws, in order: the quantiles at which new peaks may start


class RuleSearch:
    """Scores splits of one rule by the evidence that their new columns gain on the residuals."""

    def __init__(self, fit: Fit, rule: int, rooms: list[Room]) -> None:
        self._fit, self._rule, self._rooms = fit, rule, rooms
        firing = np.flatnonzero(fit.strengths[rule] > 0.02)
        rows = firing[:_MOST_ROWS]  # the rows are in random order
        self._share = len(rows) / max(len(firing), 1)
        self._x, self._strengths = fit.rows.x.take(rows, axis=1), fit.strengths[rule, rows]
        self._residuals = fit.residuals.take(rows, axis=1)
        self._own = fit.features.take(rows, axis=1) * self._strengths
        self._products = design_of(self._own, self._own)
        # What the present rules can explain is no gain. With formulas, the rule's own stands for them all.
        self._present = self._own if len(self._own) > 1 else fit.strengths.take(rows, axis=1)
        self._cross = self._products if len(self._own) > 1 else design_of(self._own, self._present)
        gram = self._present @ self._present.T
        self._inverse = np.linalg.inv(gram + (fit.prior.noise + 1e-9 * gram.trace()) * np.eye(len(gram)))
        self._residuals = self._residuals - self._residuals @ self._present.T @ self._inverse @ self._present

    def batches(self) -> Iterator[list[tuple[float, Split]]]:
        """Gains and splits, a few inputs at a time: the best of each kind on each input."""
        if not len(self._strengths):
            return
        columns = open_inputs(self._fit.tree, self._rule, len(self._rooms))
        for start in range(0, len(columns), _INPUTS_AT_ONCE):
            splits = self._splits(columns[start : start + _INPUTS_AT_ONCE])
            if not splits:
                continue
            gains = self._gains(self._uppers(splits))
            best: dict[tuple[int, bool], tuple[float, Split]] = {}
            for at in np.argsort(-gains, kind="stable")[
                : min(np.isfinite(gains).sum(), _BEST_OF_A_BATCH)
            ].tolist():
                kind = splits[at].input, narrows(self._fit.tree, splits[at])
                best.setdefault(kind, (float(gains[at]), splits[at]))
            yield list(best.values())

    def _splits(self, columns: list[int]) -> list[Split]:
        tree, rule = self._fit.tree, self._rule
        # Rows drawn evenly by strength give the rule's quantiles on every input with one small sort.
        total = self._strengths.cumsum()
        drawn = total.searchsorted((np.arange(_DRAWS) + 0.5) / _DRAWS * total[-1])
        places = np.sort(self._x[columns][:, drawn], axis=1)[:, _PLACES]
        splits: list[Split] = []
        for column, quantiles in zip(columns, places.tolist(), strict=True):
            room = self._rooms[column]
            if room.words:
                splits += group_splits(rule, column, self._ranked_words(column))
                continue
            if room.given is not None:
                splits += given_splits(tree, rule, column, room.given)
                continue
            if quantiles[0] == quantiles[-1]:  # nearly constant, but the few other rows may matter
                quantiles = [float(self._x[column].min()), quantiles[0], float(self._x[column].max())]
            splits += ramp_splits(tree, rule, column, quantiles, room.gap)
        return splits

    def _ranked_words(self, column: int) -> list[int]:
        """The rule's words of a category, by mean residual along the direction in which they differ most."""
        count, words = self._rooms[column].words, self._x[column].astype(np.intp)
        sums = np.array([np.bincount(words, line * self._strengths, count) for line in self._residuals])
        means = sums / (np.bincount(words, self._strengths**2, count) + 1)
        scores = np.linalg.svd(sums, full_matrices=False)[0][:, 0] @ means
        admitted = self._fit.tree.extents[self._rule].get(column, Extent()).words(count)
        return sorted(admitted, key=scores.__getitem__)

    def _uppers(self, splits: list[Split]) -> Floats:
        """`Split.upper` of them all at once."""
        _, columns, lows, highs, groups = zip(*splits, strict=True)
        low, width = np.array(lows)[:, None], np.subtract(highs, lows)[:, None]
        uppers: Floats = self._x[list(columns)]
        uppers -= low
        uppers *= 1 / np.where(width > 0, width, 1)
        uppers.clip(0, 1, out=uppers)
        for at, words in enumerate(groups):
            if words:
                uppers[at] = splits[at].upper(self._x)
        return uppers

    def _gains(self, uppers: Floats) -> Floats:
        prior, count, size = self._fit.prior, len(uppers), len(self._own)
        support, total = uppers @ self._strengths, self._strengths.sum()
        least = min(_LEAST_SUPPORT, len(self._fit.rows) / 10)
        cross = (uppers @ self._cross.T).reshape(count, size, -1)
        moments = (uppers @ design_of(self._own, self._residuals).T).reshape(count, size, -1)
        uppers *= uppers
        gram = (uppers @ self._products.T).reshape(count, size, size)
        gram -= cross @ self._inverse @ cross.transpose(0, 2, 1)
        gram += np.diag(prior.noise / prior.steps)
        drop = (np.linalg.solve(gram, moments) * moments).sum(axis=(1, 2))
        complexity = np.linalg.slogdet(gram)[1] - np.log(prior.noise / prior.steps).sum()
        gains = (drop - prior.noise * len(self._residuals) * complexity) / self._share
        return np.where(np.minimum(support, total - support) >= least, gains, -np.inf)
