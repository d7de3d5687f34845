"""Predict every row of a table."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from msgspec import structs

from fuzzyloom.arrays import Flags, Floats
from fuzzyloom.data.encoding import encode_table
from fuzzyloom.data.options import ReadOptions
from fuzzyloom.data.reading import read
from fuzzyloom.data.table import Column, Kind, Origin, Table
from fuzzyloom.formats.project import Model
from fuzzyloom.inference.inputs import Flag, input_flags
from fuzzyloom.inference.predictor import Prediction, Predictor
from fuzzyloom.messages import Message, UserError
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.names import unused_name
from fuzzyloom.progress import SILENT, Monitor


@dataclass(frozen=True)
class Predicted:
    """`table` has the file's own columns, then the answers, then the flags."""

    table: Table
    own_columns: int
    flagged: int
    system: FuzzySystem


def predict_file(model: Model, origin: Origin, options: ReadOptions, monitor: Monitor = SILENT) -> Predicted:
    if model.forecaster:
        raise UserError.of(
            "is-forecaster",
            "These rules forecast a series, and cannot answer separate rows. To forecast from a newer table, "
            "use File > Use Another Table, or: fuzzyloom-cli forecast TABLE --model PROJECT",
        )
    # A few new rows say little about a column's kind, and the model knows it.
    kinds = {v.column or v.name: Kind.CATEGORY if v.is_category else Kind.NUMBER for v in model.system.inputs}
    table = read(origin, structs.replace(options, kinds=kinds | options.kinds), monitor.part(0, 0.7))
    return predict_table(model, table, monitor.part(0.7, 1))


def predict_table(model: Model, table: Table, monitor: Monitor = SILENT) -> Predicted:
    system, predictor = model.system, model.predictor()
    x = encode_table(system.inputs, table, predictor.used)
    prediction = predictor.run(x, monitor)
    columns = list(table.columns)
    for column in (*_answers(predictor, prediction), _flag_column(predictor, x, prediction.flags)):
        columns.append(replace(column, name=unused_name(column.name, {taken.name for taken in columns})))
    flagged = int(np.count_nonzero(prediction.flags))
    return Predicted(replace(table, columns=tuple(columns)), len(table.columns), flagged, system)


def flag_messages(predictor: Predictor, row: Floats, flags: int) -> list[Message]:
    """Why one encoded row is flagged."""
    said = [Flag.NO_RULE.reason()] if flags & Flag.NO_RULE else []
    for variable, value in zip(predictor.inputs, row[:, None], strict=True):
        if variable.id in predictor.used and (flag := int(input_flags(variable, value)[0])):
            said.append(Flag(flag).reason(variable.name))
    return said


def _answers(predictor: Predictor, prediction: Prediction) -> Iterator[Column]:
    for at, (output, values) in enumerate(zip(predictor.outputs, prediction.values.T, strict=True)):
        name = f"{output.name} predicted"  # stays English
        if output.is_category:
            yield Column(
                name, Kind.CATEGORY, np.nan_to_num(values, nan=-1).astype(np.int32), output.categories
            )
            name = f"{output.name} confidence"  # stays English
            yield Column(name, Kind.NUMBER, prediction.shares[at].max(axis=1))
            continue
        yield Column(name, Kind.NUMBER, values, unit=output.unit)
        if predictor.band and at == predictor.system.learned_output:
            for end, limits in zip(("low", "high"), predictor.limits(prediction), strict=True):
                yield Column(f"{output.name} {end}", Kind.NUMBER, limits, unit=output.unit)


def _flag_column(predictor: Predictor, x: Floats, flags: Flags) -> Column:
    """Rows flagged for the same reasons share one label, so each label is worded once."""
    flagged = np.flatnonzero(flags)
    pattern = (flags[flagged] & Flag.NO_RULE.value).astype(np.intp)
    for variable, values in zip(predictor.inputs, x.T, strict=True):
        if variable.id in predictor.used and (found := input_flags(variable, values[flagged])).any():
            pattern = np.unique(pattern * 16 + found, return_inverse=True)[1]
    _, first, pattern = np.unique(pattern, return_index=True, return_inverse=True)
    codes = np.full(len(flags), -1, dtype=np.int32)
    codes[flagged] = pattern
    labels = (
        "; ".join(map(str, flag_messages(predictor, x[row], int(flags[row])))) for row in flagged[first]
    )
    return Column("flags", Kind.CATEGORY, codes, tuple(labels))
