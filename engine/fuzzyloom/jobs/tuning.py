"""Fine-tune a model on the training rows of a table."""

from contextlib import suppress

import numpy as np

from fuzzyloom.analysis.scores import amount
from fuzzyloom.data.dataset import Dataset
from fuzzyloom.data.split import row_groups
from fuzzyloom.data.table import Table
from fuzzyloom.formats.project import Model
from fuzzyloom.jobs.division import divide
from fuzzyloom.jobs.rows import LIVE_ROWS, known_rows
from fuzzyloom.learning.finetune import fine_tune
from fuzzyloom.learning.settings import LearnSettings
from fuzzyloom.messages import Message, UserError
from fuzzyloom.progress import SILENT, Monitor

_BETTER = "Fine-tuned: the error on {rows} rows kept out of the tuning went from {before} to {after}."
_NO_BETTER = (
    "The model stays as it was: no tuning lowered its error of {before} on {rows} rows kept out of it."
)


def tune_model(
    model: Model, table: Table, settings: LearnSettings, monitor: Monitor = SILENT
) -> tuple[Model, tuple[Message, ...]]:
    """The model, tuned if that helps, and what to tell the user. Held-out rows are not looked at."""
    sample, system = known_rows(model, table, LIVE_ROWS).training, model.system
    groups = row_groups([*sample.x.T, sample.y])
    if model.run:
        with suppress(UserError):  # another table need not have the columns that the model was learned from
            division = divide(table, model.run.roles, model.run.settings)
            if division.groups is not None and np.isin(sample.rows, division.rows).all():
                groups = division.groups[division.rows.searchsorted(sample.rows)]
    output = system.outputs[sample.output]
    dataset = Dataset(system.inputs, output, sample.x, sample.y, np.unique(groups, return_inverse=True)[1])
    tuned = fine_tune(system, dataset, settings.knowledge, settings.seed, monitor)
    errors = {"before": amount(output, tuned.error_before), "after": amount(output, tuned.error_after)}
    if tuned.system is system:
        return model, (Message.of("not-tuned", _NO_BETTER, rows=tuned.rows, **errors), *tuned.notes)
    return model.with_system(tuned.system), (
        Message.of("tuned", _BETTER, rows=tuned.rows, **errors),
        *tuned.notes,
    )
