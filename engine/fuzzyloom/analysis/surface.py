"""How an output responds to one or two inputs while the others stand still."""

import math
from dataclasses import dataclass

import numpy as np

from fuzzyloom.arrays import Floats, Mask
from fuzzyloom.inference.inputs import admit, is_incomplete
from fuzzyloom.inference.predictor import Predictor, value_of
from fuzzyloom.messages import Message
from fuzzyloom.model.system import Missing
from fuzzyloom.model.variables import Variable
from fuzzyloom.progress import SILENT, Monitor

# Each has a round number of steps, so that evenly spaced words peak on a point.
_CURVE_POINTS = 301
_MAP_POINTS = 121
_DRAWING = Message.of("drawing-surface", "Drawing the surface")


@dataclass(frozen=True, eq=False)
class Response:
    """`values` and `uncovered` have a dimension for each of `axes`. A class is given as its code."""

    axes: tuple[Floats, ...]
    values: Floats
    uncovered: Mask


def response(
    predictor: Predictor,
    base: Floats,
    columns: tuple[int] | tuple[int, int],
    output: int,
    monitor: Monitor = SILENT,
) -> Response:
    """Sweep the inputs at `columns` over their ranges, starting from the encoded row `base`."""
    points = _CURVE_POINTS if len(columns) == 1 else (_MAP_POINTS - 1) // math.isqrt(predictor.slowness) + 1
    axes = tuple(_axis(predictor.inputs[column], points) for column in columns)
    shape = tuple(map(len, axes))
    swept = np.stack(np.meshgrid(*axes, indexing="ij"), axis=-1).reshape(-1, len(axes))
    concluder = predictor.concluders[output]
    values, uncovered = np.empty(len(swept)), np.empty(len(swept), dtype=np.bool_)
    for chunk in predictor.chunks(len(swept)):
        monitor.checkpoint(chunk.start / len(swept), _DRAWING)
        rows = np.tile(np.asarray(base, dtype=np.float64), (len(swept[chunk]), 1))
        rows[:, list(columns)] = swept[chunk]
        x, flags = admit(predictor.inputs, rows, predictor.used)
        # A prediction's flags would not say which output had no rule.
        result, uncovered[chunk] = predictor.answer(concluder, predictor.fire(x), x)
        if predictor.system.missing is Missing.BLANK:
            result[:, is_incomplete(flags)] = np.nan
        values[chunk] = value_of(concluder.output, result)
    return Response(axes, values.reshape(shape), uncovered.reshape(shape))


def _axis(variable: Variable, points: int) -> Floats:
    if variable.is_category:
        return np.arange(len(variable.categories), dtype=np.float64)
    return np.linspace(variable.low, variable.high, points)
