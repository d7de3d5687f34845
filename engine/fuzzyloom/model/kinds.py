"""Converting a system between type-1 and the two type-2 kinds, and editing what type-2 adds."""

from msgspec.structs import replace

from fuzzyloom.model.algebra import Algebra, Measures
from fuzzyloom.model.geometry import with_words
from fuzzyloom.model.sets import NO_FOOTPRINT, Footprint
from fuzzyloom.model.system import FuzzySystem, Kind, Reduction
from fuzzyloom.model.variables import Variable
from fuzzyloom.model.word_edits import with_variable

USUAL_FOOTPRINT = Footprint(1.0, (0.2, 0.2))


def converted(system: FuzzySystem, kind: Kind) -> FuzzySystem:
    """The same words and rules in a system of that kind."""
    if kind is system.kind:
        return system
    return {Kind.TYPE_1: as_type_1, Kind.HEDGE: as_hedge, Kind.INTERVAL: as_interval}[kind](system)


def as_type_1(system: FuzzySystem) -> FuzzySystem:
    """An interval system keeps its upper sets."""
    inputs, outputs = (
        tuple(_with(v, NO_FOOTPRINT) for v in side) for side in (system.inputs, system.outputs)
    )
    return replace(system, inputs=inputs, outputs=outputs, algebra=None, reduction=None)


def as_hedge(system: FuzzySystem, algebra: Algebra | None = None) -> FuzzySystem:
    return replace(as_type_1(system), algebra=algebra or Algebra())


def as_interval(
    system: FuzzySystem, footprint: Footprint = USUAL_FOOTPRINT, reduction: Reduction = Reduction.CENTROID
) -> FuzzySystem:
    """Each set becomes an upper one, with this footprint below it."""
    inputs, outputs = (
        tuple(_with(v, footprint if outlines_count(system, v) else NO_FOOTPRINT) for v in side)
        for side in (system.inputs, system.outputs)
    )
    return replace(system, inputs=inputs, outputs=outputs, algebra=None, reduction=reduction)


def outlines_count(system: FuzzySystem, variable: Variable) -> bool:
    """Whether the outlines of the variable's words count: not so for categories or a weighted average."""
    return not variable.is_category and not (variable.takes_formulas and variable in system.outputs)


def is_banded(system: FuzzySystem, variable: Variable) -> bool:
    """Whether the variable's words have lower sets."""
    return system.kind is Kind.INTERVAL and outlines_count(system, variable)


def set_footprint(system: FuzzySystem, variable_id: int, word_id: int, footprint: Footprint) -> FuzzySystem:
    variable = system.variable(variable_id)
    return with_variable(system, with_words(variable, replace(variable.word(word_id), footprint=footprint)))


def set_measures(system: FuzzySystem, variable_id: int | None, measures: Measures) -> FuzzySystem:
    """Set one variable's own measures or, with no variable, the shared ones."""
    if variable_id is not None:
        return with_variable(system, replace(system.variable(variable_id), measures=measures))
    return replace(system, algebra=replace(system.algebra or Algebra(), measures=measures))


def _with(variable: Variable, footprint: Footprint) -> Variable:
    words = tuple(replace(word, footprint=footprint) for word in variable.sets)
    return replace(variable, sets=words, measures=None)
