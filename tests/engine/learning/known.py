"""A small made-up subject, for the tests of knowledge and fine-tuning."""

import numpy as np
from msgspec.structs import replace

from fuzzyloom.data.dataset import prepare
from fuzzyloom.data.table import Column, Kind, Table
from fuzzyloom.formats.rule_text import parse_rules
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.model.sets import FuzzySet, Shape
from fuzzyloom.model.system import FuzzySystem, TNorm
from fuzzyloom.model.variable_edits import new_variable
from fuzzyloom.model.variables import Defuzzifier


def table(rows=60, seed=0, noise=4.0):
    """Strength rises with Age, falls with Water and is higher for one Mix. Day does not matter."""
    random = np.random.default_rng(seed)
    age, water, day = random.uniform(0, 10, (3, rows)).round(2)
    mix = random.integers(2, size=rows).astype(np.int32)
    strength = 35 + 40 * (1 - np.exp(-age / 2)) - 3 * water + 6 * mix + random.normal(0, noise, rows)
    numbers = {"Day": day, "Water": water, "Age": age}
    return Table(
        (
            *(Column(name, Kind.NUMBER, values) for name, values in numbers.items()),
            Column("Mix", Kind.CATEGORY, mix, ("lean", "rich")),
            Column("Strength", Kind.NUMBER, strength.round(2)),
        )
    )


def dataset(**options):
    *inputs, target = table(**options).columns
    return prepare(inputs, target, np.arange(len(target.values)))


def design(text="", gaussian=False, tsk=True):
    """Its ids and the order of its inputs are not the table's."""
    inputs = [new_variable(7, "Age", 0.0, 10.0), new_variable(3, "Water", 0.0, 10.0)]
    if gaussian:
        shapes = {"Low": (0.0, 1.5), "Medium": (4.0, 3.0), "High": (10.0, 1.5)}
        words = tuple(FuzzySet(at, name, Shape.GAUSSIAN, p) for at, (name, p) in enumerate(shapes.items()))
        inputs = [replace(variable, sets=words) for variable in inputs]
    output = new_variable(1, "Strength")
    system = FuzzySystem(inputs=tuple(inputs), outputs=(output,))
    if tsk:
        output = replace(output, defuzzifier=Defuzzifier.WEIGHTED_AVERAGE)
        system = replace(system, outputs=(output,), conjunction=TNorm.PRODUCT)
    parsed = parse_rules(system, text)
    assert not parsed.problems
    return replace(system, rules=parsed.rules)


def deepest_fall(system, name, sign, lines=10_000):
    """Along random lines that vary one input. It shares no code with the product's own sampling."""
    random, points = np.random.default_rng(99), 12
    x = np.column_stack(
        [
            random.integers(len(v.categories), size=lines)
            if v.is_category
            else random.uniform(v.low, v.high, lines)
            for v in system.inputs
        ]
    ).repeat(points, axis=0)
    at, variable = next((at, v) for at, v in enumerate(system.inputs) if v.name == name)
    x[:, at] = np.sort(random.uniform(variable.low, variable.high, (lines, points))).ravel()
    answers = Predictor(system).run(x).values[:, 0].reshape(lines, points)
    return max(float((-sign * np.diff(answers)).max()), 0.0)
