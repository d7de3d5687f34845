"""Why a system gives the answer that it does for one row."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from fuzzyloom.analysis.reasons import FiredRule, Reasons
from fuzzyloom.analysis.type2 import in_words, vagueness
from fuzzyloom.arrays import Floats
from fuzzyloom.inference.conclusions import Concluder, Fired
from fuzzyloom.inference.inputs import admit
from fuzzyloom.inference.mamdani import Mamdani
from fuzzyloom.inference.outline import joined
from fuzzyloom.inference.predictor import Predictor, value_of
from fuzzyloom.inference.type2 import lower_grade, valued_grade
from fuzzyloom.messages import Message
from fuzzyloom.model.sets import STRAIGHT

__all__ = ["Explanation", "FiredRule", "explain"]

_OUTLINE_POINTS = 401


@dataclass(frozen=True, eq=False)
class Explanation:
    """`values` and `flags` are those of a prediction, and `row` is the row once filled and held.

    The rest concerns one output. `fired` has the strongest rule first, `nearest` holds the positions of the
    rules that stood in when none fired, and `outline` is the x and y of a Mamdani output's joined shape.
    `class_shares` is how sure a class output is of each class, and is empty for numbers.

    `type_2` has the sentences that a type-2 system adds. In an interval one, `outline` is the upper shape and
    `lower_outline` the y of the lower.
    """

    values: Floats
    flags: int
    row: Floats
    fired: tuple[FiredRule, ...]
    nearest: tuple[int, ...]
    outline: tuple[Floats, Floats] | None
    reasons: tuple[Message, ...]
    class_shares: Floats
    lower_outline: Floats | None = None
    type_2: tuple[Message, ...] = ()


@np.errstate(over="ignore", invalid="ignore")
def explain(predictor: Predictor, row: Floats, output: int = 0) -> Explanation:
    """Explain one encoded row's answer for the output at that position."""
    rows = np.asarray(row, dtype=np.float64)[None]
    prediction, concluder = predictor.run(rows), predictor.concluders[output]
    x = admit(predictor.inputs, rows, ())[0]
    concludes, lower = concluder.concludes[:, None], predictor.premises.lower_strengths(x)
    firing = Fired(
        predictor.premises.strengths(x) * concludes, None, None if lower is None else lower * concludes
    )
    shares, outline, lower_outline = firing.middle.strengths[:, 0], None, None
    nearest: tuple[int, ...] = ()
    if not np.isfinite(concluder.conclude(firing, x)[0, 0]):
        # With no flag, the rules did fire, but so faintly that only their ratios are known.
        shares = predictor.stand_ins(concluder, x)[:, 0]
        if predictor.answer(concluder, firing, x)[1][0]:
            nearest = tuple(predictor.active[rule] for rule in np.flatnonzero(shares))
            shares = np.zeros_like(shares)
    elif isinstance(concluder, Mamdani):
        outline = _outline(concluder, firing)
        if lower is not None:
            lower_outline = joined(
                predictor.system, concluder.layers(firing.sides[0]), outline[0][None], lower_grade
            )[0]
    fired = _fired_rules(predictor, concluder, x, firing, shares)
    values = prediction.values[0]
    reasons = Reasons(predictor, concluder.output, rows[0], float(values[output])).of(fired, nearest)
    classes = prediction.shares[output][0] if output in prediction.shares else np.empty(0)
    added: tuple[Message, ...] = ()
    if fired and not np.isnan(values[output]):
        added = (*in_words(predictor, fired[0], x), *vagueness(concluder, firing, x))
    flags = int(prediction.flags[0])
    return Explanation(
        values, flags, x[:, 0], fired, nearest, outline, reasons, classes, lower_outline, added
    )


def _fired_rules(
    predictor: Predictor, concluder: Concluder, x: Floats, firing: Fired, shares: Floats
) -> tuple[FiredRule, ...]:
    rules = np.argsort(-shares, kind="stable")[: np.count_nonzero(shares)]
    if not len(rules):
        return ()
    premises, total = predictor.premises, shares.sum()
    truths = dict(
        zip(premises.conditions, np.concatenate(premises.truths(x), axis=None).tolist(), strict=True)
    )
    least, most = (side.strengths[:, 0] for side in firing.sides)
    values = value_of(concluder.output, concluder.alone(rules, x.repeat(len(rules), axis=1)))
    return tuple(
        FiredRule(
            position=predictor.active[rule],
            strength=float(most[rule]),
            least_strength=float(least[rule]),
            share=float(shares[rule] / total),
            truths={part.input: truths[part] for part in predictor.rules[predictor.active[rule]].conditions},
            value=value,
        )
        for rule, value in zip(rules.tolist(), values.tolist(), strict=True)
    )


def _outline(concluder: Mamdani, fired: Fired) -> tuple[Floats, Floats]:
    output = concluder.output
    corners = np.array([end for word in output.sets if word.shape in STRAIGHT for end in word.corners])
    # A point just beside each corner keeps vertical edges and single values upright.
    beside = corners[:, None] + output.span * np.array([-1e-9, 0.0, 1e-9])
    even = np.linspace(output.low, output.high, _OUTLINE_POINTS)
    points = np.union1d(even, beside.clip(output.low, output.high))
    system = concluder.system
    return points, joined(
        system, concluder.layers(fired), points[None], partial(valued_grade, system, output)
    )[0]
