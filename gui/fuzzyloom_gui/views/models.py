"""The Models tab: earlier models kept by name, and any two side by side."""

from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPlainTextEdit

from fuzzyloom.analysis.scores import amount
from fuzzyloom.formats.project import Kept, Model
from fuzzyloom.jobs.comparing import Comparison, compare
from fuzzyloom.messages import show_count, show_number
from fuzzyloom_gui import theme
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.plots.plot import Plot
from fuzzyloom_gui.text import tr
from fuzzyloom_gui.widgets.buttons import button
from fuzzyloom_gui.widgets.fields import ChoiceField
from fuzzyloom_gui.widgets.figures import Figures
from fuzzyloom_gui.widgets.labels import label
from fuzzyloom_gui.widgets.layout import column, row
from fuzzyloom_gui.widgets.panel import Panel

_CURRENT = -1
_MOST_LISTED = 200


class ModelsTab(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.kept_changed, document.model_changed)
        self._lane = document.lane(delay=50)
        self.first, self.second = ChoiceField(tr("First model")), ChoiceField(tr("Second model"))
        for field in (self.first, self.second):
            field.edited.connect(self.invalidate)
        self.use = button(
            tr("Use the Second"), self._use, tr("Make the second model the current one. Undo reverses this.")
        )
        self.forget = button(
            tr("Delete the Second"), self._forget, tr("Remove the second model from the project.")
        )
        self.figures = Figures(tr("The two models' figures"))
        self.figures.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.differences = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.differences.setAccessibleName(tr("How the two models differ"))
        self.plot = Plot(tr("The two models' answers"))
        self.plot.begin("", "")
        choose = row(
            label(tr("Compare"), wrap=False),
            (self.first, 1),
            label(tr("with"), wrap=False),
            (self.second, 1),
            self.use,
            self.forget,
        )
        self.set_content(
            column(
                choose, (row((column(self.figures, (self.differences, 1)), 3), (self.plot, 2)), 1), margin=6
            )
        )

    def refresh(self) -> str | None:
        document = self.document
        if not document.project.kept or not document.model:
            return tr("Choose Model > Keep This Model to compare it with later ones.")
        kept = [(found.name, position) for position, found in enumerate(document.project.kept)][::-1]
        self.first.offer([(tr("Current model"), _CURRENT), *kept])
        self.second.offer(kept)
        current = Kept(tr("Current model"), document.model)
        pair = [
            current if field.get() == _CURRENT else document.project.kept[field.get()]
            for field in (self.first, self.second)
        ]
        self._lane.submit(
            partial(compare, pair[0].model, pair[1].model, document.table), partial(self._draw, pair)
        )
        return None

    def _draw(self, pair: list[Kept], comparison: Comparison) -> None:
        titles = [tr("Rules"), tr("Conditions a rule"), tr("Training error"), tr("Error on unseen rows")]
        columns = [_figures(kept.model, error) for kept, error in zip(pair, comparison.errors, strict=True)]
        self.figures.show_lines(
            ["", *(kept.name for kept in pair)], [list(line) for line in zip(titles, *columns, strict=True)]
        )
        header, frame = self.figures.horizontalHeader().sizeHint().height(), self.figures.frameWidth()
        self.figures.setFixedHeight(header + self.figures.verticalHeader().length() + 2 * frame)
        self.differences.setPlainText("\n".join(_differences(pair, comparison)))
        self.plot.setVisible(comparison.answers is not None and not pair[0].model.scored_output.is_category)
        self.plot.begin(*(tr("Answer of “{name}”").format(name=kept.name) for kept in pair))
        if comparison.answers is not None:
            ends = np.array([comparison.answers.min(), comparison.answers.max()])
            self.plot.line(ends, ends, theme.muted(), tr("They agree"), dashed=True)
            self.plot.points(
                comparison.answers[:, 0], comparison.answers[:, 1], theme.faded(theme.BLUE, 0.45)
            )
            self.plot.view.autoRange()

    def _use(self) -> None:
        self.document.put_model(
            tr("Go Back to a Kept Model"), self.document.project.kept[self.second.get()].model
        )

    def _forget(self) -> None:
        kept = tuple(found for at, found in enumerate(self.document.project.kept) if at != self.second.get())
        self.document.put_kept(tr("Delete Kept Model"), kept)


def _differences(pair: list[Kept], comparison: Comparison) -> list[str]:
    output = pair[0].model.scored_output
    if comparison.distance is None:
        lines = [tr("Their answers cannot be compared, as they do not share their inputs and output.")]
    else:
        template = (
            tr("They name different classes in {amount} of cases.")
            if output.is_category
            else tr("Their answers are typically {amount} apart.")
        )
        lines = [template.format(amount=amount(output, comparison.distance))]
    if comparison.reworded:
        lines.append(tr("The words differ for: {names}.").format(names=", ".join(comparison.reworded)))
    for kept, own in zip(pair, comparison.own_rules, strict=True):
        if own:
            lines += "", tr("Only in “{name}” ({count:,}):").format(name=kept.name, count=len(own))
            lines += own[:_MOST_LISTED] + ["…"] * (len(own) > _MOST_LISTED)
    return lines if any(comparison.own_rules) else [*lines, tr("The rules read the same.")]


def _figures(model: Model, error: float | None) -> list[str]:
    rules, output = model.system.rules, model.scored_output
    scores = model.scores
    unseen = amount(output, scores.error) if scores else "–"
    if scores and model.edited:
        unseen = (
            tr("{error}, as edited").format(error=unseen)
            if model.edited_scores
            else tr("not tested since edits")
        )
    conditions = sum(len(rule.conditions) for rule in rules) / max(len(rules), 1)
    return [
        show_count(len(rules)),
        show_number(conditions, 2),
        "–" if error is None else amount(output, error),
        unseen,
    ]
