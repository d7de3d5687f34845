"""Moving and reshaping sets, so that they stay valid and linked neighbours still meet."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from fuzzyloom.model.sets import HALVES, IRREGULAR, STRAIGHT, FuzzySet, Shape
from fuzzyloom.model.variables import Variable

Corners = tuple[float, float, float, float]

_HALF_HEIGHT = math.sqrt(2 * math.log(2))  # a Gaussian is one half at this many widths from its centre
_CORNER_OF = {Shape.TRIANGLE: (0, 1, 3), Shape.TRAPEZOID: (0, 1, 2, 3)}  # by parameter
_THINNEST = 1e-4  # of the range
_MOST_HANDLES = 24  # a list of more points is a traced curve


def handles(word: FuzzySet) -> list[tuple[float, float]]:
    """The points on a set's outline by which it can be dragged, in the order of its parameters."""
    p = word.parameters
    match word.shape:
        case Shape.GAUSSIAN:
            return [(p[0], 1), (p[0] + p[1] * _HALF_HEIGHT, 0.5), (p[0] - p[1] * _HALF_HEIGHT, 0.5)]
        case Shape.BELL:
            return [(p[0], 1), (p[0] + p[1], 0.5), (p[0] - p[1], 0.5)]
        case Shape.SIGMOID:
            return [(p[0], 0.5), (p[0] + 2 / p[1], 1 / (1 + math.exp(-2)))]
        case Shape.CATEGORIES:
            return []
        case Shape.POINTS:
            return list(zip(p[::2], p[1::2], strict=True)) if len(p) <= 2 * _MOST_HANDLES else []
        case shape if shape in HALVES:
            first, second = map(handles, word.halves)
            return [first[0], first[-1], *second[:2]]
    heights = {Shape.TRIANGLE: (0, 1, 0), Shape.TRAPEZOID: (0, 1, 1, 0), Shape.S: (0, 1), Shape.Z: (1, 0)}
    return list(zip(p, heights.get(word.shape, (1,)), strict=True))


def move_handle(variable: Variable, word_id: int, handle: int, x: float, linked: bool) -> Variable:
    """The handle goes as far toward `x` as keeps every set valid."""
    word = variable.word(word_id)
    if word.shape in _CORNER_OF:
        return _move_corner(variable, variable.position(word_id), handle, x, linked)
    p, least = list(word.parameters), _THINNEST * variable.span
    if word.shape in HALVES:
        half, start = word.halves[handle // 2], handle - handle % 2
        moved = move_handle(with_words(variable, half), word_id, handle % 2, x, linked)
        p[start : start + 2] = moved.word(word_id).parameters
    elif word.shape is Shape.POINTS:
        p[2 * handle] = min([max([x, *p[: 2 * handle : 2]]), *p[2 * handle + 2 :: 2]])
    elif word.shape in (Shape.S, Shape.Z):
        p[handle] = max(x, p[0] + least) if handle else min(x, p[1] - least)
    elif handle == 0:
        p[0] = x
    elif word.shape is Shape.SIGMOID:
        p[1] = 2 / math.copysign(max(abs(x - p[0]), least), x - p[0])
    else:
        p[1] = max(abs(x - p[0]), least) / (_HALF_HEIGHT if word.shape is Shape.GAUSSIAN else 1)
    return with_words(variable, replace(word, parameters=tuple(p)))


def with_words(variable: Variable, *words: FuzzySet) -> Variable:
    """The variable with these words in place of those of the same id."""
    changed = {word.id: word for word in words}
    return replace(variable, sets=tuple(changed.get(word.id, word) for word in variable.sets))


def has_corners(word: FuzzySet) -> bool:
    return word.shape in _CORNER_OF


def are_linked(left: FuzzySet, right: FuzzySet) -> bool:
    """One rises exactly where the other falls."""
    return has_corners(left) and has_corners(right) and left.corners[2:] == right.corners[:2]


def with_corners(word: FuzzySet, corners: Sequence[float]) -> FuzzySet:
    """A triangle stays one unless it now has a flat top."""
    a, b, c, d = map(float, corners)
    if b == c and word.shape is not Shape.TRAPEZOID:
        return replace(word, shape=Shape.TRIANGLE, parameters=(a, b, d))
    return replace(word, shape=Shape.TRAPEZOID, parameters=(a, b, c, d))


def rough_corners(variable: Variable, word: FuzzySet) -> Corners:
    """The trapezoid that is one half where the word is."""
    p = word.parameters
    if word.shape in STRAIGHT:
        return word.corners
    if word.shape in IRREGULAR:
        places = list(p[::2]) if word.shape is Shape.POINTS else [x for x, _ in handles(word)]
        b, c = word.core
        b, c = min(variable.low, c, *places) if b == -math.inf else b, c
        c = max(variable.high, b, *places) if c == math.inf else c
        return min(b, *places), b, c, max(c, *places)
    if word.shape in (Shape.GAUSSIAN, Shape.BELL):
        reach = 2 * (handles(word)[1][0] - p[0])
        return p[0] - reach, p[0], p[0], p[0] + reach
    start, end = sorted((p[0] - 3 / p[1], p[0] + 3 / p[1])) if word.shape is Shape.SIGMOID else p
    if word.core[1] == math.inf:
        return start, end, max(end, variable.high), max(end, variable.high)
    return min(start, variable.low), min(start, variable.low), start, end


def reshaped(variable: Variable, word: FuzzySet, shape: Shape) -> FuzzySet:
    """The nearest thing to the word in another shape."""
    if shape is word.shape:
        return word
    a, b, c, d = rough_corners(variable, word)
    spare = variable.span / 10
    if a == d:
        a, d = a - spare, d + spare
    # A shoulder keeps its peak at the end of the range.
    centre = b if a == b and c < d else c if c == d and a < b else (b + c) / 2
    reach = max(centre - (a + b) / 2, (c + d) / 2 - centre)
    rise, fall = (a if a < b else b - spare, b), (c, d if d > c else c + spare)
    start, end = rise if (rising := a < b or c == d) else fall
    parameters = {
        Shape.TRIANGLE: (a, centre, d),
        Shape.TRAPEZOID: (a, b, c, d) if b < c else (a, b - (b - a) / 4, c + (d - c) / 4, d),
        Shape.GAUSSIAN: (centre, reach / _HALF_HEIGHT),
        Shape.BELL: (centre, reach, 2.5),
        Shape.S: rise,
        Shape.Z: fall,
        Shape.SIGMOID: ((start + end) / 2, (6 if rising else -6) / (end - start)),
        Shape.SINGLETON: (centre,),
        Shape.PI: (*rise, *fall),
        Shape.GAUSSIAN_PAIR: (b, (b - rise[0]) / 2 / _HALF_HEIGHT, c, (fall[1] - c) / 2 / _HALF_HEIGHT),
        Shape.SIGMOID_PRODUCT: (sum(rise) / 2, 6 / (b - rise[0]), sum(fall) / 2, 6 / (c - fall[1])),
        Shape.SIGMOID_DIFFERENCE: (sum(rise) / 2, 6 / (b - rise[0]), sum(fall) / 2, 6 / (fall[1] - c)),
        Shape.POINTS: (a, 0.0, b, 1.0, c, 1.0, d, 0.0),
    }
    return replace(word, shape=shape, parameters=parameters[shape])


def stretched(variable: Variable, low: float, high: float) -> Variable:
    """The variable on another range, with its words in the same relative places."""
    moved = replace(variable, low=low, high=high)
    factor = moved.span / variable.span

    def place(x: float) -> float:
        return high if x == variable.high else low + (x - variable.low) * factor

    def stretch(word: FuzzySet) -> FuzzySet:
        p = word.parameters
        if word.shape in HALVES:
            return replace(word, parameters=sum((stretch(half).parameters for half in word.halves), ()))
        if word.shape is Shape.POINTS:
            points = zip(sorted(map(place, p[::2])), p[1::2], strict=True)
            return replace(word, parameters=tuple(number for point in points for number in point))
        if word.shape in (Shape.GAUSSIAN, Shape.BELL, Shape.SIGMOID):
            size = p[1] / factor if word.shape is Shape.SIGMOID else p[1] * factor
            return replace(word, parameters=(place(p[0]), size, *p[2:]))
        return replace(word, parameters=tuple(sorted(map(place, p))))

    return replace(moved, fill=place(variable.fill), sets=tuple(map(stretch, variable.sets)))


def _move_corner(variable: Variable, position: int, handle: int, x: float, linked: bool) -> Variable:
    corners = {at: list(word.corners) for at, word in enumerate(variable.sets) if has_corners(word)}
    corner = _CORNER_OF[variable.sets[position].shape][handle]
    if corner == 1 and _is_shoulder(variable, position) and corners[position][0] == corners[position][1]:
        corner = 2 if variable.sets[position].shape is Shape.TRIANGLE and x > corners[position][1] else 1
    group = _tied_to(variable, (position, corner), linked)
    before = [corners[at][k - 1] for at, k in group if k > 0 and (at, k - 1) not in group]
    after = [corners[at][k + 1] for at, k in group if k < 3 and (at, k + 1) not in group]
    x = min([max([x, *before]), *after])
    for at, k in group:
        corners[at][k] = x
    return with_words(variable, *(with_corners(variable.sets[at], corners[at]) for at, _ in group))


def _is_shoulder(variable: Variable, position: int) -> bool:
    """A word that is fully true at an end of the range. Moving its peak inward must leave it so."""
    a, b, c, d = variable.sets[position].corners
    return a == b == variable.low or c == d == variable.high


def _tied_to(variable: Variable, start: tuple[int, int], linked: bool) -> set[tuple[int, int]]:
    """The corners, as (word position, corner), that move as one."""
    words = variable.sets
    group, waiting = set(), [start]
    while waiting:
        at, corner = waiting.pop()
        if (at, corner) in group:
            continue
        group.add((at, corner))
        if corner in (1, 2) and words[at].shape is Shape.TRIANGLE and not _is_shoulder(variable, at):
            waiting.append((at, 3 - corner))
        other, facing = (at - 1, corner + 2) if corner < 2 else (at + 1, corner - 2)
        meets = 0 <= other < len(words) and has_corners(words[other])
        if linked and meets and words[other].corners[facing] == words[at].corners[corner]:
            waiting.append((other, facing))
    return group
