"""Findings about the current model, worked out in the background once edits pause."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from fuzzyloom.analysis.checks import Report, check
from fuzzyloom.analysis.evidence import Evidence, covered, rule_evidence
from fuzzyloom.arrays import Mask
from fuzzyloom.data.encoding import encode_table
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.model.knowledge import NOTHING
from fuzzyloom.model.system import FuzzySystem

if TYPE_CHECKING:
    from fuzzyloom_gui.document import Document

_PAUSE_MS = 150


class Review(QObject):
    predictor_changed = Signal()
    report_changed = Signal()
    evidence_changed = Signal()
    covered_changed = Signal()

    def __init__(self, document: "Document") -> None:
        super().__init__(document)
        self._document = document
        self.predictor: Predictor | None = None  # like the others, it lags an edit for a moment
        self.report: Report | None = None
        self.checked: FuzzySystem | None = None  # the system that the report is about
        self.evidence: Evidence | None = None
        self.covered: Mask | None = None  # the table's rows that the selected rules cover
        self._knowledge = NOTHING  # the facts that the report is checked against
        self._preparing = document.lane(patient=True)
        self._checking, self._weighing, self._covering = (document.lane(delay=_PAUSE_MS) for _ in range(3))
        document.opened.connect(self._forget)
        document.model_changed.connect(self._drop_outdated)
        document.fit_changed.connect(self._restart)
        document.settings_changed.connect(self._follow_facts)
        document.focus.rules_changed.connect(self._find_rows)

    def _forget(self) -> None:
        self._preparing.cancel()
        self.predictor = self.report = self.checked = self.evidence = self.covered = None

    def _drop_outdated(self) -> None:
        system = self._document.system
        if self.evidence and (not system or len(self.evidence.rows) != len(system.rules)):
            self.evidence = None

    def _follow_facts(self) -> None:
        if self._knowledge != self._document.project.settings.knowledge:
            self._check()

    def _check(self) -> None:
        document = self._document
        self._knowledge = document.project.settings.knowledge
        self._checking.cancel()
        system, fit = document.system, document.current_fit
        if system and not document.awaits_first_fit and (fit or not document.fit):
            self._checking.submit(
                partial(check, system, fit.training if fit else None, knowledge=self._knowledge),
                partial(self._take_report, system),
            )

    def _restart(self) -> None:
        self._check()
        self._weighing.cancel()
        system, fit = self._document.system, self._document.current_fit
        if self._document.awaits_first_fit:  # it brings a predictor, and starts all this again
            return
        if self._document.fit:
            self._preparing.cancel()
            self._take_predictor(self._document.fit.predictor)
        elif system:
            self._preparing.submit(lambda _: Predictor(system), self._take_predictor)
        else:
            self._forget()
            self.report_changed.emit()
        if fit:
            self._weighing.submit(
                partial(rule_evidence, fit.predictor, fit.training), partial(self._take_evidence, system)
            )
        self._find_rows()

    def _find_rows(self) -> None:
        fit, rules = self._document.current_fit, self._document.focus.rules
        if fit and rules:
            self._covering.submit(
                lambda _: covered(fit.predictor, encode_table(fit.predictor.inputs, fit.table, ()), rules),
                self._take_rows,
            )
        else:
            self._covering.cancel()
            if self.covered is not None and not (rules and self._document.fit):
                self._take_rows(None)

    def _take_predictor(self, predictor: Predictor) -> None:
        self.predictor = predictor
        self.predictor_changed.emit()

    def _take_report(self, system: FuzzySystem, report: Report) -> None:
        self.checked, self.report = system, report
        self.report_changed.emit()

    def _take_evidence(self, system: FuzzySystem | None, evidence: Evidence) -> None:
        if system is self._document.system:
            self.evidence = evidence
            self.evidence_changed.emit()

    def _take_rows(self, rows: Mask | None) -> None:
        self.covered = rows
        self.covered_changed.emit()
