"""Close a gap: with a new rule where there are words for it, or else by widening the words beside it."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from msgspec.structs import replace

from fuzzyloom.analysis.checks.cover import Cover, Region
from fuzzyloom.analysis.checks.report import Fix, listing
from fuzzyloom.analysis.checks.space import Axis, Space
from fuzzyloom.arrays import Floats, Mask
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.messages import Message
from fuzzyloom.model.edits import add_rules, typeable
from fuzzyloom.model.geometry import with_corners, with_words
from fuzzyloom.model.rules import Conclusion, Condition, Formula, Rule, Word
from fuzzyloom.model.sets import STRAIGHT, FuzzySet, Shape
from fuzzyloom.model.system import FuzzySystem, NoRule
from fuzzyloom.model.variables import Variable
from fuzzyloom.model.word_edits import with_variable


def words_within(axis: Axis, stretch: Mask) -> tuple[int, ...]:
    """The words that have their peak in the stretch."""
    return tuple(word for word, peak in zip(axis.words, axis.peaks, strict=True) if stretch[peak])


def fix_for(
    space: Space, cover: Cover, region: Region, example: Floats, outputs: Sequence[Variable], weak: bool
) -> Fix | None:
    point = space.pieces(example[:, None])[:, 0]
    conditions = []
    for column, (axis, stretch) in enumerate(zip(space.axes, region, strict=True)):
        if stretch.all():
            continue
        variable = axis.variable
        holds = {word: axis.holds(Condition(variable.id, (word,)), weak) for word in axis.words}
        if not any(line[point[column]] for line in holds.values()):
            apart = cover.apart(point)
            lines = np.unique(cover.boxes[apart[column] & (apart.sum(axis=0) == 1), column])
            return _widening(axis, float(example[column]), [axis.conditions[line - 1] for line in lines])
        # A rule that reaches past the gap changes other answers, so further words join only if needed.
        words = set(words_within(axis, stretch))
        bare = stretch & ~np.any([holds[word] for word in words], axis=0)
        words.update(word for word, line in holds.items() if (line & bare).any())
        conditions.append(Condition(variable.id, tuple(word for word in axis.words if word in words)))
    return Fix(
        Message.of("add-rule", "Add a rule"),
        partial(_add_rule, tuple(conditions), example, {output.id for output in outputs}),
        Message.of("add-rule", "The new rule says what the nearest rules say."),
    )


def _add_rule(
    conditions: tuple[Condition, ...], example: Floats, outputs: set[int], system: FuzzySystem
) -> FuzzySystem:
    answers = Predictor(replace(system, no_rule=NoRule.NEAREST)).run(example[None]).values[0]
    conclusions = tuple(
        _conclusion(system, output, float(answer) if np.isfinite(answer) else output.fill)
        for output, answer in zip(system.outputs, answers, strict=True)
        if output.id in outputs
    )
    return add_rules(system, [Rule(conditions, conclusions)])


def _conclusion(system: FuzzySystem, output: Variable, answer: float) -> Conclusion:
    """A value where other rules give formulas, and otherwise the word nearest to the answer."""
    if any(isinstance(rule.conclusion(output.id), Formula) for rule in system.rules):
        return Formula(output.id, typeable(output, answer))
    return Word(output.id, min(output.sets, key=lambda word: abs(output.peak(word) - answer)).id)


def _widening(axis: Axis, value: float, beside: Sequence[Condition]) -> Fix | None:
    """Stretch the words on each side of `value` to each other's tops, if one of `beside` would then hold."""
    variable = axis.variable
    if variable.is_category:
        return None
    left = max((w for w in variable.sets if w.core[1] < value), key=lambda w: w.core[1], default=None)
    right = min((w for w in variable.sets if w.core[0] > value), key=lambda w: w.core[0], default=None)
    widened = []
    if left:
        widened.append(_reaching(left, right.core[0] if right else variable.high, to_end=not right))
    if right:
        widened.append(_reaching(right, left.core[1] if left else variable.low, to_end=not left))
    words = [word for word in widened if word]
    if not any(
        word.id in condition.words and not condition.negated for word in words for condition in beside
    ):
        return None
    label = Message.of("widen", "Widen {words}", words=listing([word.label for word in words]))
    return Fix(label, partial(with_variable, variable=with_words(variable, *words)))


def _reaching(word: FuzzySet, target: float, to_end: bool) -> FuzzySet | None:
    """The word with a foot at `target`. At the end of the range it must still hold there."""
    if word.shape in STRAIGHT:
        a, b, c, d = word.corners
        if to_end:
            b, c = min(b, target), max(c, target)
        return with_corners(word, (min(a, target), b, c, max(d, target)))
    first, second, *rest = word.parameters
    match word.shape:
        case Shape.S:
            return replace(word, parameters=(target - to_end * (second - target), second))
        case Shape.Z:
            return replace(word, parameters=(first, target + to_end * (target - first)))
        case Shape.GAUSSIAN:
            return replace(word, parameters=(first, max(second, abs(target - first) / 2)))
        case Shape.BELL:
            width = abs(target - first) / 9 ** (0.5 / max(rest[0], 0.5))  # a tenth true at the target
            return replace(word, parameters=(first, max(second, width), *rest))
    return None
