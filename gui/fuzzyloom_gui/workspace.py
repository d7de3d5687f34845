"""The centre of the window: the welcome page, or the tabs that apply to the open project."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QStackedWidget, QTabWidget, QWidget

from fuzzyloom_gui.actions import Actions
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.text import tr
from fuzzyloom_gui.views.accuracy import AccuracyTab
from fuzzyloom_gui.views.convergence import ConvergenceTab
from fuzzyloom_gui.views.forecast.tab import ForecastTab
from fuzzyloom_gui.views.memberships.tab import MembershipsTab
from fuzzyloom_gui.views.models import ModelsTab
from fuzzyloom_gui.views.predictions import PredictionsTab
from fuzzyloom_gui.views.surface import SurfaceTab
from fuzzyloom_gui.views.svm_steps import SvmStepsTab, epsilon_steps
from fuzzyloom_gui.views.table import TableTab
from fuzzyloom_gui.views.try_it.tab import TryItTab
from fuzzyloom_gui.views.welcome import Welcome
from fuzzyloom_gui.widgets.banner import Banner
from fuzzyloom_gui.widgets.layout import column
from fuzzyloom_gui.widgets.panel import Lazy


class _Tab(NamedTuple):
    title: str
    build: Callable[[Document], QWidget]
    applies: Callable[[], object]


class Workspace(QWidget):
    def __init__(self, document: Document, actions: Actions) -> None:
        super().__init__()
        self._document = document
        self._tabs = {
            "table": _Tab(tr("Table"), partial(TableTab, reading=actions.reading), lambda: document.table),
            "forecast": _Tab(tr("Forecast"), ForecastTab, lambda: document.forecasting.forecaster),
            "memberships": _Tab(tr("Memberships"), MembershipsTab, lambda: document.model),
            "convergence": _Tab(
                tr("Convergence"), ConvergenceTab, lambda: document.learning or document.steps
            ),
            "svm-steps": _Tab(tr("SVM Steps"), SvmStepsTab, lambda: epsilon_steps(document)),
            "accuracy": _Tab(
                tr("Accuracy"), AccuracyTab, lambda: document.model and (document.model.run or document.table)
            ),
            "try": _Tab(tr("Try it"), TryItTab, lambda: document.model),
            "surface": _Tab(tr("Surface"), SurfaceTab, lambda: document.model),
            "models": _Tab(tr("Models"), ModelsTab, lambda: document.project.kept),
            "predictions": _Tab(
                tr("Predictions"),
                partial(PredictionsTab, save=actions.save_predictions, reading=actions.prediction_reading),
                lambda: document.predictions,
            ),
        }
        self.banner = Banner()
        self.welcome = Welcome(actions.open, actions.design, actions.fan_example)
        self.tabs = QTabWidget(documentMode=True)
        self._pages = {name: Lazy(partial(tab.build, document)) for name, tab in self._tabs.items()}
        for name, tab in self._tabs.items():
            self.tabs.addTab(self._pages[name], tab.title)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.welcome)
        self._stack.addWidget(self.tabs)
        self.setLayout(column(self.banner, (self._stack, 1)))
        document.warned.connect(self.banner.warn)
        document.offered.connect(self.banner.offer)
        document.informed.connect(self.banner.inform)
        for signal in (
            document.opened,
            document.model_changed,
            document.learning_started,
            document.predicted,
        ):
            signal.connect(self.banner.hide)
        for signal in (document.model_changed, document.history_changed, document.kept_changed):
            signal.connect(self._update)
        document.opened.connect(lambda: self.go_to("memberships" if document.model else "table"))
        document.opened.connect(lambda: self.go_to("forecast"))  # if there is one
        document.learning_started.connect(lambda: self.go_to("convergence"))
        document.learned.connect(self._show_result)
        document.predicted.connect(lambda: self.go_to("predictions"))

    @property
    def names(self) -> list[str]:
        return list(self._tabs)

    def go_to(self, name: str) -> None:
        self._update()
        if self._tabs[name].applies():
            self.tabs.setCurrentWidget(self._pages[name])
        self._stack.setCurrentWidget(self.tabs if self._document.is_open else self.welcome)

    def panel(self, name: str) -> QWidget:
        return self._pages[name].panel

    def _update(self) -> None:
        for position, tab in enumerate(self._tabs.values()):
            if self.tabs.isTabVisible(position) != bool(tab.applies()):
                self.tabs.setTabVisible(position, bool(tab.applies()))

    def _show_result(self) -> None:
        # Someone who moved to another tab during the run is left there.
        if self.tabs.currentWidget() is self._pages["convergence"]:
            self.go_to("accuracy")
