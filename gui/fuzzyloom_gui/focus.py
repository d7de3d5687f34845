"""What the user is looking at. Panels share it through the document, and none of it is saved."""

from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import QObject, Signal

from fuzzyloom.analysis.explanation import explain
from fuzzyloom.arrays import Floats
from fuzzyloom.data.encoding import encode_table
from fuzzyloom.model.rules import Word
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom_gui.text import tr

if TYPE_CHECKING:
    from fuzzyloom_gui.document import Document


class Focus(QObject):
    rules_changed = Signal()
    spotlight_changed = Signal()
    word_changed = Signal()
    probe_changed = Signal()

    def __init__(self, document: "Document") -> None:
        super().__init__(document)
        self._document = document
        self.rules: tuple[int, ...] = ()  # positions of the selected rules
        self.spotlight: tuple[str, tuple[int, ...]] | None = None  # a caption, and the only rules to list
        self.variable: int | None = None
        self.word: int | None = None
        self._probe: dict[tuple[int, str], float] = {}
        self._rule_count = 0
        document.opened.connect(self._forget)
        document.learned.connect(self._forget)
        document.model_changed.connect(self._follow)

    def select_rules(self, positions: tuple[int, ...]) -> None:
        if positions != self.rules:
            self.rules = positions
            self.rules_changed.emit()

    def show_only(self, caption: str, positions: tuple[int, ...]) -> None:
        self.spotlight = caption, positions
        self.spotlight_changed.emit()

    def show_all(self) -> None:
        self.spotlight = None
        self.spotlight_changed.emit()

    def select_word(self, variable: int, word: int | None = None) -> None:
        self.variable, self.word = variable, word
        self.word_changed.emit()

    def words_in_use(self, system: FuzzySystem) -> set[tuple[int, int]]:
        """The (variable, word) ids that the selected rules name."""
        rules = [system.rules[position] for position in self.rules[:200]]
        named = {(part.input, word) for rule in rules for part in rule.conditions for word in part.words}
        return named | {
            (part.output, part.word) for rule in rules for part in rule.conclusions if isinstance(part, Word)
        }

    def probe(self, system: FuzzySystem) -> Floats:
        """The encoded row that Try it and Surface are set to."""
        return np.array([self._probe.get((v.id, v.column), v.fill) for v in system.inputs])

    def set_probe(self, system: FuzzySystem, row: Floats) -> None:
        self._probe = {(v.id, v.column): float(value) for v, value in zip(system.inputs, row, strict=True)}
        self.probe_changed.emit()

    def choose_row(self, row: int) -> None:
        """Try a row of the table, and list the rules that answer it."""
        if fit := self._document.current_fit:
            values = encode_table(fit.predictor.inputs, fit.table, (), np.array([row]))[0]
            self.set_probe(fit.predictor.system, values)
            explanation = explain(fit.predictor, values, fit.sample.output)
            positions = tuple(fired.position for fired in explanation.fired) or explanation.nearest
            self.show_only(tr("Rules for row {row}").format(row=row + 1), positions)

    def _forget(self) -> None:
        self._probe, self.variable, self.word = {}, None, None
        self.select_rules(())
        self.show_all()

    def _follow(self) -> None:
        """Positions mean other rules once any have come or gone."""
        count = len(self._document.system.rules) if self._document.system else 0
        if count != self._rule_count:
            self._rule_count = count
            self.select_rules(())
            self.show_all()
