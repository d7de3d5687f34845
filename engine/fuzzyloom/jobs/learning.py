"""Learn from a table, and test on the rows held out."""

import numpy as np
from msgspec.structs import replace

from fuzzyloom.analysis.scores import Scores, straight_line, typical_error
from fuzzyloom.arrays import Indices, Mask
from fuzzyloom.data.dataset import Dataset, prepare
from fuzzyloom.data.encoding import encode_column, encode_table
from fuzzyloom.data.roles import Roles, named
from fuzzyloom.data.split import latest_rows, random_rows, row_groups
from fuzzyloom.data.table import Column, Kind, Table
from fuzzyloom.formats.project import Model, Run, Split
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.jobs.rows import known_rows
from fuzzyloom.learning.methods import learn
from fuzzyloom.learning.settings import LearnSettings
from fuzzyloom.messages import Message, UserError
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.progress import SILENT, Monitor

_FEWEST_TO_LEARN = 3
_FEWEST_TO_SPLIT = 10


def learn_model(table: Table, roles: Roles, settings: LearnSettings, monitor: Monitor = SILENT) -> Model:
    target, columns = named(table, roles.target), [named(table, name) for name in roles.inputs]
    rows = np.flatnonzero(~target.blank)
    if len(rows) < _FEWEST_TO_LEARN:
        raise UserError.of(
            "too-few-rows",
            "Learning needs at least {count} rows with a value for “{name}”.",
            count=_FEWEST_TO_LEARN,
            name=target.name,
        )
    monitor.checkpoint(0, Message.of("splitting", "Setting test rows aside"))
    held_out = np.zeros(table.rows, dtype=np.bool_)
    held_out[rows], latest = _hold_out(table, [*columns, target], rows, settings)
    training = prepare(columns, target, rows[~held_out[rows]], monitor.part(0.02, 0.06))
    learned = learn(training, settings, monitor.part(0.06, 0.97))
    monitor.report(0.97, Message.of("testing", "Testing the rules"), learned.history)
    notes = [*training.notes, *learned.notes]
    if len(rows) < table.rows:
        template = "Rows with no value for “{name}” are left out ({count})."
        notes.append(Message.of("blank-target", template, name=target.name, count=table.rows - len(rows)))
    if settings.holdout and not held_out.any():
        notes.append(
            Message.of("no-holdout", "There are too few rows to hold any out, so the rules are untested.")
        )
    run = Run(
        settings=settings,
        roles=roles,
        split=Split.of(encode_column(training.output, target), held_out),
        scores=_score(learned.system, training, table, np.flatnonzero(held_out), latest),
        history=learned.history,
        clusterings=learned.clusterings,
        notes=tuple(notes),
        stopped=learned.stopped,
    )
    return Model(system=learned.system, run=run)


def measure_again(model: Model, table: Table, monitor: Monitor = SILENT) -> Model:
    """Test an edited model on the rows that were held out when it was learned."""
    rows = known_rows(model, table)
    if model.run is None or model.run.scores is None or not rows.held_out.any():
        raise UserError.of(
            "no-holdout", "This table has no rows that were held out when the model was learned."
        )
    prediction = Predictor(model.system).run(rows.x[rows.held_out], monitor)
    error = typical_error(
        model.system.outputs[rows.output], rows.y[rows.held_out], prediction.values[:, rows.output]
    )
    flagged = int(np.count_nonzero(prediction.flags))
    return replace(model, edited_scores=replace(model.run.scores, error=error, flagged=flagged))


def _hold_out(
    table: Table, columns: list[Column], rows: Indices, settings: LearnSettings
) -> tuple[Mask, bool]:
    """The rows to hold out, and whether they are the latest."""
    if not settings.holdout or len(rows) < _FEWEST_TO_SPLIT:
        return np.zeros(len(rows), dtype=np.bool_), False
    for dates in (column for column in table.columns if column.kind is Kind.DATE):
        latest = latest_rows(dates, rows, settings.holdout)
        if latest.mean() >= settings.holdout / 4:  # not so if most dates are blank or the same
            return latest, True
    groups = row_groups(column.values[rows] for column in columns)
    return random_rows(groups, settings.holdout, settings.seed), False


def _score(
    system: FuzzySystem, training: Dataset, table: Table, rows: Indices, latest: bool
) -> Scores | None:
    if not len(rows):
        return None
    output = training.output
    x = encode_table(training.inputs, table, (), rows)
    actual = encode_table([output], table, (), rows)[:, 0]
    prediction = Predictor(system).run(x)
    return Scores(
        rows=len(rows),
        error=typical_error(output, actual, prediction.values[:, 0]),
        average_error=typical_error(output, actual, np.full(len(rows), training.y.mean())),
        linear_error=typical_error(output, actual, straight_line(training, x)),
        flagged=int(np.count_nonzero(prediction.flags)),
        latest=latest,
    )
