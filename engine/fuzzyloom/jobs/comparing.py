"""Two models side by side."""

from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from fuzzyloom.arrays import Floats
from fuzzyloom.data.encoding import encode_table
from fuzzyloom.data.table import Table
from fuzzyloom.formats.project import Model
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.jobs.rows import Fit, fit_to
from fuzzyloom.messages import UserError
from fuzzyloom.model.sentences import Sentences
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.progress import SILENT, Monitor

_TRIAL_ROWS = 1000


@dataclass(frozen=True)
class Comparison:
    """For each model, its training error and the sentences that only it has.

    `answers` is (rows, 2), on training rows or else on a spread of inputs, if the two can be paired.
    """

    errors: list[float | None]
    own_rules: list[list[str]]
    answers: Floats | None


def compare(first: Model, second: Model, table: Table | None, monitor: Monitor = SILENT) -> Comparison:
    fits = [_fit(model, table, monitor) for model in (first, second)]
    one, other = (dict.fromkeys(map(Sentences(m.system).rule, m.system.rules)) for m in (first, second))
    if table and fits[0] and fits[1]:
        rows = fits[0].training.rows
        answers = [
            fit.predictor.run(encode_table(fit.predictor.inputs, table, (), rows), monitor).values[
                :, fit.sample.output
            ]
            for fit in fits
            if fit
        ]
    else:
        answers = _on_a_spread(first.system, second.system, monitor)
    paired = np.column_stack(answers) if answers else np.empty((0, 2))
    paired = paired[np.isfinite(paired).all(axis=1)]
    own = [[text for text in one if text not in other], [text for text in other if text not in one]]
    return Comparison([fit.error if fit else None for fit in fits], own, paired if len(paired) else None)


def _fit(model: Model, table: Table | None, monitor: Monitor) -> Fit | None:
    with suppress(UserError):
        return fit_to(model, table, monitor) if table else None
    return None


def _on_a_spread(first: FuzzySystem, second: FuzzySystem, monitor: Monitor) -> list[Floats]:
    if [(v.id, v.categories) for v in first.inputs] != [(v.id, v.categories) for v in second.inputs]:
        return []
    random = np.random.default_rng(0)
    columns = [
        random.integers(len(v.categories), size=_TRIAL_ROWS)
        if v.is_category
        else random.uniform(v.low, v.high, _TRIAL_ROWS)
        for v in first.inputs
    ]
    rows = np.column_stack(columns).astype(np.float64)
    return [Predictor(system).run(rows, monitor).values[:, 0] for system in (first, second)]
