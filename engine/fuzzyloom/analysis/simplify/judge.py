"""The promises that a simpler system must keep. Every change is run in full against them."""

from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from fuzzyloom.analysis.sample import Sample
from fuzzyloom.analysis.scores import error_of, losses
from fuzzyloom.analysis.spread import spread_rows
from fuzzyloom.arrays import Floats, Mask
from fuzzyloom.inference.firing import Premises
from fuzzyloom.inference.inputs import Flag
from fuzzyloom.inference.predictor import Predictor, chunks
from fuzzyloom.model.kinds import as_type_1
from fuzzyloom.model.system import FuzzySystem, NoRule, TNorm
from fuzzyloom.progress import Monitor

ROUNDING = 1e-9  # of an output's range

_POINTS_WITHOUT_DATA = 4_000
_POINTS_BESIDE_DATA = 1_000
_TILING_POINTS = 200


@dataclass(frozen=True, eq=False)
class Trial:
    """A system, its answers on the judged rows, and each output's mean loss."""

    predictor: Predictor
    values: Floats
    loss: Floats

    @property
    def system(self) -> FuzzySystem:
        return self.predictor.system


class Judge:
    """Holds each output to the sample's answers if it has them, and otherwise to its own first answers."""

    def __init__(self, system: FuzzySystem, sample: Sample | None, tolerance: float) -> None:
        self._outputs, self._shown = system.outputs, sample.output if sample else 0
        spread = spread_rows(system, _POINTS_BESIDE_DATA if sample else _POINTS_WITHOUT_DATA)
        self.x = sample.x if sample else spread
        self._points = np.vstack([self.x, spread]) if sample else spread
        predictor = Predictor(system)
        first = predictor.run(self._points)
        values = first.values[: len(self.x)]
        self.targets = np.where(np.isnan(values), [output.fill for output in self._outputs], values)
        if sample:
            self.targets[:, sample.output] = sample.y
        self.start = Trial(predictor, values, self._loss(values))

        spans = np.array([1.0 if output.is_category else output.span for output in self._outputs])
        errors = tolerance * spans
        if sample:
            errors[sample.output] = (1 + tolerance) * self.error(self.start)
        self.limit = (errors + ROUNDING * spans) ** [1 if v.is_category else 2 for v in self._outputs]

        self._guarded: Mask = (first.flags & Flag.NO_RULE.value) == 0
        # A complete model stays complete, and so does whatever a policy of no answer would leave blank.
        has_gaps = not self._guarded[len(self.x) :].all()
        self.may_open_gaps = has_gaps and system.no_rule is not NoRule.BLANK
        if self.may_open_gaps:
            self._points, self._guarded = self.x, self._guarded[: len(self.x)]
        self._tiling_points = np.ascontiguousarray(spread[:_TILING_POINTS].T)
        self.tiled = {output.id for output in self._outputs if self._tiles(predictor, output.id)}

    def error(self, trial: Trial) -> float:
        return float(error_of(self._outputs[self._shown], trial.loss[self._shown]))

    def admit(self, system: FuzzySystem, limit: Floats, monitor: Monitor) -> Trial | None:
        """The system's trial, if its losses are within `limit` and it covers what it must."""
        predictor = Predictor(system)
        prediction = predictor.run(self._points, monitor)
        values = prediction.values[: len(self.x)]
        loss = self._loss(values)
        if not (loss <= limit).all() or (prediction.flags[self._guarded] & Flag.NO_RULE.value).any():
            return None
        tiles = all(self._tiles(predictor, output) for output in self.tiled)
        return Trial(predictor, values, loss) if tiles else None

    def _loss(self, values: Floats) -> Floats:
        return np.array(
            [losses(*one).mean() for one in zip(self._outputs, self.targets.T, values.T, strict=True)]
        )

    def _tiles(self, predictor: Predictor, output: int) -> bool:
        """Whether the output's rules share out the inputs with no gap or overlap: their products sum to 1."""
        rules = [rule for at in predictor.active if (rule := predictor.rules[at]).conclusion(output)]
        premises = Premises(as_type_1(replace(predictor.system, rules=(), conjunction=TNorm.PRODUCT)), rules)
        return all(
            np.allclose(premises.strengths(self._tiling_points[:, chunk]).sum(axis=0), 1.0)
            for chunk in chunks(_TILING_POINTS, len(rules))
        )
