"""Reading a word from a shape's name and numbers, with the repairs that people's files need."""

import math
from collections.abc import Callable, Sequence
from itertools import accumulate

import numpy as np

from fuzzyloom.arrays import Floats
from fuzzyloom.formats.model_files import polylines
from fuzzyloom.formats.model_files.draft import FAULT, REPAIR, Draft, Linear, key, lacking, wrong_count
from fuzzyloom.formats.model_files.formulas import read_formula
from fuzzyloom.formats.model_files.polylines import Point, through
from fuzzyloom.formats.model_files.spellings import FUZZYLITE, JFUZZYLOGIC, MATLAB
from fuzzyloom.messages import Message, UserError, show_number
from fuzzyloom.model.sets import FuzzySet, Shape

_NAMED = {
    spelling.name.lower(): (shape, spelling.order)
    for table in (MATLAB, FUZZYLITE, JFUZZYLOGIC)
    for shape, spelling in table.items()
}
_WITH_HEIGHT = {spelling.name.lower() for spelling in FUZZYLITE.values()} | {
    *("ramp", "rectangle", "binary", "cosine", "spike")
}
_WIDTHS = {Shape.GAUSSIAN: (1,), Shape.BELL: (1,), Shape.GAUSSIAN_PAIR: (1, 3)}


def _ramp(foot: float, top: float) -> list[Point]:
    return sorted([(foot, 0.0), (top, float(foot != top))])


def _step(start: float, direction: float) -> list[Point]:
    return [(start, float(direction < start)), (start, float(direction > start))]


def _box(start: float, end: float) -> list[Point]:
    start, end = sorted((start, end))
    return [(start, 0.0), (start, 1.0), (end, 1.0), (end, 0.0)]


# Each takes two numbers. fuzzylite adds "mf" to these names in a .fis file.
_LINES: dict[str, Callable[[float, float], list[Point]]] = {
    "lins": lambda a, b: [(a, 0.0), (b, 1.0)],
    "linz": lambda a, b: [(a, 1.0), (b, 0.0)],
    "ramp": _ramp,
    "binary": _step,
    "rectangle": _box,
    "rect": _box,
}
# In terms of (x - centre) / width: the function, and how far it reaches.
_CURVES: dict[str, tuple[Callable[[Floats], Floats], float]] = {
    "cosine": (lambda z: (1 + np.cos(2 * np.pi * z)) / 2, 0.5),
    "spike": (lambda z: np.exp(-10 * np.abs(z)), 2.5),
}


def read_term(draft: Draft, id: int, label: str, name: str, text: str) -> FuzzySet | Linear:
    """A word, or a value or formula to conclude."""
    match key(name):
        case "constant":
            return Linear(label, draft.line, draft.exactly(1, text)[0], {})
        case "linear":
            numbers = draft.exactly(len(draft.inputs) + 1, text)
            return Linear(label, draft.line, numbers.pop(), {at: n for at, n in enumerate(numbers) if n})
        case "function":
            return read_formula(label, draft.line, text)
    return _word(draft, id, label, name, text)


def _word(draft: Draft, id: int, label: str, name: str, text: str) -> FuzzySet:
    kind = key(name)
    stem, blank = kind.removesuffix("mf"), FuzzySet(id, label, Shape.SINGLETON, (0.0,))
    if stem == "discrete":
        numbers = draft.numbers(text)
        word = read_points(draft, blank, numbers[: len(numbers) // 2 * 2])
        return _scaled(draft, word, numbers[-1]) if len(numbers) % 2 else word
    if not (kind in _NAMED or stem in _LINES or stem in _CURVES):
        raise lacking(name)
    count = len(_NAMED[kind][1]) if kind in _NAMED else 2
    numbers = draft.numbers(text, count)
    has_height = kind in _WITH_HEIGHT and len(numbers) == count + 1
    is_padded = kind != stem and len(numbers) == 4 and not any(numbers[count:])  # as early MATLAB wrote
    if not (len(numbers) == count or has_height or is_padded):
        raise wrong_count(count, len(numbers))
    if kind in _NAMED:
        shape, order = _NAMED[kind]
        word = _shaped(draft, blank, shape, [numbers[at] for at in order])
    elif stem in _LINES:
        word = _finite(blank, _LINES[stem](*numbers[:2]))
    else:
        (function, reach), (centre, width) = _CURVES[stem], numbers[:2]
        places = np.unique(centre + width * np.linspace(-reach, reach, 9))
        word = polylines.traced(blank, lambda x: function((x - centre) / width), places)
        note_traced(draft, word)
    return _scaled(draft, word, numbers[-1]) if has_height else word


def read_points(draft: Draft, word: FuzzySet, numbers: Sequence[float]) -> FuzzySet:
    if not numbers or len(numbers) % 2:
        raise UserError.of(FAULT, "Each point of “{word}” needs two numbers.", word=word.label)
    points = list(zip(numbers[::2], numbers[1::2], strict=True))
    ordered = sorted(points, key=lambda point: point[0])
    if ordered != points:
        draft.note(Message.of(REPAIR, "The points of “{word}” were put in order.", word=word.label))
    return _finite(word, ordered)


def note_traced(draft: Draft, word: FuzzySet) -> None:
    template = "The curve of “{word}” became a list of points, true to within {tolerance}."
    draft.note(Message.of(REPAIR, template, word=word.label, tolerance=f"{polylines.TOLERANCE:.5f}"))


def _finite(word: FuzzySet, points: list[Point]) -> FuzzySet:
    """A side that starts at infinity is a shoulder."""
    return through(word, [point for point in points if not math.isinf(point[0])] or [(0.0, 1.0)])


def _scaled(draft: Draft, word: FuzzySet, height: float) -> FuzzySet:
    if height == 1:
        return word
    if not 0 <= height < 1:
        raise UserError.of(FAULT, "The height of “{word}” must be from 0 to 1.", word=word.label)
    if not polylines.is_straight(word):
        note_traced(draft, word)
    return polylines.mapped(word, lambda grades: height * grades)


def _shaped(draft: Draft, blank: FuzzySet, shape: Shape, p: list[float]) -> FuzzySet:
    label = blank.label
    if any(p[at] < 0 for at in _WIDTHS.get(shape, ())):
        p = [abs(number) if at in _WIDTHS[shape] else number for at, number in enumerate(p)]
        template = "The width of “{word}” was negative, and is now positive. Its curve is the same."
        draft.note(Message.of(REPAIR, template, word=label))
    match shape:
        case Shape.TRIANGLE | Shape.TRAPEZOID:
            if p != sorted(p):
                p = p[::-1] if p[::-1] == sorted(p) else list(accumulate(p, max))
                template = "The points of “{word}” were out of order, and are now {points}."
                draft.note(Message.of(REPAIR, template, word=label, points=", ".join(map(show_number, p))))
            if any(map(math.isinf, p)):
                return _finite(blank, [(x, float(0 < at < len(p) - 1)) for at, x in enumerate(p)])
        case Shape.GAUSSIAN if p[1] == 0:
            draft.note(Message.of(REPAIR, "“{word}” had no width, and is now a single value.", word=label))
            shape, p = Shape.SINGLETON, p[:1]
        case Shape.S | Shape.Z if p[0] >= p[1]:  # MATLAB draws a step
            return through(blank, _step((p[0] + p[1]) / 2, math.inf if shape is Shape.S else -math.inf))
        case Shape.SIGMOID if p[1] == 0:
            return through(blank, [(p[0], 0.5)])
        case Shape.PI:  # a side with no width is an edge
            p[0] = math.nextafter(p[0], -math.inf) if p[0] == p[1] else p[0]
            p[3] = math.nextafter(p[3], math.inf) if p[2] == p[3] else p[3]
    return FuzzySet(blank.id, label, shape, tuple(p))
