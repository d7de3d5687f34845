"""A slider and a box for each input."""

from functools import partial

import numpy as np
from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QScrollArea, QSlider

from fuzzyloom.model.variables import Variable
from fuzzyloom_gui.plots.sets import fine_step
from fuzzyloom_gui.widgets.fields import ChoiceField, NumberField
from fuzzyloom_gui.widgets.labels import OneLine
from fuzzyloom_gui.widgets.layout import column, holder

_NOTCHES = 200


class InputControls(QScrollArea):
    moved = Signal(int, float)  # a variable's id, and its value

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.fields: dict[int, NumberField | ChoiceField] = {}
        self.sliders: dict[int, QSlider] = {}
        self._built_for: list[object] = []

    def show_values(self, values: list[tuple[Variable, float]]) -> None:
        layout: list[object] = [(v.id, v.title, v.low, v.high, v.categories) for v, _ in values]
        if layout != self._built_for:
            self._built_for = layout
            self._build([variable for variable, _ in values])
        for variable, given in values:
            value = variable.fill if np.isnan(given) else given
            self.fields[variable.id].put(value)
            if slider := self.sliders.get(variable.id):
                with QSignalBlocker(slider):
                    slider.setValue(round(_NOTCHES * np.clip((value - variable.low) / variable.span, 0, 1)))

    def _build(self, variables: list[Variable]) -> None:
        self.fields, self.sliders = {}, {}
        grid = QGridLayout()
        for position, stretch in enumerate((5, 4, 3)):
            grid.setColumnStretch(position, stretch)
        for line, variable in enumerate(variables):
            name = OneLine()
            name.setText(variable.title)
            grid.addWidget(name, line, 0)
            field: NumberField | ChoiceField
            if variable.is_category:
                field = ChoiceField(
                    choices=((text, float(code)) for code, text in enumerate(variable.categories))
                )
                grid.addWidget(field, line, 1, 1, 2)
            else:
                field = NumberField(step=fine_step(variable))
                slider = self.sliders[variable.id] = QSlider(Qt.Orientation.Horizontal)
                slider.setRange(0, _NOTCHES)
                slider.setAccessibleName(variable.title)
                slider.valueChanged.connect(partial(self._slide, variable))
                grid.addWidget(slider, line, 1)
                grid.addWidget(field, line, 2)
            field.setAccessibleName(variable.title)
            field.edited.connect(partial(self._type, variable.id))
            self.fields[variable.id] = field
        self.setWidget(holder(column(grid, None, margin=2)))

    def _slide(self, variable: Variable, notch: int) -> None:
        step = fine_step(variable) / 10
        value = round((variable.low + variable.span * notch / _NOTCHES) / step) * step
        self.moved.emit(variable.id, min(max(value, variable.low), variable.high))

    def _type(self, variable: int) -> None:
        self.moved.emit(variable, self.fields[variable].get())
