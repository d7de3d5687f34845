"""Colours and icons, light and dark."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from enum import StrEnum

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtWidgets import QApplication, QProxyStyle, QStyle, QStyleOption, QWidget

from fuzzyloom.model.rules import Conclusion, Condition, Word
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Variable
from fuzzyloom_resources import icon_path

# Okabe and Ito's colours, which stay apart under the common kinds of colour blindness.
BLUE, SKY, GREEN, ORANGE, RED, PINK, YELLOW = (
    QColor(code) for code in ("#0072B2", "#56B4E9", "#009E73", "#E69F00", "#D55E00", "#CC79A7", "#C9B92B")
)
GREY = QColor("#8A8F98")
RAMP = (BLUE, SKY, GREEN, ORANGE, RED)
SERIES = (BLUE, ORANGE, GREEN, PINK, SKY, RED, YELLOW)


class Theme(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


_Role = QPalette.ColorRole
_printing = ContextVar("printing", default=False)
_PALETTES = {  # light, dark
    _Role.Window: ("#F3F4F6", "#34373D"),
    _Role.Base: ("#FFFFFF", "#17181B"),
    _Role.AlternateBase: ("#F7F8FA", "#1E2023"),
    _Role.Button: ("#FAFAFB", "#3E4249"),
    _Role.ToolTipBase: ("#FFFFFF", "#36393F"),
    _Role.Mid: ("#C4C8CE", "#585D66"),
    _Role.Highlight: ("#0072B2", "#2F86BD"),
    _Role.Accent: ("#0072B2", "#2F86BD"),
    _Role.HighlightedText: ("#FFFFFF", "#FFFFFF"),
    _Role.Link: ("#0068A3", "#6FC0F0"),
    _Role.PlaceholderText: ("#61666E", "#B0B5BD"),
} | dict.fromkeys((_Role.WindowText, _Role.Text, _Role.ButtonText, _Role.ToolTipText), ("#1D2025", "#E7E9EC"))


class _DarkStyle(QProxyStyle):
    """Fusion outlines a tick box in a darker shade of the window, so in the dark an empty one vanishes."""

    def drawPrimitive(
        self,
        element: QStyle.PrimitiveElement,
        option: QStyleOption,
        painter: QPainter,
        widget: QWidget | None = None,
    ) -> None:
        super().drawPrimitive(element, option, painter, widget)
        is_round = element == QStyle.PrimitiveElement.PE_IndicatorRadioButton
        if is_round or element == QStyle.PrimitiveElement.PE_IndicatorCheckBox:
            painter.save()
            painter.setPen(GREY)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, is_round)
            if is_round:
                painter.drawEllipse(option.rect.adjusted(1, 1, -1, -1))
            else:
                painter.drawRect(option.rect.adjusted(0, 0, -1, -1))
            painter.restore()


def apply_theme(theme: Theme) -> None:
    """Sets a whole palette, because asking the platform for a colour scheme can do nothing."""
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    dark = system_is_dark if theme is Theme.SYSTEM else theme is Theme.DARK
    palette = QPalette(QColor(_PALETTES[_Role.Button][dark]), QColor(_PALETTES[_Role.Window][dark]))
    for role, colours in _PALETTES.items():
        palette.setColor(role, QColor(colours[dark]))
    for role in (_Role.WindowText, _Role.Text, _Role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, GREY)
    if dark != isinstance(QApplication.style(), _DarkStyle):
        QApplication.setStyle(_DarkStyle("Fusion") if dark else QProxyStyle("Fusion"))
    QApplication.setPalette(palette)


@contextmanager
def on_paper() -> Iterator[None]:
    """Draw in the light colours, whatever the window's theme."""
    token = _printing.set(True)
    try:
        yield
    finally:
        _printing.reset(token)


def _colour(role: QPalette.ColorRole) -> QColor:
    return QColor(_PALETTES[role][0]) if _printing.get() else QApplication.palette().color(role)


def ink() -> QColor:
    return _colour(_Role.Text)


def muted() -> QColor:
    return _colour(_Role.PlaceholderText)


def paper() -> QColor:
    return _colour(_Role.Base)


def faded(colour: QColor, opacity: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(255 * opacity))


def ramp_colour(place: float) -> QColor:
    """From blue at 0 to red at 1."""
    along = min(max(place, 0.0), 1.0) * (len(RAMP) - 1)
    step = min(int(along), len(RAMP) - 2)
    left, right = ((c.redF(), c.greenF(), c.blueF()) for c in RAMP[step : step + 2])
    red, green, blue = (a + (b - a) * (along - step) for a, b in zip(left, right, strict=True))
    return QColor.fromRgbF(red, green, blue)


def word_colour(variable: Variable, *words: int) -> QColor:
    """The colour of a word, or of a run of them, in every view."""
    positions = [variable.position(word) for word in words]
    if variable.is_category:
        return SERIES[positions[0] % len(SERIES)] if len(positions) == 1 else GREY
    return ramp_colour(sum(positions) / len(positions) / max(len(variable.sets) - 1, 1))


def part_colour(system: FuzzySystem, part: Condition | Conclusion) -> QColor:
    if isinstance(part, Condition):
        return GREY if part.negated else word_colour(system.variable(part.input), *part.words)
    output = system.variable(part.output)
    if isinstance(part, Word):
        return word_colour(output, part.word)
    return ramp_colour((part.constant - output.low) / output.span)


def swatch(colour: QColor) -> QIcon:
    pixmap = QPixmap(12, 12)
    pixmap.fill(colour)
    return QIcon(pixmap)


def icon(name: str, colour: QColor | None = None) -> QIcon:
    """A line icon in the colour of the text."""
    pixmap = QIcon(str(icon_path(name))).pixmap(QSize(48, 48))
    with QPainter(pixmap) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(pixmap.rect(), colour or ink())
    return QIcon(pixmap)
