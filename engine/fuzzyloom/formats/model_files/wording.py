"""One variable's words as another program can hold them: each condition becomes a single word."""

import math
from collections.abc import Container
from dataclasses import dataclass
from functools import reduce
from itertools import groupby

import numpy as np
from msgspec.structs import replace

from fuzzyloom.formats.model_files import polylines
from fuzzyloom.inference.firing import truth
from fuzzyloom.inference.grades import grade
from fuzzyloom.inference.operators import S_NORMS
from fuzzyloom.messages import UserError
from fuzzyloom.model.rules import Condition, Hedge
from fuzzyloom.model.sets import STRAIGHT, FuzzySet, Shape
from fuzzyloom.model.system import SNorm
from fuzzyloom.model.variables import Variable
from fuzzyloom.names import unused_name

FAR = 1000  # about this many ranges beyond the range: where a shoulder ends in a format that must end it


@dataclass(frozen=True)
class Abilities:
    curves: Container[Shape]
    points: bool = False
    hedges: bool = False
    holding: bool = False


class Wording:
    """A word's id is its position in `words`."""

    def __init__(self, variable: Variable, abilities: Abilities, is_output: bool = False) -> None:
        self.variable, self._abilities = variable, abilities
        self.words: list[FuzzySet] = []
        self.traced = False
        # Whether the file will behave beyond the range as the model does.
        self.is_faithful = True
        self._levels = variable.hold and not (abilities.holding or is_output or variable.is_category)
        self._reach = variable.low, variable.high
        if not is_output:
            far = min(FAR * variable.span, 1e300)
            digits = -math.floor(math.log10(far))
            self._reach = round(variable.low - far, digits), round(variable.high + far, digits)
        self._labels: set[str] = set()
        self._ids: dict[object, int] = {}
        if not variable.is_category:
            for word in variable.sets:
                self._add(((word.id,), Hedge.NONE), word)

    def id(self, word: int) -> int:
        return self._ids[(word,), Hedge.NONE]

    def anything(self) -> Condition:
        """For a rule with no conditions."""
        if "any" not in self._ids:
            self._add("any", FuzzySet(0, "anything", Shape.POINTS, (self.variable.low, 1.0) * 2))
        return Condition(self.variable.id, (self._ids["any"],))

    def conditions(self, condition: Condition) -> list[Condition]:
        """Several only for scattered categories, and then at most one of them is true of any row."""
        if self.variable.is_category:
            return self._stretches(condition)
        hedge = condition.hedge if self._abilities.hedges else Hedge.NONE
        wanted = condition.words, Hedge.NONE if self._abilities.hedges else condition.hedge
        if wanted not in self._ids:
            self._add(wanted, self._single(Condition(condition.input, *wanted)))
        return [replace(condition, words=(self._ids[wanted],), hedge=hedge)]

    def _single(self, condition: Condition) -> FuzzySet:
        words = [self.variable.word(word) for word in condition.words]
        first, label = words[0], " or ".join(word.label for word in words)
        label = label if condition.hedge is Hedge.NONE else f"{condition.hedge} {label}"
        if len(words) == 1 and first.shape is Shape.GAUSSIAN:  # a power of one is another
            centre, width = first.parameters
            return replace(first, label=label, parameters=(centre, width / condition.hedge.power**0.5))
        if condition.hedge is Hedge.NONE and all(map(polylines.is_straight, words)):
            made = reduce(lambda a, b: polylines.combined(a, b, S_NORMS[SNorm.BOUNDED_SUM]), words)
        else:
            self.traced = True
            places = np.unique(np.concatenate([self._reach, *map(polylines.knots, words)]))
            made = polylines.traced(first, lambda x: truth(condition, [grade(w, x) for w in words]), places)
        return replace(made, label=label)

    def _stretches(self, condition: Condition) -> list[Condition]:
        """Categories are numbered, and a word covers neighbouring numbers."""
        variable = self.variable
        codes = np.arange(float(len(variable.categories)))
        members = truth(condition, [grade(variable.word(word), codes) for word in condition.words]) > 0.5
        runs = [(inside, list(run)) for inside, run in groupby(range(len(codes)), members.__getitem__)]
        inner, outer = ([run for inside, run in runs if inside == side] for side in (True, False))
        negated = len(inner) != 1 and len(outer) == 1
        found = []
        for run in outer if negated else inner:
            if (ends := (run[0], run[-1])) not in self._ids:
                label = " or ".join(variable.categories[code] for code in run)[:100]
                corners = ends[0] - 0.5, ends[0] - 0.25, ends[1] + 0.25, ends[1] + 0.5
                self._add(ends, FuzzySet(0, label, Shape.TRAPEZOID, corners))
            found.append(Condition(variable.id, (self._ids[ends],), negated=negated))
        return found

    def _add(self, wanted: object, word: FuzzySet) -> None:
        label = unused_name(word.label, self._labels)
        self._labels.add(label)
        self._ids[wanted] = len(self.words)
        self.words.append(replace(self._fitted(word), id=len(self.words), label=label))

    def _fitted(self, word: FuzzySet) -> FuzzySet:
        abilities, variable = self._abilities, self.variable
        if not (polylines.is_straight(word) or word.shape in abilities.curves):
            word, self.traced = polylines.mapped(word, lambda grades: grades), True
        choices = [word]
        if self._levels and polylines.is_straight(word):
            choices.insert(0, polylines.held(word, variable.low, variable.high))
        for choice in choices:
            fitted = polylines.closed(choice, None if abilities.points else self._reach)
            if abilities.points or fitted.shape is not Shape.POINTS:
                self.is_faithful &= not (self._levels and choice is word)
                return fitted
        template = "This format has no shape for “{word}” of “{name}”. Export a .fll file instead."
        raise UserError.of("cannot-export", template, word=word.label, name=variable.name)


def as_corners(word: FuzzySet) -> FuzzySet:
    """A single value as a triangle with no width."""
    if word.shape in STRAIGHT and len(word.parameters) == 1:
        return replace(word, shape=Shape.TRIANGLE, parameters=word.parameters * 3)
    return word
