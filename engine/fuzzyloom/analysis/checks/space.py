"""The input space, cut wherever a condition starts or stops being true.

Each input becomes a row of pieces: the cuts themselves, and the open stretches between them. Whether a
condition holds at all is the same throughout a piece, so one value stands for it, however thin it is.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from fuzzyloom.analysis.checks.report import CHECKING
from fuzzyloom.analysis.sample import Sample
from fuzzyloom.arrays import Floats, Indices, Mask
from fuzzyloom.inference.firing import Premises, truth
from fuzzyloom.inference.grades import alpha_cut, grade
from fuzzyloom.inference.inputs import admit
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.inference.type2 import lower_grade
from fuzzyloom.model.kinds import as_type_1
from fuzzyloom.model.rules import Condition
from fuzzyloom.model.sentences import Sentences
from fuzzyloom.model.sets import HALVES, NO_FOOTPRINT, STRAIGHT, Shape
from fuzzyloom.model.variables import Variable
from fuzzyloom.progress import Monitor

WEAK = 0.01
# These never fall to zero.
TAILED = frozenset({Shape.GAUSSIAN, Shape.BELL, Shape.SIGMOID, *HALVES} - {Shape.PI})
_MOST_CUTS = 600
_ROUNDING = 1e-12


class Axis:
    """One input in pieces. In its tables, line 0 is "any value" and `conditions` follow."""

    def __init__(
        self, variable: Variable, conditions: Sequence[Condition], is_interval: bool = False
    ) -> None:
        self.variable, self.conditions = variable, conditions
        self._banded = is_interval and any(word.footprint != NO_FOOTPRINT for word in variable.sets)
        self.words = {word.id: word for word in variable.sets}
        self.exact = True
        if variable.is_category:
            self.values = self.cuts = np.arange(len(variable.categories), dtype=np.float64)
            self.shares = np.full(len(self.values), 1 / len(self.values))
        else:
            self.cuts = self._cuts()
            self.values = np.repeat(self.cuts, 2)[:-1]
            self.values[1::2] += np.diff(self.cuts) / 2
            self.shares = np.zeros(len(self.values))
            self.shares[1::2] = np.diff(self.cuts) / variable.span
        self._grades = {word.id: grade(word, self.values) for word in variable.sets}

    def pieces(self, values: Floats) -> Indices:
        """The piece that each value lies in; the nearest for one outside the range."""
        values = values.clip(self.cuts[0], self.cuts[-1])
        after = np.searchsorted(self.cuts, values)
        return after if self.variable.is_category else np.asarray(2 * after - (self.cuts[after] != values))

    def ends(self, stretch: Mask) -> tuple[float, float]:
        first, last = np.flatnonzero(stretch)[[0, -1]]
        return float(self.cuts[first // 2]), float(self.cuts[(last + 1) // 2])

    @cached_property
    def peaks(self) -> Indices:
        """The piece that stands for each word."""
        variable = self.variable
        values = [w.parameters[0] if variable.is_category else variable.peak(w) for w in variable.sets]
        return self.pieces(np.array(values, dtype=np.float64))

    def has_tail(self, condition: Condition) -> bool:
        return any(self.words[word].shape in TAILED for word in condition.words)

    def holds(self, condition: Condition, weak: bool) -> Mask:
        """Where the condition is true at all. With `weak`, the faint tails of curves do not count."""
        degree = self._truth(condition)
        if self.has_tail(condition) and weak:
            return degree > WEAK
        if self.has_tail(condition) and not condition.negated:
            return np.ones(len(degree), dtype=np.bool_)
        return degree > (_ROUNDING if condition.negated and len(condition.words) > 1 else 0.0)

    def supports(self, weak: bool) -> Mask:
        return self._table([self.holds(condition, weak) for condition in self.conditions])

    @cached_property
    def cores(self) -> Mask:
        """Where each condition is fully true, apart from the bare edges at which neighbours touch."""
        inside = self.shares > 0
        inside[self.peaks] = True
        # Curves only approach 0 and 1.
        lines = [self._truth(c) >= 1 - (2 * WEAK if self._nears(c) else _ROUNDING) for c in self.conditions]
        return self._table(lines) & inside

    def _nears(self, condition: Condition) -> bool:
        shapes = {self.words[word].shape for word in condition.words}
        return bool(shapes & TAILED) if condition.negated else Shape.SIGMOID in shapes

    def _table(self, lines: list[Mask]) -> Mask:
        return np.array([np.ones(len(self.values), dtype=np.bool_), *lines])

    def _truth(self, condition: Condition) -> Floats:
        if condition.negated and self._banded:  # it can be true wherever the lower sets leave room
            return truth(condition, [lower_grade(self.words[word], self.values) for word in condition.words])
        return truth(condition, [self._grades[word] for word in condition.words])

    def _cuts(self) -> Floats:
        low, high = self.variable.low, self.variable.high
        points = [low, high]
        faint = np.array([WEAK ** (1 / hedge.power) for hedge in {c.hedge for c in self.conditions}])
        for word in self.variable.sets:
            points += self.variable.peak(word), *word.core
            if word.shape in TAILED:
                points += np.concatenate(alpha_cut(word, faint)).tolist()
            else:
                points += word.parameters
        cuts = np.unique(np.clip(points, low, high))
        turns = [self._turns(condition, cuts) for condition in self.conditions if condition.negated]
        cuts = np.unique(np.concatenate([cuts, *turns]))
        if len(cuts) > _MOST_CUTS:
            self.exact = False
            cuts = cuts[np.linspace(0, len(cuts) - 1, _MOST_CUTS).astype(np.intp)]
        return cuts

    def _turns(self, condition: Condition, cuts: Floats) -> Floats:
        """NOT of several words ends where their grades add up to 1, which can be between two corners."""
        words = [self.words[word] for word in condition.words]
        if len(words) == 1:
            return np.empty(0)
        self.exact &= not self._banded and all(word.shape in STRAIGHT for word in words)
        first, second = (
            sum(grade(word, cuts[:-1] + share * np.diff(cuts)) for word in words) for share in (0.25, 0.75)
        )
        rise = np.asarray(second - first)
        along = 0.25 + 0.5 * (1 - first) / np.where(np.abs(rise) > _ROUNDING, rise, np.nan)
        return np.asarray((cuts[:-1] + along * np.diff(cuts))[np.abs(along - 0.5) < 0.5 - 1e-9])


class Space:
    """Each rule that can fire as a box: a line of each axis's tables. An OR rule has one a condition.

    `boxes` is (boxes, inputs), and `owners` gives each box's rule as a position in `predictor.active`.
    """

    def __init__(self, predictor: Predictor, sample: Sample | None, monitor: Monitor) -> None:
        self.predictor, self.system = predictor, predictor.system
        self.sentences = Sentences(self.system)
        premises, inputs = predictor.premises, predictor.inputs
        conditions: list[list[Condition]] = [[] for _ in inputs]
        # Two more entries, for the padding of short rules.
        columns, lines = np.zeros((2, len(premises.conditions) + 2), dtype=np.intp)
        for at, condition in enumerate(premises.conditions):
            column = premises.column[condition.input]
            conditions[column].append(condition)
            columns[at], lines[at] = column, len(conditions[column])
        self.axes = []
        for column, variable in enumerate(inputs):
            monitor.checkpoint(column / len(inputs), CHECKING)
            self.axes.append(Axis(variable, conditions[column], self.system.reduction is not None))

        real = lines[premises.slots] > 0
        starts = real & premises.is_or[:, None]
        starts[:, 0] = True
        self.owners: Indices = np.nonzero(starts)[0]
        box = starts.cumsum().reshape(starts.shape) - 1
        self.boxes: Indices = np.zeros((len(self.owners), len(inputs)), dtype=np.intp)
        self.boxes[box[real], columns[premises.slots[real]]] = lines[premises.slots[real]]

        rows = np.empty((0, len(inputs))) if sample is None else sample.x
        self.rows: Floats = admit(inputs, rows, ())[0]  # (inputs, rows)
        self.typical = self.inside(np.array([[variable.fill] for variable in inputs]))[:, 0]

    @cached_property
    def by_sets(self) -> Premises:
        """Strengths before a hedge algebra lifts the faintest grades to the value of its falsest term."""
        if not self.system.algebra:
            return self.predictor.premises
        return Premises(as_type_1(self.system), [self.system.rules[at] for at in self.predictor.active])

    def inside(self, x: Floats) -> Floats:
        """(inputs, rows), held to the ranges."""
        return np.array([line.clip(*axis.cuts[[0, -1]]) for axis, line in zip(self.axes, x, strict=True)])

    def pieces(self, x: Floats) -> Indices:
        return np.array([axis.pieces(values) for axis, values in zip(self.axes, x, strict=True)])

    def point_in(self, region: Sequence[Mask]) -> Floats:
        """A natural point among these pieces: a word's peak, or the usual value of an input that is free."""
        point = self.typical.copy()
        for column, (axis, stretch) in enumerate(zip(self.axes, region, strict=True)):
            peaks = axis.peaks[stretch[axis.peaks]]
            pieces = peaks if len(peaks) else np.flatnonzero(stretch)
            if len(pieces) and not stretch.all():
                point[column] = axis.values[pieces[len(pieces) // 2]]
        return point

    def core_point(self, *boxes: int) -> Floats:
        """A point where these boxes are all fully true, if there is one."""
        lines = self.boxes[list(boxes)].T
        free = [np.ones(len(axis.values), dtype=np.bool_) for axis in self.axes]
        return self.point_in(
            [
                axis.cores[line].all(axis=0) if line.any() else whole
                for axis, line, whole in zip(self.axes, lines, free, strict=True)
            ]
        )

    def random_pieces(self, count: int, by_width: bool) -> Indices:
        """(inputs, count). Without `by_width`, a thin piece is drawn as often as a wide one."""
        random = np.random.default_rng(0)
        return np.array(
            [random.choice(len(a.values), count, p=a.shares if by_width else None) for a in self.axes]
        )

    def values(self, pieces: Indices) -> Floats:
        return np.array([axis.values[line] for axis, line in zip(self.axes, pieces, strict=True)])
