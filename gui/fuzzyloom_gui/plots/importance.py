"""The inputs that a model leans on most."""

import numpy as np
import pyqtgraph as pg

from fuzzyloom.analysis.scores import amount
from fuzzyloom.arrays import Floats
from fuzzyloom.jobs.rows import Fit
from fuzzyloom.model.sentences import short_name
from fuzzyloom_gui import theme
from fuzzyloom_gui.plots.plot import Plot
from fuzzyloom_gui.text import tr

_MOST_BARS = 10


class ImportancePlot(Plot):
    def __init__(self) -> None:
        super().__init__(tr("Inputs that matter"))
        self.view.setMouseEnabled(False, False)
        self.view.invertY(True)
        self.begin("", "")

    def show_rises(self, fit: Fit, rises: Floats) -> None:
        inputs = fit.predictor.inputs
        order = [at for at in np.argsort(-rises, kind="stable") if inputs[at].id in fit.predictor.used][
            :_MOST_BARS
        ]
        names = [short_name(inputs[at]) for at in order]
        self.begin(tr("Extra error when the input is shuffled"), "")
        bars = pg.BarGraphItem(
            x0=0,
            x1=rises[order].clip(min=0),
            y=np.arange(len(order)),
            height=0.65,
            brush=theme.BLUE,
            pen=pg.mkPen(None),
        )
        self.add(bars)
        self.name_ticks("left", names)
        self.view.autoRange()
        texts = {line: f"{inputs[at].name}: {amount(fit.output, rises[at])}" for line, at in enumerate(order)}
        self.describe = lambda _, y: texts.get(round(y), "")
