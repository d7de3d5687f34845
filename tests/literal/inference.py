"""Inference by the textbook: one row at a time, every rule, and a fine grid over each output.

It is slow on purpose, and shares no code with `fuzzyloom.inference`, which the tests hold to it.
"""

import math
from itertools import pairwise

import numpy as np

from fuzzyloom.model.rules import Connective, Formula, Hedge
from fuzzyloom.model.sets import Shape
from fuzzyloom.model.system import Missing, NoRule
from fuzzyloom.model.variables import Defuzzifier

OPERATORS = {
    "minimum": np.minimum,
    "product": lambda a, b: a * b,
    "maximum": np.maximum,
    "sum": lambda a, b: a + b,
    "bounded-sum": lambda a, b: np.minimum(a + b, 1.0),
    "probabilistic-sum": lambda a, b: a + b - a * b,
}
POWERS = {Hedge.NONE: 1, Hedge.VERY: 2, Hedge.SOMEWHAT: 0.5}


def literal_predict(system, rows, points=20001):
    """Answers as (rows, outputs), for encoded rows: a category is its position, and a blank is NaN."""
    answers = [
        [_value(output, literal_answer(system, output, row, points)) for output in system.outputs]
        for row in np.asarray(rows, dtype=float)
    ]
    return np.array(answers, dtype=float).reshape(-1, len(system.outputs))


def literal_answer(system, output, row, points=20001):
    """One output for one row, before it is held to its range: a number, or each class's share."""
    x, filled = admitted(system, row)
    fill = np.eye(len(output.categories))[int(output.fill)] if output.is_category else output.fill
    if system.missing is Missing.BLANK and filled & _used_inputs(system):
        return fill * math.nan
    fired = fired_rules(system, output, x)
    if any(level > (1e-100 if is_mamdani(output) else 0) for _, level in fired):
        return _conclude(system, output, fired, x, points)
    rules = [rule for rule in _active(system) if rule.conclusion(output.id)]
    if system.no_rule is NoRule.NEAREST and rules:
        distances = [_distance(system, rule, x) for rule in rules]
        tied = [r for r, d in zip(rules, distances, strict=True) if d <= min(distances) * (1 + 1e-9) + 1e-15]
        return np.mean(
            [_conclude(system, output, [(r.conclusion(output.id), 1)], x, points) for r in tied], 0
        )
    return fill * math.nan if system.no_rule is NoRule.BLANK else fill


def is_mamdani(output):
    return not output.is_category and not output.defuzzifier.startswith("weighted")


def admitted(system, row):
    """Each input's value by its id, and the ids of those that had to be filled."""
    x, filled = {}, set()
    for variable, value in zip(system.inputs, row, strict=True):
        if not math.isfinite(value) or (variable.is_category and not 0 <= value < len(variable.categories)):
            value = variable.fill
            filled.add(variable.id)
        elif variable.hold and not variable.is_category:
            value = min(max(value, variable.low), variable.high)
        x[variable.id] = value
    return x, filled


def fired_rules(system, output, x):
    """The conclusion about this output, and the strength, of every rule that fires."""
    pairs = [(rule.conclusion(output.id), strength(system, rule, x)) for rule in _active(system)]
    return [(conclusion, level) for conclusion, level in pairs if conclusion and level > 0]


def strength(system, rule, x):
    truths = []
    for condition in rule.conditions:
        variable = system.variable(condition.input)
        total = sum(float(membership(variable.word(word), x[variable.id])) for word in condition.words)
        truth = min(total, 1.0) ** POWERS[condition.hedge]
        truths.append(1 - truth if condition.negated else truth)
    join = OPERATORS[system.disjunction if rule.connective is Connective.OR else system.conjunction]
    result = truths[0] if truths else 1.0
    for truth in truths[1:]:
        result = join(result, truth)
    return result * rule.weight


@np.errstate(all="ignore")
def membership(word, x):
    x, p = np.asarray(x, dtype=float), word.parameters
    match word.shape:
        case Shape.TRIANGLE:
            return _trapezoid(x, p[0], p[1], p[1], p[2])
        case Shape.TRAPEZOID:
            return _trapezoid(x, *p)
        case Shape.GAUSSIAN:
            return np.exp(-((x - p[0]) ** 2) / (2 * p[1] ** 2))
        case Shape.BELL:
            return 1 / (1 + abs((x - p[0]) / p[1]) ** (2 * p[2]))
        case Shape.SIGMOID:
            return 1 / (1 + np.exp(-p[1] * (x - p[0])))
        case Shape.S:
            return _s_curve((x - p[0]) / (p[1] - p[0]))
        case Shape.Z:
            return _s_curve((p[1] - x) / (p[1] - p[0]))
        case Shape.PI:
            return _s_curve((x - p[0]) / (p[1] - p[0])) * _s_curve((p[3] - x) / (p[3] - p[2]))
        case Shape.GAUSSIAN_PAIR:
            left, right = (np.exp(-((x - top) ** 2) / (2 * width**2)) for top, width in (p[:2], p[2:]))
            return np.where(x < p[0], left, 1.0) * np.where(x > p[2], right, 1.0)
        case Shape.SIGMOID_PRODUCT | Shape.SIGMOID_DIFFERENCE:
            one, other = (1 / (1 + np.exp(-slope * (x - centre))) for centre, slope in (p[:2], p[2:]))
            return one * other if word.shape is Shape.SIGMOID_PRODUCT else abs(one - other)
        case Shape.POINTS:
            height = np.where(x <= p[0], p[1], 0.0)
            for (x0, y0), (x1, y1) in pairwise(zip(p[::2], p[1::2], strict=True)):
                line = y0 + (y1 - y0) * (x - x0) / (x1 - x0) if x0 < x1 else max(y0, y1)
                height = np.maximum(height, np.where((x0 <= x) & (x <= x1), line, 0.0))
            return np.maximum(height, np.where(x >= p[-2], p[-1], 0.0))
    return sum(x == member for member in p) * 1.0  # a single value, or categories


def outline(system, output, fired, y):
    """The joined conclusions at the points `y`."""
    height = np.zeros_like(y)
    for conclusion, level in fired:
        implied = OPERATORS[system.implication](membership(output.word(conclusion.word), y), level)
        height = OPERATORS[system.aggregation](height, implied)
    return height


def grid(output, points):
    """Even points, plus the sets' own numbers and points that close in on them, where the sharp bends are."""
    offsets = np.outer([-1, 1], output.span / points / 2.0 ** np.arange(12)).ravel()
    own = np.add.outer([n for word in output.sets for n in word.parameters], np.append(offsets, 0))
    return np.union1d(np.linspace(output.low, output.high, points), own.clip(output.low, output.high))


def _trapezoid(x, a, b, c, d):
    sloping = np.where(x < b, (x - a) / (b - a), (d - x) / (d - c))
    return np.where((b <= x) & (x <= c), 1.0, np.where((a < x) & (x < d), sloping, 0.0))


def _s_curve(t):
    return np.select([t <= 0, t <= 0.5, t < 1], [0.0, 2 * t**2, 1 - 2 * (1 - t) ** 2], 1.0)


def _active(system):
    return [rule for rule in system.rules if rule.enabled and rule.weight > 0]


def _used_inputs(system):
    rules = _active(system)
    formulas = [part for rule in rules for part in rule.conclusions if isinstance(part, Formula)]
    in_conditions = {condition.input for rule in rules for condition in rule.conditions}
    return in_conditions | {term.input for formula in formulas for term in formula.terms}


def _conclude(system, output, fired, x, points):
    if is_mamdani(output):
        value = defuzzify(system, output, fired, grid(output, points))
        if value is not None:
            return value
        if system.aggregation == "maximum":
            fired = [(part, max(level for same, level in fired if same == part)) for part in dict(fired)]
    total = 1 if output.defuzzifier is Defuzzifier.WEIGHTED_SUM else sum(level for _, level in fired)
    return sum(level / total * _crisp(output, conclusion, x) for conclusion, level in fired)


def _crisp(output, conclusion, x):
    if isinstance(conclusion, Formula):
        return conclusion.constant + sum(t.slope * (x[t.input] - t.origin) for t in conclusion.terms)
    word = output.word(conclusion.word)
    if not output.is_category:
        return output.peak(word)
    shares = np.full(len(output.categories), (1 - conclusion.confidence) / max(len(output.categories) - 1, 1))
    shares[int(word.parameters[0])] = conclusion.confidence
    return shares


def defuzzify(system, output, fired, y):
    """None when the outline has nothing inside the range to measure."""
    if output.defuzzifier in (Defuzzifier.CENTROID, Defuzzifier.BISECTOR):
        middles = (y[1:] + y[:-1]) / 2
        wide = [pair for pair in fired if not _is_single_value(output.word(pair[0].word))]
        areas = outline(system, output, wide, middles) * np.diff(y)
        if areas.sum() == 0:
            return None
        if output.defuzzifier is Defuzzifier.CENTROID:
            return areas @ middles / areas.sum()
        left_share = np.append(0, areas.cumsum()) / areas.sum()
        return np.interp([0.5 - 1e-10, 0.5 + 1e-10], left_share, y).mean()
    height = outline(system, output, fired, y)
    if height.max() == 0:
        return None
    top = height >= height.max() * (1 - 1e-12)
    if output.defuzzifier is not Defuzzifier.MEAN_OF_MAXIMUM:
        return y[top].min() if output.defuzzifier is Defuzzifier.SMALLEST_OF_MAXIMUM else y[top].max()
    flat = (top[1:] & top[:-1]) * np.diff(y)
    return flat @ (y[1:] + y[:-1]) / 2 / flat.sum() if flat.sum() > 1e-9 * output.span else y[top].mean()


def _is_single_value(word):
    return word.shape in (Shape.SINGLETON, Shape.TRIANGLE, Shape.TRAPEZOID) and len(set(word.parameters)) == 1


def _distance(system, rule, x):
    """The squared distance to the nearest place where the rule is fully true, over each input's range."""
    parts = []
    for condition in rule.conditions:
        variable, value = system.variable(condition.input), x[condition.input]
        words = [word for word in variable.sets if (word.id in condition.words) != condition.negated]
        if variable.is_category:
            away = [value not in word.parameters for word in words]
        else:
            away = [max(word.core[0] - value, value - word.core[1], 0) / variable.span for word in words]
        parts.append(min(away, default=1) ** 2)
    return min(parts, default=0) if rule.connective is Connective.OR else sum(parts)


def _value(output, answer):
    if output.is_category:
        return math.nan if np.isnan(answer).any() else np.argmax(answer >= answer.max() - 1e-9)
    return np.clip(answer, output.low, output.high) if output.hold else answer
