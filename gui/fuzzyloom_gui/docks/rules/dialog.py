"""One whole rule in a form."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLineEdit, QMenu, QPushButton, QWidget

from fuzzyloom.formats.rule_text import parse_conclusion, write_conclusion
from fuzzyloom.messages import UserError
from fuzzyloom.model import edits
from fuzzyloom.model.rules import Conclusion, Condition, Connective, Rule
from fuzzyloom.model.sentences import Sentences
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Variable
from fuzzyloom_gui.docks.rules.menus import fill_conclusion_menu, fill_condition_menu
from fuzzyloom_gui.text import no_mnemonic, say, tr
from fuzzyloom_gui.widgets.buttons import menu_button
from fuzzyloom_gui.widgets.fields import ChoiceField, NumberField
from fuzzyloom_gui.widgets.form import form_layout
from fuzzyloom_gui.widgets.labels import label
from fuzzyloom_gui.widgets.layout import column, scrolling


class RuleDialog(QDialog):
    def __init__(self, parent: QWidget, title: str, system: FuzzySystem, rule: Rule) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self._system, self.rule = system, rule
        self._sentences = Sentences(system)
        self.buttons: dict[int, QPushButton] = {}
        self.boxes: dict[int, QLineEdit] = {}
        choices = [
            (tr("all of these are true (AND)"), Connective.AND),
            (tr("any of these is true (OR)"), Connective.OR),
        ]
        self.connective = ChoiceField(tr("Join the conditions with"), choices)
        self.connective.put(rule.connective)
        self.connective.edited.connect(
            lambda: self._take(replace(self.rule, connective=self.connective.get()))
        )
        self.weight = NumberField(0, 1, 0.1)
        self.weight.setToolTip(tr("Lower it to give this rule less say than the others."))
        self.weight.put(rule.weight)
        self.weight.edited.connect(lambda: self._take(replace(self.rule, weight=self.weight.get())))
        form = form_layout()
        form.addRow(label(tr("IF"), bold=True), self.connective)
        for variable in system.variables:
            if variable is system.outputs[0]:
                form.addRow(label(tr("THEN"), bold=True))
            name = tr("{name} is").format(name=self._sentences.names[variable.id])
            typed = variable in system.outputs and (variable.takes_formulas or variable.is_category)
            form.addRow(
                label(name, wrap=len(name) > 40), self._box(variable) if typed else self._drop_down(variable)
            )
        form.addRow(tr("Weight"), self.weight)
        self.sentence = label(muted=True)
        self.box = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
        )
        self.box.accepted.connect(self.accept)
        self.box.rejected.connect(self.reject)
        self.setLayout(
            column((scrolling(column(form, None, margin=2)), 1), self.sentence, self.box, margin=12)
        )
        self.resize(
            self.fontMetrics().averageCharWidth() * (130 if self.boxes else 86),
            min(form.sizeHint().height() + 150, 640),
        )
        self._take(rule)
        if self.boxes and rule.conditions:
            box = next(iter(self.boxes.values()))
            box.setFocus()
            if " × " in box.text() or " * " in box.text():  # one key must not wipe out a whole formula
                box.setSelection(0, box.text().index(" "))

    def _drop_down(self, variable: Variable) -> QPushButton:
        button, menu = menu_button("")
        self.buttons[variable.id] = button
        button.setStyleSheet("text-align: left; padding: 3px 6px")
        button.setAccessibleName(variable.name)
        menu.aboutToShow.connect(partial(self._fill, menu, variable))
        return button

    def _box(self, output: Variable) -> QLineEdit:
        current = self.rule.conclusion(output.id)
        box = self.boxes[output.id] = QLineEdit(write_conclusion(self._system, current) if current else "")
        box.setAccessibleName(output.name)
        box.setCursorPosition(0)
        box.setPlaceholderText(
            ", ".join(word.label for word in output.sets)
            if output.is_category
            else tr("A value, or 20 + 0.5 * an input's name")
        )
        box.textEdited.connect(lambda: self._take(self.rule))
        return box

    def _fill(self, menu: QMenu, variable: Variable) -> None:
        menu.clear()
        if variable in self._system.inputs:
            fill_condition_menu(
                menu, variable, self.rule.condition(variable.id), partial(self._set_condition, variable)
            )
        else:
            current, optional = self.rule.conclusion(variable.id), len(self.rule.conclusions) > 1
            fill_conclusion_menu(menu, variable, current, optional, partial(self._set_conclusion, variable))

    def _set_condition(self, variable: Variable, part: Condition | None) -> None:
        self._take(edits.with_condition(self._system, self.rule, variable.id, part))

    def _set_conclusion(self, variable: Variable, part: Conclusion | None) -> None:
        self._take(edits.with_conclusion(self._system, self.rule, variable.id, part))

    def _take(self, rule: Rule) -> None:
        problem = ""
        try:
            for identity, box in self.boxes.items():
                output = self._system.variable(identity)
                part = parse_conclusion(self._system, output, box.text()) if box.text().strip() else None
                rule = edits.with_conclusion(self._system, rule, identity, part)
        except UserError as error:
            problem = say(error.message)
        self.rule = rule
        self.sentence.setText(problem or self._sentences.rule(rule))
        self.box.button(QDialogButtonBox.StandardButton.Ok).setEnabled(not problem)
        texts = {part.input: self._sentences.condition(part) for part in rule.conditions}
        texts |= {part.output: self._sentences.conclusion(part) for part in rule.conclusions}
        inputs = {variable.id for variable in self._system.inputs}
        for variable, button in self.buttons.items():
            button.setText(
                no_mnemonic(
                    texts.get(variable, tr("any value") if variable in inputs else tr("no conclusion"))
                )
            )
