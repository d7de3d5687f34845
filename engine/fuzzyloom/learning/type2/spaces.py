"""What the second search may change in each kind of type-2 system, as whole-number genes."""

from abc import ABC, abstractmethod

import numpy as np
from msgspec.structs import replace

from fuzzyloom.arrays import Floats
from fuzzyloom.data.dataset import Dataset
from fuzzyloom.inference.grades import grade
from fuzzyloom.learning.genetic import Gene
from fuzzyloom.model.algebra import Measures
from fuzzyloom.model.kinds import as_hedge, as_interval
from fuzzyloom.model.sets import NO_FOOTPRINT, Footprint, FuzzySet
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Variable

_SYMMETRIC = 4
_LAG_STEP = _HEIGHT_STEP = 0.1
_SPREADS = 2.0  # standard deviations from a cluster's centre to the foot of its lower set


class Space(ABC):
    """`starts` are the values to search from. The first is as near to type-1 as the kind comes."""

    genes: list[Gene]
    starts: list[Floats]

    def __init__(self, base: FuzzySystem) -> None:
        self._base = base
        used = {condition.input for rule in base.rules for condition in rule.conditions}
        tested = [variable for variable in base.inputs if variable.id in used and not variable.is_category]
        self._variables = [*tested, *base.outputs]

    @abstractmethod
    def system(self, values: Floats) -> FuzzySystem: ...

    def _with(self, variables: list[Variable]) -> FuzzySystem:
        changed, base = {variable.id: variable for variable in variables}, self._base
        inputs, outputs = (tuple(changed.get(v.id, v) for v in side) for side in (base.inputs, base.outputs))
        return replace(base, inputs=inputs, outputs=outputs)


class MeasureSpace(Space):
    """Each variable's own measures. The symmetric algebra still picks the terms.

    One algebra for both jobs would only move the steps of a staircase about the type-1 answer.
    """

    def __init__(self, system: FuzzySystem, _: Dataset) -> None:
        super().__init__(as_hedge(system))
        self.genes = [Gene(0, 7)] * (5 * len(self._variables))
        self.starts = [np.full(len(self.genes), float(_SYMMETRIC))]

    def system(self, values: Floats) -> FuzzySystem:
        lines = (values - _SYMMETRIC).reshape(-1, 5)
        return self._with(
            [replace(v, measures=_measures(line)) for v, line in zip(self._variables, lines, strict=True)]
        )


def _measures(steps: Floats) -> Measures:
    weights = 2 ** (steps[1:] / 2)
    return Measures(float(0.5 + 0.1 * steps[0]), *(weights / weights.sum()).tolist())


class FootprintSpace(Space):
    """A height and a lag for each word."""

    def __init__(self, system: FuzzySystem, dataset: Dataset) -> None:
        super().__init__(as_interval(system, NO_FOOTPRINT))
        ids = [variable.id for variable in dataset.inputs]
        columns = {**dict(zip(ids, dataset.x.T, strict=True)), dataset.output.id: dataset.y}
        lags = [_lag(v, word, columns[v.id]) for v in self._variables for word in v.sets]
        self.genes = [Gene(0, 7)] * (2 * len(lags))
        spread = np.column_stack([np.zeros(len(lags)), np.rint(np.array(lags) / _LAG_STEP)]).ravel()
        self.starts = [np.zeros(len(self.genes)), spread]

    def system(self, values: Floats) -> FuzzySystem:
        footprints = (
            Footprint(round(1 - _HEIGHT_STEP * drop, 2), (round(_LAG_STEP * lag, 2),) * 2)
            for drop, lag in values.reshape(-1, 2).tolist()
        )
        return self._with(
            [
                replace(v, sets=tuple(replace(word, footprint=next(footprints)) for word in v.sets))
                for v in self._variables
            ]
        )


def _lag(variable: Variable, word: FuzzySet, values: Floats) -> float:
    """The lag that narrows a word to the spread of its cluster, or 0 if the rows fill it."""
    weights, peak = grade(word, values), variable.peak(word)
    if not weights.any():
        return 0.0
    reach = _SPREADS * np.sqrt(np.average((values - peak) ** 2, weights=weights))
    return float(grade(word, np.array([peak - reach, peak + reach])).mean())
