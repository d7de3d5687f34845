"""Systems to start from when there is no table."""

from msgspec.structs import replace

from fuzzyloom.language import local
from fuzzyloom.model.rules import Condition, Rule, Word
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variable_edits import new_variable
from fuzzyloom.model.variables import Variable
from fuzzyloom.model.vocabulary import shouldered


def blank_design() -> FuzzySystem:
    inputs = tuple(new_variable(at, f"{local('Input')} {at + 1}") for at in range(2))
    return FuzzySystem(inputs=inputs, outputs=(new_variable(2, local("Output")),))


def greenhouse_fan() -> FuzzySystem:
    """A made-up illustration: ventilate when it is hot or damp, but keep the warmth in when it is cold."""
    temperature = _named(
        new_variable(0, local("Temperature"), 0.0, 45.0, unit="°C"),
        {"Cold": 10, "Mild": 20, "Warm": 27, "Hot": 35},
    )
    humidity = _named(new_variable(1, local("Humidity"), unit="%"), {"Dry": 35, "Fine": 62, "Damp": 88})
    fan = _named(
        new_variable(2, local("Fan speed"), unit="%"),
        {"Idle": 0, "Slow": 25, "Steady": 50, "Fast": 75, "Full": 100},
    )
    speeds = ((0, 0, 1), (0, 1, 2), (1, 2, 3), (3, 4, 4))  # a line for each temperature
    rules = (
        Rule((Condition(temperature.id, (heat,)), Condition(humidity.id, (damp,))), (Word(fan.id, speed),))
        for heat, line in enumerate(speeds)
        for damp, speed in enumerate(line)
    )
    return FuzzySystem(inputs=(temperature, humidity), outputs=(fan,), rules=tuple(rules))


def _named(variable: Variable, peaks: dict[str, float]) -> Variable:
    words = shouldered(list(peaks.values()), variable.low, variable.high)
    return replace(
        variable,
        sets=tuple(replace(word, label=local(label)) for word, label in zip(words, peaks, strict=True)),
    )
