"""The Surface tab: how the answer changes with one input, or with two."""

from functools import partial

import numpy as np

from fuzzyloom.analysis.surface import Response, response
from fuzzyloom.analysis.usage import inputs_by_use
from fuzzyloom.arrays import Floats
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom_gui import theme
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.plots.surface import SurfacePlot
from fuzzyloom_gui.text import tr
from fuzzyloom_gui.widgets.fields import ChoiceField, TickField
from fuzzyloom_gui.widgets.labels import OneLine, label
from fuzzyloom_gui.widgets.layout import column, row
from fuzzyloom_gui.widgets.panel import Panel

_NONE = -1


class SurfaceTab(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.review.predictor_changed, document.focus.probe_changed)
        self._lane = document.lane(patient=True)
        self.drawn: tuple[Predictor, tuple[int, ...], Response] | None = None
        self._new_model = False
        self.output, self.across, self.up = (
            ChoiceField(name) for name in (tr("Output"), tr("Input across"), tr("Input up"))
        )
        self.rows = TickField(tr("Training rows"))
        self.rows.put(True)
        for field in (self.output, self.across, self.up, self.rows):
            field.edited.connect(self.invalidate)
        for signal in (document.opened, document.learned):
            signal.connect(self._forget_choices)
        self.plot = SurfacePlot()
        self.plot.clicked.connect(self._probe)
        self.note = OneLine()
        against, and_ = label(tr("against"), wrap=False), label(tr("and"), wrap=False)
        controls = row((self.output, 1), against, (self.across, 1), and_, (self.up, 1), self.rows)
        self.set_content(column(controls, (self.plot, 1), self.note, margin=4))

    def refresh(self) -> str | None:
        predictor = self.document.review.predictor
        if not predictor or not predictor.rules:
            return tr("Add some rules to see how the answer changes with the inputs.")
        # Numbers make a more telling picture than categories do.
        ranked = sorted(
            inputs_by_use(predictor.system),
            key=lambda v: bool(v.column) and (v.id not in predictor.used or v.is_category),
        )
        inputs = [(predictor.premises.column[variable.id], variable) for variable in ranked]
        if self._new_model and predictor.system is self.document.system:
            self._new_model = False
            for field in (self.output, self.across, self.up):
                field.offer(())
        self.output.offer((output.title, position) for position, output in enumerate(predictor.outputs))
        self.across.offer((variable.title, position) for position, variable in inputs)
        others = [
            (variable.title, position) for position, variable in inputs if position != self.across.get()
        ]
        self.up.offer([*others, (tr("nothing else (a curve)"), _NONE)])
        self.rows.setVisible(bool(self.document.fit))
        columns = (self.across.get(),) if self.up.get() == _NONE else (self.across.get(), self.up.get())
        base = self.document.focus.probe(predictor.system)
        task = partial(response, predictor, base, columns, self.output.get())
        self._lane.submit(task, partial(self._draw, predictor, base, columns, self.output.get()))
        return None

    def _forget_choices(self) -> None:
        self._new_model = True
        self.invalidate()

    def _draw(
        self, predictor: Predictor, base: Floats, columns: tuple[int, ...], position: int, result: Response
    ) -> None:
        self.drawn = predictor, columns, result
        inputs = [predictor.inputs[column] for column in columns]
        fit = self.document.fit
        shown = fit and self.rows.get() and fit.predictor is predictor and fit.sample.output == position
        self.plot.show_response(predictor, columns, position, result, fit.training if fit and shown else None)
        if len(columns) == 2:
            self.plot.points(base[[columns[0]]], base[[columns[1]]], theme.RED, tr("Try it"), "+", 16)
        held = any(v.id in predictor.used and v not in inputs for v in predictor.inputs)
        click = tr("Click a point to set Try it there.")
        self.note.setText(
            f"{tr('The other inputs stay at their values in Try it.')} {click}" if held else click
        )

    def _probe(self, *point: float) -> None:
        if self.drawn:
            predictor, columns, result = self.drawn
            probe = self.document.focus.probe(predictor.system)
            for position, axis, x in zip(columns, result.axes, point, strict=False):
                probe[position] = axis[np.abs(axis - x).argmin()]
            self.document.focus.set_probe(predictor.system, probe)
