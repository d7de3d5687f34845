"""Models to export, and the comparison of an export's answers with the product's."""

import math
from functools import cache

import numpy as np
from hypothesis import given, settings
from msgspec.structs import replace
from numpy.testing import assert_allclose, assert_array_equal

from fuzzyloom.data.options import ReadOptions
from fuzzyloom.data.roles import choose_roles
from fuzzyloom.formats.project import Model, Project
from fuzzyloom.jobs.learning import learn_model
from fuzzyloom.jobs.opening import open_table
from fuzzyloom.learning.settings import GaSettings, LearnSettings, Method
from fuzzyloom.model.designs import greenhouse_fan
from fuzzyloom.model.rules import Condition, Formula, Rule, Term, Word
from fuzzyloom.model.sets import STRAIGHT, FuzzySet, Shape
from fuzzyloom.model.system import Aggregation, FuzzySystem, TNorm
from fuzzyloom.model.variables import Defuzzifier, Variable
from fuzzyloom_resources import EXAMPLES
from tests.strategies import IRREGULAR_SHAPES, NUMBER_SHAPES, systems

BY_AREA = (Defuzzifier.CENTROID, Defuzzifier.BISECTOR)
EXPORTABLE = systems(defuzzifiers=BY_AREA, unicode_names=True) | systems(aggregation=Aggregation.MAXIMUM)
_SHAPES = IRREGULAR_SHAPES + NUMBER_SHAPES[:3]
# What only other programs' files bring in.
IMPORTED = (
    systems(input_shapes=_SHAPES, output_shapes=_SHAPES, defuzzifiers=[*BY_AREA, Defuzzifier.WEIGHTED_SUM])
    | systems(kinds=["mamdani"], defuzzifiers=BY_AREA, aggregation=Aggregation.BOUNDED_SUM)
    | systems(kinds=["mamdani"], defuzzifiers=[Defuzzifier.CENTROID], like_matlab=True)
)
NAMES = [
    *("=1+1", "{=1+1}", "*/ x", "/* x", "*) x", "(* x", "<script>", "<r>x</r>", "Nhiệt độ", "nhiet do"),
    *('a "b"', "it's", '"""', "back\\", "two\nlines", "what??/", "int", "END_VAR", "a*", "a?", "$p", "%s"),
    *("x", "X!", "x 2", "2", "\u202eright", "bell\a", "_x0041_", "#######", "#N/A", "flags", "температура"),
]


def tolerance(system, output):
    """As a share of the range. Only a sampled defuzzifier needs more than rounding."""
    if output.is_category or system.like_matlab or output.defuzzifier not in BY_AREA:
        return 1e-6
    operators = system.implication, system.aggregation
    is_exact = (
        output.defuzzifier is Defuzzifier.CENTROID
        and all(word.shape in STRAIGHT for word in output.sets)
        and (Aggregation.SUM in operators or operators == (TNorm.MINIMUM, Aggregation.MAXIMUM))
    )
    return 1e-6 if is_exact else 1e-3


def assert_agrees(model, rows, answers, flags, at_least=0.0):
    """`answers` has the columns of a prediction: each output, then its confidence or its band."""
    predictor, system = model.predictor(), model.system
    prediction = predictor.run(rows)
    assert_array_equal(flags, prediction.flags)
    found = list(np.array(answers, dtype=float).T)
    for at, output in enumerate(system.outputs):
        expected = [prediction.values[:, at]]
        if output.is_category:
            expected.append(prediction.shares[at].max(axis=1))
        elif model.band and at == system.learned_output:
            expected += predictor.limits(prediction)
        allowed = max(tolerance(system, output), at_least) * output.span
        for column in expected:
            assert_allclose(found.pop(0), column, rtol=0, atol=allowed, err_msg=output.name)
    assert not found


def as_typed(system, rows):
    """Encoded rows as a person would give them."""

    def cell(variable, value):
        if math.isnan(value):
            return None
        return (
            (variable.categories[int(value)] if value >= 0 else "never seen")
            if variable.is_category
            else value
        )

    return [list(map(cell, system.inputs, row)) for row in rows.tolist()]


def drawn(count):
    """Random models, for the checks that take a whole batch at once."""
    found = []
    settings(max_examples=count)(
        given(EXPORTABLE | IMPORTED)(lambda system: found.append(Model(system=system)))
    )()
    return found


@cache
def learned():
    """A small model from each method of type-1, for numbers and for classes."""
    (path,) = (example.path for example in EXAMPLES if example.path.stem == "penguins")
    opened = open_table(
        Project(), "\n".join(path.read_text(encoding="utf-8").splitlines()[::5]), ReadOptions()
    )
    jobs = {"Body mass (g)": ("fcm-ga", "compact", "plain", "svm-if", "f-svm"), "Species": ("compact",)}
    quick = LearnSettings(max_rules=8, ga=GaSettings(population=6, generations=2))
    return {
        f"{target} {method}": learn_model(
            opened.table, choose_roles(opened.profiles, target), replace(quick, method=Method(method))
        )
        for target, methods in jobs.items()
        for method in methods
    }


def fans():
    """The example design with each defuzzifier."""
    fan = greenhouse_fan()
    return [
        Model(system=replace(fan, outputs=(replace(fan.outputs[0], defuzzifier=d),))) for d in Defuzzifier
    ]


def narrow_gaussians():
    """Most rows are so far from both rules that even 64 bits cannot hold their strengths."""
    words = tuple(
        FuzzySet(at, f"w{at}", Shape.GAUSSIAN, (centre, 0.005)) for at, centre in enumerate((0.1, 0.9))
    )
    x = Variable(id=0, name="x", low=0, high=1, fill=0.5, sets=words, hold=False)
    y = Variable(id=1, name="y", low=0, high=10, fill=5, defuzzifier=Defuzzifier.WEIGHTED_AVERAGE)
    rules = tuple(Rule((Condition(0, (at,)),), (Formula(1, 2.0 + 5 * at, (Term(0, 1.0),)),)) for at in (0, 1))
    return Model(system=FuzzySystem(inputs=(x,), outputs=(y,), rules=rules, conjunction=TNorm.PRODUCT))


def awkwardly_named():
    """Every awkward name is an input, a unit, a word, a category and a class."""
    words = tuple(FuzzySet(at, name, Shape.CATEGORIES, (at,)) for at, name in enumerate(NAMES))
    kind = Variable(id=100, name="kind", low=0, high=len(NAMES), fill=0, sets=words, categories=tuple(NAMES))
    inputs = [
        Variable(
            id=at,
            name=name,
            unit=name,
            low=0,
            high=1,
            fill=0.5,
            sets=(FuzzySet(0, name, Shape.TRIANGLE, (0, 0.5, 1)),),
        )
        for at, name in enumerate(NAMES)
    ]
    rules = (Rule((Condition(100, (at,)), Condition(at, (0,))), (Word(101, at),)) for at in range(len(NAMES)))
    output = replace(kind, id=101, name="*/ *) =2+2 \\")
    return Model(system=FuzzySystem(inputs=(kind, *inputs), outputs=(output,), rules=tuple(rules)))


def hand_made():
    return [*fans(), narrow_gaussians(), awkwardly_named()]


def small_and_varied():
    """A loop, a category and comment marks, in few enough lines for a slow parser."""
    word = FuzzySet(0, "*) x", Shape.CATEGORIES, (0,))
    x = Variable(id=0, name="(* {Nhiệt độ", low=0, high=1, fill=0, sets=(word,), categories=("*) x",))
    y = Variable(id=1, name="END_VAR", low=-1, high=1, fill=0, sets=(FuzzySet(0, "'", Shape.S, (-1, 1)),))
    rules = (Rule((Condition(0, (0,), negated=True),), (Word(1, 0),)),)
    return Model(system=FuzzySystem(inputs=(x,), outputs=(y,), rules=rules))
