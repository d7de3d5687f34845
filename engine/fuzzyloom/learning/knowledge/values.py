"""The values of the unlocked rules: least squares under linear constraints."""

from collections.abc import Callable, Mapping

import numpy as np
from msgspec.structs import replace

from fuzzyloom.analysis.boxes import Boxes, ordered, single_value, tiling
from fuzzyloom.analysis.directions import breaches
from fuzzyloom.arrays import Floats, Indices
from fuzzyloom.inference.conclusions import UNDERFLOW
from fuzzyloom.inference.inputs import admit
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.learning.scaling import Scale
from fuzzyloom.model.rules import Formula
from fuzzyloom.model.system import FuzzySystem

_ROUNDS = 12  # of looking for breaches and forbidding them
_LINES, _WORST_LINES = 1000, 40
_MARGIN = 1e-3  # on the standard scale; it keeps the lines near a forbidden breach from having one


def least_squares_above(normal: Floats, moments: Floats, lines: Floats, limits: Floats) -> Floats | None:
    """The minimum of v'Nv/2 - m'v with `lines @ v >= limits`, or None if no v meets them.

    In coordinates where the cost is a distance, the dual is non-negative least squares (Lawson and Hanson).
    """
    from scipy.optimize import nnls

    size = normal.trace() / len(normal)
    back = np.linalg.inv(np.linalg.cholesky(normal / size)).T
    best = back @ (back.T @ moments) / size
    short = limits - lines @ best
    if (short <= 0).all():
        return np.asarray(best)
    dual, aim = np.vstack([(lines @ back).T, short]), np.append(np.zeros(len(best)), 1.0)
    rest = dual @ nnls(dual, aim, maxiter=50 * max(dual.shape))[0] - aim
    return np.asarray(best - back @ rest[:-1] / rest[-1]) if rest[-1] < -1e-10 else None


class Values:
    """The last `count` rules of a system, whose answer is linear in their values."""

    def __init__(self, system: FuzzySystem, count: int, scale: Scale, signs: Mapping[int, int]) -> None:
        self._system, self._count, self._scale, self._signs = system, count, scale, signs
        output = system.outputs[0]
        self._predictor = Predictor(self._with(np.full(count, scale.mean)))
        rules = [system.rules[at] for at in self._predictor.active]
        self.provable = not signs or tiling(system, output) is not None
        # Where rules overlap, their order is only a first guess, and sampling sees to the locked ones.
        rules = rules if signs and self.provable else rules[-count:]
        self._pinned = np.array([single_value(output, rule) for rule in rules[:-count]])
        pairs = Boxes(system.inputs, rules).rising_pairs(signs)
        self._pairs: Indices = pairs[pairs.max(axis=1, initial=-1) >= len(self._pinned)]

    def linear(self, rows: Floats) -> tuple[Floats, Floats]:
        """On the standard scale, the answers are `values @ shares + rest`."""
        predictor, concluder = self._predictor, self._predictor.concluders[0]
        x = admit(predictor.inputs, rows, ())[0]
        strengths = predictor.premises.strengths(x)
        if (lost := strengths.sum(axis=0) <= UNDERFLOW).any():
            strengths[:, lost] = predictor.stand_ins(concluder, x[:, lost])
        shares = strengths / strengths.sum(axis=0)
        return shares[-self._count :], self._standard(concluder.blend(shares, x)[0])

    def solve(
        self, normal: Floats, moments: Floats, bounds: tuple[float, float], check: Callable[[], None]
    ) -> Floats:
        """Values in the user's units. A direction that the locked rules make impossible is left unmet."""
        each, (low, high) = np.eye(len(self._pinned) + self._count), self._standard(np.array(bounds))
        steps = each[self._pairs[:, 1]] - each[self._pairs[:, 0]]
        own = np.eye(self._count)
        lines = np.vstack([own, -own, steps[:, -self._count :]])
        limits = np.concatenate(
            [np.repeat([low, -high], self._count), -steps[:, : -self._count] @ self._standard(self._pinned)]
        )
        values = np.full(self._count, self._scale.mean)
        for seed in range(_ROUNDS):
            check()
            solved = least_squares_above(normal, moments, lines, limits)
            if solved is None:
                break
            values = self._scale.mean + solved * self._scale.deviation
            more, needed = self._forbidden(values, seed)
            if not len(more):
                break
            lines, limits = np.vstack([lines, more]), np.append(limits, needed)
        return values

    def exactly_ordered(self, values: Floats) -> Floats:
        """Without the small faults that solving and rounding leave."""
        pinned = np.arange(len(self._pinned) + self._count) < len(self._pinned)
        return ordered(np.append(self._pinned, values), self._pairs, pinned)[-self._count :]

    def _forbidden(self, values: Floats, seed: int) -> tuple[Floats, Floats]:
        """Constraints against the worst breaches that sampling finds."""
        if self.provable:
            return np.empty((0, self._count)), np.empty(0)
        predictor = Predictor(self._with(values))
        found = [breaches(predictor, 0, direction, _LINES, seed + 1) for direction in self._signs.items()]
        before = np.vstack([each.before[:_WORST_LINES] for each in found])
        after = np.vstack([each.after[:_WORST_LINES] for each in found])
        if not len(before):
            return np.empty((0, self._count)), np.empty(0)
        (shares, rest), (later_shares, later_rest) = self.linear(before), self.linear(after)
        lines = (later_shares - shares).T
        return lines, rest - later_rest + _MARGIN * np.abs(lines).sum(axis=1)

    def _standard(self, values: Floats) -> Floats:
        return (values - self._scale.mean) / self._scale.deviation

    def _with(self, values: Floats) -> FuzzySystem:
        rules, output = self._system.rules, self._system.outputs[0].id
        valued = (
            replace(rule, conclusions=(Formula(output, value),))
            for rule, value in zip(rules[-self._count :], values.tolist(), strict=True)
        )
        return replace(self._system, rules=(*rules[: -self._count], *valued))
