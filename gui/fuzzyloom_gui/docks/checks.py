"""The Checks dock: what may be wrong with the model, and how readable it is."""

from functools import partial
from itertools import pairwise

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from fuzzyloom.analysis.checks import Finding, Fix
from fuzzyloom.analysis.checks.report import Neighbours
from fuzzyloom.analysis.checks.words import TOO_SIMILAR
from fuzzyloom.messages import show_count, show_number
from fuzzyloom.model.sentences import Sentences
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom_gui import theme
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.text import literal, say, tr
from fuzzyloom_gui.widgets.buttons import button
from fuzzyloom_gui.widgets.form import form_layout
from fuzzyloom_gui.widgets.labels import label
from fuzzyloom_gui.widgets.layout import column, holder, row, scrolling
from fuzzyloom_gui.widgets.panel import Panel


class ChecksDock(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.review.report_changed)
        self.findings = scrolling(column())
        self.card = [label(bold=True) for _ in range(4)]
        form = form_layout()
        for title, value in zip(
            (tr("Rules"), tr("Conditions a rule"), tr("Words a variable"), tr("Inputs covered")),
            self.card,
            strict=True,
        ):
            form.addRow(title, value)
        self.neighbours = label()
        self.notes = label(muted=True)
        side = scrolling(
            column(label(tr("Readability"), bold=True), form, self.neighbours, self.notes, None, margin=2)
        )
        side.setFixedWidth(self.fontMetrics().averageCharWidth() * 36)
        self.set_content(row((self.findings, 1), side, margin=6))

    def refresh(self) -> str | None:
        report, system = self.document.review.report, self.document.review.checked
        if not report or not system:
            return (
                tr("Checking…")
                if self.document.model
                else tr("Once there are rules, their gaps and conflicts are listed here.")
            )
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        for line, finding in enumerate(report.findings):
            for place, cell in enumerate(self._cells(system, finding)):
                if cell:
                    grid.addWidget(cell, line, place)
        listed = grid if report.findings else label(tr("No gaps, conflicts or unused words were found."))
        scrolled = self.findings.verticalScrollBar().value()
        self.findings.takeWidget().deleteLater()  # one of its buttons may still be in mid-click
        self.findings.setWidget(holder(column(listed, None, margin=2)))
        self.findings.verticalScrollBar().setValue(scrolled)
        card = report.card
        coverage = "100%" if card.coverage == 1 else f"{card.coverage:.1%}"
        # A thin gap must not round up to full coverage.
        has_gap = card.coverage < 1 or any(finding.message.kind == "gap" for finding in report.findings)
        if has_gap and card.coverage > 0.999:
            coverage = tr("nearly all")
        texts = (
            show_count(card.rules),
            show_number(card.conditions_per_rule, 2),
            show_number(card.words_per_variable, 2),
            coverage,
        )
        for value, text in zip(self.card, texts, strict=True):
            value.setText(text)
        self._show_neighbours(card.neighbours)
        self.notes.setText(say(*report.notes, joint="\n"))
        return None

    def _show_neighbours(self, inputs: tuple[Neighbours, ...]) -> None:
        lines, details = [tr("Neighbouring words are alike by up to:")], []
        for found in inputs:
            line = f"{found.name}: {max(found.alike):.0%}"
            if found.room is not None:
                room = tr("({count} words, room for {room})")
                line += " " + room.format(count=len(found.words), room=found.room)
            lines.append(line)
            pairs = zip(pairwise(found.words), found.alike, strict=True)
            details.append(f"{found.name}: " + ", ".join(f"{a}–{b} {share:.0%}" for (a, b), share in pairs))
        if any(found.room is not None for found in inputs):
            text = tr("Room is how many words as narrow as the narrowest would fit at under {share} alike.")
            details.append(text.format(share=f"{TOO_SIMILAR:.0%}"))
        self.neighbours.setText("\n".join(lines))
        self.neighbours.setToolTip(literal("\n".join(details)))
        self.neighbours.setVisible(bool(inputs))

    def _cells(self, system: FuzzySystem, finding: Finding) -> list[QWidget | None]:
        mark = QLabel()
        mark.setPixmap(
            (theme.icon("warning", theme.RED) if finding.serious else theme.icon("info", theme.SKY)).pixmap(
                18
            )
        )
        trying = showing = fixing = None
        if finding.example is not None:
            trying = button(tr("Try It"), partial(self._try, system, finding.example))
        if finding.rules or finding.variable is not None:
            showing = button(tr("Show"), partial(self._show, system, finding))
        if fix := finding.fix:
            metrics = self.fontMetrics()
            text = metrics.elidedText(
                say(fix.label), Qt.TextElideMode.ElideRight, 22 * metrics.averageCharWidth()
            )
            fixing = button(text, partial(self._fix, system, fix), say(fix.detail or fix.label))
        return [mark, label(say(finding.message)), trying, showing, fixing]

    def _try(self, system: FuzzySystem, example: tuple[float, ...]) -> None:
        self.document.focus.set_probe(system, np.array(example))
        self.document.wanted.emit("try")

    def _show(self, system: FuzzySystem, finding: Finding) -> None:
        if system is not self.document.system:
            return
        if finding.variable is not None and (finding.words or not finding.rules):
            self.document.focus.select_word(finding.variable, finding.words[0] if finding.words else None)
            self.document.wanted.emit("memberships")
        else:
            self.document.focus.show_only(tr("Rules in the finding"), finding.rules)
            self.document.wanted.emit("rules")

    def _fix(self, system: FuzzySystem, fix: Fix) -> None:
        if system is not self.document.system:  # a fresh report is on its way
            return
        self.document.edit(say(fix.label), fix.apply)
        fixed = self.document.system
        if fixed and len(fixed.rules) > len(system.rules):
            news = tr("Added rule {number}: {rule}")
            self.document.informed.emit(
                news.format(number=len(fixed.rules), rule=Sentences(fixed).rule(fixed.rules[-1]))
            )
