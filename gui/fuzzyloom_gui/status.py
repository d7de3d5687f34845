"""The status bar: progress on the left, and how good the model is on the right."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QProgressBar, QStatusBar

from fuzzyloom.analysis.scores import amount, error_text
from fuzzyloom.analysis.verdict import figure
from fuzzyloom.progress import Progress
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.text import rule_count, say, tr
from fuzzyloom_gui.widgets.labels import OneLine

_NEWS_MS = 6000


class StatusBar(QStatusBar):
    def __init__(self, document: Document) -> None:
        super().__init__(sizeGripEnabled=False)
        self._document = document
        self.bar = QProgressBar(textVisible=False, maximum=1000)
        self.bar.setAccessibleName(tr("Progress"))
        self.bar.setFixedSize(140, 12)
        self.stage, self.summary = OneLine(), OneLine()
        self.summary.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.summary.setContentsMargins(0, 0, 6, 0)
        self._news = QTimer(self, singleShot=True, interval=_NEWS_MS)
        self._news.timeout.connect(self._refresh)
        self.addPermanentWidget(self.bar)
        self.addPermanentWidget(self.stage, 1)
        self.addPermanentWidget(self.summary, 3)
        document.foreground.progressed.connect(self._show_progress)
        document.state_changed.connect(self._refresh)
        self._refresh()

    def announce(self, text: str) -> None:
        self.stage.setText(text)
        self._news.start()

    def _show_progress(self, progress: Progress) -> None:
        self.bar.setValue(round(1000 * progress.fraction))
        self.stage.setText(say(progress.stage))

    def _refresh(self) -> None:
        busy = self._document.foreground.busy
        self.bar.setVisible(busy)
        if not busy:
            self.bar.setValue(0)
            if not self._news.isActive():
                self.stage.setText("")
        self.summary.setText("   ·   ".join(self._figures()))

    def _figures(self) -> list[str]:
        model, fit, before = self._document.model, self._document.fit, self._document.error_before
        if not model:
            return []
        parts = [rule_count(len(model.system.rules))]
        if fit:
            text = tr("training error {error}").format(error=amount(fit.output, fit.error, digits=4))
            if before is not None and error_text(fit.output, before, 4) != error_text(
                fit.output, fit.error, 4
            ):
                change = tr("up from {error}") if fit.error > before else tr("down from {error}")
                text += f", {change.format(error=error_text(fit.output, before, 4))}"
            parts.append(text)
        parts += self._document.forecasting.figures()
        if scores := model.scores:
            state = (
                tr("as edited")
                if model.edited_scores
                else tr("before your edits")
                if model.edited
                else tr("before the refit")
                if model.run and model.run.refitted
                else tr("as learned")
            )
            template = (
                tr("{state}: right on {figure} of {rows:,} unseen rows")
                if model.scored_output.is_category
                else tr("{state}: typically off by {figure} on {rows:,} unseen rows")
            )
            parts.append(
                template.format(
                    state=state, figure=figure(model.scored_output, scores.error), rows=scores.rows
                )
            )
        return parts
