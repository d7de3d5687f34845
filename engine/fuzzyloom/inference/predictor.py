"""A system prepared once into arrays, then run on chunks of rows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fuzzyloom.arrays import Flags, Floats, Indices, Mask
from fuzzyloom.inference.cells import RuleGrid
from fuzzyloom.inference.conclusions import (
    NEGLIGIBLE,
    Averaging,
    Classes,
    Concluder,
    Fired,
    Sugeno,
    WeightedSum,
)
from fuzzyloom.inference.firing import Premises, nearest
from fuzzyloom.inference.inputs import Flag, admit, encode, is_incomplete
from fuzzyloom.inference.intervals import interval_concluder
from fuzzyloom.inference.mamdani import Mamdani
from fuzzyloom.messages import Message
from fuzzyloom.model.band import Band
from fuzzyloom.model.rules import Rule
from fuzzyloom.model.system import FuzzySystem, Missing, NoRule
from fuzzyloom.model.variables import Defuzzifier, Variable
from fuzzyloom.progress import SILENT, Monitor

_NUMBERS_AT_ONCE = 1 << 16  # keeps each working array in the processor's cache
_PREDICTING = Message.of("predicting", "Predicting")


@dataclass(frozen=True)
class Prediction:
    """`values` is (rows, outputs), with a class as its code.

    `shares` maps the column of each class output to (rows, classes).
    """

    values: Floats
    flags: Flags
    shares: dict[int, Floats]


def chunks(rows: int, lines: int) -> Iterator[slice]:
    """Slices of rows, sized for working arrays of that many lines."""
    step = min(4096, max(32, _NUMBERS_AT_ONCE // max(lines, 1)))
    return (slice(start, start + step) for start in range(0, rows, step))


class Predictor:
    """A fuzzy system that is ready to predict."""

    def __init__(self, system: FuzzySystem, band: Band | None = None) -> None:
        self.system, self.band = system, band
        # Positions in `system.rules` of the rules that can fire.
        self.active = [at for at, rule in enumerate(system.rules) if rule.enabled and rule.weight > 0]
        rules = [system.rules[position] for position in self.active]
        self.premises = Premises(system, rules)
        prepare = interval_concluder if system.reduction else concluder_for
        self.concluders = [prepare(system, output, rules) for output in system.outputs]
        # Ids of the inputs that can change an answer.
        self.used = {condition.input for condition in self.premises.conditions}.union(
            *(concluder.inputs for concluder in self.concluders)
        )
        self._grid = RuleGrid.of(self.premises) if all(c.takes_cells for c in self.concluders) else None
        fired = self._grid.cells_per_row if self._grid else len(self.active)
        self._lines = max(fired, len(system.inputs), *(concluder.effort for concluder in self.concluders))

    def __reduce__(self) -> tuple[type["Predictor"], tuple[FuzzySystem, Band | None]]:
        """Copies and joblib's workers get the system alone, and prepare it again."""
        return Predictor, (self.system, self.band)

    @property
    def inputs(self) -> tuple[Variable, ...]:
        return self.system.inputs

    @property
    def outputs(self) -> tuple[Variable, ...]:
        return self.system.outputs

    @property
    def rules(self) -> tuple[Rule, ...]:
        return self.system.rules

    def predict(self, X: ArrayLike, *, return_flags: bool = False) -> Any:
        """Answers for rows whose columns are in input order: (n,) for one output, (n, k) for several.

        With `return_flags`, also gives each row's `Flag` bits.
        """
        prediction = self.run(encode(self.inputs, X))
        answers = [_decode(*pair) for pair in zip(self.outputs, prediction.values.T, strict=True)]
        values = answers[0] if len(answers) == 1 else np.column_stack(answers)
        return (values, prediction.flags) if return_flags else values

    def predict_band(self, X: ArrayLike) -> tuple[Floats, Floats]:
        """The low and high ends of the approximate 90% band: NaN on flagged rows, or if there is none."""
        return self.limits(self.run(encode(self.inputs, X)))

    def limits(self, prediction: Prediction) -> tuple[Floats, Floats]:
        trusted = (prediction.flags == 0) & (self.band is not None)
        values = np.where(trusted, prediction.values[:, self.system.learned_output], np.nan)
        return self.band.limits(values) if self.band else (values, values)

    @np.errstate(over="ignore", invalid="ignore")
    def run(self, rows: Floats, monitor: Monitor = SILENT) -> Prediction:
        """Predict from encoded (rows, inputs)."""
        results = [np.empty((concluder.lines, len(rows))) for concluder in self.concluders]
        flags = np.empty(len(rows), dtype=np.uint8)
        for chunk in self.chunks(len(rows)):
            monitor.checkpoint(chunk.start / len(rows), _PREDICTING)
            x, flags[chunk] = admit(self.inputs, rows[chunk], self.used)
            fired = self.fire(x)
            for concluder, result in zip(self.concluders, results, strict=True):
                result[:, chunk], unanswered = self.answer(concluder, fired, x)
                flags[chunk] |= unanswered
        values = np.empty((len(rows), len(results)))
        shares = {}
        for column, (output, result) in enumerate(zip(self.outputs, results, strict=True)):
            if self.system.missing is Missing.BLANK:
                result[:, is_incomplete(flags)] = np.nan
            values[:, column] = value_of(output, result)
            if output.is_category:
                shares[column] = result.T
        return Prediction(values, flags, shares)

    @property
    def slowness(self) -> int:
        """1, 4 or 16: by how much live figures thin their rows. Few steps, so that edits rarely change it."""
        return 1 if self._lines <= 400 else 4 if self._lines <= 3000 else 16

    def chunks(self, rows: int) -> Iterator[slice]:
        """Slices of rows, sized for `fire` and `answer`."""
        return chunks(rows, self._lines)

    @np.errstate(over="ignore")
    def fire(self, x: Floats) -> Fired:
        if self._grid is None:
            return Fired(self.premises.strengths(x), None, self.premises.lower_strengths(x))
        return Fired(*self._grid.fire(x))

    @np.errstate(over="ignore", invalid="ignore")
    def answer(self, concluder: Concluder, fired: Fired, x: Floats) -> tuple[Floats, Flags]:
        """One output for admitted inputs, with the no-rule policy applied and flagged."""
        result = concluder.conclude(fired, x)
        flags = np.zeros(x.shape[1], dtype=np.uint8)
        lost = np.flatnonzero(~np.isfinite(result[0]))
        for chunk in chunks(len(lost), len(self.active)):
            rows = lost[chunk]
            result[:, rows], flags[rows] = self._fall_back(
                concluder, x[:, rows], concluder.concludes[:, None]
            )
        return result, flags

    @np.errstate(over="ignore", invalid="ignore")
    def answer_unfired(self, concluder: Concluder, x: Floats, without: Indices) -> Floats:
        """The policy's result on rows that fire nothing, passing over one active rule on each row."""
        allowed = concluder.concludes[:, None] & (np.arange(len(self.active))[:, None] != without)
        return self._fall_back(concluder, x, allowed)[0]

    @np.errstate(over="ignore", invalid="ignore")
    def stand_ins(self, concluder: Concluder, x: Floats) -> Floats:
        """The shares, (active rules, rows), of the rules that answer rows on which `conclude` gives none."""
        allowed = concluder.concludes[:, None]
        shares = np.zeros((len(self.active), x.shape[1]))
        if allowed.any() and self.system.no_rule is NoRule.NEAREST:
            shares = self._nearest(x, allowed)
        if allowed.any() and isinstance(concluder, Averaging):
            ratios = self._ratios(x, allowed)
            ratios[ratios < NEGLIGIBLE] = 0.0
            shares = np.where(np.isnan(ratios), shares, ratios / ratios.sum(axis=0))
        return shares

    def _nearest(self, x: Floats, allowed: Mask) -> Floats:
        return nearest(np.where(allowed, self.premises.distances(x), np.inf))

    def _ratios(self, x: Floats, allowed: Mask) -> Floats:
        """An average needs only ratios of strengths, and logarithms keep those through underflow."""
        logs = np.where(allowed, self.premises.log_strengths(x), -np.inf)
        return np.asarray(np.exp(logs - logs.max(axis=0)))

    def _fall_back(self, concluder: Concluder, x: Floats, allowed: Mask) -> tuple[Floats, Flags]:
        output, policy = concluder.output, self.system.no_rule
        fill = np.arange(concluder.lines) == output.fill if output.is_category else np.array([output.fill])
        result = np.repeat((fill * (np.nan if policy is NoRule.BLANK else 1.0))[:, None], x.shape[1], axis=1)
        unfired = np.ones(x.shape[1], dtype=np.bool_)
        if allowed.any() and policy is NoRule.NEAREST:
            result = concluder.blend(self._nearest(x, allowed), x)
        if allowed.any() and isinstance(concluder, Averaging):
            rescued = concluder.blend(self._ratios(x, allowed), x)
            unfired = ~np.isfinite(rescued[0])
            result = np.where(unfired, result, rescued)
        return result, (unfired * Flag.NO_RULE.value).astype(np.uint8)


def value_of(output: Variable, result: Floats) -> Floats:
    """The answer in a concluder's result: the likeliest class, or the number held to its range."""
    if output.is_category:
        # Of classes that tie, the first wins, whatever rounding the order of the rules has caused.
        likeliest = (result >= result.max(axis=0) - 1e-9).argmax(axis=0)
        return np.where(np.isnan(result[0]), np.nan, likeliest)
    return np.asarray(result[0].clip(output.low, output.high) if output.hold else result[0])


def _decode(output: Variable, values: Floats) -> NDArray[Any]:
    if not output.is_category:
        return values
    return np.array([*output.categories, None], dtype=object)[np.nan_to_num(values, nan=-1).astype(np.intp)]


def concluder_for(system: FuzzySystem, output: Variable, rules: Sequence[Rule]) -> Concluder:
    if output.is_category:
        return Classes(system, output, rules)
    if output.defuzzifier is Defuzzifier.WEIGHTED_AVERAGE:
        return Sugeno(system, output, rules)
    if output.defuzzifier is Defuzzifier.WEIGHTED_SUM:
        return WeightedSum(system, output, rules)
    return Mamdani(system, output, rules)
