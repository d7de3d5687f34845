"""The classic picture of inference: a line for each fired rule, and their joined answer."""

import numpy as np
from PySide6.QtCore import QLineF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from fuzzyloom.analysis.explanation import Explanation, FiredRule
from fuzzyloom.inference.firing import truth
from fuzzyloom.inference.grades import grade
from fuzzyloom.inference.operators import T_NORMS
from fuzzyloom.inference.type2 import lower_grade, valued, valued_grade
from fuzzyloom.messages import show_number
from fuzzyloom.model.kinds import is_banded
from fuzzyloom.model.rules import Word
from fuzzyloom.model.sentences import BriefSentences, Sentences
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Variable
from fuzzyloom_gui import theme
from fuzzyloom_gui.plots.sketch import draw_shape, place_of, samples
from fuzzyloom_gui.text import rule_count, tr

_LOWEST, _TALLEST = 17, 64  # pixels of picture under each caption
_CENTRE = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop


class Diagram(QWidget):
    rule_clicked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Diagram of the rules that fired"))
        self.setToolTip(
            tr("Under each rule's number is its share of the answer. Click a line to select the rule.")
        )
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._shown: tuple[FuzzySystem, Explanation, int] | None = None

    def show_explanation(self, system: FuzzySystem, explanation: Explanation, output: int) -> None:
        self._shown = system, explanation, output
        self.update()

    @property
    def fired(self) -> tuple[FiredRule, ...]:
        """As many of the strongest rules as fit above the last line."""
        room = max((self.height() - self._heading) // (self._caption + _LOWEST) - 1, 1)
        return self._shown[1].fired[:room] if self._shown else ()

    @property
    def _inputs(self) -> list[Variable]:
        named = {variable for fired in self.fired for variable in fired.truths}
        return [variable for variable in self._shown[0].inputs if variable.id in named] if self._shown else []

    @property
    def _heading(self) -> int:
        return self.fontMetrics().height() + 4

    @property
    def _caption(self) -> int:
        return self.fontMetrics().height() + 3

    @property
    def _line(self) -> int:
        """A few rules share all the height that there is."""
        share = (self.height() - self._heading) // (len(self.fired) + 1)
        return self._caption + min(max(share - self._caption, _LOWEST), _TALLEST)

    @property
    def _margin(self) -> int:
        return self.fontMetrics().horizontalAdvance(tr("Rule {number}").format(number="000")) + 8

    def mousePressEvent(self, event: QMouseEvent) -> None:
        line = int(event.position().y() - self._heading) // self._line
        if 0 <= line < len(self.fired):
            self.rule_clicked.emit(self.fired[line].position)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.paper())
            if not (self._shown and self.fired):
                painter.setPen(theme.muted())
                hint = tr("No rule fires for these inputs. Add one, or look at Checks.")
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, hint)
                return
            system, explanation, position = self._shown
            output, sentences = system.outputs[position], Sentences(system)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for column, variable in enumerate([*self._inputs, output]):
                heading = self._cell(0, column).translated(0, 2 - self._heading)
                self._write(painter, heading, sentences.names[variable.id], bold=True)
            for line, fired in enumerate(self.fired):
                self._write_margin(
                    painter, line, tr("Rule {number}").format(number=fired.position + 1), f"{fired.share:.0%}"
                )
                self._paint_conditions(painter, line, fired, sentences)
                self._paint_conclusion(painter, self._cell(line, len(self._inputs)), fired, output, sentences)
            self._paint_answer(painter, explanation, output, explanation.values[position])

    def _paint_answer(
        self, painter: QPainter, explanation: Explanation, output: Variable, answer: float
    ) -> None:
        hidden = len(explanation.fired) - len(self.fired)
        self._write_margin(
            painter, len(self.fired), tr("Together"), f"+{rule_count(hidden)}" if hidden else ""
        )
        cell = self._cell(len(self.fired), len(self._inputs))
        self._write(painter, cell, output.show(answer), bold=True)
        grey = theme.faded(theme.GREY, 0.6)
        if explanation.outline is not None:
            x, y = explanation.outline
            draw_shape(
                painter,
                self._picture(cell),
                (x - output.low) / output.span,
                y / max(y.max(), 1),
                theme.ink(),
                grey,
            )
            if explanation.lower_outline is not None:
                along, lower = (x - output.low) / output.span, explanation.lower_outline / max(y.max(), 1)
                draw_shape(painter, self._picture(cell), along, lower, theme.ink(), theme.GREY)
        elif output.is_category:
            along, codes = samples(output)
            draw_shape(
                painter, self._picture(cell), along, explanation.class_shares[codes.astype(int)], None, grey
            )
        self._mark(painter, cell, output, answer)

    def _paint_conditions(self, painter: QPainter, line: int, fired: FiredRule, sentences: Sentences) -> None:
        assert self._shown
        system, explanation, _ = self._shown
        for column, variable in enumerate(self._inputs):
            if condition := system.rules[fired.position].condition(variable.id):
                cell, (along, values) = self._cell(line, column), samples(variable)
                heights = truth(condition, [grade(variable.word(word), values) for word in condition.words])
                colour, heights = theme.part_colour(system, condition), valued(system, variable, heights)
                if is_banded(system, variable):
                    lower = [lower_grade(variable.word(word), values) for word in condition.words]
                    # Under NOT, the lower sets give the upper line.
                    lower_line, heights = np.sort([heights, truth(condition, lower)], axis=0)
                    draw_shape(painter, self._picture(cell), along, lower_line, colour, None)
                draw_shape(painter, self._picture(cell), along, heights, colour, None)
                draw_shape(
                    painter,
                    self._picture(cell),
                    along,
                    heights.clip(max=fired.truths[variable.id]),
                    None,
                    theme.faded(colour, 0.55),
                )
                caption = sentences.condition(condition)
                if self.fontMetrics().horizontalAdvance(caption) > cell.width():
                    caption = BriefSentences(system).condition(condition)
                self._write(painter, cell, caption)
                self._mark(painter, cell, variable, explanation.row[system.inputs.index(variable)])

    def _paint_conclusion(
        self, painter: QPainter, cell: QRectF, fired: FiredRule, output: Variable, sentences: Sentences
    ) -> None:
        assert self._shown
        system = self._shown[0]
        conclusion = system.rules[fired.position].conclusion(output.id)
        assert conclusion
        colour = theme.part_colour(system, conclusion)
        if isinstance(conclusion, Word) and not output.takes_formulas:
            along, values = samples(output)
            heights = valued_grade(system, output, output.word(conclusion.word), values)
            draw_shape(painter, self._picture(cell), along, heights, colour, None)
            if is_banded(system, output):
                lower = lower_grade(output.word(conclusion.word), values)
                lower = T_NORMS[system.implication](lower, fired.least_strength)
                draw_shape(painter, self._picture(cell), along, lower, theme.ink(), colour)
            heights = T_NORMS[system.implication](heights, fired.strength)
        else:
            along = place_of(output, fired.value) + np.array([-0.02, 0.02])
            heights = np.full(2, max(fired.share, 0.05))
            self._baseline(painter, cell)
        draw_shape(painter, self._picture(cell), along, heights, None, theme.faded(colour, 0.75))
        self._write(
            painter,
            cell,
            sentences.conclusion(conclusion) if isinstance(conclusion, Word) else show_number(fired.value),
        )

    def _cell(self, line: int, column: int) -> QRectF:
        width = (self.width() - self._margin) / (len(self._inputs) + 1)
        return QRectF(
            self._margin + column * width + 4, self._heading + line * self._line, width - 12, self._line - 3
        )

    def _picture(self, cell: QRectF) -> QRectF:
        return cell.adjusted(0, self.fontMetrics().height(), 0, 0)

    @staticmethod
    def _baseline(painter: QPainter, cell: QRectF) -> None:
        painter.setPen(QPen(theme.GREY, 1))
        painter.drawLine(cell.bottomLeft(), cell.bottomRight())

    def _mark(self, painter: QPainter, cell: QRectF, variable: Variable, value: float) -> None:
        self._baseline(painter, cell)
        if np.isfinite(value):
            x = cell.left() + cell.width() * place_of(variable, value)
            painter.setPen(QPen(theme.ink(), 2))
            painter.drawLine(QLineF(x, cell.bottom() + 1, x, self._picture(cell).top()))

    def _write(self, painter: QPainter, cell: QRectF, text: str, bold: bool = False) -> None:
        font = self.font()
        font.setBold(bold)
        painter.setFont(font)
        painter.setPen(theme.ink())
        cell = cell.adjusted(-4, 0, 4, 0)
        painter.drawText(
            cell,
            _CENTRE,
            painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(cell.width())),
        )

    def _write_margin(self, painter: QPainter, line: int, first: str, second: str) -> None:
        painter.setFont(self.font())
        painter.setPen(theme.muted())
        box = QRectF(4, self._heading + line * self._line, self._margin + 40, self._line)
        painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, f"{first}\n{second}")
