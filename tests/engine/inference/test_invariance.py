"""What must never change an answer."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from numpy.testing import assert_allclose, assert_array_equal

from fuzzyloom.inference.inputs import Flag
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.model.rules import Formula, Term
from fuzzyloom.model.sets import Shape
from fuzzyloom.model.system import Missing, NoRule
from fuzzyloom.model.variables import Defuzzifier
from tests.strategies import rows_for, rule_grids, systems

any_system = systems(min_rules=1) | rule_grids()


def run(system, rows):
    """Answers as shares of each output's range, with the flags as a last column."""
    prediction = Predictor(system).run(rows)
    low, span = np.array([(output.low, output.span) for output in system.outputs]).T
    return np.column_stack([(prediction.values - low) / span, prediction.flags])


@given(any_system, st.data())
def test_rule_order(system, data):
    shuffled = replace(system, rules=tuple(data.draw(st.permutations(system.rules))))
    rows = rows_for(system)
    assert_allclose(run(shuffled, rows), run(system, rows), atol=1e-7)


@given(any_system)
def test_the_other_rows(system):
    rows = rows_for(system, 8)
    assert_allclose(np.vstack([run(system, row[None]) for row in rows]), run(system, rows), atol=1e-7)


@given(systems(kinds=["tsk", "class"]) | rule_grids(implication="minimum"))
def test_where_the_chunks_fall(system):
    rows = rows_for(system, 7)
    assert_allclose(run(system, np.tile(rows, (600, 1))), np.tile(run(system, rows), (600, 1)), atol=1e-9)


def in_units(system, scales, shifts):
    """The same system, with each number variable measured as `scale * (value + shift)`."""

    def moved(id, value):
        return scales[id] * (value + shifts[id])

    def parameters(id, word):
        p = word.parameters
        if word.shape is Shape.SIGMOID:
            return moved(id, p[0]), p[1] / scales[id]
        if word.shape in (Shape.GAUSSIAN, Shape.BELL):
            return moved(id, p[0]), p[1] * scales[id], *p[2:]
        return tuple(moved(id, number) for number in p)

    def variable(v):
        sets = tuple(replace(word, parameters=parameters(v.id, word)) for word in v.sets)
        return replace(v, sets=sets, **{end: moved(v.id, getattr(v, end)) for end in ("low", "high", "fill")})

    def conclusion(part):
        if not isinstance(part, Formula):
            return part
        scale = scales[part.output]
        terms = (
            Term(t.input, t.slope * scale / scales[t.input], moved(t.input, t.origin)) for t in part.terms
        )
        return Formula(part.output, moved(part.output, part.constant), tuple(terms))

    return replace(
        system,
        inputs=tuple(map(variable, system.inputs)),
        outputs=tuple(map(variable, system.outputs)),
        rules=tuple(replace(r, conclusions=tuple(map(conclusion, r.conclusions))) for r in system.rules),
    )


@given(any_system, st.data())
def test_units(system, data):
    """Trap: targets near 1e-8 or 1e9, and inputs on wildly different scales."""
    scales, shifts = {}, {}
    for v in system.variables:
        scales[v.id] = 1 if v.is_category else data.draw(st.sampled_from([1e-8, 1e9, 1.8]))
        shifts[v.id] = 0 if v.is_category else data.draw(st.sampled_from([0, 273.15]))
    rows = rows_for(system, lattice=False)
    moved = (rows + [shifts[v.id] for v in system.inputs]) * [scales[v.id] for v in system.inputs]
    assert_allclose(run(in_units(system, scales, shifts), moved), run(system, rows), atol=1e-5)


@given(systems(unicode_names=True) | rule_grids())
def test_zero_rows(system):
    prediction = Predictor(system).run(np.empty((0, len(system.inputs))))
    assert prediction.values.shape == (0, len(system.outputs))
    assert len(Predictor(system).predict(np.empty((0, len(system.inputs))))) == 0


@given(systems(max_rules=0))
def test_no_rules_gives_the_fill_or_a_blank_and_a_flag(system):
    prediction = Predictor(system).run(rows_for(system, 3))
    expected = [np.nan if system.no_rule is NoRule.BLANK else output.fill for output in system.outputs]
    assert_array_equal(prediction.values, [expected] * 3)
    assert (prediction.flags == Flag.NO_RULE).all()


@given(
    systems(min_rules=1, no_rule=NoRule.NEAREST, missing=Missing.FILL), st.sampled_from([1e3, -1e30, 1e200])
)
def test_every_row_gets_a_value_however_far_out(system, far):
    rows = rows_for(system)
    rows[::2, 0] = far
    values = Predictor(system).run(rows).values
    assert np.isfinite(values).all()
    for output, column in zip(system.outputs, values.T, strict=True):
        if output.hold or output.defuzzifier is not Defuzzifier.WEIGHTED_AVERAGE:
            # The strategies put a single value at most a quarter of the range outside it.
            slack = 0 if output.hold else output.span / 4 + 1e-9
            assert ((output.low - slack <= column) & (column <= output.high + slack)).all()
