"""Sets drawn small, with no axes."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from fuzzyloom.arrays import Floats
from fuzzyloom.inference.grades import grade, profile
from fuzzyloom.inference.type2 import lower_cut, lower_grade
from fuzzyloom.model.sets import IRREGULAR, STRAIGHT, FuzzySet
from fuzzyloom.model.variables import Variable


def outline(word: FuzzySet, low: float, high: float, points: int = 200) -> tuple[Floats, Floats]:
    if word.shape in STRAIGHT:
        return np.array(word.corners), np.array([0.0, 1.0, 1.0, 0.0])
    bends = profile(word)[0] if word.shape in IRREGULAR else word.core
    x = np.sort(np.append(np.linspace(low, high, points), np.clip(bends, low, high)))
    return x, grade(word, x)


def lower_outline(word: FuzzySet, low: float, high: float) -> tuple[Floats, Floats]:
    """The same for the lower set of an interval word, from where the upper one starts to where it ends."""
    x, _ = outline(word, low, high)
    if word.shape not in STRAIGHT:
        return x, lower_grade(word, x)
    (left,), (right,) = lower_cut(word, np.zeros(1))
    return np.array([x[0], left, *x[1:3], right, x[3]]), word.footprint.height * np.array([0, 0, 1, 1, 0, 0])


def samples(variable: Variable, points: int = 80) -> tuple[Floats, Floats]:
    """Places across a variable, from 0 to 1, and the values there. Corners are among them."""
    if variable.is_category:
        count = len(variable.categories)
        return np.add.outer(np.arange(count), [0.02, 0.98]).ravel() / count, np.repeat(
            np.arange(count, dtype=np.float64), 2
        )
    corners = [x for word in variable.sets if word.shape in STRAIGHT for x in word.corners]
    values = np.unique(
        np.append(np.linspace(variable.low, variable.high, points), corners).clip(variable.low, variable.high)
    )
    return (values - variable.low) / variable.span, values


def place_of(variable: Variable, value: float) -> float:
    if variable.is_category:
        return (value + 0.5) / len(variable.categories)
    return min(max((value - variable.low) / variable.span, 0.0), 1.0)


def draw_shape(
    painter: QPainter, box: QRectF, along: Floats, heights: Floats, line: QColor | None, fill: QColor | None
) -> None:
    """`along` and `heights` run from 0 to 1 across and up the box."""
    xs, ys = box.left() + along * box.width(), box.bottom() - heights * box.height()
    points = [QPointF(x, y) for x, y in zip(xs.tolist(), ys.tolist(), strict=True)]
    if fill:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(fill)
        painter.drawPolygon(QPolygonF([QPointF(xs[0], box.bottom()), *points, QPointF(xs[-1], box.bottom())]))
    if line:
        painter.setPen(QPen(line, 1))
        painter.drawPolyline(QPolygonF(points))
