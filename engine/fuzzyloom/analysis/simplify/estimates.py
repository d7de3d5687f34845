"""A quick guess at what each of thousands of moves would cost. It only decides what is tried first."""

from collections.abc import Callable, Sequence

import numpy as np
from msgspec.structs import replace

from fuzzyloom.analysis.scores import losses
from fuzzyloom.analysis.simplify.judge import ROUNDING, Judge, Trial
from fuzzyloom.analysis.simplify.moves import Move
from fuzzyloom.arrays import Floats, Indices, some_rows
from fuzzyloom.inference.conclusions import Concluder, Fired
from fuzzyloom.inference.firing import Premises
from fuzzyloom.inference.inputs import admit
from fuzzyloom.inference.predictor import chunks, concluder_for, value_of
from fuzzyloom.model.system import Aggregation

_ROWS = 2_000  # or four for each rule, if that is more
_STRONGEST = 24  # rules kept on each row
_PAIRS = 30_000  # of a move and a row; or `_PAIRS_A_MOVE` for each move, if that is more
_PAIRS_A_MOVE = 40
_SURE = 3  # standard errors


class Estimator:
    """Knows the strongest rules on a seeded share of the judged rows."""

    def __init__(self, judge: Judge, trial: Trial, check: Callable[[], None]) -> None:
        self._predictor, self._check = trial.predictor, check
        predictor, count = trial.predictor, len(trial.predictor.active)
        rows = some_rows(len(judge.x), max(_ROWS, 4 * count))
        self._x = admit(predictor.inputs, judge.x[rows], ())[0]
        self._targets, self._values = judge.targets[rows], trial.values[rows]
        depth = min(_STRONGEST, count)
        owners, strengths = np.empty((depth, len(rows)), dtype=np.intp), np.empty((depth, len(rows)))
        # A trace of the typical row gives a centre to the rules that fire on none.
        self.masses: Floats = np.full(count, 1e-9)
        sums = np.outer(self.masses, self._x.mean(axis=1))
        for chunk in chunks(len(rows), count):
            check()
            every = predictor.premises.strengths(self._x[:, chunk])
            owners[:, chunk] = _top(every, depth)
            strengths[:, chunk] = np.take_along_axis(every, owners[:, chunk], axis=0)
            every /= np.maximum(every.sum(axis=0), 1e-300)
            self.masses += every.sum(axis=1)
            sums += every @ self._x[:, chunk].T
        self.centres: Floats = sums / self.masses[:, None]
        used = max(1, int(np.count_nonzero(strengths.any(axis=1))))
        self._owners, self._strengths = owners[:used], strengths[:used]

    @np.errstate(over="ignore", invalid="ignore")
    def costs(self, moves: Sequence[Move]) -> Floats:
        """The rise in each output's mean loss, (moves, outputs). Infinite if a row would lose its rules."""
        predictor = self._predictor
        rules = [predictor.rules[position] for position in predictor.active]
        added = [move.added or replace(rules[move.removed[0]], weight=0.0) for move in moves]
        widest = max(len(move.removed) for move in moves)
        removed = np.array([(move.removed * widest)[:widest] for move in moves]).T
        # Only a maximum can conclude from a few named rules on each row, so it stands in for the sums.
        system = replace(predictor.system, rules=(), aggregation=Aggregation.MAXIMUM)
        tried, rows, strengths, chances = self._pairs(Premises(system, added), removed[0])
        costs = np.zeros((len(moves), len(system.outputs)))
        for column, output in enumerate(system.outputs):
            concluder = concluder_for(system, output, rules + added)
            before, after = np.empty(len(self._values)), np.empty(len(rows))
            for chunk in chunks(len(before), max(len(self._owners), concluder.effort)):
                fired = Fired(self._strengths[:, chunk], self._owners[:, chunk])
                before[chunk] = self._answers(concluder, fired, self._x[:, chunk])
            for chunk in chunks(len(rows), max(len(self._owners), concluder.effort)):
                owners = self._owners.take(rows[chunk], axis=1)
                kept = (owners != removed[:, None, tried[chunk]]).all(axis=0)
                lines = np.vstack([self._strengths.take(rows[chunk], axis=1) * kept, strengths[chunk]])
                fired = Fired(lines, np.vstack([owners, len(rules) + tried[chunk]]))
                after[chunk] = self._answers(concluder, fired, self._x.take(rows[chunk], axis=1))
            before, actual = before[rows], self._targets[rows, column]
            bare = np.isnan(after) & ~np.isnan(before)
            before, after = (np.where(np.isnan(v), self._values[rows, column], v) for v in (before, after))
            before = np.where(np.isnan(before), output.fill, before)
            weights = ~(np.abs(after - before) < ROUNDING * output.span) / chances / len(self._values)
            rises = (losses(output, actual, after) - losses(output, actual, before)) * weights
            rise, doubt = (
                np.bincount(tried, rises, len(moves)),
                np.bincount(tried, rises**2, len(moves)) ** 0.5,
            )
            # Among thousands of moves some look cheap by luck. So a move pays at least for how far it
            # shifts the answers, unless it clearly improves them.
            shift = np.bincount(tried, losses(output, before, after) * weights, len(moves))
            costs[:, column] = np.where(rise < -_SURE * doubt, rise + _SURE * doubt, np.maximum(rise, shift))
            costs[tried[bare], column] = np.inf
        return np.where(np.isnan(costs), np.inf, costs)

    def _pairs(self, added: Premises, removed: Indices) -> tuple[Indices, Indices, Floats, Floats]:
        """Draw moves with rows that they change, more often where they weigh more.

        Gives each pair's move, its row, the added rule's strength there, and its chance of being drawn.
        """
        random, found = np.random.default_rng(0), []
        count = len(self._values)
        pairs_a_row = max(_PAIRS, _PAIRS_A_MOVE * len(removed)) / count
        for chunk in chunks(count, len(removed)):
            self._check()
            x = self._x[:, chunk]
            strengths = added.strengths(x)
            weights = np.maximum(strengths, self._predictor.premises.strengths(x)[removed])
            touched = np.flatnonzero(weights > 1e-4 * self._strengths[0, chunk])
            moves, rows = np.divmod(touched, x.shape[1])
            weights = weights.take(touched)
            weights /= np.maximum(weights, self._strengths[0, chunk][rows])
            wanted = pairs_a_row * x.shape[1]
            chances = np.minimum(weights * (wanted / weights.sum() if len(weights) > wanted else np.inf), 1.0)
            drawn = np.flatnonzero(random.random(len(chances)) < chances)
            found.append(
                (moves[drawn], rows[drawn] + chunk.start, strengths.take(touched[drawn]), chances[drawn])
            )
        moves, rows, strengths, chances = map(np.concatenate, zip(*found, strict=True))
        return moves, rows, strengths, chances

    def _answers(self, concluder: Concluder, fired: Fired, x: Floats) -> Floats:
        self._check()
        return value_of(concluder.output, concluder.conclude(fired, x))


def _top(strengths: Floats, depth: int) -> Indices:
    """The lines of the greatest strengths on each row, greatest first."""
    by_row = np.ascontiguousarray(-strengths.T)
    lines = np.argpartition(by_row, depth - 1, axis=1)[:, :depth]
    order = np.take_along_axis(by_row, lines, axis=1).argsort(axis=1, kind="stable")
    return np.take_along_axis(lines, order, axis=1).T
