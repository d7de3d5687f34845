"""The tab itself: inputs on the left, and the answer with its reason on the right."""

import numpy as np

from fuzzyloom.analysis.explanation import Explanation, explain
from fuzzyloom.jobs.predicting import flag_messages
from fuzzyloom.messages import show_number
from fuzzyloom.model.band import COVERAGE
from fuzzyloom.model.sentences import short_name
from fuzzyloom.model.system import FuzzySystem, Kind
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.text import say, tr
from fuzzyloom_gui.views.try_it.diagram import Diagram
from fuzzyloom_gui.views.try_it.inputs import InputControls
from fuzzyloom_gui.widgets.fields import ChoiceField
from fuzzyloom_gui.widgets.labels import OneLine, label
from fuzzyloom_gui.widgets.layout import column, row
from fuzzyloom_gui.widgets.notes import Notes
from fuzzyloom_gui.widgets.panel import Panel


class TryItTab(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.review.predictor_changed, document.focus.probe_changed)
        self.inputs = InputControls()
        self.inputs.moved.connect(self._move)
        self.answer = label(bold=True, scale=1.3, wrap=False)
        self.answer.setMinimumWidth(1)
        self.remark = OneLine()
        self.output = ChoiceField(tr("Output to explain"))
        self.output.edited.connect(self.invalidate)
        self.reason = Notes(3, steady=True)
        self.type_2 = Notes(2, steady=True)
        self.diagram = Diagram()
        self.diagram.rule_clicked.connect(self._select)
        right = column(
            row(self.answer, (self.remark, 1), self.output), self.reason, self.type_2, (self.diagram, 1)
        )
        self.set_content(row((self.inputs, 1), (right, 2), margin=6))

    def refresh(self) -> str | None:
        predictor = self.document.review.predictor
        if not predictor or not predictor.rules:
            return tr("Add some rules, and then try inputs on them here.")
        system = predictor.system
        probe = self.document.focus.probe(system)
        pairs = zip(system.inputs, probe.tolist(), strict=True)
        self.inputs.show_values([(v, value) for v, value in pairs if v.id in predictor.used or not v.column])
        self.output.offer((output.name, position) for position, output in enumerate(system.outputs))
        self.output.setVisible(len(system.outputs) > 1)
        explanation = explain(predictor, probe, self.output.get())
        answers = (
            f"{short_name(output)}: {tr('no answer') if np.isnan(value) else output.show(value)}"
            for output, value in zip(system.outputs, explanation.values, strict=True)
        )
        self.answer.setText("   ·   ".join(answers))
        if explanation.flags:
            doubts = say(*flag_messages(predictor, probe, explanation.flags), joint="; ")
            self.remark.setText(tr("Take care: {doubts}").format(doubts=doubts))
        else:
            self.remark.setText(self._sureness(system, explanation))
        self.reason.show_lines([say(*explanation.reasons)])
        self.type_2.show_lines([say(*explanation.type_2)] if system.kind is not Kind.TYPE_1 else [])
        self.diagram.show_explanation(system, explanation, self.output.get())
        return None

    def _sureness(self, system: FuzzySystem, explanation: Explanation) -> str:
        if len(explanation.class_shares):
            return tr("{share:.0%} sure").format(share=explanation.class_shares.max())
        model = self.document.model
        if not (model and model.band and model.system == system):
            return ""
        low, high = model.band.limits(explanation.values[[system.learned_output]])
        return tr("About {share:.0%} of real values lie from {low} to {high}").format(
            share=COVERAGE, low=show_number(low[0], 3), high=show_number(high[0], 3)
        )

    def _move(self, variable: int, value: float) -> None:
        if not self.document.review.predictor:  # a box reports its value as the project closes
            return
        system = self.document.review.predictor.system
        probe = self.document.focus.probe(system)
        probe[[found.id for found in system.inputs].index(variable)] = value
        self.document.focus.set_probe(system, probe)

    def _select(self, position: int) -> None:
        if self.document.system and position < len(self.document.system.rules):
            self.document.focus.select_rules((position,))
