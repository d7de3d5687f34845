"""The numbers and names of one variable and one of its words."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from fuzzyloom.analysis.usage import mentions
from fuzzyloom.model import kinds, locks, variable_edits, word_edits
from fuzzyloom.model.sentences import short_name
from fuzzyloom.model.sets import PARAMETERS, Footprint, FuzzySet, Shape
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Variable
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.plots.sets import fine_step, members
from fuzzyloom_gui.text import tr
from fuzzyloom_gui.widgets.buttons import button
from fuzzyloom_gui.widgets.fields import ChoiceField, NumberField, TextField, TickField, choices_of
from fuzzyloom_gui.widgets.form import form_layout
from fuzzyloom_gui.widgets.labels import label
from fuzzyloom_gui.widgets.layout import holder, row


class WordForm(QWidget):
    def __init__(self, document: Document, linked: TickField) -> None:
        super().__init__()
        self._document, self._linked = document, linked
        self._variable: Variable | None = None
        self._word: FuzzySet | None = None
        self.name, self.unit = TextField(tr("Variable's name")), TextField(tr("Unit"))
        self.unit.setPlaceholderText(tr("unit"))
        self.low, self.high = NumberField(), NumberField()
        self.low.setAccessibleName(tr("Lowest value"))
        self.high.setAccessibleName(tr("Highest value"))
        self.word, self.label = ChoiceField(tr("Word")), TextField(tr("Word's name"))
        shapes = [choice for choice in choices_of(Shape) if choice[1] is not Shape.CATEGORIES]
        self.shape = ChoiceField(tr("Shape"), shapes)
        self.numbers = [NumberField() for _ in range(4)]
        self._captions = [label(wrap=False) for _ in self.numbers]
        self.remove = button(tr("Remove"), self._remove, tr("Remove this word, and the rules that need it."))
        self.locked = TickField(tr("Locked"))
        self.locked.setToolTip(tr("Learn, Fine-tune and Simplify keep a locked word as it is."))
        self.locked.edited.connect(self._lock)
        self._naming = holder(row((self.label, 1), self.locked))
        self._range = holder(row((self.low, 1), label(tr("to"), wrap=False), (self.high, 1)))
        self._choice = holder(row((self.word, 1), self.remove))
        self._remark = label(muted=True)
        self._form = form_layout()
        self._form.addRow(label(tr("Variable"), bold=True, wrap=False), row((self.name, 5), (self.unit, 2)))
        self._form.addRow(tr("Range"), self._range)
        self._form.addRow(label(tr("Word"), bold=True, wrap=False), self._choice)
        self._form.addRow(tr("Name"), self._naming)
        self._form.addRow(tr("Shape"), self.shape)
        for caption, field in zip(self._captions, self.numbers, strict=True):
            self._form.addRow(caption, field)
            field.edited.connect(partial(self._set_number, field))
        self.lower_height = NumberField(0.05, 1, 0.05)
        self.lower_height.setAccessibleName(tr("Lower top"))
        self.lags = NumberField(0, 0.95, 0.05), NumberField(0, 0.95, 0.05)
        for field, name in zip(self.lags, (tr("Left lag"), tr("Right lag")), strict=True):
            field.setAccessibleName(name)
            field.setToolTip(tr("How true the upper set is where the lower one starts on this side."))
        self._lags = holder(row(*((field, 1) for field in self.lags)))
        self._form.addRow(tr("Lower top"), self.lower_height)
        self._form.addRow(tr("Lower lags"), self._lags)
        for field in (self.lower_height, *self.lags):
            field.edited.connect(self._set_footprint)
        self._form.addRow(self._remark)
        self.setLayout(self._form)
        self.name.edited.connect(
            lambda: self._change(tr("Rename Variable"), variable_edits.change_variable, name=self.name.get())
        )
        self.unit.edited.connect(
            lambda: self._change(tr("Change Unit"), variable_edits.set_unit, self.unit.get())
        )
        self.low.edited.connect(partial(self._set_range, self.low))
        self.high.edited.connect(partial(self._set_range, self.high))
        self.word.edited.connect(
            lambda: self._variable and document.focus.select_word(self._variable.id, self.word.get())
        )
        self.label.edited.connect(
            lambda: self._change_word(tr("Rename Word"), word_edits.rename_word, self.label.get())
        )
        self.shape.edited.connect(
            lambda: self._change_word(tr("Change Shape"), word_edits.reshape_word, self.shape.get())
        )

    def show_word(self, variable: Variable, word: FuzzySet | None) -> None:
        self._variable, self._word = variable, word
        self.name.put(short_name(variable))
        self.unit.put(variable.unit)
        self.low.put(variable.low)
        self.high.put(variable.high)
        self.word.offer((found.label, found.id) for found in variable.sets)
        for field in (self.low, self.high, *self.numbers):
            field.setSingleStep(fine_step(variable))
        names = PARAMETERS.get(word.shape, ()) if word else ()
        self._remark.setText(_remark(self._document.system, variable, word))
        banded = word and self._document.system and kinds.is_banded(self._document.system, variable)
        self.unit.setVisible(not variable.is_category)
        for part, shown in (
            (self._range, not variable.is_category),
            (self._choice, word),
            (self._naming, word),
            (self.lower_height, banded),
            (self._lags, banded),
            (self.shape, word and not variable.is_category),
        ):
            self._form.setRowVisible(part, bool(shown))
        for position, field in enumerate(self.numbers):
            self._form.setRowVisible(field, position < len(names))
        self.remove.setEnabled(bool(word) and not variable.is_category)
        if word:
            self.word.put(word.id)
            self.label.put(word.label)
            self.shape.put(word.shape)
            self.locked.put(word.locked)
            self.lower_height.put(word.footprint.height)
            for field, lag in zip(self.lags, word.footprint.lags, strict=True):
                field.put(lag)
            for name, value, caption, field in zip(
                names, word.parameters, self._captions, self.numbers, strict=False
            ):
                caption.setText(tr(name.capitalize()))
                field.setAccessibleName(caption.text())
                field.put(value)

    def _change(self, text: str, edit: Callable[..., FuzzySystem], *values: object, **fields: object) -> None:
        variable = self._variable
        if not (variable and self._document.system and variable in self._document.system.variables):
            return  # a box that loses the focus to another model must not change that one
        if not self._document.edit(text, lambda system: edit(system, variable.id, *values, **fields)):
            self.show_word(variable, self._word)

    def _change_word(self, text: str, edit: Callable[..., FuzzySystem], *values: object) -> None:
        if self._word:
            self._change(text, edit, self._word.id, *values)

    def _set_number(self, field: NumberField) -> None:
        assert self._word
        numbers = list(self._word.parameters)
        numbers[self.numbers.index(field)] = field.get()
        self._change_word(tr("Move Word"), word_edits.set_parameters, tuple(numbers), self._linked.get())

    def _set_footprint(self) -> None:
        footprint = Footprint(self.lower_height.get(), (self.lags[0].get(), self.lags[1].get()))
        self._change_word(tr("Change Lower Set"), kinds.set_footprint, footprint)

    def _set_range(self, field: NumberField) -> None:
        assert self._variable
        low, high = self._variable.low, self._variable.high
        low, high = (field.get(), high) if field is self.low else (low, field.get())
        # Typing the new low end first is natural, even when it lies above the old high end.
        if field is self.low and low >= high:
            high = low + self._variable.span
        # Learned words belong to the data, and stay where they are.
        self._change(tr("Change Range"), variable_edits.set_range, low, high, not self._variable.column)

    def _lock(self) -> None:
        locked = self.locked.get()
        self._change_word(tr("Lock Word") if locked else tr("Unlock Word"), locks.lock_word, locked)

    def _remove(self) -> None:
        before = self._document.system
        self._change_word(tr("Remove Word"), word_edits.remove_word, self._linked.get())
        report_lost_rules(self._document, before)


def _remark(system: FuzzySystem | None, variable: Variable, word: FuzzySet | None) -> str:
    if not word:
        if variable.takes_formulas:
            return tr("It needs no words: each rule gives it a value or a formula.")
        return tr("It has no words yet. Add some to use it in the conditions of rules.")
    if variable.is_category:
        listed = members(variable, word)
        return "" if listed == word.label else tr("Stands for: {categories}").format(categories=listed)
    if system and variable.column and not any(named == variable.id for named, _ in mentions(system)):
        return tr("No rule uses these words, so moving them changes no answer.")
    if word.shape is Shape.POINTS:
        return tr("Drag its dots on the plot, or choose another shape.")
    if system and kinds.is_banded(system, variable):
        return tr("Dots move the upper set, and diamonds the lower one.")
    return tr("Drag a dot on the plot, or type its number.")


def report_lost_rules(document: Document, before: FuzzySystem | None) -> None:
    if before and document.system and (lost := len(before.rules) - len(document.system.rules)) > 0:
        document.informed.emit(
            tr("Rules that this left empty or alike were removed ({count:,}). Undo brings them back.").format(
                count=lost
            )
        )
