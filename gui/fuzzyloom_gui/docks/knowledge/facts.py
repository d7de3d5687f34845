"""Facts as sentences to fill in: "rises with Age", "is never below 0"."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QToolButton, QWidget

from fuzzyloom.model.knowledge import Knowledge, called
from fuzzyloom.model.sentences import shown_names
from fuzzyloom.model.variables import Variable
from fuzzyloom_gui import theme
from fuzzyloom_gui.text import tr
from fuzzyloom_gui.widgets.fields import ChoiceField, NumberField
from fuzzyloom_gui.widgets.layout import column, row


class Verb(Enum):
    RISES = auto()
    FALLS = auto()
    AT_LEAST = auto()
    AT_MOST = auto()


Fact = tuple[Verb, str | float]


def facts_in(knowledge: Knowledge) -> list[Fact]:
    bounds = ((Verb.AT_LEAST, knowledge.at_least), (Verb.AT_MOST, knowledge.at_most))
    return [
        *((Verb.RISES if sign > 0 else Verb.FALLS, name) for name, sign in knowledge.directions),
        *((verb, bound) for verb, bound in bounds if bound is not None),
    ]


def with_facts(knowledge: Knowledge, facts: Sequence[Fact]) -> Knowledge:
    def said(verb: Verb) -> list[str | float]:
        return list(dict.fromkeys(value for each, value in facts if each is verb))

    return replace(
        knowledge,
        rises_with=tuple(map(str, said(Verb.RISES))),
        falls_with=tuple(map(str, said(Verb.FALLS))),
        at_least=max(map(float, said(Verb.AT_LEAST)), default=None),
        at_most=min(map(float, said(Verb.AT_MOST)), default=None),
    )


class FactLine(QWidget):
    edited = Signal()

    def __init__(self, fact: Fact, inputs: Sequence[Variable]) -> None:
        super().__init__()
        verbs = (tr("rises with"), tr("falls with"), tr("is never below"), tr("is never above"))
        self.verb = ChoiceField(tr("Kind of fact"), zip(verbs, Verb, strict=True))
        self.verb.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.input, self.bound = ChoiceField(tr("Input")), NumberField()
        self.bound.setAccessibleName(tr("Bound"))
        self.remove = QToolButton(autoRaise=True)
        self.remove.setIcon(theme.icon("delete"))
        self.remove.setToolTip(tr("Remove this fact"))
        self.remove.setAccessibleName(self.remove.toolTip())
        self.setLayout(row(self.verb, (self.input, 1), (self.bound, 1), self.remove))
        verb, value = fact
        names = shown_names(inputs)
        stated = called(value, inputs) if isinstance(value, str) else None
        choices = [(names[v.id], value if v is stated else v.column) for v in inputs]
        # A column that is no longer an input stays in its sentence, and the dock says what is wrong.
        self.input.offer([*choices, (value, value)] if isinstance(value, str) and not stated else choices)
        self.verb.put(verb)
        self.input.put(value) if isinstance(value, str) else self.bound.put(value)
        self._choose_field()
        self.verb.edited.connect(self._choose_field)
        for field in (self.verb, self.input, self.bound):
            field.edited.connect(self.edited)

    @property
    def fact(self) -> Fact:
        return self.verb.get(), (self.input.get() or "") if self._is_direction else self.bound.get()

    @property
    def _is_direction(self) -> bool:
        return self.verb.get() in (Verb.RISES, Verb.FALLS)

    def _choose_field(self) -> None:
        self.input.setVisible(self._is_direction)
        self.bound.setVisible(not self._is_direction)


class FactList(QWidget):
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[FactLine] = []
        self._inputs: list[Variable] = []
        self._box = column()
        self._box.setSpacing(2)
        self.setLayout(self._box)

    @property
    def facts(self) -> list[Fact]:
        return [line.fact for line in self.lines]

    def show_facts(self, knowledge: Knowledge, inputs: list[Variable]) -> None:
        """Lines that already say the same stay as they are, in the order in which they were written."""
        wanted = facts_in(knowledge)
        if inputs != self._inputs or Counter(facts_in(with_facts(knowledge, self.facts))) != Counter(wanted):
            self._inputs = inputs
            for line in list(self.lines):
                self._drop(line)
            for fact in wanted:
                self._append(fact)

    def add(self) -> None:
        stated = [called(value, self._inputs) for _, value in self.facts if isinstance(value, str)]
        free = [variable.column for variable in self._inputs if variable not in stated]
        self._append((Verb.RISES, free[0]) if free else (Verb.AT_LEAST, 0.0)).verb.setFocus()
        self.edited.emit()

    def _append(self, fact: Fact) -> FactLine:
        line = FactLine(fact, self._inputs)
        line.edited.connect(self.edited)
        line.remove.clicked.connect(partial(self._remove, line))
        self.lines.append(line)
        self._box.addWidget(line)
        line.show()
        return line

    def _remove(self, line: FactLine) -> None:
        self._drop(line)
        self.edited.emit()

    def _drop(self, line: FactLine) -> None:
        self.lines.remove(line)
        line.blockSignals(True)  # a box that loses the focus reports what was typed in it
        line.hide()
        line.deleteLater()
