"""What the frames of all the languages are filled from."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fuzzyloom.formats.code.printing import Language, Printer
from fuzzyloom.formats.program.expressions import Name
from fuzzyloom.formats.program.steps import Statements
from fuzzyloom.formats.program.translation import Answer, Part, translate
from fuzzyloom.formats.project import Model
from fuzzyloom.inference.inputs import UNSEEN
from fuzzyloom.model.edits import typeable
from fuzzyloom.model.variables import Variable
from fuzzyloom.version import __version__

MADE_BY = f"A fuzzy model, exported by Fuzzyloom {__version__}."
_ORDINARY_ROWS = 8
_TOLERANCE = 1e-3  # of the range: loose enough for 32 bits and for a sampled centroid


class Vector(NamedTuple):
    """A made-up row, encoded, and what the product answers."""

    inputs: list[float]
    answers: list[float]
    flags: int


class Listing:
    def __init__(self, model: Model, language: Language, prefix: str, given: Sequence[str]) -> None:
        """`given` is how the frame's code refers to each encoded input."""
        steps = Statements()
        self.answers, _, flags = translate(model, steps, [Name(text) for text in given])
        self.printer = printer = Printer(language, prefix)
        results = [flags, *(part for answer in self.answers for part in (answer.value, answer.known))]
        self.body = list(printer.lines(steps.needed_for(results)))
        self.flags = printer.text(flags)
        self.vectors = _vectors(model, self.answers)
        self.tolerances = [_TOLERANCE * (1 if a.output.is_category else a.output.span) for a in self.answers]

    @property
    def functions(self) -> list[str]:
        return list(self.printer.functions.values())


def describe(variable: Variable) -> str:
    if variable.is_category:
        labels = ", ".join(f"{code} = {label}" for code, label in enumerate(variable.categories))
        return f"{variable.name}: {labels}"
    return f"{variable.title}: from {variable.low:.6g} to {variable.high:.6g}"


def describe_answer(answer: Answer) -> str:
    return {
        Part.PREDICTED: describe(answer.output),
        Part.LOW: "The low end of a band that holds the true value about 9 times in 10",
        Part.HIGH: "The high end of that band. Both are blank on a flagged row",
        Part.CONFIDENCE: "The confidence in that class, from 0 to 1",
    }[answer.part]


def _vectors(model: Model, answers: list[Answer]) -> list[Vector]:
    """Random rows inside the ranges, then one below them, one above, and one with blanks."""
    random, inputs = np.random.default_rng(0), model.system.inputs
    rows = np.column_stack([_column(variable, random) for variable in inputs])
    rows[-1, ::2] = math.nan
    predictor = model.predictor()
    prediction = predictor.run(rows)
    low, high = predictor.limits(prediction)
    columns = []
    for answer in answers:
        at = model.system.outputs.index(answer.output)
        others = {Part.PREDICTED: prediction.values[:, at], Part.LOW: low, Part.HIGH: high}
        columns.append(others[answer.part] if answer.part in others else prediction.shares[at].max(axis=1))
    return list(map(Vector, rows.tolist(), np.column_stack(columns).tolist(), prediction.flags.tolist()))


def _column(variable: Variable, random: np.random.Generator) -> list[float]:
    if variable.is_category:
        return [*map(float, random.integers(len(variable.categories), size=_ORDINARY_ROWS)), UNSEEN, 0.0, 0.0]
    shares = [*random.uniform(0.01, 0.99, _ORDINARY_ROWS), -0.13, 1.17, 0.43]
    return [typeable(variable, float(variable.low + variable.span * share)) for share in shares]
