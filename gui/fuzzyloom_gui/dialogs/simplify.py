"""Simplify, with a preview."""

from collections import Counter
from functools import partial

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QPlainTextEdit, QProgressBar, QSizePolicy, QWidget

from fuzzyloom.analysis.checks import check
from fuzzyloom.analysis.sample import Sample
from fuzzyloom.analysis.scores import amount
from fuzzyloom.analysis.simplify import Simplified, simplify
from fuzzyloom.model.sentences import Sentences
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.progress import Monitor
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.text import rule_count, say, tr
from fuzzyloom_gui.widgets.fields import NumberField
from fuzzyloom_gui.widgets.labels import label
from fuzzyloom_gui.widgets.layout import column, row

_MOST_SHOWN = 300


def _simplify_and_check(
    system: FuzzySystem, sample: Sample | None, tolerance: float, monitor: Monitor
) -> tuple[Simplified, bool]:
    """Shorter rules reach further, so they may disagree where the longer ones never met."""
    result = simplify(system, sample, tolerance, monitor.part(0.0, 0.9))
    if result.system == system:
        return result, False
    before, after = (
        Counter(finding.kind for finding in check(one, sample, monitor.part(0.9, 1.0)).findings)
        for one in (system, result.system)
    )
    return result, after["conflict"] > before["conflict"]


class SimplifyDialog(QDialog):
    def __init__(self, parent: QWidget, document: Document) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Simplify"))
        self._document = document
        self._lane = document.lane()
        self._result: Simplified | None = None
        self._question = label(wrap=False)
        self.tolerance = NumberField(0, 100, 1)
        self.tolerance.setAccessibleName(tr("Tolerance in percent"))
        self.tolerance.setToolTip(tr("Raise it for fewer and shorter rules that are less exact."))
        self.tolerance.put(5)
        self.tolerance.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.tolerance.edited.connect(self.preview)
        self.summary, self.changes = label(bold=True), label()
        self.rules = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.rules.setAccessibleName(tr("The simplified rules"))
        self._bar = QProgressBar(textVisible=False, maximum=100)
        self._lane.progressed.connect(lambda progress: self._bar.setValue(round(100 * progress.fraction)))
        box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.apply = box.addButton(tr("Use These Rules"), QDialogButtonBox.ButtonRole.AcceptRole)
        box.accepted.connect(self._use)
        box.rejected.connect(self.reject)
        self.finished.connect(self._lane.cancel)
        document.model_changed.connect(self.reject)
        asked = row(self._question, self.tolerance, label("%"), (self._bar, 2), None)
        self.setLayout(column(asked, self.summary, self.changes, (self.rules, 1), box, margin=12))
        self.resize(820, 520)

    def preview(self) -> None:
        system, fit = self._document.system, self._document.fit
        assert system
        self._question.setText(
            tr("Let the training error rise by at most")
            if fit
            else tr("Let answers move, as a share of their range, by about")
        )
        self.apply.setEnabled(False)
        self.summary.setText(tr("Looking for simpler rules…"))
        self._bar.setValue(0)
        self._bar.show()
        self._lane.submit(
            partial(_simplify_and_check, system, fit.training if fit else None, self.tolerance.get() / 100),
            self._show,
        )

    def _show(self, found: tuple[Simplified, bool]) -> None:
        result, more_conflicts = found
        system, fit = self._document.system, self._document.fit
        assert system
        self._result = result
        self._bar.hide()
        self.apply.setEnabled(result.system != system)
        same = len(system.rules) == len(result.system.rules)
        summary = (tr("Still {after}, but simpler.") if same else tr("From {before} to {after}.")).format(
            before=rule_count(len(system.rules)), after=rule_count(len(result.system.rules))
        )
        if fit:
            before, after = (amount(fit.output, error) for error in (result.error_before, result.error_after))
            summary += " " + tr("Training error: from {before} to {after}.").format(
                before=before, after=after
            )
        self.summary.setText(
            summary if result.system != system else tr("Nothing can be simplified within that tolerance.")
        )
        lines = [say(change) for change in result.changes]
        if more_conflicts:
            lines.append(tr("Some of the shorter rules overlap and disagree. Checks will list them."))
        self.changes.setText("\n".join(f"•  {line}" for line in lines))
        sentences, rules = Sentences(result.system), result.system.rules
        listed = [f"{number}.  {sentences.rule(rule)}" for number, rule in enumerate(rules[:_MOST_SHOWN], 1)]
        self.rules.setPlainText("\n".join(listed + ["…"] * (len(rules) > _MOST_SHOWN)))

    def _use(self) -> None:
        result = self._result
        assert result
        self.accept()
        self._document.edit(tr("Simplify"), lambda _: result.system)
