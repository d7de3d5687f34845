"""The tab itself: a list of variables, the plot, and the form."""

from collections.abc import Callable
from functools import partial

import numpy as np

from fuzzyloom.model import kinds, variable_edits, word_edits
from fuzzyloom.model.sets import Footprint
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Variable
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.plots.footprint import FootprintPlot
from fuzzyloom_gui.text import tr
from fuzzyloom_gui.views.memberships.form import WordForm, report_lost_rules
from fuzzyloom_gui.views.memberships.variables import VariableList
from fuzzyloom_gui.widgets.buttons import button, menu_button, menu_entry
from fuzzyloom_gui.widgets.fields import TextField, TickField
from fuzzyloom_gui.widgets.layout import column, holder, row, scrolling
from fuzzyloom_gui.widgets.panel import Panel


class MembershipsTab(Panel):
    def __init__(self, document: Document) -> None:
        focus = document.focus
        super().__init__(document, document.model_changed, focus.word_changed, focus.rules_changed)
        document.fit_changed.connect(self._follow_fit)
        self._variable: Variable | None = None
        self._drag: tuple[FuzzySystem, object] | None = None  # the system at its start, and its gesture
        self.variables = VariableList()
        self.variables.chosen.connect(focus.select_word)
        variables_button, self.variables_menu = menu_button(tr("Variables"))
        menu_entry(self.variables_menu, tr("Add Input"), partial(self._add_variable, False))
        menu_entry(self.variables_menu, tr("Add Output"), partial(self._add_variable, True))
        menu_entry(
            self.variables_menu,
            tr("Remove This Variable"),
            partial(self._change, tr("Remove Variable"), variable_edits.remove_variable),
        )
        self.plot = FootprintPlot()
        self.plot.word_pressed.connect(
            lambda word: self._variable and focus.select_word(self._variable.id, word)
        )
        self.plot.drag_began.connect(self._begin_drag)
        self.plot.dragged.connect(self._follow_drag)
        self.plot.footprint_dragged.connect(self._follow_footprint)
        document.learned.connect(self.plot.let_go)
        self.linked = TickField(tr("Neighbours follow"))
        self.linked.setToolTip(
            tr("While this is ticked, moving a word moves its neighbours' feet, so that no gap opens.")
        )
        self.linked.put(True)
        self.add_word = button(tr("Add Word"), self._add_word)
        self._generate, self.generate_menu = menu_button(tr("Space Evenly"))
        self._generate.setToolTip(tr("Replace this variable's words with evenly spaced ones."))
        for count in (3, 5, 7):
            generate = partial(self._change, tr("Space Words Evenly"), word_edits.generate_words, count)
            menu_entry(self.generate_menu, tr("{count} words").format(count=count), generate)
        self.form = WordForm(document, self.linked)
        unit = self.fontMetrics().averageCharWidth()
        left, right = (
            holder(column(self.variables, variables_button)),
            scrolling(column(self.form, None, margin=2)),
        )
        left.setFixedWidth(unit * 24)
        middle = column((self.plot, 1), row(self.add_word, self._generate, None, self.linked))
        self.set_content(row(left, (middle, 9), (right, 4), margin=4))

    def refresh(self) -> str | None:
        document, system, fit = self.document, self.document.system, self.document.fit
        if not system:
            return tr("Press Learn to find words such as Low and High for each column.")
        lit = document.focus.words_in_use(system)
        unused = (
            {v.id for v in system.inputs if v.column and v.id not in fit.predictor.used} if fit else set()
        )
        variable = self._variable = self.variables.show_variables(
            system, unused, document.focus.variable, lit
        )
        middle = variable.sets[len(variable.sets) // 2] if variable.sets else None
        word = next((found for found in variable.sets if found.id == document.focus.word), middle)
        values = fit.values_of(variable.id) if fit else np.empty(0)
        self.plot.banded = kinds.is_banded(system, variable)
        self.plot.show_variable(
            variable, values, word.id if word else None, {w for v, w in lit if v == variable.id}
        )
        self.form.show_word(variable, word)
        for control in (self.add_word, self._generate, self.linked):
            control.setEnabled(not variable.is_category)
        return None

    def _follow_fit(self) -> None:
        if not self.plot.dragging:  # a drag changes no row, and needs all the time that it can get
            self.invalidate()

    def _change(self, text: str, edit: Callable[..., FuzzySystem], *values: object) -> None:
        variable, before = self._variable, self.document.system
        assert variable
        self.document.edit(text, lambda system: edit(system, variable.id, *values))
        report_lost_rules(self.document, before)

    def _add_variable(self, is_output: bool) -> None:
        name = tr("New output") if is_output else tr("New input")
        self.document.edit(
            tr("Add Variable"), lambda system: variable_edits.add_variable(system, name, is_output)
        )
        assert self.document.system
        self.document.focus.select_word(max(variable.id for variable in self.document.system.variables))
        self._offer_name(self.form.name)

    def _add_word(self) -> None:
        assert self._variable
        self._change(tr("Add Word"), word_edits.add_word, tr("New word"), self.linked.get())
        assert self.document.system
        self.document.focus.select_word(
            self._variable.id, max(w.id for w in self.document.system.variable(self._variable.id).sets)
        )
        self._offer_name(self.form.label)

    def _offer_name(self, field: TextField) -> None:
        self.refresh()
        field.setFocus()
        field.selectAll()

    def _begin_drag(self) -> None:
        assert self.document.system
        self._drag = self.document.system, object()

    def _follow_footprint(self, word: int, footprint: Footprint) -> None:
        assert self._drag and self._variable
        (start, gesture), variable = self._drag, self._variable.id
        self.document.edit(
            tr("Change Lower Set"), lambda _: kinds.set_footprint(start, variable, word, footprint), gesture
        )

    def _follow_drag(self, word: int, handle: int, x: float) -> None:
        assert self._drag and self._variable
        (start, gesture), variable = self._drag, self._variable.id
        self.document.edit(
            tr("Move Word"),
            lambda _: word_edits.drag_word(start, variable, word, handle, x, self.linked.get()),
            gesture,
        )
