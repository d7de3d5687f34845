"""A response curve for one input, or a heat map for two."""

from functools import partial

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor

from fuzzyloom.analysis.sample import Sample
from fuzzyloom.analysis.surface import Response
from fuzzyloom.arrays import Floats
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.model.variables import Variable
from fuzzyloom_gui import theme
from fuzzyloom_gui.plots.plot import Plot
from fuzzyloom_gui.text import literal, tr

_MOST_DOTS = 1000


class SurfacePlot(Plot):
    def __init__(self) -> None:
        super().__init__(tr("Surface"))
        self._scale = pg.ColorBarItem(interactive=False, colorMapMenu=False, width=14)
        self.plotItem.layout.addItem(self._scale, 2, 5)

    def show_response(
        self,
        predictor: Predictor,
        columns: tuple[int, ...],
        position: int,
        result: Response,
        rows: Sample | None,
    ) -> None:
        output, inputs = predictor.outputs[position], [predictor.inputs[column] for column in columns]
        axes = [*inputs, output][:2]
        self.begin(*(variable.title for variable in axes))
        for side, variable in zip(("bottom", "left"), axes, strict=True):
            if variable.is_category:
                self.name_ticks(side, variable.categories)
        data = None
        if rows is not None:
            data = np.column_stack([rows.x[:, list(columns)], rows.y])
            data = data[np.isfinite(data).all(axis=1)][:: len(data) // _MOST_DOTS + 1]
            # Rows of one category would all fall on one spot.
            scatter = np.random.default_rng(0).uniform(-0.25, 0.25, (len(data), 2))
            data[:, :2] += scatter * [variable.is_category for variable in axes]
        self._scale.setVisible(len(columns) == 2 and not output.is_category)
        if len(columns) == 1:
            self._draw_curve(result, data, joined=not any(variable.is_category for variable in axes))
        else:
            self._draw_map(output, result, data)
        self.view.autoRange(padding=0.02)

        def describe(*point: float) -> str:
            at = tuple(int(np.abs(axis - x).argmin()) for axis, x in zip(result.axes, point, strict=False))
            values = [*(axis[k] for axis, k in zip(result.axes, at, strict=True)), result.values[at]]
            lines = [
                f"{v.name}: {v.show(x)}"
                for v, x in zip([*inputs, output], values, strict=True)
                if np.isfinite(x)
            ]
            return "\n".join([*lines, tr("No rule fires here.")] if result.uncovered[at] else lines)

        self.describe = describe

    def _draw_curve(self, result: Response, data: Floats | None, joined: bool) -> None:
        x = result.axes[0]
        if data is not None:
            self.points(data[:, 0], data[:, 1], theme.faded(theme.GREY, 0.5), tr("Training rows"), size=5)
        draw = self.line if joined else partial(self.points, symbol="s", size=9)
        draw(x, np.where(result.uncovered, np.nan, result.values), theme.BLUE, tr("The rules' answer"))
        if result.uncovered.any():
            answers = np.nan_to_num(result.values[result.uncovered])
            self.points(x[result.uncovered], answers, theme.RED, tr("No rule fires"), "x", 7)

    def _draw_map(self, output: Variable, result: Response, data: Floats | None) -> None:
        known = result.values[np.isfinite(result.values)]
        if output.is_category:
            classes = [theme.word_colour(output, word.id) for word in output.sets]
            codes = [word.parameters[0] for word in output.sets]
            ends = (0.0, max(len(output.categories) - 1.0, 1.0))
            colours = pg.ColorMap(np.divide(codes, ends[1]), classes)
            for word, colour in zip(output.sets, classes, strict=True):
                self.points(np.empty(0), np.empty(0), colour, word.label, "s", 10)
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
        self.add(pg.ImageItem(pixels, levels=(0, 255), rect=QRectF(left, bottom, width, height)))
        if uncovered.any():
            self.points(np.empty(0), np.empty(0), theme.GREY, tr("Stripes: no rule fires"), "s", 10)
        if data is not None and len(data):
            # Few shades, so that pyqtgraph can reuse its drawn symbols.
            shades = paint(
                ends[0]
                + ((data[:, 2] - ends[0]) / (ends[1] - ends[0]) * 24).round() * (ends[1] - ends[0]) / 24
            )
            for shade in np.unique(shades, axis=0):
                chosen = data[(shades == shade).all(axis=1)]
                self.add(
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
        metrics = self.fontMetrics()
        title = metrics.elidedText(output.title, Qt.TextElideMode.ElideMiddle, max(self.height() - 70, 120))
        axis.setLabel(literal(title))
        widest = max(
            metrics.horizontalAdvance(f"{end:.5g}" if abs(end) < 1 else f"{end:.0f}.0") for end in ends
        )
        axis.setWidth(widest + metrics.height() + 12)


def _extent(axis: Floats) -> tuple[float, float]:
    """Where an image starts and how far it runs, for each value to sit in the middle of its cell."""
    step = axis[1] - axis[0] if len(axis) > 1 else 1.0
    return axis[0] - step / 2, step * len(axis)
