"""The Surface tab: how the answer changes with one input, or with two."""

from functools import partial

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from fuzzyloom.analysis.surface import Response, response
from fuzzyloom.analysis.usage import inputs_by_use
from fuzzyloom.arrays import Floats
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.model.variables import Variable
from fuzzyloom_gui import theme
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.plots.plot import Plot
from fuzzyloom_gui.text import literal, tr
from fuzzyloom_gui.widgets.fields import ChoiceField, TickField
from fuzzyloom_gui.widgets.labels import OneLine, label
from fuzzyloom_gui.widgets.layout import column, row
from fuzzyloom_gui.widgets.panel import Panel

_NONE = -1
_MOST_DOTS = 1000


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
        self.plot = Plot(tr("Surface"))
        self.plot.clicked.connect(self._probe)
        self._scale = pg.ColorBarItem(interactive=False, colorMapMenu=False, width=14)
        self.plot.plotItem.layout.addItem(self._scale, 2, 5)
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
        output, inputs = predictor.outputs[position], [predictor.inputs[column] for column in columns]
        axes = [*inputs, output][:2]
        self.plot.begin(*(variable.title for variable in axes))
        for side, variable in zip(("bottom", "left"), axes, strict=True):
            if variable.is_category:
                self.plot.name_ticks(side, variable.categories)
        fit = self.document.fit
        data = None
        if fit and self.rows.get() and fit.predictor is predictor and fit.sample.output == position:
            data = np.column_stack([fit.training.x[:, list(columns)], fit.training.y])
            data = data[np.isfinite(data).all(axis=1)][:: len(data) // _MOST_DOTS + 1]
            # Rows of one category would all fall on one spot.
            scatter = np.random.default_rng(0).uniform(-0.25, 0.25, (len(data), 2))
            data[:, :2] += scatter * [variable.is_category for variable in axes]
        self._scale.setVisible(len(columns) == 2 and not output.is_category)
        if len(columns) == 1:
            self._draw_curve(result, data, joined=not any(variable.is_category for variable in axes))
        else:
            self._draw_map(output, result, data)
            self.plot.points(base[[columns[0]]], base[[columns[1]]], theme.RED, tr("Try it"), "+", 16)
        self.plot.view.autoRange(padding=0.02)

        def describe(*point: float) -> str:
            at = tuple(int(np.abs(axis - x).argmin()) for axis, x in zip(result.axes, point, strict=False))
            values = [*(axis[k] for axis, k in zip(result.axes, at, strict=True)), result.values[at]]
            lines = [
                f"{v.name}: {v.show(x)}"
                for v, x in zip([*inputs, output], values, strict=True)
                if np.isfinite(x)
            ]
            return "\n".join([*lines, tr("No rule fires here.")] if result.uncovered[at] else lines)

        self.plot.describe = describe
        held = any(v.id in predictor.used and v not in inputs for v in predictor.inputs)
        click = tr("Click a point to set Try it there.")
        self.note.setText(
            f"{tr('The other inputs stay at their values in Try it.')} {click}" if held else click
        )

    def _draw_curve(self, result: Response, data: Floats | None, joined: bool) -> None:
        x = result.axes[0]
        if data is not None:
            self.plot.points(
                data[:, 0], data[:, 1], theme.faded(theme.GREY, 0.5), tr("Training rows"), size=5
            )
        draw = self.plot.line if joined else partial(self.plot.points, symbol="s", size=9)
        draw(x, np.where(result.uncovered, np.nan, result.values), theme.BLUE, tr("The rules' answer"))
        if result.uncovered.any():
            answers = np.nan_to_num(result.values[result.uncovered])
            self.plot.points(x[result.uncovered], answers, theme.RED, tr("No rule fires"), "x", 7)

    def _draw_map(self, output: Variable, result: Response, data: Floats | None) -> None:
        known = result.values[np.isfinite(result.values)]
        if output.is_category:
            classes = [theme.word_colour(output, word.id) for word in output.sets]
            codes = [word.parameters[0] for word in output.sets]
            ends = (0.0, max(len(output.categories) - 1.0, 1.0))
            colours = pg.ColorMap(np.divide(codes, ends[1]), classes)
            for word, colour in zip(output.sets, classes, strict=True):
                self.plot.points(np.empty(0), np.empty(0), colour, word.label, "s", 10)
        else:
            ends = (known.min(), known.max()) if len(known) and np.ptp(known) else (output.low, output.high)
            colours = pg.colormap.get("viridis")
            self._show_scale(output, colours, ends)

        def paint(values: Floats) -> np.typing.NDArray[np.uint8]:
            return np.asarray(colours.map(np.nan_to_num((values - ends[0]) / (ends[1] - ends[0])).clip(0, 1)))

        # Stripes need more pixels than an axis of a few categories has.
        enlarge = np.ix_(*(np.arange(len(axis)).repeat(-(-120 // len(axis))) for axis in result.axes))
        pixels, uncovered = paint(result.values)[enlarge], result.uncovered[enlarge]
        stripes = np.indices(uncovered.shape).sum(axis=0) % 6 < 2
        pixels[uncovered] = np.array(theme.paper().getRgb())
        pixels[uncovered & stripes] = np.array(theme.GREY.getRgb())
        (left, width), (bottom, height) = map(_extent, result.axes)
        self.plot.add(pg.ImageItem(pixels, levels=(0, 255), rect=QRectF(left, bottom, width, height)))
        if uncovered.any():
            self.plot.points(np.empty(0), np.empty(0), theme.GREY, tr("Stripes: no rule fires"), "s", 10)
        if data is not None and len(data):
            # Few shades, so that pyqtgraph can reuse its drawn symbols.
            shades = paint(
                ends[0]
                + ((data[:, 2] - ends[0]) / (ends[1] - ends[0]) * 24).round() * (ends[1] - ends[0]) / 24
            )
            for shade in np.unique(shades, axis=0):
                chosen = data[(shades == shade).all(axis=1)]
                self.plot.add(
                    pg.ScatterPlotItem(
                        chosen[:, 0],
                        chosen[:, 1],
                        size=7,
                        pen=pg.mkPen("w", width=0.8),
                        brush=QColor(*shade.tolist()),
                    )
                )

    def _show_scale(self, output: Variable, colours: pg.ColorMap, ends: tuple[float, float]) -> None:
        self._scale.setColorMap(colours)
        self._scale.setLevels(ends)
        axis = self._scale.getAxis("right")
        axis.enableAutoSIPrefix(False)
        axis.setTextPen(theme.ink())
        axis.setLabel(literal(output.title[:40]))
        axis.setWidth(60)

    def _probe(self, *point: float) -> None:
        if self.drawn:
            predictor, columns, result = self.drawn
            probe = self.document.focus.probe(predictor.system)
            for position, axis, x in zip(columns, result.axes, point, strict=False):
                probe[position] = axis[np.abs(axis - x).argmin()]
            self.document.focus.set_probe(predictor.system, probe)


def _extent(axis: Floats) -> tuple[float, float]:
    """Where an image starts and how far it runs, for each value to sit in the middle of its cell."""
    step = axis[1] - axis[0] if len(axis) > 1 else 1.0
    return axis[0] - step / 2, step * len(axis)
