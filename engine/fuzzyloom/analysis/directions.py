"""Looking for places where an answer goes against a stated direction, along lines that vary one input."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from fuzzyloom.analysis.spread import spread_rows
from fuzzyloom.arrays import Floats
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.progress import SILENT, Monitor

LINES = 10_000
SLIGHT = 1e-4  # of the output's range: a smaller step the wrong way does not count
_POINTS = 24
_NUMBERS_AT_ONCE = 1 << 20


@dataclass(frozen=True, eq=False)
class Breaches:
    """Encoded rows `before` and `after` that differ in one input, with the worst first.

    The answer should not fall from one to the other, yet does so by `sizes`.
    """

    before: Floats
    after: Floats
    sizes: Floats

    @property
    def worst(self) -> float:
        return float(self.sizes.max(initial=0.0))


def lines_along(system: FuzzySystem, key: int, sign: int, count: int, seed: int = 0) -> Iterator[Floats]:
    """Batches of (lines, points, inputs). Along each line the answer should not fall."""
    variable = system.variable(key)
    column, random = system.inputs.index(variable), np.random.default_rng(seed)
    step = max(_NUMBERS_AT_ONCE // (_POINTS * len(system.inputs)), 1)
    for start in range(0, count, step):
        rows = random.permuted(spread_rows(system, min(step, count - start)), axis=0)
        lines = np.repeat(rows[:, None], _POINTS, axis=1)
        along = (np.arange(_POINTS) - random.random((len(rows), 1))) / (_POINTS - 2)
        lines[:, :, column] = variable.low + variable.span * along.clip(0, 1)[:, ::sign]
        yield lines


def breaches(
    predictor: Predictor,
    output: int,
    direction: tuple[int, int],
    count: int = LINES,
    seed: int = 0,
    monitor: Monitor = SILENT,
) -> Breaches:
    """The deepest fall on each line that has one. `direction` is an input's id and a sign."""
    found = []
    for lines in lines_along(predictor.system, *direction, count, seed):
        answers = predictor.run(lines.reshape(-1, lines.shape[2]), monitor).values[:, output]
        answers = answers.reshape(lines.shape[:2])
        highest = np.fmax.accumulate(answers, axis=1)
        falls = np.nan_to_num(highest - answers)
        at = np.flatnonzero(falls.max(axis=1) > SLIGHT * predictor.outputs[output].span)
        ends = falls[at].argmax(axis=1)
        starts = (answers[at] == highest[at, ends, None]).argmax(axis=1)
        found.append((lines[at, starts], lines[at, ends], falls[at, ends]))
    before, after, sizes = map(np.concatenate, zip(*found, strict=True))
    order = np.argsort(-sizes, kind="stable")
    return Breaches(before[order], after[order], sizes[order])
