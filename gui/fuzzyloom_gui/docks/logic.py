"""The Logic dock: what happens to awkward rows, and the operators."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QFormLayout

from fuzzyloom.model.system import Aggregation, FuzzySystem, Missing, NoRule, SNorm, TNorm
from fuzzyloom.model.variable_edits import change_variable, set_defuzzifier
from fuzzyloom.model.variables import Defuzzifier
from fuzzyloom_gui.docks.kind import KindForm
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.text import literal, tr
from fuzzyloom_gui.widgets.fields import ChoiceField, NumberField, TickField, choices_of
from fuzzyloom_gui.widgets.form import form_layout
from fuzzyloom_gui.widgets.labels import label
from fuzzyloom_gui.widgets.layout import column, row, scrolling
from fuzzyloom_gui.widgets.panel import Panel


class LogicDock(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.model_changed)
        policies, operators = form_layout(), form_layout()
        no_rule = [
            (tr("Use the nearest rule"), NoRule.NEAREST),
            (tr("Use the output's stand-in"), NoRule.FILL),
            (tr("Give no answer"), NoRule.BLANK),
        ]
        missing = [(tr("Use its stand-in"), Missing.FILL), (tr("Give no answer"), Missing.BLANK)]
        self.fields = {
            "no_rule": self._choice(
                policies, tr("If no rule fires"), no_rule, tr("The row is flagged in every case.")
            ),
            "missing": self._choice(
                policies, tr("If an input is blank"), missing, tr("This covers unseen categories too.")
            ),
        }
        holding = [(tr("Hold it at the edge"), True), (tr("Use it as it is"), False)]
        self.hold = self._choice(
            policies, tr("If it is out of range"), holding, tr("The row is flagged in either case.")
        )
        self.hold.edited.connect(lambda: self._edit(partial(_hold_inputs, hold=self.hold.get())))
        self.variable, self.fill, self.fill_word = (
            ChoiceField(tr("Variable")),
            NumberField(),
            ChoiceField(tr("Stand-in value")),
        )
        self.fill.setAccessibleName(tr("Stand-in value"))
        for field in (self.fill, self.fill_word):
            field.edited.connect(partial(self._set_fill, field))
        policies.addRow(tr("Stand-in for"), row((self.variable, 2), (self.fill, 1), (self.fill_word, 1)))
        self.output = ChoiceField(tr("Output"))
        operators.addRow(tr("Output"), self.output)
        tip = tr(
            "How fired rules become one number. Weighted average and sum are TSK models, "
            "whose rules may conclude values and formulas. The others are Mamdani models."
        )
        self.defuzzifier = self._choice(operators, tr("Answer by"), choices_of(Defuzzifier), tip)
        self.defuzzifier.edited.connect(self._set_defuzzifier)
        self.fields |= {
            "conjunction": self._choice(
                operators, tr("AND is"), choices_of(TNorm), tr("Product gives smoother answers.")
            ),
            "disjunction": self._choice(
                operators, tr("OR is"), choices_of(SNorm), tr("The sums let two half-true conditions add up.")
            ),
            "implication": self._choice(
                operators,
                tr("THEN is"),
                choices_of(TNorm),
                tr("Minimum cuts a word off at the rule's strength. Product shrinks it."),
            ),
            "aggregation": self._choice(
                operators,
                tr("Join rules by"),
                choices_of(Aggregation),
                tr("The sums give more say to rules that agree."),
            ),
        }
        self.like_matlab = TickField(tr("Match MATLAB's figures"))
        tip = tr(
            "Fuzzyloom measures the joined words exactly. MATLAB looks at only 101 points across the range, "
            "so its answers differ a little. Tick this to do the same."
        )
        self.like_matlab.setToolTip(literal(tip))
        self.like_matlab.edited.connect(
            lambda: self._edit(lambda system: replace(system, like_matlab=self.like_matlab.get()))
        )
        operators.addRow("", self.like_matlab)
        self._operators = operators
        for name, choice in self.fields.items():
            choice.edited.connect(partial(self._set, name))
        for choice in (self.variable, self.output):
            choice.edited.connect(self.invalidate)
        sides = ((tr("Awkward rows"), policies), (tr("Operators"), operators))
        forms = row(*((column(label(title, bold=True), form, None, margin=6), 1) for title, form in sides))
        self.kind = KindForm(document)
        self.set_content(column(scrolling(column(self.kind, (forms, 1)))))

    def refresh(self) -> str | None:
        if not (system := self.document.system):
            return tr("Once there are rules, choose here how they are combined.")
        self.kind.refresh()
        for name, field in self.fields.items():
            field.put(getattr(system, name))
        self.hold.put(all(variable.hold for variable in system.inputs))
        self.variable.offer((variable.title, variable.id) for variable in system.variables)
        variable = system.variable(self.variable.get())
        self.fill.setVisible(not variable.is_category)
        self.fill_word.setVisible(variable.is_category)
        self.fill_word.offer((text, float(code)) for code, text in enumerate(variable.categories))
        for stand_in in (self.fill, self.fill_word):
            stand_in.put(variable.fill)
        self.output.offer((output.title, output.id) for output in system.outputs)
        self._operators.setRowVisible(self.output, len(system.outputs) > 1)
        output = system.variable(self.output.get())
        self.defuzzifier.put(output.defuzzifier)
        self._operators.setRowVisible(self.defuzzifier, not output.is_category)
        self.like_matlab.put(system.like_matlab)
        is_mamdani = not (output.takes_formulas or output.is_category)
        for name in ("implication", "aggregation"):
            self._operators.setRowVisible(self.fields[name], is_mamdani)
        self._operators.setRowVisible(self.like_matlab, is_mamdani and not system.algebra)
        return None

    @staticmethod
    def _choice(form: QFormLayout, title: str, choices: list[tuple[str, Any]], tip: str) -> ChoiceField:
        field = ChoiceField(title, choices)
        field.setToolTip(literal(tip))
        form.addRow(title, field)
        return field

    def _set(self, name: str) -> None:
        self._edit(lambda system: replace(system, **{name: self.fields[name].get()}))

    def _set_defuzzifier(self) -> None:
        before = self.document.system
        self._edit(lambda system: set_defuzzifier(system, self.output.get(), self.defuzzifier.get()))
        if before and self.document.system and self.document.system.rules != before.rules:
            self.document.informed.emit(
                tr("This method needs words, so each value and formula became the nearest word.")
            )

    def _set_fill(self, field: NumberField | ChoiceField) -> None:
        self._edit(lambda system: change_variable(system, self.variable.get(), fill=field.get()))

    def _edit(self, change: Callable[[FuzzySystem], FuzzySystem]) -> None:
        self.document.edit(tr("Change Logic"), change)
        self.invalidate()


def _hold_inputs(system: FuzzySystem, hold: bool) -> FuzzySystem:
    return replace(system, inputs=tuple(replace(variable, hold=hold) for variable in system.inputs))
