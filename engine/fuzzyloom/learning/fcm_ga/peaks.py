"""Tuning the peaks of the words by damped least squares (Levenberg-Marquardt)."""

from collections.abc import Callable, Container
from dataclasses import replace

import numpy as np

from fuzzyloom.arrays import Floats
from fuzzyloom.learning.fcm_ga.fit import Rows, Truths, heights_of, strength
from fuzzyloom.learning.fcm_ga.partitions import Partition
from fuzzyloom.learning.fcm_ga.rulebase import ANY, RuleBase

_NUDGE = 0.02  # of a peak's distance from its nearest neighbour
_CLEAR_GAP = 0.06  # of the range


def least_gaps(partition: Partition) -> Floats:
    """How near neighbouring peaks may come and still be distinct words. Crowded data allows nearer ones."""
    return np.minimum(np.diff(partition.knots[1:-1]) / 2, _CLEAR_GAP)


def with_peaks(partition: Partition, peaks: Floats, gaps: Floats) -> Partition:
    """The partition with peaks near these, but in order, `gaps` apart and inside the range."""
    taken = np.append(0.0, gaps.cumsum())
    slack = (peaks - taken).clip(0.0, 1 - taken[-1])
    rising = (np.maximum.accumulate(slack) + np.minimum.accumulate(slack[::-1])[::-1]) / 2
    knots = partition.knots.copy()
    knots[1:-1] = (rising + taken).clip(0.0, 1.0)
    return replace(partition, knots=knots)


class PeakTuner:
    """Moves the peaks of every number variable, except the columns in `frozen`."""

    def __init__(self, start: RuleBase, frozen: Container[int], check: Callable[[], None]) -> None:
        self._check = check
        self._gaps = {
            place: least_gaps(part)
            for place, part in enumerate((*start.inputs, start.target))
            if not part.source.is_category and part.choice.column not in frozen
        }

    def tune(self, rules: RuleBase, rows: Rows, steps: int) -> RuleBase:
        places = [place for place in (*rules.used, len(rules.inputs)) if place in self._gaps]
        damping = 0.03
        misses = _misses(rules, rows)
        for _ in range(steps if places else 0):
            truths = rows.truths(rules)
            slopes = np.vstack([self._slopes(rules, rows, truths, place, misses) for place in places])
            curvature = slopes @ slopes.T
            # The added constant holds still a peak on which few rows depend.
            scale = np.diag(curvature.diagonal() + 0.1 * np.median(curvature.diagonal()) + 1e-9)
            for _ in range(4):
                self._check()
                step = np.asarray(np.linalg.solve(curvature + damping * scale, -slopes @ misses), np.float64)
                moved = self._move(rules, places, step)
                after = _misses(moved, rows)
                if after @ after < misses @ misses:
                    rules, misses, damping = moved, after, damping / 4
                    break
                damping *= 6
            else:
                break
        return rules

    def _move(self, rules: RuleBase, places: list[int], step: Floats) -> RuleBase:
        parts = [*rules.inputs, rules.target]
        shares = np.split(step, np.cumsum([parts[place].size for place in places[:-1]], dtype=np.intp))
        for place, share in zip(places, shares, strict=True):
            parts[place] = with_peaks(parts[place], parts[place].knots[1:-1] + share, self._gaps[place])
        return rules._replace(inputs=tuple(parts[:-1]), target=parts[-1])

    def _slopes(
        self, rules: RuleBase, rows: Rows, truths: list[Truths], place: int, misses: Floats
    ) -> Floats:
        """(peaks, rows): how fast each row's miss grows as each of one variable's peaks moves right."""
        is_target = place == len(rules.inputs)
        part = rules.target if is_target else rules.inputs[place]
        masks = rules.masks.copy()
        named = np.zeros(len(masks), dtype=np.intp) if is_target else masks[:, place].copy()
        masks[:, place : place + 1] = ANY
        # Rules that share a conclusion and their condition on this input move as one.
        rest: dict[tuple[int, int], Floats] = {}
        for key, row in zip(
            zip(named.tolist(), rules.conclusions.tolist(), strict=True), masks.tolist(), strict=True
        ):
            rest[key] = np.maximum(rest.get(key, 0.0), strength(truths, row))
        words, lines = [word for _, word in rest], list(rest.values())
        slopes = np.zeros((part.size, len(rows)))
        gaps = np.diff(part.knots)
        for peak, line in enumerate(slopes, start=1):
            self._check()
            # Towards the wider side, since a peak can stand on its outer foot.
            left, right = gaps[peak - 1], gaps[peak]
            nudge = _NUDGE * (min(left, right) or max(left, right)) * (1 if right >= left else -1)
            knots = part.knots.copy()
            knots[peak] += nudge
            if not is_target:
                moved = Truths(replace(part, knots=knots), rows.values[place])
                lines = [np.minimum(others, moved[mask]) for (mask, _), others in rest.items()]
                knots = rules.target.knots
            change = rows.misses(knots, heights_of(lines, words, rules.target.size)) - misses
            # A row at the edge of what the rules cover jumps, and a jump is no slope.
            line[:] = np.where(np.abs(change) < 5 * _NUDGE, change / nudge, 0.0)
        return slopes


def _misses(rules: RuleBase, rows: Rows) -> Floats:
    truths = rows.truths(rules)
    strengths = [strength(truths, masks) for masks in rules.masks.tolist()]
    return rows.misses(
        rules.target.knots, heights_of(strengths, rules.conclusions.tolist(), rules.target.size)
    )
