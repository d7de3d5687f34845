"""The Memberships tab."""

import numpy as np

from fuzzyloom_gui.document import Document
from fuzzyloom_gui.plots.sets import SetsPlot
from fuzzyloom_gui.text import tr
from fuzzyloom_gui.widgets.fields import ChoiceField
from fuzzyloom_gui.widgets.labels import label
from fuzzyloom_gui.widgets.layout import column, row
from fuzzyloom_gui.widgets.panel import Panel


class MembershipsTab(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.model_changed, document.fit_changed)
        self.variable = ChoiceField(tr("Variable"))
        self.variable.edited.connect(self.invalidate)
        self.plot = SetsPlot()
        self.set_content(
            column(row(label(tr("Words of"), wrap=False), (self.variable, 1), None), self.plot, margin=4)
        )

    def refresh(self) -> str | None:
        system, fit = self.document.system, self.document.fit
        if not system:
            return tr("Press Learn to find words such as Low and High for each column.")
        self.variable.offer((variable.title, variable.id) for variable in system.variables)
        variable = system.variable(self.variable.get())
        self.plot.show_variable(variable, fit.values_of(variable.id) if fit else np.empty(0))
        return None
