"""The models that inference is measured on: reference ones read from files, and generated ones."""

import json
from itertools import product
from pathlib import Path

import numpy as np

from fuzzyloom.arrays import Floats
from fuzzyloom.model.kinds import as_interval
from fuzzyloom.model.rules import Condition, Formula, Rule, Term, Word
from fuzzyloom.model.sets import Footprint, FuzzySet, Shape
from fuzzyloom.model.system import FuzzySystem, Reduction, TNorm
from fuzzyloom.model.variables import Defuzzifier, Variable

REFERENCE_MODELS = ("mamdani25", "mamdani625", "tsk20")
Sets = list[tuple[Shape, list[float]]]


def reference_model(folder: Path, name: str) -> tuple[FuzzySystem, Floats, Floats]:
    """A model, its rows and their exact answers."""
    spec = json.loads((folder / f"{name}.json").read_text(encoding="utf-8"))
    exact = np.loadtxt(folder / f"{name}_exact.txt")
    if spec["kind"] == "tsk":
        system = _sugeno(spec["mu"], spec["sigma"], spec["coef"])
    else:
        system = _mamdani(
            [[(Shape.TRIANGLE, points) for points in spec["terms"]]] * (spec["n"] + 1), spec["rules"]
        )
    return system, exact[:, :-1], exact[:, -1]


def interval_reference(folder: Path, reduction: Reduction) -> tuple[FuzzySystem, Floats, Floats]:
    """The same for the interval type-2 model, whose words all have one footprint."""
    system, table, by_centre_of_sets = reference_model(folder, "interval25")
    spec = json.loads((folder / "interval25.json").read_text(encoding="utf-8"))
    (foot, peak, _), (lower_foot, _, _) = spec["terms"][0], spec["lower"][0]
    lag = (lower_foot - foot) / (peak - foot)
    system = as_interval(system, Footprint(spec["height"], (lag, lag)), reduction)
    return system, table[:, :-1], table[:, -1] if reduction is Reduction.CENTROID else by_centre_of_sets


def generated(kind: str, inputs: int, words: int, rules: int, seed: int = 0) -> FuzzySystem:
    """A Mamdani model on 0..1 with random rules. Its sets are a "partition", "overlapping" or "gaussian"."""
    random = np.random.default_rng(seed)
    cells = np.array(list(product(range(words), repeat=inputs)))
    chosen = [(cell, int(random.integers(words))) for cell in random.permutation(cells)[:rules].tolist()]
    return _mamdani([_sets(kind, words, random) for _ in range(inputs + 1)], chosen)


def _sets(kind: str, count: int, random: np.random.Generator) -> Sets:
    gap = 1 / (count - 1)
    if kind == "partition":
        return [(Shape.TRIANGLE, [gap * (at + side) for side in (-1, 0, 1)]) for at in range(count)]
    peaks = (gap * (np.arange(count) + random.uniform(-0.3, 0.3, count))).tolist()
    if kind == "gaussian":
        return [(Shape.GAUSSIAN, [peak, gap * random.uniform(0.3, 0.8)]) for peak in peaks]
    sets: Sets = []
    for at, peak in enumerate(peaks):
        left, right = peak - gap * random.uniform(0.9, 2.5), peak + gap * random.uniform(0.9, 2.5)
        top = [peak - gap / 4, peak + gap / 4] if at % 2 else [peak]
        sets.append((Shape.TRAPEZOID if at % 2 else Shape.TRIANGLE, [left, *top, right]))
    return sets


def _variable(id: int, sets: Sets) -> Variable:
    words = tuple(FuzzySet(at, f"t{at}", shape, tuple(points)) for at, (shape, points) in enumerate(sets))
    return Variable(id=id, name=f"x{id}", low=0.0, high=1.0, fill=0.5, sets=words)


def _mamdani(sets: list[Sets], rules: list[tuple[list[int], int]]) -> FuzzySystem:
    *inputs, output = (_variable(id, words) for id, words in enumerate(sets))
    return FuzzySystem(
        inputs=tuple(inputs),
        outputs=(output,),
        rules=tuple(
            Rule(tuple(Condition(id, (word,)) for id, word in enumerate(cell)), (Word(output.id, then),))
            for cell, then in rules
        ),
    )


def _sugeno(
    centres: list[list[float]], widths: list[list[float]], formulas: list[list[float]]
) -> FuzzySystem:
    by_input = np.array([centres, widths]).T.tolist()
    inputs = tuple(_variable(id, [(Shape.GAUSSIAN, p) for p in pairs]) for id, pairs in enumerate(by_input))
    average = Defuzzifier.WEIGHTED_AVERAGE
    output = Variable(id=len(inputs), name="y", low=0.0, high=1.0, fill=0.5, hold=False, defuzzifier=average)
    rules = tuple(
        Rule(
            tuple(Condition(variable.id, (at,)) for variable in inputs),
            (Formula(output.id, constant, tuple(Term(id, slope) for id, slope in enumerate(slopes))),),
        )
        for at, (*slopes, constant) in enumerate(formulas)
    )
    return FuzzySystem(inputs=inputs, outputs=(output,), rules=rules, conjunction=TNorm.PRODUCT)
