"""A model in the terms that all three formats share, and what is lost on the way."""

from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from fuzzyloom.formats.model_files import polylines
from fuzzyloom.formats.model_files.building import shares_conclusions
from fuzzyloom.formats.model_files.draft import MOST_WORDS, check_rule_count, too_many_words
from fuzzyloom.formats.model_files.wording import Abilities, Wording
from fuzzyloom.formats.project import Model
from fuzzyloom.inference.grades import grade
from fuzzyloom.messages import Message, UserError
from fuzzyloom.model.rules import Conclusion, Condition, Connective, Formula, Rule, Word
from fuzzyloom.model.sets import STRAIGHT, FuzzySet
from fuzzyloom.model.system import Aggregation, FuzzySystem, Kind, Missing
from fuzzyloom.model.variables import Defuzzifier, Variable
from fuzzyloom.names import unused_name

LOSS = "export-loss"


class Value(NamedTuple):
    """A weighted output's conclusion, with a slope for every input, or none."""

    label: str
    constant: float
    slopes: tuple[float, ...] = ()


class FlatRule(NamedTuple):
    """Variables and words go by their positions."""

    conditions: dict[int, Condition]
    conclusions: dict[int, int]
    connective: Connective
    weight: float


class Flat:
    """Number variables, and conditions of one word. A class output becomes an output for each class.

    `words` has a list for each of `inputs`, and then for each of `outputs`.
    """

    def __init__(self, model: Model, abilities: Abilities, joins_values: bool = False) -> None:
        """With `joins_values`, the format can join single values by maximum before it averages them."""
        self._model, self.abilities = model, abilities
        self.system = system = replace(model.system, rules=tuple(r for r in model.system.rules if r.enabled))
        self._wordings = [Wording(variable, abilities) for variable in system.inputs]
        self._place = {variable.id: at for at, variable in enumerate(system.inputs)}
        self._conditions: dict[Condition, list[Condition]] = {}
        self.outputs: list[Variable] = []
        self._output_words: list[list[FuzzySet | Value]] = []
        self._concluded: dict[Conclusion, dict[int, int]] = {}
        self.joined: set[int] = set()  # positions of the outputs that need `joins_values`
        self._traced = False
        for output in system.outputs:
            self._add_output(output, joins_values)
        self.rules: list[FlatRule] = []
        for rule in system.rules:
            self.rules += self._flat_rules(rule)
            check_rule_count(len(self.rules))
        self.inputs = list(system.inputs)
        self.words: list[list[FuzzySet | Value]] = [list(wording.words) for wording in self._wordings]
        self.words += self._output_words
        for wording in self._wordings:
            if len(wording.words) > MOST_WORDS:
                raise too_many_words(wording.variable.name, MOST_WORDS)

    @property
    def variables(self) -> list[Variable]:
        return self.inputs + self.outputs

    def uses(self, connective: Connective) -> bool:
        return any(rule.connective is connective and len(rule.conditions) > 1 for rule in self.rules)

    def _flat_rules(self, rule: Rule) -> Iterator[FlatRule]:
        for part in rule.conditions:
            if part not in self._conditions:
                self._conditions[part] = self._wordings[self._place[part.input]].conditions(part)
        choices = [self._conditions[part] for part in rule.conditions] or [[self._wordings[0].anything()]]
        if rule.is_or and any(len(found) > 1 for found in choices):
            template = "This format cannot hold an OR rule about categories that are not next to each other."
            raise UserError.of("cannot-export", template)
        conclusions = {at: word for part in rule.conclusions for at, word in self._concluded[part].items()}
        connective = Connective.OR if rule.is_or else Connective.AND
        for count, parts in enumerate(product(*choices)):
            check_rule_count(count)
            conditions = {self._place[part.input]: part for part in parts}
            yield FlatRule(conditions, conclusions, connective, rule.weight)

    def _add_output(self, output: Variable, joins_values: bool) -> None:
        parts = list(dict.fromkeys(filter(None, (rule.conclusion(output.id) for rule in self.system.rules))))
        self._concluded |= {part: {} for part in parts}
        words = [output.word(part.word) for part in parts if isinstance(part, Word)]
        if output.is_category:
            self._add_classes(output, [part for part in parts if isinstance(part, Word)])
        elif output.takes_formulas:
            self._add_values(output, {part: self._value(output, part) for part in parts})
        elif all(_has_area(output, word) for word in words):
            wording = Wording(output, self.abilities, is_output=True)
            self._traced |= wording.traced
            for part in parts:
                assert isinstance(part, Word)
                self._concluded[part][len(self.outputs)] = wording.id(part.word)
            self.outputs.append(output)
            self._output_words.append(list(wording.words))
        else:
            repeats = shares_conclusions(self.system, output.id)
            joined = repeats and self.system.aggregation is Aggregation.MAXIMUM
            by_area = output.defuzzifier in (Defuzzifier.CENTROID, Defuzzifier.BISECTOR)
            by_area &= not self.system.like_matlab
            if not (by_area and all(map(_is_single, words))) or (joined and not joins_values):
                template = (
                    "Some words of “{name}” have no width inside its range, so other programs would pass "
                    "over them. Widen them, or answer by weighted average."
                )
                raise UserError.of("cannot-export", template, name=output.name)
            self.joined |= {len(self.outputs)} if joined else set()
            average = replace(output, defuzzifier=Defuzzifier.WEIGHTED_AVERAGE)
            self._add_values(average, {part: self._value(output, part) for part in parts})

    def _value(self, output: Variable, part: Conclusion) -> Value:
        if not isinstance(part, Formula):
            return Value(output.word(part.word).label, output.peak(output.word(part.word)))
        slopes = [0.0] * len(self._place)
        for term in part.terms:
            slopes[self._place[term.input]] += term.slope
        constant = part.constant - sum(term.slope * term.origin for term in part.terms)
        return Value("", constant, tuple(slopes) if any(slopes) else ())

    def _add_classes(self, output: Variable, parts: list[Word]) -> None:
        others = max(len(output.categories) - 1, 1)
        for code, category in enumerate(output.categories):
            taken = {variable.name for variable in (*self.system.variables, *self.outputs)}
            name, fill = unused_name(f"{output.name} {category}", taken), float(code == output.fill)
            average = Defuzzifier.WEIGHTED_AVERAGE
            share = Variable(id=output.id, name=name, low=0.0, high=1.0, fill=fill, defuzzifier=average)
            values: dict[Conclusion, Value] = {}
            for part in parts:
                own = output.word(part.word).parameters[0] == code
                values[part] = Value("", part.confidence if own else (1 - part.confidence) / others)
            self._add_values(share, values)

    def _add_values(self, output: Variable, values: dict[Conclusion, Value]) -> None:
        positions = {value: at for at, value in enumerate(dict.fromkeys(values.values()))}
        for part, value in values.items():
            self._concluded[part][len(self.outputs)] = positions[value]
        labels = {value.label for value in positions}
        self.outputs.append(output)
        self._output_words.append(
            [v._replace(label=v.label or unused_name(f"out{at + 1}", labels)) for v, at in positions.items()]
        )

    def losses(self) -> list[Message]:
        """Those that the formats share."""
        system, found = self.system, []
        for variable in system.inputs:
            if variable.is_category:
                codes = ", ".join(f"{code} = {label}" for code, label in enumerate(variable.categories))
                template = "Other programs must be given “{name}” as a number: {codes}."
                found.append(Message.of(LOSS, template, name=variable.name, codes=codes))
        for variable in system.outputs:
            if variable.is_category:
                template = "“{name}” becomes one output for each class, with its share. The largest wins."
                found.append(Message.of(LOSS, template, name=variable.name))
        if not self.abilities.holding:
            found += self._holding_losses()
        if self._traced or any(wording.traced for wording in self._wordings):
            template = (
                "Some curves become lists of points, true to within {tolerance}. "
                "Rows that fire every rule only very faintly can get other answers."
            )
            found.append(Message.of(LOSS, template, tolerance=f"{polylines.TOLERANCE:.5f}"))
        if count := len(self._model.system.rules) - len(system.rules):
            found.append(Message.of(LOSS, "Rules that are switched off are left out: {count}.", count=count))
        if system.missing is Missing.FILL:
            found.append(Message.of(LOSS, "Blank inputs get no stand-in values, and no row is flagged."))
        else:
            found.append(Message.of(LOSS, "No row is flagged."))
        if self._model.band:
            found.append(Message.of(LOSS, "The band around each answer is left out."))
        if self._model.forecaster:
            template = (
                "Only the rules of the forecast are written. Other programs must work out their inputs from "
                "the series, and turn their answer into a forecast."
            )
            found.append(Message.of(LOSS, template))
        return found

    def _holding_losses(self) -> Iterator[Message]:
        values = [[word for word in words if isinstance(word, Value)] for words in self._output_words]
        sloped = {at for side in values for value in side for at, slope in enumerate(value.slopes) if slope}
        loose = [
            wording.variable.name
            for at, wording in enumerate(self._wordings)
            if not wording.is_faithful or (wording.variable.hold and at in sloped)
        ]
        if loose:
            template = (
                "Outside their ranges these inputs are not held at the edge, so answers differ: {names}."
            )
            yield Message.of(LOSS, template, names=", ".join(loose))
        for output, side in zip(self.outputs, values, strict=True):
            summed = output.defuzzifier is Defuzzifier.WEIGHTED_SUM
            if output.hold and (summed or any(self._can_leave(output, value) for value in side)):
                template = (
                    "“{name}” is not held to its range. To get the same answers, limit them to between "
                    "{low} and {high} afterwards."
                )
                yield Message.of(LOSS, template, name=output.name, low=output.low, high=output.high)

    def _can_leave(self, output: Variable, value: Value) -> bool:
        ends = [(n * v.low, n * v.high) for n, v in zip(value.slopes, self.inputs, strict=False)]
        least, most = (value.constant + sum(map(end, ends)) for end in (min, max))
        return bool(least < output.low or most > output.high)


def refuse_type_2(system: FuzzySystem) -> None:
    if system.kind is not Kind.TYPE_1:
        template = "This format cannot hold this kind of type-2 model. Convert a copy to type-1 first."
        raise UserError.of("cannot-export", template)


def sampling_losses(flat: Flat) -> list[Message]:
    """For programs that sample an output's range in a way of their own."""
    found = []
    if flat.system.like_matlab and not all(output.takes_formulas for output in flat.outputs):
        found.append(Message.of(LOSS, "The choice to match MATLAB's figures is left out."))
    for output in flat.outputs:
        if output.defuzzifier is Defuzzifier.MEAN_OF_MAXIMUM:
            template = "Where “{name}” has several equal tops, some programs take only the first."
            found.append(Message.of(LOSS, template, name=output.name))
    return found


def _is_single(word: FuzzySet) -> bool:
    return word.shape in STRAIGHT and word.corners[0] == word.corners[3]


def _has_area(output: Variable, word: FuzzySet) -> bool:
    places = sorted({output.low, output.high, *polylines.knots(word).clip(output.low, output.high)})
    middles = [(a + b) / 2 for a, b in pairwise(places) if b - a > 1e-9 * output.span]
    return bool(grade(word, np.array(middles)).any())
