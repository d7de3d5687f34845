"""Plain rules, grown inside the user's words, around the locked rules and along the stated directions."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import numpy as np
from msgspec.structs import replace

from fuzzyloom.analysis.boxes import Boxes, in_order, single_value, speaks_of
from fuzzyloom.arrays import Floats, Indices
from fuzzyloom.data.dataset import Dataset
from fuzzyloom.inference.predictor import Predictor, chunks
from fuzzyloom.learning.compact.fitting import Fit
from fuzzyloom.learning.compact.growth import Guide
from fuzzyloom.learning.compact.learner import Learner, grow
from fuzzyloom.learning.compact.tree import Split, Tree
from fuzzyloom.learning.compact.wording import SLACK, conclusions_of, worded
from fuzzyloom.learning.knowledge.carving import Carving, carve
from fuzzyloom.learning.knowledge.frame import given_inputs, locked_rules
from fuzzyloom.learning.knowledge.values import Values, least_squares_above
from fuzzyloom.learning.scaling import Rows
from fuzzyloom.learning.settings import LearnSettings, Method
from fuzzyloom.learning.trials import Trial
from fuzzyloom.messages import UserError
from fuzzyloom.model.edits import typeable
from fuzzyloom.model.geometry import are_linked
from fuzzyloom.model.knowledge import Knowledge, bounded, directed
from fuzzyloom.model.rules import Conclusion, Formula, Rule
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Variable
from fuzzyloom.progress import Monitor

_ROWS_A_LOCK = 5


@dataclass(frozen=True)
class _Plan:
    """What the learners of all the folds share. `ramps` are in the user's units, by column."""

    knowledge: Knowledge
    signs: dict[int, int]
    ramps: dict[int, list[tuple[float, float]]]
    carving: Carving


def grow_guided(dataset: Dataset, settings: LearnSettings, monitor: Monitor) -> list[Trial]:
    """The dataset must have been `framed`."""
    knowledge, limit = settings.knowledge, settings.max_rules
    signs, given, locked = (
        directed(knowledge, dataset.inputs),
        given_inputs(knowledge),
        locked_rules(knowledge),
    )
    ramps = {at: _ramps(v) for at, v in enumerate(dataset.inputs) if v.id in given and not v.is_category}
    carving = carve(
        dataset.inputs, dataset.output, [r for r in locked if speaks_of(r, dataset.output)], signs
    )
    fewest = len(locked) + len(carving.pieces) - len(carving.covered)
    learner = partial(_Guided, _Plan(knowledge, signs, ramps, carving))
    trials = grow(
        dataset, Method.PLAIN, limit and max(limit - fewest + 1, 1), settings.seed, monitor, learner
    )
    if limit and limit < len(trials[0].system.rules):
        template = (
            "The locked rules and those around them come to {count}. Raise “Most rules”, or unlock some."
        )
        raise UserError.of("too-many-locks", template, count=fewest)
    return trials


def _ramps(variable: Variable) -> list[tuple[float, float]]:
    """Where each word hands over to the next. Growth takes words of any other shape for such ramps."""
    ramps = []
    for left, right in pairwise(in_order(variable)):
        sloping = are_linked(left, right) and left.corners[2] < left.corners[3]
        ramps.append(left.corners[2:] if sloping else (variable.peak(left), variable.peak(right)))
        if variable.peak(left) == variable.peak(right):
            template = "The words {one} and {other} of “{name}” peak at the same value. Move or remove one."
            raise UserError.of("bad-start", template, one=left.label, other=right.label, name=variable.name)
    return ramps


class _Guided(Learner):
    def __init__(
        self,
        plan: _Plan,
        dataset: Dataset,
        training: Indices,
        formulas: bool,
        seed: int,
        check: Callable[[], None],
    ) -> None:
        self._plan, self._dataset = plan, dataset
        super().__init__(dataset, training, formulas, seed, check)

    def guide(self) -> Guide:
        plan = self._plan
        ramps = {
            at: tuple((self._placed(at, low), self._placed(at, high)) for low, high in found)
            for at, found in plan.ramps.items()
        }
        splits = (
            Split(piece, column, *ramps[column][int(upper.argmax()) - 1])
            if column in ramps
            else Split(piece, column, words=tuple(np.flatnonzero(upper).tolist()))
            for piece, column, upper in plan.carving.cuts
        )
        return Guide(Tree(tuple(splits)), frozenset(plan.carving.covered), ramps, self._favour, self._known)

    def _known(self, rows: Rows) -> Rows:
        """With a few made-up rows in the middle of each locked piece, so that growth counts on its value."""
        inputs, output, scale = self._dataset.inputs, self._dataset.output, self.scaling.output
        carving, xs, ys = self._plan.carving, [rows.x], [rows.y]
        for piece, rule in () if output.is_category else carving.covered.items():
            x = rows.x[:, :_ROWS_A_LOCK].copy()
            for at, mask in carving.pieces[piece].items():
                middle = int(np.flatnonzero(mask)[mask.sum() // 2])
                word = in_order(inputs[at])[middle]
                x[at] = middle if inputs[at].is_category else self._placed(at, inputs[at].peak(word))
            xs.append(x)
            ys.append(np.full((1, x.shape[1]), (_typical(output, rule) - scale.mean) / scale.deviation))
        return Rows(np.hstack(xs), np.hstack(ys))

    def _favour(self, fit: Fit, since: int) -> float:
        if not self._plan.signs:
            return 0.0
        gains = (self._for_its_sign(fit, new) for new in range(since, len(fit.tree)))
        return sum(gains) - self._price_of_order(fit)

    def _price_of_order(self, fit: Fit) -> float:
        """The evidence lost in ordering the values. A split can clash with rules far from its own."""
        order, each = fit.tree.order(), np.eye(len(fit.tree))
        system = self._tree_worded(fit, [Formula(self._dataset.output.id, at) for at in range(len(order))])
        lower, upper = np.array(order)[Boxes(system.inputs, system.rules).rising_pairs(self._plan.signs)].T
        best = least_squares_above(
            fit.normal, fit.moments[:, 0], each[upper] - each[lower], np.zeros(len(lower))
        )
        change = fit.weights[:, 0] - (0.0 if best is None else best)
        return float(change @ fit.normal @ change) / fit.prior.noise

    def _for_its_sign(self, fit: Fit, new: int) -> float:
        """The evidence that the split which made rule `new` gains when its sign is known beforehand."""
        sign = self._plan.signs.get(self._dataset.inputs[fit.tree.splits[new - 1].input].id)
        if not sign:
            return 0.0
        contrast = fit.tree.contrasts[new]
        doubt = math.sqrt(2 * fit.prior.noise * contrast @ np.linalg.solve(fit.normal, contrast))
        return 2 * math.log(max(math.erfc(-sign * (contrast @ fit.weights[:, 0]) / doubt), 1e-300))

    def test(self, rows: Indices) -> Iterator[Floats]:
        prediction, seen = Predictor(self.system()).run(self._dataset.x[rows]), self.scaling.output
        answers, squares = prediction.values[:, 0], np.zeros(len(rows))
        for shares in prediction.shares.values():
            squares = ((shares - (self._dataset.y[rows, None] == np.arange(shares.shape[1]))) ** 2).sum(
                axis=1
            )
        # Unless the user gave it, the output's range comes partly from the rows that are being predicted.
        yield np.array(
            [answers if self._plan.knowledge.start else answers.clip(seen.low, seen.high), squares]
        )

    def system(self) -> FuzzySystem:
        output, fit = self._dataset.output, self.best_fit()
        if output.is_category:
            with np.errstate(invalid="ignore"):  # a piece beside a locked rule may hold no row
                return self._worded(fit, conclusions_of(self.draft(fit), self.scaling))
        return self._worded(fit, [Formula(output.id, value) for value in self._values(fit).tolist()])

    def _values(self, fit: Fit) -> Floats:
        """For each rule of the tree. Those inside a locked rule have its value, and pull on the rest."""
        scale, output, covered = self.scaling.output, self._dataset.output, self._plan.carving.covered
        values = np.array(
            [_typical(output, covered[at]) if at in covered else scale.mean for at in range(len(fit.tree))]
        )
        free = [at for at in fit.tree.order() if at not in covered]
        if not free:
            return values
        # The values differ, so that no rules are joined.
        unvalued = self._worded(fit, [Formula(output.id, at) for at in range(len(values))])
        problem = Values(unvalued, len(free), scale, self._plan.signs)
        normal = fit.penalty[np.ix_(free, free)]
        moments = -fit.penalty[free] @ ((values - scale.mean) / scale.deviation)
        for chunk in chunks(len(self.scaling.ordinary), len(values)):
            self._check()
            rows = self.scaling.ordinary[chunk]
            shares, rest = problem.linear(self._dataset.x[rows])
            normal += shares @ shares.T
            moments += shares @ (scale.standard(self._dataset.y[rows]) - rest)
        least, most = self._plan.knowledge.bounds
        reach = np.append(values, [scale.original(end) for end in scale.plausible])
        low, high = np.clip([reach.min(), reach.max()], least, most).tolist()
        solved = problem.solve(normal, moments, (low, high), self._check)
        if problem.provable:  # one grid for all, since rounding each by itself could turn two values round
            solved = solved.round(-math.floor(math.log10(SLACK * fit.prior.noise**0.5 * scale.deviation)))
        else:
            solved = np.array([typeable(output, value) for value in solved.tolist()])
        values[free] = problem.exactly_ordered(solved.clip(least, most)) + 0.0
        return values

    def _tree_worded(self, fit: Fit, conclusions: Sequence[Conclusion | None]) -> FuzzySystem:
        inputs = self._dataset.inputs
        peaks = {
            at: [self._placed(at, inputs[at].peak(word)) for word in inputs[at].sets]
            for at in self._plan.ramps
        }
        return worded(fit.tree, conclusions, self.scaling, fit.prior.noise**0.5, peaks)

    def _worded(self, fit: Fit, conclusions: Sequence[Conclusion]) -> FuzzySystem:
        plan = self._plan
        learned = [None if at in plan.carving.covered else part for at, part in enumerate(conclusions)]
        system = self._tree_worded(fit, learned)
        if start := plan.knowledge.start:
            rules = (*locked_rules(plan.knowledge), *system.rules)
            system = replace(system, rules=rules, disjunction=start.disjunction)
        return bounded(system, plan.knowledge)

    def _placed(self, column: int, value: float) -> float:
        scale = self.scaling.inputs[column]
        return (value - scale.mean) / scale.deviation


def _typical(output: Variable, rule: Rule) -> float:
    part = rule.conclusion(output.id)
    return part.constant if isinstance(part, Formula) else single_value(output, rule)
