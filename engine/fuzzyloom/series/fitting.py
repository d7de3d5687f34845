"""Learn one stage of a forecaster: the choices, the rules and the linear yardstick."""

from dataclasses import replace as changed

import numpy as np
from msgspec.structs import replace
from threadpoolctl import threadpool_limits

from fuzzyloom.arrays import Indices
from fuzzyloom.data.dataset import Dataset, prepare
from fuzzyloom.data.table import Column
from fuzzyloom.language import local
from fuzzyloom.learning.methods import learn
from fuzzyloom.learning.settings import LearnSettings, Method
from fuzzyloom.messages import UserError
from fuzzyloom.model.knowledge import NOTHING
from fuzzyloom.model.rules import Formula, Rule, Term
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variable_edits import new_variable
from fuzzyloom.model.variables import Defuzzifier, Variable
from fuzzyloom.names import unused_name
from fuzzyloom.progress import SILENT, Monitor
from fuzzyloom.series.choosing import choose_recipe
from fuzzyloom.series.forecaster import Stage
from fuzzyloom.series.history import Series
from fuzzyloom.series.lagging import lagged_columns
from fuzzyloom.series.regions import find_regions, joined
from fuzzyloom.series.settings import ForecastSettings

_STRETCHES = 20  # of time, which validation keeps whole because neighbouring rows share their lags
_FEWEST_ROWS = 5


def learn_stage(
    series: Series, settings: ForecastSettings, learning: LearnSettings, monitor: Monitor = SILENT
) -> Stage:
    """From the whole of `series`, which for the back-test has been cut short."""
    cut = series.start + len(series) - 1
    learning = replace(learning, knowledge=NOTHING)  # that is about the table's own columns, not their lags
    if learning.method is Method.AUTO:  # trying every method at every stage would take minutes
        learning = replace(learning, method=Method.COMPACT)
    with threadpool_limits(1):
        recipe = choose_recipe(series, settings, monitor.part(0, 0.1))
    *columns, answers = lagged_columns(series, recipe)
    rows = np.flatnonzero(~answers.blank)
    if len(rows) < _FEWEST_ROWS:
        template = "“{name}” has too few values in a row to learn from."
        raise UserError.of("short-series", template, name=series.name)
    dust = 1e-11 * float(np.nanmax(np.abs(recipe.transform.forward(series.values))))
    if np.ptp(answers.values[rows]) <= dust:
        steady = _steady(columns, answers, rows)
        return Stage(cut, recipe, steady, steady)
    if settings.regions > 1:
        lags = np.column_stack([column.values[rows] for column in columns[: len(recipe.lags)]])
        name = unused_name(local("region"), series.headings)
        recipe = replace(recipe, regions=find_regions(name, lags, settings.regions, learning.seed))
        *columns, answers = lagged_columns(series, recipe)
    dataset = prepare(columns, answers, rows)
    dataset = changed(dataset, inputs=tuple(_in_order(v, columns[v.id].labels) for v in dataset.inputs))
    monitor = monitor.part(0.1, 1)
    if recipe.regions:
        system = _by_region(dataset, learning, monitor)
    else:
        system = learn(_in_stretches(dataset), learning, monitor).system
    return Stage(cut, recipe, system, _straight_line(dataset))


def _in_order(variable: Variable, labels: tuple[str, ...]) -> Variable:
    """Days and seasons as the calendar has them, not the alphabet."""
    places = {label: place for place, label in enumerate(labels)}
    return replace(variable, sets=tuple(sorted(variable.sets, key=lambda word: places.get(word.label, 99))))


def _in_stretches(dataset: Dataset) -> Dataset:
    return changed(dataset, groups=np.arange(len(dataset)) * min(_STRETCHES, len(dataset)) // len(dataset))


def _by_region(dataset: Dataset, learning: LearnSettings, monitor: Monitor) -> FuzzySystem:
    region, count = dataset.inputs[-1], len(dataset.inputs[-1].sets)
    rest = changed(dataset, inputs=dataset.inputs[:-1], x=dataset.x[:, :-1])
    learning = replace(learning, max_rules=learning.max_rules and max(learning.max_rules // count, 1))
    systems = []
    for at in range(count):
        part = _in_stretches(rest.take(np.flatnonzero(dataset.x[:, -1] == at)))
        systems.append(learn(part, learning, monitor.part(at / count, (at + 1) / count)).system)
    return joined(systems, region)


def _straight_line(dataset: Dataset) -> FuzzySystem:
    """A linear autoregression on the same numbers, as a system of one rule that holds nothing to a range."""
    numbers = [at for at, variable in enumerate(dataset.inputs) if not variable.is_category]
    x = dataset.x[:, numbers]
    means, spreads = x.mean(axis=0), x.std(axis=0)
    with threadpool_limits(1):
        slopes = np.linalg.lstsq((x - means) / spreads, dataset.y - dataset.y.mean(), 1e-8)[0] / spreads
    terms = map(Term, [dataset.inputs[at].id for at in numbers], slopes.tolist(), means.tolist())
    inputs = [replace(variable, hold=False) for variable in dataset.inputs]
    return _one_rule(inputs, replace(dataset.output, hold=False), float(dataset.y.mean()), tuple(terms))


def _steady(columns: list[Column], answers: Column, rows: Indices) -> FuzzySystem:
    """For a perfect line or a perfect repeat, whose changes leave nothing to learn."""
    value = float(f"{answers.values[rows].mean():.12g}")
    low, high = value - (abs(value) or 1), value + (abs(value) or 1)
    lag, output = (
        replace(new_variable(at, column.name, low, high, unit=column.unit), column=column.name)
        for at, column in ((0, columns[0]), (len(columns), answers))
    )
    return _one_rule([lag], output, value, ())


def _one_rule(inputs: list[Variable], output: Variable, value: float, terms: tuple[Term, ...]) -> FuzzySystem:
    return FuzzySystem(
        inputs=tuple(inputs),
        outputs=(replace(output, defuzzifier=Defuzzifier.WEIGHTED_AVERAGE),),
        rules=(Rule((), (Formula(output.id, value, terms),)),),
    )
