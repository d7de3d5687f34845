"""Pair a model with a table that holds its answers."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from fuzzyloom.analysis.sample import Sample
from fuzzyloom.analysis.scores import typical_error
from fuzzyloom.arrays import Floats
from fuzzyloom.data.encoding import column_for, encode_column, encode_table
from fuzzyloom.data.table import Table
from fuzzyloom.formats.project import Model
from fuzzyloom.inference.predictor import Prediction, Predictor
from fuzzyloom.jobs.forecast_rows import rows_for
from fuzzyloom.messages import UserError
from fuzzyloom.model.variables import Variable
from fuzzyloom.progress import SILENT, Monitor

LIVE_ROWS = 20_000  # figures that follow every edit use at most this many rows


@dataclass(frozen=True, eq=False)
class Fit:
    """A model's answers on a sample, and its error on the sample's training rows.

    `table` is the one that the sample came from, in which a forecaster's lagged columns can be found too.
    """

    predictor: Predictor
    sample: Sample
    prediction: Prediction
    error: float
    table: Table

    @property
    def output(self) -> Variable:
        return self.predictor.outputs[self.sample.output]

    @cached_property
    def training(self) -> Sample:
        return self.sample.training

    @property
    def predicted(self) -> Floats:
        return self.prediction.values[:, self.sample.output]

    def values_of(self, variable: int) -> Floats:
        """A variable's values on the training rows; none if the table lacks it."""
        columns = {
            found.id: values for found, values in zip(self.predictor.inputs, self.sample.x.T, strict=True)
        }
        values = (columns | {self.output.id: self.sample.y}).get(variable)
        return np.empty(0) if values is None else values[~self.sample.held_out]


def known_rows(
    model: Model, table: Table, limit: int | None = None, predictor: Predictor | None = None
) -> Sample:
    """The rows that have a value for the first output found in the table, thinned to `limit`."""
    system, table = model.system, rows_for(model, table)
    columns = {
        at: column for at, output in enumerate(system.outputs) if (column := column_for(table, output))
    }
    output = min(columns, default=0)
    actual = encode_column(system.outputs[output], columns[output]) if columns else np.empty(0)
    rows = np.flatnonzero(~np.isnan(actual))
    if not len(rows):
        template = "The table has no values for “{name}”, so errors cannot be measured on it."
        raise UserError.of("no-answers", template, name=system.outputs[output].name)
    total = len(rows)
    if limit and total > limit:
        rows = rows[np.sort(np.random.default_rng(0).choice(total, limit, replace=False))]
    held_out = model.run.split.held_out(actual) if model.run else None
    x = encode_table(system.inputs, table, (predictor or Predictor(system)).used, rows)
    marks = np.zeros(len(rows), dtype=np.bool_) if held_out is None else held_out[rows]
    return Sample(x, actual[rows], output, rows, marks, total)


def fit_to(model: Model, table: Table, monitor: Monitor = SILENT) -> Fit:
    predictor, table = Predictor(model.system), rows_for(model, table)
    sample = known_rows(model, table, LIVE_ROWS // predictor.slowness, predictor)
    prediction = predictor.run(sample.x, monitor)
    training = ~sample.held_out
    predicted = prediction.values[training, sample.output]
    error = typical_error(predictor.outputs[sample.output], sample.y[training], predicted)
    return Fit(predictor, sample, prediction, error, table)
