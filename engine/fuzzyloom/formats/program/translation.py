"""A whole prediction: from the inputs as given to the answers and the flags."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from fuzzyloom.formats.program.conclusions import conclude
from fuzzyloom.formats.program.expressions import (
    Value,
    any_of,
    apply,
    both,
    clip,
    either,
    joined,
    least,
    most,
    negated,
    plus,
    precise,
    ramp,
    where,
)
from fuzzyloom.formats.program.firing import Firing
from fuzzyloom.formats.program.steps import Steps
from fuzzyloom.formats.program.support import check
from fuzzyloom.formats.project import Model
from fuzzyloom.inference.inputs import Flag
from fuzzyloom.model.band import Band
from fuzzyloom.model.system import Missing, NoRule
from fuzzyloom.model.variables import Variable


class Part(StrEnum):
    PREDICTED = "predicted"
    LOW = "low"
    HIGH = "high"
    CONFIDENCE = "confidence"


class Answer(NamedTuple):
    """It is blank unless `known` holds. A class is its position among the output's categories."""

    output: Variable
    part: Part
    value: Value
    known: Value

    @property
    def title(self) -> str:
        return f"{self.output.name} {self.part}"

    @property
    def is_class(self) -> bool:
        return self.output.is_category and self.part is Part.PREDICTED


class Problem(NamedTuple):
    """A reason to flag a row. `name` is the input's, if it is about one."""

    flag: Flag
    name: str
    holds: Value


class Translation(NamedTuple):
    answers: list[Answer]
    problems: list[Problem]
    flags: Value


def translate(model: Model, steps: Steps, given: Sequence[Value]) -> Translation:
    """`given` is encoded: a blank is not a finite number, and a category is its position or -1."""
    check(model)
    system, predictor = model.system, model.predictor()
    x, about_inputs = {}, []
    for variable, value in zip(system.inputs, given, strict=True):
        if variable.id in predictor.used:
            x[variable.id], found = _admit(steps, variable, value)
            about_inputs += found
    firing = Firing(steps, predictor, x)
    concluded = [conclude(steps, firing, concluder) for concluder in predictor.concluders]
    problems = [Problem(Flag.NO_RULE, "", any_of(negated(each.fired) for each in concluded)), *about_inputs]
    raised = {
        flag: steps.fold("flagged", either, (p.holds for p in problems if p.flag is flag), False)
        for flag in Flag
    }
    flags = steps.fold("flags", plus, (where(holds, float(flag), 0.0) for flag, holds in raised.items()))
    usable = system.missing is Missing.FILL or negated(either(raised[Flag.MISSING], raised[Flag.UNSEEN]))
    answers = []
    for at, (output, concluder) in enumerate(zip(system.outputs, concluded, strict=True)):
        known = steps.let("known", both(usable, system.no_rule is not NoRule.BLANK or concluder.fired))
        if output.is_category:
            answers += _likeliest(steps, output, concluder.lines, known)
            continue
        (value,) = concluder.lines
        value = steps.let("result", clip(value, output.low, output.high) if output.hold else value)
        answers.append(Answer(output, Part.PREDICTED, value, known))
        if model.band and at == system.learned_output:
            answers += _limits(steps, output, model.band, value, steps.let("known", apply("=", flags, 0.0)))
    return Translation(answers, problems, flags)


def _admit(steps: Steps, variable: Variable, given: Value) -> tuple[Value, list[Problem]]:
    missing = steps.let("missing", apply("blank", given))
    filled = steps.let("filled", where(missing, variable.fill, given))
    if variable.is_category:
        flag, strange = Flag.UNSEEN, either(filled < 0, filled >= float(len(variable.categories)))
        strange = steps.let("unseen", strange)
        value = where(strange, variable.fill, filled)
    else:
        flag, strange = Flag.OUT_OF_RANGE, either(filled < variable.low, filled > variable.high)
        if not variable.low <= variable.fill <= variable.high:
            strange = both(negated(missing), strange)
        strange = steps.let("outside", strange)
        value = where(strange, clip(filled, variable.low, variable.high), filled) if variable.hold else filled
    problems = [Problem(Flag.MISSING, variable.name, missing), Problem(flag, variable.name, strange)]
    return steps.let("x", value, variable.title), problems


def _likeliest(steps: Steps, output: Variable, shares: list[Value], known: Value) -> list[Answer]:
    """Of classes that tie, the first wins."""
    top = steps.fold("confidence", most, shares)
    enough = steps.let("level", top - precise(1e-9, 1e-6))
    codes = (where(share >= enough, float(code), float(len(shares) - 1)) for code, share in enumerate(shares))
    code = steps.fold("likeliest", least, codes)
    return [Answer(output, Part.PREDICTED, code, known), Answer(output, Part.CONFIDENCE, top, known)]


def _limits(steps: Steps, output: Variable, band: Band, value: Value, known: Value) -> list[Answer]:
    along = [
        steps.let("along", ramp(value, a, b) if a < b else where(value >= a, 1.0, 0.0))
        for a, b in zip(band.knots, band.knots[1:], strict=False)
    ]
    below, above = (
        joined(plus, [side[0], *((b - a) * t for a, b, t in zip(side, side[1:], along, strict=False))])
        for side in (band.below, band.above)
    )
    low = most(value - below, least(value, 0.0)) if band.never_negative else value - below
    return [Answer(output, Part.LOW, low, known), Answer(output, Part.HIGH, value + above, known)]
