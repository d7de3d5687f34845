"""Two models side by side."""

from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from fuzzyloom.analysis.scores import typical_error
from fuzzyloom.analysis.spread import spread_rows
from fuzzyloom.arrays import Floats
from fuzzyloom.data.encoding import encode_table
from fuzzyloom.data.table import Table
from fuzzyloom.formats.project import Model
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.jobs.rows import Fit, fit_to
from fuzzyloom.messages import UserError
from fuzzyloom.model.sentences import Sentences, short_name
from fuzzyloom.model.variables import Variable
from fuzzyloom.progress import SILENT, Monitor

_TRIAL_ROWS = 1000


@dataclass(frozen=True)
class Comparison:
    """For each model, its training error and the sentences that only it has.

    `reworded` names the variables whose words differ. If the two answer the same question, `answers` is
    (rows, 2), on training rows or else on a spread of inputs, and `distance` is the typical gap between them.
    """

    errors: list[float | None]
    own_rules: list[list[str]]
    reworded: list[str]
    answers: Floats | None
    distance: float | None


def compare(first: Model, second: Model, table: Table | None, monitor: Monitor = SILENT) -> Comparison:
    fits = [_fit(model, table, monitor) for model in (first, second)]
    one, other = (dict.fromkeys(map(Sentences(m.system).rule, m.system.rules)) for m in (first, second))
    own = [[text for text in one if text not in other], [text for text in other if text not in one]]
    words = {_key(variable): variable.sets for variable in second.system.variables}
    reworded = [short_name(v) for v in first.system.variables if words.get(_key(v), v.sets) != v.sets]
    errors = [fit.error if fit else None for fit in fits]
    answers = _answers((first, second), fits, monitor)
    answers = answers[np.isfinite(answers).all(axis=1)]
    if not len(answers):
        return Comparison(errors, own, reworded, None, None)
    return Comparison(errors, own, reworded, answers, typical_error(first.scored_output, *answers.T))


def _key(variable: Variable) -> str | int:
    """What stays the same when a variable is renamed or learned again."""
    return variable.column or variable.id


def _fit(model: Model, table: Table | None, monitor: Monitor) -> Fit | None:
    with suppress(UserError):
        return fit_to(model, table, monitor) if table else None
    return None


def _answers(models: tuple[Model, Model], fits: list[Fit | None], monitor: Monitor) -> Floats:
    outputs = {(_key(model.scored_output), model.scored_output.categories) for model in models}
    inputs = {tuple((_key(v), v.categories) for v in model.system.inputs) for model in models}
    if len(outputs) > 1:
        return np.empty((0, 2))
    if fits[0] and fits[1]:
        shared = fits[0].training.rows
        rows = [encode_table(fit.predictor.inputs, fit.table, (), shared) for fit in (fits[0], fits[1])]
    elif len(inputs) == 1:
        rows = [spread_rows(models[0].system, _TRIAL_ROWS)] * 2
    else:
        return np.empty((0, 2))
    return np.column_stack(
        [
            Predictor(model.system).run(x, monitor).values[:, model.system.outputs.index(model.scored_output)]
            for model, x in zip(models, rows, strict=True)
        ]
    )
