"""Which inputs matter."""

import numpy as np

from fuzzyloom.analysis.sample import Sample
from fuzzyloom.analysis.scores import typical_error
from fuzzyloom.arrays import Floats
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.progress import SILENT, Monitor

_ROWS_WANTED = 5_000  # a small table is shuffled several times, so that luck does not set the order
_MOST_SHUFFLES = 10


def input_importance(predictor: Predictor, sample: Sample, monitor: Monitor = SILENT) -> Floats:
    """For each input, how much the typical error rises when its values are shuffled among the rows."""
    rises = np.zeros(len(predictor.inputs))
    columns = [column for column, variable in enumerate(predictor.inputs) if variable.id in predictor.used]
    count = len(sample.y)
    if not (count and columns):
        return rises
    shuffles = min(_MOST_SHUFFLES, max(1, _ROWS_WANTED // predictor.slowness // count))
    random = np.random.default_rng(0)
    order = np.concatenate([random.permutation(count) for _ in range(shuffles)])
    x, actual = np.tile(sample.x, (shuffles, 1)), np.tile(sample.y, shuffles)

    def error(step: int) -> float:
        part = monitor.part(step / (len(columns) + 1), (step + 1) / (len(columns) + 1))
        predicted = predictor.run(x, part).values[:, sample.output]
        return typical_error(predictor.outputs[sample.output], actual, predicted)

    before = error(0)
    for step, column in enumerate(columns, 1):
        x[:, column] = sample.x[order, column]
        rises[column] = error(step) - before
        x[:, column] = np.tile(sample.x[:, column], shuffles)
    return rises
