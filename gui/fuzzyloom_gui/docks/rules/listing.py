"""The rules as a Qt table that sorts and filters, quickly enough for tens of thousands."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np
from msgspec.structs import replace
from PySide6.QtCore import QAbstractTableModel, Qt

from fuzzyloom.analysis.evidence import Evidence
from fuzzyloom.analysis.scores import error_text
from fuzzyloom.language import local
from fuzzyloom.messages import show_number
from fuzzyloom.model.edits import change_rules
from fuzzyloom.model.rules import Conclusion, Condition, Formula, Rule
from fuzzyloom.model.sentences import BriefSentences, Piece, Sentences
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Variable
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.text import literal, tr
from fuzzyloom_gui.widgets.table_view import NO_PARENT, RIGHT, Index, Role


@dataclass(frozen=True)
class Field:
    """A column. Its functions take a rule's position: `pieces` gives words to paint, and `text` a figure."""

    title: str
    key: Callable[[int], Any]
    text: Callable[[int], str] | None = None
    pieces: Callable[[int], list[Piece]] | None = None
    variable: Variable | None = None
    tip: str = ""


class Wording:
    """One system's rules in words, worked out only as far as they are asked for."""

    def __init__(self, system: FuzzySystem) -> None:
        self.system = system
        self.sentences = Sentences(system)

    def matching(self, query: str) -> list[int]:
        """Rules that hold every phrase. "Low" does not match "Lowest" while some rule has "Low" itself."""
        found = list(range(len(self.system.rules)))
        for phrase in re.split(f",| and | {local('and')} ", " ".join(query.casefold().split())):
            if phrase := phrase.strip():
                found = [at for at in found if phrase in self._lines[at]]
                found = [at for at in found if f"{phrase} " in self._lines[at]] or found
        return found

    @cached_property
    def _lines(self) -> list[str]:
        return [f"{self.sentences.rule(rule).casefold()} " for rule in self.system.rules]


def part_of(rule: Rule, variable: Variable) -> Condition | Conclusion | None:
    return rule.condition(variable.id) or rule.conclusion(variable.id)


class RuleListing(QAbstractTableModel):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.wording: Wording | None = None
        self.fields: list[Field] = []
        self.order: list[int] = []  # the position in the system of each row's rule
        self._sorted_by, self._descending = "#", False

    def arrange(self, system: FuzzySystem, query: str, by_variable: bool) -> None:
        self.beginResetModel()
        if not self.wording or self.wording.system is not system:
            self.wording = Wording(system)
        self.fields = _fields(self.wording, by_variable)
        if fit := self._document.fit:
            self.fields += _evidence_fields(fit.output, self._document.review.evidence)
        self.order = self.wording.matching(query)
        if spotlight := self._document.focus.spotlight:
            matching = set(self.order)
            self.order = [position for position in spotlight[1] if position in matching]
        if self.sort_column:
            self.order.sort(key=self.fields[self.sort_column].key)
        if self._descending:
            self.order.reverse()
        self.endResetModel()

    @property
    def sort_column(self) -> int:
        return next((at for at, field in enumerate(self.fields) if field.title == self._sorted_by), 0)

    def sort_by(self, column: int, order: Qt.SortOrder) -> None:
        """Takes effect at the next `arrange`."""
        self._sorted_by, self._descending = self.fields[column].title, order == Qt.SortOrder.DescendingOrder

    def rule(self, index: Index) -> Rule:
        assert self.wording
        return self.wording.system.rules[self.order[index.row()]]

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return len(self.order)

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return len(self.fields)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _TICKABLE if index.column() == 0 else _PLAIN

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        field, position = self.fields[index.column()], self.order[index.row()]
        if role == Role.DisplayRole:
            if field.pieces:
                return " ".join(text for text, _ in field.pieces(position))
            return field.text(position) if field.text else None
        if role == Role.CheckStateRole and index.column() == 0:
            return Qt.CheckState.Checked if self.rule(index).enabled else Qt.CheckState.Unchecked
        if role == Role.TextAlignmentRole and field.text:
            return RIGHT
        if role == Role.ToolTipRole and self.wording:
            return literal(field.tip or self.wording.sentences.rule(self.rule(index)))
        return None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        position, enabled = self.order[index.row()], Qt.CheckState(value) == Qt.CheckState.Checked
        return self._document.edit(
            tr("Switch Rule On") if enabled else tr("Switch Rule Off"),
            lambda system: change_rules(system, [position], lambda rule: replace(rule, enabled=enabled)),
        )

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.fields):
            return None
        field = self.fields[section]
        if role == Role.ToolTipRole:
            return literal(field.tip or field.title)
        return field.title if role == Role.DisplayRole else None


_PLAIN = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_TICKABLE = _PLAIN | Qt.ItemFlag.ItemIsUserCheckable


def _fields(wording: Wording, by_variable: bool) -> list[Field]:
    system, sentences = wording.system, wording.sentences
    rules = system.rules
    number = Field("#", key=int, text=lambda at: str(at + 1), tip=tr("Untick a rule to switch it off."))
    if not by_variable:
        by_answer = _variable_field(wording, system.outputs[0], "").key
        return [number, Field(tr("Rule"), by_answer, pieces=lambda at: sentences.pieces(rules[at]))]
    # A learned model may name few of its table's columns, whereas a design's inputs are all meant for use.
    used = {condition.input for rule in rules for condition in rule.conditions}
    inputs = [variable for variable in system.inputs if variable.id in used or not variable.column]
    lock = Field(tr("Locked"), lambda at: rules[at].locked, lambda at: tr("yes") if rules[at].locked else "")
    joint = tr("AND / OR") if any(rule.is_or for rule in rules) else tr("AND")
    return [
        number,
        *(_variable_field(wording, v, joint if at else tr("IF")) for at, v in enumerate(inputs)),
        *(
            _variable_field(wording, v, tr("AND") if at else tr("THEN"))
            for at, v in enumerate(system.outputs)
        ),
        Field(tr("Weight"), key=lambda at: rules[at].weight, text=lambda at: show_number(rules[at].weight)),
        *([lock] if any(rule.locked for rule in rules) else []),
    ]


def _variable_field(wording: Wording, variable: Variable, joint: str) -> Field:
    rules, sentences = wording.system.rules, BriefSentences(wording.system)
    places = {word.id: position for position, word in enumerate(variable.sets)}

    def key(at: int) -> float:
        part = part_of(rules[at], variable)
        if part is None:
            return float("inf")
        if isinstance(part, Condition):
            return sum(map(places.__getitem__, part.words)) / len(part.words)
        return part.constant if isinstance(part, Formula) else places[part.word]

    def pieces(at: int) -> list[Piece]:
        part = part_of(rules[at], variable)
        if part is None:
            return [(tr("any") if variable in wording.system.inputs else "–", None)]
        words = sentences.condition(part) if isinstance(part, Condition) else sentences.conclusion(part)
        either = [(tr("OR"), None)] if rules[at].is_or and part in rules[at].conditions[1:] else []
        return [*either, (words, part)]

    return Field(f"{joint}\n{sentences.names[variable.id]}", key, pieces=pieces, variable=variable)


def _evidence_fields(output: Variable, evidence: Evidence | None) -> list[Field]:
    """Their columns stay while the figures are being worked out, so that the table does not jump."""

    def figure(title: str, name: str, show: Callable[[float], str], tip: str) -> Field:
        if evidence is None:
            return Field(title, key=int, text=lambda _: "…", tip=tip)
        values = getattr(evidence, name)
        keys = np.nan_to_num(values, nan=-np.inf).tolist()
        return Field(
            title, keys.__getitem__, lambda at: "–" if np.isnan(values[at]) else show(values[at]), tip=tip
        )

    def change(value: float) -> str:
        return (
            "0"
            if abs(value) < 1e-6 * output.span
            else f"{'+' if value > 0 else '−'}{error_text(output, abs(value), 2)}"
        )

    return [
        figure(
            tr("Rows"), "rows", "{:,.0f}".format, tr("The training rows for which this is a leading rule.")
        ),
        figure(tr("Error"), "error", partial(error_text, output), tr("The typical error on those rows.")),
        figure(
            tr("Without it"),
            "change",
            change,
            tr("How the training error would change without this rule. With a minus, the rule does harm."),
        ),
    ]
