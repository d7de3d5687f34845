"""Ready-made words: everyday names, and sets that share a range between them."""

from collections.abc import Sequence

from fuzzyloom.language import local
from fuzzyloom.model.sets import FuzzySet, Shape

_NAMES = {
    1: ("Usual",),
    2: ("Low", "High"),
    3: ("Low", "Medium", "High"),
    4: ("Lowest", "Low", "High", "Highest"),
    5: ("Lowest", "Low", "Medium", "High", "Highest"),
    6: ("Lowest", "Low", "Lowish", "Highish", "High", "Highest"),
    7: ("Lowest", "Low", "Lowish", "Medium", "Highish", "High", "Highest"),
    8: ("Lowest", "Lower", "Low", "Lowish", "Highish", "High", "Higher", "Highest"),
    9: ("Lowest", "Lower", "Low", "Lowish", "Medium", "Highish", "High", "Higher", "Highest"),
}


def word_names(count: int) -> tuple[str, ...]:
    """Names in rising order. None begins with "Very", which in a rule is a hedge."""
    if count in _NAMES:
        return tuple(local(name) for name in _NAMES[count])
    return tuple(local("Level {number}").format(number=level + 1) for level in range(count))


def triangles(knots: Sequence[float]) -> tuple[FuzzySet, ...]:
    """One triangle on each inner knot, with its feet on the knots beside it."""
    points = [float(knot) for knot in knots]
    return tuple(
        FuzzySet(position, name, Shape.TRIANGLE, tuple(points[position : position + 3]))
        for position, name in enumerate(word_names(len(points) - 2))
    )


def shouldered(peaks: Sequence[float], low: float, high: float) -> tuple[FuzzySet, ...]:
    """Words that sum to 1 from `low` to `high`: triangles, with the outer two staying true to the ends."""
    words = list(triangles([low, *peaks, high]))
    for position in {0, len(words) - 1}:
        a, b, c, d = words[position].corners
        corners = (a, a if position == 0 else b, d if position == len(words) - 1 else c, d)
        if corners[1] < corners[2]:
            words[position] = FuzzySet(position, words[position].label, Shape.TRAPEZOID, corners)
    return tuple(words)


def even_words(low: float, high: float, count: int) -> tuple[FuzzySet, ...]:
    """Evenly spaced words, with the outer peaks on the ends of the range."""
    inner = [low + (high - low) * step / (count - 1) for step in range(1, count - 1)]
    return shouldered([low, *inner, high], low, high)
