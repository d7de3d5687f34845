"""Hypothesis strategies for valid fuzzy systems, and rows to run them on.

Sets stand on a lattice of sixteenths of the range, and so do some of the rows. That makes the awkward cases
common: shared corners, vertical edges, ties, and values exactly on an edge.
"""

import math
from itertools import product

import numpy as np
from hypothesis import strategies as st
from msgspec.structs import replace

from fuzzyloom.model.algebra import Algebra, Measures
from fuzzyloom.model.rules import Condition, Connective, Formula, Hedge, Rule, Term, Word
from fuzzyloom.model.sets import HALVES, IRREGULAR, PARAMETERS, STRAIGHT, Footprint, FuzzySet, Shape
from fuzzyloom.model.system import Aggregation, FuzzySystem, Missing, NoRule, Reduction, SNorm, TNorm
from fuzzyloom.model.variables import Defuzzifier, Variable

# By default, systems leave out what only other programs' files bring in.
NUMBER_SHAPES = tuple(shape for shape in PARAMETERS if shape not in IRREGULAR)
IRREGULAR_SHAPES = tuple(shape for shape in Shape if shape in IRREGULAR)
AGGREGATIONS = tuple(choice for choice in Aggregation if choice is not Aggregation.BOUNDED_SUM)
DEFUZZIFIERS = tuple(choice for choice in Defuzzifier if choice is not Defuzzifier.WEIGHTED_SUM)
STRAIGHT_SHAPES = tuple(shape for shape in NUMBER_SHAPES if shape in STRAIGHT)
OUTPUT_KINDS = ("mamdani", "tsk", "class")

_RANGES = st.sampled_from([(0.0, 1.0), (-50.0, 50.0), (1000.0, 1008.0), (-3.0, -2.75)])
_WEIGHTS = st.sampled_from([1.0, 1.0, 1.0, 0.5, 0.3, 0.0])
_AWKWARD_NAMES = [
    "is",
    "AND",
    "not",
    "very Low",
    "-2",
    "1e3",
    "flow rate",
    "Sıcaklık",
    'a "b"',
    "x (m)",
    " a",
]
_UNICODE_NAMES = st.sampled_from(_AWKWARD_NAMES) | st.text(min_size=1, max_size=8).filter(str.strip)


def _several(elements, count, **options):
    return st.lists(elements, min_size=count, max_size=count, **options)


def _ids(count):
    """Never simply positions, so that code which confuses the two fails."""
    return st.permutations(range(3, 3 + 2 * count, 2))


def _names(prefix, count, unicode_names):
    if unicode_names:
        return _several(_UNICODE_NAMES, count, unique=True)
    return st.just([f"{prefix}{at}" for at in range(count)])


@st.composite
def set_parameters(draw, shape, low, high):
    span = high - low
    places = st.integers(-4, 20).map(lambda step: low + span * step / 16)
    widths = st.sampled_from([0.125, 0.2, 0.5]).map(lambda share: share * span)
    match shape:
        case Shape.GAUSSIAN:
            return draw(places), draw(widths)
        case Shape.BELL:
            return draw(places), draw(widths), draw(st.sampled_from([0.5, 1.0, 2.0, 4.0]))
        case Shape.SIGMOID:
            return draw(places), draw(st.sampled_from([-2.0, -1.0, 1.0, 2.0])) / draw(widths)
        case Shape.POINTS:
            along = sorted(draw(st.lists(places, min_size=2, max_size=6)))
            return tuple(n for x in along for n in (x, draw(st.sampled_from([0.0, 1.0, 0.4]))))
        case _ if shape in HALVES:
            return sum((draw(set_parameters(half, low, high)) for half in HALVES[shape]), ())
    return tuple(sorted(draw(_several(places, len(PARAMETERS[shape]), unique=shape not in STRAIGHT))))


@st.composite
def number_variables(draw, id=0, name="x", shapes=NUMBER_SHAPES, unicode_names=False, words=(1, 4), **fields):
    low, high = draw(_RANGES)
    count = draw(st.integers(*words))
    sets = []
    for word, label in zip(draw(_ids(count)), draw(_names("w", count, unicode_names)), strict=True):
        shape = draw(st.sampled_from(shapes))
        sets.append(FuzzySet(word, label, shape, draw(set_parameters(shape, low, high))))
    fields = {"hold": draw(st.booleans()), "unit": draw(st.sampled_from(["", "kg"])), **fields}
    fill = low + (high - low) * 0.375
    return Variable(id=id, name=name, low=low, high=high, fill=fill, sets=tuple(sets), **fields)


@st.composite
def category_variables(draw, id=0, name="x", unicode_names=False, pooled=True):
    """With `pooled`, the last word may stand for two categories."""
    count = draw(st.integers(1, 4))
    members = [(float(code),) for code in draw(st.permutations(range(count)))]
    if pooled and count > 1 and draw(st.booleans()):
        members[-2:] = [members[-2] + members[-1]]
    categories = draw(_names("c", count, unicode_names))
    sets = tuple(
        FuzzySet(word, categories[int(codes[0])], Shape.CATEGORIES, codes)
        for word, codes in zip(draw(_ids(len(members))), members, strict=True)
    )
    fill, high = float(draw(st.integers(0, count - 1))), float(max(count - 1, 1))
    return Variable(id=id, name=name, low=0.0, high=high, fill=fill, sets=sets, categories=tuple(categories))


@st.composite
def partitions(draw, id=0, name="x", words=(1, 5), shoulders=True):
    """A variable whose triangles stand on each other's peaks. With `shoulders`, some have a flat top."""
    low, high = draw(_RANGES)
    count = draw(st.integers(*words))
    steps = sorted(draw(_several(st.integers(0, 16), count, unique=True)))
    steps = [draw(st.integers(-2, steps[0])), *steps, draw(st.integers(steps[-1], 18))]
    knots = [low + (high - low) * step / 16 for step in steps]
    sets = []
    for at, word in enumerate(draw(_ids(count))):
        a, b, c = knots[at : at + 3]
        if shoulders and draw(st.booleans()):
            top = draw(st.sampled_from([(b + c) / 2, c]))
            sets.append(FuzzySet(word, f"w{at}", Shape.TRAPEZOID, (a, b, top, c)))
        else:
            sets.append(FuzzySet(word, f"w{at}", Shape.TRIANGLE, (a, b, c)))
    return Variable(
        id=id, name=name, low=low, high=high, fill=low, sets=tuple(sets), hold=draw(st.booleans())
    )


@st.composite
def conditions(draw, variable, plain=False):
    words = [word.id for word in variable.sets]
    if plain or draw(st.booleans()):
        return Condition(variable.id, (draw(st.sampled_from(words)),))
    chosen = draw(st.sets(st.sampled_from(words), min_size=1))
    run = tuple(word for word in words if word in chosen)
    return Condition(variable.id, run, draw(st.sampled_from(Hedge)), draw(st.booleans()))


@st.composite
def conclusions(draw, output, inputs):
    word = draw(st.sampled_from(output.sets)).id
    if output.is_category:
        return Word(output.id, word, draw(st.sampled_from([1.0, 0.9, 0.5])))
    if output.defuzzifier is not Defuzzifier.WEIGHTED_AVERAGE or draw(st.integers(0, 3)) == 3:
        return Word(output.id, word)
    shares = st.integers(-10, 10).map(lambda tenths: tenths / 10)
    terms = tuple(
        Term(v.id, draw(shares) * output.span / v.span, draw(st.sampled_from([0.0, v.fill])))
        for v in inputs
        if not v.is_category and draw(st.booleans())
    )
    return Formula(output.id, output.fill + draw(shares) * output.span, terms)


@st.composite
def rules(draw, inputs, outputs, plain=False):
    """With `plain`, conditions name one word each and are joined by AND."""
    tested = [variable for variable in draw(st.permutations(inputs)) if draw(st.integers(0, 3)) < 3]
    concluded = [output for output in outputs if draw(st.integers(0, 3)) < 3] or outputs[:1]
    return Rule(
        tuple(draw(conditions(variable, plain)) for variable in tested),
        tuple(draw(conclusions(output, inputs)) for output in concluded),
        connective=Connective.AND if plain else draw(st.sampled_from(Connective)),
        weight=draw(_WEIGHTS),
        enabled=draw(st.integers(0, 7)) < 7,
        locked=draw(st.integers(0, 7)) == 7,
    )


def _output(id, name, kind, shapes, defuzzifiers, unicode_names):
    if kind == "class":
        return category_variables(id, name, unicode_names, pooled=False)
    average = Defuzzifier.WEIGHTED_AVERAGE
    choices = [average] if kind == "tsk" else [choice for choice in defuzzifiers if choice is not average]
    return st.sampled_from(choices).flatmap(
        lambda choice: number_variables(id, name, shapes, unicode_names, defuzzifier=choice)
    )


def _settings(fixed):
    choices = {
        "conjunction": TNorm,
        "disjunction": SNorm,
        "implication": TNorm,
        "aggregation": AGGREGATIONS,
        "no_rule": NoRule,
        "missing": Missing,
    }
    drawn = st.fixed_dictionaries({field: st.sampled_from(choice) for field, choice in choices.items()})
    return drawn.map(lambda settings: settings | fixed)


@st.composite
def systems(
    draw,
    *,
    kinds=OUTPUT_KINDS,
    input_shapes=NUMBER_SHAPES,
    output_shapes=NUMBER_SHAPES,
    defuzzifiers=DEFUZZIFIERS,
    categories=True,
    plain=False,
    unicode_names=False,
    min_rules=0,
    max_rules=7,
    max_outputs=2,
    **fixed,
):
    """Any valid system. Other keywords fix a field of `FuzzySystem`, such as `conjunction=TNorm.PRODUCT`."""
    input_count = draw(st.integers(1, 3))
    count = input_count + draw(st.integers(1, max_outputs))
    inputs, outputs = [], []
    for id, name in zip(draw(_ids(count)), draw(_names("v", count, unicode_names)), strict=True):
        if len(inputs) == input_count:
            kind = draw(st.sampled_from(kinds))
            outputs.append(draw(_output(id, name, kind, output_shapes, defuzzifiers, unicode_names)))
        elif categories and draw(st.integers(0, 3)) == 3:
            inputs.append(draw(category_variables(id, name, unicode_names)))
        else:
            inputs.append(draw(number_variables(id, name, input_shapes, unicode_names)))
    chosen = draw(_several(rules(inputs, outputs, plain), draw(st.integers(min_rules, max_rules))))
    settings = draw(_settings(fixed))
    return FuzzySystem(inputs=tuple(inputs), outputs=tuple(outputs), rules=tuple(chosen), **settings)


@st.composite
def rule_grids(draw, *, kinds=OUTPUT_KINDS, **fixed):
    """One rule for most combinations of words, over sets that overlap only in pairs, as learners make."""
    inputs = [draw(partitions(id, f"x{id}", words=(3, 4))) for id in (4, 2)]
    inputs += draw(st.lists(category_variables(1, "x1") | partitions(1, "x1", words=(1, 2)), max_size=1))
    kind = draw(st.sampled_from(kinds))
    output = draw(_output(0, "y", kind, STRAIGHT_SHAPES, [Defuzzifier.CENTROID], unicode_names=False))
    choices = draw(_several(conclusions(output, inputs), 5))
    weights = draw(st.sampled_from([[1.0], [1.0, 0.5, 0.3]]))
    random = draw(st.randoms(use_true_random=True))
    cells = list(product(*([Condition(v.id, (word.id,)) for word in v.sets] for v in inputs)))
    chosen = tuple(
        Rule(cell, (random.choice(choices),), weight=random.choice(weights))
        for cell in random.sample(cells, math.ceil(0.8 * len(cells)))
    )
    settings = draw(_settings({"aggregation": Aggregation.MAXIMUM} | fixed))
    return FuzzySystem(
        inputs=tuple(draw(st.permutations(inputs))), outputs=(output,), rules=chosen, **settings
    )


def suited_to_type_2(**options):
    return systems(defuzzifiers=[Defuzzifier.CENTROID], **options) | rule_grids()


@st.composite
def measures(draw):
    weights = draw(_several(st.integers(1, 5), 4))
    return Measures(draw(st.sampled_from([0.5, 0.3, 0.62])), *(weight / sum(weights) for weight in weights))


def _with_each_variable(system, change, **fields):
    inputs, outputs = (tuple(map(change, side)) for side in (system.inputs, system.outputs))
    return replace(system, inputs=inputs, outputs=outputs, **fields)


@st.composite
def hedge_systems(draw, **options):
    def change(variable):
        return replace(variable, measures=draw(st.none() | measures()))

    algebra = Algebra(draw(measures()), draw(st.integers(0, 2)))
    return _with_each_variable(draw(suited_to_type_2(**options)), change, algebra=algebra)


@st.composite
def interval_systems(draw, **options):
    lags = st.sampled_from([0.0, 0.21, 0.63])
    footprints = st.builds(Footprint, st.sampled_from([1.0, 0.8, 0.3]), st.tuples(lags, lags))

    def change(variable):
        words = (replace(word, footprint=draw(footprints)) for word in variable.sets)
        return variable if variable.is_category else replace(variable, sets=tuple(words))

    reduction = draw(st.sampled_from(Reduction))
    return _with_each_variable(draw(suited_to_type_2(**options)), change, reduction=reduction)


def rows_for(system, count=12, seed=0, lattice=True):
    """Encoded rows: mostly inside the ranges, with some outside, on the lattice, blank or unseen."""
    random = np.random.default_rng(seed)
    columns = []
    for variable in system.inputs:
        if variable.is_category:
            values = random.integers(len(variable.categories), size=count).astype(float)
            values[random.random(count) < 0.08] = -1
        else:
            steps = random.uniform(-2, 18, count)
            steps = np.where(lattice & (random.random(count) < 0.4), steps.round(), steps)
            values = variable.low + variable.span * steps / 16
        columns.append(np.where(random.random(count) < 0.06, np.nan, values))
    return np.column_stack(columns)
