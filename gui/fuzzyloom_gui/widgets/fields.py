"""Input fields. Each has `get`, `put`, and an `edited` signal for the user's own changes."""

import math
from collections.abc import Iterable
from enum import Enum
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QPaintEvent, QValidator, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QLineEdit,
    QSizePolicy,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
)

from fuzzyloom.settings import Setting
from fuzzyloom_gui.text import literal, tr

# Where a choice's own value, capitalised, is not plain enough.
_CHOICE_LABELS = {
    "two-sided-gaussian": "Two-sided Gaussian",
    "auto": "Automatic",
    "fcm-ga": "FCM + GA",
    "compact": "Compact formulas",
    "plain": "Plain values",
    "svm-if": "SVM-IF",
    "f-svm": "f-SVM",
    "hedge": "Hedge-algebraic type-2",
    "interval": "Interval type-2",
    "s": "S curve",
    "z": "Z curve",
    "singleton": "Single value",
    "weighted-average": "Weighted average (TSK)",
}


class NumberField(QDoubleSpinBox):
    """A number of any size, shown without trailing zeros. With `unset`, the step below `low` means None."""

    edited = Signal()

    def __init__(
        self,
        low: float = -1e300,
        high: float = 1e300,
        step: float = 1,
        whole: bool = False,
        unset: str = "",
    ) -> None:
        self._whole, self._low = whole, low
        super().__init__()
        self.setDecimals(0 if whole else 300)
        self.setRange(low - step if unset else low, high)
        self.setSingleStep(step)
        self.setSpecialValueText(unset)
        self.setKeyboardTracking(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(self.fontMetrics().horizontalAdvance(unset or "000.00") + 30)
        self.valueChanged.connect(self.edited)

    def get(self) -> Any:
        value = float(f"{self.value():.12g}")  # steps of 0.1 leave dust in the last digits
        if self.specialValueText() and value < self._low:
            return None
        return round(value) if self._whole else value

    def put(self, value: float | None) -> None:
        value = self.minimum() if value is None else value
        if value != self.value():  # setting it anyway would wipe out what is being typed
            with QSignalBlocker(self):
                self.setValue(value)

    def textFromValue(self, value: float) -> str:
        text = f"{value:.0f}" if self._whole or 1e6 <= abs(value) < 1e15 else f"{value + 0.0:.6g}"
        return text.replace(".", self.locale().decimalPoint())

    def valueFromText(self, text: str) -> float:
        if text == self.specialValueText():
            return self.minimum()
        # Leaving the field must not round a value to the digits that it shows.
        return self.value() if text == self.textFromValue(self.value()) else self._parse(text)

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        fits = self.minimum() <= self._parse(text) <= self.maximum() or (
            text and text == self.specialValueText()
        )
        return (QValidator.State.Acceptable if fits else QValidator.State.Intermediate), text, position

    def wheelEvent(self, event: QWheelEvent) -> None:
        # Scrolling a form must not change whatever passes under the pointer.
        super().wheelEvent(event) if self.hasFocus() else event.ignore()

    def _parse(self, text: str) -> float:
        try:
            return float(text.replace(self.locale().decimalPoint(), ".").replace("−", "-"))
        except ValueError:
            return math.nan


class ChoiceField(QComboBox):
    edited = Signal()

    def __init__(self, name: str = "", choices: Iterable[tuple[str, Any]] = ()) -> None:
        super().__init__()
        self._values: list[Any] = []
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(8)
        self.offer(choices)
        self.currentIndexChanged.connect(self.edited)

    def offer(self, choices: Iterable[tuple[str, Any]]) -> None:
        """Replace the choices, and keep the current one if it is still there."""
        pairs, current = list(choices), self.get()
        labels, values = [text for text, _ in pairs], [value for _, value in pairs]
        if values != self._values or labels != list(map(self.itemText, range(self.count()))):
            with QSignalBlocker(self):
                self.clear()
                self._values = values
                self.addItems(labels)
            self.put(current)

    def get(self) -> Any:
        return self._values[self.currentIndex()] if self._values else None

    def put(self, value: Any) -> None:
        if value in self._values:
            with QSignalBlocker(self):
                self.setCurrentIndex(self._values.index(value))

    def paintEvent(self, event: QPaintEvent) -> None:
        """As Qt's own, but a long name ends in "…" and not in half a letter."""
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        box, text = QStyle.ComplexControl.CC_ComboBox, QStyle.SubControl.SC_ComboBoxEditField
        room = self.style().subControlRect(box, option, text, self).width() - 2
        option.currentText = self.fontMetrics().elidedText(
            option.currentText, Qt.TextElideMode.ElideRight, room
        )
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(box, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def wheelEvent(self, event: QWheelEvent) -> None:
        super().wheelEvent(event) if self.hasFocus() else event.ignore()


class TickField(QCheckBox):
    edited = Signal()

    def __init__(self, text: str = "") -> None:
        super().__init__(text)
        self.clicked.connect(self.edited)

    def get(self) -> bool:
        return self.isChecked()

    def put(self, value: bool) -> None:
        self.setChecked(value)


class TextField(QLineEdit):
    edited = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.editingFinished.connect(self._finish)

    def get(self) -> str:
        return self.text().strip()

    def put(self, value: str) -> None:
        if not (self.hasFocus() and self.isModified()) and value != self.text():
            self.setText(value)
            self.setCursorPosition(0)

    def _finish(self) -> None:
        if self.isModified():
            self.setModified(False)
            self.edited.emit()


Field = NumberField | ChoiceField | TickField


def english_label(value: str) -> str:
    return _CHOICE_LABELS.get(value, value.replace("-", " ").capitalize())


def choice_label(choice: Enum) -> str:
    return tr(english_label(choice.value))


def choices_of(kind: type[Enum]) -> list[tuple[str, Any]]:
    return [(choice_label(choice), choice) for choice in kind]


def field_for(setting: Setting) -> Field:
    about = setting.about
    field: Field
    if issubclass(setting.type, Enum):
        field = ChoiceField(choices=choices_of(setting.type))
    elif setting.type is bool:
        field = TickField()
    else:
        assert about.low is not None and about.high is not None
        field = NumberField(about.low, about.high, about.step, setting.type is int, tr(about.unset))
    field.setAccessibleName(tr(about.label))
    field.setToolTip(literal(tr(about.help)))
    return field
