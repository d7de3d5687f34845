"""Which classes the rules mistake for which."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView

from fuzzyloom.messages import show_count
from fuzzyloom.model.variables import Variable
from fuzzyloom_gui import theme
from fuzzyloom_gui.text import literal, tr
from fuzzyloom_gui.widgets.figures import Figures

_MOST_STRETCHED = 6


class Confusion(Figures):
    def __init__(self) -> None:
        super().__init__(tr("Actual classes against predicted ones"))
        self.verticalHeader().show()
        self.verticalHeader().setMaximumWidth(self.fontMetrics().averageCharWidth() * 24)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setTextElideMode(Qt.TextElideMode.ElideRight)
        self.setSelectionMode(Figures.SelectionMode.NoSelection)

    def show_counts(self, output: Variable, counts: tuple[tuple[int, ...], ...]) -> None:
        names = list(output.categories)
        self.show_lines(names, [[show_count(count) if count else "" for count in line] for line in counts])
        self.setVerticalHeaderLabels(names)
        mode = (
            QHeaderView.ResizeMode.Stretch
            if len(names) <= _MOST_STRETCHED
            else QHeaderView.ResizeMode.ResizeToContents
        )
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setSectionResizeMode(mode)
        tip = tr("{count:,} rows of “{actual}” were predicted as “{predicted}”.")
        for (actual, predicted), count in np.ndenumerate(counts):
            if item := self.item(actual, predicted):
                item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                item.setToolTip(
                    literal(tip.format(count=count, actual=names[actual], predicted=names[predicted]))
                )
                if count:
                    colour = theme.BLUE if actual == predicted else theme.ORANGE
                    item.setBackground(theme.faded(colour, 0.15 + 0.4 * count / sum(counts[actual])))
